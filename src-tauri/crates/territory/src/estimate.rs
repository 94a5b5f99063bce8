use dipan_rules::{ByColor, Count, Grid, Point, PointSet, Position};
use serde::Serialize;
use ts_rs::TS;

use crate::model::Model;
use crate::{DistanceMap, Owner, sum};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Estimate {
    /// Each side's points under the game's rules, komi included.
    pub points: ByColor<f32>,
    pub black_lead: f32,
    /// Black's chance of winning, from 0 to 1.
    pub black_win: f32,
}

/// A territory map: each point's owner and weight, and the score that they add up to.
#[derive(Clone, Debug)]
pub struct Territory {
    pub(crate) owners: Grid<Owner>,
    pub(crate) weights: Grid<f32>,
    /// How strongly each point is painted. It differs from the weight only on contested points.
    pub(crate) shades: Grid<f32>,
    pub(crate) dead: PointSet,
    /// What a side is expected to gain beyond the land on the map. It is part of the estimate.
    pub(crate) expected_gains: ByColor<f32>,
    estimate: Estimate,
}

impl Territory {
    /// Estimates the territory from `map`, which must be made from the position's board.
    pub fn by_distance(position: &Position, map: &DistanceMap) -> Territory {
        Territory::by_model(position, map, &Model::FITTED)
    }

    pub(crate) fn by_model(position: &Position, map: &DistanceMap, model: &Model) -> Territory {
        let weights = model.weights(position.board(), map);
        let black_win = |black_lead| model.black_win(position.board(), black_lead);
        Territory::from_weights(position, map.owners.clone(), weights, black_win)
    }

    pub(crate) fn from_weights(
        position: &Position,
        owners: Grid<Owner>,
        weights: Grid<f32>,
        black_win: impl Fn(f32) -> f32,
    ) -> Territory {
        let points = sum::points(position, &owners, &weights);
        let black_lead = points.black - points.white;
        let estimate = Estimate { points, black_lead, black_win: black_win(black_lead) };
        Territory::new(position, owners, weights, estimate)
    }

    fn new(
        position: &Position,
        owners: Grid<Owner>,
        weights: Grid<f32>,
        estimate: Estimate,
    ) -> Territory {
        let lost =
            position.board().stones().filter(|&(at, color)| owners[at] == Owner::Side(!color));
        let dead = lost.map(|(stone, _)| stone).collect();
        Territory {
            owners,
            shades: weights.clone(),
            weights,
            dead,
            expected_gains: ByColor::default(),
            estimate,
        }
    }

    /// A negative gain is White's.
    pub(crate) fn with_expected_gain(
        self,
        black_gain: f32,
        black_win: impl Fn(f32) -> f32,
    ) -> Territory {
        let expected_gains = ByColor::from_fn(|color| (color.sign() * black_gain).max(0.0));
        let points = ByColor::from_fn(|color| self.estimate.points[color] + expected_gains[color]);
        let black_lead = points.black - points.white;
        let estimate = Estimate { points, black_lead, black_win: black_win(black_lead) };
        Territory { expected_gains, estimate, ..self }
    }

    /// The map of a finished count, in which every owned point is certain.
    pub fn by_count(position: &Position, count: &Count) -> Territory {
        let (mut owners, mut weights) = (Grid::filled(Owner::Contested), Grid::filled(0.0));
        for point in position.size().points() {
            if let Some(color) = count.owner(point) {
                owners[point] = Owner::Side(color);
                weights[point] = color.sign();
            }
        }
        let estimate = Estimate {
            points: ByColor::from_fn(|color| count.tallies()[color].total),
            black_lead: count.black_lead(),
            black_win: count.outcome().winner().map_or(0.5, |winner| 0.5 + winner.sign() / 2.0),
        };
        Territory::new(position, owners, weights, estimate)
    }

    pub fn owner(&self, point: Point) -> Owner {
        self.owners[point]
    }

    /// How much the point counts, from −1 (surely White's) to 1 (surely Black's).
    pub fn weight(&self, point: Point) -> f32 {
        self.weights[point]
    }

    pub fn is_sure(&self, point: Point) -> bool {
        sum::is_sure(&self.owners, &self.weights, point)
    }

    pub fn is_dead(&self, point: Point) -> bool {
        self.dead.contains(point)
    }

    pub fn estimate(&self) -> Estimate {
        self.estimate
    }
}
