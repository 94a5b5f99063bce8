//! Makes a territory map from a network's ownership, smoothed for display and adjusted to its lead.

use dipan_rules::{Board, ByColor, Color, Grid, Point, Position, Scoring};

use crate::{Owner, Territory};

/// Ownership nearer to zero than this is contested.
pub(crate) const MAX_CONTESTED_OWNERSHIP: f32 = 0.1;
/// A point with at least this ownership counts in full.
const MIN_SURE_OWNERSHIP: f32 = 0.85;
/// The most that a loose point weighs, so that only sure ones are whole.
const MAX_LOOSE_WEIGHT: f32 = 0.98;
/// A point is at stake if each side gets this much of it by moving first.
const MIN_AT_STAKE_OWNERSHIP: f32 = 0.4;
/// A small network blurs borders, so an empty point's difference from its neighbours is raised by
/// this share before its owner is named.
const SHARPENING_SHARE: f32 = 0.5;
/// At the end of a game, this lead makes the odds of winning e to 1.
const FINAL_LEAD_SCALE: f32 = 1.0;
/// That lead grows by this times the square root of the number of undecided points.
/// `docs/internals/map.md` has the check against real games.
const LEAD_SCALE_GROWTH: f32 = 0.46;
/// With this share of the board undecided, the network's lead is as reliable as the sum of its
/// ownership. With more, the lead is more reliable.
const UNDECIDED_SHARE_AT_EQUAL_TRUST: f32 = 0.1;
/// The most that the log odds of loose land are raised or lowered to meet the forecast.
const MAX_LOG_ODDS_SHIFT: f32 = 1.5;

/// A network's two estimates of Black's area less White's at the end of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    /// The network's lead, without komi.
    pub by_lead: f32,
    /// The sum of the network's ownership over the board.
    pub by_ownership: f32,
}

impl Territory {
    /// A stone is dead if the network gives its point to the other side by more than this.
    pub const DEAD_STONE_OWNERSHIP: f32 = 0.6;

    /// Makes a map from the ownership that a network expects with each side to play next.
    ///
    /// The owners come from the mean of the two, so they do not flicker when the turn changes. That
    /// mean leaves out the value of the next move. So the points at stake count for the side to
    /// move, and loose land is scaled until the weights add up to the forecast.
    pub fn by_forecast(
        position: &Position,
        black_ownership: &ByColor<Grid<f32>>,
        forecast: Forecast,
    ) -> Territory {
        let (size, by_mover) = (position.size(), OwnershipByMover(black_ownership));
        let owners = by_mover.owners(position.board());
        let undecided: f32 = size.points().map(|at| 1.0 - by_mover.mean(at).powi(2)).sum();
        let area_lead = expected_area_lead(position, forecast, undecided);

        let weight = |at: Point, shift: f32| match owners[at] {
            Owner::Side(color) => {
                color.sign()
                    * shifted_weight(by_mover.mean(at) * color.sign(), shift * color.sign())
            }
            Owner::Contested if by_mover.is_at_stake(at) => black_ownership[position.to_move()][at],
            Owner::Contested => 0.0,
        };
        let shortfall = |shift| area_lead - size.points().map(|at| weight(at, shift)).sum::<f32>();
        let shift = bisect(shortfall, MAX_LOG_ODDS_SHIFT);

        // Early on, owned land cannot reach the forecast, so unclaimed points take the rest.
        let is_unclaimed = |at: Point| owners[at] == Owner::Contested && !by_mover.is_at_stake(at);
        let unclaimed = size.points().filter(|&at| is_unclaimed(at)).count().max(1);
        let rest = (shortfall(shift) / unclaimed as f32)
            .clamp(-MAX_CONTESTED_OWNERSHIP, MAX_CONTESTED_OWNERSHIP);

        let (mut weights, mut shades) = (Grid::filled(0.0), Grid::filled(0.0));
        for at in size.points() {
            weights[at] = if is_unclaimed(at) { rest } else { weight(at, shift) };
            shades[at] =
                if owners[at] == Owner::Contested { by_mover.mean(at) } else { weights[at] };
        }
        let lead_scale = FINAL_LEAD_SCALE + LEAD_SCALE_GROWTH * undecided.sqrt();
        let black_win = |lead: f32| 1.0 / (1.0 + (-lead / lead_scale).exp());
        let mut territory = Territory::from_weights(position, owners, weights, black_win);
        territory.shades = shades;
        territory.dead = territory
            .dead
            .iter()
            .filter(|&at| by_mover.mean(at).abs() > Territory::DEAD_STONE_OWNERSHIP)
            .collect();
        territory
    }
}

