//! Gives the current player's games to the pupils who played them.

use std::path::{Path, PathBuf};

use dipan_rules::{ByColor, Color};
use dipan_store::{FactKind, Filter, Key, Player, Query, Shelf};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Desk;
use crate::error::{SessionError, allow_only_if, file_name};
use crate::game::Game;
use crate::services::library::{self, ListedGame};
use crate::services::saves;

/// Names are matched in so many of the latest games.
const MOST_GAMES_MATCHED: usize = 400;

/// The ids of the pupils who played a game. A side without one is somebody else.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct GameOwners {
    id: String,
    pupils: ByColor<Option<String>>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SuggestedOwners {
    game: ListedGame,
    pupils: ByColor<Option<String>>,
}

impl Desk<'_> {
    /// Suggests the owners of one game, or else lists the latest games that are nobody's yet and
    /// bear a pupil's name.
    pub(crate) fn suggest_owners(
        self,
        id: Option<&str>,
    ) -> Result<Vec<SuggestedOwners>, SessionError> {
        let players = self.folder.players();
        let suggestion = |game: dipan_store::Listed| {
            let pairing = game.seating.as_ref().and_then(|seating| seating.pairing);
            let owner = |color: Color| match pairing {
                Some(pairing) => {
                    players.not_removed().find(|player| pairing.color_of(player) == Some(color))
                }
                None => players.suggested_for(game.name_of(color)),
            };
            let pupils = ByColor::from_fn(|color| owner(color).map(|player| player.id.to_string()));
            SuggestedOwners { game: game.into(), pupils }
        };
        if let Some(id) = id {
            let path = library::path_of(self.folder, Shelf::Games, id)?;
            let listed = self
                .folder
                .read_game(&path)
                .ok()
                .and_then(|file| self.folder.listed(&path, &file.first, None));
            return Ok(vec![suggestion(
                listed.ok_or_else(|| SessionError::GameUnreadable { file: id.to_owned() })?,
            )]);
        }
        let (mut query, mut found) = (Query::default(), Vec::new());
        while query.skip < MOST_GAMES_MATCHED {
            let page = self.folder.list(Shelf::Games, &query, Filter::default(), None).games;
            if page.is_empty() {
                break;
            }
            query.skip += page.len();
            let is_free = |game: &dipan_store::Listed| {
                game.seating.as_ref().is_none_or(|seating| {
                    seating.pairing.is_none() && seating.computer_color().is_none()
                })
            };
            found.extend(page.into_iter().filter(is_free).map(suggestion));
        }
        let own = Some(players.current().id.to_string());
        found.retain(|found| {
            Color::BOTH
                .iter()
                .any(|&color| found.pupils[color].is_some() && found.pupils[color] != own)
        });
        Ok(found)
    }

    /// Puts a copy of the game among each owner's games, and gives the path of the current player's
    /// own. The copy of someone who is no longer an owner goes to their trash.
    pub(crate) fn give_game(
        self,
        GameOwners { id, pupils }: &GameOwners,
    ) -> Result<PathBuf, SessionError> {
        let path = library::path_of(self.folder, Shelf::Games, id)?;
        let owner = |color: Color| pupils[color].as_deref().map(|id| self.player(id)).transpose();
        let owners = ByColor { black: owner(Color::Black)?, white: owner(Color::White)? };
        if owners.black.is_some() && owners.black == owners.white {
            return Err(SessionError::SamePupilTwice);
        }
        let game = saves::read_and_watch_for_conflicts(self.folder, &path)
            .ok_or(SessionError::GameUnreadable { file: id.clone() })?;
        let (before, _) = saves::merge_with_partners_copies(game, path.clone(), self.folder);
        allow_only_if(before.can_be_given())?;
        let game = before.clone().given_to(ByColor::from_fn(|color| owners[color].as_ref()));
        let (text, players) = (game.to_save_text(), self.folder.players());
        self.folder.save_keeping_modified_time(path.clone(), text.clone());
        for player in players.all() {
            let [copy, in_trash] = Shelf::BOTH
                .map(|shelf| self.folder.home_of(player).same_name_on_shelf(shelf, &path));
            match (before.color_of(player), game.color_of(player)) {
                (_, Some(_)) if copy != path => self.folder.save(copy, text.clone()),
                (Some(_), None)
                    if copy != path && self.folder.game_modified_time(&copy).is_some() =>
                {
                    self.folder.save(in_trash, text.clone());
                    self.folder.remove(copy);
                }
                _ => {}
            }
            if before.color_of(player).is_some() && before.owner_ids() != game.owner_ids() {
                self.withdraw_result(player, game_key(&path));
                self.note_review(player, &before, false);
            }
        }
        self.note_shared_game(&game, &path);
        Ok(self.folder.flush_or_fault().map(|()| path)?)
    }

    /// Brings the progress of the players of a game up to date with its result and its review. It
    /// adds nothing that they have already.
    pub(crate) fn note_shared_game(self, game: &Game, path: &Path) {
        let players = self.folder.players();
        let owners = ByColor::from_fn(|color| {
            players.all().iter().find(|player| game.color_of(player) == Some(color))
        });
        for player in [owners.black, owners.white].into_iter().flatten() {
            self.note_review(player, game, true);
        }
        if let (ByColor { black: Some(black), white: Some(white) }, None) =
            (owners, game.capture_goal())
        {
            self.note_result(
                game_key(path),
                ByColor { black, white },
                game.record().size(),
                game.record().rules(),
                game.record().outcome(),
            );
        }
    }

    /// Notes what each theme cost the player in the game or, if it is not theirs, that none did.
    fn note_review(self, player: &Player, game: &Game, is_theirs: bool) {
        let Some(mut findings) =
            game.color_of(player).and_then(|color| game.review_findings(color))
        else {
            return;
        };
        findings.losses.retain(|_, _| is_theirs);
        let facts = self.facts_of(player);
        let latest = facts.iter().rev().find_map(|fact| match &fact.what {
            FactKind::Reviewed(known) if known.id == findings.id => Some(known),
            _ => None,
        });
        if latest != Some(&findings) {
            self.add_fact(player, FactKind::Reviewed(findings));
        }
    }
}

/// All copies of a game have the same file name.
fn game_key(path: &Path) -> Key {
    Key::of(file_name(path))
}
