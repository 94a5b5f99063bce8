use dipan_lan::{Room, Update};
use dipan_learn::ExerciseQueue;

use crate::command::{Action, Command};
use crate::effect::Effect;
use crate::error::{Notice, SessionError};
use crate::game::Game;
use crate::jobs::{self, JobKind};
use crate::profile::Profile;
use crate::table::Table;
use crate::view::ModeView;

pub(crate) trait Mode: Send {
    /// Decides whether an action is allowed now. The view lists those that pass, and no others are
    /// applied.
    fn check(&self, action: Action, table: &Table, profile: &Profile) -> Result<(), SessionError>;

    /// Whether the user may play a stone now.
    fn can_play(&self, table: &Table) -> bool;

    /// Whether the user may ask now if a group is alive.
    fn can_ask_about_groups(&self, _table: &Table) -> bool {
        false
    }

    /// Carries out a command that concerns the board. A refused command must change nothing.
    fn apply(&mut self, command: Command, context: &mut Context) -> Result<(), SessionError>;

    /// Whether this mode has ended. The session then chooses the mode that suits the table.
    fn is_over(&self, table: &Table) -> bool;

    /// This is called after every input.
    fn update(&mut self, _context: &mut Context) {}

    fn view(&self, table: &Table, profile: &Profile) -> ModeView;

    fn jobs(&self, _table: &Table) -> &'static [JobKind] {
        jobs::GAME_JOBS
    }

    fn runs_clock(&self, _table: &Table, _profile: &Profile) -> bool {
        false
    }

    /// Gives the set of exercises that is being worked through.
    fn exercises(&self) -> Option<&ExerciseQueue> {
        None
    }

    /// Gives the mode's own table, if that is shown in place of the session's.
    fn displayed_table(&self) -> Option<&Table> {
        None
    }

    fn displayed_table_mut(&mut self) -> Option<&mut Table> {
        None
    }

    /// Whether someone on another device is playing this game now.
    fn is_live(&self) -> bool {
        false
    }

    /// Gives the room to stay connected to, with a number that tells it from earlier rooms.
    fn link(&self) -> Option<(u32, &Room)> {
        None
    }

    /// Takes in news from the room's connection. `addresses` are those that a guest could type.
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
    /// Puts a new game on the board, and has it saved in a new file.
    pub(crate) fn begin_game(&mut self, game: Game) {
        self.open(game);
        self.table.mark_unsaved();
        self.effects.push(Effect::NewFile);
    }

    pub(crate) fn open(&mut self, game: Game) {
        let number = self.profile.next_table_or_link_number();
        self.replace_table(Table::new(number, game));
    }

    pub(crate) fn replace_table(&mut self, table: Table) {
        self.profile.remove_notices(|notice| {
            matches!(notice, Notice::OpenedWithWarnings { .. } | Notice::OpenedOwnCopy { .. })
        });
        let mut old = std::mem::replace(self.table, table);
        self.table.unjudged = std::mem::take(&mut old.unjudged);
        self.effects.push(Effect::Free(Box::new(old)));
    }
}
