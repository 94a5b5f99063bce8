//! Dipan's command line. `docs/reference/cli.md` specifies it.

mod args;
mod convert;
mod elo;
mod gtp;
mod inspect;
mod judge;
mod lan;
mod language;
mod map;
mod matches;
mod openings;
mod problems;
mod rank;
mod render;
mod report;
mod review;
mod scan;
mod score;
mod search;
mod sheet;
mod solve;
mod tournament;
mod why;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(name = "dipan-cli", version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Tell what a record holds
    Inspect(inspect::Args),
    /// Show who owns each point
    Map(map::Args),
    /// Count a game
    Score(score::Args),
    /// Read the stones from a picture of a board
    Scan(scan::Args),
    /// Read out a fight for the side to move
    Solve(solve::Args),
    /// Play over the Go Text Protocol, on standard input and output
    Gtp(gtp::Args),
    /// Write a record as UTF-8 SGF
    Convert(convert::Args),
    /// Draw a position as SVG or PNG
    Render(render::Args),
    /// Find what each move of a game cost, and why
    Review(review::Args),
    /// Explain why one move is good or bad
    Why(why::Args),
    /// List what strong players play next, in each corner and on the whole board
    Openings(openings::Args),
    /// Find the games of a folder that ever had a pattern of stones
    Search(search::Args),
    /// Tell what rank each side of a game played like
    Rank(rank::Args),
    /// List the built-in problems, or those of a file
    Problems(problems::Args),
    /// Print problems with their answers, or a game, as a PDF
    Sheet(sheet::Args),
    /// Let the computer take a seat in a game over the local network
    #[command(subcommand)]
    Lan(lan::Args),
    /// Play games between two GTP programs, and compare them
    Match(matches::Args),
    /// Rate a list of GTP programs by matches between neighbours
    Tournament(tournament::Args),
}

fn main() -> ExitCode {
    dipan_engine::serve_as_guard_if_asked();
    let result = match Cli::parse().command {
        Command::Inspect(args) => inspect::run(&args),
        Command::Map(args) => map::run(&args),
        Command::Score(args) => score::run(&args),
        Command::Scan(args) => scan::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Gtp(args) => gtp::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Render(args) => render::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Why(args) => why::run(&args),
        Command::Openings(args) => openings::run(&args),
        Command::Search(args) => search::run(&args),
        Command::Rank(args) => rank::run(&args),
        Command::Problems(args) => problems::run(&args),
        Command::Sheet(args) => sheet::run(&args),
        Command::Lan(args) => lan::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::Tournament(args) => tournament::run(&args),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    // A reader such as `head` has seen all that it wanted.
    if error
        .downcast_ref()
        .is_some_and(|cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    eprintln!("dipan-cli: {}", format!("{error:#}").replace(char::is_control, " "));
    ExitCode::FAILURE
}
