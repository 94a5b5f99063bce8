use dipan_net::{Evaluation, Symmetry};
use dipan_rules::{Board, ByColor, Color, Grid, Life, Move, Point, PointSet, Position, Rules};
use dipan_territory::{Forecast, Territory};

use crate::{Evaluator, doomed, komi};

/// A chain is dead while its ownership, from its own side, is under this.
const DEAD_BELOW: f32 = -Territory::DEAD_FROM;
const SAFE_FROM: f32 = 0.3;
/// Its share in the forecast. It is over a half because the move that leads there is not always good.
const SAY_OF_THE_NEXT_POSITION: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Alive,
    InDanger,
    Dead,
}

/// Whom a network expects to own each point in the end.
///
/// It is shown the stones without their past, once with each side to move, so the same stones
/// give the same owners whoever's turn it is.
#[derive(Clone, Debug)]
pub struct Ownership {
    /// By the side that plays next.
    black_ownership: ByColor<Grid<f32>>,
    forecasts: ByColor<Forecast>,
}

impl Ownership {
    /// Takes three evaluations: one with each side to move, and one after the likeliest move.
    /// Where a large group is shut in and in doubt, it takes some play-outs too.
    ///
    /// A network flatters whoever is to move by a point or two, so its lead zigzags. One move later
    /// it flatters the other side, and between the two figures the error cancels.
    pub fn of(evaluator: &dyn Evaluator, position: &Position) -> Ownership {
        let (board, mover) = (position.board(), position.to_move());
        let glances = Glance::at(evaluator, position, board, &from_both_sides(1));
        let mut next = without_past(position, board, mover);
        let own = glances.iter().find(|glance| glance.first == mover);
        next.play_as_recorded(mover, own.map_or(Move::Pass, |glance| glance.likeliest));
        let later = Glance::at(evaluator, position, next.board(), &[(!mover, 0)]).swap_remove(0);

        let mut reading = Ownership::mean_of(board, &glances);
        let (now, later) = (reading.forecasts[mover], later.forecast);
        let between = |now: f32, later: f32| now + SAY_OF_THE_NEXT_POSITION * (later - now);
        reading.forecasts[mover] = Forecast {
            by_lead: between(now.by_lead, later.by_lead),
            by_ownership: between(now.by_ownership, later.by_ownership),
        };
        for (at, black_ownership) in doomed::corrections(board, &reading) {
            reading.correct(at, black_ownership);
        }
        reading
    }

    fn correct(&mut self, at: Point, black_ownership: f32) {
        for first in Color::BOTH {
            let old = std::mem::replace(&mut self.black_ownership[first][at], black_ownership);
            self.forecasts[first].by_lead += black_ownership - old;
            self.forecasts[first].by_ownership += black_ownership - old;
        }
    }

    /// The mean over that many symmetries, of this position alone. Each takes two evaluations.
    pub(crate) fn from_symmetries(
        evaluator: &dyn Evaluator,
        position: &Position,
        symmetries: u8,
    ) -> Ownership {
        let board = position.board();
        Ownership::mean_of(
            board,
            &Glance::at(evaluator, position, board, &from_both_sides(symmetries)),
        )
    }

    /// The glances are from both sides equally.
    fn mean_of(board: &Board, glances: &[Glance]) -> Ownership {
        let share = 2.0 / glances.len() as f32;
        let mut black_ownership = ByColor::from_fn(|_| Grid::filled(0.0));
        let mut forecasts = ByColor::from_fn(|_| Forecast { by_lead: 0.0, by_ownership: 0.0 });
        for glance in glances {
            for at in board.size().points() {
                black_ownership[glance.first][at] += share * glance.black_ownership[at];
            }
            forecasts[glance.first].by_lead += share * glance.forecast.by_lead;
            forecasts[glance.first].by_ownership += share * glance.forecast.by_ownership;
        }
        Ownership { black_ownership, forecasts }
    }

