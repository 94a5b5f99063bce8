//! Makes a review. It asks one question at a time, so it can be paused or dropped anywhere.
//!
//! Every position gets a quick search. The move that looks worst is examined at once, so that there
//! is something to show. The other suspect moves get a second search, and the most instructive of
//! them are examined. Last, a few good moves are compared with what others would have played.

use std::sync::Arc;

use dipan_engine::{PositionAnalysis, Rank};
use dipan_net::Networks;
use dipan_record::{NodeId, Record};
use dipan_rules::{ByColor, Color, Move, Position, Size};

use super::continuation::position_after;
use super::diagnosis::{diagnose, is_refuted};
use super::estimates::{MoveEstimate, NOISE_POINTS, SearchStage, most_instructive_suspect};
use super::examination::{
    AS_GOOD_WITHIN_POINTS, AnalysisRequest, Examination, ExaminationResult, best_move,
};
use super::hindsight::lasting_loss;
use super::mistake::Mistake;
use super::player_ranks::PlayerRanks;
use super::report::{Review, fingerprint, position_before};
use super::reviewed_move::{ReviewedMove, round_to_tenths};
use super::selection::{
    ConfirmedMistake, MOST_MISTAKES_SHOWN_PER_SIDE, close_game_weight, mistakes_to_show,
};
use super::story::{StoryEvent, story_of};

// Each kind of search gets this many visits for a position, and twice as many on a small board.
const QUICK_SEARCH_VISITS: u32 = 8;
const SECOND_SEARCH_VISITS: u32 = 64;
const EXAMINATION_VISITS: u32 = 320;
const PRAISE_VISITS: u32 = 128;

// At most this many moves of each side get each kind of search.
const MOST_SECOND_SEARCHES_PER_SIDE: usize = 20;
const MOST_EXAMINATIONS_PER_SIDE: usize = 8;
const MOST_PRAISE_CHECKS_PER_SIDE: usize = 3;

/// Up to this many moves are examined before any second search, to find a first mistake early.
const MOST_EARLY_EXAMINATIONS: usize = 2;
/// A mistake that the opponent punished at once weighs more, since its player will remember it.
const PUNISHED_WEIGHT: f32 = 1.5;

/// A review in progress. Answer each of its questions, and then call [`Reviewer::finish`].
#[derive(Clone)]
pub struct Reviewer {
    networks: &'static Networks,
    record: Arc<Record>,
    /// The node of each move in `record`.
    nodes: Arc<[NodeId]>,
    known_ranks: ByColor<Option<Rank>>,
    /// The ranks are filled in when they are first needed, since guessing one runs a network.
    ranks: Option<PlayerRanks>,
    is_built_in_network: bool,
    /// The result of the quick search before each move, and after the last one.
    quick_results: Vec<SearchSummary>,
    estimates: Vec<MoveEstimate>,
    confirmed: Vec<ConfirmedMistake>,
    good_moves: ByColor<Option<StoryEvent>>,
    step: Step,
}

/// The little that is kept of a search.
#[derive(Clone, Copy)]
struct SearchSummary {
    black_lead: f32,
    best: Move,
}

/// What the reviewer is waiting for. `index` counts the game's moves from 0.
#[derive(Clone)]
enum Step {
    QuickSearch,
    /// The position before the move is searched first, and its result waits in `before`.
    SecondSearch {
        index: usize,
        before: Option<SearchSummary>,
    },
    Examine {
        index: usize,
        examination: Box<Examination>,
    },
    /// The usual move is examined in place of the one played, to see how much worse it is.
    CheckPraise {
        index: usize,
        examination: Box<Examination>,
    },
    Done,
}

impl Reviewer {
    /// Starts a review of the moves that lead to `end`. The networks judge the players' ranks.
    pub fn new(networks: &'static Networks, record: &Record, end: NodeId) -> Reviewer {
        let mut game = Record::new(record.size());
        game[Record::ROOT] = record[Record::ROOT].clone();
        let path = record.path_to(end).into_iter().skip(1);
        path.fold(Record::ROOT, |parent, id| game.add(parent, record[id].clone()));
        let nodes: Arc<[_]> = game.main_line().filter(|&id| game[id].played().is_some()).collect();
        Reviewer {
            networks,
            step: if nodes.is_empty() { Step::Done } else { Step::QuickSearch },
            record: Arc::new(game),
            nodes,
            known_ranks: ByColor::from_fn(|_| None),
            ranks: None,
            is_built_in_network: true,
            quick_results: Vec::new(),
            estimates: Vec::new(),
            confirmed: Vec::new(),
            good_moves: ByColor::from_fn(|_| None),
        }
    }

