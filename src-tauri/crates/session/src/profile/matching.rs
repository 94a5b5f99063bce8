//! "Match my level": what the user's results say about whom they should play, and on what terms.

use dipan_engine::{Level, Rank};
use dipan_rules::{Color, Komi, Margin, Outcome, Rules, Scoring, Size};
use dipan_store::save_format::{RatingState, VoidReason};
use dipan_store::{FactKind, GameResult, Key, Progress};
use serde::Serialize;
use ts_rs::TS;

use super::Profile;
use super::rating::{clamp_elo, standing};
use crate::command::Experience;
use crate::error::SessionError;
use crate::game::Game;
use crate::setup::{Seat, Setup};

/// Someone who says that they have played a little starts at this rank.
pub(super) const NOVICE_RANK: Rank = Rank::Kyu(20);
/// From this gap the weaker side wins about one even game in four.
const LEAST_ELO_GAP_FOR_HANDICAP: f32 = 4.0 * Rank::ELO_PER_RANK;
/// The worth of a move in the opening, which is twice a fair komi.
const POINTS_PER_HANDICAP_STONE: f32 = 14.0;

/// The handicap that would make a game fair, and the colour that the user would take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FairTerms {
    pub handicap: usize,
    pub color: Color,
}

/// What a form needs to know to offer only possible games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct SetupHints {
    pub default_komi: Komi,
    pub counts_prisoners: bool,
    pub max_handicap: usize,
    /// The level that the computer would play at.
    pub level: Option<Level>,
    pub fairer_terms: Option<FairTerms>,
}

impl Profile {
    /// Restarts the player's rating on every board size, from the experience that they declare.
    pub(crate) fn declare_experience(&mut self, experience: Experience) {
        let elo = match experience {
            Experience::New => Level::FirstDay.elo(),
            Experience::Little => NOVICE_RANK.elo(),
            Experience::Ranked { rank } => clamp_elo(rank.elo()),
        };
        let is_reset = !self.progress.standings.is_empty() || !self.progress.history.is_empty();
        let is_correction = self.progress.first_guess.is_some();
        self.add_fact(FactKind::Experience { elo, is_reset, is_correction });
    }

    pub(crate) fn setup_hints(&self, setup: &Setup) -> Result<SetupHints, SessionError> {
        // A form asks while its handicap may still be that of a larger board.
        let max_handicap = setup.max_handicap()?;
        let setup = Setup { handicap: setup.handicap.min(max_handicap), ..setup.clone() };
        let setup = self.with_matched_level(setup)?;
        let opponent = RatingTerms::against_computer(&setup)?;
        Ok(SetupHints {
            default_komi: setup.default_komi(),
            counts_prisoners: setup.rules.scoring == Scoring::Territory,
            max_handicap,
            level: opponent.map(|(_, level)| level),
            fairer_terms: opponent
                .and_then(|(terms, level)| terms.suggest_handicap(&self.progress, level)),
        })
    }

    /// Seats the computer at the user's level, if the setup asks for that.
    pub(crate) fn with_matched_level(&self, mut setup: Setup) -> Result<Setup, SessionError> {
        match RatingTerms::against_computer(&setup)? {
            Some((terms, _)) if setup.matches_level && setup.capture_goal.is_none() => {
                let level = terms.matched_level(&self.progress);
                setup.seats[!terms.color] = Seat::Computer { level };
            }
            _ => setup.matches_level = false,
        }
        Ok(setup)
    }

    /// Remembers the choices for the next game, but not a handicap or the colour and komi that came
    /// with it.
    pub(crate) fn remember_setup(&mut self, mut setup: Setup) {
        if std::mem::take(&mut setup.handicap) > 0 {
            setup.komi = None;
            setup.free_placement = false;
            if setup.seats.black != Seat::Person {
                std::mem::swap(&mut setup.seats.black, &mut setup.seats.white);
            }
        }
        if setup.capture_goal.is_none() && setup != self.next_setup() {
            self.add_fact(FactKind::Setup(
                serde_json::to_value(setup.to_stored()).unwrap_or_default(),
            ));
        }
    }

