//! A player who keeps the game close. Of the sound moves that a person might play, it takes the one
//! that leaves the score most even, so it gives ground only by playing small.

use std::sync::Arc;

use dipan_net::{Evaluation, Symmetry};
use dipan_rules::{Board, Color, Ladders, Point, Position};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::choices::{Choice, choices, look_ahead};
use crate::{Cancel, Decision, Evaluator, Failure, Player, komi};

/// The rank whose moves it considers.
const KYU: f32 = 3.0;
const COMPARED: usize = 16;
/// A move gives stones away if it leaves this many more to die than the safest does, by expectation.
const STONES_AT_RISK: f32 = 0.75;
/// The points of lead that it gives for a move that is e times as natural.
const POINTS_FOR_NATURALNESS: f32 = 0.6;
/// Up to so many points are added by chance, which varies the games.
const SCORE_NOISE: f32 = 1.0;

pub(crate) struct Teacher {
    evaluator: Arc<dyn Evaluator>,
    random: Pcg64Mcg,
}

impl Teacher {
    pub(crate) fn new(evaluator: Arc<dyn Evaluator>, seed: u64) -> Teacher {
        Teacher { evaluator, random: Pcg64Mcg::seed_from_u64(seed) }
    }
}

impl Player for Teacher {
    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, Failure> {
        let position = &komi::with_clamped_komi(position);
        let (board, me) = (position.board(), position.to_move());
        let symmetry = Symmetry::from_bits(self.random.random());
        let mut choices = choices(&*self.evaluator, position, KYU, symmetry);
        choices.retain(|choice| choice.is_useful);
        choices.sort_by(|a, b| naturalness(b).total_cmp(&naturalness(a)));
        // The most natural move stays whatever it is: a throw-in or a ko may be the only way.
        let (mut ladders, first) = (Ladders::default(), choices.first().map(|it| it.point));
        choices.retain(|it| Some(it.point) == first || holds(&mut ladders, board, me, it.point));
        choices.truncate(COMPARED);
        let points = choices.iter().map(|choice| choice.point);
        let outlooks = look_ahead(&*self.evaluator, position, points, symmetry);
        cancel.check()?;

        let risk =
            |(choice, outlook): (&Choice, _)| stones_to_die(board, me, choice.point, outlook);
        let risks: Vec<_> = choices.iter().zip(&outlooks).map(risk).collect();
        let least_risk = risks.iter().copied().fold(f32::MAX, f32::min);
        let sound = (0..choices.len()).filter(|&index| risks[index] <= least_risk + STONES_AT_RISK);
        let scored = sound.map(|index| {
            let (choice, gap) = (&choices[index], outlooks[index].black_lead.abs());
            let noise = self.random.random_range(0.0..SCORE_NOISE);
            (choice.point, POINTS_FOR_NATURALNESS * naturalness(choice) - gap + noise)
        });
        Ok(Decision::place_or_pass(scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)))
    }
}

fn naturalness(choice: &Choice) -> f32 {
    (choice.by_people + choice.by_network) / 2.0
}

fn holds(ladders: &mut Ladders, board: &Board, color: Color, point: Point) -> bool {
    let mut after = board.clone();
    after.play(color, point).is_ok() && crate::shape::is_out_of_reach(ladders, &after, point)
}

/// The expected number of `color`'s stones, the new one included.
fn stones_to_die(board: &Board, color: Color, played: Point, outlook: &Evaluation) -> f32 {
    let stones = board.stones().filter(|&(_, owner)| owner == color).map(|(stone, _)| stone);
    stones.chain([played]).map(|at| (1.0 - color.sign() * outlook.black_ownership[at]) / 2.0).sum()
}
