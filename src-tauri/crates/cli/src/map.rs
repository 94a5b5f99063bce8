use anyhow::{Result, ensure};
use clap::ValueEnum;
use dipan_engine::Ownership;
use dipan_net::{Network, Networks};
use dipan_rules::{Position, Size};
use dipan_territory::{DistanceMap, Territory};
use serde_json::json;

use crate::args::PositionArgs;
use crate::report::{OutputFormat, rounded};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// [default: reading, on boards of up to 19 lines]
    #[arg(long, value_enum)]
    source: Option<MapSource>,
    #[command(flatten)]
    format: OutputFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum MapSource {
    /// Each point goes to the side whose stones are nearer
    Distance,
    /// Each point goes to the side that the built-in network expects to own it
    #[value(name = "reading")]
    Network,
}

impl MapSource {
    pub(crate) fn best_for(size: Size) -> MapSource {
        if Network::can_play_on(size) { MapSource::Network } else { MapSource::Distance }
    }

    pub(crate) fn territory(self, position: &Position) -> Result<Territory> {
        if self == MapSource::Distance {
            return Ok(Territory::by_distance(position, &DistanceMap::new(position.board())));
        }
        let limit = Network::MAX_SIDE;
        ensure!(
            Network::can_play_on(position.size()),
            "the reading map covers up to {limit} lines"
        );
        Ok(Ownership::of(&*Networks::built_in().main_network(), position).territory(position))
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let position = args.position.position()?;
    let size = position.size();
    let source = args.source.unwrap_or(MapSource::best_for(size));
    let territory = source.territory(&position)?;
    let mut report = json!({
        "owner": size.map_rows::<_, String>(|point| territory.owner(point).letter()),
        "weight": size.map_rows::<_, Vec<_>>(|point| rounded(territory.weight(point))),
        "black_lead": rounded(territory.estimate().black_lead),
        "black_win": rounded(territory.estimate().black_win),
    });
    if source == MapSource::Distance {
        let map = DistanceMap::new(position.board());
        report["gap"] = json!(size.map_rows::<_, Vec<_>>(|point| map.gap(point).map(rounded)));
    }
    args.format.print(&report)
}
