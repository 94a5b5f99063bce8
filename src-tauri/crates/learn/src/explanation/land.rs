//! Finds what hangs on a move where no stones do: a ko, a border, or the biggest place to play.

use dipan_rules::{Color, Point};

use super::claim::{Claim, Statement};
use super::comparison::{Comparison, Issue};
use super::geometry::{
    FAR_STEPS, NEAR_STEPS, chains_beside, empty_points_around, height, steps_to, stones_within,
    takes_ko,
};
use super::theme::MistakeTheme;

/// The opening lasts while stones cover less than this share of the board.
const MOST_SHARE_OF_STONES_IN_THE_OPENING: f32 = 0.22;
/// Of the 25 points around a move, so many must be empty for it to lie in an open area.
const FEWEST_EMPTY_POINTS_OF_AN_OPEN_AREA: usize = 23;
/// A higher move is about influence or a fight, and claims no area.
const HIGHEST_LINE_OF_A_BIG_POINT: usize = 5;
/// A corner reaches this many lines from each edge, on a board of at least `SMALLEST_SIDE_WITH_CORNERS`.
const CORNER_LINES: usize = 6;
const SMALLEST_SIDE_WITH_CORNERS: usize = 13;
/// A point is a side's land if it owns the point this much, from −1 to 1, when it plays first.
const OWNERSHIP_OF_LAND: f32 = 0.55;
/// Land is lost if the side then owns it this much less.
const LEAST_SWING_OF_LOST_LAND: f32 = 0.35;
/// A border is open if at least this many points behind it are lost.
const FEWEST_LOST_POINTS: usize = 3;
/// Land lies behind at least so many stones, which their side owns this much in both lines.
const FEWEST_STONES_IN_A_WALL: usize = 3;
const OWNERSHIP_OF_A_WALL: f32 = 0.55;

