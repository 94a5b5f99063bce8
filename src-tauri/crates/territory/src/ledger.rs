//! The estimate as a sum that a beginner can check: whole numbers, region by region.

use dipan_rules::{ByColor, Color, Grid, Point, PointSet, Position, Scoring};
use serde::Serialize;
use ts_rs::TS;

use crate::{Owner, Territory, region};

/// A side's regions add up to its sure and loose land, its lines add up to its total, and the two
/// totals differ by the estimate's lead, to the nearest point.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Ledger {
    pub sides: ByColor<Account>,
    pub regions: Vec<Holding>,
    /// For each point, row by row, the index of its region.
    pub region_at: Vec<u16>,
}

/// One side's lines of the sum.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Account {
    /// The points that count whole.
    pub sure: u32,
    /// The sum of the points that count in part.
    pub loose: u32,
    /// Under Japanese rules: prisoners, dead stones, and the stones that it may yet take.
    pub captures: u32,
    /// With White's points for the handicap.
    pub komi: f32,
    pub total: f32,
}

/// What one region adds to the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Holding {
    /// Its owner or, if it is contested, the side that it leans to.
    pub counts_for: Color,
    pub worth: u32,
}

impl Ledger {
    /// `territory` is that of the position.
    pub fn of(position: &Position, territory: &Territory) -> Ledger {
        let (parts, _) = parts(position, &territory.owners, &territory.weights);
        let of_side = |color| parts.iter().filter(move |part| part.side == color);
        let sure = ByColor::from_fn(|color| of_side(color).map(|part| part.sure).sum::<u32>());
        let unsure = ByColor::from_fn(|color| {
            territory.estimate().points[color] - komi(position, color) - sure[color] as f32
        });

        // Rounding each side by itself could move the lead by a whole point.
        let least = unsure.black.min(unsure.white);
        let rounded =
            ByColor::from_fn(|color| (least.round() + (unsure[color] - least).round()) as u32);
        // For each side, the loose land of each of its regions, and last its captures.
        let mut shares = ByColor::from_fn(|color| {
            let mut exact: Vec<f32> = of_side(color).map(|part| part.loose).collect();
            exact.push(unsure[color] - exact.iter().sum::<f32>());
            apportion(rounded[color], exact).into_iter()
        });

        let mut index_at = Grid::filled(0);
        let mut regions = Vec::new();
        for (index, part) in (0..).zip(&parts) {
            part.points.iter().for_each(|point| index_at[point] = index);
            let loose = shares[part.side].next().unwrap_or(0);
            regions.push(Holding { counts_for: part.side, worth: part.sure + loose });
        }
        let sides = ByColor::from_fn(|color| {
            let (captures, komi) = (shares[color].next().unwrap_or(0), komi(position, color));
            let total = (sure[color] + rounded[color]) as f32 + komi;
            Account { sure: sure[color], loose: rounded[color] - captures, captures, komi, total }
        });
        let region_at = position.size().points().map(|point| index_at[point]).collect();
        Ledger { sides, regions, region_at }
    }

    /// The difference of the two totals.
    pub fn black_lead(&self) -> f32 {
        self.sides.black.total - self.sides.white.total
    }
}

/// Each side's points by the game's rules, unrounded.
pub(crate) fn points(
    position: &Position,
    owners: &Grid<Owner>,
    weights: &Grid<f32>,
) -> ByColor<f32> {
    let (parts, captures) = parts(position, owners, weights);
    ByColor::from_fn(|color| {
        let held = parts.iter().filter(|part| part.side == color);
        let land: f32 = held.map(|part| part.sure as f32 + part.loose).sum();
        land + captures[color] + komi(position, color)
    })
}

/// A region, before rounding.
struct Part {
    points: PointSet,
    side: Color,
    sure: u32,
    loose: f32,
}

/// The regions, and each side's captures. Every weight enters once.
fn parts(
    position: &Position,
    owners: &Grid<Owner>,
    weights: &Grid<f32>,
) -> (Vec<Part>, ByColor<f32>) {
    let by_area = position.rules().scoring == Scoring::Area;
    let mut captures =
        ByColor::from_fn(|color| if by_area { 0.0 } else { position.prisoners()[color] as f32 });
    let mut parts = Vec::new();
    for (owner, points) in region::split(position.board(), owners) {
        let (mut sure, mut blacks_loose) = (0, 0.0);
        for point in points.iter() {
            let stone = position.board().stone(point).filter(|_| !by_area);
            let is_kept = |stone: &Color| weights[point] * stone.sign() > 0.0;
            match stone {
                // A living stone is no territory, and the doubt about it lowers its region's worth.
                Some(stone) if is_kept(&stone) => blacks_loose += weights[point] - stone.sign(),
                _ if is_sure(owners, weights, point) => sure += 1,
                _ => blacks_loose += weights[point],
            }
            if let Some(lost) = stone.filter(|stone| !is_kept(stone)) {
                captures[!lost] += 1.0;
            }
        }
        let side = match owner {
            Owner::Side(color) => color,
            Owner::Contested if blacks_loose < 0.0 => Color::White,
            Owner::Contested => Color::Black,
        };
        let loose = blacks_loose * side.sign();
        captures[!side] += (-loose).max(0.0);
        parts.push(Part { points, side, sure, loose: loose.max(0.0) });
    }
    (parts, captures)
}

pub(crate) fn is_sure(owners: &Grid<Owner>, weights: &Grid<f32>, point: Point) -> bool {
    owners[point] != Owner::Contested && weights[point].abs() >= 1.0
}

fn komi(position: &Position, color: Color) -> f32 {
    match color {
        Color::Black => 0.0,
        Color::White => position.rules().komi.points() + position.rules().handicap_points() as f32,
    }
}

/// Whole numbers that add up to `total`, each as near to its exact share as that allows.
fn apportion(total: u32, mut owed: Vec<f32>) -> Vec<u32> {
    let mut given = vec![0; owed.len()];
    for _ in 0..total {
        // The first of equals, since the last share may be a line that the rules do not have.
        let neediest = (0..owed.len()).min_by(|&a, &b| owed[b].total_cmp(&owed[a])).unwrap_or(0);
        owed[neediest] -= 1.0;
        given[neediest] += 1;
    }
    given
}
