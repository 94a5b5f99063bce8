//! Judges a single move the way a review does, for hints, warnings and exercises.

use dipan_engine::{Analyst, Cancel, EngineFailure, PositionAnalysis};
use dipan_rules::{Move, Position};

use super::diagnosis::{check_theme, is_refuted};
use super::examination::{AS_GOOD_WITHIN_POINTS, Examination, ExaminationResult};
use super::reviewed_move::round_to_tenths;
use super::theme::{Diagnosis, MistakeTheme};

const VISITS: u32 = 200;

/// How one move compares with the best move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveEvaluation {
    /// The points that the mover lost.
    pub loss: f32,
    /// The opponent's expected reply, or `None` if the move was the best.
    pub reply: Option<Move>,
}

impl MoveEvaluation {
    pub fn of(
        analyst: &mut dyn Analyst,
        before: &Position,
        played: Move,
        cancel: &Cancel,
    ) -> Result<MoveEvaluation, EngineFailure> {
        let verdict =
            run_to_verdict(Examination::new(before.clone(), played, VISITS), analyst, cancel)?;
        Ok(MoveEvaluation {
            loss: verdict.as_ref().map_or(0.0, |verdict| round_to_tenths(verdict.loss)),
            reply: verdict.and_then(|verdict| verdict.worse.moves.get(1).copied()),
        })
    }

    /// Whether the move loses so little that it counts as a right answer.
    pub fn is_as_good_as_best(&self) -> bool {
        self.loss < AS_GOOD_WITHIN_POINTS
    }
}

/// Tells what the best move of `opinion` is for, by diagnosing the mistake of passing instead.
pub fn purpose_of_best_move(
    analyst: &mut dyn Analyst,
    position: &Position,
    opinion: &PositionAnalysis,
    cancel: &Cancel,
) -> Result<Option<Diagnosis>, EngineFailure> {
    let mut examination = Examination::new(position.clone(), Move::Pass, VISITS);
    examination.answer(opinion.clone());
    let Some(verdict) = run_to_verdict(examination, analyst, cancel)? else { return Ok(None) };
    let comparison = verdict.comparison(position);
    let mut themes =
        MistakeTheme::ALL.into_iter().filter(|&theme| theme != MistakeTheme::PassTooSoon);
    let purpose = themes.find_map(|theme| check_theme(&comparison, theme));
    Ok(purpose.filter(|purpose| !is_refuted(&comparison, purpose)))
}

/// Asks the examination's remaining questions. There is no verdict if its move was the best.
fn run_to_verdict(
    mut examination: Examination,
    analyst: &mut dyn Analyst,
    cancel: &Cancel,
) -> Result<Option<ExaminationResult>, EngineFailure> {
    while let Some(question) = examination.question() {
        examination.answer(question.ask(analyst, cancel)?);
    }
    Ok(examination.verdict())
}
