//! When a game is over. A network alone would fill its own land, which costs nothing under area
//! rules, or pass with a border open because it knows who would get the land.

use dipan_net::Evaluation;
use dipan_rules::{Color, Move, Point, PointSet, Position, Scoring, surrounded_owners};

use crate::{Evaluator, Ownership, shape};

/// With this much ownership, whoever plays next, a point is not worth fighting over.
const SURE: f32 = 0.75;
/// A move that looks like a mistake needs this share of the likeliest move's prior.
const VOUCHED_FOR: f32 = 0.3;

pub(crate) struct Useful {
    /// Those that still gain, save or close something. When there are none it is time to pass.
    pub(crate) moves: PointSet,
    /// They are `first_footholds`, to be played even if passing would lose fewer points.
    pub(crate) are_footholds: bool,
    /// What the mover's living stones surround.
    pub(crate) own_land: PointSet,
}

pub(crate) fn useful_moves(
    evaluator: &dyn Evaluator,
    position: &Position,
    evaluation: &Evaluation,
) -> Useful {
    let (board, me) = (position.board(), position.to_move());
    let reading = Ownership::from_symmetries(evaluator, position, 1);
    let dead = reading.doomed(board);
    if let Some(moves) = first_footholds(position, &dead) {
        return Useful { moves, are_footholds: true, own_land: PointSet::new() };
    }
    let (owners, dame) = (surrounded_owners(board, &dead), shape::dame(board, &dead));
    let moves = || board.size().points().filter(|&at| shape::is_playable(position, at));
    let likeliest = moves().map(|at| evaluation.policy[at]).fold(evaluation.pass_policy, f32::max);

    let is_at_stake = |point| {
        reading.ownership_if(me, point, me) > -SURE && reading.ownership_if(!me, point, me) < SURE
    };
    let touches_living = |point: Point, color: Color| {
        point.neighbors().into_iter().any(|by| board.stone(by) == Some(color) && !dead.contains(by))
    };
    let is_useful = |&point: &Point| {
        let is_vouched_for = evaluation.prior(Move::Place(point)) >= VOUCHED_FOR * likeliest;
        if shape::is_self_atari(board, me, point) && !is_vouched_for {
            return false;
        }
        let decides_a_chain = board.chains_around(point).any(|(head, _)| is_at_stake(head));
        match owners[point] {
            Some(owner) => {
                let is_plausible = owner != me && evaluation.policy[point] > evaluation.pass_policy;
                (is_at_stake(point) || decides_a_chain) && (is_vouched_for || is_plausible)
            }
            None if dame.contains(point) => {
                decides_a_chain || position.rules().scoring == Scoring::Area
            }
            None => {
                let stranger = if reading.ownership(point, me) > 0.0 { !me } else { me };
                let is_on_open_border = touches_living(point, stranger);
                is_at_stake(point) || decides_a_chain || is_on_open_border
            }
        }
    };
    let own_land = board.size().points().filter(|&at| owners[at] == Some(me)).collect();
    Useful { moves: moves().filter(is_useful).collect(), are_footholds: false, own_land }
}

/// Every sound move, for a side with no living stone on a board that is mostly empty. Against five
/// handicap stones on 9×9 there seems nothing to play for, but whoever took them wants a game.
pub(crate) fn first_footholds(position: &Position, dead: &PointSet) -> Option<PointSet> {
    let (board, me) = (position.board(), position.to_move());
    let living = || board.stones().filter(|&(stone, _)| !dead.contains(stone));
    let is_shut_out = living().next().is_some() && living().all(|(_, color)| color != me);
    (is_shut_out && 3 * board.stones().count() < board.size().area())
        .then(|| board.size().points().filter(|&at| shape::is_sound(position, at)).collect())
}
