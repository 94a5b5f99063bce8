use dipan_fight::{Budget, Certainty, Suspicions};
use dipan_net::{Evaluation, Network, Symmetry};
use dipan_rules::{Board, ByColor, Color, Grid, Life, Move, Point, PointSet, Position, Rules};
use dipan_territory::{Forecast, Territory};
use serde::Serialize;
use ts_rs::TS;

use crate::{Cancel, Cancelled, Evaluator, enclosed_groups, komi};

/// A chain is dead while its ownership, from its own side, is under this.
const DEAD_BELOW_OWNERSHIP: f32 = -Territory::DEAD_STONE_OWNERSHIP;
const MIN_SAFE_OWNERSHIP: f32 = 0.3;
/// The weight in the forecast of the position after the likeliest move. It is over a half because
/// that move is not always good.
const NEXT_POSITION_WEIGHT: f32 = 0.6;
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

/// Whom a network expects to own each point in the end.
///
/// The network sees the stones without move history, once with each side to move, so the same
/// stones give the same owners whoever's turn it is.
#[derive(Clone, Debug)]
pub struct Ownership {
    /// Black's ownership of each point, for each side that may play next.
    black_ownership: ByColor<Grid<f32>>,
    forecasts: ByColor<Forecast>,
}

impl Ownership {
    /// Takes three evaluations: one with each side to move, and one after the likeliest move. If a
    /// large group is enclosed and in doubt, it runs some playouts too.
    ///
    /// A network overrates the side to move by a point or two, so its lead zigzags. One move later
    /// it overrates the other side, so mixing the two figures cancels the error.
    pub fn of(evaluator: &dyn Evaluator, position: &Position) -> Ownership {
        let (board, mover) = (position.board(), position.to_move());
        let evaluations =
            SideEvaluation::evaluate_views(evaluator, position, board, &side_and_symmetry_pairs(1));
        let mut next = without_history(position, board, mover);
        let own = evaluations.iter().find(|evaluation| evaluation.to_move == mover);
        next.play_as_recorded(mover, own.map_or(Move::Pass, |evaluation| evaluation.likeliest));
        let later =
            SideEvaluation::evaluate_views(evaluator, position, next.board(), &[(!mover, 0)])
                .swap_remove(0);

        let mut ownership_map = Ownership::mean_of(board, &evaluations);
        let (now, later) = (ownership_map.forecasts[mover], later.forecast);
        let between = |now: f32, later: f32| now + NEXT_POSITION_WEIGHT * (later - now);
        ownership_map.forecasts[mover] = Forecast {
            by_lead: between(now.by_lead, later.by_lead),
            by_ownership: between(now.by_ownership, later.by_ownership),
        };
        let corrections = enclosed_groups::ownership_corrections(board, &|at, color| {
            ownership_map.ownership(at, color)
        });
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
            may_be_dead: within(DEAD_BELOW_OWNERSHIP..DOUBTFUL_OWNERSHIP),
            may_be_alive: within(-DOUBTFUL_OWNERSHIP..MIN_SAFE_OWNERSHIP),
            dead: self.likely_dead(board),
        }
    }

    fn override_point(&mut self, at: Point, black_ownership: f32) {
        for to_move in Color::BOTH {
            let old = std::mem::replace(&mut self.black_ownership[to_move][at], black_ownership);
            self.forecasts[to_move].by_lead += black_ownership - old;
            self.forecasts[to_move].by_ownership += black_ownership - old;
        }
    }

    /// Averages over that many symmetries, without looking a move ahead. Each symmetry takes two
    /// evaluations.
    pub(crate) fn from_symmetries(
        evaluator: &dyn Evaluator,
        position: &Position,
        symmetries: u8,
    ) -> Ownership {
        let board = position.board();
        Ownership::mean_of(
            board,
            &SideEvaluation::evaluate_views(
                evaluator,
                position,
                board,
                &side_and_symmetry_pairs(symmetries),
            ),
        )
    }

    /// Averages evaluations, of which each side to move must have the same number.
    fn mean_of(board: &Board, evaluations: &[SideEvaluation]) -> Ownership {
        let share = 2.0 / evaluations.len() as f32;
        let mut black_ownership = ByColor::from_fn(|_| Grid::filled(0.0));
        let mut forecasts = ByColor::from_fn(|_| Forecast { by_lead: 0.0, by_ownership: 0.0 });
        for evaluation in evaluations {
            for at in board.size().points() {
                black_ownership[evaluation.to_move][at] += share * evaluation.black_ownership[at];
            }
            forecasts[evaluation.to_move].by_lead += share * evaluation.forecast.by_lead;
            forecasts[evaluation.to_move].by_ownership += share * evaluation.forecast.by_ownership;
        }
        Ownership { black_ownership, forecasts }
    }

    /// Returns the point's ownership from `color`'s side, from −1 to 1.
    pub fn ownership(&self, point: Point, color: Color) -> f32 {
        Color::BOTH
            .map(|to_move| self.ownership_if_to_move(to_move, point, color))
            .iter()
            .sum::<f32>()
            / 2.0
    }

    /// Returns the point's ownership from `color`'s side, supposing that `to_move` plays next.
    pub(crate) fn ownership_if_to_move(&self, to_move: Color, point: Point, color: Color) -> f32 {
        self.black_ownership[to_move][point] * color.sign()
    }

    /// Returns the status of a stone, or `None` for an empty point.
    pub fn stone_status(&self, board: &Board, stone: Point) -> Option<StoneStatus> {
        Some(match self.ownership(stone, board.stone(stone)?) {
            ..DEAD_BELOW_OWNERSHIP => StoneStatus::Dead,
            ..MIN_SAFE_OWNERSHIP => StoneStatus::InDanger,
            _ => StoneStatus::Alive,
        })
    }

    /// Returns the stones that are likelier to die than to live.
    pub(crate) fn likely_dead(&self, board: &Board) -> PointSet {
        let stones = board.stones().filter(|&(stone, color)| self.ownership(stone, color) < 0.0);
        stones.map(|(stone, _)| stone).collect()
    }

    /// Returns the territory map, under the position's own rules and komi.
    pub fn territory(&self, position: &Position) -> Territory {
        Territory::by_forecast(position, &self.black_ownership, self.forecasts[position.to_move()])
    }
}

/// One evaluation of a board, with one side to move.
struct SideEvaluation {
    to_move: Color,
    black_ownership: Grid<f32>,
    forecast: Forecast,
    likeliest: Move,
}

impl SideEvaluation {
    /// Evaluates `board` once for each of the `views`, which are a side to move and a symmetry.
    /// They go in one batch, which is quicker on small boards.
    fn evaluate_views(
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

fn side_and_symmetry_pairs(symmetries: u8) -> Vec<(Color, u8)> {
    (0..symmetries).flat_map(|symmetry| Color::BOTH.map(|to_move| (to_move, symmetry))).collect()
}

/// Returns `board` as the network is shown it: with the game's komi, and without history.
fn without_history(game: &Position, board: &Board, to_move: Color) -> Position {
    // Without history, the prisoners that territory rules need are unknown.
    let rules = Rules::CHINESE.with_komi_and_handicap_of(komi::rules_with_clamped_komi(game));
    Position::from_board(board.clone(), rules, to_move)
}

/// Gives all the stones of a chain one ownership, and gives unconditionally alive points to their
/// owner.
fn unify_chain_ownership(black_ownership: &mut Grid<f32>, board: &Board, life: &Life) {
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
