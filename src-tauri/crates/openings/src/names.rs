//! The names of moves, from where they stand among the stones. A move that fits no name for sure
//! has none.

use dipan_rules::{Board, Color, Point, Position, Size};
use serde::Serialize;
use strum::EnumIter;
use ts_rs::TS;

use crate::Area;

/// Stones beyond this line are not part of an approach or a pincer's target.
const LAST_LINE_OF_A_CORNER: usize = 7;

/// What players call a move. Its text is the message `move_name-` and the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum MoveName {
    ThreeThree,
    ThreeFour,
    ThreeFive,
    FourFour,
    FourFive,
    CenterPoint,
    KnightsApproach,
    HighApproach,
    LargeKnightsApproach,
    TwoSpaceHighApproach,
    /// It takes the 3-4 point beside a stone that has left it open.
    InsideApproach,
    DoubleApproach,
    KnightsEnclosure,
    OneSpaceEnclosure,
    LargeKnightsEnclosure,
    TwoSpaceEnclosure,
    ThreeThreeInvasion,
    OneSpacePincer,
    OneSpaceHighPincer,
    TwoSpacePincer,
    TwoSpaceHighPincer,
    ThreeSpacePincer,
    ThreeSpaceHighPincer,
    Capture,
    Atari,
    Cut,
    Connection,
    Block,
    Hane,
    Attachment,
    DiagonalAttachment,
    Push,
    Stretch,
    Descent,
    TigersMouth,
    ShoulderHit,
    Diagonal,
    OneSpaceJump,
    TwoSpaceJump,
    KnightsMove,
    LargeKnightsMove,
    Slide,
    TwoSpaceExtension,
    ThreeSpaceExtension,
}

/// A point's two lines, counted from the edges of its corner.
type Lines = (usize, usize);

/// A move that is about to be played.
struct Candidate<'a> {
    board: &'a Board,
    color: Color,
    point: Point,
}

impl MoveName {
    /// Names the legal move of the side to move.
    pub fn of(position: &Position, point: Point) -> Option<MoveName> {
        let candidate = Candidate { board: position.board(), color: position.to_move(), point };
        let is_touching = point.neighbors().iter().any(|&at| position.board().stone(at).is_some());
        match is_touching {
            true => candidate.name_in_contact(),
            false => candidate.name_in_corner().or_else(|| candidate.name_in_the_open()),
        }
    }
}

