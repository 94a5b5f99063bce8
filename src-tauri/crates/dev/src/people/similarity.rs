//! Measures how much an opponent plays like people, in positions from their games.

use std::fmt;
use std::time::Instant;

use dipan_engine::{Cancel, Level, Rank};
use dipan_net::{Evaluation, Network, Symmetry};
use dipan_rules::{Move, Point, Position};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::games::PlayerGame;

/// An opponent is compared with the people within this many ranks of it.
const MOST_RANK_DIFFERENCE: f32 = 2.0;
/// The dan ranks lie further apart, so there it is this many.
const MOST_DAN_DIFFERENCE: f32 = 1.0;
/// A move more than this many steps from the last stone counts as playing elsewhere.
const TENUKI_DISTANCE: usize = 4;
const MIN_PROBABILITY: f32 = 1e-6;
/// A move's loss is capped at this many points, since the teacher misjudges a few positions wildly.
const LOSS_CAP_POINTS: f32 = 20.0;

/// Totals over the moves of either the opponent or the people.
#[derive(Default)]
struct MoveStats {
    moves: f32,
    far: f32,
    surprise: f32,
    points_lost: f32,
}

impl MoveStats {
    /// Returns the points that the move loses against the teacher's first choice.
    fn add_and_return_loss(
        &mut self,
        teacher: &Network,
        position: &Position,
        last: Point,
        played: Move,
    ) -> f32 {
        let evaluation = teacher.evaluate(position, Symmetry::default());
        let loss = points_lost(teacher, position, &evaluation, played);
        let is_far = |at: Point| at.manhattan_distance(last) > TENUKI_DISTANCE;
        self.moves += 1.0;
        self.far += f32::from(played.point().is_some_and(is_far));
        self.surprise -= evaluation.prior(played).max(MIN_PROBABILITY).ln();
        self.points_lost += loss;
        loss
    }
}

/// Returns the teacher's lead after its own first choice, less its lead after the move.
pub(crate) fn points_lost(
    teacher: &Network,
    position: &Position,
    evaluation: &Evaluation,
    played: Move,
) -> f32 {
    let lead_after = |played| {
        let mut after = position.clone();
        after.play_as_recorded(position.to_move(), played);
        position.to_move().sign() * teacher.evaluate(&after, Symmetry::default()).black_lead
    };
    let moves = position.size().points().map(Move::Place);
    let best = moves.max_by(|&a, &b| evaluation.prior(a).total_cmp(&evaluation.prior(b)));
    best.filter(|&best| best != played).map_or(0.0, |best| {
        (lead_after(best) - lead_after(played)).clamp(-LOSS_CAP_POINTS, LOSS_CAP_POINTS)
    })
}

/// A comparison of one level with people, printed as one row of the table.
pub(super) struct Similarity {
    level: Level,
    same: f32,
    opponent: MoveStats,
    people: MoveStats,
    /// The sum of the squared differences between the opponent's loss and the person's.
    squared_differences: f32,
    seconds: f32,
}

impl Similarity {
    pub(super) const HEADING: &str =
        "Level | Same move | Far (people) | Surprise (people) | Points lost (people) ± | ms a move";

    pub(super) fn measure(
        teacher: &Network,
        player_games: &[PlayerGame],
        level: Level,
        positions: usize,
    ) -> anyhow::Result<Similarity> {
        let most = match level.rank() {
            Rank::Kyu(_) => MOST_RANK_DIFFERENCE,
            Rank::Dan(_) => MOST_DAN_DIFFERENCE,
        };
        let is_near = |side: &&PlayerGame| (side.rank.kyu() - level.rank().kyu()).abs() <= most;
        let player_games: Vec<_> = player_games.iter().filter(is_near).collect();
        anyhow::ensure!(!player_games.is_empty(), "nobody near {} is held out", level.rank());
        let (mut random, mut player) = (Pcg64Mcg::seed_from_u64(0), crate::load::player(level, 0)?);
        let (opponent, people) = Default::default();
        let mut row = Similarity {
            level,
            same: 0.0,
            opponent,
            people,
            squared_differences: 0.0,
            seconds: 0.0,
        };
        for _ in 0..positions {
            let turn =
                player_games.choose(&mut random).and_then(|side| side.random_turn(&mut random));
            let Some((position, last, played)) = turn else { continue };
            let start = Instant::now();
            let chosen = player.choose(&position, &Cancel::default())?.played();
            row.seconds += start.elapsed().as_secs_f32();
            let chosen = chosen.unwrap_or(Move::Pass);
            row.same += f32::from(chosen == played);
            let theirs = row.people.add_and_return_loss(teacher, &position, last, played);
            row.squared_differences +=
                (row.opponent.add_and_return_loss(teacher, &position, last, chosen) - theirs)
                    .powi(2);
        }
        Ok(row)
    }
}

impl fmt::Display for Similarity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Similarity { level, same, opponent, people, squared_differences, seconds } = self;
        let mean = |sum: f32| sum / people.moves;
        write!(f, "{level} | {:.1}% | ", 100.0 * mean(*same))?;
        write!(f, "{:.1}% ({:.1}%) | ", 100.0 * mean(opponent.far), 100.0 * mean(people.far))?;
        write!(f, "{:.2} ({:.2}) | ", mean(opponent.surprise), mean(people.surprise))?;
        write!(f, "{:.2} ({:.2}) ", mean(opponent.points_lost), mean(people.points_lost))?;
        write!(f, "± {:.2} | {:.1}", 1.96 * mean(squared_differences.sqrt()), 1e3 * mean(*seconds))
    }
}
