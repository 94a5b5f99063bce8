//! Makes a review. It takes one short step at a time, so it can be paused or dropped anywhere.
//!
//! Every position gets a quick search. The moves that look worst are examined at once, until there
//! is something to show. The other suspect moves get a second search, and the most instructive of
//! them are examined. Then a few good moves are examined to find one worth praising. Last, the moves
//! that left the opening book are compared with the usual ones.

use std::ops::RangeInclusive;
use std::sync::Arc;

use dipan_engine::{Analyst, Cancel, EngineFailure, Rank};
use dipan_net::Networks;
use dipan_record::{NodeId, Record};
use dipan_rules::{ByColor, Color, Move, Position};

use super::estimates::{MoveEstimate, NOISE_POINTS, SearchStage, most_instructive_suspect};
use super::hindsight::lasting_loss;
use super::player_ranks::PlayerRanks;
use super::report::{Review, fingerprint, position_before};
use super::reviewed_move::ReviewedMove;
use super::selection::{
    self, ConfirmedMistake, FEWEST_LESSONS, LEAST_FIRST_CHOICE_POINTS, MOST_LESSONS,
};
use super::story::{StoryEvent, smoothed, story_of, turn_of};
use crate::explanation::{
    ExplainedMove, Explainer, Statement, best_move, position_after, round_to_tenths,
    usual_move_in_place_of,
};

const QUICK_SEARCH_VISITS: u32 = 12;
const SECOND_SEARCH_VISITS: u32 = 64;
/// For the progress bar, an examination takes about as long as this many visits.
const VISITS_LIKE_AN_EXAMINATION: u32 = 1200;

// At most this many moves of each side get each kind of search.
const MOST_SECOND_SEARCHES_PER_SIDE: usize = 36;
const MOST_EXAMINATIONS_PER_SIDE: usize = 14;
const MOST_PRAISE_CHECKS_PER_SIDE: usize = 3;
const MOST_BOOK_CHECKS_PER_SIDE: usize = 3;
/// A move is compared with the usual one only if its quick search lost so many points.
const LEAST_LOSS_FOR_BOOK_CHECK: f32 = 1.0;

/// Up to this many moves are examined before any second search, to find a first mistake early.
const MOST_EARLY_EXAMINATIONS: usize = 5;
/// A mistake that the opponent punished at once weighs more, since its player will remember it.
const PUNISHED_WEIGHT: f32 = 1.5;
/// A mistake near the turn of the game weighs more, so that it is among those examined.
const TURNING_WEIGHT: f32 = 2.0;
/// A good move that does something plain, such as a capture or a cut, is easier to praise.
const MERIT_OF_A_PLAIN_MOVE: f32 = 0.5;

/// A review in progress. Call [`Reviewer::advance`] until it is done, and then [`Reviewer::finish`].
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
    /// The loser, and the indices of the moves around which they fell behind for good.
    turn: Option<(Color, RangeInclusive<usize>)>,
    /// Black's lead before each move, without the part of a handicap that is expected to melt away.
    fair_leads: Vec<f32>,
    estimates: Vec<MoveEstimate>,
    confirmed: Vec<ConfirmedMistake>,
    well_played: ByColor<Option<ExplainedMove>>,
    /// The indices of the moves that left the opening book and are still to be checked, the worst last.
    book_checks: Vec<usize>,
    /// For each side, the move with which leaving the book cost something, if one did.
    left_book: Vec<StoryEvent>,
}

/// The little that is kept of a search.
#[derive(Clone, Copy)]
struct SearchSummary {
    black_lead: f32,
    best: Move,
}

/// What the reviewer does next. Each number is the index of one of the game's moves.
#[derive(Clone, Copy)]
enum Step {
    QuickSearch,
    SecondSearch(usize),
    Examine(usize),
    CheckPraise(usize),
    CheckBook(usize),
}

