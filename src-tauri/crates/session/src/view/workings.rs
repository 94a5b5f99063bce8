//! What shows why an exercise's answer is right, once it has been given.

use dipan_learn::{ChoiceRemark, EndgameResult, Exercise, Idea};
use dipan_rules::{ByColor, Color, Move, Point};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct WorkingsView {
    /// Why the pupil's right first move works.
    idea: Option<Idea>,
    /// What speaks against a wrong letter, and for the right one.
    remarks: Vec<ChoiceRemark>,
    /// The letters of a choice, the right one first.
    letters: Vec<String>,
    /// The numbers for the task's sentence, in rows.
    figures: Vec<Vec<i32>>,
    /// An endgame's result with each side playing first.
    results: Vec<ResultBoard>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct ResultBoard {
    first: Color,
    /// The board after the line, with `X`, `O` or `.` for each point.
    stones: String,
    /// The number of the move on each point, or 0.
    numbers: Vec<usize>,
    land: ByColor<Vec<Point>>,
    points: ByColor<usize>,
}

/// How the pupil is doing in an endgame that they play out.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct PlayOutView {
    /// The points that the last move gave away.
    pub(crate) loss: i32,
    /// The vertex that was better. There is none if a pass was.
    pub(crate) better: Option<String>,
    pub(crate) points_lost: i32,
}

impl WorkingsView {
    pub(crate) fn of(
        exercise: &Exercise,
        first_move: Option<Move>,
        is_solved: bool,
    ) -> WorkingsView {
        WorkingsView {
            idea: first_move.filter(|_| is_solved).and_then(|first| exercise.idea(first)),
            remarks: first_move.map(|first| exercise.choice_remarks(first)).unwrap_or_default(),
            letters: exercise.choice_letters(),
            figures: exercise.workings().figures,
            results: exercise.endgame_results().into_iter().map(ResultBoard::from).collect(),
        }
    }
}

impl From<EndgameResult> for ResultBoard {
    fn from(EndgameResult { first, end, land, points }: EndgameResult) -> ResultBoard {
        let moves: Vec<_> = end.moves().map(|(_, played)| played.point()).collect();
        let number =
            |at| moves.iter().rposition(|&point| point == Some(at)).map_or(0, |index| index + 1);
        ResultBoard {
            first,
            stones: end.board().diagram_rows().concat(),
            numbers: end.size().points().map(number).collect(),
            land: ByColor::from_fn(|color| land[color].iter().collect()),
            points,
        }
    }
}
