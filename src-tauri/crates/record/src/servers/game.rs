//! A game as the servers' formats give it, and its conversion to a record.

use dipan_rules::{ByColor, Color, Komi, Move, Outcome, Point, Position, Rules, Size};

use crate::error::Warnings;
use crate::{Node, ReadError, Record, Warning};

/// No server's header is longer than this.
pub(super) const MOST_HEADER_LINES: usize = 1000;

pub(super) struct ServerGame<'a> {
    pub(super) size: Size,
    /// Each player's name and rank.
    pub(super) players: ByColor<(&'a str, String)>,
    /// Root properties that need no interpreting.
    pub(super) info: Vec<(&'static str, String)>,
    pub(super) komi: f32,
    pub(super) handicap: usize,
    pub(super) outcome: Option<Outcome>,
    /// The set-up stones. If there are none, the handicap goes on the star points.
    pub(super) stones: Vec<(Color, Point)>,
    pub(super) moves: Vec<(Color, Move)>,
    /// Each comment, with the number of its move.
    pub(super) comments: Vec<(usize, String)>,
}

impl ServerGame<'_> {
    pub(super) fn into_record(self, warnings: &mut Warnings) -> Result<Record, ReadError> {
        if self.moves.len() > Position::MAX_MOVES {
            return Err(ReadError::LineTooLong { limit: Position::MAX_MOVES });
        }
        let mut stones = self.stones;
        if stones.is_empty() {
            let stars = self.size.handicap_points(self.handicap).unwrap_or_default();
            stones.extend(stars.into_iter().map(|star| (Color::Black, star)));
        }
        let handicap = Some(self.handicap).filter(|count| (2..=stones.len()).contains(count));
        if self.handicap > 1 && handicap.is_none() {
            warnings.add(|| Warning::bad_value("HA", &self.handicap.to_string()));
        }
        let komi = Komi::new(self.komi).unwrap_or_else(|_| {
            warnings.add(|| Warning::bad_value("KM", &self.komi.to_string()));
            Komi::default()
        });

        let mut record = Record::new(self.size);
        record.set_rules(Rules { handicap: handicap.unwrap_or(0), ..Rules::guess_from_komi(komi) });
        record.set_outcome(self.outcome);
        for (name, color) in [("AB", Color::Black), ("AW", Color::White)] {
            let own = stones.iter().filter(|&&(owner, _)| owner == color);
            record[Record::ROOT].set_points(name, own.map(|&(_, point)| point));
        }
        let mut info = self.info;
        for (color, rank_property) in [(Color::Black, "BR"), (Color::White, "WR")] {
            let (name, rank) = &self.players[color];
            record.set_player(color, Some(*name).filter(|name| !name.is_empty()));
            info.push((rank_property, rank.clone()));
        }
        for (name, text) in info.iter().filter(|(_, text)| !text.is_empty()) {
            record[Record::ROOT].set_text(name, text);
        }
        let add = |parent, (color, played)| record.add(parent, Node::with_move(color, played));
        self.moves.into_iter().fold(Record::ROOT, add);
        let line: Vec<_> = record.main_line().collect();
        for (number, comment) in self.comments {
            let node = &mut record[line[number.min(line.len() - 1)]];
            node.set_comment(format!("{}\n{comment}", node.comment()).trim());
        }
        record.translate_dialects(warnings);
        Ok(record)
    }
}

/// Splits `name (4D)` or `name 4D*` into the name and the rank.
pub(super) fn split_rank(player: &str) -> (&str, String) {
    let player = player.trim();
    let bracketed = player.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let is_rank = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit()) || word.ends_with(['段', '级', '단', '급'])
    };
    let spaced = || player.rsplit_once(' ').filter(|(_, last)| is_rank(last));
    let (name, rank) = bracketed.or_else(spaced).unwrap_or((player, ""));
    (name.trim_end(), rank.trim_end_matches('*').to_owned())
}

/// An SGF date from the first three numbers in a text, or from eight digits in a row.
pub(super) fn to_sgf_date(text: &str) -> String {
    let numbers =
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse::<u32>().ok());
    match numbers.take(3).collect::<Vec<_>>()[..] {
        [packed @ 10_000_000..=99_999_999, ..] => {
            format!("{}-{:02}-{:02}", packed / 10_000, packed / 100 % 100, packed % 100)
        }
        [year @ 1000..=9999, month @ 1..=12, day @ 1..=31] => format!("{year}-{month:02}-{day:02}"),
        _ => String::new(),
    }
}
