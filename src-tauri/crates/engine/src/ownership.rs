use dipan_fight::{Budget, Certainty, Suspicions};
use dipan_net::{MapFit, Network};
use dipan_rules::{Board, Color, Grid, Life, Point, PointSet, Position};
use dipan_territory::{Forecast, MIN_SURE_OWNERSHIP, Reading, Territory};
use serde::Serialize;
use ts_rs::TS;

use crate::side_evaluation::{
    OwnershipByMover, SideEvaluation, side_and_symmetry_pairs, unify_chain_ownership,
    without_history,
};
use crate::{Cancel, Cancelled, Evaluator, enclosed_groups};

const MIN_SAFE_OWNERSHIP: f32 = 0.3;
/// A point is at stake if each side gets this much of it by moving first.
const MIN_AT_STAKE_OWNERSHIP: f32 = 0.4;
/// Whose turn it is can change a point's ownership by this much. A change twice as large is real.
const LARGEST_SWING_WITH_THE_TURN: f32 = 0.3;
/// Any change beside the last move is real. From this many lines away, a small one is not.
const REACH_OF_A_MOVE: usize = 3;
/// The solver is asked about chains whose ownership is nearer to zero than this.
const DOUBTFUL_OWNERSHIP: f32 = 0.6;
/// It reads at most so many positions for a map, which takes about 40 ms.
const READING_POSITIONS: u64 = 8000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum StoneStatus {
    Alive,
    InDanger,
    Dead,
}

impl StoneStatus {
    /// Judges a stone by its ownership from its own side.
    pub(crate) fn of(ownership: f32, fit: MapFit) -> StoneStatus {
        match ownership {
            _ if ownership < fit.dead_below => StoneStatus::Dead,
            ..MIN_SAFE_OWNERSHIP => StoneStatus::InDanger,
            _ => StoneStatus::Alive,
        }
    }
}

/// Whom a network expects to own each point in the end.
///
/// A network overrates the side to move a little, everywhere. So its land is averaged with the
/// position before, and its lead with the position after, in which it overrates the other side.
#[derive(Clone, Debug)]
pub struct Ownership {
    now: OwnershipByMover,
    /// The position before the last move, and that move's point, unless it was a pass.
    before: Option<(OwnershipByMover, Point)>,
    /// Black's ownership as the map shows it. A pass does not change it.
    land: Grid<f32>,
    /// The forecast for this position, and the one after its likeliest move.
    forecasts: [Forecast; 2],
    pub fit: MapFit,
}

impl Ownership {
    /// Takes five evaluations: this board and the one before with each side to move, and one after
    /// the likeliest move. If a large group is enclosed and in doubt, it runs some playouts too.
    pub fn of(evaluator: &dyn Evaluator, position: &Position) -> Ownership {
        let (board, mover) = (position.board(), position.to_move());
        let evaluate =
            |board, views: &[_]| SideEvaluation::evaluate_views(evaluator, position, board, views);
        let evaluations = evaluate(board, &side_and_symmetry_pairs(1));
        let own = &evaluations[usize::from(evaluations[0].to_move != mover)];
        let mut next = without_history(position, board, mover);
        next.play_as_recorded(mover, own.likeliest);
        let forecasts = [own.forecast, evaluate(next.board(), &[(!mover, 0)])[0].forecast];

        let now = OwnershipByMover::mean_of(board, &evaluations);
        let mut latest = position.moves().rev().zip(1..);
        let last_stone =
            latest.find_map(|((color, played), ago)| Some((color, played.point()?, ago)));
        let (mut land, mut before) = (now.mean(board), None);
        if let Some((color, stone, ago)) = last_stone {
            let earlier = OwnershipByMover::of(evaluator, position, &position.board_before(ago), 1);
            land = steadied(board, stone, &now.0[!color], &earlier.0[color]);
            before = (ago == 1).then_some((earlier, stone));
        }
        let mut ownership_map =
            Ownership { now, before, land, forecasts, fit: evaluator.map_fit() };
        let corrections = enclosed_groups::ownership_corrections(
            board,
            ownership_map.fit.dead_below,
            &|at, color| ownership_map.ownership(at, color),
        );
        for (at, black_ownership) in corrections {
            ownership_map.override_point(at, black_ownership);
        }
        ownership_map
    }

    /// Whether [`Self::after_reading`] may have anything to read.
    pub fn has_doubts(&self, board: &Board) -> bool {
        let Suspicions { may_be_dead, may_be_alive, .. } = self.suspicions(board);
        !(&may_be_dead | &may_be_alive).is_empty()
    }

    /// Has the solver read the groups that are in doubt, and puts right what it proves.
    pub fn after_reading(
        &self,
        network: &Network,
        board: &Board,
        cancel: &Cancel,
    ) -> Result<Ownership, Cancelled> {
        let is_cancelled = || cancel.check().is_err();
        let budget = Budget::of_positions(READING_POSITIONS).cancelled_by(&is_cancelled);
        let mut corrected = self.clone();
        for group in self.suspicions(board).confirmed(network, board, budget) {
            let (owner, points) = match group.is_alive {
                _ if group.certainty != Certainty::Proved => continue,
                true => (group.color, group.stones),
                false => (!group.color, group.room),
            };
            points.iter().for_each(|at| corrected.override_point(at, owner.sign()));
        }
        cancel.check().map(|()| corrected)
    }

