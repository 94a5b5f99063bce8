//! The explanation that is on the board: a lesson of the review, or the answer to a question.

use dipan_learn::{Drawing, MistakeTheme};
use dipan_rules::{Color, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::profile::Profile;
use crate::table::Table;
use crate::table::preview::{CaptionedFrame, Frame};

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct ExplanationView {
    number: usize,
    color: Color,
    /// The move, where `None` means a pass.
    point: Option<Point>,
    /// The better move, if there is one and it is no pass.
    better: Option<Point>,
    /// The points that the move lost. A good move has none.
    loss: Option<f32>,
    theme: Option<MistakeTheme>,
    /// Says whose move it was, and what it lost.
    headline: String,
    /// What was at stake, what the move did, and its alternative. Any of them may be empty.
    parts: [String; 3],
    /// What the words in those mean, for those that the user has not met yet.
    meanings: Vec<String>,
    /// The board before the move, with `X`, `O` or `.` for each point.
    stones: String,
    drawing: Drawing,
    /// A digit for each point, which tells how much of it the move gave away. It is empty if the
    /// explanation is about stones.
    swing: String,
    /// The mistake is among the user's kept problems.
    is_kept: bool,
    /// The two lines, once the user has asked to see them.
    replay: Option<ReplayView>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct ReplayView {
    played: Vec<FrameView>,
    /// The better move's line or, for a good move, what follows without it.
    alternative: Vec<FrameView>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct FrameView {
    #[serde(flatten)]
    frame: Frame,
    /// It is empty for a move about which there is nothing to say.
    caption: String,
}

impl ExplanationView {
    pub(super) fn of(table: &Table, profile: &Profile) -> Option<ExplanationView> {
        let (explained, before) = table.explained_move()?;
        let (board, explanation, is_bad) =
            (before.board(), &explained.explanation, !explained.is_good());
        let narrator = profile.narrator(board.size());
        let frame = |CaptionedFrame { frame, caption }: &CaptionedFrame| FrameView {
            frame: frame.clone(),
            caption: narrator.tell(caption),
        };
        Some(ExplanationView {
            number: explained.number,
            color: explained.color,
            point: explained.point,
            better: explained.best().filter(|_| is_bad),
            loss: is_bad.then_some(explained.loss),
            theme: explanation.theme,
            headline: narrator.headline(explained),
            parts: narrator.parts(explained),
            meanings: narrator.meanings(explanation.statements(), profile.pupil()),
            stones: board.diagram_rows().concat(),
            drawing: explanation.drawing(board, board),
            swing: if is_bad && explanation.stones.is_empty() {
                explained.swing.clone()
            } else {
                String::new()
            },
            is_kept: table.mistake_as_sgf().is_some_and(|sgf| profile.has_kept_mistake(&sgf)),
            replay: table.replay.ready().map(|replay| ReplayView {
                played: replay.played.iter().map(frame).collect(),
                alternative: replay.alternative.iter().map(frame).collect(),
            }),
        })
    }
}