    /// Sets a player's rank, which the review would otherwise take from the record or guess.
    pub fn with_rank(mut self, color: Color, rank: Rank) -> Reviewer {
        self.known_ranks[color] = Some(rank);
        self
    }

    /// Gives the visits spent so far as a share, from 0 to 1, of the most that a review may take.
    pub fn progress(&self) -> f32 {
        let visits = |quick: usize, [second, examined, praised]: [usize; 3]| {
            let deep = 2 * second as u32 * SECOND_SEARCH_VISITS
                + 3 * (examined as u32 * EXAMINATION_VISITS + praised as u32 * PRAISE_VISITS);
            (quick as u32 * QUICK_SEARCH_VISITS + deep) as f32
        };
        let count = |stage| {
            self.count_at_stage(Color::Black, stage) + self.count_at_stage(Color::White, stage)
        };
        let examined = count(SearchStage::Examined);
        let second = count(SearchStage::SecondSearch) + examined;
        let done = [second, examined, count(SearchStage::ComparedWithUsual)];
        let most = [
            MOST_SECOND_SEARCHES_PER_SIDE,
            MOST_EXAMINATIONS_PER_SIDE,
            MOST_PRAISE_CHECKS_PER_SIDE,
        ]
        .map(|for_one_side| self.nodes.len().min(2 * for_one_side));
        (visits(self.quick_results.len(), done) / visits(self.nodes.len() + 1, most)).min(1.0)
    }

    /// Gives the next position to analyse, or `None` once the review is complete.
    pub fn question(&self) -> Option<AnalysisRequest> {
        let (position, visits) = match &self.step {
            Step::QuickSearch if self.quick_results.len() < self.nodes.len() => {
                (self.position_before_move(self.quick_results.len()), QUICK_SEARCH_VISITS)
            }
            Step::QuickSearch => {
                (self.position_after_move(self.nodes.len() - 1), QUICK_SEARCH_VISITS)
            }
            &Step::SecondSearch { index, before: None } => {
                (self.position_before_move(index), SECOND_SEARCH_VISITS)
            }
            &Step::SecondSearch { index, .. } => {
                (self.position_after_move(index), SECOND_SEARCH_VISITS)
            }
            Step::Examine { examination, .. } | Step::CheckPraise { examination, .. } => {
                return examination.question();
            }
            Step::Done => return None,
        };
        Some(AnalysisRequest { position, visits: self.scaled_visits(visits) })
    }

    /// Takes the analysis of the last question. It runs the model of human play, and one call can
    /// take up to a second if the players' ranks must be guessed.
    pub fn answer(&mut self, opinion: PositionAnalysis) {
        self.is_built_in_network = opinion.is_built_in;
        let summary = SearchSummary { black_lead: opinion.black_lead, best: best_move(&opinion) };
        match std::mem::replace(&mut self.step, Step::Done) {
            Step::QuickSearch => {
                self.add_quick_result(summary);
                if self.estimates.len() < self.nodes.len() {
                    self.step = Step::QuickSearch;
                    return;
                }
                self.cap_expert_losses_by_hindsight();
            }
            Step::SecondSearch { index, before: None } if summary.best != self.played(index) => {
                self.step = Step::SecondSearch { index, before: Some(summary) };
                return;
            }
            Step::SecondSearch { index, before } => {
                let before = before.unwrap_or(summary);
                let estimate = self.estimates[index];
                let loss = estimate.color.sign() * (before.black_lead - summary.black_lead);
                self.update_estimate(
                    index,
                    SearchStage::SecondSearch,
                    before.best,
                    loss.min(estimate.loss),
                );
            }
            Step::Examine { index, mut examination } => {
                examination.answer(opinion);
                if examination.question().is_some() {
                    self.step = Step::Examine { index, examination };
                    return;
                }
                self.add_examination(index, &examination);
            }
            Step::CheckPraise { index, mut examination } => {
                examination.answer(opinion);
                if examination.best() == self.played(index) && examination.question().is_some() {
                    self.step = Step::CheckPraise { index, examination };
                    return;
                }
                self.add_praise_check(index, &examination);
            }
            Step::Done => {}
        }
        self.step = self.next_step();
    }

    /// Gives the first mistake that has been confirmed. The finished review will have it too.
    pub fn first_mistake(&self) -> Option<&Mistake> {
        self.confirmed.first().map(|confirmed| &confirmed.mistake)
    }

