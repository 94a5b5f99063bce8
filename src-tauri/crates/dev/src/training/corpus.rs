//! Splits the real games into those for training and those held out for measuring.

use std::collections::HashSet;

use dipan_record::Record;
use dipan_rules::PointSet;
use dipan_testdata::{FinishedGame, games, ranked_games};

use crate::load;

/// One game in this many is held out of training.
pub(crate) const HELD_OUT_ONE_IN: u64 = 20;

#[derive(Default)]
pub(crate) struct Split {
    pub(crate) training: Vec<Record>,
    pub(crate) held_out: Vec<Record>,
}

/// A finished game, with the stones that its players agreed were dead.
pub(crate) struct CountedGame {
    pub(crate) game: Record,
    pub(crate) dead: PointSet,
}

/// All the real games, by kind. Duplicates are dropped, so no game is in two sets.
pub(crate) struct Corpus {
    pub(crate) professional: Split,
    /// These 19×19 games are nearly all by dan players.
    pub(crate) amateur: Split,
    /// These 19×19 games are mostly by kyu players.
    pub(crate) ranked: Split,
    pub(crate) medium: Split,
    pub(crate) small: Split,
    /// These games are never trained on.
    pub(crate) counted: Vec<CountedGame>,
}

impl Corpus {
    pub(crate) fn read() -> anyhow::Result<Corpus> {
        let (finished, counted) = read_counting_test_games()?;
        let mut seen = HashSet::new();
        let mut split = |texts: Vec<String>| -> anyhow::Result<Split> {
            let mut games = Split::default();
            for game in load::records(texts)? {
                let identity = opening_hash(&game);
                if !seen.insert(identity) {
                    continue;
                }
                if identity.is_multiple_of(HELD_OUT_ONE_IN) || finished.contains(&identity) {
                    games.held_out.push(game);
                } else {
                    games.training.push(game);
                }
            }
            anyhow::ensure!(
                !games.training.is_empty() && !games.held_out.is_empty(),
                "too few games"
            );
            Ok(games)
        };
        Ok(Corpus {
            professional: split(games("pro-19"))?,
            amateur: split(games("amateur-19"))?,
            ranked: split(ranked_games(19))?,
            medium: split([games("13"), ranked_games(13)].concat())?,
            small: split([games("9"), ranked_games(9)].concat())?,
            counted,
        })
    }
}

/// Splits held-out games into those for fitting and those for reporting.
pub(crate) fn halves<T>(games: &[T]) -> [&[T]; 2] {
    games.split_at(games.len() / 2).into()
}

/// Returns a hash that two copies of a game share, even if one of them stops early.
pub(crate) fn opening_hash(game: &Record) -> u64 {
    game.position_after(40).board().hash()
}

/// Returns the identities of all the games that test counting, and those of the games whose dead
/// stones are known.
fn read_counting_test_games() -> anyhow::Result<(HashSet<u64>, Vec<CountedGame>)> {
    let (mut identities, mut counted) = (HashSet::new(), Vec::new());
    for FinishedGame { sgf, dead, doubtful, .. } in dipan_testdata::finished_games() {
        let game = load::record(&sgf)?;
        identities.insert(opening_hash(&game));
        if let (Some(dead), Some(false)) = (dead, doubtful) {
            let dead = dead.iter().map(|vertex| game.size().parse_vertex(vertex));
            counted.push(CountedGame { dead: dead.collect::<Result<_, _>>()?, game });
        }
    }
    Ok((identities, counted))
}