impl Reviewer {
    /// Starts a review of the moves that lead to `end`. The networks judge the players' ranks.
    pub fn new(networks: &'static Networks, record: &Record, end: NodeId) -> Reviewer {
        let mut game = Record::new(record.size());
        game[Record::ROOT] = record[Record::ROOT].clone();
        let path = record.path_to(end).into_iter().skip(1);
        path.fold(Record::ROOT, |parent, id| game.add(parent, record[id].clone()));
        Reviewer {
            networks,
            nodes: game.main_line().filter(|&id| game[id].played().is_some()).collect(),
            record: Arc::new(game),
            known_ranks: ByColor::from_fn(|_| None),
            ranks: None,
            is_built_in_network: true,
            quick_results: Vec::new(),
            turn: None,
            fair_leads: Vec::new(),
            estimates: Vec::new(),
            confirmed: Vec::new(),
            well_played: ByColor::from_fn(|_| None),
            book_checks: Vec::new(),
            left_book: Vec::new(),
        }
    }

    /// Sets a player's rank, which the review would otherwise take from the record or guess.
    pub fn with_rank(mut self, color: Color, rank: Rank) -> Reviewer {
        self.known_ranks[color] = Some(rank);
        self
    }

    /// Gives the work done so far as a share, from 0 to 1, of the most that a review may take.
    pub fn progress(&self) -> f32 {
        let visits = |quick: usize, second: usize, examined: usize| {
            let deep = 2 * second as u32 * SECOND_SEARCH_VISITS
                + examined as u32 * VISITS_LIKE_AN_EXAMINATION;
            (quick as u32 * QUICK_SEARCH_VISITS + deep) as f32
        };
        let count =
            |stage| self.estimates.iter().filter(|estimate| estimate.stage == stage).count();
        let examined = count(SearchStage::Examined);
        let second = count(SearchStage::SecondSearch) + examined;
        let done = visits(
            self.quick_results.len(),
            second,
            examined + count(SearchStage::CheckedForPraise),
        );
        let most = |for_one_side: usize| self.nodes.len().min(2 * for_one_side);
        let all = visits(
            self.nodes.len() + 1,
            most(MOST_SECOND_SEARCHES_PER_SIDE),
            most(MOST_EXAMINATIONS_PER_SIDE + 1),
        );
        (done / all).min(1.0)
    }

    pub fn is_done(&self) -> bool {
        self.next_step().is_none()
    }

    /// Takes one step, which lasts up to a second. A step that fails changes nothing.
    pub fn advance(
        &mut self,
        analyst: &mut dyn Analyst,
        cancel: &Cancel,
    ) -> Result<(), EngineFailure> {
        let network = self.networks.main_network();
        let explainer = &mut Explainer { analyst, network: &network, cancel };
        match self.next_step() {
            Some(Step::QuickSearch) => self.search_next_position(explainer),
            Some(Step::SecondSearch(index)) => self.search_again(index, explainer),
            Some(Step::Examine(index)) => self.examine(index, explainer),
            Some(Step::CheckPraise(index)) => self.check_praise(index, explainer),
            Some(Step::CheckBook(index)) => self.check_book(index, explainer),
            None => Ok(()),
        }
    }

    /// Gives the first mistake that is sure to be in the finished review.
    pub fn first_mistake(&self) -> Option<&ExplainedMove> {
        selection::first_to_show(&self.confirmed).map(|confirmed| &confirmed.mistake)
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
        let lessons = Color::BOTH
            .into_iter()
            .flat_map(|color| selection::lessons_for(color, &self.confirmed));
        let mut mistakes: Vec<_> = lessons.map(|lesson| lesson.mistake.clone()).collect();
        mistakes.sort_by_key(|mistake| mistake.number);
        mistakes.dedup();
        let end = self.nodes.last().copied().unwrap_or(Record::ROOT);
        Review {
            story: [story_of(&moves, &mistakes), self.left_book].concat(),
            moves,
            mistakes,
            turning_point: selection::turning_point(&self.confirmed)
                .map(|turn| turn.mistake.number),
            well_played: [self.well_played.black, self.well_played.white]
                .into_iter()
                .flatten()
                .collect(),
            pupil: None,
            by_own_network: Some(self.is_built_in_network),
            fingerprint: fingerprint(&self.record, end),
        }
    }

