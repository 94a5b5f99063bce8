//! The hints that the user has asked for.

use dipan_learn::Drawing;
use dipan_territory::Zone;
use serde::Serialize;
use ts_rs::TS;

use crate::profile::Profile;
use crate::table::Table;
use crate::table::preview::Hint;

#[derive(Clone, Debug, Default, Serialize, TS)]
pub(super) struct HintsView {
    /// The suggested moves, best first. The list is empty while the search is still running.
    moves: Vec<Hint>,
    /// The part of the board in which the best move lies, unless it is a pass.
    zone: Option<Zone>,
    /// What is urgent, without giving the move away. It is empty if no reason was found.
    stake: HintText,
    /// What the best move does.
    means: HintText,
    drawing: Drawing,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
struct HintText {
    text: String,
    /// What the words in the text mean, for those that the user has not met yet.
    meanings: Vec<String>,
}

impl HintsView {
    /// Gives `None` unless the user has asked for hints.
    pub(super) fn of(table: &Table, profile: &Profile) -> Option<HintsView> {
        let Some(hints) = table.hints.ready() else {
            return table.hints.is_wanted().then(HintsView::default);
        };
        let (board, explanation) = (table.game().position().board(), &hints.explanation);
        let narrator = profile.narrator(board.size());
        let [stake, means] = [&explanation.stake, &explanation.played].map(|part| HintText {
            text: narrator.tell(part),
            meanings: narrator.meanings(part, profile.pupil()),
        });
        Some(HintsView {
            moves: hints.moves.clone(),
            zone: hints
                .moves
                .first()
                .and_then(Hint::point)
                .map(|best| Zone::of(board.size(), best)),
            stake,
            means,
            drawing: Drawing { cut: None, ..explanation.drawing(board, board) },
        })
    }
}
