use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use dipan_diagram::Diagram;

use crate::args::PositionArgs;
use crate::map::MapSource;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The picture to write, ending in .svg or .png
    output: PathBuf,
    /// Paint the land, by the reading map unless --source says otherwise
    #[arg(long)]
    map: bool,
    /// Paint the land by this map
    #[arg(long, value_enum)]
    source: Option<MapSource>,
    /// Number the moves from this one on
    #[arg(long, value_name = "N")]
    from: Option<usize>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (record, node) = args.position.record_and_node()?;
    let mut diagram = Diagram::new(&record, node, args.from);
    let (last, size) = (diagram.position().move_number(), record.size());
    ensure!(args.from.is_none_or(|from| from <= last), "--from is past move {last}, the one shown");
    if let Some(source) = args.source.or(args.map.then(|| MapSource::best_for(size))) {
        let territory = source.territory(diagram.position())?;
        diagram = diagram.with_map(territory);
    }
    let extension = args.output.extension().unwrap_or_default().to_ascii_lowercase();
    let bytes = match extension.to_str() {
        Some("svg") => diagram.to_svg().into_bytes(),
        Some("png") => diagram.to_png()?,
        _ => bail!("{} ends in neither .svg nor .png", args.output.display()),
    };
    dipan_store::replace_file(&args.output, bytes)
        .with_context(|| args.output.display().to_string())
}
