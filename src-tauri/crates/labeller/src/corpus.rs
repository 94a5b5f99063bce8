use std::collections::HashSet;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use anyhow::Context;
use dipan_record::Record;
use serde::Deserialize;

/// One game in so many is never trained on.
const KEPT_BACK: u64 = 20;

pub(crate) struct Games {
    pub(crate) training: Vec<Record>,
    pub(crate) kept_back: Vec<Record>,
}

pub(crate) struct Corpus {
    pub(crate) large: Games,
    pub(crate) medium: Games,
    pub(crate) small: Games,
}

impl Corpus {
    pub(crate) fn read(data: &Path) -> anyhow::Result<Corpus> {
        let counted = games_that_test_counting(data)?;
        let games = |names: &[&str]| -> anyhow::Result<Games> {
            let mut all = Vec::new();
            for name in names {
                let path = data.join(format!("games/{name}.sgfs.xz"));
                all.extend(read_archive(&path).with_context(|| path.display().to_string())?);
            }
            let (kept_back, training): (Vec<_>, Vec<_>) = all.into_iter().partition(|game| {
                let identity = identity(game);
                identity.is_multiple_of(KEPT_BACK) || counted.contains(&identity)
            });
            anyhow::ensure!(
                !training.is_empty() && !kept_back.is_empty(),
                "too few {names:?} games"
            );
            Ok(Games { training, kept_back })
        };
        Ok(Corpus {
            large: games(&["pro-19", "amateur-19"])?,
            medium: games(&["13"])?,
            small: games(&["9"])?,
        })
    }
}

/// The same for two copies of a game, even if one of them stops early.
fn identity(game: &Record) -> u64 {
    game.position_after(40).board().hash()
}

fn read_archive(path: &Path) -> anyhow::Result<Vec<Record>> {
    let mut text = Vec::new();
    lzma_rs::xz_decompress(&mut BufReader::new(File::open(path)?), &mut text)?;
    let lines = text.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
    lines.map(|line| Ok(dipan_record::read(line)?.first)).collect()
}

fn games_that_test_counting(data: &Path) -> anyhow::Result<HashSet<u64>> {
    #[derive(Deserialize)]
    struct Finished {
        sgf: String,
    }
    let path = data.join("scoring/finished.jsonl");
    let text = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    let game = |line| -> anyhow::Result<u64> {
        let Finished { sgf } = serde_json::from_str(line)?;
        Ok(identity(&dipan_record::read(sgf.as_bytes())?.first))
    };
    text.lines().map(game).collect()
}
