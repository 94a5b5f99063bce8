//! A small endgame that the pupil plays out against perfect replies.

use dipan_fight::Endgame;
use dipan_record::Record;
use dipan_rules::{Move, PointSet, Position};

use super::best_line;
use crate::exercise::ExerciseBuilder;
use crate::{Exercise, Task};

/// This takes a few seconds. The built-in endgames need a small part of it from their start.
const MOST_POSITIONS: u64 = 20_000_000;

/// A move of the pupil's that waits for the solver.
#[derive(Clone, Debug)]
pub struct EndgameMove {
    pub start: Position,
    pub open: PointSet,
    pub before: Position,
    /// Without a move, the solver is asked only for the best ones.
    pub played: Option<Move>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct EndgameVerdict {
    /// The points that the move gives away.
    pub loss: i32,
    pub best: Vec<Move>,
    /// There is no reply once nothing is left to gain.
    pub reply: Option<Move>,
    pub is_over: bool,
}

impl EndgameMove {
    /// Returns `None` if the endgame is too large, or the move is not on an open point.
    pub fn judge(&self) -> Option<EndgameVerdict> {
        let mut endgame = Endgame::new(self.start.board(), &self.open, MOST_POSITIONS)?;
        let pupil = self.before.to_move();
        let values = endgame.values(self.before.board(), pupil)?;
        let most = values.iter().map(|&(_, value)| value).max()?;
        let best = vec![endgame.best_move(self.before.board(), pupil)?];
        let Some(played) = self.played else {
            return Some(EndgameVerdict { best, ..EndgameVerdict::default() });
        };
        let value = match played {
            // The opponent plays on after a pass, and does not end the game on an open border.
            Move::Pass => -endgame.value(self.before.board(), !pupil)?,
            Move::Place(_) => values.iter().find(|&&(other, _)| other == played)?.1,
        };
        let mut after = self.before.clone();
        after.play_as_recorded(pupil, played);
        let reply = endgame.best_move(after.board(), !pupil)?;
        after.play_as_recorded(!pupil, reply);
        let mut is_done = |color| Some(endgame.best_move(after.board(), color)? == Move::Pass);
        let is_over =
            (played == Move::Pass && reply == Move::Pass) || (is_done(pupil)? && is_done(!pupil)?);
        let reply = Some(reply).filter(|&reply| !is_over || reply != Move::Pass);
        Some(EndgameVerdict { loss: (most - value).max(0), best, reply, is_over })
    }
}

impl Exercise {
    /// Makes the exercise of playing an endgame out, with one best line as its printed solution.
    pub fn play_out(
        endgame: &mut Endgame,
        position: &Position,
        open: &PointSet,
    ) -> Option<Exercise> {
        let (line, _) = best_line(endgame, position)?;
        let mut builder = ExerciseBuilder::new(position, []);
        builder.set_task(Record::ROOT, Task::PlayOut);
        builder.set_open_points(open);
        let last = builder.add_line(Record::ROOT, position.to_move(), &line);
        builder.mark_solved(last);
        (!line.is_empty()).then(|| builder.finish())
    }
}
