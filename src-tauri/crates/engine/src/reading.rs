use dipan_net::Symmetry;
use dipan_rules::{
    Board, ByColor, Color, Grid, Life, Move, Point, PointSet, Position, Rules, Ruleset,
};
use dipan_territory::{Forecast, Territory};

use crate::{Evaluator, komi};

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
pub struct Reading {
    /// By the side that plays next.
    black_ownership: ByColor<Grid<f32>>,
    forecasts: ByColor<Forecast>,
}

impl Reading {
    /// Takes three evaluations: one with each side to move, and one after the likeliest move.
    ///
    /// A network flatters whoever is to move by a point or two, so its lead zigzags. One move later
    /// it flatters the other side, and between the two figures the error cancels.
    pub fn of(evaluator: &dyn Evaluator, position: &Position) -> Reading {
        let mover = position.to_move();
        let glances = Glance::both(evaluator, position, 0);
        let mut next = without_past(position, position.board(), mover);
        next.play_as_recorded(mover, glances[mover].likeliest);
        let later = Glance::at(evaluator, &without_past(position, next.board(), !mover), 0);

        let mut reading = Reading::mean_of(position.board(), &[glances]);
        let (now, later) = (reading.forecasts[mover], later.forecast);
        let between = |now: f32, later: f32| now + SAY_OF_THE_NEXT_POSITION * (later - now);
        reading.forecasts[mover] = Forecast {
            by_lead: between(now.by_lead, later.by_lead),
            by_ownership: between(now.by_ownership, later.by_ownership),
        };
        reading
    }

    /// The mean over that many symmetries, of this position alone. Each takes two evaluations.
    pub(crate) fn from_angles(
        evaluator: &dyn Evaluator,
        position: &Position,
        angles: u8,
    ) -> Reading {
        let glances: Vec<_> = (0..angles).map(|it| Glance::both(evaluator, position, it)).collect();
        Reading::mean_of(position.board(), &glances)
    }

    /// The forecasts are the first glances'.
    fn mean_of(board: &Board, glances: &[ByColor<Glance>]) -> Reading {
        let black_ownership = ByColor::from_fn(|first| {
            let mut mean = Grid::filled(0.0);
            for at in board.size().points() {
                let sum: f32 = glances.iter().map(|it| it[first].black_ownership[at]).sum();
                mean[at] = sum / glances.len() as f32;
            }
            mean
        });
        Reading { black_ownership, forecasts: ByColor::from_fn(|first| glances[0][first].forecast) }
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
    black_ownership: Grid<f32>,
    forecast: Forecast,
    likeliest: Move,
}

impl Glance {
    /// By the side that plays next.
    fn both(evaluator: &dyn Evaluator, position: &Position, angle: u8) -> ByColor<Glance> {
        ByColor::from_fn(|first| {
            Glance::at(evaluator, &without_past(position, position.board(), first), angle)
        })
    }

    fn at(evaluator: &dyn Evaluator, shown: &Position, angle: u8) -> Glance {
        let (board, rules) = (shown.board(), shown.rules());
        // Each side is seen from another angle, which evens out some of the network's quirks.
        let turn = if shown.to_move() == Color::Black { 0 } else { 7 };
        let seen = evaluator.evaluate(shown, Symmetry::from_bits(angle + turn));
        let moves = board.size().points().map(Move::Place).chain([Move::Pass]);
        let likeliest = moves.max_by(|&a, &b| seen.prior(a).total_cmp(&seen.prior(b)));
        let mut black_ownership = seen.black_ownership;
        make_consistent(&mut black_ownership, board, &Life::of(board));
        let forecast = Forecast {
            by_lead: seen.black_lead + rules.komi.points() + rules.handicap_points() as f32,
            by_ownership: board.size().points().map(|at| black_ownership[at]).sum(),
        };
        Glance { black_ownership, forecast, likeliest: likeliest.unwrap_or(Move::Pass) }
    }
}

/// A board of this game, as the network is shown it.
fn without_past(game: &Position, board: &Board, to_move: Color) -> Position {
    // Without the past, the prisoners that territory rules need are unknown.
    let rules = Rules { ruleset: Ruleset::Chinese, ..komi::familiar(game) };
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
