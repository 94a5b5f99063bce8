//! The guide is a tiny network that tells the solver which moves to read first, and who is likely
//! to win. It takes a few microseconds, and nothing that is proved depends on it.
//!
//! Each move gets a vector from the points around it, and twice mixes that with its neighbours'.
//! Their sum and a few facts give a summary of the fight, which says what to look for in a move.

mod inputs;
mod training;
mod vector;

use std::sync::{Arc, LazyLock};

use dipan_net::{InstructionSet, Simd, SimdTask};
pub(crate) use inputs::Inputs;
use inputs::{FACTS, MOVE_FEATURES, POINT_KINDS};
pub use training::{Loss, Sample};
use vector::{Sum, Vector, WIDTH, ZERO, dot, sums_of_neighbors};

const MIXING_LAYERS: usize = 2;
/// The sum of the moves' vectors is scaled by this, to keep it near 1.
pub(crate) const POOLING_SCALE: f32 = 0.125;

/// The first row of each group of weights. The attacker has one set of rows, and then the defender.
pub(crate) mod row {
    use super::{FACTS, MIXING_LAYERS, MOVE_FEATURES, POINT_KINDS, WIDTH};

    /// One row for each kind of point at each place around a move.
    pub(crate) const POINTS: usize = 0;
    pub(crate) const FACT: usize = POINTS + MOVE_FEATURES * POINT_KINDS;
    /// From the sum of the moves to the summary.
    pub(crate) const SUMMARY: usize = FACT + FACTS;
    /// From the summary to what is wanted in a move.
    pub(crate) const WANTED: usize = SUMMARY + WIDTH;
    pub(crate) const ALWAYS_WANTED: usize = WANTED + WIDTH;
    pub(crate) const PASS: usize = ALWAYS_WANTED + 1;
    pub(crate) const WIN: usize = PASS + 1;
    /// Each mixing layer has a square of weights, then a bias, and then its neighbours' weight.
    pub(crate) const MIXING: usize = WIN + 1;
    pub(crate) const PER_MIXING_LAYER: usize = WIDTH + 2;
    pub(crate) const PER_SIDE: usize = MIXING + MIXING_LAYERS * PER_MIXING_LAYER;
}

#[derive(Clone)]
pub struct Guide {
    sides: Vec<Weights>,
}

/// One side's weights, aligned so that no row straddles a cache line more than it must.
#[derive(Clone)]
#[repr(align(64))]
struct Weights([Vector; row::PER_SIDE]);

/// The guide's answer, with the steps that training needs.
pub(crate) struct Advice {
    /// The chance of each move to be the best. They add up to 1.
    pub(crate) priors: Vec<f32>,
    /// The chance that the side to move wins.
    pub(crate) win_chance: f32,
    /// The moves' vectors before each mixing layer, and after the last.
    moves: [Vec<Vector>; MIXING_LAYERS + 1],
    pooled: Vector,
    summary: Vector,
    wanted: Vector,
}

impl Guide {
    pub(crate) fn built_in() -> Arc<Guide> {
        static GUIDE: LazyLock<Arc<Guide>> = LazyLock::new(|| {
            Arc::new(Guide::from_bytes(include_bytes!("../../weights/guide.bin")))
        });
        GUIDE.clone()
    }

    /// Reads little-endian `f32`s. Weights that the bytes lack are zero.
    pub fn from_bytes(bytes: &[u8]) -> Guide {
        let mut weights = bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        Guide::from_fn(|| weights.next().unwrap_or(0.0))
    }

    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Guide {
        let mut sides = vec![Weights([ZERO; row::PER_SIDE]); 2];
        sides
            .iter_mut()
            .flat_map(|side| side.0.as_flattened_mut())
            .for_each(|slot| *slot = weight());
        Guide { sides }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.sides
            .iter()
            .flat_map(|side| side.0.as_flattened())
            .flat_map(|weight| weight.to_le_bytes())
            .collect()
    }

    pub(crate) fn advise(&self, inputs: &Inputs) -> Advice {
        InstructionSet::best().run(Advising(self, inputs))
    }
}

struct Advising<'a>(&'a Guide, &'a Inputs);

impl SimdTask for Advising<'_> {
    type Output = Advice;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Advice {
        let Advising(guide, inputs) = self;
        let (rows, zero) = (&guide.sides[usize::from(inputs.is_defender)].0, Sum::of(simd, &ZERO));
        let mut moves: [Vec<Vector>; MIXING_LAYERS + 1] = Default::default();
        moves[0].reserve(inputs.moves.len());
        for around in &inputs.moves {
            let mut sum = zero;
            for (place, &kind) in around.iter().enumerate() {
                sum = sum.plus(&rows[row::POINTS + place * POINT_KINDS + usize::from(kind)], 1.0);
            }
            moves[0].push(sum.rectified().get());
        }
        for layer in 0..MIXING_LAYERS {
            let rows = &rows[row::MIXING + layer * row::PER_MIXING_LAYER..];
            let mut mixed = sums_of_neighbors(simd, &moves[layer], &inputs.neighbors);
            for (vector, own) in mixed.iter_mut().zip(&moves[layer]) {
                *vector = Sum::of(simd, own).plus_product(vector, &rows[WIDTH + 1]).get();
            }
            for (vector, own) in mixed.iter_mut().zip(&moves[layer]) {
                let change = Sum::of(simd, &rows[WIDTH]).plus_layer(rows, vector).rectified();
                *vector = change.plus(own, 1.0).get();
            }
            moves[layer + 1] = mixed;
        }

        let (mut pooled, mut facts) = (zero, zero);
        for vector in &moves[MIXING_LAYERS] {
            pooled = pooled.plus(vector, POOLING_SCALE);
        }
        for &fact in &inputs.facts {
            facts = facts.plus(&rows[row::FACT + usize::from(fact)], 1.0);
        }
        let pooled = pooled.get();
        let summary = facts.plus_layer(&rows[row::SUMMARY..], &pooled).rectified().get();
        let wanted = Sum::of(simd, &rows[row::ALWAYS_WANTED])
            .plus_layer(&rows[row::WANTED..], &summary)
            .get();

        let mut priors = Vec::with_capacity(inputs.moves.len() + 1);
        for vector in &moves[MIXING_LAYERS] {
            priors.push(dot(simd, vector, &wanted));
        }
        priors.extend(inputs.may_pass.then_some(dot(simd, &summary, &rows[row::PASS])));
        let highest = priors.iter().copied().fold(f32::MIN, f32::max);
        priors.iter_mut().for_each(|prior| *prior = (*prior - highest).exp());
        let total: f32 = priors.iter().sum();
        priors.iter_mut().for_each(|prior| *prior /= total);
        let win_chance = 1.0 / (1.0 + (-dot(simd, &summary, &rows[row::WIN])).exp());
        Advice { priors, win_chance, moves, pooled, summary, wanted }
    }
}
