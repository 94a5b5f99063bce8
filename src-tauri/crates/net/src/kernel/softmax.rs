//! The base-two softmax of attention. A row has a score for each of the `area` points of a board,
//! and there are at most [`ROWS_AT_ONCE`] rows. The caller divides by the totals that come back.

use super::activation::{exp2, rough_exp2};
use super::blocks::{ROWS_AT_ONCE, blocks_for, grow_and_slice};
use super::matrix::RoundedRows;
use crate::simd::{Block, LANES, Simd};

type ByRow = [f32; ROWS_AT_ONCE];

/// Turns the scores into the numerators of their shares.
#[inline(always)]
pub(super) fn numerators<S: Simd>(simd: S, scores: &mut [Block], area: usize) -> ByRow {
    let (highest, mut totals) = (highest_scores(simd, scores, area), [0.0; ROWS_AT_ONCE]);
    for (index, row) in scores.chunks_exact_mut(blocks_for(area)).enumerate() {
        let (highest, mut total) = (simd.splat(highest[index]), simd.splat(0.0));
        for block in row {
            let share = exp2(simd, simd.sub(simd.load(block), highest));
            total = simd.add(total, share);
            *block = simd.store(share);
        }
        totals[index] = simd.sum(total);
    }
    totals
}

/// Writes the numerators as 16-bit integers, which saves two passes over rounding them afterwards.
#[inline(always)]
pub(super) fn rounded_numerators<S: Simd>(
    simd: S,
    scores: &mut [Block],
    area: usize,
    rounded: &mut RoundedRows,
) -> ByRow {
    let (highest, mut totals) = (highest_scores(simd, scores, area), [0.0; ROWS_AT_ONCE]);
    let (span, depth) = (blocks_for(area), blocks_for(area).div_ceil(2));
    // Even a row of such numerators cannot overflow its product with a rounded column.
    let largest = (65_000.0 / (area as f32).sqrt()).min(32_000.0).log2();
    rounded.scales.clear();
    rounded.scales.resize(scores.len() / span, 1.0);
    let outputs = grow_and_slice(&mut rounded.blocks, rounded.scales.len() * depth);
    for (index, (row, output)) in
        scores.chunks_exact(span).zip(outputs.chunks_exact_mut(depth)).enumerate()
    {
        let (offset, zero) = (simd.splat(highest[index] - largest), simd.splat(0.0));
        let ((pairs, rest), mut total) = (row.as_chunks(), zero);
        for ([first, second], output) in pairs.iter().zip(&mut *output) {
            let first = rough_exp2(simd, simd.sub(simd.load(first), offset));
            let second = rough_exp2(simd, simd.sub(simd.load(second), offset));
            total = simd.add(total, simd.add(first, second));
            *output = simd.store(simd.append_integer(simd.append_integer(zero, first), second));
        }
        if let [last] = rest {
            let last = rough_exp2(simd, simd.sub(simd.load(last), offset));
            total = simd.add(total, last);
            output[depth - 1] =
                simd.store(simd.append_integer(simd.append_integer(zero, last), zero));
        }
        totals[index] = simd.sum(total);
    }
    totals
}

/// Finds each row's highest score, after giving the lowest one to the lanes beyond the board.
#[inline(always)]
fn highest_scores<S: Simd>(simd: S, scores: &mut [Block], area: usize) -> ByRow {
    let (span, mut found) = (blocks_for(area), [0.0; ROWS_AT_ONCE]);
    let mut ceiling = Block([f32::MIN; LANES]);
    ceiling.0[..area - (span - 1) * LANES].fill(f32::MAX);
    for (row, found) in scores.chunks_exact_mut(span).zip(&mut found) {
        let last = simd.min(simd.load(&row[span - 1]), simd.load(&ceiling));
        row[span - 1] = simd.store(last);
        // Two running maxima halve the wait for each comparison.
        let (mut even, mut odd) = (last, last);
        for [first, second] in row.as_chunks().0 {
            (even, odd) = (simd.max(even, simd.load(first)), simd.max(odd, simd.load(second)));
        }
        *found = simd.highest(simd.max(even, odd));
    }
    found
}
