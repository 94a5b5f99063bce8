//! Measures the review on real games. `docs/internals/review.md` has the results.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result};
use dipan_engine::{Analyst, Cancel, GtpPlayer, GtpProgram, Rank, SearchAnalyst};
use dipan_learn::{Review, Reviewer};
use dipan_net::Networks;
use dipan_record::Record;
use dipan_rules::Color;

use crate::load;
use crate::people::games::{DataSplit, player_id, split_of_player};
use crate::training::corpus::{HELD_OUT_ONE_IN, opening_hash};

const LARGE_LOSS_POINTS: f32 = 5.0;
const MAX_LOSSES_JUDGED: usize = 100;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Review games that the built-in network never saw, and print one line of JSON for each
    Review {
        games: usize,
        #[arg(long, default_value_t = 19)]
        size: usize,
        /// Use 19×19 games by dan players, instead of 20 to 1 kyu
        #[arg(long)]
        dan: bool,
        /// Use the games for tuning, instead of those for reporting
        #[arg(long)]
        tuning: bool,
        /// Leave out this many games at the start
        #[arg(long, default_value_t = 0)]
        skip: usize,
    },
    /// Have KataGo search the mistakes of the reviews on standard input
    Judge {
        visits: u32,
        /// Search every move that is said to lose 5 points, instead of the mistakes that are shown
        #[arg(long)]
        losses: bool,
        /// A move is confirmed if KataGo finds that it loses this many points
        #[arg(long, default_value_t = 3.0)]
        points: f32,
        /// KataGo's program and its arguments
        #[arg(last = true, required = true)]
        katago: Vec<String>,
    },
}

pub(crate) fn run(command: Command) -> Result<()> {
    match command {
        Command::Review { games, size, dan, tuning, skip } => held_out_games(size, !dan, !tuning)
            .take(games)
            .skip(skip)
            .try_for_each(print_review_json),
        Command::Judge { visits, losses, points, mut katago } => {
            let program = GtpProgram {
                path: katago.remove(0),
                args: katago,
                timeout: Duration::from_secs(600),
            };
            check_reviews_with_katago(!losses, visits, points, GtpPlayer::new(program))
        }
    }
}

/// Lists long games that the network was not trained on. The kyu games for reporting were kept from
/// the human model too.
fn held_out_games(size: usize, is_kyu: bool, is_reported: bool) -> impl Iterator<Item = Record> {
    let texts = if is_kyu {
        dipan_testdata::ranked_games(size)
    } else {
        dipan_testdata::games("amateur-19")
    };
    texts.into_iter().flat_map(|sgf| load::record(&sgf)).filter(move |game| {
        let identity = opening_hash(game);
        let rank = |name| game[Record::ROOT].text(name)?.parse::<Rank>().ok();
        let is_in_range = |name| matches!(rank(name), Some(Rank::Kyu(1..=20)));
        let is_held_out = |color| split_of_player(player_id(game, color)) != DataSplit::Training;
        let is_for_reporting = match is_kyu {
            true => Color::BOTH.into_iter().any(is_held_out),
            false => identity.is_multiple_of(2 * HELD_OUT_ONE_IN),
        };
        identity.is_multiple_of(HELD_OUT_ONE_IN)
            && game.move_count() >= game.size().area() * 2 / 7
            && (!is_kyu || (is_in_range("BR") && is_in_range("WR")))
            && is_for_reporting == is_reported
    })
}

fn print_review_json(record: Record) -> Result<()> {
    let mut reviewer = Reviewer::new(
        Networks::built_in(),
        &record,
        record.main_line().last().context("no moves")?,
    );
    let mut analyst = SearchAnalyst::new(load::strongest_network()?, 1);
    while !reviewer.is_done() {
        reviewer.advance(&mut analyst, &Cancel::default())?;
    }
    println!("{}", serde_json::json!([record.to_sgf(), reviewer.finish()]));
    Ok(())
}

/// Reads the lines that the command `review` has printed.
pub(crate) fn reviews_on_stdin() -> impl Iterator<Item = Result<(Record, Review)>> {
    std::io::stdin().lines().map(|line| {
        let (sgf, review): (String, Review) = serde_json::from_str(&line?)?;
        Ok((load::record(&sgf)?, review))
    })
}

fn check_reviews_with_katago(
    judges_mistakes: bool,
    visits: u32,
    least_loss: f32,
    mut katago: impl Analyst,
) -> Result<()> {
    let (mut confirmed, mut tried, mut themes) = (0, 0, BTreeMap::<_, usize>::new());
    for (reviewed, game) in reviews_on_stdin().zip(1..) {
        let (record, review) = reviewed?;
        for mistake in &review.mistakes {
            *themes.entry(mistake.explanation.theme).or_default() += 1;
        }
        let is_judged = |&number: &usize| match judges_mistakes {
            true => review.mistakes.iter().any(|mistake| mistake.number == number),
            false => review.moves[number - 1].loss >= LARGE_LOSS_POINTS,
        };
        for number in (1..=review.moves.len()).filter(is_judged) {
            let mut lead = |moves| {
                let opinion =
                    katago.analyse(&record.position_after(moves), visits, &Cancel::default());
                opinion.map(|opinion| opinion.black_lead)
            };
            let ours = review.moves[number - 1];
            let loss = ours.color.sign() * (lead(number - 1)? - lead(number)?);
            confirmed += usize::from(loss >= least_loss);
            tried += 1;
            println!(
                "game {game}, move {number}: we say {}, the judge {loss:.1}; {confirmed} of {tried}",
                ours.loss
            );
            if !judges_mistakes && tried == MAX_LOSSES_JUDGED {
                return Ok(());
            }
        }
    }
    println!("{themes:?}");
    Ok(())
}
