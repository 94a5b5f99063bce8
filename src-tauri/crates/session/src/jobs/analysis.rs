//! One step deeper into the position on the analysis board.

use std::hash::Hash;
use std::sync::Arc;

use dipan_engine::Cancel;
use dipan_rules::Position;

use super::spec::JobSpec;
use crate::drawn_map::DrawnMap;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::analysis::{Analysis, MOST_VISITS_PER_POSITION, SearchMap};
use crate::table::keys::advice_key;
use crate::table::preview::Hint;

const MOST_CANDIDATES: usize = 6;

pub(super) struct DeepenAnalysis {
    position: Position,
    visits: u32,
}

impl JobSpec for DeepenAnalysis {
    const NAME: &str = "analysis";
    const IS_BACKGROUND: bool = true;
    type Output = Analysis;

    fn key(table: &Table) -> Option<impl Hash> {
        Some((table.analysis.as_ref()?.next_visits()?, advice_key(table.game().position())))
    }

    fn new(table: &Table) -> Option<DeepenAnalysis> {
        let visits = table.analysis.as_ref()?.next_visits()?;
        Some(DeepenAnalysis { position: table.game().position().clone(), visits })
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Analysis, StopReason> {
        let DeepenAnalysis { position, visits } = self;
        let (result, kind) = opponents
            .analyse_with_analyst_kind(|analyst| analyst.analyse(&position, visits, cancel))?;
        let (territory, statuses) = result.map(&position, opponents.networks().fit().map);
        Ok(Analysis {
            candidates: Hint::all(
                &opponents.built_in_network(),
                &position,
                &result.suggestions,
                MOST_CANDIDATES,
            ),
            visits: result.visits,
            visits_asked_for: visits,
            analyst: Some(kind),
            is_complete: visits >= MOST_VISITS_PER_POSITION,
            map: Some(Arc::new(SearchMap {
                drawn: DrawnMap::new(&position, territory),
                statuses,
                position,
            })),
        })
    }

    fn receive(analysis: Analysis, table: &mut Table, _: &mut Profile) {
        table.analysis = Some(analysis);
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.analysis = Some(Analysis { is_complete: true, ..Analysis::default() });
        Notice::Failed { problem }
    }
}
