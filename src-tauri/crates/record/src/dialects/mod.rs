//! Converts the nonstandard root values of servers and publishers, with a warning for each.

mod komi;
mod result;

use dipan_rules::{Color, Scoring};

use self::komi::Unit;
use crate::error::Warnings;
use crate::{Record, Warning};

/// The Fox server adds this as a second `AP` value to its files.
pub(crate) const FOX_APP_NAME: &str = "foxwq";

/// A node with one of these holds the game's information.
const MAIN_INFO: [&str; 7] = ["PB", "PW", "RE", "KM", "RU", "HA", "DT"];
const OTHER_INFO: [&str; 16] = [
    "AN", "BR", "BT", "CP", "EV", "GC", "GN", "ON", "OT", "PC", "RO", "SO", "TM", "US", "WR", "WT",
];

impl Record {
    pub(crate) fn translate_dialects(&mut self, warnings: &mut Warnings) {
        self.move_game_info_to_root();
        // Dipan's own files are taken literally, even with a komi of 3.75.
        if self.root_text("AP").is_some_and(|program| program.starts_with("Dipan:")) {
            return;
        }
        let is_from_fox = self.move_fox_tag_to_source_property();
        let has_bare_margin = self.winner_and_margin().is_some();
        self.translate_result(warnings);
        let has_komi_in_stones = self.translate_komi(is_from_fox, warnings) == Unit::Stones;
        let counts_stones = has_komi_in_stones || self.rules().scoring == Scoring::Area;
        // With a komi of 3.5 stones, nothing but its source shows the unit of a margin.
        let has_whole_komi = self.rules().komi.points().fract() == 0.0;
        let is_always_in_stones = is_from_fox || (has_komi_in_stones && has_whole_komi);
        if counts_stones {
            self.convert_margin_from_stones(has_bare_margin && is_always_in_stones, warnings);
        }
        self.add_implied_handicap(warnings);
    }

    /// Moves game information from the main line to the root, since FF[4] allows it in any node.
    fn move_game_info_to_root(&mut self) {
        let has_main_info = |id: &_| MAIN_INFO.iter().any(|name| self[*id].has(name));
        for id in self.main_line().skip(1).filter(has_main_info).collect::<Vec<_>>() {
            for name in MAIN_INFO.into_iter().chain(OTHER_INFO) {
                if let (None, Some(text)) = (self.root_text(name), self[id].text(name)) {
                    self[Record::ROOT].set_text(name, &text);
                    self[id].remove(name);
                }
            }
        }
    }

    /// Moves Fox's name from `AP` to `SO`, so that the next reading does not convert the values
    /// again. Returns whether the file is from Fox.
    fn move_fox_tag_to_source_property(&mut self) -> bool {
        let root = &self[Record::ROOT];
        if !root.values("AP").any(|program| program == FOX_APP_NAME) {
            return false;
        }
        let program = root.values("AP").find(|&program| program != FOX_APP_NAME).map(str::to_owned);
        let source = self
            .root_text("SO")
            .map_or(FOX_APP_NAME.to_owned(), |source| format!("{source}, {FOX_APP_NAME}"));
        self[Record::ROOT].set_values("AP", program);
        self[Record::ROOT].set_text("SO", &source);
        true
    }

    /// Adds the handicap stones if `HA` is given, the board is empty and White moves first.
    fn add_implied_handicap(&mut self, warnings: &mut Warnings) {
        let stones = self.rules().handicap;
        let Some(points) = self.size().handicap_points(stones) else { return };
        let start = self.position_after(0);
        if start.to_move() == Color::White && start.board().stones().next().is_none() {
            self[Record::ROOT].set_points("AB", points);
            warnings.add(|| Warning::ImpliedHandicap { stones });
        }
    }
}
