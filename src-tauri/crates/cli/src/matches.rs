//! Games between two GTP programs, checked move by move with our own rules.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use dipan_engine::Survey;
use dipan_record::Record;
use dipan_rules::{Color, Count, Komi, Margin, Outcome, Rules, Ruleset, Size};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::args::{Peer, RulesArg};
use crate::gtp::table::Table;
use crate::report::{Format, rounded};

/// A game that goes on for this many moves a point is stopped as unfinished.
const MOVES_PER_POINT: usize = 6;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A GTP program with its arguments, in quotes. It has Black in the odd games
    first: String,
    /// The program that it plays
    second: String,
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, value_name = "N", default_value_t = 9)]
    size: usize,
    /// The programs must be told the rules in their own arguments
    #[arg(long, value_enum, default_value_t = RulesArg::Chinese)]
    rules: RulesArg,
    /// [default: the usual komi for the rules]
    #[arg(long, allow_negative_numbers = true)]
    komi: Option<f32>,
    /// A GTP program whose final_score decides counted games [default: Dipan's own count]
    #[arg(long, value_name = "COMMAND")]
    referee: Option<String>,
    /// How long to wait for any one answer
    #[arg(long, value_name = "SECONDS", default_value_t = 300)]
    timeout: u32,
    /// Write each game here. Games found here already are not played again
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let size = Size::square(args.size)?;
    let usual = Rules::even(Ruleset::from(args.rules));
    let rules = Rules { komi: args.komi.map_or(Ok(usual.komi), Komi::new)?, ..usual };
    let commands = [&args.first, &args.second].into_iter().chain(&args.referee);
    let mut programs: Vec<Peer> =
        commands.map(|command| Peer::start(command, args.timeout)).collect::<Result<_>>()?;
    if let Some(folder) = &args.out {
        fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    }

    let progress = ProgressBar::new(args.games.into());
    let mut results = Vec::new();
    for number in 1..=args.games {
        let first_has = if number % 2 == 1 { Color::Black } else { Color::White };
        let path = args.out.as_ref().map(|folder| folder.join(format!("game-{number:04}.sgf")));
        let record = match &path {
            Some(path) if path.exists() => crate::args::read(path)?.first,
            _ => play(&mut programs, first_has, Table::new(size, rules))?,
        };
        let is_ours = record.player(first_has).as_deref() == Some(args.first.trim())
            && record.player(!first_has).as_deref() == Some(args.second.trim());
        if let Some(path) = path {
            ensure!(is_ours, "{} is a game between other programs", path.display());
            fs::write(&path, record.to_sgf()).with_context(|| path.display().to_string())?;
        }
        results.push((first_has, record.outcome()));
        progress.inc(1);
    }
    progress.finish_and_clear();
    args.format.print(&summary(&results))
}

/// `programs` are the first player, the second, and perhaps a referee.
fn play(programs: &mut [Peer], first_has: Color, mut table: Table) -> Result<Record> {
    let (size, komi) = (table.position().size(), table.position().rules().komi);
    for program in programs.iter_mut() {
        program.ask(&format!("boardsize {}", size.rows()))?;
        program.ask("clear_board")?;
        program.ask(&format!("komi {komi}"))?;
    }
    let seat = |color| usize::from(color != first_has);
    let outcome = loop {
        let position = table.position();
        if position.passes() == 2 {
            break Some(match programs.get_mut(2) {
                Some(referee) => {
                    Outcome::parse(&referee.ask("final_score")?).context("bad score")?
                }
                None => Count::new(position, Survey::blocking(position).dead()).outcome(),
            });
        }
        if position.move_number() >= MOVES_PER_POINT * size.area().max(25) {
            break None;
        }
        let color = position.to_move();
        let answer = programs[seat(color)].ask(&format!("genmove {}", color.letter()))?;
        if answer.eq_ignore_ascii_case("resign") {
            break Some(Outcome::resignation_by(color));
        }
        if size.parse_move(&answer).map_or(true, |played| table.play(color, played).is_err()) {
            break Some(Outcome::Win { winner: !color, margin: Margin::Forfeit });
        }
        for (_, other) in programs.iter_mut().enumerate().filter(|&(index, _)| index != seat(color))
        {
            other.ask(&format!("play {} {answer}", color.letter()))?;
        }
    };
    let mut record = table.into_record();
    record.set_outcome(outcome);
    for color in Color::BOTH {
        record.set_player(color, Some(&programs[seat(color)].command));
    }
    Ok(record)
}

/// Each result comes with the colour that the first program had.
fn summary(results: &[(Color, Option<Outcome>)]) -> Value {
    let count = |is_counted: fn(Color, Option<Outcome>) -> bool| {
        results.iter().filter(|&&(first, outcome)| is_counted(first, outcome)).count()
    };
    let wins = count(|first, outcome| outcome.and_then(Outcome::winner) == Some(first));
    let losses = count(|first, outcome| outcome.and_then(Outcome::winner) == Some(!first));
    let (elo, error) = elo(wins, losses, results.len());
    json!({
        "games": results.len(),
        "first_wins": wins,
        "second_wins": losses,
        "draws": count(|_, outcome| outcome.is_some_and(|outcome| outcome.winner().is_none())),
        "unfinished": count(|_, outcome| outcome.is_none()),
        "illegal_moves": count(|_, it| matches!(it, Some(Outcome::Win { margin: Margin::Forfeit, .. }))),
        "first_elo": rounded(elo.round()),
        "elo_error": error.round(),
    })
}

/// The first program's advantage, and half the width of its 95% interval. One imagined draw keeps
/// both finite after a clean sweep.
fn elo(wins: usize, losses: usize, games: usize) -> (f64, f64) {
    let games = games as f64 + 1.0;
    let score = 0.5 + (wins as f64 - losses as f64) / (2.0 * games);
    let per_logit = 400.0 / std::f64::consts::LN_10;
    let error = 1.96 * per_logit / (games * score * (1.0 - score)).sqrt();
    (per_logit * (score / (1.0 - score)).ln(), error)
}

#[cfg(test)]
mod tests {
    #[test]
    fn three_wins_in_four_are_191_elo() {
        let (elo, error) = super::elo(7500, 2500, 10_000);
        assert_eq!((elo.round(), error.round()), (191.0, 8.0));
    }
}
