use dipan_record::Details;
use dipan_rules::{Color, Outcome};
use serde::Deserialize;
use ts_rs::TS;

use super::search::{SearchWords, folded};
use crate::save_format::Seating;

/// A game must meet all that is given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(default)]
pub struct Filter {
    /// The number of lines on each side of a square board.
    side: Option<usize>,
    result: Option<ResultFilter>,
    opponent: Option<OpponentFilter>,
    /// Words that must occur in one player's name. "Won" and "lost" then refer to that player.
    player: Option<String>,
    /// The first and the last day, as `YYYY-MM-DD`.
    from: Option<String>,
    until: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
enum ResultFilter {
    Won,
    Lost,
    BlackWon,
    WhiteWon,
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
        let has_computer = seating.is_some_and(|seating| seating.computer_color().is_some());
        let player = self.player.as_deref().map(SearchWords::of);
        let is_meant = |color| match &player {
            Some(words) if color == Color::Black => words.are_in(&folded(&details.black)),
            Some(words) => words.are_in(&folded(&details.white)),
            None => own_color == Some(color),
        };
        let winner = || Outcome::parse(&details.result)?.winner();
        self.side.is_none_or(|side| size == [side, side])
            && self
                .opponent
                .is_none_or(|opponent| has_computer == (opponent == OpponentFilter::Computer))
            && (player.is_none() || Color::BOTH.into_iter().any(is_meant))
            && self.result.is_none_or(|result| match result {
                ResultFilter::Won => winner().is_some_and(is_meant),
                ResultFilter::Lost => winner().is_some_and(|color| is_meant(!color)),
                ResultFilter::BlackWon => winner() == Some(Color::Black),
                ResultFilter::WhiteWon => winner() == Some(Color::White),
                ResultFilter::Unfinished => details.result.is_empty(),
            })
            && self.admits_date(&details.date)
    }

    pub(super) fn wants_unfinished(&self) -> bool {
        self.result == Some(ResultFilter::Unfinished)
    }

    /// A game that gives only its year or month is in any span that touches it.
    fn admits_date(&self, written: &str) -> bool {
        if self.from.is_none() && self.until.is_none() {
            return true;
        }
        // Many a record goes on after its date, with more days or a remark.
        let first_day = || written.split([',', ' ']).next().map(dipan_record::standard_date)?.ok();
        let Some(date) = dipan_record::standard_date(written).ok().or_else(first_day) else {
            return false;
        };
        let day = date.split(',').next().unwrap_or_default();
        let to_day = |bound: &String| bound.get(..day.len()).unwrap_or(bound).cmp(day);
        self.from.as_ref().map(to_day).is_none_or(|order| order.is_le())
            && self.until.as_ref().map(to_day).is_none_or(|order| order.is_ge())
    }
}
