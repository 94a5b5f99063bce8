//! Exploring the opening book, on a board of its own that is never saved.

use dipan_openings::{Area, Book};
use dipan_record::Record;
use dipan_rules::{Point, Position, Rules, Size};

use super::mode::{Context, Mode};
use super::{common, study};
use crate::command::{Action, Command};
use crate::error::{SessionError, allow_only_if};
use crate::game::Game;
use crate::profile::Profile;
use crate::table::Table;
use crate::view::ModeView;

pub(crate) struct Explorer {
    table: Table,
    has_left: bool,
}

impl Explorer {
    pub(crate) fn new(side: usize, profile: &mut Profile) -> Result<Explorer, SessionError> {
        let size = Size::square(side).ok().filter(|&size| !Area::all_on(size).is_empty());
        let mut record = Record::new(size.ok_or(SessionError::BadSize)?);
        record.set_rules(Rules::JAPANESE);
        let mut table = Table::new(profile.next_table_or_link_number(), Game::import(record));
        common::begin_study(&mut table);
        table.shows_openings = true;
        Ok(Explorer { table, has_left: false })
    }
}

impl Mode for Explorer {
    fn check(&self, action: Action, _: &Table, _: &Profile) -> Result<(), SessionError> {
        use Action::*;
        let position = self.table.game().position();
        match action {
            // A pass stands for a move elsewhere, so two of them would only undo each other.
            Pass => allow_only_if(position.passes() == 0 && position.move_number() > 0),
            ReturnToGame | AskWhy | CloseExplanation | ShowWhy | HideWhy => {
                study::check(action, &self.table)
            }
            _ => Err(SessionError::NotAllowedNow),
        }
    }

    fn can_play(&self, _: &Table) -> bool {
        true
    }

    fn apply(&mut self, command: Command, context: &mut Context) -> Result<(), SessionError> {
        let own = &mut Context {
            table: &mut self.table,
            profile: context.profile,
            effects: context.effects,
        };
        match command {
            Command::Act { action: Action::ReturnToGame } => self.has_left = true,
            Command::Play { point } => {
                let is_new = leaves_book(own.table.game().position(), point);
                study::apply(command, own)?;
                if is_new {
                    own.table.ask_why()?;
                }
            }
            Command::Act { .. }
            | Command::Browse { .. }
            | Command::AskWhyNot { .. }
            | Command::KeepOpening { .. } => study::apply(command, own)?,
            _ => return Err(SessionError::NotAllowedNow),
        }
        Ok(())
    }

    fn is_over(&self, _: &Table) -> bool {
        self.has_left
    }

    fn update(&mut self, context: &mut Context) {
        self.table.update(context.profile);
    }

    fn view(&self, _: &Table, _: &Profile) -> ModeView {
        ModeView { is_exploring: true, ..ModeView::default() }
    }

    fn displayed_table(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn displayed_table_mut(&mut self) -> Option<&mut Table> {
        Some(&mut self.table)
    }
}

/// A common mistake is in the book too, with its punishment.
fn leaves_book(before: &Position, point: Point) -> bool {
    Book::built_in()
        .page_left_by(before, point)
        .is_some_and(|page| page.mistake_at(point).is_none())
}
