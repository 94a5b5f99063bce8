//! Lines of play that are shown without being played, with their maps. A point that is `None` is a pass.

use dipan_engine::{Ownership, Suggestion};
use dipan_learn::{Drawing, ExplainedMove, Explanation, Replay, ReplayStep, Statement};
use dipan_net::Network;
use dipan_rules::{Color, Move, Point, Position};
use dipan_territory::MapShapes;
use serde::Serialize;
use ts_rs::TS;

use crate::drawn_map::DrawnMap;

const MOST_PREVIEW_MOVES: usize = 7;
/// The value of a move with fewer visits is a guess.
const FEWEST_VISITS_FOR_HINT: u32 = 4;

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct Hint {
    /// The expected line of play, starting with the suggested move.
    variation: Vec<Option<Point>>,
    /// The lead in points that this move gives the side that plays it.
    movers_lead: f32,
    visits: u32,
    /// The map at the end of the variation.
    land: MapShapes,
    /// The stones now on the board that are captured or dead by then.
    lost: Vec<Point>,
}

pub(crate) struct Hints {
    /// The best move comes first.
    pub(crate) moves: Vec<Hint>,
    /// What the best move is for.
    pub(crate) explanation: Explanation,
}

/// The two lines of an explained move. Each starts at the position before the move.
pub(crate) struct MappedReplay {
    pub(crate) played: Vec<CaptionedFrame>,
    pub(crate) alternative: Vec<CaptionedFrame>,
}

/// The caption is put into words with each view, since the language may change.
pub(crate) struct CaptionedFrame {
    pub(crate) frame: Frame,
    pub(crate) caption: Vec<Statement>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct Frame {
    /// `X`, `O` or `.` for each point.
    stones: String,
    point: Option<Point>,
    land: MapShapes,
    dead: Vec<Point>,
    drawing: Drawing,
}

impl Hint {
    /// Makes hints of the best few moves. It runs the network once for each, to draw its map.
    pub(crate) fn all(
        network: &Network,
        position: &Position,
        suggestions: &[Suggestion],
        most: usize,
    ) -> Vec<Hint> {
        let trusted = suggestions.iter().enumerate().filter(|(place, suggestion)| {
            *place == 0 || suggestion.visits >= FEWEST_VISITS_FOR_HINT
        });
        trusted.take(most).map(|(_, suggestion)| Hint::of(network, position, suggestion)).collect()
    }

    pub(crate) fn point(&self) -> Option<Point> {
        *self.variation.first()?
    }

    fn of(network: &Network, position: &Position, suggestion: &Suggestion) -> Hint {
        let (mut end, line) =
            (position.clone(), suggestion.variation.iter().take(MOST_PREVIEW_MOVES));
        for &played in line.clone() {
            end.play_as_recorded(end.to_move(), played);
        }
        let map = draw_map(network, &end);
        let is_lost = |&(at, color): &(Point, Color)| {
            end.board().stone(at) != Some(color) || map.territory.is_dead(at)
        };
        Hint {
            variation: line.copied().map(Move::point).collect(),
            movers_lead: position.to_move().sign() * suggestion.black_lead,
            visits: suggestion.visits,
            lost: position.board().stones().filter(is_lost).map(|(stone, _)| stone).collect(),
            land: map.shapes,
        }
    }
}

impl MappedReplay {
    pub(crate) fn of(
        network: &Network,
        before: &Position,
        explained: &ExplainedMove,
    ) -> MappedReplay {
        let frame = |ReplayStep { position, point, caption }| {
            let (DrawnMap { territory, shapes, .. }, board) =
                (draw_map(network, &position), position.board());
            let frame = Frame {
                stones: board.diagram_rows().concat(),
                point,
                land: shapes,
                dead: board
                    .stones()
                    .map(|(at, _)| at)
                    .filter(|&at| territory.is_dead(at))
                    .collect(),
                drawing: explained.explanation.drawing(before.board(), board),
            };
            CaptionedFrame { frame, caption }
        };
        let Replay { played, alternative } = Replay::of(network, before, explained);
        let [played, alternative] =
            [played, alternative].map(|steps| steps.into_iter().map(frame).collect());
        MappedReplay { played, alternative }
    }
}

fn draw_map(network: &Network, position: &Position) -> DrawnMap {
    DrawnMap::new(position, Ownership::of(network, position).territory(position))
}
