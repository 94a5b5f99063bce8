//! A costly move: the land that it gave away, and the plainest reason that the position offers.

use dipan_engine::Opinion;
use dipan_record::Record;
use dipan_rules::{Color, Move, Point, Position};
use dipan_territory::Zone;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::reviewer::tenths;
use crate::Exercise;
use crate::exercise::Draft;

const LONGEST_VARIATION: usize = 6;
/// A stone has changed hands when its ownership, from −1 to 1, has moved by this much.
const CHANGED_HANDS: f32 = 0.6;
/// Another move is as good as the best if it is within these points, and has had a fair look.
const AS_GOOD_WITHIN: f32 = 1.5;
const FAIR_LOOK: u32 = 5;

/// A point that is `None` is a pass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    /// From 1.
    pub number: usize,
    pub color: Color,
    pub point: Option<Point>,
    pub loss: f32,
    /// The better move, and the play expected after it.
    pub variation: Vec<Option<Point>>,
    also_good: Vec<Point>,
    /// For each point, from 0 to 9: how much less it is the mover's than after the better move.
    pub swing: String,
    pub reason: Reason,
    pub zone: Zone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    GroupDied,
    CaptureMissed,
    BorderOpen,
    BiggerArea,
    /// The right place, and the wrong point in it.
    BetterPoint,
    /// There was nothing left to play.
    NeedlessMove,
}

impl Mistake {
    /// `opinions` are on the position before and, unless the move was best, after the best move and after it.
    pub(super) fn new(
        number: usize,
        before: &Position,
        played: Move,
        opinions: &[Opinion],
    ) -> Mistake {
        let (size, color) = (before.size(), before.to_move());
        let suggestions = &opinions[0].suggestions;
        let variation = suggestions.first().into_iter().flat_map(|it| &it.variation);
        let variation: Vec<_> = variation.take(LONGEST_VARIATION).map(|it| it.point()).collect();
        let (better, worse) = (&opinions[opinions.len() / 2], &opinions[opinions.len() - 1]);
        let lost = |at| color.sign() * (better.black_ownership[at] - worse.black_ownership[at]);
        let also_good = suggestions.iter().skip(1).filter(|it| {
            it.visits >= FAIR_LOOK
                && color.sign() * (suggestions[0].black_lead - it.black_lead) < AS_GOOD_WITHIN
        });
        let loss = tenths((color.sign() * (better.black_lead - worse.black_lead)).max(0.0));
        let (reason, place) =
            explain(before, played.point(), variation.first().copied().flatten(), loss, &lost);
        Mistake {
            number,
            color,
            point: played.point(),
            loss,
            variation,
            also_good: also_good
                .filter(|it| it.played != played)
                .filter_map(|it| it.played.point())
                .collect(),
            swing: size
                .points()
                .filter_map(|at| char::from_digit((lost(at) * 7.0).clamp(0.0, 9.0) as u32, 10))
                .collect(),
            reason,
            zone: place.map_or(Zone::Center, |at| Zone::of(size, at)),
        }
    }

    pub fn best(&self) -> Option<Point> {
        self.variation.first().copied().flatten()
    }

    /// Asks for the better move, or one as good.
    pub fn exercise(&self, before: &Position) -> Exercise {
        let mut position = before.clone();
        position.set_to_move(self.color);
        let mut draft = Draft::new(&position, []);
        for point in std::iter::once(self.best()).chain(self.also_good.iter().copied().map(Some)) {
            let id = draft.add(Record::ROOT, self.color, point.into());
            draft.mark_solved(id);
        }
        draft.finish()
    }
}

/// The reason, and a point where it lies.
fn explain(
    before: &Position,
    played: Option<Point>,
    best: Option<Point>,
    loss: f32,
    lost: &dyn Fn(Point) -> f32,
) -> (Reason, Option<Point>) {
    let (board, mover) = (before.board(), before.to_move());
    let Some(best) = best else { return (Reason::NeedlessMove, played) };
    // What a side's stones that changed hands are worth, and one of the largest chain among them.
    let changed = |color| {
        let stones =
            || board.stones().filter(move |&(at, it)| it == color && lost(at) >= CHANGED_HANDS);
        (
            stones().map(|(at, _)| lost(at)).sum::<f32>(),
            stones().map(|(at, _)| at).max_by_key(|&at| board.chain_len(at)),
        )
    };
    let ((died, ours), (lived, theirs)) = (changed(mover), changed(!mover));
    if died.max(lived) >= (loss / 5.0).max(CHANGED_HANDS) {
        return if died >= lived {
            (Reason::GroupDied, ours)
        } else {
            (Reason::CaptureMissed, theirs)
        };
    }
    let distance = |at: Point| at.x().abs_diff(best.x()) + at.y().abs_diff(best.y());
    let is_near = |color| board.stones().any(|(at, it)| it == color && distance(at) <= 2);
    let touches_own = best
        .neighbors()
        .into_iter()
        .chain(best.diagonals())
        .any(|at| board.stone(at) == Some(mover));
    let is_late = 3 * board.stones().count() >= board.size().area();
    let reason = match played {
        Some(played) if distance(played) <= 2 => Reason::BetterPoint,
        _ if is_late && touches_own && is_near(!mover) => Reason::BorderOpen,
        _ => Reason::BiggerArea,
    };
    (reason, Some(best))
}
