//! Fits all the numbers that depend on the built-in weights. `docs/internals/training.md` says what
//! each is fitted to.

mod knot;
mod large_board;
mod map;
mod small_board;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use dipan_net::{Fit, Networks};

use self::knot::Knot;
use crate::training::corpus::Corpus;
use crate::{load, people};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to write
    out: PathBuf,
    /// KataGo's b10c128, which judges what moves lose
    #[arg(long, value_name = "FILE")]
    judge: PathBuf,
    /// The positions in which each rank is tried on 19×19
    #[arg(long, default_value_t = 1_200)]
    positions: usize,
    /// The games that each rank plays on 9×9
    #[arg(long, default_value_t = 300)]
    games: u32,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (networks, strong) = (Networks::built_in(), load::strongest_network()?);
    ensure!(!strong.is_own(), "the dan ranks need the transformer: name it in DIPAN_TRANSFORMER");
    let (judge, old) = (load::network(&args.judge)?, networks.fit());
    let (small, large) = std::thread::scope(|scope| {
        let small = scope.spawn(|| small_board::fit(old.clone(), &strong, args.games));
        let large = || {
            anyhow::Ok(Fit {
                weights: networks.checksum(),
                map: map::fit(&networks.main_network(), &Corpus::read()?),
                rank_on_9x9: people::ranks::fit(9, 20)?,
                rank_on_19x19: people::ranks::fit(19, 7)?,
                ..large_board::fit(old.clone(), &strong, &judge, args.positions)?
            })
        };
        let large = large();
        (small.join().expect("the games do not panic"), large)
    });
    let (mut small, mut fit) = (small?, large?);
    fit.max_elo = small.max_elo;
    for knot in Knot::all(&strong) {
        knot.trust(&mut fit).on_9x9 = knot.trust(&mut small).on_9x9;
    }
    Ok(std::fs::write(&args.out, serde_json::to_string_pretty(&fit)? + "\n")?)
}
