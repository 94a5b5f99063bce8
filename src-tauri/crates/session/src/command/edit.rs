use dipan_record::{Details, Mark, NodeId};
use dipan_rules::{Color, Point, Rules};
use serde::Deserialize;
use ts_rs::TS;

/// A place in the record, as seen from the cursor. One that does not exist is the nearest that does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Place {
    Start,
    Back,
    Forward,
    End,
    /// The neighbours of the line that the cursor is in, at its last fork.
    PreviousVariation,
    NextVariation,
    /// Of the current line.
    NextComment,
    /// The node of the game from which the cursor's variation leaves it.
    MainLine,
    /// After that many moves of the current line.
    Move {
        number: usize,
    },
    Node {
        id: NodeId,
    },
}

/// All but a comment and the details are made at the cursor. Each can be undone while studying.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Edit {
    /// It names its node, since the cursor may have moved while the user was typing.
    Comment {
        node: NodeId,
        text: String,
    },
    Mark {
        point: Point,
        mark: Option<Mark>,
    },
    /// Marks the line that ends at the cursor as a problem's right or wrong one.
    Verdict {
        is_right: Option<bool>,
    },
    /// Sets a stone up or clears the point, outside of play.
    Stone {
        point: Point,
        color: Option<Color>,
    },
    ToMove {
        color: Color,
    },
    /// Moves a stone that was played earlier, and keeps all the moves after it.
    Correct {
        from: Point,
        to: Point,
    },
    /// While recording: the move at the cursor goes there, whatever that does to later ones.
    ReplaceMove {
        point: Point,
    },
    /// A changed date or result is read as people type it. Without `rules`, the record keeps its own.
    Details {
        details: Box<Details>,
        rules: Option<Rules>,
        komi: f32,
    },
    /// The cursor's node, with all that follows it.
    Delete,
    /// Makes the cursor's line the main line.
    Promote,
}
