//! Decides when it is time to pass. A network alone would fill its own territory, which costs
//! nothing under area rules, or pass with a border open because it knows who would get the points.

use dipan_net::{Evaluation, Symmetry};
use dipan_rules::{Color, Move, Point, PointSet, Position, Scoring, surrounded_owners};

use crate::side_evaluation::OwnershipByMover;
use crate::{Evaluator, komi, shape};

/// With this much ownership, whoever plays next, a point is not worth fighting over.
const SETTLED_OWNERSHIP: f32 = 0.75;
/// A move that looks like a mistake needs this share of the likeliest move's prior.
const MIN_PRIOR_SHARE: f32 = 0.3;

/// The moves that are still worth playing in a position.
pub struct UsefulMoves {
    /// The moves that still gain, save or close something. When there are none it is time to pass.
    pub moves: PointSet,
    /// The mover has no living stone, so one of the moves is played even if passing would lose
    /// fewer points.
    pub(crate) is_shut_out: bool,
    /// The points that the mover's living stones surround.
    pub(crate) own_land: PointSet,
    /// The points that either side's living stones surround.
    pub surrounded: PointSet,
    /// The points between living stones of both sides, which can become nobody's land.
    pub neutral: PointSet,
}

impl UsefulMoves {
    pub fn of(evaluator: &dyn Evaluator, position: &Position) -> UsefulMoves {
        let shown = komi::with_clamped_komi(position);
        useful_moves(evaluator, &shown, &evaluator.evaluate(&shown, Symmetry::default()))
    }
}

pub(crate) fn useful_moves(
    evaluator: &dyn Evaluator,
    position: &Position,
    evaluation: &Evaluation,
) -> UsefulMoves {
    let (board, me) = (position.board(), position.to_move());
    let ownership_map = OwnershipByMover::of(evaluator, position, position.board(), 1);
    let dead = ownership_map.likely_dead(board);
    if let Some(moves) = moves_if_mover_has_no_living_stone(position, &dead) {
        let [own_land, surrounded, neutral] = Default::default();
        return UsefulMoves { moves, is_shut_out: true, own_land, surrounded, neutral };
    }
    let (owners, dame) = (surrounded_owners(board, &dead), shape::dame(board, &dead));
    let moves = || board.size().points().filter(|&at| shape::is_legal_non_eye_move(position, at));
    let likeliest = moves().map(|at| evaluation.policy[at]).fold(evaluation.pass_policy, f32::max);

    let is_at_stake = |point| {
        ownership_map.ownership_if_to_move(me, point, me) > -SETTLED_OWNERSHIP
            && ownership_map.ownership_if_to_move(!me, point, me) < SETTLED_OWNERSHIP
    };
    let touches_living = |point: Point, color: Color| {
        point.neighbors().into_iter().any(|by| board.stone(by) == Some(color) && !dead.contains(by))
    };
    let is_useful = |&point: &Point| {
        let has_high_prior = evaluation.prior(Move::Place(point)) >= MIN_PRIOR_SHARE * likeliest;
        if shape::is_self_atari(board, me, point) && !has_high_prior {
            return false;
        }
        let decides_a_chain = board.chains_around(point).any(|(head, _)| is_at_stake(head));
        match owners[point] {
            Some(owner) => {
                let is_plausible = owner != me && evaluation.policy[point] > evaluation.pass_policy;
                (is_at_stake(point) || decides_a_chain) && (has_high_prior || is_plausible)
            }
            None if dame.contains(point) => {
                decides_a_chain || position.rules().scoring == Scoring::Area
            }
            None => {
                let non_owner = if ownership_map.ownership(point, me) > 0.0 { !me } else { me };
                let is_on_open_border = touches_living(point, non_owner);
                is_at_stake(point) || decides_a_chain || is_on_open_border
            }
        }
    };
    UsefulMoves {
        moves: moves().filter(is_useful).collect(),
        is_shut_out: false,
        own_land: board.size().points().filter(|&at| owners[at] == Some(me)).collect(),
        surrounded: board.size().points().filter(|&at| owners[at].is_some()).collect(),
        neutral: dame,
    }
}

/// Returns every sound move, if the mover has no living stone on a mostly empty board. Against five
/// handicap stones on 9×9 White seems to have nothing to play for, but Black wants a game.
pub(crate) fn moves_if_mover_has_no_living_stone(
    position: &Position,
    dead: &PointSet,
) -> Option<PointSet> {
    let (board, me) = (position.board(), position.to_move());
    let living = || board.stones().filter(|&(stone, _)| !dead.contains(stone));
    let is_shut_out = living().next().is_some() && living().all(|(_, color)| color != me);
    (is_shut_out && 3 * board.stones().count() < board.size().area()).then(|| {
        board
            .size()
            .points()
            .filter(|&at| shape::is_non_eye_move_without_self_atari(position, at))
            .collect()
    })
}
