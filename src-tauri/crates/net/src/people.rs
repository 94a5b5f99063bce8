use std::sync::OnceLock;

use dipan_rules::{Grid, Position};

use crate::inputs::{MIDDLE_KYU, RANKS_PER_INPUT_UNIT};
use crate::{Evaluation, Network, Symmetry};

/// A network that predicts the moves of people of a given rank (see `docs/internals/model.md`). Its
/// ranks are in kyu, where 1 dan is 0.
pub struct HumanModel {
    pub(crate) file: &'static [u8],
    network: OnceLock<Network>,
}

impl HumanModel {
    pub(crate) const fn new(file: &'static [u8]) -> HumanModel {
        HumanModel { file, network: OnceLock::new() }
    }

    fn network(&self) -> &Network {
        self.network.get_or_init(|| Network::read_built_in(self.file))
    }

    /// Returns how likely a player of that rank is to play at each point. The rest of the
    /// probability is a pass.
    pub fn policy(&self, position: &Position, kyu: f32, symmetry: Symmetry) -> Grid<f32> {
        self.network().evaluate_with_raw_io(
            position,
            |inputs| inputs.fill_for_human_model(position, symmetry, Some(kyu)),
            |model, raw, legal| Evaluation::new(model, raw, position, legal, symmetry).policy,
        )
    }

    /// Guesses the rank of the side to move from the position alone.
    pub fn guess_kyu(&self, position: &Position, symmetry: Symmetry) -> f32 {
        self.network().evaluate_with_raw_io(
            position,
            |inputs| inputs.fill_for_human_model(position, symmetry, None),
            |_, raw, _| MIDDLE_KYU - RANKS_PER_INPUT_UNIT * raw.score[0],
        )
    }
}