impl Candidate<'_> {
    fn name_in_corner(&self) -> Option<MoveName> {
        use MoveName::*;
        let size = self.board.size();
        let corner =
            Area::corners_at(size, self.point).max_by_key(|&area| self.stones_in(area).len());
        let stones = self.stones_in(corner.unwrap_or(Area::WholeBoard));
        let lines = size.lines(self.point);
        let is_own = |color| color == self.color;
        let invades =
            size == Size::STANDARD && lines == (3, 3) && stones.contains(&((4, 4), !self.color));
        match stones[..] {
            [] => match sorted(lines) {
                (3, 3) => Some(ThreeThree),
                (3, 4) => Some(ThreeFour),
                (3, 5) => Some(ThreeFive),
                (4, 4) => Some(FourFour),
                (4, 5) => Some(FourFive),
                _ => (2 * lines.0 > size.columns() && 2 * lines.1 > size.rows())
                    .then_some(CenterPoint),
            },
            _ if corner.is_none() => None,
            _ if invades
                && self
                    .nearest_own_stone()
                    .is_none_or(|at| at.chebyshev_distance(self.point) > 2) =>
            {
                Some(ThreeThreeInvasion)
            }
            [(first, color)]
                if !is_own(color)
                    && matches!(sorted(first), (3 | 4, 5))
                    && sorted(lines) == (3, 4) =>
            {
                Some(InsideApproach)
            }
            [(first, color)] => spacing(first, lines).map(|spacing| match is_own(color) {
                true => {
                    [KnightsEnclosure, OneSpaceEnclosure, LargeKnightsEnclosure, TwoSpaceEnclosure]
                        [spacing]
                }
                false => {
                    [KnightsApproach, HighApproach, LargeKnightsApproach, TwoSpaceHighApproach]
                        [spacing]
                }
            }),
            [one, other] if one.1 != other.1 => {
                let is_approach =
                    |[first, second]: &[(Lines, Color); 2]| spacing(first.0, second.0).is_some();
                let [(first, color), (approach, _)] =
                    [[one, other], [other, one]].into_iter().find(is_approach)?;
                // From here on the approach lies along the first of the two lines.
                let along = |(one, other): Lines| {
                    if approach.0 > approach.1 { (one, other) } else { (other, one) }
                };
                let ((reach, height), start) = (along(lines), along(approach).0);
                if !is_own(color) {
                    return (height > reach && spacing(first, lines).is_some())
                        .then_some(DoubleApproach);
                }
                let pincers = [
                    [OneSpacePincer, OneSpaceHighPincer],
                    [TwoSpacePincer, TwoSpaceHighPincer],
                    [ThreeSpacePincer, ThreeSpaceHighPincer],
                ];
                pincers.get(reach.checked_sub(start + 2)?)?.get(height.checked_sub(3)?).copied()
            }
            _ => None,
        }
    }

    fn name_in_contact(&self) -> Option<MoveName> {
        use MoveName::*;
        let Candidate { board, color, point } = *self;
        let size = board.size();
        let [own, theirs] = [color, !color].map(|side| self.with_color(point.neighbors(), side));
        let chains = |side| board.chains_around(point).filter(move |&(_, owner)| owner == side);
        let fewest_liberties = chains(!color).map(|(head, _)| board.liberty_count(head)).min();
        let own_diagonals = self.with_color(point.diagonals(), color);
        let cuts = own_diagonals.iter().any(|diagonal| {
            let mut beside = theirs.iter().filter(|at| at.manhattan_distance(*diagonal) == 1);
            beside
                .next()
                .zip(beside.next())
                .is_some_and(|(&one, &other)| board.head(one) != board.head(other))
        });
        let height = |at: Point| sorted(size.lines(at)).0;
        Some(match (&own[..], &theirs[..]) {
            _ if fewest_liberties == Some(1) => Capture,
            _ if cuts => Cut,
            _ if fewest_liberties == Some(2) => Atari,
            _ if chains(color).count() > 1 => Connection,
            (&[friend], &[rival])
                if [friend, rival].map(|at| size.lines(at)) == [(4, 4), (3, 3)] =>
            {
                (board.chain_len(rival) == 1 && board.liberty_count(rival) == 4).then_some(Block)?
            }
            // A push goes on beside the opponent's foremost stone, and does not stand in its way.
            (&[friend], &[rival]) if friend.chebyshev_distance(rival) == 1 => {
                let is_beside = |at: Point| at != point && at.manhattan_distance(friend) == 1;
                self.with_color(rival.neighbors(), !color)
                    .into_iter()
                    .any(is_beside)
                    .then_some(Push)?
            }
            (&[friend], []) if height(point) < height(friend) && height(point) <= 2 => Descent,
            ([_], []) => Stretch,
            ([], &[rival]) if own_diagonals.iter().any(|at| at.manhattan_distance(rival) == 1) => {
                Hane
            }
            ([], &[rival]) if !self.with_color(rival.neighbors(), color).is_empty() => return None,
            ([], [_]) if own_diagonals.is_empty() => Attachment,
            ([], [_]) => DiagonalAttachment,
            _ => return None,
        })
    }

    fn name_in_the_open(&self) -> Option<MoveName> {
        use MoveName::*;
        let Candidate { board, color, point } = *self;
        let size = board.size();
        let height = |at: Point| sorted(size.lines(at)).0;
        let is_mouth =
            |at: Point| board.is_empty(at) && self.with_color(at.neighbors(), color).len() == 2;
        if point.neighbors().into_iter().any(is_mouth) {
            return Some(TigersMouth);
        }
        let nearest = self.nearest_own_stone();
        let is_lone =
            |&rival: &Point| board.chain_len(rival) == 1 && board.liberty_count(rival) == 4;
        let is_below =
            |rival: &Point| (3..height(point)).contains(&height(*rival)) && is_lone(rival);
        if nearest.is_none_or(|at| at.chebyshev_distance(point) > 3)
            && self.with_color(point.diagonals(), !color).iter().any(is_below)
        {
            return Some(ShoulderHit);
        }
        let from = nearest?;
        let is_between = |at: Point| {
            at.manhattan_distance(from) + at.manhattan_distance(point)
                == from.manhattan_distance(point)
        };
        if board.stones().any(|(at, _)| at != from && is_between(at)) {
            return None;
        }
        let is_along_side = [point, from].iter().all(|&at| (3..=4).contains(&height(at)));
        Some(match sorted((from.x().abs_diff(point.x()), from.y().abs_diff(point.y()))) {
            (1, 1) => Diagonal,
            (0, 2) => OneSpaceJump,
            (1, 2 | 3) if height(point) == 2 && height(from) == 3 => Slide,
            (1, 2) => KnightsMove,
            (1, 3) => LargeKnightsMove,
            (0, 3) if is_along_side => TwoSpaceExtension,
            (0, 3) => TwoSpaceJump,
            (0 | 1, 4) if is_along_side => ThreeSpaceExtension,
            _ => return None,
        })
    }

    /// Gives the lines and the colour of each stone that is deep in the area.
    fn stones_in(&self, area: Area) -> Vec<(Lines, Color)> {
        let stones = self.board.stones().filter(|&(at, _)| area.depth(at) <= LAST_LINE_OF_A_CORNER);
        stones.map(|(at, color)| (self.board.size().lines(at), color)).collect()
    }

    fn with_color(&self, points: [Point; 4], color: Color) -> Vec<Point> {
        points.into_iter().filter(|&at| self.board.stone(at) == Some(color)).collect()
    }

    fn nearest_own_stone(&self) -> Option<Point> {
        let own = self.board.stones().filter(|&(_, color)| color == self.color).map(|(at, _)| at);
        own.min_by_key(|at| (at.manhattan_distance(self.point), at.chebyshev_distance(self.point)))
    }
}

/// Tells how a second stone stands to the first in a corner: 0 for a knight's move, 1 for one space,
/// 2 for a large knight's move and 3 for two spaces.
fn spacing(first: Lines, second: Lines) -> Option<usize> {
    let (first, (reach, height)) = if second.0 > second.1 {
        (first, second)
    } else {
        ((first.1, first.0), (second.1, second.0))
    };
    let is_facing = matches!(first, (4, 4) | (3, 4)) && (3..=4).contains(&height);
    let spaces = reach.checked_sub(first.0 + 2).filter(|&spaces| is_facing && spaces < 2)?;
    Some(2 * spaces + height - 3)
}

fn sorted((one, other): Lines) -> Lines {
    (one.min(other), one.max(other))
}
