use dipan_record::Details;
use dipan_rules::{Color, Outcome};
use serde::Deserialize;
use ts_rs::TS;

use super::Seating;

/// A game must meet all that is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(default)]
pub struct Filter {
    /// Of a square board.
    side: Option<usize>,
    result: Option<ResultFilter>,
    opponent: Option<OpponentFilter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
enum ResultFilter {
    Won,
    Lost,
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
enum OpponentFilter {
    Computer,
    Person,
}

impl Filter {
    pub(super) fn admits(
        &self,
        details: &Details,
        size: [usize; 2],
        seating: Option<&Seating>,
        own_color: Option<Color>,
    ) -> bool {
        let has_won = || Some(Outcome::parse(&details.result)?.winner()? == own_color?);
        let has_computer = seating.map(|it| it.computer().is_some());
        self.side.is_none_or(|side| size == [side, side])
            && self.result.is_none_or(|result| match result {
                ResultFilter::Won => has_won() == Some(true),
                ResultFilter::Lost => has_won() == Some(false),
                ResultFilter::Unfinished => details.result.is_empty(),
            })
            && self.opponent.is_none_or(|it| has_computer == Some(it == OpponentFilter::Computer))
    }
}
