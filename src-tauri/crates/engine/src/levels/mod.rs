//! The numbered levels. The lower ones play by `instinct`, and the upper ones search a little.
//! Neither looks at the clock, so a level is as strong on a slow phone as on a fast desktop.

mod instinct;
mod table;

use std::sync::Arc;

use self::instinct::Instinct;
use self::table::{RUNGS, Style};
use crate::{Evaluator, Limits, Player, SearchPlayer};

/// One of the numbered levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LevelNumber(u8);

impl LevelNumber {
    pub const LOWEST: LevelNumber = LevelNumber(1);

    /// Counted from 1.
    pub fn new(number: usize) -> Option<LevelNumber> {
        (1..=RUNGS.len()).contains(&number).then_some(LevelNumber(number as u8))
    }

    /// Weakest first.
    pub fn all() -> impl Iterator<Item = LevelNumber> {
        (1..).map_while(LevelNumber::new)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    pub(crate) fn elo(self) -> f32 {
        RUNGS[self.number() - 1].1
    }

    pub(crate) fn player(self, evaluator: Arc<dyn Evaluator>, seed: u64) -> Box<dyn Player> {
        match RUNGS[self.number() - 1].0 {
            Style::Instinct { sight } => Box::new(Instinct::new(evaluator, sight, seed)),
            Style::Search { visits } => {
                let limits = Limits { visits: Some(visits), time: None };
                Box::new(SearchPlayer::new(evaluator, limits, 1, seed))
            }
        }
    }
}
