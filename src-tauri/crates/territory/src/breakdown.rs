//! The estimate as a sum that a beginner can check: whole numbers, region by region.

use dipan_rules::{ByColor, Color, Grid, Position};
use serde::Serialize;
use ts_rs::TS;

use crate::Territory;
use crate::sum::{komi_and_compensation, region_sums};

/// The estimate in whole numbers, by side and by region. A side's regions add up to its sure and
/// loose points, and the two totals differ by the estimate's lead, to the nearest point.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ScoreBreakdown {
    pub sides: ByColor<SideScore>,
    pub regions: Vec<RegionScore>,
    /// For each point, row by row, the index of its region.
    pub region_at: Vec<u16>,
}

/// One side's estimated score, item by item.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct SideScore {
    /// The points that count in full.
    pub sure: u32,
    /// The sum of the points that count in part.
    pub loose: u32,
    /// The prisoners, dead stones and likely captures, which only territory scoring counts.
    pub captures: u32,
    /// What the side is expected to gain beyond the land on the map, as by having the next move.
    pub expected: u32,
    /// The komi, together with White's compensation for the handicap.
    pub komi: f32,
    pub total: f32,
}

/// What one region adds to the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RegionScore {
    /// The region's owner or, if it is contested, the side that it leans to.
    pub counts_for: Color,
    pub worth: u32,
}

impl ScoreBreakdown {
    /// Breaks down the estimate of `territory`, which must be a map of this position.
    pub fn of(position: &Position, territory: &Territory) -> ScoreBreakdown {
        let (sums, _) = region_sums(position, &territory.owners, &territory.weights);
        let of_side = |color| sums.iter().filter(move |region| region.side == color);
        let sure = ByColor::from_fn(|color| of_side(color).map(|region| region.sure).sum::<u32>());
        let unsure = ByColor::from_fn(|color| {
            territory.estimate().points[color]
                - komi_and_compensation(position, color)
                - sure[color] as f32
        });

        // Rounding each side by itself could move the lead by a whole point.
        let least = unsure.black.min(unsure.white);
        let rounded =
            ByColor::from_fn(|color| (least.round() + (unsure[color] - least).round()) as u32);
        // Each side's shares are the loose points of each of its regions, its expected gain, and
        // its captures.
        let mut shares = ByColor::from_fn(|color| {
            let mut exact: Vec<f32> = of_side(color).map(|region| region.loose).collect();
            exact.push(territory.expected_gains[color]);
            exact.push(unsure[color] - exact.iter().sum::<f32>());
            apportion(rounded[color], exact).into_iter()
        });

        let mut index_at = Grid::filled(0);
        let mut regions = Vec::new();
        for (index, region) in (0..).zip(&sums) {
            region.points.iter().for_each(|point| index_at[point] = index);
            let loose = shares[region.side].next().unwrap_or(0);
            regions.push(RegionScore { counts_for: region.side, worth: region.sure + loose });
        }
        let sides = ByColor::from_fn(|color| {
            let [expected, captures] = [(); 2].map(|()| shares[color].next().unwrap_or(0));
            let (loose, komi) =
                (rounded[color] - expected - captures, komi_and_compensation(position, color));
            let total = (sure[color] + rounded[color]) as f32 + komi;
            SideScore { sure: sure[color], loose, captures, expected, komi, total }
        });
        let region_at = position.size().points().map(|point| index_at[point]).collect();
        ScoreBreakdown { sides, regions, region_at }
    }

    pub fn black_lead(&self) -> f32 {
        self.sides.black.total - self.sides.white.total
    }
}

/// Whole numbers that add up to `total`, each as near to its exact share as that allows.
fn apportion(total: u32, mut owed: Vec<f32>) -> Vec<u32> {
    let mut given = vec![0; owed.len()];
    for _ in 0..total {
        // Ties go to the first share, since the last is the captures, which may not count.
        let most_owed = (0..owed.len()).min_by(|&a, &b| owed[b].total_cmp(&owed[a])).unwrap_or(0);
        owed[most_owed] -= 1.0;
        given[most_owed] += 1;
    }
    given
}
