//! Prints explanations beside their boards, for a reader who has not seen the code.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use dipan_engine::{Analyst, Cancel, SearchAnalyst};
use dipan_learn::{ExplainedMove, Explainer, position_before};
use dipan_rules::{Move, Point, Position, Size};
use dipan_session::Narrator;
use dipan_words::Language;

use super::fact_check::false_statements;
use crate::load;
use crate::review_accuracy::reviews_on_stdin;

const SECOND_OPINION_VISITS: u32 = 150;
const MOST_MOVES_IN_A_LINE: usize = 7;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Take so many of each game's mistakes, evenly spread
    #[arg(long, default_value_t = 4)]
    per_game: usize,
    /// Explain the moves again, in place of what the reviews say
    #[arg(long)]
    again: bool,
    /// Add what this stronger network thinks of each move and of the marked stones
    #[arg(long, value_name = "FILE")]
    second_opinion: Option<PathBuf>,
}

pub(super) fn run(args: &Args, explainer: &mut Explainer) -> Result<()> {
    let network = args.second_opinion.as_deref().map(load::network).transpose()?;
    let mut judge = network.map(|network| SearchAnalyst::new(Arc::new(network), 1));
    let mut count = 0;
    for reviewed in reviews_on_stdin() {
        let (record, review) = reviewed?;
        let nodes = review.nodes_in(&record).context("the review is of another game")?;
        let (all, taken) = (review.mistakes.len(), review.mistakes.len().min(args.per_game));
        for mistake in (0..taken).map(|place| &review.mistakes[place * all / taken]) {
            let before = position_before(&record, nodes[mistake.number - 1]);
            let explained = if args.again {
                explainer.why(&before, mistake.point.into())?
            } else {
                mistake.clone()
            };
            count += 1;
            println!("## {count}");
            print_explanation(&before, &explained);
            if let Some(judge) = &mut judge {
                print_second_opinion(judge, &before, &explained)?;
            }
            for statement in false_statements(&before, &explained.explanation) {
                eprintln!("{count}: the board contradicts {statement:?}");
            }
        }
    }
    Ok(())
}

fn print_explanation(before: &Position, explained: &ExplainedMove) {
    let (size, explanation) = (before.size(), &explained.explanation);
    println!("   {}", size.column_letters().flat_map(|letter| [letter, ' ']).collect::<String>());
    for (row, number) in before.board().diagram_rows().iter().zip((1..=size.rows()).rev()) {
        println!("{number:2} {}", row.chars().flat_map(|sign| [sign, ' ']).collect::<String>());
    }
    let last = before.last_move().map_or("none".to_owned(), |(_, last)| size.move_name(last));
    println!(
        "Last move: {last}. {:?} now plays {}.",
        explained.color,
        size.move_name(explained.point.into())
    );
    for (name, stones) in [("Marked", &explanation.stones), ("Squares", &explanation.others)] {
        if !stones.is_empty() {
            println!("{name}: {}", names(size, stones.iter().map(|&stone| Some(stone))));
        }
    }
    let narrator = Narrator { size, language: Language::default() };
    println!("> {}", narrator.headline(explained));
    for part in narrator.parts(explained).iter().filter(|part| !part.is_empty()) {
        println!("> {part}");
    }
    let played = std::iter::once(explained.point).chain(explained.punishment.iter().copied());
    println!("Line after the move: {}", names(size, played));
    println!("Better line: {}", names(size, explained.variation.iter().copied()));
}

fn print_second_opinion(
    judge: &mut dyn Analyst,
    before: &Position,
    explained: &ExplainedMove,
) -> Result<()> {
    let (size, explanation) = (before.size(), &explained.explanation);
    for first in [explained.point, explained.best()].map(Move::from) {
        let mut after = before.clone();
        after.play_as_recorded(explained.color, first);
        let opinion = judge.analyse(&after, SECOND_OPINION_VISITS, &Cancel::default())?;
        let line = opinion.suggestions.iter().take(1).flat_map(|best| &best.variation);
        print!(
            "Second opinion after {}: the mover leads by {:.0}; next come {}",
            size.move_name(first),
            explained.color.sign() * opinion.black_lead,
            names(size, line.take(MOST_MOVES_IN_A_LINE).map(|played| played.point()))
        );
        let the_stone = Vec::from_iter(explained.point.filter(|_| first == explained.point.into()));
        for (name, stones) in [
            ("marked", &explanation.stones),
            ("squares", &explanation.others),
            ("new stone", &the_stone),
        ] {
            let survival = |&stone: &Point| {
                let owner = before.board().stone(stone).unwrap_or(explained.color);
                (1.0 + owner.sign() * opinion.black_ownership[stone]) / 2.0
            };
            if !stones.is_empty() {
                print!(
                    "; {name} survive {:.0}%",
                    100.0 * stones.iter().map(survival).sum::<f32>() / stones.len() as f32
                );
            }
        }
        println!();
    }
    Ok(())
}

fn names(size: Size, moves: impl Iterator<Item = Option<Point>>) -> String {
    moves.map(|point| size.move_name(point.into())).collect::<Vec<_>>().join(" ")
}
