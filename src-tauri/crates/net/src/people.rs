use std::sync::LazyLock;

use dipan_rules::{Grid, Position};

use crate::inputs::{MIDDLE_KYU, RANKS_PER_UNIT};
use crate::{Evaluation, Network, Symmetry};

/// Dipan's model of people, which `docs/internals/model.md` describes. Its ranks are in kyu, where 1 dan is 0.
pub struct PeopleModel(Network);

impl PeopleModel {
    /// It is unpacked at the first call.
    pub fn built_in() -> &'static PeopleModel {
        static MODEL: LazyLock<PeopleModel> = LazyLock::new(|| {
            let file: &[u8] = include_bytes!("../weights/people.bin.gz");
            PeopleModel(Network::read(file).expect("the model of people is whole"))
        });
        &MODEL
    }

    /// How likely a player of that rank is to play at each point. What is left of 1 is a pass.
    pub fn policy(&self, position: &Position, kyu: f32, symmetry: Symmetry) -> Grid<f32> {
        self.0.evaluate_alone(
            position,
            |inputs| inputs.fill_for_people(position, symmetry, Some(kyu)),
            |model, raw, legal| Evaluation::new(model, raw, position, legal, symmetry).policy,
        )
    }

    /// The rank of the side to move, by the look of the board.
    pub fn guess_kyu(&self, position: &Position, symmetry: Symmetry) -> f32 {
        self.0.evaluate_alone(
            position,
            |inputs| inputs.fill_for_people(position, symmetry, None),
            |_, raw, _| MIDDLE_KYU - RANKS_PER_UNIT * raw.score[0],
        )
    }
}