/// Black's ownership of each point, for each side that could play next.
struct OwnershipByMover<'a>(&'a ByColor<Grid<f32>>);

impl OwnershipByMover<'_> {
    fn mean(&self, at: Point) -> f32 {
        (self.0.black[at] + self.0.white[at]) / 2.0
    }

    fn is_at_stake(&self, at: Point) -> bool {
        self.0.black[at] >= MIN_AT_STAKE_OWNERSHIP && self.0.white[at] <= -MIN_AT_STAKE_OWNERSHIP
    }

    fn owners(&self, board: &Board) -> Grid<Owner> {
        let mut first_guess = Grid::filled(Owner::Contested);
        for at in board.size().points().filter(|&at| !self.is_at_stake(at)) {
            let ownership = self.sharpened(board, at);
            if ownership.abs() > MAX_CONTESTED_OWNERSHIP {
                first_guess[at] =
                    Owner::Side(if ownership > 0.0 { Color::Black } else { Color::White });
            }
        }

        // A single empty point that differs from all its neighbours is treated as noise.
        let mut owners = first_guess.clone();
        for at in board.size().points().filter(|&at| board.is_empty(at)) {
            let around = || neighbors(board, at).map(|neighbor| first_guess[neighbor]);
            let is_alone = around().all(|owner| owner != first_guess[at]);
            if is_alone && self.mean(at).abs() < MIN_SURE_OWNERSHIP && !self.is_at_stake(at) {
                let surrounding =
                    around().next().filter(|&first| around().all(|owner| owner == first));
                owners[at] = surrounding.unwrap_or(Owner::Contested);
            }
        }
        owners
    }

    fn sharpened(&self, board: &Board, at: Point) -> f32 {
        if !board.is_empty(at) {
            return self.mean(at);
        }
        let contrast: f32 =
            neighbors(board, at).map(|neighbor| self.mean(at) - self.mean(neighbor)).sum();
        self.mean(at) + SHARPENING_SHARE * contrast / 4.0
    }
}

fn neighbors(board: &Board, at: Point) -> impl Iterator<Item = Point> {
    at.neighbors().into_iter().filter(|&neighbor| board.contains(neighbor))
}

/// The total that the weights should add up to. `undecided` is the number of undecided points.
fn expected_area_lead(position: &Position, forecast: Forecast, undecided: f32) -> f32 {
    let trust =
        undecided / (undecided + UNDECIDED_SHARE_AT_EQUAL_TRUST * position.size().area() as f32);
    // Territory rules take a point off for each stone played, and the side to move will play half
    // a stone more than the other. Left out, that makes every move seem to lose a point.
    let extra_stone = match position.rules().scoring {
        Scoring::Territory => position.to_move().sign() / 2.0,
        Scoring::Area => 0.0,
    };
    forecast.by_ownership + trust * (forecast.by_lead - forecast.by_ownership - extra_stone)
}

/// The weight of an owned point, with `ownership` and `shift` as its owner sees them.
fn shifted_weight(ownership: f32, shift: f32) -> f32 {
    if ownership >= MIN_SURE_OWNERSHIP {
        return 1.0;
    }
    let share = ((ownership - MAX_CONTESTED_OWNERSHIP) / (1.0 - MAX_CONTESTED_OWNERSHIP)).max(0.0);
    let odds = share / (1.0 - share) * shift.exp();
    MAX_CONTESTED_OWNERSHIP + (MAX_LOOSE_WEIGHT - MAX_CONTESTED_OWNERSHIP) * odds / (1.0 + odds)
}

/// Where a falling function crosses zero between `-reach` and `reach`, or else the nearer end.
fn bisect(falling: impl Fn(f32) -> f32, reach: f32) -> f32 {
    let (mut middle, mut step) = (0.0, reach);
    for _ in 0..14 {
        step /= 2.0;
        middle += step.copysign(falling(middle));
    }
    middle
}