impl Comparison<'_> {
    pub(super) fn is_opening(&self) -> bool {
        let board = self.board();
        (board.stones().count() as f32)
            < MOST_SHARE_OF_STONES_IN_THE_OPENING * board.size().area() as f32
    }

    /// Holds if the better move takes a ko, ends one, or is a threat after which it is taken back.
    pub(super) fn ko(&self) -> Option<Issue> {
        let (board, mover, best) = (self.board(), self.mover(), self.best()?);
        let retake = |point: &Point| board.is_empty(*point) && takes_ko(board, !mover, *point);
        let (ko, claim) = if let Some(ko) = board.ko() {
            let is_answered = self.better.point(1)?.manhattan_distance(best) <= FAR_STEPS;
            (is_answered
                && self.better.point(2).or(self.better.sequel.first()?.point()) == Some(ko))
            .then_some((ko, Claim::KoThreat))?
        } else if takes_ko(board, mover, best) {
            (best, Claim::TakesKo)
        } else {
            let after = self.better.positions[0].board();
            let ko = self.reply().filter(retake)?;
            (!after.is_empty(ko) || !takes_ko(after, !mover, ko)).then_some((ko, Claim::EndsKo))?
        };
        let punishment = self.reply().and_then(|reply| {
            let board = self.worse.positions[0].board();
            let is_ko = reply == ko && takes_ko(board, !mover, reply);
            let fills = reply == ko && chains_beside(board, mover, ko).next().is_none();
            let claim = if is_ko { Claim::TakesKo } else { fills.then_some(Claim::EndsKo)? };
            Some(claim.at(!mover, reply))
        });
        let (stake, remedy) = (Claim::Ko.at(mover, ko), claim.at(mover, best));
        Some(Issue::unmarked(MistakeTheme::KoMisplayed, stake, punishment, Some(remedy)))
    }

    pub(super) fn land(&self) -> Option<Issue> {
        let best = self.best()?;
        (self.big_point(best))
            .or_else(|| self.open_border(best))
            .or_else(|| self.strong_reply())
            .or_else(|| self.biggest_move(best))
    }

    /// Holds if the better move is played early, in an open space where it touches no stone.
    fn big_point(&self, best: Point) -> Option<Issue> {
        let (board, mover, size) = (self.board(), self.mover(), self.board().size());
        let is_alone = stones_within(board, !mover, best, NEAR_STEPS).is_empty()
            && board.chains_around(best).next().is_none()
            && height(size, best) <= HIGHEST_LINE_OF_A_BIG_POINT
            && empty_points_around(board, best) >= FEWEST_EMPTY_POINTS_OF_AN_OPEN_AREA;
        if !(self.is_opening() && is_alone && self.are_in_different_parts()) {
            return None;
        }
        let is_in_a_corner = |point| {
            let (from_side, from_top) = size.lines(point);
            from_side.max(from_top) <= CORNER_LINES
        };
        let is_in_this_corner =
            |point: Point| is_in_a_corner(point) && point.chebyshev_distance(best) < CORNER_LINES;
        let is_empty_corner = size.columns().min(size.rows()) >= SMALLEST_SIDE_WITH_CORNERS
            && is_in_a_corner(best)
            && !board.stones().any(|(stone, _)| is_in_this_corner(stone));
        let (stake, means) = match is_empty_corner {
            true => (Claim::EmptyCorner, Claim::TakesCorner),
            false => (Claim::OpenArea, Claim::TakesArea),
        };
        let (stake, remedy) = (stake.at(mover, best), means.at(mover, best));
        Some(Issue::unmarked(
            MistakeTheme::BigPointMissed,
            stake,
            self.first_there(best),
            Some(remedy),
        ))
    }

    /// Holds if land beside the better move is one side's only if that side plays there first.
    fn open_border(&self, best: Point) -> Option<Issue> {
        let (board, mover) = (self.board(), self.mover());
        let lost_land = |owner: Color| {
            let kept = if owner == mover { self.better } else { self.worse };
            let [own, others] =
                [owner, !owner].map(|color| stones_within(board, color, best, 3 * FAR_STEPS));
            let is_lost = |&point: &Point| {
                board.is_empty(point)
                    && steps_to(&own, point) < steps_to(&others, point)
                    && (1..=FAR_STEPS).contains(&point.chebyshev_distance(best))
                    && Some(point) != self.played()
                    && Some(point) != self.reply()
                    && kept.ownership(owner, point) >= OWNERSHIP_OF_LAND
                    && self.swing(point) >= LEAST_SWING_OF_LOST_LAND
            };
            board.size().points().filter(is_lost).count()
        };
        let owner = [!mover, mover].into_iter().max_by_key(|&owner| lost_land(owner))?;
        // Land needs a wall of safe stones, and a move beside stones in trouble is a fight.
        let is_safe = |stone| {
            [self.better, self.worse]
                .iter()
                .all(|line| line.ownership(owner, stone) >= OWNERSHIP_OF_A_WALL)
        };
        let wall = stones_within(board, owner, best, FAR_STEPS).filter(is_safe);
        let is_at_wall = steps_to(&wall, best) <= NEAR_STEPS;
        let is_short = |color| {
            stones_within(board, color, best, NEAR_STEPS)
                .iter()
                .any(|stone| board.liberty_count(stone) <= 2)
        };
        let is_unsettled = |color| {
            let near = stones_within(board, color, best, NEAR_STEPS);
            near.iter().any(|stone| {
                [self.better, self.worse]
                    .iter()
                    .any(|line| line.ownership(color, stone).abs() < OWNERSHIP_OF_A_WALL / 2.0)
            })
        };
        let is_border = wall.len() >= FEWEST_STONES_IN_A_WALL
            && is_at_wall
            && chains_beside(board, !mover, best).count() < 2
            && !stones_within(board, !owner, best, NEAR_STEPS + 1).is_empty()
            && !Color::BOTH.into_iter().any(is_short)
            && !Color::BOTH.into_iter().any(is_unsettled);
        if lost_land(owner) < FEWEST_LOST_POINTS || !is_border {
            return None;
        }
        let (theme, own, opponents) = match owner == mover {
            true => (MistakeTheme::BorderLeftOpen, Claim::GuardsLand, Claim::BreaksIn),
            false => (MistakeTheme::ReductionMissed, Claim::BreaksIn, Claim::GuardsLand),
        };
        let reply = self.reply().filter(|reply| reply.manhattan_distance(best) <= NEAR_STEPS + 1);
        let punishment = reply.map(|reply| opponents.at(!mover, reply));
        Some(Issue::unmarked(
            theme,
            Claim::OpenBorder.at(owner, best),
            punishment,
            Some(own.at(mover, best)),
        ))
    }

    /// Holds if the opponent ignores the move, and plays where the better move would have been.
    fn biggest_move(&self, best: Point) -> Option<Issue> {
        let first = self.first_there(best).filter(|_| self.are_in_different_parts())?;
        let stake = Claim::BiggestMove.at(self.mover(), best);
        Some(Issue::unmarked(MistakeTheme::SmallMove, stake, Some(first), self.effect()))
    }

    fn first_there(&self, best: Point) -> Option<Statement> {
        let reply = self.reply().filter(|reply| reply.manhattan_distance(best) <= FAR_STEPS)?;
        Some(Claim::PlaysThereFirst.at(!self.mover(), reply))
    }
}