    pub fn finish(self) -> Review {
        let reviewed = |(index, estimate): (usize, &MoveEstimate)| ReviewedMove {
            color: estimate.color,
            point: self.played(index).point(),
            black_lead: round_to_tenths(self.quick_results[index + 1].black_lead),
            loss: round_to_tenths(estimate.expected_confirmed_loss()),
            best: estimate.best.point(),
        };
        let moves: Vec<_> = self.estimates.iter().enumerate().map(reviewed).collect();
        let mut story = story_of(&moves);
        story.extend(Color::BOTH.into_iter().filter_map(|color| self.good_moves[color]));
        let shown = mistakes_to_show(&self.confirmed);
        let mut mistakes: Vec<_> = shown.iter().map(|shown| shown.mistake.clone()).collect();
        mistakes.sort_by_key(|mistake| mistake.number);
        let end = self.nodes.last().copied().unwrap_or(Record::ROOT);
        let by_own_network = Some(self.is_built_in_network);
        Review {
            moves,
            mistakes,
            story,
            by_own_network,
            fingerprint: fingerprint(&self.record, end),
        }
    }

    fn next_step(&self) -> Step {
        let sides = || Color::BOTH.into_iter();
        self.next_early_examination()
            .or_else(|| sides().find_map(|color| self.next_second_search(color)))
            .or_else(|| sides().find_map(|color| self.next_examination(color)))
            .or_else(|| sides().find_map(|color| self.next_praise_check(color)))
            .unwrap_or(Step::Done)
    }

    fn next_early_examination(&self) -> Option<Step> {
        let examined = Color::BOTH.map(|color| self.count_at_stage(color, SearchStage::Examined));
        if !self.confirmed.is_empty() || examined.iter().sum::<usize>() >= MOST_EARLY_EXAMINATIONS {
            return None;
        }
        // If one side's rank is known, that side is the user, who is waiting for their own mistake.
        let index = most_instructive_suspect(&self.estimates, |_, estimate| {
            estimate.stage == SearchStage::QuickSearch
                && self.known_ranks[!estimate.color].is_none()
        })?;
        Some(self.examination_step(index))
    }

    fn next_second_search(&self, color: Color) -> Option<Step> {
        let index = most_instructive_suspect(&self.estimates, |_, estimate| {
            estimate.is_at(color, SearchStage::QuickSearch)
        })?;
        let has_budget =
            self.count_at_stage(color, SearchStage::SecondSearch) < MOST_SECOND_SEARCHES_PER_SIDE;
        has_budget.then_some(Step::SecondSearch { index, before: None })
    }

    /// Examines the side's next suspect move, if it could still be among the mistakes shown.
    fn next_examination(&self, color: Color) -> Option<Step> {
        let mut shown = mistakes_to_show(&self.confirmed);
        shown.retain(|shown| shown.mistake.color == color);
        let index = most_instructive_suspect(&self.estimates, |index, estimate| {
            estimate.is_at(color, SearchStage::SecondSearch)
                && !shown.iter().any(|shown| shown.misses_same_point(index + 1, estimate.best))
        })?;
        let value = self.estimates[index].teaching_value();
        let better = shown.iter().filter(|shown| shown.teaching_value > value).count();
        let has_budget =
            self.count_at_stage(color, SearchStage::Examined) < MOST_EXAMINATIONS_PER_SIDE;
        (better < MOST_MISTAKES_SHOWN_PER_SIDE && has_budget).then(|| self.examination_step(index))
    }

    /// Picks the side's best move that others of its rank would be least likely to find.
    fn next_praise_check(&self, color: Color) -> Option<Step> {
        let checked = self.count_at_stage(color, SearchStage::ComparedWithUsual);
        if self.good_moves[color].is_some() || checked >= MOST_PRAISE_CHECKS_PER_SIDE {
            return None;
        }
        let (index, usual) = (self.estimates.iter().enumerate())
            .filter(|(_, estimate)| estimate.is_at(color, SearchStage::QuickSearch))
            .filter_map(|(index, estimate)| Some((index, estimate.usual_move?)))
            .max_by(|(_, a), (_, b)| a.extra_chance.total_cmp(&b.extra_chance))?;
        let examination = self.examination(index, Move::Place(usual.point), PRAISE_VISITS);
        Some(Step::CheckPraise { index, examination })
    }

    /// Stores a position's result, which completes the first estimate of the move before it.
    fn add_quick_result(&mut self, after: SearchSummary) {
        self.quick_results.push(after);
        let [.., SearchSummary { black_lead, best }, _] = self.quick_results[..] else { return };
        let index = self.estimates.len();
        let before = self.position_before_move(index);
        let color = before.to_move();
        let ranks = self.known_or_guessed_ranks();
        let (loss, usual_move) = if self.played(index) == best {
            (0.0, ranks.usual_move(&before, best))
        } else {
            (color.sign() * (black_lead - after.black_lead), None)
        };
        let stage = SearchStage::QuickSearch;
        let loss_limit = f32::INFINITY;
        let estimate =
            MoveEstimate { color, best, loss, loss_limit, stage, weight: 0.0, usual_move };
        self.estimates.push(estimate);
        self.update_estimate(index, stage, best, loss);
    }

