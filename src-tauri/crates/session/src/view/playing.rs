//! What only a game in play shows, and what the game means to the player's rank.

use dipan_engine::Level;
use dipan_learn::Statement;
use dipan_rules::Point;
use dipan_store::save_format::{RatingState, VoidReason};
use dipan_territory::Zone;
use serde::Serialize;
use ts_rs::TS;

use crate::game::Game;
use crate::profile::{Profile, RankChange};
use crate::sentences::paragraph;
use crate::table::{CountRequest, Table};

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct PlayingView {
    /// The computer is choosing its move, or is checking the user's.
    is_thinking: bool,
    count_request: Option<CountRequest>,
    /// The stones whose dead marks the computer does not accept.
    disputed: Vec<Point>,
    /// The part of the board where the computer played on after the user had passed.
    still_open: Option<Zone>,
    /// The points that the last move lost, while the teaching mode offers to take it back.
    objection: Option<f32>,
    /// What the teacher's last move does, and its warning if it could now take some stones.
    remark: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct RatingView {
    /// This is `None` for a game that is not played for a rank.
    state: Option<RatingState>,
    /// Why the game has stopped counting for the rank.
    void_reason: Option<VoidReason>,
    /// The opponent that the user would meet next, once this game has counted.
    next_level: Option<Level>,
    /// What the game did to the player's rank, once it has counted.
    rank_change: Option<RankChange>,
}

impl PlayingView {
    pub(super) fn of(table: &Table, profile: &Profile) -> PlayingView {
        let game = table.game();
        PlayingView {
            is_thinking: table.awaits_computer() || table.objection.is_wanted(),
            count_request: table.count_request(),
            disputed: table.disputed_stones(),
            still_open: game
                .computers_reply_to_pass()
                .map(|point| Zone::of(game.record().size(), point)),
            objection: table.objection.ready().copied(),
            remark: table
                .has_teacher_moved(profile)
                .then(|| teachers_remark(table, profile))
                .filter(|remark| !remark.is_empty()),
        }
    }
}

impl RatingView {
    pub(super) fn of(game: &Game, profile: &Profile) -> RatingView {
        let has_counted =
            game.rating_state() == Some(RatingState::Counted) && !game.is_in_side_line();
        let next_level = || profile.setup_hints(&game.setup()).ok()?.level;
        RatingView {
            state: game.rating_state(),
            void_reason: game.void_reason(),
            next_level: has_counted.then(next_level).flatten(),
            rank_change: RankChange::of(game, profile.progress()),
        }
    }
}

fn teachers_remark(table: &Table, profile: &Profile) -> String {
    let position = table.game().position();
    let (narrator, statement) =
        (profile.narrator(position.size()), Statement::about_last_move(position));
    let warning =
        table.stone_in_danger.ready().copied().flatten().map(|stone| narrator.warning(stone));
    let told = std::iter::once(narrator.tell(&statement))
        .chain(narrator.meanings(&statement, profile.pupil()));
    paragraph(told.chain(warning))
}
