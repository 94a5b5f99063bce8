use anyhow::Result;
use clap::ValueEnum;
use dipan_territory::{DistanceMap, Territory};
use serde_json::json;

use crate::args::PositionArgs;
use crate::report::{Format, rounded};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[arg(long, value_enum, default_value_t = Source::Distance)]
    source: Source,
    #[command(flatten)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Source {
    /// Each point goes to the side whose stones are nearer
    Distance,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let position = args.position.position()?;
    let map = match args.source {
        Source::Distance => DistanceMap::new(position.board()),
    };
    let (size, territory) = (position.size(), Territory::by_distance(&position, &map));
    args.format.print(&json!({
        "owner": size.map_rows::<_, String>(|point| territory.owner(point).letter()),
        "weight": size.map_rows::<_, Vec<_>>(|point| rounded(territory.weight(point))),
        "gap": size.map_rows::<_, Vec<_>>(|point| map.gap(point).map(rounded)),
        "black_lead": rounded(territory.estimate().black_lead),
        "black_win": rounded(territory.estimate().black_win),
    }))
}
