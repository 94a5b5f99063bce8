//! A page of a list of games, be it the user's own or those in a collection.

use dipan_record::{Details, Record};
use dipan_rules::Outcome;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const PAGE: usize = 40;

#[derive(Clone, Debug, Default, Deserialize, TS)]
pub struct Query {
    /// Words that must all occur, in any case.
    pub search: String,
    /// The games that earlier pages have shown.
    pub skip: usize,
}

/// A game at the end of its main line.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Summary {
    pub(super) details: Details,
    /// Columns and rows.
    pub(super) size: [usize; 2],
    /// `X`, `O` or `.` for each point.
    stones: String,
    moves: usize,
    pub(super) is_blank: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Listing {
    /// On all pages.
    pub total: usize,
    games: Vec<Listed>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct Listed {
    id: String,
    is_current: bool,
    summary: Option<Summary>,
    outcome: Option<Outcome>,
}

impl Summary {
    pub fn of(record: &Record) -> Summary {
        let (size, position) = (record.size(), record.final_position());
        Summary {
            details: record.details(),
            size: [size.columns(), size.rows()],
            stones: position.board().rows().concat(),
            moves: position.move_number(),
            // A room's game must be found again before its first move too.
            is_blank: record.is_blank() && record[Record::ROOT].text("DPN").is_none(),
        }
    }
}

impl Query {
    pub(super) fn finds(&self, details: &Details, [columns, rows]: [usize; 2]) -> bool {
        if self.search.is_empty() {
            return true;
        }
        let Details { name, black, white, event, place, date, result, .. } = details;
        let text =
            format!("{name} {black} {white} {event} {place} {date} {result} {columns}x{rows}");
        let text = text.to_lowercase();
        self.search.to_lowercase().replace('×', "x").split_whitespace().all(|it| text.contains(it))
    }
}

impl Listing {
    /// A game's id is its place among `games`, from 0.
    pub fn of_collection(games: &[Record], query: &Query, current: usize) -> Listing {
        let size = |game: &Record| [game.size().columns(), game.size().rows()];
        let is_found =
            |game: &Record| query.search.is_empty() || query.finds(&game.details(), size(game));
        let found = games.iter().enumerate().filter(|(_, game)| is_found(game)).collect();
        Listing::new(found, query, Some(&current.to_string()), |(place, game): (usize, &Record)| {
            (place.to_string(), Some(Summary::of(game)))
        })
    }

    pub(super) fn new<T>(
        found: Vec<T>,
        query: &Query,
        current: Option<&str>,
        describe: impl Fn(T) -> (String, Option<Summary>),
    ) -> Listing {
        let total = found.len();
        let games =
            found.into_iter().skip(query.skip).take(PAGE).map(describe).map(|(id, summary)| {
                let outcome = summary.as_ref().and_then(|it| Outcome::parse(&it.details.result));
                Listed { is_current: current == Some(&id), id, summary, outcome }
            });
        Listing { total, games: games.collect() }
    }
}
