//! KataGo's small transformer, which judges what no solver can prove.

use std::sync::Arc;

use dipan_engine::{Analyst, Cancel, PositionAnalysis, SearchAnalyst};
use dipan_net::{Arithmetic, Evaluation, Network, Symmetry};
use dipan_rules::{Color, Grid, Position};

use crate::games::without_history;

const NETWORK_PATH: &str = "networks/b7c96h3tfrs-test5-cnorm.bin.gz";
/// A point's owner is sure if the ownership reaches this with either side to move.
pub(crate) const SURE_OWNERSHIP: f32 = 0.9;

pub(crate) struct Teacher(Arc<Network>);

impl Teacher {
    pub(crate) fn load() -> anyhow::Result<Teacher> {
        Ok(Teacher(Arc::new(Network::load(&dipan_testdata::path(NETWORK_PATH))?)))
    }

    /// Uses integer arithmetic, which is several times as fast but not the same on every CPU.
    pub(crate) fn load_fast() -> anyhow::Result<Teacher> {
        let path = dipan_testdata::path(NETWORK_PATH);
        Ok(Teacher(Arc::new(Network::load_for(&path, Arithmetic::fastest())?)))
    }

    pub(crate) fn evaluate(&self, position: &Position) -> Evaluation {
        self.0.evaluate(position, Symmetry::default())
    }

    pub(crate) fn search(&self, position: &Position, visits: u32) -> Option<PositionAnalysis> {
        SearchAnalyst::new(self.0.clone(), 1).analyse(position, visits, &Cancel::default()).ok()
    }

    /// Gives each point's owner, where that is sure without a search.
    pub(crate) fn sure_owners(&self, position: &Position) -> Grid<Option<Color>> {
        let maps = Color::BOTH.map(|first| {
            self.evaluate(&without_history(position.board().clone(), first)).black_ownership
        });
        let mut owners = Grid::filled(None);
        for at in position.size().points() {
            let owns =
                |color: &Color| maps.iter().all(|map| color.sign() * map[at] >= SURE_OWNERSHIP);
            owners[at] = Color::BOTH.into_iter().find(owns);
        }
        owners
    }
}
