//! Lays out a game as numbered diagrams, with its comments and all its variations.

use dipan_diagram::{Paper, Sheet};
use dipan_record::{NodeId, Record};
use dipan_rules::Color;
use dipan_words::Language;

use super::figure::{Figure, NumberedNode, empty_sheet};
use crate::error::SessionError;

/// This leaves room for 1,000 variations beside the longest game.
const MOST_FIGURES_PER_GAME: usize = 2000;
/// A variation within another numbers the moves that they share, if it then shows at most this many.
const MOST_MOVES_NUMBERED_FROM_PARENT: usize = 20;

/// A line that leaves the game, or another variation.
#[derive(Clone, Copy)]
struct Variation {
    start: NodeId,
    /// The number of moves before it.
    moves_before: usize,
    /// The game's move that is shown as 1. A variation within another keeps that one's numbers.
    shown_as_one: usize,
    /// The number on the sheet of the variation that it leaves.
    parent: Option<usize>,
}

enum LayoutStep {
    Variation(Variation),
    Figure(TitledFigure),
}

struct TitledFigure {
    figure: Figure,
    title: String,
    /// The figure's variation and its number on the sheet. The game itself has none.
    variation: Option<(Variation, usize)>,
}

/// Lays out the main line as figures with its comments. Each figure is followed by the variations
/// that begin in it, and each of those by its own.
pub fn game_sheet(
    record: &Record,
    paper: Paper,
    language: Language,
) -> Result<Sheet, SessionError> {
    let figures = figures(record, language)?;
    let mut sheet = sheet_with_heading(record, paper, language);
    for TitledFigure { figure, title, variation } in figures {
        let shown_as_one = variation.map(|(variation, _)| variation.shown_as_one);
        let mut diagram = figure.diagram(record);
        if let Some(number) = shown_as_one {
            diagram = diagram.with_move_shown_as_one(number);
        }
        let remark = |node: &NumberedNode| {
            let number = node.number + 1 - shown_as_one.unwrap_or(1);
            let text = format!("{} {}", record[node.id].name(), record[node.id].comment());
            (node.id != Record::ROOT && record[node.id].is_commented())
                .then(|| format!("{number}: {}", text.trim()))
        };
        let caption: Vec<_> = figure.nodes.iter().filter_map(remark).collect();
        sheet.add_figure(&diagram, &title, &caption.join("\n"));
    }
    Ok(sheet)
}

/// Returns the figures in the order of printing. Too many are refused before any is drawn.
fn figures(record: &Record, language: Language) -> Result<Vec<TitledFigure>, SessionError> {
    let of_game = |figure: Figure| {
        let last = figure.last().number;
        let range = [("first", figure.first_move.min(last).into()), ("last", last.into())];
        let title = language.format("sheet-moves", &range);
        LayoutStep::Figure(TitledFigure { figure, title, variation: None })
    };
    let main_line = Figure::split_line(record, record.main_line(), 0);
    let mut waiting: Vec<_> = main_line.into_iter().rev().map(of_game).collect();
    let (mut figures, mut variations) = (Vec::new(), 0);
    while let Some(step) = waiting.pop() {
        match step {
            LayoutStep::Variation(variation) => {
                variations += 1;
                let parts = variation_figures(record, variation, variations, language);
                waiting.extend(parts.into_iter().rev().map(LayoutStep::Figure));
            }
            LayoutStep::Figure(_) if figures.len() == MOST_FIGURES_PER_GAME => {
                return Err(SessionError::TooManyDiagrams { limit: MOST_FIGURES_PER_GAME });
            }
            LayoutStep::Figure(titled) => {
                waiting.extend(
                    variations_in(record, &titled).into_iter().rev().map(LayoutStep::Variation),
                );
                figures.push(titled);
            }
        }
    }
    Ok(figures)
}

fn variations_in(record: &Record, titled: &TitledFigure) -> Vec<Variation> {
    let of_fork = |fork: &NumberedNode| {
        let moves_before = fork.number;
        let shown_as_one =
            titled.variation.map_or(moves_before + 1, |(parent, _)| parent.shown_as_one);
        let parent = titled.variation.map(|(_, number)| number);
        let starts = record.children(fork.id).iter().skip(1);
        starts.map(move |&start| Variation { start, moves_before, shown_as_one, parent })
    };
    titled.figure.nodes.iter().flat_map(of_fork).collect()
}

/// Returns the figures of the variation that has this number on the sheet.
fn variation_figures(
    record: &Record,
    variation: Variation,
    index: usize,
    language: Language,
) -> Vec<TitledFigure> {
    let Variation { start, moves_before, shown_as_one, parent } = variation;
    let first_title = match parent {
        None => language.format("sheet-variation", &[("number", shown_as_one.into())]),
        Some(parent) => {
            let number = moves_before + 2 - shown_as_one;
            let variables = [("number", number.into()), ("parent", parent.into())];
            language.format("sheet-subvariation", &variables)
        }
    };
    let mut figures = Figure::split_line(record, record.line_from(start), moves_before);
    if let [only] = &mut figures[..]
        && only.last().number < shown_as_one + MOST_MOVES_NUMBERED_FROM_PARENT
    {
        only.first_move = shown_as_one;
    }
    let titles =
        [first_title].into_iter().chain(std::iter::repeat(language.text("sheet-continued")));
    let titled = |(figure, title)| TitledFigure {
        figure,
        title: format!("({index}) {title}"),
        variation: Some((variation, index)),
    };
    figures.into_iter().zip(titles).map(titled).collect()
}

/// Starts a game's sheet with its title, players and other details, and its opening comments.
fn sheet_with_heading(record: &Record, paper: Paper, language: Language) -> Sheet {
    let details = record.details();
    let name = |color| {
        record.player(color).unwrap_or_else(|| language.format_variant("color", color, &[]))
    };
    let players = Color::BOTH.map(name).join(" – ");
    let title = if details.name.is_empty() { players.clone() } else { details.name };
    let mut sheet = empty_sheet(&title, paper, language);
    sheet.start_section(&title, 2);
    if players != title {
        sheet.add_paragraph(&players);
    }
    let mut facts = vec![details.event, details.place, details.date, details.result];
    facts.retain(|fact| !fact.is_empty());
    for text in [facts.join(" · "), record.game_comment(), record[Record::ROOT].comment()] {
        sheet.add_paragraph(&text);
    }
    sheet
}
