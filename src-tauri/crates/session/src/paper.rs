//! What goes on paper: problems with a page of answers, and games as numbered diagrams.

use dipan_diagram::{Diagram, Paper, Sheet};
use dipan_learn::Exercise;
use dipan_record::{Mark, NodeId, Record};
use dipan_rules::{Color, Move};

use crate::error::SessionError;

/// Of problems on one sheet, and of a game's variations.
const MOST_FIGURES: usize = 1000;
/// A board with more lines gets wider figures.
const SMALL_LINES: usize = 11;

/// Gives a text of the app's language by its key in the locales.
pub type Words<'a> = &'a dyn Fn(&str) -> String;

/// The problems are numbered from `first`.
pub fn problem_sheet(
    title: &str,
    exercises: &[Exercise],
    first: usize,
    paper: Paper,
    words: Words,
) -> Result<Sheet, SessionError> {
    if exercises.len() > MOST_FIGURES {
        return Err(SessionError::SheetTooLong { limit: MOST_FIGURES });
    }
    let mut sheet = Sheet::new(title, paper);
    let is_wide = |it: &&Exercise| it.frame()[1].x() - it.frame()[0].x() >= SMALL_LINES;
    let columns =
        if 2 * exercises.iter().filter(is_wide).count() > exercises.len() { 2 } else { 3 };
    sheet.section(title, columns);
    for (exercise, number) in exercises.iter().zip(first..) {
        let (record, pupil) = (exercise.record(), exercise.position().to_move());
        let key = match exercise.task(Record::ROOT).map(|it| serde_json::json!(it)) {
            Some(task) => format!("task-{}", task.as_str().unwrap_or_default()),
            None => "practice-best".to_owned(),
        };
        let forms = words(&key);
        let (one, several) = forms.split_once('|').unwrap_or((&forms, &forms));
        let ask = if exercise.marked().len() == 1 { one } else { several }
            .replace("{color}", &side(pupil, words))
            .replace("{other}", &side(!pupil, words));
        let comment = Some(record[Record::ROOT].comment()).filter(|it| !it.is_empty());
        let diagram = Diagram::new(record, Record::ROOT, None).cropped(exercise.frame());
        sheet.figure(&diagram, &number.to_string(), &comment.unwrap_or(ask));
    }
    sheet.section(&words("sheet-answers"), columns + 1);
    for (exercise, number) in exercises.iter().zip(first..) {
        let (record, end) = (exercise.record(), exercise.solution().last().unwrap_or(Record::ROOT));
        let word = |it: String| {
            if it.parse::<usize>().is_ok() { it } else { words(&format!("answer-{it}")) }
        };
        let others = exercise.right_moves(Record::ROOT).skip(1).filter_map(Move::point);
        let mut shown = record.clone();
        let mut caption: Vec<_> = exercise.right_answer().map(word).into_iter().collect();
        for (point, letter) in others.zip('a'..='h') {
            shown[end].set_mark(record.size(), point, Some(&Mark::Label(letter.into())));
            caption.push(
                words("sheet-also")
                    .replace("{point}", &format!("{letter} ({})", record.size().vertex(point))),
            );
        }
        caption.extend(exercise.is_guessed().then(|| words("practice-guessed")));
        caption
            .extend(exercise.solution().map(|id| record[id].comment()).filter(|it| !it.is_empty()));
        let diagram = Diagram::new(&shown, end, Some(1)).cropped(exercise.frame());
        sheet.figure(&diagram, &number.to_string(), &caption.join("\n"));
    }
    Ok(sheet)
}

/// The main line in figures with its comments, and after each figure the variations that begin in it.
pub fn game_sheet(record: &Record, paper: Paper, words: Words) -> Sheet {
    let details = record.details();
    let players =
        [Color::Black, Color::White].map(|it| record.player(it).unwrap_or_else(|| side(it, words)));
    let title =
        Some(details.name).filter(|it| !it.is_empty()).unwrap_or_else(|| players.join(" – "));
    let mut sheet = Sheet::new(&title, paper);
    sheet.section(&title, 2);
    let facts = [players.join(" – "), details.date, details.result]
        .into_iter()
        .filter(|it| !it.is_empty() && *it != title);
    for text in [facts.collect::<Vec<_>>().join(" · "), record[Record::ROOT].comment()] {
        Some(text).filter(|it| !it.is_empty()).into_iter().for_each(|text| sheet.paragraph(&text));
    }

    let mut number = 0;
    let numbered = |id: NodeId| {
        number += usize::from(record[id].played().is_some());
        (id, number)
    };
    let nodes: Vec<_> = record.main_line().map(numbered).collect();
    let in_a_figure = if record.size().columns() > SMALL_LINES { 50 } else { 20 };
    let mut variations = 0;
    for figure in nodes
        .chunk_by(|a, b| a.1.saturating_sub(1) / in_a_figure == b.1.saturating_sub(1) / in_a_figure)
    {
        let (first, (end, last)) = (figure[0].1.max(1), figure[figure.len() - 1]);
        let commented = figure
            .iter()
            .filter(|&&(id, _)| id != Record::ROOT && !record[id].comment().is_empty());
        let comments: Vec<_> =
            commented.map(|&(id, number)| format!("{number}: {}", record[id].comment())).collect();
        let range = words("sheet-moves")
            .replace("{first}", &first.min(last).to_string())
            .replace("{last}", &last.to_string());
        sheet.figure(&Diagram::new(record, end, Some(first)), &range, &comments.join("\n"));
        for &(fork, number) in figure {
            for &start in record.children(fork).iter().skip(1).take(MOST_FIGURES - variations) {
                let line: Vec<_> = record.line_from(start).collect();
                let comments: Vec<_> = line
                    .iter()
                    .map(|&id| record[id].comment())
                    .filter(|it| !it.is_empty())
                    .collect();
                let diagram = Diagram::new(record, line[line.len() - 1], Some(number + 1))
                    .numbered_from_one();
                let title = words("sheet-variation").replace("{number}", &(number + 1).to_string());
                sheet.figure(&diagram, &title, &comments.join("\n"));
                variations += 1;
            }
        }
    }
    sheet
}

fn side(color: Color, words: Words) -> String {
    words(if color == Color::Black { "color-black" } else { "color-white" })
}
