//! What `review` and `why` share: the choice of who judges the moves, and the report on one move.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use dipan_engine::{Analyst, GtpPlayer, SearchAnalyst, search_thread_count};
use dipan_learn::ExplainedMove;
use dipan_net::{Arithmetic, Network};
use dipan_rules::{Point, Size};
use dipan_session::Narrator;
use dipan_words::Language;
use serde_json::{Value, json};

use crate::report::rounded;
use crate::{args, language};

const ENGINE_TIMEOUT_SECONDS: u32 = 300;

#[derive(clap::Args)]
pub(crate) struct JudgeArgs {
    /// Of the sentences
    #[arg(long, default_value = "en", ignore_case = true, value_parser = language::parser())]
    pub(crate) language: Language,
    /// Search with this network [default: KataGo's transformer, or else the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Ask KataGo instead: its GTP command with the arguments, in quotes
    #[arg(long, value_name = "COMMAND", conflicts_with = "network")]
    engine: Option<String>,
}

impl JudgeArgs {
    pub(crate) fn analyst(&self) -> Result<Box<dyn Analyst>> {
        if let Some(command) = &self.engine {
            let program = args::parse_gtp_program(command, ENGINE_TIMEOUT_SECONDS)?;
            return Ok(Box::new(GtpPlayer::new(program).with_working_folder(".".into())));
        }
        let network = match &self.network {
            Some(path) => args::load_network(path, Arithmetic::fastest())?,
            None => args::strongest_network(),
        };
        Ok(Box::new(SearchAnalyst::new(network, search_thread_count())))
    }
}

pub(crate) fn require_network_size(size: Size) -> Result<()> {
    let limit = Network::MAX_SIDE;
    ensure!(Network::can_play_on(size), "moves can be judged on boards of up to {limit} lines");
    Ok(())
}

pub(crate) fn explanation_report(explained: &ExplainedMove, narrator: Narrator) -> Value {
    let (size, explanation) = (narrator.size, &explained.explanation);
    let line = |moves: &[Option<Point>]| -> Value {
        moves.iter().map(|&point| size.move_name(point.into())).collect()
    };
    let vertices =
        |stones: &[Point]| -> Value { stones.iter().map(|&stone| size.vertex(stone)).collect() };
    json!({
        "number": explained.number,
        "loss": rounded(explained.loss),
        "best": size.move_name(explained.best().into()),
        "theme": explanation.theme,
        "topics": explanation.concepts(),
        "stones": vertices(&explanation.stones),
        "other_stones": vertices(&explanation.others),
        "variation": line(&explained.variation),
        "punishment": line(&explained.punishment),
        "comment": narrator.comment(explained),
    })
}
