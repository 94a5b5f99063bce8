//! What a review knows so far of each move.

use std::ops::{Deref, DerefMut};

use dipan_rules::{Color, Move};

/// A smaller loss is within the search's noise.
pub(super) const NOISE: f32 = 2.5;
/// The share of a loss beyond that noise which holds up, after a glance and after a second look.
const TRUST: [f32; 2] = [0.25, 0.5];

#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) color: Color,
    pub(super) best: Move,
    pub(super) loss: f32,
    /// The most that its loss can be called.
    pub(super) most_loss: f32,
    pub(super) depth: Depth,
    /// What a point of that loss is worth to its player.
    pub(super) weight: f32,
    /// For a best move: what others would play, and how much rather.
    pub(super) temptation: Option<(Move, f32)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    Glanced,
    LookedAgain,
    Examined,
    /// Compared with its temptation.
    Appraised,
}

#[derive(Clone, Default)]
pub(super) struct Turns(Vec<Turn>);

impl Turn {
    pub(super) fn appeal(&self) -> f32 {
        self.loss * self.weight
    }

    pub(super) fn trusted_loss(&self) -> f32 {
        let trust = match self.depth {
            Depth::Glanced | Depth::Appraised => TRUST[0],
            Depth::LookedAgain => TRUST[1],
            Depth::Examined => 1.0,
        };
        self.loss.clamp(0.0, NOISE) + trust * (self.loss - NOISE).max(0.0)
    }
}

impl Turns {
    pub(super) fn count(&self, color: Color, depth: Depth) -> usize {
        self.iter().filter(|turn| (turn.color, turn.depth) == (color, depth)).count()
    }

    /// The indices of a side's moves that seem to lose, and have got that far.
    pub(super) fn suspects(&self, color: Color, depth: Depth) -> impl Iterator<Item = usize> {
        let is_suspect =
            move |turn: &Turn| (turn.color, turn.depth) == (color, depth) && turn.loss > NOISE;
        (0..self.len()).filter(move |&index| is_suspect(&self[index]))
    }

    pub(super) fn most_appealing(&self, indices: impl Iterator<Item = usize>) -> Option<usize> {
        indices.max_by(|&a, &b| self[a].appeal().total_cmp(&self[b].appeal()))
    }
}

impl Deref for Turns {
    type Target = Vec<Turn>;

    fn deref(&self) -> &Vec<Turn> {
        &self.0
    }
}

impl DerefMut for Turns {
    fn deref_mut(&mut self) -> &mut Vec<Turn> {
        &mut self.0
    }
}
