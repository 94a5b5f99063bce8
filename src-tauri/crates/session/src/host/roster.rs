//! How all the device's players stand.

use dipan_engine::Rank;
use dipan_store::{Player, Progress};
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use super::list::{GameList, Listed};
use super::step::caught;
use crate::error::SessionError;
use crate::profile::{BoardRank, CourseTally, RecentRank, ThemeCost, first_rank};

const RECENT_GAMES: usize = 5;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Roster {
    current: String,
    /// In the order in which they came.
    players: Vec<PlayerCard>,
    removed: Vec<RemovedPlayer>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct PlayerCard {
    id: String,
    name: String,
    /// From what they said of themselves. It holds on every board that is not among `boards`.
    first_rank: Option<Rank>,
    boards: Vec<BoardRank>,
    /// By the moves of their latest finished games.
    played_like: Option<RecentRank>,
    /// The costliest first.
    themes: Vec<ThemeCost>,
    /// The last games that have a result, the latest first.
    recent: Vec<Listed>,
    /// All in their list.
    games: usize,
    #[serde(flatten)]
    course: CourseTally,
}

#[derive(Clone, Debug, Serialize, TS)]
struct RemovedPlayer {
    id: String,
    name: String,
}

impl Host {
    /// Reads files before it returns.
    pub fn roster(&self) -> Result<Roster, SessionError> {
        let (players, own) = self
            .locked(|inner| (self.folder().players(), inner.session.profile().progress().clone()));
        let current = players.current().id;
        let card = |player: &Player| {
            if player.id == current {
                return self.card(player, &own);
            }
            // A file that cannot be read is dealt with when its player next takes over.
            let progress = Progress::read(&self.folder().home_of(player).progress_path());
            self.card(player, &progress.unwrap_or_default())
        };
        let removed = players.all().iter().filter(|player| player.is_removed);
        let removed =
            removed.map(|it| RemovedPlayer { id: it.id.to_string(), name: it.name.clone() });
        caught(|| {
            Ok(Roster {
                current: current.to_string(),
                players: players.present().map(card).collect(),
                removed: removed.collect(),
            })
        })
    }

    fn card(&self, player: &Player, progress: &Progress) -> PlayerCard {
        let current = self.current_path();
        let results = self.folder().latest_results(player, RECENT_GAMES, current.as_deref());
        let GameList { total, games } = results.into();
        PlayerCard {
            id: player.id.to_string(),
            name: player.name.clone(),
            first_rank: first_rank(progress),
            boards: BoardRank::all(progress, self.now().timestamp_millis()),
            played_like: RecentRank::of(progress),
            themes: ThemeCost::costliest(progress),
            recent: games,
            games: total,
            course: CourseTally::of(progress),
        }
    }
}
