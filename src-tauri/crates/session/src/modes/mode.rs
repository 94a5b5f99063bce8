use dipan_lan::{Room, Update};

use crate::command::{Action, Command};
use crate::effect::Effect;
use crate::error::{Notice, SessionError};
use crate::game::Game;
use crate::jobs::{self, Kind};
use crate::profile::Profile;
use crate::table::Table;
use crate::view::ModeView;

pub(crate) trait Mode: Send {
    /// The one table of what is allowed: a view lists what passes, and nothing else is applied.
    fn check(&self, action: Action, table: &Table, profile: &Profile) -> Result<(), SessionError>;

    /// The same for playing a stone, wherever it may go.
    fn can_play(&self, table: &Table) -> bool;

    /// For the commands that concern the board. One that is refused must change nothing.
    fn apply(&mut self, command: Command, context: &mut Context) -> Result<(), SessionError>;

    /// The session then goes to the mode that the table calls for.
    fn is_over(&self, table: &Table) -> bool;

    /// Follows every input.
    fn update(&mut self, _context: &mut Context) {}

    fn view(&self, table: &Table, profile: &Profile) -> ModeView;

    fn jobs(&self, _table: &Table) -> &'static [Kind] {
        jobs::FOR_A_GAME
    }

    fn runs_clock(&self, _table: &Table, _profile: &Profile) -> bool {
        false
    }

    /// A table that is shown and thought about in place of the session's.
    fn own_table(&self) -> Option<&Table> {
        None
    }

    fn own_table_mut(&mut self) -> Option<&mut Table> {
        None
    }

    /// Whether someone on another device is playing this game now.
    fn is_live(&self) -> bool {
        false
    }

    /// The room that the host is to keep a link to, and a number that tells it from others.
    fn link(&self) -> Option<(u32, &Room)> {
        None
    }

    /// With the addresses that a guest could type.
    fn on_link_update(&mut self, _update: Update, _addresses: Vec<String>, _context: &mut Context) {
    }
}

/// All that a mode can reach.
pub(crate) struct Context<'a> {
    pub(crate) profile: &'a mut Profile,
    pub(crate) table: &'a mut Table,
    pub(crate) effects: &'a mut Vec<Effect>,
}

impl Context<'_> {
    /// For a game that has no file yet.
    pub(crate) fn begin(&mut self, game: Game) {
        self.open(game);
        self.table.mark_unsaved();
        self.effects.push(Effect::NewFile);
    }

    pub(crate) fn open(&mut self, game: Game) {
        let number = self.profile.next_number();
        self.replace_table(Table::new(number, game));
    }

    pub(crate) fn replace_table(&mut self, table: Table) {
        self.profile.withdraw(|notice| {
            matches!(notice, Notice::OpenedWithWarnings { .. } | Notice::OpenedOwnCopy { .. })
        });
        let old = std::mem::replace(self.table, table);
        self.effects.push(Effect::Free(Box::new(old)));
    }
}
