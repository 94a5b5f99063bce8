use dipan_rules::{ByColor, Clock, Color, TimeControl};
use serde::Serialize;
use ts_rs::TS;

use crate::game::Game;

/// The clocks at the moment when the view is made. The screen counts down from there.
#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct ClocksView {
    control: TimeControl,
    left: ByColor<Clock>,
    running: Option<Color>,
}

impl ClocksView {
    pub(super) fn of(game: &Game, is_running: bool) -> Option<ClocksView> {
        let Some(control) = game.time_control() else { return ClocksView::recorded(game) };
        let left = |color| game.clock(color).unwrap_or(Clock { millis: 0, overtime: None });
        let running = is_running.then(|| game.to_move());
        Some(ClocksView { control, left: ByColor::from_fn(left), running })
    }

    /// Gives the time that each side had left, if an imported record tells it.
    fn recorded(game: &Game) -> Option<ClocksView> {
        let control = game.recorded_time_control()?;
        let left = |color| game.state().clocks[color].unwrap_or(control.start());
        Some(ClocksView { control, left: ByColor::from_fn(left), running: None })
    }
}
