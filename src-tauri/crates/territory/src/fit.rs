//! Fits the [`Model`] to finished games. `docs/internals/map.md` has the command and the results.

use dipan_rules::{Color, Count, PointSet, Position};

use crate::model::Model;
use crate::{DistanceMap, Territory};

/// Each game is sampled at these fractions of its length.
const SAMPLED_GAME_FRACTIONS: [f32; 8] = [0.01, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 1.0];

struct Sample {
    position: Position,
    map: DistanceMap,
    /// The final count, if the game says which stones were dead.
    final_count: Option<Count>,
    black_won: bool,
}

fn samples() -> Vec<Sample> {
    let mut samples = Vec::new();
    for game in dipan_testdata::finished_games() {
        let record = dipan_record::read(game.sgf.as_bytes()).unwrap().first;
        let final_count = game.dead.filter(|_| game.doubtful != Some(true)).map(|dead| {
            let dead = dead.iter().map(|vertex| record.size().parse_vertex(vertex).unwrap());
            Count::new(&record.final_position(), &dead.collect::<PointSet>())
        });
        // With a handicap the board alone misleads: the stronger player is behind by design.
        if record.rules().handicap > 0 {
            continue;
        }
        for stage in SAMPLED_GAME_FRACTIONS {
            let position = record.position_after((record.move_count() as f32 * stage) as usize);
            let map = DistanceMap::new(position.board());
            let black_won = game.result.starts_with('B');
            samples.push(Sample { position, map, final_count: final_count.clone(), black_won });
        }
    }
    samples
}

fn mean(values: impl Iterator<Item = f32>) -> f64 {
    let (sum, count) =
        values.fold((0.0, 0.0), |(sum, count), value| (sum + f64::from(value), count + 1.0));
    sum / count
}

/// The mean squared difference between a point's weight and its final owner.
fn ownership_error(samples: &[Sample], model: &Model) -> f64 {
    mean(samples.iter().filter_map(|sample| {
        let (count, board) = (sample.final_count.as_ref()?, sample.position.board());
        let weights = model.weights(board, &sample.map);
        let error = |point| (weights[point] - count.owner(point).map_or(0.0, Color::sign)).powi(2);
        Some(mean(board.size().points().map(error)) as f32)
    }))
}

/// Minimizes `loss` by coordinate descent, in ever smaller steps.
fn minimize(
    mut model: Model,
    constants: &[fn(&mut Model) -> &mut f32],
    loss: impl Fn(&Model) -> f64,
) -> Model {
    let mut best = loss(&model);
    for step in [1.5_f32, 1.2, 1.05] {
        let mut improved = true;
        while std::mem::take(&mut improved) {
            for (constant, factor) in
                constants.iter().flat_map(|constant| [(constant, step), (constant, 1.0 / step)])
            {
                let mut trial = model;
                *constant(&mut trial) *= factor;
                let trial_loss = loss(&trial);
                if trial_loss < best - 1e-5 {
                    model = trial;
                    best = trial_loss;
                    improved = true;
                }
            }
        }
    }
    model
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn the_constants_are_the_best_fit() {
    let samples = samples();
    let ownership_error = |model: &Model| ownership_error(&samples, model);
    let model = minimize(
        Model::FITTED,
        &[
            |model| &mut model.half_gap,
            |model| &mut model.half_depth,
            |model| &mut model.depth_growth,
            |model| &mut model.half_area,
        ],
        ownership_error,
    );

    let lead = |sample: &Sample| {
        Territory::by_model(&sample.position, &sample.map, &model).estimate().black_lead
    };
    let leads: Vec<f32> = samples.iter().map(lead).collect();
    let log_loss = |model: &Model| {
        mean(samples.iter().zip(&leads).map(|(sample, &lead)| {
            let black_win = model.black_win(sample.position.board(), lead);
            -(if sample.black_won { black_win } else { 1.0 - black_win }).max(1e-6).ln()
        }))
    };
    let model = minimize(
        model,
        &[|model| &mut model.lead_scale, |model| &mut model.lead_scale_decay],
        log_loss,
    );

    println!("{} positions: {model:.2?}", samples.len());
    println!("ownership error {:.4}, log loss {:.4}", ownership_error(&model), log_loss(&model));
    assert!(ownership_error(&Model::FITTED) < ownership_error(&model) * 1.005);
    assert!(log_loss(&Model::FITTED) < log_loss(&model) * 1.005);
}
