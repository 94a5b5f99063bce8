//! Searches the player's games for a pattern of stones.

use std::fs;
use std::path::Path;

use dipan_patterns::{FoundGame, GameIndex, NextMove, Pattern, Reach, Search, Trace};
use dipan_rules::{Board, ByColor, Point};
use dipan_store::{DataFolder, Home, SaveFault, Shelf};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::library::ListedGame;
use super::task::Task;
use crate::error::SessionError;
use crate::opponents::StopReason;

const GAMES_PER_PAGE: usize = 12;
const MOST_NEXT_MOVES: usize = 6;
/// Reading so many games again at the next start is quicker than writing a large index now.
const MOST_UNSAVED_CHANGES: usize = 100;

/// The index of one player's games.
pub(crate) struct PlayersIndex {
    home: Home,
    index: GameIndex,
    /// It has been through all the games since it was last asked to.
    is_complete: bool,
    unsaved_changes: usize,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct PatternQuery {
    /// The board's rows of `X`, `O` and `.`, from the top.
    rows: Vec<String>,
    /// The top left and bottom right points of the part that counts.
    frame: [Point; 2],
    reach: Reach,
    /// The number of games that earlier pages have shown.
    skip: usize,
}

/// Its colours are the pattern's, even for a game that had the pattern with the colours swapped.
#[derive(Clone, Debug, Serialize, TS)]
pub struct PatternResults {
    /// The number of all the player's games, of those on this board size, and of those with the pattern.
    library: usize,
    searched: usize,
    found: usize,
    wins: ByColor<usize>,
    moves: Vec<NextMove>,
    /// One page of the games, the latest first.
    games: Vec<GameWithPattern>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct GameWithPattern {
    game: ListedGame,
    /// The pattern first stood on the board after so many moves.
    move_number: usize,
    /// The board at that time, and where on it the pattern was.
    stones: String,
    frame: [Point; 2],
}

impl PlayersIndex {
    /// Brings the index in the slot up to date with the current player's games. A stored one that is
    /// missing or damaged is made again.
    pub(crate) fn update(
        slot: &mut Option<PlayersIndex>,
        folder: &DataFolder,
        task: &mut Task,
    ) -> Result<(), StopReason> {
        let home = folder.home();
        slot.take_if(|known| known.home != home);
        let own = slot.get_or_insert_with(|| PlayersIndex::load(home));
        own.is_complete = false;
        folder.flush();
        let games = folder.games_folder_path();
        let paths = folder.game_paths(&own.home, Shelf::Games);
        let paths = paths.map_err(|error| SessionError::from(SaveFault::at(&games, &error)))?;
        let read = |path: &Path| {
            let record = folder.read_game(path).ok().map(|file| file.first);
            vec![record.filter(|record| !record.is_blank()).as_ref().map(Trace::of)]
        };
        let changes = own.index.update(&games, paths, read, |share| task.advance(share));
        // What a stopped update has read is not counted, so the next one saves in any case.
        own.unsaved_changes += changes.as_ref().map_or(MOST_UNSAVED_CHANGES, |&count| count);
        changes?;
        own.is_complete = true;
        if own.unsaved_changes >= MOST_UNSAVED_CHANGES
            && folder.save_pattern_index(&own.home, &own.index.to_bytes()).is_ok()
        {
            own.unsaved_changes = 0;
        }
        Ok(())
    }

    fn load(home: Home) -> PlayersIndex {
        let index = fs::read(home.pattern_index_path())
            .ok()
            .and_then(|bytes| GameIndex::from_bytes(&bytes));
        PlayersIndex {
            home,
            index: index.unwrap_or_default(),
            is_complete: false,
            unsaved_changes: 0,
        }
    }

    /// `current` is the file of the game on the board.
    pub(crate) fn search(
        &self,
        folder: &DataFolder,
        query: &PatternQuery,
        current: Option<&Path>,
    ) -> Result<PatternResults, SessionError> {
        if !self.is_complete || self.home != folder.home() {
            return Err(SessionError::NotAllowedNow);
        }
        let board: Board = query.rows.join("\n").parse().map_err(|_| SessionError::BadSize)?;
        let [first, last] = query.frame;
        let is_marked = |at: Point| {
            (first.x()..=last.x()).contains(&at.x()) && (first.y()..=last.y()).contains(&at.y())
        };
        let pattern = Pattern::new(&board, is_marked).map_err(|_| SessionError::EmptyPattern)?;
        let findings = self.index.search(&Search::new(&pattern, query.reach));
        let shown = |&FoundGame { file, hit, .. }: &FoundGame| {
            let path = folder.games_folder_path().join(file);
            let record = folder.read_game(&path).ok()?.first;
            Some(GameWithPattern {
                game: folder.listed(&path, &record, current)?.into(),
                move_number: hit.move_number,
                stones: record.position_after(hit.move_number).board().diagram_rows().concat(),
                frame: hit.frame,
            })
        };
        Ok(PatternResults {
            library: self.index.game_count(),
            searched: findings.searched,
            found: findings.games.len(),
            wins: findings.wins(),
            moves: findings.next_moves().into_iter().take(MOST_NEXT_MOVES).collect(),
            games: findings
                .games
                .iter()
                .rev()
                .skip(query.skip)
                .take(GAMES_PER_PAGE)
                .filter_map(shown)
                .collect(),
        })
    }
}
