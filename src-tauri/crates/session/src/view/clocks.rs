use dipan_rules::{ByColor, Clock, Color, TimeControl};
use serde::Serialize;
use ts_rs::TS;

use crate::game::Game;

/// As they stand when the view is made. The screen counts down from there.
#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct ClocksView {
    control: TimeControl,
    left: ByColor<Clock>,
    running: Option<Color>,
}

impl ClocksView {
    pub(super) fn of(game: &Game, is_running: bool) -> Option<ClocksView> {
        let left = |color| game.clock(color).unwrap_or(Clock { millis: 0, overtime: None });
        Some(ClocksView {
            control: game.time_control()?,
            left: ByColor::from_fn(left),
            running: is_running.then(|| game.to_move()),
        })
    }
}