    /// Counts a finished game for the rank. It also mends a crash between saving the game and
    /// saving its result, since it runs whenever the game is on the board.
    pub(crate) fn rate_finished_game(&mut self, game: &mut Game) {
        let Some(state @ (RatingState::Pending | RatingState::Counted)) = game.rating_state()
        else {
            return;
        };
        if state == RatingState::Pending && game.rating_id().is_none() {
            game.set_rating_id(Key::of(format!("{} {}", self.next_seed(), self.now())));
        }
        let Some(id) = game.rating_id().filter(|_| !game.is_in_side_line()) else { return };
        let Some(outcome) = game.ending().filter(|&outcome| outcome != Outcome::NoResult) else {
            return;
        };
        let Ok(Some((terms, level))) = RatingTerms::against_computer(&game.setup()) else { return };
        let result = terms.result(id, level, outcome);
        match self.progress.scores.get(&id) {
            Some(&score) if score != result.score => {
                return game.force_void_rating(VoidReason::CountedBefore);
            }
            Some(_) => {}
            None if !game.has_move_by(terms.color) => {
                return game.force_void_rating(VoidReason::NoMoves);
            }
            None => self.add_fact(FactKind::Result(result)),
        }
        if state == RatingState::Pending {
            game.mark_rating_counted();
        }
    }
}

/// The board, the rules and the user's colour, which together say how much of an edge the user has.
#[derive(Clone, Copy)]
struct RatingTerms {
    size: Size,
    rules: Rules,
    color: Color,
}

impl RatingTerms {
    fn against_computer(setup: &Setup) -> Result<Option<(RatingTerms, Level)>, SessionError> {
        let (size, rules) = (setup.size()?, setup.validated_rules()?);
        Ok(Color::BOTH.into_iter().find_map(|color| match setup.seats[!color] {
            Seat::Computer { level } => Some((RatingTerms { size, rules, color }, level)),
            _ => None,
        }))
    }

    /// The level that the user should beat about every other time.
    fn matched_level(self, progress: &Progress) -> Level {
        self.level_for(standing(progress, self.size).elo)
    }

    fn level_for(self, elo: f32) -> Level {
        let wanted = elo + self.advantage_in_elo();
        let distance = |level: &Level| (level.elo() - wanted).abs();
        Level::matchable_by_strength()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap_or(Level::Max)
    }

    /// Suggests a handicap. There is none if the game is fair enough, if the user's rank is
    /// unknown, or against the teacher, who evens a game by itself.
    fn suggest_handicap(self, progress: &Progress, level: Level) -> Option<FairTerms> {
        progress.first_guess.filter(|_| level != Level::Teacher)?;
        let gap = level.elo() - standing(progress, self.size).elo;
        let fair = FairTerms {
            handicap: stones_for_gap(gap.abs() / Rank::ELO_PER_RANK, self.size).max(1),
            color: if gap > 0.0 { Color::Black } else { Color::White },
        };
        let is_in_use = fair.color == self.color && self.rules.handicap >= fair.handicap;
        let is_needed = gap.abs() >= LEAST_ELO_GAP_FOR_HANDICAP
            && (gap - self.advantage_in_elo()).abs() >= LEAST_ELO_GAP_FOR_HANDICAP;
        (is_needed && !is_in_use).then_some(fair)
    }

    fn result(self, game: Key, level: Level, outcome: Outcome) -> GameResult {
        GameResult {
            game,
            columns: self.size.columns(),
            rows: self.size.rows(),
            opponent_elo: level.elo() - self.advantage_in_elo(),
            score: outcome.winner().map_or(0.5, |winner| f32::from(winner == self.color)),
            margin: match outcome {
                Outcome::Win { margin: Margin::Points(points), .. } => Some(points),
                _ => None,
            },
        }
    }

    /// Gives the worth of the handicap and the komi to the user, in Elo points.
    fn advantage_in_elo(self) -> f32 {
        self.color.sign() * blacks_advantage_in_ranks(self.size, self.rules) * Rank::ELO_PER_RANK
    }
}

/// Gives the worth of the handicap and the komi to Black.
pub(crate) fn blacks_advantage_in_ranks(size: Size, rules: Rules) -> f32 {
    let extra_moves = rules.handicap.max(1) as f32 - 0.5;
    (extra_moves - rules.komi.points() / POINTS_PER_HANDICAP_STONE) * ranks_per_stone(size)
}

/// Gives the handicap that bridges so many ranks: 0 for an even game, and 1 for one without komi.
pub(crate) fn stones_for_gap(ranks: f32, size: Size) -> usize {
    let stones = ranks / ranks_per_stone(size);
    // A game without komi is worth half a stone, and each further stone a whole one.
    if stones < 0.25 { 0 } else { (stones.ceil() as usize).min(size.max_handicap().max(1)) }
}