    /// If the players read better than the network, only a loss that lasts in the game is believed.
    fn cap_expert_losses_by_hindsight(&mut self) {
        if !(self.is_built_in_network && self.known_or_guessed_ranks().are_experts()) {
            return;
        }
        let black_leads: Vec<_> = self.quick_results.iter().map(|quick| quick.black_lead).collect();
        for (index, estimate) in self.estimates.iter_mut().enumerate() {
            estimate.loss_limit =
                lasting_loss(&black_leads, index, estimate.color).max(NOISE_POINTS);
            estimate.loss = estimate.loss.min(estimate.loss_limit);
        }
    }

    fn add_examination(&mut self, index: usize, examination: &Examination) {
        let is_misread = |verdict: &ExaminationResult| {
            let comparison = verdict.comparison(&examination.before);
            diagnose(&comparison).is_some_and(|diagnosis| is_refuted(&comparison, &diagnosis))
        };
        let Some(mut verdict) = examination.verdict().filter(|verdict| !is_misread(verdict)) else {
            return self.update_estimate(index, SearchStage::Examined, examination.best(), 0.0);
        };
        verdict.loss = verdict.loss.min(self.estimates[index].loss_limit);
        self.update_estimate(index, SearchStage::Examined, examination.best(), verdict.loss);
        let weight = self.estimates[index].weight;
        self.confirmed.extend(ConfirmedMistake::new(
            index + 1,
            &examination.before,
            &verdict,
            weight,
        ));
    }

    fn add_praise_check(&mut self, index: usize, examination: &Examination) {
        self.estimates[index].stage = SearchStage::ComparedWithUsual;
        if let Some(verdict) = examination.verdict()
            && let Some(usual) = examination.played.point()
            && verdict.loss.min(verdict.loss_at_end) >= AS_GOOD_WITHIN_POINTS
        {
            let color = self.estimates[index].color;
            let points = round_to_tenths(verdict.loss);
            self.good_moves[color] =
                Some(StoryEvent::GoodMove { color, number: index + 1, usual, points });
        }
    }

    /// Replaces a move's estimate with the result of a new search, and weighs its loss again.
    fn update_estimate(&mut self, index: usize, stage: SearchStage, best: Move, loss: f32) {
        let estimate = self.estimates[index];
        let loss = loss.min(estimate.loss_limit);
        let mut weight = 0.0;
        if loss > NOISE_POINTS {
            let mover_lead = estimate.color.sign() * self.quick_results[index].black_lead;
            weight =
                self.known_or_guessed_ranks().learnability(&self.position_before_move(index), best)
                    * close_game_weight(self.record.size(), mover_lead, loss);
        }
        let reply = index + 1;
        if reply < self.nodes.len() && self.played(reply) == self.quick_results[reply].best {
            weight *= PUNISHED_WEIGHT;
        }
        self.estimates[index] = MoveEstimate { best, loss, stage, weight, ..estimate };
    }

    fn known_or_guessed_ranks(&mut self) -> PlayerRanks {
        *self
            .ranks
            .get_or_insert_with(|| PlayerRanks::of(self.networks, &self.record, self.known_ranks))
    }

    fn count_at_stage(&self, color: Color, stage: SearchStage) -> usize {
        self.estimates.iter().filter(|estimate| estimate.is_at(color, stage)).count()
    }

    fn examination_step(&self, index: usize) -> Step {
        let examination = self.examination(index, self.played(index), EXAMINATION_VISITS);
        Step::Examine { index, examination }
    }

    fn examination(&self, index: usize, played: Move, visits: u32) -> Box<Examination> {
        Box::new(Examination::new(
            self.position_before_move(index),
            played,
            self.scaled_visits(visits),
        ))
    }

    fn scaled_visits(&self, visits: u32) -> u32 {
        if self.record.size().area() <= Size::NINE_BY_NINE.area() { 2 * visits } else { visits }
    }

    fn played(&self, index: usize) -> Move {
        self.record[self.nodes[index]].played().map_or(Move::Pass, |(_, played)| played)
    }

    fn position_before_move(&self, index: usize) -> Position {
        position_before(&self.record, self.nodes[index])
    }

    fn position_after_move(&self, index: usize) -> Position {
        position_after(&self.position_before_move(index), &[self.played(index)])
    }
}
