//! Checks a chapter for its author: `check_lessons CHAPTER.toml... > boards.sgf`
//!
//! It says what is right on each board or why the board cannot be used, and writes the boards with
//! their trees. Lettered choices are searched with the network in `DIPAN_NETWORK`, or the built-in
//! one.

use std::error::Error;
use std::sync::Arc;

use dipan_engine::{Analyst, Cancel, SearchAnalyst, search_thread_count};
use dipan_learn::{Exercise, Guidance, Lesson, Task};
use dipan_net::Network;
use dipan_record::Record;
use dipan_rules::Move;

const VISITS: u32 = 100;

#[derive(serde::Deserialize)]
struct Chapter {
    lesson: Vec<Lesson>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let named = std::env::var_os("DIPAN_NETWORK").map(|path| Network::load(path.as_ref()));
    let network =
        named.transpose()?.map_or_else(|| dipan_net::Networks::built_in().main_network(), Arc::new);
    let mut analyst = SearchAnalyst::new(network, search_thread_count());
    for path in std::env::args().skip(1) {
        for lesson in toml::from_str::<Chapter>(&std::fs::read_to_string(path)?)?.lesson {
            for (step, number) in lesson.try_steps().zip(1..) {
                let Ok(step) =
                    step.inspect_err(|error| eprintln!("{} {number}: ERROR: {error}", lesson.id))
                else {
                    continue;
                };
                let (mut record, name) =
                    (step.exercise.record().clone(), format!("{} {number}", lesson.id));
                record[Record::ROOT].set_text("GN", &name);
                print!("{}", record.to_sgf());
                if step.guidance != Guidance::Demonstrated {
                    eprintln!("{name}: {}", describe_right_answers(&step.exercise, &mut analyst)?);
                }
            }
        }
    }
    Ok(())
}

fn describe_right_answers(
    exercise: &Exercise,
    analyst: &mut dyn Analyst,
) -> Result<String, Box<dyn Error>> {
    let (record, size) = (exercise.record(), exercise.record().size());
    let mut words: Vec<_> = exercise.right_answer().into_iter().collect();
    words.extend(exercise.right_moves(Record::ROOT).map(|played| size.move_name(played)));
    for &id in record
        .children(Record::ROOT)
        .iter()
        .filter(|_| exercise.task(Record::ROOT) == Some(Task::Choose))
    {
        let opinion = analyst.analyse(&record.position_at(id), VISITS, &Cancel::default())?;
        let name =
            |played: Option<Move>| played.map(|played| size.move_name(played)).unwrap_or_default();
        let played = name(record[id].played().map(|(_, played)| played));
        let reply = name(opinion.suggestions.first().map(|best| best.played));
        words.push(format!("({played} {:+.1}, then {reply})", opinion.black_lead));
    }
    Ok(words.join(" "))
}
