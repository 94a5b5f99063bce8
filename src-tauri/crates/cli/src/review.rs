use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use dipan_engine::{Analyst, Cancel, GtpPlayer, SearchAnalyst, usable_cores};
use dipan_learn::{Mistake, Reason, Reviewer};
use dipan_net::Network;
use dipan_record::Record;
use dipan_rules::Size;
use indicatif::ProgressBar;
use serde_json::json;

use crate::args;
use crate::report::{Format, rounded};

const ENGINE_SECONDS: u32 = 300;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An SGF, GIB or NGF file. The first game's main line is reviewed
    file: PathBuf,
    /// Also write the game here, with comments and variations
    #[arg(long, value_name = "OUT.sgf")]
    out: Option<PathBuf>,
    /// Search with this network [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Ask KataGo instead: its GTP command with the arguments, in quotes
    #[arg(long, value_name = "COMMAND", conflicts_with = "network")]
    engine: Option<String>,
    #[command(flatten)]
    format: Format,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let record = args::read(&args.file)?.first;
    let size = record.size();
    ensure!(
        Network::can_play_on(size),
        "a review covers boards of up to {} lines",
        Network::MAX_SIDE
    );
    let mut analyst: Box<dyn Analyst> = match (&args.engine, &args.network) {
        (Some(command), _) => Box::new(GtpPlayer::new(args::program(command, ENGINE_SECONDS)?)),
        (_, Some(path)) => Box::new(SearchAnalyst::new(args::load_network(path)?, usable_cores())),
        _ => Box::new(SearchAnalyst::new(Network::built_in(), usable_cores())),
    };
    let mut reviewer = Reviewer::new(&record, record.main_line().last().unwrap_or(Record::ROOT));
    let progress = ProgressBar::new(100);
    while let Some(question) = reviewer.question() {
        reviewer.answer(question.ask(&mut *analyst, &Cancel::default())?);
        progress.set_position((100.0 * reviewer.progress()) as u64);
    }
    progress.finish_and_clear();
    let review = reviewer.finish();

    if let Some(path) = &args.out {
        let annotated =
            review.annotate(&record, |it| comment(size, it)).context("the review lost its game")?;
        dipan_store::replace_file(path, annotated.to_sgf())
            .with_context(|| path.display().to_string())?;
    }
    let moves = review.moves.iter().zip(1..).map(|(it, number)| {
        json!({
            "number": number,
            "color": it.color.letter(),
            "vertex": size.move_name(it.point.into()),
            "black_lead": rounded(it.black_lead),
            "loss": rounded(it.loss),
            "best": size.move_name(it.best.into()),
        })
    });
    let mistakes = review.mistakes.iter().map(|it| {
        let variation: Vec<_> = it.variation.iter().map(|&point| size.move_name(point.into())).collect();
        json!({"number": it.number, "reason": it.reason, "variation": variation, "comment": comment(size, it)})
    });
    args.format.print(
        &json!({"moves": moves.collect::<Vec<_>>(), "mistakes": mistakes.collect::<Vec<_>>()}),
    )
}

fn comment(size: Size, mistake: &Mistake) -> String {
    let reason = match mistake.reason {
        Reason::GroupDied => "It let stones die that could have been saved.",
        Reason::CaptureMissed => "It missed a chance to capture.",
        Reason::BorderOpen => "It left a border open.",
        Reason::BetterPoint => "The area was right, but another point in it does more.",
        Reason::NeedlessMove => "Nothing was left to play.",
        _ => "A bigger area was free.",
    };
    format!(
        "This move lost about {:.0} points. {reason} Better: {}.",
        mistake.loss,
        size.move_name(mistake.best().into())
    )
}
