//! Analyses positions for reviews and hints.

use std::sync::Arc;

use dipan_net::MapFit;
use dipan_rules::{Grid, Life, Move, PointSet, Position};
use dipan_territory::{Reading, Territory};

use crate::side_evaluation::unify_chain_ownership;
use crate::{Cancel, EngineFailure, Evaluator, Search, SearchLimits, StoneStatus, komi};

/// Something that finds the best moves and the score of a position.
pub trait Analyst: Send {
    fn analyse(
        &mut self,
        position: &Position,
        visits: u32,
        cancel: &Cancel,
    ) -> Result<PositionAnalysis, EngineFailure>;
}

/// An analyst's judgement of one position.
#[derive(Clone, Debug)]
pub struct PositionAnalysis {
    /// The visits that were made, which may be more or fewer than were asked for.
    pub visits: u32,
    pub black_lead: f32,
    /// Who is expected to own each point, from −1 for White to 1 for Black.
    pub black_ownership: Grid<f32>,
    /// The moves that were looked at, best first.
    pub suggestions: Vec<Suggestion>,
    /// Whether the built-in network gave this analysis. Dan players often know better than it does.
    pub is_built_in: bool,
}

impl PositionAnalysis {
    /// Returns the search's own map of `position`, and the status of each stone, row by row.
    pub fn map(&self, position: &Position, fit: MapFit) -> (Territory, Vec<Option<StoneStatus>>) {
        let (board, mut black_ownership) = (position.board(), self.black_ownership.clone());
        unify_chain_ownership(&mut black_ownership, board, &Life::of(board));
        let status = |at| Some(StoneStatus::of(board.stone(at)?.sign() * black_ownership[at], fit));
        let statuses = board.size().points().map(status).collect();
        let dead =
            board.size().points().filter(|&at| status(at) == Some(StoneStatus::Dead)).collect();
        let lead_scale_growth = fit.lead_scale_growth;
        let reading =
            Reading { black_ownership, at_stake: PointSet::new(), dead, lead_scale_growth };
        (Territory::by_search(position, &reading, self.black_lead), statuses)
    }
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub played: Move,
    pub visits: u32,
    pub black_lead: f32,
    /// The expected play, starting with this move.
    pub variation: Vec<Move>,
}

/// An analyst that runs a tree search with any network.
pub struct SearchAnalyst {
    evaluator: Arc<dyn Evaluator>,
    threads: usize,
    /// The last search is kept, since it has often looked at the next position already.
    search: Option<Search>,
}

impl SearchAnalyst {
    pub fn new(evaluator: Arc<dyn Evaluator>, threads: usize) -> SearchAnalyst {
        SearchAnalyst { evaluator, threads, search: None }
    }
}

impl Analyst for SearchAnalyst {
    fn analyse(
        &mut self,
        position: &Position,
        visits: u32,
        cancel: &Cancel,
    ) -> Result<PositionAnalysis, EngineFailure> {
        let mut shown = komi::with_clamped_komi(position);
        if shown.passes() >= 2 {
            shown.reset_passes();
        }
        let hidden_komi = position.rules().komi.points() - shown.rules().komi.points();
        let start = || Search::new(Arc::clone(&self.evaluator), &shown, self.threads, 0);
        let search = self.search.get_or_insert_with(start);
        search.set_position(&shown, Vec::new());
        search.run(SearchLimits { visits: Some(visits), time: None }, cancel);
        cancel.check()?;

        let report = search.report();
        let suggestions =
            report.candidates.iter().filter(|candidate| candidate.visits > 0).map(|candidate| {
                Suggestion {
                    played: candidate.played,
                    visits: candidate.visits,
                    black_lead: candidate.value.black_lead - hidden_komi,
                    variation: candidate.variation.iter().map(|&(played, _)| played).collect(),
                }
            });
        Ok(PositionAnalysis {
            visits: report.visits,
            black_lead: report.value.black_lead - hidden_komi,
            suggestions: suggestions.collect(),
            black_ownership: report.black_ownership,
            is_built_in: self.evaluator.is_own_network(),
        })
    }
}
