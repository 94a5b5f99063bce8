//! Lays out problems, with a page of answers.

use dipan_diagram::{Diagram, Paper, Sheet};
use dipan_learn::{Exercise, QuestionTask, Task};
use dipan_record::{Mark, Record};
use dipan_rules::{Move, Size};
use dipan_words::Language;

use super::figure::{Figure, MOST_SMALL_FIGURE_COLUMNS, empty_sheet};
use crate::error::SessionError;
use crate::sentences::color_variables;

const MOST_PROBLEMS_PER_SHEET: usize = 1000;

/// Lays out the problems, numbered from `first_number`, and then their answers.
pub fn problem_sheet(
    title: &str,
    exercises: &[Exercise],
    first_number: usize,
    paper: Paper,
    language: Language,
) -> Result<Sheet, SessionError> {
    if exercises.len() > MOST_PROBLEMS_PER_SHEET {
        return Err(SessionError::SheetTooLong { limit: MOST_PROBLEMS_PER_SHEET });
    }
    let frames = exercises.iter().map(Exercise::shown_corners);
    let wide =
        frames.filter(|[left, right]| right.x() - left.x() >= MOST_SMALL_FIGURE_COLUMNS).count();
    let columns = if 2 * wide > exercises.len() { 2 } else { 3 };
    let mut sheet = empty_sheet(title, paper, language);
    sheet.start_section(title, columns);
    for (exercise, number) in exercises.iter().zip(first_number..) {
        let diagram =
            Diagram::new(exercise.record(), Record::ROOT, None).cropped(exercise.shown_corners());
        sheet.add_figure(&diagram, &number.to_string(), &problem_caption(exercise, language));
    }
    if exercises.iter().any(Exercise::has_solution) {
        sheet.start_section(&language.text("sheet-answers"), columns + 1);
    }
    for (exercise, number) in
        exercises.iter().zip(first_number..).filter(|(one, _)| one.has_solution())
    {
        add_answer(&mut sheet, exercise, number, language);
    }
    Ok(sheet)
}

/// Gives the sentence for the problem's task and its own comment. A comment that says who is to
/// play stands alone.
pub(crate) fn problem_caption(exercise: &Exercise, language: Language) -> String {
    let mut variables = color_variables(exercise.position().to_move(), language);
    variables.push(("count", exercise.marked().len().into()));
    let task = match exercise.task(Record::ROOT) {
        Some(task) => language.format_variant("task", task, &variables),
        None if exercise.comment_names_side_to_play() => String::new(),
        None => language.format("practice-best", &variables),
    };
    format!("{task}\n{}", exercise.comment(Record::ROOT))
}

/// Adds the figures of the solution. In the first, letters mark the other right first moves.
fn add_answer(sheet: &mut Sheet, exercise: &Exercise, number: usize, language: Language) {
    let record = exercise.record();
    let mut figures = Figure::split_line(record, exercise.solution(), 0);
    if figures.is_empty() {
        figures = Figure::split_line(record, [Record::ROOT].into_iter(), 0);
    }
    let mut caption = Vec::new();
    match exercise.right_answer() {
        Some(answer) => caption.push(answer_caption(exercise, answer, language)),
        None => {
            let idea =
                exercise.right_moves(Record::ROOT).next().and_then(|first| exercise.idea(first));
            let sides = color_variables(exercise.position().to_move(), language);
            caption.extend(idea.map(|idea| language.format_variant("idea", idea, &sides)));
        }
    }
    for other in exercise.right_moves(Record::ROOT).skip(1) {
        let name = label_move(&mut figures[0], other, record.size(), language);
        caption.push(language.format("sheet-also", &[("point", name.into())]));
    }
    if exercise.is_guessed() {
        caption.push(language.text("practice-guessed"));
    }
    for figure in figures {
        let nodes = figure.nodes.iter().filter(|node| node.id != Record::ROOT);
        let comments = nodes.map(|node| exercise.comment(node.id));
        caption.extend(comments.filter(|comment| !comment.is_empty()));
        let diagram = figure.diagram(record).cropped(exercise.shown_corners());
        sheet.add_figure(&diagram, &number.to_string(), &caption.join("\n"));
        caption.clear();
    }
}

pub(crate) fn answer_caption(exercise: &Exercise, answer: String, language: Language) -> String {
    let is_lead = exercise.task(Record::ROOT) == Some(Task::Question(QuestionTask::CountLead));
    match answer.parse::<i32>() {
        Ok(lead) if is_lead => {
            let count = [("count", (lead.unsigned_abs() as usize).into())];
            match lead.signum() {
                1 => language.format("truth-count_lead_black", &count),
                -1 => language.format("truth-count_lead_white", &count),
                _ => language.text("truth-count_lead_even"),
            }
        }
        // A number, or the letters of some moves in order, needs no translation.
        _ if !answer.contains(char::is_lowercase) => answer,
        _ => language.format_variant("answer", answer, &[]),
    }
}

/// Gives a move a letter in the figure, unless it has one, and returns what the caption calls it.
fn label_move(figure: &mut Figure, played: Move, size: Size, language: Language) -> String {
    let Move::Place(point) = played else { return language.text("action-pass") };
    let own_label = figure.marks.iter().find_map(|(at, mark)| match mark {
        Mark::Label(label) if *at == point => Some(label.clone()),
        _ => None,
    });
    let is_taken = |letter: &String| {
        figure.marks.iter().any(
            |(_, mark)| matches!(mark, Mark::Label(label) if label.eq_ignore_ascii_case(letter)),
        )
    };
    let free_letter = ('a'..='z').map(String::from).find(|letter| !is_taken(letter));
    let Some(label) = own_label.or(free_letter) else { return size.vertex(point) };
    let name = format!("{label} ({})", size.vertex(point));
    figure.marks.retain(|(at, _)| *at != point);
    figure.marks.push((point, Mark::Label(label)));
    name
}
