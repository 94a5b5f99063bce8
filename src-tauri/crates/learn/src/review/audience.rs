//! Whom a review is for, and so which moves are worth showing them.

use dipan_engine::{Cancel, Rank};
use dipan_net::{PeopleModel, Symmetry};
use dipan_record::Record;
use dipan_rules::{ByColor, Color, Grid, Move, Position, Size};

use crate::{MoveTraits, RankRange};

/// A better move is within reach if someone this many ranks stronger would find it...
const RANKS_AHEAD: f32 = 4.0;
/// ...with this chance. One that they would never play keeps the least weight.
const FOUND: f32 = 0.15;
const LEAST_REACH: f32 = 0.35;
/// A lead of so many points for each line of the board halves a mistake's weight.
const DECISIVE_LEAD: f32 = 1.3;
const LEAST_OPENNESS: f32 = 0.25;
/// Of a player whose moves are too few to tell a rank from.
const USUAL_KYU: f32 = 18.0;
/// Players who are this strong on average read better than the built-in network.
const EXPERT_KYU: f32 = 4.0;

#[derive(Clone, Copy)]
pub(super) struct Audience {
    kyu: ByColor<f32>,
}

impl Audience {
    /// A rank is the one that is known, or else the record's, or else what the moves look like.
    pub(super) fn of(record: &Record, known: ByColor<Option<Rank>>) -> Audience {
        let kyu = |color: Color| {
            let written = record[Record::ROOT].text(&format!("{}R", color.letter()));
            let rank = known[color].or_else(|| written?.trim_end_matches(['?', '*']).parse().ok());
            rank.or_else(|| played_like(record, color)).map_or(USUAL_KYU, Rank::kyu)
        };
        // The first mistake waits for this, so both sides are judged at once.
        std::thread::scope(|scope| {
            let white = scope.spawn(|| kyu(Color::White));
            let black = kyu(Color::Black);
            Audience { kyu: ByColor { black, white: white.join().unwrap_or(USUAL_KYU) } }
        })
    }

    pub(super) fn are_experts(&self) -> bool {
        (self.kyu.black + self.kyu.white) / 2.0 <= EXPERT_KYU
    }

    /// From [`LEAST_REACH`] to 1: how well the side to move could learn to find that move.
    pub(super) fn reach(&self, position: &Position, better: Move) -> f32 {
        let kyu = self.kyu[position.to_move()] - RANKS_AHEAD;
        let chance = better.point().map_or(FOUND, |point| policy(position, kyu)[point]);
        LEAST_REACH + (1.0 - LEAST_REACH) * (chance / FOUND).min(1.0)
    }

    /// What others of the mover's rank would rather play, and by how much of a chance.
    pub(super) fn temptation(&self, position: &Position, played: Move) -> Option<(Move, f32)> {
        let (point, policy) = (played.point()?, policy(position, self.kyu[position.to_move()]));
        let usual = position.size().points().max_by(|&a, &b| policy[a].total_cmp(&policy[b]))?;
        (usual != point).then(|| (Move::Place(usual), policy[usual] - policy[point]))
    }
}

/// From [`LEAST_OPENNESS`] to 1: how open the game was, by the mover's lead and what the move lost.
pub(super) fn openness(size: Size, lead: f32, loss: f32) -> f32 {
    let from_even = (lead - loss).max(-lead).max(0.0);
    let decisive = DECISIVE_LEAD * (size.area() as f32).sqrt();
    (1.0 + (from_even / decisive).powi(2)).recip().max(LEAST_OPENNESS)
}

fn policy(position: &Position, kyu: f32) -> Grid<f32> {
    PeopleModel::built_in().policy(position, kyu, Symmetry::from_bits(0))
}

fn played_like(record: &Record, color: Color) -> Option<Rank> {
    let traits = MoveTraits::of(record, record.main_line().last()?, color, &Cancel::default());
    Some(RankRange::of(&[traits.ok()??.into()])?.rank)
}

#[cfg(test)]
mod tests {
    use dipan_rules::Rules;

    use super::*;

    #[test]
    fn a_mistake_weighs_most_while_the_game_is_open() {
        let weight = |lead, loss| openness(Size::STANDARD, lead, loss);
        assert_eq!([weight(0.0, 5.0), weight(30.0, 40.0)], [1.0, 1.0]);
        assert_eq!(weight(30.0, 5.0), weight(-25.0, 5.0));
        assert!(weight(80.0, 5.0) < weight(30.0, 5.0) && weight(30.0, 5.0) < 0.6);
    }

    #[test]
    fn a_move_that_nobody_plays_is_out_of_reach() {
        let position = Position::new(Size::STANDARD, Rules::JAPANESE);
        let audience = Audience { kyu: ByColor::from_fn(|_| 12.0) };
        let reach = |name| audience.reach(&position, position.size().parse_move(name).unwrap());
        assert!(reach("Q16") > 0.6 && reach("A1") < 0.4, "{}", reach("Q16"));
    }

    #[test]
    fn a_known_rank_goes_before_the_records() {
        let record = dipan_record::read(b"(;SZ[9]BR[3k?]WR[2d];B[ee])").unwrap().first;
        let known = ByColor { black: None, white: Some(Rank::Kyu(20)) };
        assert_eq!(Audience::of(&record, known).kyu, ByColor { black: 3.0, white: 20.0 });
    }
}
