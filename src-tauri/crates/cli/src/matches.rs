//! Plays games between two GTP programs, and checks each move with Dipan's rules.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dipan_engine::{DeadStones, Decision, GameEnd, play_game};
use dipan_record::Record;
use dipan_rules::{Color, Count, Komi, Margin, Outcome, Rules, Size};
use indicatif::ProgressBar;
use serde::Serialize;
use serde_json::json;

use crate::args::{ExternalEngine, RulesParser};
use crate::elo::MatchResult;
use crate::gtp::game::GtpGame;
use crate::report::{OutputFormat, rounded};

/// A game is stopped as unfinished after this many moves for each point of the board.
const MOST_MOVES_PER_POINT: usize = 6;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A GTP program with its arguments, in quotes. It has Black in the odd games
    first: String,
    /// The program that it plays
    second: String,
    /// Write each game here. Games found here already are not played again
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    #[command(flatten)]
    settings: MatchSettings,
    #[command(flatten)]
    format: OutputFormat,
}

#[derive(clap::Args)]
pub(crate) struct MatchSettings {
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, value_name = "N", default_value_t = 9)]
    size: usize,
    /// The programs must be told the rules in their own arguments
    #[arg(long, default_value = "chinese", value_parser = RulesParser)]
    rules: Rules,
    /// [default: the usual komi for the rules]
    #[arg(long, allow_negative_numbers = true)]
    komi: Option<f32>,
    /// A GTP program whose final_score decides counted games [default: Dipan's own count]
    #[arg(long, value_name = "COMMAND")]
    referee: Option<String>,
    /// How long to wait for any one answer
    #[arg(long, value_name = "SECONDS", default_value_t = 300)]
    timeout: u32,
}

#[derive(Default, Serialize)]
pub(crate) struct MatchTally {
    games: u32,
    first_wins: u32,
    second_wins: u32,
    draws: u32,
    unfinished: u32,
    illegal_moves: u32,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let tally = args.settings.play_match([&args.first, &args.second], args.out.as_deref())?;
    let (elo, error) = tally.result([0, 1]).elo_advantage_and_error();
    let mut report = json!(tally);
    report["first_elo"] = json!(rounded(elo.round()));
    report["elo_error"] = json!(error.round());
    args.format.print(&report)
}

impl MatchSettings {
    pub(crate) fn play_match(
        &self,
        commands: [&String; 2],
        out: Option<&Path>,
    ) -> Result<MatchTally> {
        let size = Size::square(self.size)?;
        let komi = self.komi.map_or(Ok(self.rules.usual_komi(false)), Komi::new)?;
        let all = commands.into_iter().chain(&self.referee);
        let mut programs: Vec<ExternalEngine> = all
            .map(|command| ExternalEngine::start(command, self.timeout))
            .collect::<Result<_>>()?;
        if let Some(folder) = out {
            fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
        }

        let (progress, mut tally) = (ProgressBar::new(self.games.into()), MatchTally::default());
        for number in 1..=self.games {
            let first_color = if number % 2 == 1 { Color::Black } else { Color::White };
            let path = out.map(|folder| folder.join(format!("game-{number:04}.sgf")));
            let record = match &path {
                Some(path) if path.exists() => crate::args::read_and_print_warnings(path)?.first,
                _ => play_one_game(
                    &mut programs,
                    first_color,
                    GtpGame::new(size, Rules { komi, ..self.rules }),
                )?,
            };
            let is_ours = record.player(first_color).as_deref() == Some(commands[0].trim())
                && record.player(!first_color).as_deref() == Some(commands[1].trim());
            if let Some(path) = path {
                ensure!(is_ours, "{} is a game between other programs", path.display());
                fs::write(&path, record.to_sgf()).with_context(|| path.display().to_string())?;
            }
            tally.add(first_color, record.outcome());
            progress.inc(1);
        }
        progress.finish_and_clear();
        Ok(tally)
    }
}

/// Plays one game. `programs` holds the first player, the second, and perhaps a referee.
fn play_one_game(
    programs: &mut [ExternalEngine],
    first_color: Color,
    mut game: GtpGame,
) -> Result<Record> {
    let (size, komi) = (game.position().size(), game.position().rules().komi);
    for program in programs.iter_mut() {
        program.ask(&format!("boardsize {}", size.rows()))?;
        program.ask("clear_board")?;
        program.ask(&format!("komi {komi}"))?;
    }
    let seat = |color| usize::from(color != first_color);
    let mut position = game.position().clone();
    let mut is_forfeit = false;
    let end = play_game(&mut position, MOST_MOVES_PER_POINT * size.area().max(25), |position| {
        let color = position.to_move();
        let answer = programs[seat(color)].ask(&format!("genmove {}", color.letter()))?;
        let played = size.parse_move(&answer).ok();
        let Some(played) = played.filter(|&played| game.play(color, played).is_ok()) else {
            is_forfeit = !answer.eq_ignore_ascii_case("resign");
            return anyhow::Ok(Decision::Resign);
        };
        for (index, other) in programs.iter_mut().enumerate() {
            if index != seat(color) {
                other.ask(&format!("play {} {answer}", color.letter()))?;
            }
        }
        Ok(Decision::Play(played))
    })?;
    let outcome = match end {
        GameEnd::MoveLimit => None,
        GameEnd::ResignationBy(loser) if is_forfeit => {
            Some(Outcome::Win { winner: !loser, margin: Margin::Forfeit })
        }
        GameEnd::ResignationBy(loser) => Some(Outcome::resignation_by(loser)),
        GameEnd::TwoPasses => Some(match programs.get_mut(2) {
            Some(referee) => Outcome::parse(&referee.ask("final_score")?).context("bad score")?,
            None => {
                Count::new(&position, DeadStones::with_built_in_network(&position).dead()).outcome()
            }
        }),
    };
    let mut record = game.into_record();
    record.set_outcome(outcome);
    for color in Color::BOTH {
        record.set_player(color, Some(&programs[seat(color)].command));
    }
    Ok(record)
}

impl MatchTally {
    fn add(&mut self, first_color: Color, outcome: Option<Outcome>) {
        self.games += 1;
        *match outcome.map(Outcome::winner) {
            None => &mut self.unfinished,
            Some(None) => &mut self.draws,
            Some(Some(winner)) if winner == first_color => &mut self.first_wins,
            Some(Some(_)) => &mut self.second_wins,
        } += 1;
        self.illegal_moves +=
            u32::from(matches!(outcome, Some(Outcome::Win { margin: Margin::Forfeit, .. })));
    }

    pub(crate) fn result(&self, pair: [usize; 2]) -> MatchResult {
        let score = f64::from(self.first_wins) + f64::from(self.draws + self.unfinished) / 2.0;
        MatchResult { pair, games: self.games.into(), score }
    }
}