    /// A group is suspected only of a status that the map does not show already.
    fn suspicions(&self, board: &Board) -> Suspicions {
        let within = |range: std::ops::Range<f32>| {
            let stones =
                board.stones().filter(|&(at, color)| range.contains(&self.ownership(at, color)));
            stones.map(|(at, _)| at).collect()
        };
        Suspicions {
            may_be_dead: within(self.fit.dead_below..DOUBTFUL_OWNERSHIP),
            may_be_alive: within(-DOUBTFUL_OWNERSHIP..MIN_SAFE_OWNERSHIP),
            dead: self.now.likely_dead(board),
        }
    }

    fn override_point(&mut self, at: Point, black_ownership: f32) {
        let change = black_ownership - std::mem::replace(&mut self.land[at], black_ownership);
        for forecast in &mut self.forecasts {
            forecast.by_lead += change;
            forecast.by_ownership += change;
        }
        Color::BOTH.into_iter().for_each(|to_move| self.now.0[to_move][at] = black_ownership);
    }

    /// Returns the point's ownership from `color`'s side, from −1 to 1, whoever plays next.
    pub fn ownership(&self, point: Point, color: Color) -> f32 {
        self.now.ownership(point, color)
    }

    /// Whether the point is in some kind of doubt. A doubt from before the last move stays unless
    /// that move settled it, or each threat and its answer would switch it on and off.
    fn is_in_doubt(&self, at: Point, has_doubt: impl Fn(&OwnershipByMover) -> bool) -> bool {
        let is_settled = self.ownership(at, Color::Black).abs() >= MIN_SURE_OWNERSHIP;
        let had_doubt = |(before, stone): &(_, Point)| *stone != at && has_doubt(before);
        has_doubt(&self.now) || (self.before.as_ref().is_some_and(had_doubt) && !is_settled)
    }

    /// Returns the status of a stone, or `None` for an empty point.
    pub fn stone_status(&self, board: &Board, stone: Point) -> Option<StoneStatus> {
        let color = board.stone(stone)?;
        let status =
            |seen: &OwnershipByMover, at| StoneStatus::of(seen.ownership(at, color), self.fit);
        let is_in_danger = |at| self.is_in_doubt(at, |seen| status(seen, at) != StoneStatus::Alive);
        Some(match status(&self.now, stone) {
            StoneStatus::Alive if board.chain(stone).any(is_in_danger) => StoneStatus::InDanger,
            now => now,
        })
    }

    /// Returns the territory map, under the position's own rules and komi.
    pub fn territory(&self, position: &Position) -> Territory {
        let board = position.board();
        let is_dead = |at| self.stone_status(board, at) == Some(StoneStatus::Dead);
        let is_at_stake = |at| {
            self.is_in_doubt(at, |seen| {
                let if_first = |color| seen.ownership_if_to_move(color, at, color);
                Color::BOTH.into_iter().all(|color| if_first(color) >= MIN_AT_STAKE_OWNERSHIP)
            })
        };
        let dead: PointSet = board.size().points().filter(|&at| is_dead(at)).collect();
        let at_stake: PointSet =
            board.size().points().filter(|&at| is_at_stake(at) && !dead.contains(at)).collect();
        let mut black_ownership = self.land.clone();
        at_stake.iter().for_each(|at| black_ownership[at] = self.now.0[position.to_move()][at]);
        let lead_scale_growth = self.fit.lead_scale_growth;
        let reading = Reading { black_ownership, at_stake, dead, lead_scale_growth };
        let [now, later] = self.forecasts;
        let between = |now: f32, later: f32| now + self.fit.next_position_weight * (later - now);
        let forecast = Forecast {
            by_lead: between(now.by_lead, later.by_lead),
            by_ownership: between(now.by_ownership, later.by_ownership),
        };
        Territory::by_forecast(position, &reading, forecast)
    }
}

/// Averages the ownership `now` with that `before` the `last` move, wherever the move has no effect.
fn steadied(board: &Board, last: Point, now: &Grid<f32>, before: &Grid<f32>) -> Grid<f32> {
    let mut land = now.clone();
    for at in board.size().points() {
        let lines =
            last.x().abs_diff(at.x()).max(last.y().abs_diff(at.y())).clamp(1, REACH_OF_A_MOVE);
        let remoteness = (lines - 1) as f32 / (REACH_OF_A_MOVE - 1) as f32;
        let smallness = 2.0 - (now[at] - before[at]).abs() / LARGEST_SWING_WITH_THE_TURN;
        let weight = remoteness * smallness.clamp(0.0, 1.0);
        land[at] = (now[at] + weight * before[at]) / (1.0 + weight);
    }
    unify_chain_ownership(&mut land, board, &Life::of(board));
    land
}
