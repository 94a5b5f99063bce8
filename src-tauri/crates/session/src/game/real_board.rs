//! A game that begins with the stones of a real board.

use chrono::NaiveDate;
use dipan_record::Record;
use dipan_rules::{Board, ByColor, Color, Position, Rules};
use dipan_store::save_format::Event;
use serde::Deserialize;
use ts_rs::TS;

use super::Game;
use crate::error::SessionError;
use crate::setup::Setup;

/// What the stones cannot tell.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct RealBoardUse {
    pub rules: Rules,
    pub komi: f32,
    /// The stones that each side has captured.
    pub prisoners: ByColor<u16>,
    /// Without a side to move, the game is over and is counted.
    pub to_move: Option<Color>,
}

impl Game {
    pub(crate) fn of_real_board(
        board: Board,
        usage: &RealBoardUse,
        date: NaiveDate,
    ) -> Result<Game, SessionError> {
        let rules = Setup { rules: usage.rules, komi: Some(usage.komi), ..Setup::default() }
            .validated_rules()?;
        let position = Position::from_board(board, rules, usage.to_move.unwrap_or(Color::Black));
        let mut record = Record::of_position(&position);
        record.set_earlier_prisoners(usage.prisoners);
        record[Record::ROOT].set_text("DT", &date.to_string());
        let mut game = Game::import(record);
        if usage.to_move.is_none() {
            game.add_event(Event::Count, None);
        }
        Ok(game)
    }
}
