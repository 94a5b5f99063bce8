//! Measures the review on real games, which `DIPAN_TEST_DATA` holds. `docs/internals/review.md` has the results.
//!
//! ```sh
//! judge_review kyu|dan tuning|reporting GAMES [SKIPPED] > reviews.jsonl
//! judge_review mistakes|losses VISITS KATAGO ARGUMENT... < reviews.jsonl
//! ```
//!
//! The first reviews games that the built-in network never saw. The second has KataGo search the
//! mistakes that are shown, or all the moves that are said to lose 5 points.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Duration;

use dipan_engine::{Analyst, Cancel, GtpPlayer, Program, Rank, SearchAnalyst};
use dipan_learn::{Review, Reviewer};
use dipan_net::Network;
use dipan_record::Record;
use dipan_rules::Color;

const LARGE_LOSS: f32 = 5.0;
const MOST_LOSSES: usize = 100;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let args: Vec<_> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [players @ ("kyu" | "dan"), set @ ("tuning" | "reporting"), count, ref rest @ ..] => {
            let games = games(players == "kyu", set == "reporting").take(count.parse()?);
            games.skip(rest.first().map_or(Ok(0), |it| it.parse())?).try_for_each(review)
        }
        [what @ ("mistakes" | "losses"), visits, program, ..] => {
            let (path, patience) = (program.to_owned(), Duration::from_secs(600));
            let katago = GtpPlayer::new(Program { path, args: args[3..].to_vec(), patience });
            judge(what == "mistakes", visits.parse()?, katago)
        }
        _ => Err("the arguments are at the top of judge_review.rs".into()),
    }
}

/// Kyu games are of 15 to 5 kyu. Those for reporting were kept from the model of people too.
fn games(is_kyu: bool, is_reported: bool) -> impl Iterator<Item = Record> {
    let texts =
        if is_kyu { dipan_testdata::ranked_games(19) } else { dipan_testdata::games("amateur-19") };
    let records = texts.into_iter().flat_map(|it| dipan_record::read(it.as_bytes()));
    records.map(|it| it.first).filter(move |game| {
        let identity = game.position_after(40).board().hash();
        let rank = |name| game[Record::ROOT].text(name)?.parse::<Rank>().ok();
        let is_in_range = |name| matches!(rank(name), Some(Rank::Kyu(5..=15)));
        let player = |color| u64::from_str_radix(&game.player(color)?, 16).ok();
        let is_for_reporting = match is_kyu {
            true => Color::BOTH.into_iter().filter_map(player).any(|hash| hash % 16 < 2),
            false => identity.is_multiple_of(40),
        };
        identity.is_multiple_of(20)
            && game.move_count() >= 100
            && (!is_kyu || (is_in_range("BR") && is_in_range("WR")))
            && is_for_reporting == is_reported
    })
}

fn review(record: Record) -> Outcome {
    let mut reviewer = Reviewer::new(&record, record.main_line().last().ok_or("no moves")?);
    let mut analyst = SearchAnalyst::new(Network::built_in(), 1);
    while let Some(question) = reviewer.question() {
        reviewer.answer(question.ask(&mut analyst, &Cancel::default())?);
    }
    println!("{}", serde_json::json!([record.to_sgf(), reviewer.finish()]));
    Ok(())
}

fn judge(is_of_mistakes: bool, visits: u32, mut katago: impl Analyst) -> Outcome {
    let (mut confirmed, mut tried, mut themes) = (0, 0, BTreeMap::<_, usize>::new());
    for (line, game) in std::io::stdin().lines().zip(1..) {
        let (sgf, review): (String, Review) = serde_json::from_str(&line?)?;
        let record = dipan_record::read(sgf.as_bytes())?.first;
        review.mistakes.iter().for_each(|it| *themes.entry(it.theme()).or_default() += 1);
        let is_judged = |&number: &usize| match is_of_mistakes {
            true => review.mistakes.iter().any(|it| it.number == number),
            false => review.moves[number - 1].loss >= LARGE_LOSS,
        };
        for number in (1..=review.moves.len()).filter(is_judged) {
            let mut lead = |moves| {
                let opinion =
                    katago.analyse(&record.position_after(moves), visits, &Cancel::default());
                opinion.map(|it| it.black_lead)
            };
            let ours = review.moves[number - 1];
            let loss = ours.color.sign() * (lead(number - 1)? - lead(number)?);
            confirmed += usize::from(loss >= if is_of_mistakes { 2.0 } else { 3.0 });
            tried += 1;
            println!(
                "game {game}, move {number}: we say {}, the judge {loss:.1}; {confirmed} of {tried}",
                ours.loss
            );
            if !is_of_mistakes && tried == MOST_LOSSES {
                return Ok(());
            }
        }
    }
    println!("{themes:?}");
    Ok(())
}
