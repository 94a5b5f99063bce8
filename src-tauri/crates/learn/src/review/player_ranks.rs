//! The ranks of a reviewed game's players, which decide what is worth showing them.

use dipan_engine::{Cancel, Rank};
use dipan_net::{HumanModel, Networks, Symmetry};
use dipan_record::Record;
use dipan_rules::{ByColor, Color, Grid, Move, Point, Position};

use crate::played_like::{MoveTraits, RankRange};

/// A player can learn a better move if someone this many ranks stronger would find it.
const LEARNABLE_RANKS_AHEAD: f32 = 4.0;
/// The stronger player finds a move if they would play it with at least this chance.
const FULLY_LEARNABLE_MOVE_CHANCE: f32 = 0.15;
/// A better move that the stronger player would never play still gets this weight.
const LEAST_LEARNABILITY: f32 = 0.35;
/// This rank is assumed for a player who has made too few moves to guess one.
const DEFAULT_KYU: f32 = 18.0;
/// Players who are this strong on average read better than the built-in network.
const EXPERT_KYU: f32 = 4.0;

#[derive(Clone, Copy)]
pub(super) struct PlayerRanks {
    kyu: ByColor<f32>,
    human: &'static HumanModel,
}

impl PlayerRanks {
    /// Takes each rank from `known`, or else from the record, or else guesses it from the moves.
    pub(super) fn of(
        networks: &'static Networks,
        record: &Record,
        known: ByColor<Option<Rank>>,
    ) -> PlayerRanks {
        let kyu = |color: Color| {
            let written = record[Record::ROOT].text(&format!("{}R", color.letter()));
            let rank = known[color].or_else(|| written?.trim_end_matches(['?', '*']).parse().ok());
            rank.or_else(|| guess_rank(networks, record, color)).map_or(DEFAULT_KYU, Rank::kyu)
        };
        // The user's first mistake waits for the guesses, so both are made at once.
        std::thread::scope(|scope| {
            let white = scope.spawn(|| kyu(Color::White));
            let black = kyu(Color::Black);
            let kyu = ByColor { black, white: white.join().unwrap_or(DEFAULT_KYU) };
            PlayerRanks { kyu, human: &networks.human }
        })
    }

    pub(super) fn are_experts(&self) -> bool {
        (self.kyu.black + self.kyu.white) / 2.0 <= EXPERT_KYU
    }

    /// Tells how well the side to move could learn to find `better`, as a weight of up to 1.
    pub(super) fn learnability(&self, position: &Position, better: Move) -> f32 {
        let kyu = self.kyu[position.to_move()] - LEARNABLE_RANKS_AHEAD;
        let chance = better
            .point()
            .map_or(FULLY_LEARNABLE_MOVE_CHANCE, |point| self.human_policy(position, kyu)[point]);
        LEAST_LEARNABILITY
            + (1.0 - LEAST_LEARNABILITY) * (chance / FULLY_LEARNABLE_MOVE_CHANCE).min(1.0)
    }

    /// Gives the chance that a player of the mover's rank finds the move.
    pub(super) fn chance_to_find(&self, position: &Position, point: Point) -> f32 {
        self.human_policy(position, self.kyu[position.to_move()])[point]
    }

    fn human_policy(&self, position: &Position, kyu: f32) -> Grid<f32> {
        self.human.policy(position, kyu, Symmetry::from_bits(0))
    }
}

fn guess_rank(networks: &'static Networks, record: &Record, color: Color) -> Option<Rank> {
    let traits =
        MoveTraits::of(networks, record, record.main_line().last()?, color, &Cancel::default());
    Some(RankRange::of(&[traits.ok()??.into()])?.rank)
}

#[cfg(test)]
mod tests {
    use dipan_rules::{Rules, Size};
    use dipan_testdata::FIXED_NETWORKS;

    use super::*;

    #[test]
    fn a_move_that_nobody_plays_is_hard_to_learn() {
        let position = Position::new(Size::STANDARD, Rules::JAPANESE);
        let ranks = PlayerRanks { kyu: ByColor::from_fn(|_| 12.0), human: &FIXED_NETWORKS.human };
        let weight =
            |name| ranks.learnability(&position, position.size().parse_move(name).unwrap());
        assert!(weight("Q16") > 0.6 && weight("A1") < 0.4, "{}", weight("Q16"));
    }

    #[test]
    fn a_known_rank_overrides_the_one_in_the_record() {
        let record = dipan_record::read(b"(;SZ[9]BR[3k?]WR[2d];B[ee])").unwrap().first;
        let known = ByColor { black: None, white: Some(Rank::Kyu(20)) };
        assert_eq!(
            PlayerRanks::of(&FIXED_NETWORKS, &record, known).kyu,
            ByColor { black: 3.0, white: 20.0 }
        );
    }
}
