use std::sync::LazyLock;

use dipan_rules::{Grid, Position};

use crate::inputs::{MIDDLE_KYU, RANKS_PER_UNIT};
use crate::{Evaluation, Network, Symmetry};

/// A network that predicts the moves of people of a given rank (see `docs/internals/model.md`). Its
/// ranks are in kyu, where 1 dan is 0.
pub struct HumanModel(Network);

impl HumanModel {
    /// Returns Dipan's own model, which is unpacked at the first call.
    pub fn built_in() -> &'static HumanModel {
        static MODEL: LazyLock<HumanModel> = LazyLock::new(|| {
            let file: &[u8] = include_bytes!("../weights/people.bin.gz");
            HumanModel(Network::read(file).expect("the human model is whole"))
        });
        &MODEL
    }

    /// Returns how likely a player of that rank is to play at each point. The rest of the
    /// probability is a pass.
    pub fn policy(&self, position: &Position, kyu: f32, symmetry: Symmetry) -> Grid<f32> {
        self.0.evaluate_custom(
            position,
            |inputs| inputs.fill_for_people(position, symmetry, Some(kyu)),
            |model, raw, legal| Evaluation::new(model, raw, position, legal, symmetry).policy,
        )
    }

    /// Guesses the rank of the side to move from the position alone.
    pub fn guess_kyu(&self, position: &Position, symmetry: Symmetry) -> f32 {
        self.0.evaluate_custom(
            position,
            |inputs| inputs.fill_for_people(position, symmetry, None),
            |_, raw, _| MIDDLE_KYU - RANKS_PER_UNIT * raw.score[0],
        )
    }
}
