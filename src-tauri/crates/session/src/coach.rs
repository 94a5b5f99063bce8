//! Help that comes when asked for: a review, hints, and the offer to take a bad move back.

use std::sync::Arc;

use dipan_engine::{Analyst, Cancel, Failure, Opinion, Reading};
use dipan_learn::Reviewer;
use dipan_net::Network;
use dipan_rules::{Color, Move, Point, Position};
use dipan_territory::Land;
use serde::Serialize;
use ts_rs::TS;

use crate::chart::Chart;
use crate::job::Ticket;
use crate::{Phase, Problem, Seat, Session, sight};

const HINT_VISITS: u32 = 400;
const MOST_HINTS: usize = 3;
/// The value of a move with fewer visits is a guess.
const FEWEST_VISITS: u32 = 4;
const LONGEST_PREVIEW: usize = 7;
/// A review's mistake of this many points becomes a problem unasked.
const LARGE_LOSS: f32 = 5.0;

/// A position's key, and the side to move.
pub(crate) type TurnKey = (u64, Color);

#[derive(Default)]
pub(crate) struct Coach {
    /// With the count of its questions so far, and the game's edition that it is of.
    pub(crate) reviewer: Option<(Box<Reviewer>, usize, u64)>,
    /// With the turn that they are for, and `None` until they have been found.
    pub(crate) hints: Option<(TurnKey, Option<Arc<[Hint]>>)>,
    pub(crate) check: Option<Check>,
}

/// Where the teaching mode stands with the person's last move. The game waits for both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Check {
    Pending,
    Objected { loss: f32 },
}

/// A point that is `None` is a pass.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct Hint {
    /// Starts with the move itself.
    variation: Vec<Option<Point>>,
    /// The lead that it gives the side to move.
    movers_lead: f32,
    /// The map at the end of the variation.
    shades: String,
    land: Land,
    /// The stones now on the board that are captured or dead by then.
    lost: Vec<Point>,
}

impl Session {
    pub(crate) fn can_be_analysed(&self) -> Result<(), Problem> {
        let fits = Network::can_play_on(self.game.position().size());
        fits.then_some(()).ok_or(Problem::BoardTooLargeForNetwork { limit: Network::MAX_SIDE })
    }

    pub(crate) fn begin_review(&mut self) -> Result<(), Problem> {
        self.can_be_analysed()?;
        let milestones = self.game.milestones();
        let end = *milestones[1..].last().ok_or(Problem::NothingToReview)?;
        if self.game.review().is_none_or(|(_, nodes)| nodes.last() != Some(&end)) {
            let reviewer = Box::new(Reviewer::new(self.game.record(), end));
            self.coach.reviewer = Some((reviewer, 0, self.game.edition()));
        }
        self.game.void_rating();
        self.begin_study();
        Ok(())
    }

    pub(crate) fn go_on_reviewing(&mut self, opinion: Opinion) {
        let Some((mut reviewer, asked, edition)) = self.coach.reviewer.take() else { return };
        reviewer.answer(opinion);
        if reviewer.question().is_some() {
            self.coach.reviewer = Some((reviewer, asked + 1, edition));
            return;
        }
        let review = reviewer.finish();
        let is_users = |color: Color| self.game.seats()[!color] != Seat::Person;
        let large = review.mistakes.iter().filter(|it| is_users(it.color) && it.loss >= LARGE_LOSS);
        let numbers: Vec<_> = large.map(|it| it.number).collect();
        self.edit(|game| game.set_review(review));
        numbers.into_iter().for_each(|number| _ = self.keep_mistake(number));
    }

    /// Goes back to before a move, with the user on its side and the computer on the other.
    pub(crate) fn try_again(&mut self) -> Result<(), Problem> {
        let (color, _) =
            self.game.record()[self.game.cursor()].played().ok_or(Problem::NotAllowedNow)?;
        let mut setup = self.game.setup();
        let computer =
            Color::BOTH.map(|it| setup.seats[it]).into_iter().find(|&it| it != Seat::Person);
        (setup.seats[color], setup.seats[!color]) =
            (Seat::Person, computer.unwrap_or(Seat::WEAKEST));
        setup.matches_level = computer.is_none();
        let seats = setup.matched(&self.progress)?.seats;
        self.change(|game| game.play_instead(seats))
    }

    pub(crate) fn ask_for_hints(&mut self) -> Result<(), Problem> {
        self.can_be_analysed()?;
        if !self.game.is_studied() {
            self.edit(|game| game.void_rating());
        }
        self.coach.hints = Some((self.turn_key(), None));
        Ok(())
    }

    /// `Some(None)` while they are being looked for.
    pub(crate) fn hints(&self) -> Option<Option<&[Hint]>> {
        let (key, hints) = self.coach.hints.as_ref()?;
        (*key == self.turn_key()).then_some(hints.as_deref())
    }

    /// To be called when a person has played a stone.
    pub(crate) fn check_move(&mut self) {
        let is_wanted =
            self.preferences.teaching_threshold > 0 && self.game.capture_goal().is_none();
        if is_wanted && self.phase() == Phase::Playing && self.can_be_analysed().is_ok() {
            self.coach.check = self.game.state().before_move.as_ref().map(|_| Check::Pending);
        }
    }

    pub(crate) fn end_check(&mut self, loss: f32) {
        self.coach.check = None;
        if loss > f32::from(self.preferences.teaching_threshold) {
            self.edit(|game| game.void_rating());
            self.coach.check = Some(Check::Objected { loss });
        }
    }

    /// Analyses take turns, the most pressing first.
    pub(crate) fn coach_ticket(&self) -> Option<Ticket> {
        let game = self.game_number;
        if self.coach.check == Some(Check::Pending) {
            Some(Ticket::Check { turn: self.turn })
        } else if self.hints().is_some_and(|it| it.is_none()) {
            Some(Ticket::Hints { game, turn: self.turn_key() })
        } else {
            self.coach.reviewer.as_ref().map(|&(_, asked, edition)| Ticket::Review {
                game,
                edition,
                asked,
            })
        }
    }

    fn turn_key(&self) -> TurnKey {
        (sight::key(self.game.position()), self.game.to_move())
    }
}

pub(crate) fn find_hints(
    analyst: &mut dyn Analyst,
    position: &Position,
    cancel: &Cancel,
) -> Result<Arc<[Hint]>, Failure> {
    let suggestions = analyst.analyse(position, HINT_VISITS, cancel)?.suggestions;
    let trusted = suggestions.iter().filter(|it| it.visits >= FEWEST_VISITS).take(MOST_HINTS);
    let hints = trusted.map(|suggestion| {
        let (mut end, line) = (position.clone(), suggestion.variation.iter().take(LONGEST_PREVIEW));
        line.clone().for_each(|&played| end.play_as_recorded(end.to_move(), played));
        let chart = Chart::new(&end, Reading::of(&*Network::built_in(), &end).territory(&end));
        let is_lost = |&(at, color): &(Point, Color)| {
            end.board().stone(at) != Some(color) || chart.territory.is_dead(at)
        };
        Hint {
            variation: line.copied().map(Move::point).collect(),
            movers_lead: position.to_move().sign() * suggestion.black_lead,
            shades: chart.shades(&end),
            lost: position.board().stones().filter(is_lost).map(|(stone, _)| stone).collect(),
            land: chart.land,
        }
    });
    Ok(hints.collect())
}
