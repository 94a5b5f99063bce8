//! Lays out what is printed: problems with a page of answers, and games as numbered diagrams.

use dipan_diagram::{Diagram, Paper, Sheet};
use dipan_learn::Exercise;
use dipan_record::{Mark, NodeId, Record};
use dipan_rules::{Color, Move};
use dipan_words::Language;

use crate::error::SessionError;
use crate::sentences::sides;

/// A sheet holds at most this many problems, or this many variations of a game.
const MOST_FIGURES: usize = 1000;
/// A board of more columns than this gets wider figures, with more moves in each.
const SMALL_BOARD_COLUMNS: usize = 11;

/// Lays out the problems, numbered from `first_number`, and then their answers.
pub fn problem_sheet(
    title: &str,
    exercises: &[Exercise],
    first_number: usize,
    paper: Paper,
    language: Language,
) -> Result<Sheet, SessionError> {
    if exercises.len() > MOST_FIGURES {
        return Err(SessionError::SheetTooLong { limit: MOST_FIGURES });
    }
    let frames = exercises.iter().map(Exercise::frame);
    let wide = frames.filter(|[left, right]| right.x() - left.x() >= SMALL_BOARD_COLUMNS).count();
    let columns = if 2 * wide > exercises.len() { 2 } else { 3 };
    let mut sheet = Sheet::new(title, paper);
    sheet.section(title, columns);
    for (exercise, number) in exercises.iter().zip(first_number..) {
        let diagram = Diagram::new(exercise.record(), Record::ROOT, None).cropped(exercise.frame());
        sheet.figure(&diagram, &number.to_string(), &question(exercise, language));
    }
    sheet.section(&language.text("sheet-answers"), columns + 1);
    for (exercise, number) in exercises.iter().zip(first_number..) {
        add_answer(&mut sheet, exercise, number, language);
    }
    Ok(sheet)
}

/// Gives the problem's own comment, or else the standard sentence for its task.
fn question(exercise: &Exercise, language: Language) -> String {
    let comment = exercise.record()[Record::ROOT].comment();
    if !comment.is_empty() {
        return comment;
    }
    let mut variables = sides(exercise.position().to_move(), language);
    variables.push(("count", exercise.marked().len().into()));
    match exercise.task(Record::ROOT) {
        Some(task) => language.format_variant("task", task, &variables),
        None => language.format("practice-best", &variables),
    }
}

/// Adds a figure of the solution, in which letters mark the other right first moves.
fn add_answer(sheet: &mut Sheet, exercise: &Exercise, number: usize, language: Language) {
    let mut record = exercise.record().clone();
    let size = record.size();
    let end = exercise.solution().last().unwrap_or(Record::ROOT);
    let mut caption = Vec::new();
    match exercise.right_answer() {
        Some(count) if count.parse::<usize>().is_ok() => caption.push(count),
        Some(word) => caption.push(language.format_variant("answer", word, &[])),
        None => {}
    }
    let other_moves = exercise.right_moves(Record::ROOT).skip(1).filter_map(Move::point);
    for (point, letter) in other_moves.zip('a'..='h') {
        record[end].set_mark(size, point, Some(&Mark::Label(letter.into())));
        let name = format!("{letter} ({})", size.vertex(point));
        caption.push(language.format("sheet-also", &[("point", name.into())]));
    }
    if exercise.is_guessed() {
        caption.push(language.text("practice-guessed"));
    }
    caption.extend(comments(&record, exercise.solution()));
    let diagram = Diagram::new(&record, end, Some(1)).cropped(exercise.frame());
    sheet.figure(&diagram, &number.to_string(), &caption.join("\n"));
}

/// A node of the main line, and how many moves have been played when it is reached.
#[derive(Clone, Copy)]
struct NumberedNode {
    id: NodeId,
    number: usize,
}

/// Lays out the main line as figures with its comments. Each figure is followed by the variations
/// that begin in it.
pub fn game_sheet(record: &Record, paper: Paper, language: Language) -> Sheet {
    let mut sheet = sheet_with_heading(record, paper, language);
    let mut number = 0;
    let numbered = |id: NodeId| {
        number += usize::from(record[id].played().is_some());
        NumberedNode { id, number }
    };
    let nodes: Vec<_> = record.main_line().map(numbered).collect();
    let moves_per_figure = if record.size().columns() > SMALL_BOARD_COLUMNS { 50 } else { 20 };
    let figure_index = |node: &NumberedNode| node.number.saturating_sub(1) / moves_per_figure;
    let mut variations = 0;
    for figure in nodes.chunk_by(|a, b| figure_index(a) == figure_index(b)) {
        let first = figure[0].number.max(1);
        let last = figure[figure.len() - 1];
        let commented = figure
            .iter()
            .filter(|node| node.id != Record::ROOT && !record[node.id].comment().is_empty());
        let caption: Vec<_> = commented
            .map(|node| format!("{}: {}", node.number, record[node.id].comment()))
            .collect();
        let range = [("first", first.min(last.number).into()), ("last", last.number.into())];
        let title = language.format("sheet-moves", &range);
        sheet.figure(&Diagram::new(record, last.id, Some(first)), &title, &caption.join("\n"));
        for fork in figure {
            for &start in record.children(fork.id).iter().skip(1).take(MOST_FIGURES - variations) {
                add_variation(&mut sheet, record, start, fork.number + 1, language);
                variations += 1;
            }
        }
    }
    sheet
}

/// Starts a game's sheet with its title, its players, date and result, and its opening comment.
fn sheet_with_heading(record: &Record, paper: Paper, language: Language) -> Sheet {
    let details = record.details();
    let name = |color| {
        record.player(color).unwrap_or_else(|| language.format_variant("color", color, &[]))
    };
    let players = Color::BOTH.map(name).join(" – ");
    let title = if details.name.is_empty() { players.clone() } else { details.name };
    let mut sheet = Sheet::new(&title, paper);
    sheet.section(&title, 2);
    let mut facts = vec![players, details.date, details.result];
    facts.retain(|fact| !fact.is_empty() && *fact != title);
    for text in [facts.join(" · "), record[Record::ROOT].comment()] {
        if !text.is_empty() {
            sheet.paragraph(&text);
        }
    }
    sheet
}

/// Adds a figure of the variation that begins at `start`, in place of the game's move `number`.
fn add_variation(
    sheet: &mut Sheet,
    record: &Record,
    start: NodeId,
    number: usize,
    language: Language,
) {
    let end = record.line_from(start).last().unwrap_or(start);
    let diagram = Diagram::new(record, end, Some(number)).numbered_from_one();
    let title = language.format("sheet-variation", &[("number", number.into())]);
    sheet.figure(&diagram, &title, &comments(record, record.line_from(start)).join("\n"));
}

fn comments(record: &Record, nodes: impl Iterator<Item = NodeId>) -> Vec<String> {
    nodes.map(|id| record[id].comment()).filter(|comment| !comment.is_empty()).collect()
}
