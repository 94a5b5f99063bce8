//! One board: its game, and all that is known about that game for the time being.

mod analysis;
mod coach;
mod count;
mod journal;
mod maps;
mod played_like;
mod preview;
mod review;
mod tree;

use std::sync::{Arc, OnceLock};

use dipan_rules::Move;

pub(crate) use self::analysis::Analysis;
pub(crate) use self::coach::{Advice, Attempt, Check, Coach};
use self::count::Counting;
pub(crate) use self::count::Proposal;
use self::journal::Journal;
pub(crate) use self::maps::{MapCache, position_key, reading_key, turn_key};
use self::played_like::PlayedLike;
pub(crate) use self::preview::{Hint, Why};
use self::review::Reviewing;
pub(crate) use self::tree::Tree;
pub use self::tree::{Cell, TreeView, TreeWindow};
use crate::game::Game;
use crate::profile::Profile;
use crate::setup::Setup;

pub(crate) struct Table {
    /// Tells one table from the next. Number 0 is the empty board behind the start screen.
    number: u32,
    game: Game,
    is_unsaved: bool,
    journal: Journal,
    maps: MapCache,
    counting: Counting,
    coach: Coach,
    reviewing: Reviewing,
    /// With the key of the turn that it is for.
    analysis: Option<(u64, Analysis)>,
    played_like: PlayedLike,
    /// Laid out when the screen first asks for it after a change.
    layout: Arc<OnceLock<tree::Layout>>,
    /// An exercise's next move, which is known and waits only for a natural pause.
    reply: Option<Move>,
}

impl Default for Table {
    /// The empty board behind the start screen.
    fn default() -> Table {
        Table::new(0, Game::new(&Setup::default()).expect("the default setup is valid"))
    }
}

impl Table {
    /// The game is taken to be saved as it is.
    pub(crate) fn new(number: u32, mut game: Game) -> Table {
        game.take_touched();
        Table {
            number,
            game,
            is_unsaved: false,
            journal: Journal::default(),
            maps: MapCache::default(),
            counting: Counting::default(),
            coach: Coach::default(),
            reviewing: Reviewing::default(),
            analysis: None,
            played_like: PlayedLike::default(),
            layout: Arc::default(),
            reply: None,
        }
    }

    pub(crate) fn number(&self) -> u32 {
        self.number
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The only way to change the game, so that nothing here can fall behind it.
    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let had_ended = self.game.ending().is_some();
        let result = change(&mut self.game);
        let touched = self.game.take_touched();
        self.is_unsaved |= touched.save;
        if touched.tree {
            self.layout = Arc::default();
        }
        if touched.positions {
            self.maps.forget_leads();
            self.played_like.forget_review();
        }
        if touched.play && !had_ended && self.game.ending().is_some() {
            self.note_ending();
        }
        if touched.tree || touched.positions {
            self.reviewing.drop_outdated(&self.game, touched.positions);
        }
        if touched.play {
            self.journal = Journal::default();
            self.interrupt();
            self.hide_count_if_final();
        }
        result
    }

    /// Drops the questions that were waiting for the players.
    pub(crate) fn interrupt(&mut self) {
        self.coach.set_check(None);
        self.propose(None);
    }

    /// Ends every step after which the screen may look different.
    pub(crate) fn settle(&mut self, profile: &mut Profile) {
        // Marking the dead stones would end the offer to take a pass back.
        if self.coach.check().is_none() {
            self.use_survey();
        }
        self.change(|game| profile.rate(game));
        self.maps.follow(&self.game, profile.preferences().prefers_distance);
        self.follow_with_analysis();
        self.hide_why_if_left();
        if self.number == 0 && self.is_unsaved {
            self.number = profile.next_number();
        }
    }

    pub(crate) fn mark_unsaved(&mut self) {
        self.is_unsaved = true;
    }

    pub(crate) fn take_unsaved(&mut self) -> Option<Game> {
        std::mem::take(&mut self.is_unsaved).then(|| self.game.clone())
    }

    pub(crate) fn maps(&self) -> &MapCache {
        &self.maps
    }

    pub(crate) fn maps_mut(&mut self) -> &mut MapCache {
        &mut self.maps
    }

    pub(crate) fn coach(&self) -> &Coach {
        &self.coach
    }

    pub(crate) fn coach_mut(&mut self) -> &mut Coach {
        &mut self.coach
    }

    pub(crate) fn tree(&self) -> Tree {
        Tree::new(self.game.clone(), Arc::clone(&self.layout))
    }

    pub(crate) fn awaits_computer(&self) -> bool {
        self.game.is_under_way()
            && self.game.seats()[self.game.to_move()].is_computer()
            && self.coach.check().is_none()
    }

    pub(crate) fn reply(&self) -> Option<Move> {
        self.reply
    }

    pub(crate) fn set_reply(&mut self, reply: Option<Move>) {
        self.reply = reply;
    }
}
