use std::sync::{Arc, OnceLock};

use crate::{HumanModel, Network};

/// Dipan's own two networks (see `docs/internals/model.md`). Each is unpacked at its first use.
pub struct Networks {
    judge_file: &'static [u8],
    judge: OnceLock<Arc<Network>>,
    pub human: HumanModel,
}

impl Networks {
    /// Takes the contents of the two weight files. Tests use this to hand in fixed weights.
    pub const fn new(judge_file: &'static [u8], human_file: &'static [u8]) -> Networks {
        Networks { judge_file, judge: OnceLock::new(), human: HumanModel::new(human_file) }
    }

    /// Returns the networks that are compiled into the program.
    pub fn built_in() -> &'static Networks {
        static BUILT_IN: Networks = Networks::new(
            include_bytes!("../weights/dipan.bin.gz"),
            include_bytes!("../weights/people.bin.gz"),
        );
        &BUILT_IN
    }

    /// Returns the network that judges positions and draws the map.
    pub fn main_network(&self) -> Arc<Network> {
        Arc::clone(self.judge.get_or_init(|| Arc::new(Network::read_built_in(self.judge_file))))
    }
}