    fn next_step(&self) -> Option<Step> {
        if self.estimates.len() < self.nodes.len() {
            return Some(Step::QuickSearch);
        }
        let sides = || Color::BOTH.into_iter();
        (self.next_early_examination().map(Step::Examine))
            .or_else(|| {
                sides().find_map(|color| self.next_second_search(color)).map(Step::SecondSearch)
            })
            .or_else(|| sides().find_map(|color| self.next_examination(color)).map(Step::Examine))
            .or_else(|| {
                sides().find_map(|color| self.next_praise_check(color)).map(Step::CheckPraise)
            })
            .or_else(|| self.book_checks.last().copied().map(Step::CheckBook))
    }

    fn next_early_examination(&self) -> Option<usize> {
        let examined = Color::BOTH.map(|color| self.count_at_stage(color, SearchStage::Examined));
        if self.first_mistake().is_some()
            || examined.iter().sum::<usize>() >= MOST_EARLY_EXAMINATIONS
        {
            return None;
        }
        // If one side's rank is known, that side is the user, who is waiting for their own mistake.
        most_instructive_suspect(&self.estimates, |_, estimate| {
            estimate.stage == SearchStage::QuickSearch
                && self.known_ranks[!estimate.color].is_none()
        })
    }

    fn next_second_search(&self, color: Color) -> Option<usize> {
        let searched = self.count_at_stage(color, SearchStage::SecondSearch)
            + self.count_at_stage(color, SearchStage::Examined);
        let is_next = |_, estimate: &MoveEstimate| estimate.is_at(color, SearchStage::QuickSearch);
        most_instructive_suspect(&self.estimates, is_next)
            .filter(|_| searched < MOST_SECOND_SEARCHES_PER_SIDE)
    }

    /// Picks the side's next suspect move, if it could still be among the lessons.
    fn next_examination(&self, color: Color) -> Option<usize> {
        if self.count_at_stage(color, SearchStage::Examined) >= MOST_EXAMINATIONS_PER_SIDE {
            return None;
        }
        let lessons = selection::lessons_for(color, &self.confirmed);
        let is_turn_missing = selection::turning_point(&self.confirmed).is_none();
        let first_choices = || lessons.iter().filter(|lesson| lesson.is_first_choice());
        let own_lessons = lessons.iter().filter(|lesson| lesson.mistake.color == color).count();
        most_instructive_suspect(&self.estimates, |index, estimate| {
            let is_repeat = lessons.iter().any(|lesson| {
                lesson.mistake.color == color && lesson.misses_same_point(index + 1, estimate.best)
            });
            let better =
                first_choices().filter(|lesson| lesson.teaching_value > estimate.teaching_value());
            // A stronger judge's second search is close to its examination, which takes seconds.
            let is_large = self.is_built_in_network || estimate.loss >= LEAST_FIRST_CHOICE_POINTS;
            let has_place = match estimate.is_open && is_large {
                true => better.count() < MOST_LESSONS,
                false => own_lessons < FEWEST_LESSONS,
            };
            estimate.is_at(color, SearchStage::SecondSearch)
                && ((has_place && !is_repeat) || (is_turn_missing && self.is_near_turn(index)))
        })
    }

    /// Picks the side's move that would most deserve praise.
    fn next_praise_check(&self, color: Color) -> Option<usize> {
        let has_reason = self.well_played[color]
            .as_ref()
            .is_some_and(|praised| !praised.explanation.stones.is_empty());
        if has_reason
            || self.count_at_stage(color, SearchStage::CheckedForPraise)
                >= MOST_PRAISE_CHECKS_PER_SIDE
        {
            return None;
        }
        let is_candidate = |(_, estimate): &(usize, &MoveEstimate)| {
            estimate.is_at(color, SearchStage::QuickSearch) && estimate.merit > 0.0
        };
        let candidates = self.estimates.iter().enumerate().filter(is_candidate);
        candidates.max_by(|(_, a), (_, b)| a.merit.total_cmp(&b.merit)).map(|(index, _)| index)
    }

