//! The reading map: a network's ownership, made fit to show and to add up.

use dipan_rules::{Board, ByColor, Color, Grid, Point, Position, Scoring};

use crate::{Owner, Territory};

/// Ownership nearer to zero than this is contested.
pub(crate) const CONTESTED_WITHIN: f32 = 0.1;
/// From this ownership on, a point counts whole.
const SURE_FROM: f32 = 0.85;
/// The most that a loose point weighs, so that only sure ones are whole.
const HEAVIEST_LOOSE: f32 = 0.98;
/// A point is at stake if each side gets this much of it by moving first.
const AT_STAKE_FROM: f32 = 0.4;
/// A small network blurs borders, so an empty point's difference from its neighbours is raised by
/// this share before its owner is named.
const SHARPENING: f32 = 0.5;
/// The lead that makes the odds e to 1 is this, plus the next times the root of the doubt that is
/// left on the board. `docs/map.md` has the check against real games.
const DOUBT_AT_THE_END: f32 = 1.0;
const DOUBT_OF_OPEN_LAND: f32 = 0.46;
/// With this share of the board in doubt, a network's own figure for the lead is as good as the
/// sum of its ownership. With more it is better.
const DOUBT_OF_EQUAL_TRUST: f32 = 0.1;
/// The most that the log odds of loose land are raised or lowered to meet the forecast.
const LARGEST_TILT: f32 = 1.5;

/// Two figures that a network gives for Black's area less White's at the end of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    /// Its lead, without komi.
    pub by_lead: f32,
    /// The sum of its ownership.
    pub by_ownership: f32,
}

impl Territory {
    /// A stone is dead if a reading gives its point to the other side by more than this.
    pub const DEAD_FROM: f32 = 0.6;

    /// [`Territory::by_forecast`], for a caller who has only the network's lead in this very
    /// position: `black_surplus` is Black's area less White's.
    pub fn by_reading(
        position: &Position,
        black_ownership: &ByColor<Grid<f32>>,
        black_surplus: f32,
    ) -> Territory {
        let with_the_move = &black_ownership[position.to_move()];
        let by_ownership = position.size().points().map(|at| with_the_move[at]).sum();
        let forecast = Forecast { by_lead: black_surplus, by_ownership };
        Territory::by_forecast(position, black_ownership, forecast)
    }

    /// `black_ownership` is what a network expects with each side to play next.
    ///
    /// The owners come from the mean of the two, so they hold still when the turn changes. That mean
    /// leaves out the worth of the next move. So what is at stake counts for the side to move, and
    /// loose land weighs more or less until the weights add up to the forecast.
    pub fn by_forecast(
        position: &Position,
        black_ownership: &ByColor<Grid<f32>>,
        forecast: Forecast,
    ) -> Territory {
        let (size, sides) = (position.size(), Sides(black_ownership));
        let owners = sides.owners(position.board());
        let doubt: f32 = size.points().map(|at| 1.0 - sides.mean(at).powi(2)).sum();
        let surplus = expected_surplus(position, forecast, doubt);

        let weight = |at: Point, tilt: f32| match owners[at] {
            Owner::Side(color) => {
                color.sign() * tilted(sides.mean(at) * color.sign(), tilt * color.sign())
            }
            Owner::Contested if sides.is_at_stake(at) => black_ownership[position.to_move()][at],
            Owner::Contested => 0.0,
        };
        let shortfall = |tilt| surplus - size.points().map(|at| weight(at, tilt)).sum::<f32>();
        let tilt = zero_of(shortfall, LARGEST_TILT);

        // Before there is land enough to carry the forecast, unclaimed ground takes the rest.
        let is_unclaimed = |at: Point| owners[at] == Owner::Contested && !sides.is_at_stake(at);
        let unclaimed = size.points().filter(|&at| is_unclaimed(at)).count().max(1);
        let rest = (shortfall(tilt) / unclaimed as f32).clamp(-CONTESTED_WITHIN, CONTESTED_WITHIN);

        let (mut weights, mut shades) = (Grid::filled(0.0), Grid::filled(0.0));
        for at in size.points() {
            weights[at] = if is_unclaimed(at) { rest } else { weight(at, tilt) };
            shades[at] = if owners[at] == Owner::Contested { sides.mean(at) } else { weights[at] };
        }
        let spread = DOUBT_AT_THE_END + DOUBT_OF_OPEN_LAND * doubt.sqrt();
        let black_win = |lead: f32| 1.0 / (1.0 + (-lead / spread).exp());
        let mut territory = Territory::from_weights(position, owners, weights, black_win);
        territory.shades = shades;
        territory.dead = territory
            .dead
            .iter()
            .filter(|&at| sides.mean(at).abs() > Territory::DEAD_FROM)
            .collect();
        territory
    }
}

