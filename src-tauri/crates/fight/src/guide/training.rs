//! Trains the guide by gradient descent, one position at a time.

use dipan_net::{InstructionSet, Simd, SimdTask};

use super::inputs::{Inputs, NEIGHBORHOOD, POINT_KINDS};
use super::vector::{Sum, Vector, WIDTH, ZERO, add, dot, sums_of_neighbors};
use super::{Advising, Guide, MIXING_LAYERS, POOLING_SCALE, row};

/// The square layers learn more slowly, since every sample changes all their weights.
const SQUARE_LAYER_RATE: f32 = 0.3;
/// The estimator leans on the chance to win more than on the moves' priors.
const WEIGHT_OF_VALUE: f32 = 2.0;

/// What a search has found out about a position.
#[derive(Clone)]
pub struct Sample {
    pub(crate) inputs: Inputs,
    /// How good each move is, on any scale. All are zero if every move loses.
    pub(crate) merits: Vec<f32>,
    pub(crate) win_chance: f32,
}

/// How far the guide was off on a sample.
#[derive(Clone, Copy, Debug)]
pub struct Loss {
    /// The squared error of the chance to win.
    pub value: f32,
    /// The cross entropy of the moves.
    pub policy: f32,
}

impl Sample {
    /// The same position, seen under the one of eight symmetries that the low three bits choose.
    pub fn turned(&self, symmetry: u8) -> Sample {
        let sign = |bit: u8| if symmetry & bit == 0 { 1 } else { -1 };
        let sources = NEIGHBORHOOD.map(|(x, y)| {
            let (x, y) = (x * sign(1), y * sign(2));
            let step = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
            NEIGHBORHOOD.iter().take_while(|&&other| other != step).count()
        });
        let mut turned = self.clone();
        for features in &mut turned.inputs.moves {
            let around = sources.map(|source| features[source]);
            features[..around.len()].copy_from_slice(&around);
        }
        turned
    }
}

impl Guide {
    /// Takes one step towards the sample.
    pub fn learn(&mut self, sample: &Sample, rate: f32) -> Loss {
        InstructionSet::best().run(Learning(self, sample, rate))
    }
}

struct Learning<'a>(&'a mut Guide, &'a Sample, f32);

impl SimdTask for Learning<'_> {
    type Output = Loss;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Loss {
        let Learning(guide, Sample { inputs, merits, win_chance }, rate) = self;
        let advice = Advising(guide, inputs).run(simd);
        let rows = &mut guide.sides[usize::from(inputs.is_defender)].0;
        let total: f32 = merits.iter().sum();
        let targets = || merits.iter().map(|merit| merit / total.max(f32::MIN_POSITIVE));
        let error = |(prior, target): (&f32, f32)| if total > 0.0 { prior - target } else { 0.0 };
        let move_errors: Vec<_> = advice.priors.iter().zip(targets()).map(error).collect();
        let win_error = advice.win_chance - win_chance;

        // Each of these vectors is the loss's gradient at one layer.
        let (mut at_summary, mut at_wanted) = (ZERO, ZERO);
        let pass_error = move_errors.get(inputs.moves.len()).copied().unwrap_or(0.0);
        for (head, error) in [(row::WIN, WEIGHT_OF_VALUE * win_error), (row::PASS, pass_error)] {
            add(simd, &mut at_summary, &rows[head], error);
            add(simd, &mut rows[head], &advice.summary, -rate * error);
        }
        for (vector, &error) in advice.moves[MIXING_LAYERS].iter().zip(&move_errors) {
            add(simd, &mut at_wanted, vector, error);
        }
        add(simd, &mut rows[row::ALWAYS_WANTED], &at_wanted, -rate);
        let through_wanted =
            learn_square_layer(simd, &mut rows[row::WANTED..], &advice.summary, &at_wanted, rate);
        add(simd, &mut at_summary, &through_wanted, 1.0);
        let at_summary = where_positive(at_summary, &advice.summary);
        for &fact in &inputs.facts {
            add(simd, &mut rows[row::FACT + usize::from(fact)], &at_summary, -rate);
        }
        let at_pooled =
            learn_square_layer(simd, &mut rows[row::SUMMARY..], &advice.pooled, &at_summary, rate);
        let mut at_moves = vec![ZERO; inputs.moves.len()];
        for (at_move, &error) in at_moves.iter_mut().zip(&move_errors) {
            add(simd, at_move, &at_pooled, POOLING_SCALE);
            add(simd, at_move, &advice.wanted, error);
        }
        for layer in (0..MIXING_LAYERS).rev() {
            let rows = &mut rows[row::MIXING + layer * row::PER_MIXING_LAYER..];
            learn_mixing_layer(
                simd,
                rows,
                &advice.moves[layer..],
                &inputs.neighbors,
                &mut at_moves,
                rate,
            );
        }
        for ((vector, features), at_move) in advice.moves[0].iter().zip(&inputs.moves).zip(at_moves)
        {
            let at_move = where_positive(at_move, vector);
            for (place, &kind) in features.iter().enumerate() {
                let row = row::POINTS + place * POINT_KINDS + usize::from(kind);
                add(simd, &mut rows[row], &at_move, -rate);
            }
        }
        let surprise = |(prior, target): (&f32, f32)| -target * prior.max(1e-6).ln();
        Loss {
            value: win_error.powi(2),
            policy: advice.priors.iter().zip(targets()).map(surprise).sum(),
        }
    }
}

