use dipan_record::{Details, Mark, NodeId};
use dipan_rules::{Color, Point, Rules};
use serde::Deserialize;
use ts_rs::TS;

/// A place in the record, relative to the cursor. If there is no such place, the nearest one is
/// taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Place {
    Start,
    Back,
    Forward,
    End,
    /// The variation before the cursor's own, at the last fork above the cursor.
    PreviousVariation,
    NextVariation,
    /// The next node of the current line that has a comment.
    NextComment,
    /// The node of the game from which the cursor's variation leaves it.
    MainLine,
    /// The position after that many moves of the current line.
    Move {
        number: usize,
    },
    Node {
        id: NodeId,
    },
}

/// A change to the record, which can be undone while studying. Most apply at the cursor.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Edit {
    /// A comment names its node, since the cursor may have moved while the user was typing.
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
    /// Adds a move. At the end of an unfinished record it continues the game, unlike a what-if.
    Move {
        point: Point,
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
    /// Moves the recorded move at the cursor to that point, even if later moves become illegal.
    ReplaceMove {
        point: Point,
    },
    /// Changes the game's information. A date or result may be typed in any usual form. Without
    /// `rules`, the record keeps its own.
    Details {
        details: Box<Details>,
        rules: Option<Rules>,
        komi: f32,
    },
    /// Deletes the cursor's node and all that follows it.
    Delete,
    /// Makes the cursor's line the main line.
    Promote,
}
