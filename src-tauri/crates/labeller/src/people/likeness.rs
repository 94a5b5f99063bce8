//! How like people an opponent plays, in the positions of their games.

use std::fmt;
use std::time::Instant;

use dipan_engine::{Cancel, Level};
use dipan_net::{Network, Symmetry};
use dipan_rules::{Move, Point, Position};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64Mcg;

use super::games::Side;

/// People within so many ranks of the opponent's are compared with it.
const NEAR_RANKS: f32 = 2.0;
/// In steps along the lines.
const FAR: usize = 4;
const LEAST_CHANCE: f32 = 1e-6;
/// The teacher misjudges a few positions wildly.
const MOST_POINTS: f32 = 20.0;

/// Sums over the moves of one party.
#[derive(Default)]
struct Habits {
    moves: f32,
    far: f32,
    surprise: f32,
    points_lost: f32,
}

impl Habits {
    /// Returns the points that the move loses against the teacher's first choice.
    fn add(&mut self, teacher: &Network, position: &Position, last: Point, played: Move) -> f32 {
        let evaluation = teacher.evaluate(position, Symmetry::default());
        let lead_after = |played| {
            let mut after = position.clone();
            after.play_as_recorded(position.to_move(), played);
            position.to_move().sign() * teacher.evaluate(&after, Symmetry::default()).black_lead
        };
        let moves = position.size().points().map(Move::Place);
        let best = moves.max_by(|&a, &b| evaluation.prior(a).total_cmp(&evaluation.prior(b)));
        let loss = best.filter(|&best| best != played).map_or(0.0, |best| {
            (lead_after(best) - lead_after(played)).clamp(-MOST_POINTS, MOST_POINTS)
        });
        let is_far = |at: Point| at.x().abs_diff(last.x()) + at.y().abs_diff(last.y()) > FAR;
        self.moves += 1.0;
        self.far += f32::from(played.point().is_some_and(is_far));
        self.surprise -= evaluation.prior(played).max(LEAST_CHANCE).ln();
        self.points_lost += loss;
        loss
    }
}

/// One row of the table.
pub(super) struct Likeness {
    level: Level,
    same: f32,
    opponent: Habits,
    people: Habits,
    /// The sum of the squares of the differences between their losses.
    squares: f32,
    seconds: f32,
}

impl Likeness {
    pub(super) const HEADING: &str =
        "Level | Same move | Far (people) | Surprise (people) | Points lost (people) ± | ms a move";

    pub(super) fn measure(
        teacher: &Network,
        sides: &[Side],
        level: Level,
        positions: usize,
    ) -> anyhow::Result<Likeness> {
        let is_near = |side: &&Side| (side.rank.kyu() - level.rank().kyu()).abs() <= NEAR_RANKS;
        let sides: Vec<_> = sides.iter().filter(is_near).collect();
        anyhow::ensure!(!sides.is_empty(), "nobody near {} is kept back", level.rank());
        let (mut random, mut player) = (Pcg64Mcg::seed_from_u64(0), level.player(0));
        let (opponent, people) = Default::default();
        let mut row = Likeness { level, same: 0.0, opponent, people, squares: 0.0, seconds: 0.0 };
        for _ in 0..positions {
            let mut turns = Vec::new();
            sides.choose(&mut random).iter().for_each(|side| {
                side.for_each_move(|position, played| {
                    let last = position.last_move().and_then(|(_, last)| last.point());
                    if let (Some(last), Move::Place(_)) = (last, played) {
                        turns.push((position.clone(), last, played));
                    }
                });
            });
            let Some((position, last, played)) = turns.into_iter().choose(&mut random) else {
                continue;
            };
            let start = Instant::now();
            let chosen = player.choose(&position, &Cancel::default())?.played();
            row.seconds += start.elapsed().as_secs_f32();
            let chosen = chosen.unwrap_or(Move::Pass);
            row.same += f32::from(chosen == played);
            let theirs = row.people.add(teacher, &position, last, played);
            row.squares += (row.opponent.add(teacher, &position, last, chosen) - theirs).powi(2);
        }
        Ok(row)
    }
}

impl fmt::Display for Likeness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Likeness { level, same, opponent, people, squares, seconds } = self;
        let mean = |sum: f32| sum / people.moves;
        write!(f, "{level} | {:.1}% | ", 100.0 * mean(*same))?;
        write!(f, "{:.1}% ({:.1}%) | ", 100.0 * mean(opponent.far), 100.0 * mean(people.far))?;
        write!(f, "{:.2} ({:.2}) | ", mean(opponent.surprise), mean(people.surprise))?;
        write!(f, "{:.2} ({:.2}) ", mean(opponent.points_lost), mean(people.points_lost))?;
        write!(f, "± {:.2} | {:.1}", 1.96 * mean(squares.sqrt()), 1e3 * mean(*seconds))
    }
}
