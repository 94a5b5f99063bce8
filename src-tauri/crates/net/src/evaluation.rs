//! Turns a network's raw outputs into probabilities and points, and the mover's view into Black's.

use dipan_rules::{Grid, KoRule, Move, PointSet, Position, Scoring};

use crate::Symmetry;
use crate::forward::RawOutputs;
use crate::model::Model;

/// What a network thinks of a position, without any search.
#[derive(Clone, Debug)]
pub struct Evaluation {
    /// The probability of playing at each point, or zero where that is illegal. With `pass_policy`
    /// it adds up to 1.
    pub policy: Grid<f32>,
    pub pass_policy: f32,
    /// The chances of the three ways to end, which add up to 1.
    pub black_win: f32,
    pub white_win: f32,
    pub no_result: f32,
    pub black_lead: f32,
    /// Who is expected to own each point, from −1 for White to 1 for Black.
    pub black_ownership: Grid<f32>,
    /// The mean and the mean square of the final score in self-play.
    pub black_score: f32,
    pub score_squared: f32,
    /// KataGo's `varTimeLeft`, `shorttermWinlossError` and `shorttermScoreError`. Networks of
    /// version 8 do not have them.
    pub uncertainty: Option<[f32; 3]>,
}

impl Default for Evaluation {
    /// Returns an even evaluation whose only move is a pass.
    fn default() -> Evaluation {
        Evaluation {
            policy: Grid::filled(0.0),
            pass_policy: 1.0,
            black_win: 0.5,
            white_win: 0.5,
            no_result: 0.0,
            black_lead: 0.0,
            black_ownership: Grid::filled(0.0),
            black_score: 0.0,
            score_squared: 0.0,
            uncertainty: None,
        }
    }
}

impl Evaluation {
    pub fn prior(&self, played: Move) -> f32 {
        played.point().map_or(self.pass_policy, |point| self.policy[point])
    }

    pub(crate) fn new(
        model: &Model,
        raw: &RawOutputs,
        position: &Position,
        legal: &PointSet,
        symmetry: Symmetry,
    ) -> Evaluation {
        let mut lists =
            [&raw.policy, &raw.outcome, &raw.score, &raw.ownership].into_iter().flatten();
        if !(raw.pass.is_finite() && lists.all(|value| value.is_finite())) {
            // Finite weights can still overflow, and a search cannot rank what is not a number.
            return Evaluation::default();
        }
        let (size, sign) = (position.size(), position.to_move().sign());
        let logit = |point| raw.policy[symmetry.index(size, point)];
        let highest = legal.iter().map(logit).fold(raw.pass, f32::max);
        let (mut policy, mut black_ownership) = (Grid::filled(0.0), Grid::filled(0.0));
        for point in legal.iter() {
            policy[point] = (logit(point) - highest).exp();
        }
        let pass = (raw.pass - highest).exp();
        let total = pass + legal.iter().map(|point| policy[point]).sum::<f32>();
        for point in size.points() {
            policy[point] /= total;
            black_ownership[point] = sign * raw.ownership[symmetry.index(size, point)].tanh();
        }

        let can_cycle =
            position.rules().ko == KoRule::Simple || position.rules().scoring == Scoring::Territory;
        let cycle = if can_cycle { raw.outcome[2] } else { f32::NEG_INFINITY };
        let [win, loss, no_result] = softmax([raw.outcome[0], raw.outcome[1], cycle]);
        let (black_win, white_win) = if sign > 0.0 { (win, loss) } else { (loss, win) };
        let (scales, has_result) = (&model.scales, 1.0 - no_result);
        let mean = raw.score[0] * scales.score_mean;
        let deviation = softplus(raw.score[1]) * scales.score_deviation;
        Evaluation {
            policy,
            pass_policy: pass / total,
            black_win,
            white_win,
            no_result,
            black_lead: sign * raw.score[2] * scales.lead * has_result,
            black_ownership,
            black_score: sign * mean * has_result,
            score_squared: (mean * mean + deviation * deviation) * has_result,
            uncertainty: uncertainty(model, &raw.score),
        }
    }
}

fn uncertainty(Model { version, scales, .. }: &Model, score: &[f32]) -> Option<[f32; 3]> {
    let &[_, _, _, time_left, value, score] = score else { return None };
    let error = |raw: f32, scale: f32, old_scale: f32| match version {
        14.. => softplus(raw / 2.0) * scale.sqrt(),
        10.. => (softplus(raw) * scale).sqrt(),
        _ => softplus(raw) * old_scale,
    };
    let time_left = softplus(time_left) * scales.time_left;
    Some([time_left, error(value, scales.value_error, 1.0), error(score, scales.score_error, 10.0)])
}

fn softmax(logits: [f32; 3]) -> [f32; 3] {
    let highest = logits.into_iter().fold(f32::MIN, f32::max);
    let odds = logits.map(|logit| (logit - highest).exp());
    odds.map(|weight| weight / odds.iter().sum::<f32>())
}

fn softplus(x: f32) -> f32 {
    x.max(0.0) + (-x.abs()).exp().ln_1p()
}