/// A stone is a rank on the full board, and more on a smaller one.
fn ranks_per_stone(size: Size) -> f32 {
    Size::STANDARD.area() as f32 / size.area().max(81) as f32
}

/// The level that a rating is matched with in the usual even game on that board.
pub(super) fn level_for_even_game(elo: f32, size: Size) -> Level {
    RatingTerms { size, rules: Setup::default().rules, color: Color::Black }.level_for(elo)
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg64Mcg;

    use super::*;
    use crate::profile::ranks::BoardRank;
    use crate::profile::rating::GAMES_UNTIL_RANK_IS_KNOWN;

    /// As between the opponents on 9×9.
    const ELO_PER_POINT: f32 = 12.0;

    /// Simulates a player who wins exactly as often as the ratings predict.
    fn matched_kyu_after(games: u32, rank: Rank, said: Experience, random: &mut Pcg64Mcg) -> f32 {
        let (mut profile, setup) =
            (Profile::new(crate::environment::Environment::real()), Setup::default());
        let (terms, _) = RatingTerms::against_computer(&setup).unwrap().unwrap();
        profile.declare_experience(said);
        for game in 0..games.into() {
            let (level, chance) = (terms.matched_level(&profile.progress), random.random::<f32>());
            let luck = 400.0 * (chance / (1.0 - chance)).log10();
            let lead = (rank.elo() - level.elo() + luck) / ELO_PER_POINT;
            profile.add_fact(FactKind::Result(terms.result(
                Key(game),
                level,
                Outcome::from_black_lead(lead),
            )));
        }
        terms.matched_level(&profile.progress).rank().kyu()
    }

    #[test]
    fn five_games_find_a_players_rank_to_within_three_on_average() {
        let random = &mut Pcg64Mcg::seed_from_u64(1);
        let ranked = |kyu| Experience::Ranked { rank: Rank::Kyu(kyu) };
        for said in [Experience::New, Experience::Little, ranked(12), ranked(5)] {
            // This measures among the kyu ranks, so a dan rank counts as 1 kyu.
            let error = |kyu| {
                (matched_kyu_after(5, Rank::Kyu(kyu), said, random).max(1.0) - f32::from(kyu)).abs()
            };
            let errors: Vec<_> = (1..=25).cycle().take(2_000).map(error).collect();
            let mean = errors.iter().sum::<f32>() / errors.len() as f32;
            let near = errors.iter().filter(|&&error| error <= 3.0).count();
            println!("{said:?}: {mean:.2} ranks off, {near} of {} within three", errors.len());
            assert!(mean <= 3.0, "{said:?}");
        }
    }

    #[test]
    fn one_wide_win_gives_only_a_provisional_rank() {
        let mut profile = Profile::new(crate::environment::Environment::real());
        let (terms, _) = RatingTerms::against_computer(&Setup::default()).unwrap().unwrap();
        profile.declare_experience(Experience::Little);
        let leads = [73.5, -9.5, -3.5, 2.5, -1.5, 4.5, -6.5, 0.5];
        let is_provisional = |(game, lead)| {
            let level = terms.matched_level(&profile.progress);
            profile.add_fact(FactKind::Result(terms.result(
                Key(game),
                level,
                Outcome::from_black_lead(lead),
            )));
            serde_json::json!(BoardRank::all(&profile.progress, 0))[0]["is_provisional"] == true
        };
        let found: Vec<_> = (0..).zip(leads).map(is_provisional).collect();
        assert_eq!(found, [true, true, true, true, true, true, true, false]);
    }

    #[test]
    fn once_a_rank_is_no_longer_provisional_three_in_four_are_within_three_ranks() {
        let random = &mut Pcg64Mcg::seed_from_u64(2);
        let games = GAMES_UNTIL_RANK_IS_KNOWN;
        let error = |kyu: i8| {
            (matched_kyu_after(games, Rank::from_kyu(kyu.into()), Experience::New, random)
                - f32::from(kyu))
            .abs()
        };
        let near = (-4..=25).cycle().take(1_500).map(error).filter(|&error| error <= 3.0).count();
        assert!(near >= 1_125, "{near} of 1,500");
    }
}
