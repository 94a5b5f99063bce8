//! A page of a list of games, be it the user's own or those in a collection.

use dipan_record::{Details, Record};
use dipan_rules::{ByColor, Color, Outcome};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Filter;
use super::search::SearchWords;
use crate::save_format::{self, Seating};

pub(super) const GAMES_PER_PAGE: usize = 40;

#[derive(Clone, Debug, Default, Deserialize, TS)]
pub struct Query {
    /// Words that must all occur, whatever their case and accents.
    pub search: String,
    /// The number of games that earlier pages have shown.
    pub skip: usize,
}

/// A game at the end of its main line.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Summary {
    pub(super) details: Details,
    /// The board's number of columns, and of rows.
    pub(super) size: [usize; 2],
    /// `X`, `O` or `.` for each point.
    pub(super) stones: String,
    pub(super) moves: usize,
    pub(super) is_blank: bool,
    pub(super) is_reviewed: bool,
    /// It starts from stones that were set up, and marks a move as right.
    pub(super) is_problem: bool,
    /// The name of the file that it was opened or imported from.
    pub(super) source_file: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Listing {
    /// The number of games on all pages.
    pub total: usize,
    pub games: Vec<Listed>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Listed {
    pub(super) id: String,
    pub(super) is_current: bool,
    pub(super) summary: Option<Summary>,
    pub(super) outcome: Option<Outcome>,
    /// The colour of the player whose list it is, if they played one side.
    pub(super) own_color: Option<Color>,
    /// The day on which the game was last saved, as `YYYY-MM-DD`.
    pub(super) day: Option<String>,
    #[serde(skip)]
    pub seating: Option<Seating>,
}

impl Summary {
    pub fn of(record: &Record) -> Summary {
        let (size, position) = (record.size(), record.final_position());
        let details = record.details();
        let is_set_up = record[Record::ROOT].points("AW", size).next().is_some();
        let has_right_move = || record.ids().any(|id| record[id].is_good_move() == Some(true));
        Summary {
            is_problem: details.result.is_empty() && is_set_up && has_right_move(),
            source_file: save_format::source_file(record),
            details,
            size: [size.columns(), size.rows()],
            stones: position.board().diagram_rows().concat(),
            moves: position.move_number(),
            is_reviewed: save_format::has_review(record),
            // A room's game must be found again before its first move too.
            is_blank: record.is_blank() && save_format::room(record).is_none(),
        }
    }
}

impl Listing {
    /// A game's id is its place among `games`, from 0.
    pub fn of_collection(
        games: &[Record],
        query: &Query,
        filter: Filter,
        current: usize,
    ) -> Listing {
        let takes_all = query.search.is_empty() && filter == Filter::default();
        let words = SearchWords::of(&query.search);
        let is_found = |game: &Record| {
            let (details, size) = (game.details(), [game.size().columns(), game.size().rows()]);
            filter.admits(&details, size, None, None) && words.match_game(&details, size, "")
        };
        let found: Vec<_> =
            (0..games.len()).filter(|&place| takes_all || is_found(&games[place])).collect();
        let listed = |&place: &usize| {
            Listed::new(place.to_string(), place == current, Some(Summary::of(&games[place])))
        };
        let games = found.iter().skip(query.skip).take(GAMES_PER_PAGE).map(listed).collect();
        Listing { total: found.len(), games }
    }
}

impl Listed {
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Gives that side's name in the record, which may be empty.
    pub fn name_of(&self, color: Color) -> &str {
        let names = self.summary.as_ref().map(|Summary { details, .. }| ByColor {
            black: &details.black,
            white: &details.white,
        });
        names.map_or("", |names| names[color])
    }

    pub(super) fn new(id: String, is_current: bool, summary: Option<Summary>) -> Listed {
        let outcome = summary.as_ref().and_then(|summary| Outcome::parse(&summary.details.result));
        Listed { id, is_current, summary, outcome, own_color: None, day: None, seating: None }
    }
}
