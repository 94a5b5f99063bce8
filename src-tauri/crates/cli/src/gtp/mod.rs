//! A GTP 2 engine. This file reads commands and frames the replies, `commands` answers them, and
//! `analysis` adds KataGo's and Leela Zero's extensions.

mod analysis;
mod arguments;
mod clock;
mod commands;
mod errors;
pub(crate) mod game;
mod input;
mod players;

use std::io::{self, Write};

use anyhow::{Result, anyhow};

use self::commands::Engine;
use self::input::Input;
pub(crate) use self::players::Args;
use self::players::Players;

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new(Players::new(args)?, args);
    let (mut input, mut output) = (Input::from_stdin(), io::stdout().lock());
    while let Some(line) = input.next() {
        let line = match line {
            Ok(line) => strip_comment_and_controls(&line),
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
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
        match words {
            [] => reply(&mut output, id, Err(anyhow!("unknown command")))?,
            [name, args @ ..] if analysis::STREAMING_COMMANDS.contains(name) => {
                match engine.prepare_analysis(name, args) {
                    Ok(analysis) => {
                        analysis.search_and_stream_reports(id, &mut input, &mut output)?
                    }
                    Err(error) => reply(&mut output, id, Err(error))?,
                }
            }
            [name, args @ ..] => reply(&mut output, id, engine.execute(name, args))?,
        }
        if words.first() == Some(&"quit") {
            break;
        }
    }
    Ok(())
}

/// Drops comments and control characters, as the protocol asks.
fn strip_comment_and_controls(line: &str) -> String {
    let command = line.chars().take_while(|&c| c != '#');
    command.filter(|&c| c == '\t' || !(c.is_control() || c == '\u{feff}')).collect()
}

fn reply(output: &mut impl Write, id: &str, result: Result<String>) -> io::Result<()> {
    match result {
        Ok(text) => write!(output, "={id} {text}\n\n")?,
        Err(error) => write!(output, "?{id} {}\n\n", errors::reply_text_logging_cause(&error))?,
    }
    output.flush()
}
