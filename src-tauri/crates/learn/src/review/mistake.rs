//! A costly move: the lines that show it, the land that it gave away, and why.

use dipan_record::Record;
use dipan_rules::{Color, Move, Point, Position, Size};
use dipan_territory::Zone;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::examination::{Verdict, tenths};
use super::line::distance;
use super::{Finding, Theme};
use crate::Exercise;
use crate::exercise::Draft;

/// A stone has changed hands when its ownership, from −1 to 1, has moved by this much.
const CHANGED_HANDS: f32 = 0.6;

/// A point that is `None` is a pass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// Where the reason lies.
    pub zone: Zone,
    /// The play expected after the move itself. A review of the first release has none.
    #[serde(default)]
    pub punishment: Vec<Option<Point>>,
    /// Given only where the two lines bear it out.
    #[serde(default)]
    pub finding: Option<Finding>,
}

/// A rough guess that every mistake has. A [`Theme`] says more, and is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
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
    pub(super) fn new(number: usize, before: &Position, verdict: &Verdict) -> Mistake {
        let Verdict { better, worse, .. } = verdict;
        let (size, color, loss) = (before.size(), before.to_move(), tenths(verdict.loss));
        let lost = |at| better.share_at_start(color, at) - worse.share_at_start(color, at);
        let (reason, place) = explain(before, worse.point(0), better.point(0), loss, &lost);
        let points = |moves: &[Move]| moves.iter().map(|it| it.point()).collect();
        Mistake {
            number,
            color,
            point: worse.point(0),
            loss,
            variation: points(&better.moves),
            also_good: verdict.also_good.clone(),
            swing: size
                .points()
                .filter_map(|at| char::from_digit((lost(at) * 7.0).clamp(0.0, 9.0) as u32, 10))
                .collect(),
            reason,
            zone: place.map_or(Zone::Center, |at| Zone::of(size, at)),
            punishment: points(&worse.moves[1..]),
            finding: verdict.comparison(before).finding(),
        }
    }

    pub fn best(&self) -> Option<Point> {
        self.variation.first().copied().flatten()
    }

    pub fn theme(&self) -> Option<Theme> {
        self.finding.as_ref().map(|finding| finding.theme)
    }

    /// Those that its theme is about.
    pub fn stones(&self) -> &[Point] {
        self.finding.as_ref().map_or(&[], |finding| &finding.stones)
    }

    /// The part of the board where most of the land was lost.
    pub fn losing_zone(&self, size: Size) -> Zone {
        let lost = |&zone: &Zone| {
            let points = size.points().zip(self.swing.chars());
            let inside = points.filter(|&(at, _)| Zone::of(size, at) == zone);
            (inside.filter_map(|(_, digit)| digit.to_digit(10)).sum::<u32>(), zone == self.zone)
        };
        Zone::ALL.into_iter().max_by_key(lost).unwrap_or(self.zone)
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
        if let Some(&reply) = self.punishment.first() {
            let id = draft.add(Record::ROOT, self.color, self.point.into());
            draft.add(id, !self.color, reply.into());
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
    let is_near = |color| board.stones().any(|(at, it)| it == color && distance(at, best) <= 2);
    let touches_own = best
        .neighbors()
        .into_iter()
        .chain(best.diagonals())
        .any(|at| board.stone(at) == Some(mover));
    let is_late = 3 * board.stones().count() >= board.size().area();
    let reason = match played {
        Some(played) if distance(played, best) <= 2 => Reason::BetterPoint,
        _ if is_late && touches_own && is_near(!mover) => Reason::BorderOpen,
        _ => Reason::BiggerArea,
    };
    (reason, Some(best))
}
