use std::sync::{Arc, OnceLock};

use sha2::{Digest, Sha256};

use crate::{Fit, HumanModel, Network};

/// Dipan's own two networks (see `docs/internals/model.md`), and the numbers that were fitted to
/// them. Each is unpacked at its first use.
pub struct Networks {
    main_file: &'static [u8],
    main: OnceLock<Arc<Network>>,
    pub human: HumanModel,
    fit_file: &'static str,
    fit: OnceLock<Fit>,
}

impl Networks {
    /// Takes the contents of the three files. Tests use this to hand in fixed weights.
    pub const fn new(
        main_file: &'static [u8],
        human_file: &'static [u8],
        fit_file: &'static str,
    ) -> Networks {
        let human = HumanModel::new(human_file);
        Networks { main_file, main: OnceLock::new(), human, fit_file, fit: OnceLock::new() }
    }

    /// Returns the networks that are compiled into the program.
    pub fn built_in() -> &'static Networks {
        static BUILT_IN: Networks = Networks::new(
            include_bytes!("../weights/dipan.bin.gz"),
            include_bytes!("../weights/people.bin.gz"),
            include_str!("../weights/fit.json"),
        );
        &BUILT_IN
    }

    /// Returns the network that judges positions and draws the map.
    pub fn main_network(&self) -> Arc<Network> {
        let read = || Arc::new(Network::read_built_in(self.main_file).with_map_fit(self.fit().map));
        Arc::clone(self.main.get_or_init(read))
    }

    pub fn fit(&self) -> &Fit {
        self.fit.get_or_init(|| serde_json::from_str(self.fit_file).expect("the fit is whole"))
    }

    /// Returns the SHA-256 of the two weight files, one after the other.
    pub fn checksum(&self) -> String {
        format!(
            "{:x}",
            Sha256::new_with_prefix(self.main_file).chain_update(self.human.file).finalize()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::Networks;

    #[test]
    fn the_numbers_that_depend_on_the_weights_were_fitted_to_these_weights() {
        let networks = Networks::built_in();
        assert_eq!(networks.fit().weights, networks.checksum(), "run scripts/fit");
    }
}
