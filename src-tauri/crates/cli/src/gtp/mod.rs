//! A GTP 2 engine. This file is the protocol's framing; `commands` is what it says.

mod commands;
pub(crate) mod table;

use std::io::{self, BufRead, Write};

use anyhow::{Result, anyhow};
use dipan_engine::{Level, Player, RandomPlayer, UnknownLevel, read_gtp_line};

use self::commands::Engine;
use crate::args::RulesArg;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// classic-easy, classic-medium, classic-hard, or random as a baseline for matches
    #[arg(long, value_name = "NAME", default_value = "classic-hard", value_parser = parse_level)]
    level: Strength,
    #[arg(long, value_enum, default_value_t = RulesArg::Chinese)]
    rules: RulesArg,
    /// Makes the play repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy)]
enum Strength {
    Level(Level),
    Random,
}

fn parse_level(name: &str) -> Result<Strength, UnknownLevel> {
    if name == "random" { Ok(Strength::Random) } else { name.parse().map(Strength::Level) }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let seed = args.seed.unwrap_or_else(rand::random);
    let player: Box<dyn Player> = match args.level {
        Strength::Level(level) => level.player(seed),
        Strength::Random => Box::new(RandomPlayer::new(seed)),
    };
    serve(Engine::new(player, args.rules.into()), io::stdin().lock(), io::stdout().lock())
}

fn serve(mut engine: Engine, mut input: impl BufRead, mut output: impl Write) -> Result<()> {
    loop {
        let line = match read_gtp_line(&mut input) {
            Ok(Some(line)) => clean(&line),
            Ok(None) => return Ok(()),
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                input.skip_until(b'\n')?;
                reply(&mut output, "", Err(error.into()))?;
                continue;
            }
            Err(error) => return Err(error.into()),
        };
        let words: Vec<&str> = line.split_whitespace().collect();
        let (id, words) = match words.as_slice() {
            [] => continue,
            [id, rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            words => ("", words),
        };
        let result = match words {
            [name, args @ ..] => engine.execute(name, args),
            [] => Err(anyhow!("unknown command")),
        };
        reply(&mut output, id, result)?;
        if words.first() == Some(&"quit") {
            return Ok(());
        }
    }
}

/// Drops comments and control characters, as the protocol asks.
fn clean(line: &str) -> String {
    let command = line.chars().take_while(|&c| c != '#');
    command.filter(|&c| c == '\t' || !(c.is_control() || c == '\u{feff}')).collect()
}

fn reply(output: &mut impl Write, id: &str, result: Result<String>) -> io::Result<()> {
    match result {
        Ok(text) => write!(output, "={id} {text}\n\n")?,
        Err(error) => write!(output, "?{id} {error:#}\n\n")?,
    }
    output.flush()
}