    /// From −1 to 1, as `color` sees it.
    pub fn ownership(&self, point: Point, color: Color) -> f32 {
        Color::BOTH.map(|first| self.ownership_if(first, point, color)).iter().sum::<f32>() / 2.0
    }

    /// The same, with `first` to play next.
    pub(crate) fn ownership_if(&self, first: Color, point: Point, color: Color) -> f32 {
        self.black_ownership[first][point] * color.sign()
    }

    /// `None` where there is no stone.
    pub fn fate(&self, board: &Board, stone: Point) -> Option<Fate> {
        Some(match self.ownership(stone, board.stone(stone)?) {
            ..DEAD_BELOW => Fate::Dead,
            ..SAFE_FROM => Fate::InDanger,
            _ => Fate::Alive,
        })
    }

    pub(crate) fn is_dead(&self, stone: Point, color: Color) -> bool {
        self.ownership(stone, color) < DEAD_BELOW
    }

    /// The stones that are likelier to die than to live.
    pub(crate) fn doomed(&self, board: &Board) -> PointSet {
        let stones = board.stones().filter(|&(stone, color)| self.ownership(stone, color) < 0.0);
        stones.map(|(stone, _)| stone).collect()
    }

    /// The map, in the position's own rules and komi.
    pub fn territory(&self, position: &Position) -> Territory {
        Territory::by_forecast(position, &self.black_ownership, self.forecasts[position.to_move()])
    }
}

/// One evaluation.
struct Glance {
    /// The side that plays next.
    first: Color,
    black_ownership: Grid<f32>,
    forecast: Forecast,
    likeliest: Move,
}

impl Glance {
    /// A board of the game from each of the `views`: a side to move and a symmetry. They are
    /// evaluated together, which on small boards is quicker.
    fn at(
        evaluator: &dyn Evaluator,
        game: &Position,
        board: &Board,
        views: &[(Color, u8)],
    ) -> Vec<Glance> {
        let shown = ByColor::from_fn(|first| without_past(game, board, first));
        let question = |&(first, symmetry): &(Color, u8)| {
            // Each side is seen under another symmetry, which evens out some of the network's quirks.
            let turn = if first == Color::Black { 0 } else { 7 };
            (&shown[first], Symmetry::from_bits(symmetry + turn))
        };
        let answers = evaluator.evaluate_many(&views.iter().map(question).collect::<Vec<_>>());
        let (life, rules) = (Life::of(board), shown.black.rules());
        let glance = |(&(first, _), seen): (&(Color, u8), Evaluation)| {
            let moves = board.size().points().map(Move::Place).chain([Move::Pass]);
            let likeliest = moves.max_by(|&a, &b| seen.prior(a).total_cmp(&seen.prior(b)));
            let mut black_ownership = seen.black_ownership;
            make_consistent(&mut black_ownership, board, &life);
            let forecast = Forecast {
                by_lead: seen.black_lead + rules.komi.points() + rules.handicap_points() as f32,
                by_ownership: board.size().points().map(|at| black_ownership[at]).sum(),
            };
            Glance { first, black_ownership, forecast, likeliest: likeliest.unwrap_or(Move::Pass) }
        };
        views.iter().zip(answers).map(glance).collect()
    }
}

fn from_both_sides(symmetries: u8) -> Vec<(Color, u8)> {
    (0..symmetries).flat_map(|symmetry| Color::BOTH.map(|first| (first, symmetry))).collect()
}

/// A board of this game, as the network is shown it.
fn without_past(game: &Position, board: &Board, to_move: Color) -> Position {
    // Without the past, the prisoners that territory rules need are unknown.
    let rules = Rules::CHINESE.with_terms_of(komi::familiar(game));
    Position::from_board(board.clone(), rules, to_move)
}

/// A chain lives or dies as one, and what the rules prove outranks any opinion.
fn make_consistent(black_ownership: &mut Grid<f32>, board: &Board, life: &Life) {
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
