//! The best few moves, each with the map that it leads to.

use std::hash::Hash;
use std::sync::Arc;

use dipan_engine::{Cancel, Ownership, Suggestion};
use dipan_net::Network;
use dipan_rules::{Color, Move, Point, Position};

use super::task::Task;
use crate::chart::Chart;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, Stop};
use crate::profile::Profile;
use crate::table::{Hint, Table, turn_key};

const VISITS: u32 = 400;
const MOST_HINTS: usize = 3;
/// The value of a move with fewer visits is a guess.
const FEWEST_VISITS: u32 = 4;
const LONGEST_PREVIEW: usize = 7;

pub(super) struct Hints(Position);

impl Task for Hints {
    const NAME: &str = "hint";
    const IS_BACKGROUND: bool = true;
    type Output = Arc<[Hint]>;

    fn key(table: &Table) -> Option<impl Hash> {
        table.hints()?.is_none().then(|| turn_key(table.game().position()))
    }

    fn new(table: &Table) -> Option<Hints> {
        Some(Hints(table.game().position().clone()))
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Self::Output, Stop> {
        let opinion = opponents.analyse(|analyst| analyst.analyse(&self.0, VISITS, cancel))?;
        let trusted = opinion.suggestions.iter().filter(|it| it.visits >= FEWEST_VISITS);
        Ok(trusted.take(MOST_HINTS).map(|suggestion| hint(&self.0, suggestion)).collect())
    }

    fn receive(hints: Self::Output, table: &mut Table, _: &mut Profile) {
        table.set_hints(Some(hints));
    }

    fn give_up(table: &mut Table, problem: SessionError) -> Notice {
        table.coach_mut().hide_hints();
        Notice::Failed { problem }
    }
}

fn hint(position: &Position, suggestion: &Suggestion) -> Hint {
    let (mut end, line) = (position.clone(), suggestion.variation.iter().take(LONGEST_PREVIEW));
    for &played in line.clone() {
        end.play_as_recorded(end.to_move(), played);
    }
    let chart = Chart::new(&end, Ownership::of(&*Network::built_in(), &end).territory(&end));
    let is_lost = |&(at, color): &(Point, Color)| {
        end.board().stone(at) != Some(color) || chart.territory.is_dead(at)
    };
    Hint {
        variation: line.copied().map(Move::point).collect(),
        movers_lead: position.to_move().sign() * suggestion.black_lead,
        shades: chart.shades(&end),
        lost: position.board().stones().filter(is_lost).map(|(stone, _)| stone).collect(),
        land: chart.land,
    }
}
