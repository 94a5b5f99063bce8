use std::path::PathBuf;

use anyhow::Result;
use dipan_record::TextEncoding;
use dipan_rules::Color;
use serde_json::json;

use crate::args;
use crate::report::{OutputFormat, board_size};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An SGF, GIB, NGF or UGF file
    file: PathBuf,
    /// The file's text is in this encoding, such as gbk or euc-kr [default: worked out]
    #[arg(long, value_name = "NAME")]
    encoding: Option<TextEncoding>,
    #[command(flatten)]
    format: OutputFormat,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let collection = args::read_as_and_print_warnings(&args.file, args.encoding)?;
    let record = &collection.first;
    let (size, rules) = (record.size(), record.rules());
    args.format.print(&json!({
        "games": 1 + collection.others.len(),
        "encoding": collection.encoding,
        "size": board_size(size),
        "rules": rules.scoring.usual_rules(),
        "rulebook": rules,
        "komi": rules.komi,
        "handicap": rules.handicap,
        "black": record.player(Color::Black),
        "white": record.player(Color::White),
        "result": record.outcome().map(|outcome| outcome.to_string()),
        "moves": record.move_count(),
        "final": record.final_position().board().diagram_rows(),
        "warnings": collection.warnings.iter().map(ToString::to_string).collect::<Vec<_>>(),
    }))
}