/// Black's ownership, by the side that plays next.
struct Sides<'a>(&'a ByColor<Grid<f32>>);

impl Sides<'_> {
    fn mean(&self, at: Point) -> f32 {
        (self.0.black[at] + self.0.white[at]) / 2.0
    }

    fn is_at_stake(&self, at: Point) -> bool {
        self.0.black[at] >= AT_STAKE_FROM && self.0.white[at] <= -AT_STAKE_FROM
    }

    fn owners(&self, board: &Board) -> Grid<Owner> {
        let mut named = Grid::filled(Owner::Contested);
        for at in board.size().points().filter(|&at| !self.is_at_stake(at)) {
            let ownership = self.sharpened(board, at);
            if ownership.abs() > CONTESTED_WITHIN {
                named[at] = Owner::Side(if ownership > 0.0 { Color::Black } else { Color::White });
            }
        }

        // An island of one empty point is the network's noise, and so is a hole of one.
        let mut owners = named.clone();
        for at in board.size().points().filter(|&at| board.is_empty(at)) {
            let around = || neighbors(board, at).map(|by| named[by]);
            let is_alone = around().all(|owner| owner != named[at]);
            if is_alone && self.mean(at).abs() < SURE_FROM && !self.is_at_stake(at) {
                let country = around().next().filter(|&first| around().all(|it| it == first));
                owners[at] = country.unwrap_or(Owner::Contested);
            }
        }
        owners
    }

    fn sharpened(&self, board: &Board, at: Point) -> f32 {
        if !board.is_empty(at) {
            return self.mean(at);
        }
        let contrast: f32 = neighbors(board, at).map(|by| self.mean(at) - self.mean(by)).sum();
        self.mean(at) + SHARPENING * contrast / 4.0
    }
}

fn neighbors(board: &Board, at: Point) -> impl Iterator<Item = Point> {
    at.neighbors().into_iter().filter(|&by| board.contains(by))
}

/// What the weights should add up to. `doubt` is in points.
fn expected_surplus(position: &Position, forecast: Forecast, doubt: f32) -> f32 {
    let trust = doubt / (doubt + DOUBT_OF_EQUAL_TRUST * position.size().area() as f32);
    // Territory rules take a point off for each stone played, and the side to move will play half
    // a stone more than the other. Left out, that makes every move seem to lose a point.
    let extra_stone = match position.rules().scoring {
        Scoring::Territory => position.to_move().sign() / 2.0,
        Scoring::Area => 0.0,
    };
    forecast.by_ownership + trust * (forecast.by_lead - forecast.by_ownership - extra_stone)
}

/// The weight of an owned point, with `ownership` and `tilt` as its owner sees them.
fn tilted(ownership: f32, tilt: f32) -> f32 {
    if ownership >= SURE_FROM {
        return 1.0;
    }
    let share = ((ownership - CONTESTED_WITHIN) / (1.0 - CONTESTED_WITHIN)).max(0.0);
    let odds = share / (1.0 - share) * tilt.exp();
    CONTESTED_WITHIN + (HEAVIEST_LOOSE - CONTESTED_WITHIN) * odds / (1.0 + odds)
}

/// Where a falling function crosses zero between `-reach` and `reach`, or else the nearer end.
fn zero_of(falling: impl Fn(f32) -> f32, reach: f32) -> f32 {
    let (mut middle, mut step) = (0.0, reach);
    for _ in 0..14 {
        step /= 2.0;
        middle += step.copysign(falling(middle));
    }
    middle
}
