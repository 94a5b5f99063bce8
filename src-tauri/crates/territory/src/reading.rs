//! Makes a territory map from the ownership that a network or a search expects.

use dipan_rules::{Board, Color, Grid, Point, PointSet, Position, Scoring};

use crate::{Owner, Territory};

/// Ownership nearer to zero than this is contested.
pub(crate) const MAX_CONTESTED_OWNERSHIP: f32 = 0.1;
/// A point with at least this ownership counts in full.
pub const MIN_SURE_OWNERSHIP: f32 = 0.85;
/// The most that a loose point weighs, so that only sure ones are whole.
const MAX_LOOSE_WEIGHT: f32 = 0.98;
/// A small network blurs borders, so an empty point's difference from its neighbours is raised by
/// this share before its owner is named.
const SHARPENING_SHARE: f32 = 0.5;
/// At the end of a game, this lead makes the odds of winning e to 1.
const FINAL_LEAD_SCALE: f32 = 1.0;
/// With this share of the board undecided, the network's lead is as reliable as the sum of its
/// ownership. With more, the lead is more reliable.
const UNDECIDED_SHARE_AT_EQUAL_TRUST: f32 = 0.1;
/// A network's lead may differ from the land's by this much for each undecided point. So where the
/// board is settled, the land decides.
const MOST_GAIN_PER_UNDECIDED_POINT: f32 = 0.4;

/// What is expected of each point.
pub struct Reading {
    /// It runs from −1 for White to 1 for Black.
    pub black_ownership: Grid<f32>,
    /// The points that go to whoever plays there first. They are shown as contested.
    pub at_stake: PointSet,
    pub dead: PointSet,
    /// The lead that makes the odds of winning e to 1 grows by this times the square root of the
    /// number of undecided points.
    pub lead_scale_growth: f32,
}

/// A network's two estimates of Black's area less White's at the end of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    /// The network's lead, without komi.
    pub by_lead: f32,
    /// The sum of the network's ownership over the board.
    pub by_ownership: f32,
}

impl Territory {
    /// Makes a network's map. What its forecast adds to the land counts as expected gains, so that
    /// an unsteady forecast moves no land.
    pub fn by_forecast(position: &Position, reading: &Reading, forecast: Forecast) -> Territory {
        let (land, points) = (reading.land(position), || position.size().points());
        let area_lead = expected_area_lead(position, forecast, reading.undecided(points()));
        let most = MOST_GAIN_PER_UNDECIDED_POINT
            * reading.undecided(points().filter(|&at| !land.is_sure(at)));
        let gain = area_lead - points().map(|at| land.weight(at)).sum::<f32>();
        land.with_expected_gain(gain.clamp(-most, most), reading.black_win(position))
    }

    /// Makes a search's map, whose lead is exactly `black_lead`.
    pub fn by_search(position: &Position, reading: &Reading, black_lead: f32) -> Territory {
        let land = reading.land(position);
        let gain = black_lead - land.estimate().black_lead;
        land.with_expected_gain(gain, reading.black_win(position))
    }
}

impl Reading {
    fn land(&self, position: &Position) -> Territory {
        let owners = self.owners(position.board());
        let (mut weights, mut shades) = (Grid::filled(0.0), self.black_ownership.clone());
        for at in position.size().points() {
            match owners[at] {
                Owner::Side(color) => {
                    weights[at] =
                        color.sign() * owned_weight(color.sign() * self.black_ownership[at]);
                    shades[at] = weights[at];
                }
                Owner::Contested if self.at_stake.contains(at) => {
                    (weights[at], shades[at]) = (self.black_ownership[at], 0.0);
                }
                Owner::Contested => {}
            }
        }
        let mut land = Territory::from_weights(position, owners, weights, self.black_win(position));
        (land.shades, land.dead) = (shades, &land.dead & &self.dead);
        land
    }

    /// Counts the points whose owner is open, each by how open it is.
    fn undecided(&self, points: impl Iterator<Item = Point>) -> f32 {
        points.map(|at| (1.0 - self.black_ownership[at].powi(2)).max(0.0)).sum()
    }

    /// Returns the function from Black's lead to Black's chance of winning.
    fn black_win(&self, position: &Position) -> impl Fn(f32) -> f32 {
        let undecided = self.undecided(position.size().points());
        let lead_scale = FINAL_LEAD_SCALE + self.lead_scale_growth * undecided.sqrt();
        move |lead| 1.0 / (1.0 + (-lead / lead_scale).exp())
    }

    fn owners(&self, board: &Board) -> Grid<Owner> {
        let mut first_guess = Grid::filled(Owner::Contested);
        for at in board.size().points().filter(|&at| !self.at_stake.contains(at)) {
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
            if is_alone
                && self.black_ownership[at].abs() < MIN_SURE_OWNERSHIP
                && !self.at_stake.contains(at)
            {
                let surrounding =
                    around().next().filter(|&first| around().all(|owner| owner == first));
                owners[at] = surrounding.unwrap_or(Owner::Contested);
            }
        }
        owners
    }

    fn sharpened(&self, board: &Board, at: Point) -> f32 {
        if !board.is_empty(at) {
            return self.black_ownership[at];
        }
        let contrast: f32 = neighbors(board, at)
            .map(|neighbor| self.black_ownership[at] - self.black_ownership[neighbor])
            .sum();
        self.black_ownership[at] + SHARPENING_SHARE * contrast / 4.0
    }
}

fn neighbors(board: &Board, at: Point) -> impl Iterator<Item = Point> {
    at.neighbors().into_iter().filter(|&neighbor| board.contains(neighbor))
}

/// Joins the forecast's two figures. `undecided` is the number of undecided points.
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

/// The weight of an owned point, with `ownership` as its owner sees it.
fn owned_weight(ownership: f32) -> f32 {
    if ownership >= MIN_SURE_OWNERSHIP {
        return 1.0;
    }
    let share = ((ownership - MAX_CONTESTED_OWNERSHIP) / (1.0 - MAX_CONTESTED_OWNERSHIP)).max(0.0);
    MAX_CONTESTED_OWNERSHIP + (MAX_LOOSE_WEIGHT - MAX_CONTESTED_OWNERSHIP) * share
}
