//! What a move does, where the rules or the reading of a ladder confirm it.

use dipan_rules::{Board, Color, Ladders, Life, Move, Point, Position};
use serde::Serialize;
use ts_rs::TS;

use crate::shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct MoveRemark {
    pub kind: RemarkKind,
    /// The move itself.
    pub point: Point,
}

/// Of several that hold, the first is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RemarkKind {
    Capture,
    /// Gets a chain out of atari, and no ladder catches it.
    Escape,
    Atari,
    /// Completes a real eye, or makes a group that can never be captured.
    Eyes,
    /// Parts two chains that have no other point to join at.
    Cut,
    /// Joins two chains at the point where they could have been cut.
    Connect,
    /// Stands in the way of the stone that has just pushed forward.
    Block,
}

impl MoveRemark {
    /// On the position's last move.
    pub fn of(position: &Position) -> Option<MoveRemark> {
        let mut latest = position.moves().rev();
        let (color, Move::Place(point)) = latest.next()? else { return None };
        let answered = latest.next().and_then(|(_, played)| played.point());
        let (before, after) = (&position.board_before(1), position.board());
        // An edit may have changed the board since.
        let mut replayed = before.clone();
        replayed.play(color, point).ok().filter(|_| replayed.hash() == after.hash())?;
        let kind = Placed { before, after, color, point }.kind(answered)?;
        Some(MoveRemark { kind, point })
    }
}

struct Placed<'a> {
    before: &'a Board,
    after: &'a Board,
    color: Color,
    point: Point,
}

impl Placed<'_> {
    fn kind(&self, answered: Option<Point>) -> Option<RemarkKind> {
        let &Placed { before, after, color, point } = self;
        let touches_atari = |board: &Board, owner: Color| {
            let is_in_atari = |at| board.stone(at) == Some(owner) && board.liberty_count(at) == 1;
            point.neighbors().into_iter().any(is_in_atari)
        };
        let ladders = &mut Ladders::default();
        let holds = shape::is_out_of_reach(ladders, after, point);
        Some(match () {
            () if before.captures(color, point).next().is_some() => RemarkKind::Capture,
            () if holds && touches_atari(before, color) => RemarkKind::Escape,
            () if after.liberty_count(point) > 1 && touches_atari(after, !color) => {
                RemarkKind::Atari
            }
            () if !holds => return None,
            () if self.makes_eyes() => RemarkKind::Eyes,
            () if self.is_cutting_point(!color) => RemarkKind::Cut,
            () if self.is_cutting_point(color) && self.could_be_taken(ladders) => {
                RemarkKind::Connect
            }
            () if answered.is_some_and(|pusher| self.blocks(pusher)) => RemarkKind::Block,
            () => return None,
        })
    }

    fn makes_eyes(&self) -> bool {
        let &Placed { before, after, color, point } = self;
        // The opponent must be unable to make it false later.
        let is_real_eye = |board: &Board, at: Point| {
            let corners = at.diagonals().into_iter().filter(|&by| board.contains(by));
            let open = corners.filter(|&by| board.stone(by) != Some(color)).count();
            board.is_empty(at)
                && shape::is_eye(board, color, at)
                && open + usize::from(board.size().is_edge(at)) < 2
        };
        let life = Life::of(before);
        let was_alive = shape::friends(before, color, point).any(|at| life.owner(at).is_some());
        let around = point.neighbors().into_iter().chain(point.diagonals());
        let mut around = around.filter(|&at| after.contains(at));
        !was_alive
            && (Life::of(after).owner(point) == Some(color)
                || around.any(|at| is_real_eye(after, at) && !is_real_eye(before, at)))
    }

    /// Whether two of `owner`'s chains meet diagonally here, beside an opposing stone, and nowhere else.
    fn is_cutting_point(&self, owner: Color) -> bool {
        let (board, point) = (self.before, self.point);
        let mut opposing =
            point.diagonals().into_iter().filter(|&at| board.stone(at) == Some(!owner));
        opposing.any(|corner| {
            let is_arm =
                |at: &Point| board.stone(*at) == Some(owner) && corner.neighbors().contains(at);
            let arms: Vec<_> = point.neighbors().into_iter().filter(is_arm).collect();
            let &[one, other] = arms.as_slice() else { return false };
            let others = board.liberties(other);
            board.head(one) != board.head(other)
                && board.liberties(one).iter().all(|at| at == point || !others.contains(at))
        })
    }

    /// Whether an opposing stone could have stood here.
    fn could_be_taken(&self, ladders: &mut Ladders) -> bool {
        let mut taken = self.before.clone();
        taken.play(!self.color, self.point).is_ok()
            && shape::is_out_of_reach(ladders, &taken, self.point)
    }

    /// The pusher came from straight behind, along a stone of the blocker.
    fn blocks(&self, pusher: Point) -> bool {
        let &Placed { before, color, point, .. } = self;
        let Some(way) = point.neighbors().iter().position(|&at| at == pusher) else { return false };
        let is_opposing = |at| before.stone(at) == Some(!color);
        let mut sides = pusher.neighbors().into_iter().filter(|at| point.diagonals().contains(at));
        is_opposing(pusher)
            && is_opposing(pusher.neighbors()[way])
            && sides.any(|at| before.stone(at) == Some(color))
    }
}
