//! Shows a board to a network without its past moves, once for each side that could play next.

use dipan_net::{Evaluation, Symmetry};
use dipan_rules::{Board, ByColor, Color, Grid, Life, Move, Point, PointSet, Position, Rules};
use dipan_territory::Forecast;

use crate::{Evaluator, komi};

/// One evaluation of a board, with one side to move.
pub(crate) struct SideEvaluation {
    pub(crate) to_move: Color,
    pub(crate) black_ownership: Grid<f32>,
    pub(crate) forecast: Forecast,
    pub(crate) likeliest: Move,
}

impl SideEvaluation {
    /// Evaluates `board` once for each of the `views`, which are a side to move and a symmetry.
    /// They go in one batch, which is quicker on small boards.
    pub(crate) fn evaluate_views(
        evaluator: &dyn Evaluator,
        game: &Position,
        board: &Board,
        views: &[(Color, u8)],
    ) -> Vec<SideEvaluation> {
        let shown = ByColor::from_fn(|to_move| without_history(game, board, to_move));
        let question = |&(to_move, symmetry): &(Color, u8)| {
            // Each side is seen under another symmetry, which evens out some of the network's quirks.
            let turn = if to_move == Color::Black { 0 } else { 7 };
            (&shown[to_move], Symmetry::from_bits(symmetry + turn))
        };
        let answers = evaluator.evaluate_many(&views.iter().map(question).collect::<Vec<_>>());
        let (life, rules) = (Life::of(board), shown.black.rules());
        let evaluation = |(&(to_move, _), seen): (&(Color, u8), Evaluation)| {
            let moves = board.size().points().map(Move::Place).chain([Move::Pass]);
            let likeliest = moves.max_by(|&a, &b| seen.prior(a).total_cmp(&seen.prior(b)));
            let mut black_ownership = seen.black_ownership;
            unify_chain_ownership(&mut black_ownership, board, &life);
            let forecast = Forecast {
                by_lead: seen.black_lead
                    + rules.komi.points()
                    + rules.handicap_compensation() as f32,
                by_ownership: board.size().points().map(|at| black_ownership[at]).sum(),
            };
            SideEvaluation {
                to_move,
                black_ownership,
                forecast,
                likeliest: likeliest.unwrap_or(Move::Pass),
            }
        };
        views.iter().zip(answers).map(evaluation).collect()
    }
}

pub(crate) fn side_and_symmetry_pairs(symmetries: u8) -> Vec<(Color, u8)> {
    (0..symmetries).flat_map(|symmetry| Color::BOTH.map(|to_move| (to_move, symmetry))).collect()
}

/// Returns `board` as the network is shown it: with the game's komi, and without history.
pub(crate) fn without_history(game: &Position, board: &Board, to_move: Color) -> Position {
    // Without history, the prisoners that territory rules need are unknown.
    let rules = Rules::CHINESE.with_komi_and_handicap_of(komi::rules_with_clamped_komi(game));
    Position::from_board(board.clone(), rules, to_move)
}

/// Gives all the stones of a chain one ownership, and gives unconditionally alive points to their
/// owner.
pub(crate) fn unify_chain_ownership(black_ownership: &mut Grid<f32>, board: &Board, life: &Life) {
    for (head, _) in board.chains() {
        let sum: f32 = board.chain(head).map(|stone| black_ownership[stone]).sum();
        let mean = sum / board.chain_len(head) as f32;
        board.chain(head).for_each(|stone| black_ownership[stone] = mean);
    }
    for point in board.size().points() {
        if let Some(owner) = life.owner(point) {
            black_ownership[point] = owner.sign();
        }
    }
}

/// Black's ownership of each point, for each side that may play next.
#[derive(Clone, Debug)]
pub(crate) struct OwnershipByMover(pub(crate) ByColor<Grid<f32>>);

impl OwnershipByMover {
    /// Averages over that many symmetries. Each takes two evaluations.
    pub(crate) fn of(
        evaluator: &dyn Evaluator,
        game: &Position,
        board: &Board,
        symmetries: u8,
    ) -> OwnershipByMover {
        let views = side_and_symmetry_pairs(symmetries);
        OwnershipByMover::mean_of(
            board,
            &SideEvaluation::evaluate_views(evaluator, game, board, &views),
        )
    }

    /// Each side to move must have the same number of evaluations.
    pub(crate) fn mean_of(board: &Board, evaluations: &[SideEvaluation]) -> OwnershipByMover {
        let share = 2.0 / evaluations.len() as f32;
        let mut black_ownership = ByColor::from_fn(|_| Grid::filled(0.0));
        for evaluation in evaluations {
            for at in board.size().points() {
                black_ownership[evaluation.to_move][at] += share * evaluation.black_ownership[at];
            }
        }
        OwnershipByMover(black_ownership)
    }

    /// Returns Black's ownership of each point, whoever plays next.
    pub(crate) fn mean(&self, board: &Board) -> Grid<f32> {
        let mut mean = Grid::filled(0.0);
        board.size().points().for_each(|at| mean[at] = self.ownership(at, Color::Black));
        mean
    }

    /// Returns the point's ownership from `color`'s side, from −1 to 1, whoever plays next.
    pub(crate) fn ownership(&self, point: Point, color: Color) -> f32 {
        color.sign() * self.0.black[point].midpoint(self.0.white[point])
    }

    /// Returns the point's ownership from `color`'s side, supposing that `to_move` plays next.
    pub(crate) fn ownership_if_to_move(&self, to_move: Color, point: Point, color: Color) -> f32 {
        color.sign() * self.0[to_move][point]
    }

    /// Returns the stones that are likelier to die than to live.
    pub(crate) fn likely_dead(&self, board: &Board) -> PointSet {
        let stones = board.stones().filter(|&(stone, color)| self.ownership(stone, color) < 0.0);
        stones.map(|(stone, _)| stone).collect()
    }
}
