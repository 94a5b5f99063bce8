//! Lines of play that are shown without being played, with their maps. A point that is `None` is a pass.

use dipan_engine::{Ownership, PositionAnalysis, Suggestion};
use dipan_learn::{Diagnosis, Mistake};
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

pub(crate) struct Advice {
    /// The best move comes first.
    pub(crate) hints: Vec<Hint>,
    /// What would go wrong without the best move.
    pub(crate) purpose: Option<Diagnosis>,
}

/// The punishment of a mistake and the better line. Each starts at the position before the mistake.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct Why {
    punishment: Vec<Frame>,
    better: Vec<Frame>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct Frame {
    /// `X`, `O` or `.` for each point.
    stones: String,
    point: Option<Point>,
    land: MapShapes,
    dead: Vec<Point>,
}

impl Hint {
    /// Makes hints of the best few moves. It runs the network once for each, to draw its map.
    pub(crate) fn all(
        network: &Network,
        position: &Position,
        analysis: &PositionAnalysis,
        most: usize,
    ) -> Vec<Hint> {
        let suggestions = analysis.suggestions.iter().enumerate();
        let trusted = suggestions.filter(|(place, suggestion)| {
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

impl Why {
    pub(crate) fn of(network: &Network, before: &Position, mistake: &Mistake) -> Why {
        let frames = |line: &[Option<Point>]| {
            let mut position = before.clone();
            let later = line.iter().map(|&point| {
                position.play_as_recorded(position.to_move(), point.into());
                Frame::of(network, &position, point)
            });
            std::iter::once(Frame::of(network, before, None)).chain(later).collect()
        };
        let punishment = [&[mistake.point], &mistake.punishment[..]].concat();
        Why { punishment: frames(&punishment), better: frames(&mistake.variation) }
    }
}

impl Frame {
    fn of(network: &Network, position: &Position, point: Option<Point>) -> Frame {
        let DrawnMap { territory, shapes, .. } = draw_map(network, position);
        let board = position.board();
        let dead = board.stones().map(|(at, _)| at).filter(|&at| territory.is_dead(at)).collect();
        Frame { stones: board.diagram_rows().concat(), point, land: shapes, dead }
    }
}

fn draw_map(network: &Network, position: &Position) -> DrawnMap {
    DrawnMap::new(position, Ownership::of(network, position).territory(position))
}
