//! Club ranks, which the games between two of the device's players move.

use dipan_engine::Rank;
use dipan_rules::{ByColor, Color, Margin, Outcome, Rules, Size};
use dipan_store::{ClubEvent, ClubResult, FactKind, Key, Player, Progress};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Desk;
use crate::error::SessionError;
use crate::profile::{blacks_advantage_in_ranks, known_kyu, stones_for_gap};
use crate::setup::Setup;

/// A pupil of whom nothing is known starts here.
pub(super) const WEAKEST_KYU: f32 = 30.0;
/// This is 9 dan.
const STRONGEST_KYU: f32 = -8.0;
/// The winner of a fair game gains half of this many ranks, and the loser loses as many.
const RANKS_AT_STAKE: f32 = 0.7;

/// Two pupils, by their ids, and the terms on which they play.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct ClubGame {
    pupils: ByColor<String>,
    /// Its seats are ignored.
    pub(crate) setup: Setup,
}

/// The colours and the handicap that make a game fair.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ClubTerms {
    pupils: ByColor<String>,
    handicap: usize,
}

/// Gives the club rank in kyu. Until the club has given the player one, it is the rank from their
/// games against the computer, if that is known.
pub(super) fn club_kyu(progress: &Progress) -> Option<f32> {
    let step = |kyu: Option<f32>, event: &ClubEvent| match *event {
        ClubEvent::RankSet { kyu } => Some(kyu),
        ClubEvent::Result(ClubResult { score: None, .. }) => kyu,
        ClubEvent::Result(ClubResult { score: Some(score), own_kyu, opponent_kyu, .. }) => {
            let kyu = kyu.unwrap_or(own_kyu);
            let expected =
                1.0 / (1.0 + 10_f32.powf((kyu - opponent_kyu) * Rank::ELO_PER_RANK / 400.0));
            Some((kyu - RANKS_AT_STAKE * (score - expected)).clamp(STRONGEST_KYU, WEAKEST_KYU))
        }
    };
    progress.club.iter().fold(None, step).or_else(|| known_kyu(progress))
}

impl Desk<'_> {
    pub(crate) fn set_rank(self, pupil: &str, rank: Rank) -> Result<(), SessionError> {
        self.add_fact(
            &self.player(pupil)?,
            FactKind::ClubRank { kyu: rank.kyu().clamp(STRONGEST_KYU, WEAKEST_KYU) },
        );
        Ok(())
    }

    /// The weaker pupil takes Black. It goes by the ranks as they are shown, so that the teacher can
    /// check it.
    pub(crate) fn fair_terms(
        self,
        pupils: [String; 2],
        side: usize,
    ) -> Result<ClubTerms, SessionError> {
        let size = Size::square(side).map_err(|_| SessionError::BadSize)?;
        let kyu = |id: &str| self.player(id).map(|player| self.kyu_of(&player).round());
        let gap = kyu(&pupils[0])? - kyu(&pupils[1])?;
        let [one, other] = pupils;
        let pupils = if gap >= 0.0 {
            ByColor { black: one, white: other }
        } else {
            ByColor { black: other, white: one }
        };
        Ok(ClubTerms { pupils, handicap: stones_for_gap(gap.abs(), size) })
    }

    pub(crate) fn players_of(self, game: &ClubGame) -> Result<ByColor<Player>, SessionError> {
        if game.pupils.black == game.pupils.white {
            return Err(SessionError::SamePupilTwice);
        }
        Ok(ByColor {
            black: self.player(&game.pupils.black)?,
            white: self.player(&game.pupils.white)?,
        })
    }

    /// Counts a game on a real board, and gives the id by which it can be withdrawn. Without a winner
    /// it was a draw.
    pub(crate) fn type_result(
        self,
        game: &ClubGame,
        winner: Option<Color>,
    ) -> Result<String, SessionError> {
        let (players, key) = (self.players_of(game)?, Key(rand::random()));
        let outcome =
            winner.map_or(Outcome::Draw, |winner| Outcome::Win { winner, margin: Margin::Unknown });
        self.note_result(
            key,
            ByColor::from_fn(|color| &players[color]),
            game.setup.size()?,
            game.setup.validated_rules()?,
            Some(outcome),
        );
        Ok(self.folder.flush_or_fault().map(|()| key.to_string())?)
    }

    pub(crate) fn withdraw_typed_result(self, game: &str) -> Result<(), SessionError> {
        let key = Key::parse(game).ok_or(SessionError::NotAllowedNow)?;
        self.folder.players().all().iter().for_each(|player| self.withdraw_result(player, key));
        Ok(())
    }

    pub(super) fn withdraw_result(self, player: &Player, game: Key) {
        if let Some(known) = self.result_of(player, game).filter(|known| known.score.is_some()) {
            self.add_fact(player, FactKind::ClubResult(ClubResult { score: None, ..known }));
        }
    }

    /// A result that has been edited takes the place of the earlier one.
    pub(super) fn note_result(
        self,
        game: Key,
        players: ByColor<&Player>,
        size: Size,
        rules: Rules,
        outcome: Option<Outcome>,
    ) {
        let outcome = outcome.filter(|&outcome| outcome != Outcome::NoResult);
        let score = |color| {
            outcome.map(|outcome| outcome.winner().map_or(0.5, |winner| f32::from(winner == color)))
        };
        let kyu =
            std::cell::LazyCell::new(|| ByColor::from_fn(|color| self.kyu_of(players[color])));
        for color in Color::BOTH {
            let known = self.result_of(players[color], game).filter(|known| known.score.is_some());
            if known.and_then(|known| known.score) != score(color) {
                let opponent_kyu =
                    kyu[!color] + color.sign() * blacks_advantage_in_ranks(size, rules);
                let first = ClubResult { game, score: None, own_kyu: kyu[color], opponent_kyu };
                self.add_fact(
                    players[color],
                    FactKind::ClubResult(ClubResult {
                        score: score(color),
                        ..known.unwrap_or(first)
                    }),
                );
            }
        }
    }

    fn result_of(self, player: &Player, game: Key) -> Option<ClubResult> {
        self.facts_of(player).iter().rev().find_map(|fact| match fact.what {
            FactKind::ClubResult(result) if result.game == game => Some(result),
            _ => None,
        })
    }

    fn kyu_of(self, player: &Player) -> f32 {
        club_kyu(&self.progress_of(player)).unwrap_or(WEAKEST_KYU)
    }
}
