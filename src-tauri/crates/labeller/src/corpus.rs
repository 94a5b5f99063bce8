use std::collections::HashSet;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use anyhow::Context;
use dipan_record::Record;
use dipan_rules::PointSet;
use serde::Deserialize;

/// One game in so many is never trained on.
const KEPT_BACK: u64 = 20;

#[derive(Default)]
pub(crate) struct Games {
    pub(crate) training: Vec<Record>,
    pub(crate) kept_back: Vec<Record>,
}

/// A finished game, with the stones that its players agreed were dead.
pub(crate) struct Counted {
    pub(crate) game: Record,
    pub(crate) dead: PointSet,
}

/// No game is in two of the sets of `Games`.
pub(crate) struct Corpus {
    pub(crate) professional: Games,
    /// Nearly all by dan players.
    pub(crate) amateur: Games,
    /// On 19×19 like the two above, but mostly by kyu players.
    pub(crate) ranked: Games,
    pub(crate) medium: Games,
    pub(crate) small: Games,
    /// Never trained on.
    pub(crate) counted: Vec<Counted>,
}

impl Corpus {
    pub(crate) fn read(data: &Path) -> anyhow::Result<Corpus> {
        let (finished, counted) = games_that_test_counting(data)?;
        let mut seen = HashSet::new();
        let mut games = |names: &[&str]| -> anyhow::Result<Games> {
            let mut games = Games::default();
            for name in names {
                let path = data.join(format!("{name}.sgfs.xz"));
                for game in read_archive(&path).with_context(|| path.display().to_string())? {
                    let identity = identity(&game);
                    if !seen.insert(identity) {
                        continue;
                    }
                    if identity.is_multiple_of(KEPT_BACK) || finished.contains(&identity) {
                        games.kept_back.push(game);
                    } else {
                        games.training.push(game);
                    }
                }
            }
            anyhow::ensure!(
                !games.training.is_empty() && !games.kept_back.is_empty(),
                "too few games in {names:?}"
            );
            Ok(games)
        };
        Ok(Corpus {
            professional: games(&["games/pro-19"])?,
            amateur: games(&["games/amateur-19"])?,
            ranked: games(&["ranked/19"])?,
            medium: games(&["games/13", "ranked/13"])?,
            small: games(&["games/9", "ranked/9"])?,
            counted,
        })
    }
}

/// The same for two copies of a game, even if one of them stops early.
fn identity(game: &Record) -> u64 {
    game.position_after(40).board().hash()
}

pub(crate) fn read_archive(path: &Path) -> anyhow::Result<Vec<Record>> {
    let mut text = Vec::new();
    lzma_rs::xz_decompress(&mut BufReader::new(File::open(path)?), &mut text)?;
    let lines = text.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
    lines.map(|line| Ok(dipan_record::read(line)?.first)).collect()
}

/// The identities of them all, and those whose dead stones are known.
fn games_that_test_counting(data: &Path) -> anyhow::Result<(HashSet<u64>, Vec<Counted>)> {
    #[derive(Deserialize)]
    struct Finished {
        sgf: String,
        dead: Option<Vec<String>>,
        doubtful: Option<bool>,
    }
    let path = data.join("scoring/finished.jsonl");
    let text = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    let (mut identities, mut counted) = (HashSet::new(), Vec::new());
    for line in text.lines() {
        let Finished { sgf, dead, doubtful } = serde_json::from_str(line)?;
        let game = dipan_record::read(sgf.as_bytes())?.first;
        identities.insert(identity(&game));
        if let (Some(dead), Some(false)) = (dead, doubtful) {
            let dead = dead.iter().map(|vertex| game.size().parse_vertex(vertex));
            counted.push(Counted { dead: dead.collect::<Result<_, _>>()?, game });
        }
    }
    Ok((identities, counted))
}
