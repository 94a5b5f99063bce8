//! Adds to a land quiz the figures or marks that show why its answer is right.

use dipan_learn::{Exercise, Topic, Workings};
use dipan_record::Record;
use dipan_rules::{Color, Position};

use crate::evaluation::position_after;
use crate::games::without_history;
use crate::teacher::Teacher;

pub(super) const VISITS: u32 = 400;

/// Returns `None` if the workings would not bear the answer out.
pub(super) fn with_workings(teacher: &Teacher, quiz: Exercise, topic: Topic) -> Option<Exercise> {
    let (position, answer) = (quiz.position(), quiz.right_answer());
    let workings = match topic {
        Topic::Leader => {
            let [black, white] = totals(teacher, &position)?;
            ((black > white) == (answer.as_deref() == Some("black"))).then_some(())?;
            Workings { marks: Vec::new(), figures: vec![vec![black], vec![white]] }
        }
        Topic::Over if answer.as_deref() == Some("no") => {
            let best = |first| {
                let search =
                    teacher.search(&without_history(position.board().clone(), first), VISITS)?;
                search.suggestions.first()?.played.point()
            };
            let mut marks: Vec<_> =
                Color::BOTH.into_iter().filter_map(best).map(|at| (at, None)).collect();
            marks.dedup();
            Some(Workings { marks, figures: Vec::new() }).filter(|it| !it.marks.is_empty())?
        }
        Topic::Bigger => Workings { marks: Vec::new(), figures: vec![gains(teacher, &quiz)?] },
        _ => Workings::default(),
    };
    Some(quiz.with_workings(&workings))
}

/// Gives each side's share of the board, in stones and land together.
fn totals(teacher: &Teacher, position: &Position) -> Option<[i32; 2]> {
    let (size, ownership) = (position.size(), teacher.search(position, VISITS)?.black_ownership);
    let black = size.points().map(|at| (1.0 + ownership[at]) / 2.0).sum::<f32>().round() as i32;
    Some([black, size.area() as i32 - black])
}

/// Gives what the right move and the other one gain over a pass.
fn gains(teacher: &Teacher, quiz: &Exercise) -> Option<Vec<i32>> {
    let (record, position) = (quiz.record(), quiz.position());
    let lead =
        |played| Some(teacher.search(&position_after(&position, &[played])?, VISITS)?.black_lead);
    // After a real pass, the search would reckon with the end of the game.
    let passed = teacher
        .search(&without_history(position.board().clone(), Color::White), VISITS)?
        .black_lead;
    let gain = |&id| Some((lead(record[id].played()?.1)? - passed).round().max(0.0) as i32);
    let gains: Vec<_> = record.children(Record::ROOT).iter().map(gain).collect::<Option<_>>()?;
    gains.is_sorted_by(|right, other| right > other).then_some(gains)
}
