//! A map with all that is drawn from it, worked out once for as long as it is shown.

use dipan_rules::Position;
use dipan_territory::{Land, Ledger, Territory};

#[derive(Clone)]
pub(crate) struct Chart {
    pub(crate) territory: Territory,
    pub(crate) land: Land,
    pub(crate) ledger: Ledger,
}

impl Chart {
    pub(crate) fn new(position: &Position, territory: Territory) -> Chart {
        let land = Land::of(position.board(), &territory);
        Chart { land, ledger: Ledger::of(position, &territory), territory }
    }

    /// For each point its owner's letter, which is a small one where the land is loose.
    pub(crate) fn shades(&self, position: &Position) -> String {
        let shade = |at| match self.territory.owner(at).letter() {
            letter if self.territory.is_sure(at) => letter,
            letter => letter.to_ascii_lowercase(),
        };
        position.size().points().map(shade).collect()
    }
}