    fn search_next_position(&mut self, explainer: &mut Explainer) -> Result<(), EngineFailure> {
        let position = match self.quick_results.len() {
            index if index < self.nodes.len() => self.position_before_move(index),
            count => self.position_after_move(count - 1),
        };
        let search = explainer.search(&position, QUICK_SEARCH_VISITS)?;
        self.is_built_in_network = search.is_built_in;
        self.quick_results
            .push(SearchSummary { black_lead: search.black_lead, best: best_move(&search) });
        if self.quick_results.len() > self.nodes.len() {
            self.make_first_estimates();
        }
        Ok(())
    }

    fn make_first_estimates(&mut self) {
        let black_leads: Vec<_> = self.quick_results.iter().map(|quick| quick.black_lead).collect();
        self.turn = turn_of(&black_leads[1..]);
        let head_start = if self.record.rules().handicap > 1 { black_leads[0] } else { 0.0 };
        let left = |index: usize| head_start * (1.0 - index as f32 / self.nodes.len() as f32);
        self.fair_leads =
            black_leads.iter().enumerate().map(|(index, lead)| lead - left(index)).collect();
        let steady_leads = smoothed(&self.fair_leads);
        let ranks = self.known_or_guessed_ranks();
        // If the players read better than the network, only a loss that lasts in the game is believed.
        let needs_hindsight = self.is_built_in_network && ranks.are_experts();

        for index in 0..self.nodes.len() {
            let (before, best) = (self.position_before_move(index), self.quick_results[index].best);
            let (color, is_best) = (before.to_move(), self.played(index) == best);
            let loss = if is_best {
                0.0
            } else {
                color.sign() * (black_leads[index] - black_leads[index + 1])
            };
            let loss_limit = match needs_hindsight {
                true => lasting_loss(&black_leads, index, color).max(NOISE_POINTS),
                false => f32::INFINITY,
            };
            let merit = best.point().filter(|_| is_best).map_or(0.0, |point| {
                let is_plain =
                    Statement::about_last_move(&self.position_after_move(index)).is_some();
                let interest = 1.0 - ranks.chance_to_find(&before, point)
                    + MERIT_OF_A_PLAIN_MOVE * f32::from(is_plain);
                interest * selection::close_game_weight(before.size(), steady_leads[index], 0.0)
            });
            let stage = SearchStage::QuickSearch;
            self.estimates.push(MoveEstimate {
                color,
                best,
                loss,
                loss_limit,
                stage,
                weight: 0.0,
                is_open: false,
                merit,
            });
            self.update_estimate(index, stage, best, loss);
        }
        self.book_checks = Color::BOTH.map(|color| self.worst_moves_outside_book(color)).concat();
    }

    /// Gives the indices of a few of the side's moves that left the opening book, the worst last.
    fn worst_moves_outside_book(&self, color: Color) -> Vec<usize> {
        let is_suspect = |&index: &usize| {
            let MoveEstimate { color: mover, loss, .. } = self.estimates[index];
            mover == color
                && loss >= LEAST_LOSS_FOR_BOOK_CHECK
                && usual_move_in_place_of(&self.position_before_move(index), self.played(index))
                    .is_some()
        };
        let mut suspects: Vec<_> = (0..self.nodes.len()).filter(is_suspect).collect();
        suspects.sort_by(|&one, &other| {
            self.estimates[one].loss.total_cmp(&self.estimates[other].loss)
        });
        suspects.split_off(suspects.len().saturating_sub(MOST_BOOK_CHECKS_PER_SIDE))
    }

    fn check_book(&mut self, index: usize, explainer: &mut Explainer) -> Result<(), EngineFailure> {
        let cost = explainer
            .cost_of_leaving_book(&self.position_before_move(index), self.played(index))?;
        self.book_checks.pop();
        if let Some((usual, points)) = cost {
            let color = self.estimates[index].color;
            self.book_checks.retain(|&other| self.estimates[other].color != color);
            self.left_book.push(StoryEvent::LeftBook {
                color,
                number: index + 1,
                usual,
                points: round_to_tenths(points),
            });
        }
        Ok(())
    }