/// Turns the gradients at the layer's output into those at its input. `moves` starts with the moves'
/// vectors before the layer and after it.
#[inline(always)]
fn learn_mixing_layer<S: Simd>(
    simd: S,
    rows: &mut [Vector],
    moves: &[Vec<Vector>],
    neighbors: &[[u16; 2]],
    gradients: &mut [Vector],
    rate: f32,
) {
    let (around, weight) = (sums_of_neighbors(simd, &moves[0], neighbors), rows[WIDTH + 1]);
    let (mut inputs, mut errors) = (moves[0].clone(), moves[1].clone());
    for (index, (input, error)) in inputs.iter_mut().zip(&mut errors).enumerate() {
        add(simd, error, input, -1.0);
        *error = where_positive(gradients[index], error);
        *input = Sum::of(simd, input).plus_product(&around[index], &weight).get();
        add(simd, &mut rows[WIDTH], error, -rate);
    }
    let mut transposed = [ZERO; WIDTH];
    for (index, row) in rows[..WIDTH].iter_mut().enumerate() {
        transposed.iter_mut().zip(*row).for_each(|(column, weight)| column[index] = weight);
        let mut sum = Sum::of(simd, row);
        for (input, error) in inputs.iter().zip(&errors) {
            sum = sum.plus(error, -SQUARE_LAYER_RATE * rate * input[index]);
        }
        *row = sum.get();
    }
    for error in &mut errors {
        *error = Sum::of(simd, &ZERO).plus_layer(&transposed, error).get();
    }
    let (of_neighbors, mut at_weight) =
        (sums_of_neighbors(simd, &errors, neighbors), Sum::of(simd, &ZERO));
    for (index, gradient) in gradients.iter_mut().enumerate() {
        let sum = Sum::of(simd, gradient).plus(&errors[index], 1.0);
        *gradient = sum.plus_product(&of_neighbors[index], &weight).get();
        at_weight = at_weight.plus_product(&errors[index], &around[index]);
    }
    add(simd, &mut rows[WIDTH + 1], &at_weight.get(), -rate);
}

/// Returns the gradient at the layer's input.
#[inline(always)]
fn learn_square_layer<S: Simd>(
    simd: S,
    rows: &mut [Vector],
    input: &Vector,
    at_output: &Vector,
    rate: f32,
) -> Vector {
    let mut at_input = ZERO;
    for index in 0..WIDTH {
        at_input[index] = dot(simd, &rows[index], at_output);
        add(simd, &mut rows[index], at_output, -SQUARE_LAYER_RATE * rate * input[index]);
    }
    at_input
}

/// A unit that was cut off at zero passes no gradient.
#[inline(always)]
fn where_positive(mut gradient: Vector, output: &Vector) -> Vector {
    for (gradient, &output) in gradient.iter_mut().zip(output) {
        *gradient = if output > 0.0 { *gradient } else { 0.0 };
    }
    gradient
}
