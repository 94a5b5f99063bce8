//! What the user may do to the game at this moment, and doing it.

use dipan_rules::{Color, Count, Move, Outcome, Point};

use crate::coach::Check;
use crate::ending::Proposal;
use crate::game::{Event, Game};
use crate::{Action, Phase, Problem, Seat, Session};

impl Session {
    pub(crate) fn can_play(&self) -> bool {
        let is_cut_off = self.is_in_room() && !self.is_connected();
        let is_persons_turn = self.game.is_persons_turn() && !self.awaits_answer() && !is_cut_off;
        self.game.is_studied() || (self.phase() == Phase::Playing && is_persons_turn)
    }

    pub(crate) fn allows(&self, action: Action) -> bool {
        if let Some(verdict) = self.room_allows(action) {
            return verdict;
        }
        let (phase, game) = (self.phase(), &self.game);
        let has_begun = game.stones_to_place() == 0;
        match action {
            Action::Pass => self.can_play() && has_begun,
            Action::AskToCount => self.can_play() && has_begun && phase == Phase::Playing,
            Action::Undo => phase != Phase::Paused && game.can_undo(),
            Action::Redo => phase != Phase::Paused && game.can_redo(),
            Action::Resign => matches!(phase, Phase::Playing | Phase::Counting) && has_begun,
            Action::Pause => phase == Phase::Playing,
            Action::Continue => phase == Phase::Paused,
            Action::ShowCount => !self.shows_count && !self.is_counted(),
            Action::HideCount => self.shows_count,
            Action::AgreeToCount | Action::RefuseToCount => {
                self.proposal == Some(Proposal::AwaitsPerson)
            }
            Action::AcceptCount => phase == Phase::Counting && game.state().dead.is_some(),
            Action::ResumePlay => phase == Phase::Counting,
            Action::DeclareNoResult => phase == Phase::Playing && game.position().is_in_cycle(),
            Action::Study => phase != Phase::Studying && has_begun,
            Action::ReturnToGame | Action::PlayFromHere => phase == Phase::Studying,
            Action::Review => {
                self.coach.reviewer.is_none() && game.has_moves() && game.capture_goal().is_none()
            }
            Action::CancelReview => self.coach.reviewer.is_some(),
            Action::TryAgain | Action::KeepMistake => {
                phase == Phase::Studying
                    && game.review().is_some_and(|(review, nodes)| {
                        review.mistakes.iter().any(|it| nodes[it.number - 1] == game.cursor())
                    })
            }
            Action::ShowHints => {
                self.can_play()
                    && has_begun
                    && self.hints().is_none()
                    && game.capture_goal().is_none()
            }
            Action::HideHints => self.hints().is_some(),
            Action::KeepMove => matches!(self.coach.check, Some(Check::Objected { .. })),
            Action::ShowSolution | Action::NextExercise => false,
            Action::Agree | Action::Refuse | Action::Rematch | Action::LeaveRoom => false,
        }
    }

    fn awaits_answer(&self) -> bool {
        matches!(self.proposal, Some(Proposal::AwaitsPerson | Proposal::AwaitsComputer))
            || self.coach.check.is_some()
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<(), Problem> {
        match action {
            Action::Pass => self.change(|game| game.play(Move::Pass))?,
            Action::Undo => self.edit(Game::undo),
            Action::Redo => self.edit(Game::redo),
            Action::Resign => self.end(Outcome::resignation_by(self.acting_person()), None),
            Action::Pause => self.edit(|game| game.paused = true),
            Action::Continue => self.edit(|game| game.paused = false),
            Action::ShowCount => self.shows_count = true,
            Action::HideCount => (self.shows_count, self.proposal) = (false, None),
            Action::AskToCount => {
                self.proposal = Some(match self.game.seats()[!self.game.to_move()] {
                    Seat::Person => Proposal::AwaitsPerson,
                    _ => Proposal::AwaitsComputer,
                });
                self.use_survey();
            }
            Action::AgreeToCount => self.edit(|game| game.add_event(Event::Count, None)),
            Action::RefuseToCount => self.proposal = None,
            Action::AcceptCount => {
                let dead = self.game.state().dead.clone().unwrap_or_default();
                self.end(Count::new(self.game.position(), &dead).outcome(), Some(&dead));
            }
            Action::ResumePlay => self.edit(|game| game.add_event(Event::Resume, None)),
            Action::DeclareNoResult => self.end(Outcome::NoResult, None),
            Action::Study => self.begin_study(),
            Action::ReturnToGame => self.return_to_game(),
            Action::PlayFromHere => self.edit(Game::play_from_here),
            Action::Review => self.begin_review()?,
            Action::CancelReview => self.coach.reviewer = None,
            Action::TryAgain => self.try_again()?,
            Action::KeepMistake => self.keep_mistake(self.game.position().move_number())?,
            Action::ShowHints => self.ask_for_hints()?,
            Action::HideHints => self.coach.hints = None,
            Action::KeepMove => self.coach.check = None,
            Action::LeaveRoom => self.leave_room(),
            Action::ShowSolution
            | Action::NextExercise
            | Action::Agree
            | Action::Refuse
            | Action::Rematch => return Err(Problem::NotAllowedNow),
        }
        Ok(())
    }

    /// The side to move, or the only person at the board.
    pub(crate) fn acting_person(&self) -> Color {
        if self.game.is_persons_turn() { self.game.to_move() } else { !self.game.to_move() }
    }

    pub(crate) fn play(&mut self, point: Point) -> Result<(), Problem> {
        if !self.can_play() {
            return Err(Problem::NotAllowedNow);
        }
        self.change(|game| match game.stones_to_place() {
            0 => game.play(Move::Place(point)),
            _ => game.place_handicap_stone(point),
        })?;
        self.check_move();
        Ok(())
    }
}