    fn search_again(
        &mut self,
        index: usize,
        explainer: &mut Explainer,
    ) -> Result<(), EngineFailure> {
        let color = self.estimates[index].color;
        let before = explainer.search(&self.position_before_move(index), SECOND_SEARCH_VISITS)?;
        let mut loss = 0.0;
        if best_move(&before) != self.played(index) {
            let after = explainer.search(&self.position_after_move(index), SECOND_SEARCH_VISITS)?;
            loss = color.sign() * (before.black_lead - after.black_lead);
        }
        self.update_estimate(index, SearchStage::SecondSearch, best_move(&before), loss);
        Ok(())
    }

    fn examine(&mut self, index: usize, explainer: &mut Explainer) -> Result<(), EngineFailure> {
        let mut examination =
            explainer.examine_in_depth(&self.position_before_move(index), self.played(index))?;
        examination.loss = examination.loss.min(self.estimates[index].loss_limit);
        let is_mistake = selection::is_mistake(&examination);
        let color = self.estimates[index].color;
        let final_lead = color.sign() * self.quick_results[self.nodes.len()].black_lead;
        let has_none = self.confirmed.iter().all(|confirmed| confirmed.mistake.color != color);
        let is_kept =
            is_mistake || (has_none && selection::is_last_resort(&examination, final_lead));
        let explained = is_kept.then(|| explainer.explain(&examination)).transpose()?;
        let is_misread = explained.as_ref().is_some_and(|&(_, is_misread)| is_misread);
        let loss = if is_misread { 0.0 } else { examination.loss };
        self.update_estimate(index, SearchStage::Examined, examination.best_move(), loss);
        if let Some((mistake, false)) = explained {
            self.confirmed.push(ConfirmedMistake {
                teaching_value: self.estimates[index].teaching_value(),
                mistake: mistake.numbered(index + 1),
                is_open: self.estimates[index].is_open,
                is_near_turn: self.is_near_turn(index),
                is_slight: !is_mistake,
            });
        }
        Ok(())
    }

    /// Keeps a good move, and prefers one on which stones hung.
    fn check_praise(
        &mut self,
        index: usize,
        explainer: &mut Explainer,
    ) -> Result<(), EngineFailure> {
        let examination =
            explainer.examine_in_depth(&self.position_before_move(index), self.played(index))?;
        if examination.is_good() && examination.best_move() != Move::Pass {
            let (praised, _) = explainer.explain(&examination)?;
            let kept = &mut self.well_played[praised.color];
            if kept.is_none() || !praised.explanation.stones.is_empty() {
                *kept = Some(praised.numbered(index + 1));
            }
        }
        self.estimates[index].stage = SearchStage::CheckedForPraise;
        Ok(())
    }

    /// Replaces a move's estimate with the result of a new search, and weighs its loss again.
    fn update_estimate(&mut self, index: usize, stage: SearchStage, best: Move, loss: f32) {
        let estimate = self.estimates[index];
        let (size, loss) = (self.record.size(), loss.min(estimate.loss_limit));
        let mover_lead = estimate.color.sign() * self.fair_leads[index];
        let mut weight = 0.0;
        if loss > NOISE_POINTS {
            weight =
                self.known_or_guessed_ranks().learnability(&self.position_before_move(index), best)
                    * selection::close_game_weight(size, mover_lead, loss);
        }
        let reply = index + 1;
        if reply < self.nodes.len() && self.played(reply) == self.quick_results[reply].best {
            weight *= PUNISHED_WEIGHT;
        }
        if self.is_near_turn(index) {
            weight *= TURNING_WEIGHT;
        }
        let is_open = selection::is_game_open(size, mover_lead, loss);
        self.estimates[index] = MoveEstimate { best, loss, stage, weight, is_open, ..estimate };
    }

    fn is_near_turn(&self, index: usize) -> bool {
        let color = self.estimates[index].color;
        self.turn.as_ref().is_some_and(|(loser, moves)| *loser == color && moves.contains(&index))
    }

    fn known_or_guessed_ranks(&mut self) -> PlayerRanks {
        *self
            .ranks
            .get_or_insert_with(|| PlayerRanks::of(self.networks, &self.record, self.known_ranks))
    }

    fn count_at_stage(&self, color: Color, stage: SearchStage) -> usize {
        self.estimates.iter().filter(|estimate| estimate.is_at(color, stage)).count()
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
