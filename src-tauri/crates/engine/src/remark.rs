//! Names what a move does, such as a cut or an atari, where the rules or a ladder search confirm
//! it.

use dipan_rules::{Board, Color, LadderReader, Life, Move, Point, Position};

use crate::shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveRemark {
    pub kind: RemarkKind,
    /// The point where the move was played.
    pub point: Point,
}

/// What a move does. If several kinds apply, the first in this list is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    Capture,
    /// The move gets a chain out of atari, and no ladder catches it.
    Escape,
    Atari,
    /// The move completes a real eye, or makes a group that can never be captured.
    Eyes,
    /// The move separates two chains that have no other point to join at.
    Cut,
    /// The move joins two chains at the point where they could have been cut.
    Connect,
    /// The move stands in the way of the stone that has just pushed forward.
    Block,
}

impl MoveRemark {
    /// Describes the position's last move, if there is something to say about it.
    pub fn of(position: &Position) -> Option<MoveRemark> {
        let mut latest = position.moves().rev();
        let (color, Move::Place(point)) = latest.next()? else { return None };
        let answered = latest.next().and_then(|(_, played)| played.point());
        let (before, after) = (&position.board_before(1), position.board());
        // An edit may have changed the board since the move.
        let mut replayed = before.clone();
        replayed.play(color, point).ok().filter(|_| replayed.hash() == after.hash())?;
        let kind = PlacedStone { before, after, color, point }.kind(answered)?;
        Some(MoveRemark { kind, point })
    }
}

struct PlacedStone<'a> {
    before: &'a Board,
    after: &'a Board,
    color: Color,
    point: Point,
}

impl PlacedStone<'_> {
    fn kind(&self, answered: Option<Point>) -> Option<RemarkKind> {
        let &PlacedStone { before, after, color, point } = self;
        let touches_atari = |board: &Board, owner: Color| {
            let is_in_atari = |at| board.stone(at) == Some(owner) && board.liberty_count(at) == 1;
            point.neighbors().into_iter().any(is_in_atari)
        };
        let ladders = &mut LadderReader::default();
        let is_safe = shape::is_safe_from_ladder(ladders, after, point);
        Some(match () {
            () if before.chains_captured_by(color, point).next().is_some() => RemarkKind::Capture,
            () if is_safe && touches_atari(before, color) => RemarkKind::Escape,
            () if after.liberty_count(point) > 1 && touches_atari(after, !color) => {
                RemarkKind::Atari
            }
            () if !is_safe => return None,
            () if self.completes_eye_or_life() => RemarkKind::Eyes,
            () if self.is_cutting_point(!color) => RemarkKind::Cut,
            () if self.is_cutting_point(color) && self.opponent_would_be_safe_here(ladders) => {
                RemarkKind::Connect
            }
            () if answered.is_some_and(|pusher| self.blocks(pusher)) => RemarkKind::Block,
            () => return None,
        })
    }

    fn completes_eye_or_life(&self) -> bool {
        let &PlacedStone { before, after, color, point } = self;
        // An eye is real only if the opponent cannot make it false later.
        let is_real_eye = |board: &Board, at: Point| {
            let corners = at.diagonals().into_iter().filter(|&by| board.contains(by));
            let open = corners.filter(|&by| board.stone(by) != Some(color)).count();
            board.is_empty(at)
                && shape::is_eye(board, color, at)
                && open + usize::from(board.size().is_edge(at)) < 2
        };
        let life = Life::of(before);
        let was_alive =
            shape::friendly_chains(before, color, point).any(|at| life.owner(at).is_some());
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

    /// Whether an opposing stone on this point would have been safe from a ladder.
    fn opponent_would_be_safe_here(&self, ladders: &mut LadderReader) -> bool {
        let mut taken = self.before.clone();
        taken.play(!self.color, self.point).is_ok()
            && shape::is_safe_from_ladder(ladders, &taken, self.point)
    }

    /// Whether `pusher` pushed straight toward this point, along one of the mover's stones.
    fn blocks(&self, pusher: Point) -> bool {
        let &PlacedStone { before, color, point, .. } = self;
        let Some(way) = point.neighbors().iter().position(|&at| at == pusher) else { return false };
        let is_opposing = |at| before.stone(at) == Some(!color);
        let mut sides = pusher.neighbors().into_iter().filter(|at| point.diagonals().contains(at));
        is_opposing(pusher)
            && is_opposing(pusher.neighbors()[way])
            && sides.any(|at| before.stone(at) == Some(color))
    }
}
