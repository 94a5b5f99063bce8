//! What the book says of one area of the board at hand.

use dipan_rules::{Color, Point, Position};
use serde::Serialize;
use ts_rs::TS;

use crate::stored::{Entry, StoredMistake, StoredMove};
use crate::{Area, MoveName, Shape};

/// With this many recent games, the shares are theirs alone.
const FEWEST_RECENT_GAMES: u32 = 40;
/// A move that loses more points than this is not sound, however often it was played.
const MOST_SOUND_LOSS_POINTS: f32 = 1.5;
/// A move with less than this share is remote if it is more than so many lines from every stone.
const LEAST_SHARE_OF_A_FAR_MOVE: f32 = 0.05;
const LOCAL_LINES: usize = 4;
/// A sequence is settled if it has so many stones, and the side to move mostly plays elsewhere.
const FEWEST_SETTLED_STONES: usize = 4;
const LEAST_SETTLED_PERCENT: u8 = 60;

/// What the side to move usually does in one area.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "BookPage")]
pub struct Page {
    #[serde(skip)]
    pub area: Area,
    /// The number of stones that the book has looked at.
    #[serde(skip)]
    pub stones: usize,
    /// The area has further stones, which lie too far from these to be part of their sequence.
    pub ignores_stones: bool,
    /// The number of games that the shares are of.
    pub games: u32,
    /// Those games are the ones since 2017. Otherwise they are of all years.
    pub is_recent: bool,
    /// The commonest move comes first.
    pub moves: Vec<BookMove>,
    pub mistakes: Vec<CommonMistake>,
    /// How often, in percent, the side to move played elsewhere right after a stone in this corner.
    pub elsewhere_percent: Option<u8>,
    pub is_settled: bool,
}

/// A move that strong players have made.
#[derive(Clone, Debug, Serialize, TS)]
pub struct BookMove {
    /// There are several points where the stones are symmetrical.
    pub points: Vec<Point>,
    pub name: Option<MoveName>,
    /// The games of all years, and those among them since 2017.
    pub games: u32,
    pub recent_games: u32,
    /// Its share of the page's games, from 0 to 1.
    pub share: f32,
    /// Its share of the games before 2017, if the page is of recent games and both are enough to compare.
    pub earlier_share: Option<f32>,
    /// The points that it loses beside the best of the common moves, if it is not sound.
    pub loss: Option<f32>,
    /// It is a rare move far from the corner's stones, and so no part of their sequence.
    #[serde(skip)]
    pub is_remote: bool,
}

/// A move that kyu players make and strong players do not.
#[derive(Clone, Debug, Serialize, TS)]
pub struct CommonMistake {
    /// The mistake and the moves that punish it. There are two lines where the stones are symmetrical.
    pub lines: Vec<Vec<Point>>,
    pub name: Option<MoveName>,
    pub kyu_games: u32,
    /// The points that the mover loses.
    pub loss: f32,
}

impl Page {
    /// `stones` are those of the position that make up the shape.
    pub(crate) fn new(
        position: &Position,
        area: Area,
        stones: &[(Point, Color)],
        shape: &Shape,
        entry: &Entry,
    ) -> Page {
        let others: Vec<_> =
            position.board().stones().filter(|stone| !stones.contains(stone)).collect();
        // Beside a stone that the book has not seen, a move would be another move.
        let is_open = |point: Point| {
            position.check(position.to_move(), point).is_ok()
                && others.iter().all(|&(at, _)| at.chebyshev_distance(point) > 1)
        };
        let is_recent = entry.games.recent >= FEWEST_RECENT_GAMES;
        let games = if is_recent { entry.games.recent } else { entry.games.total() };
        let book_move = |stored: &StoredMove| {
            let mut points = shape.lines_from_book(&[stored.point]).concat();
            points.retain(|&point| is_open(point));
            let has_trend = is_recent && entry.games.earlier >= FEWEST_RECENT_GAMES;
            let played = if is_recent { stored.games.recent } else { stored.games.total() };
            let (first, share) = (*points.first()?, played as f32 / games as f32);
            let is_far = stones.iter().map(|&(at, _)| at.chebyshev_distance(first)).min()
                > Some(LOCAL_LINES);
            Some(BookMove {
                name: MoveName::of(position, first),
                is_remote: area.is_corner() && is_far && share < LEAST_SHARE_OF_A_FAR_MOVE,
                points,
                games: stored.games.total(),
                recent_games: stored.games.recent,
                share,
                earlier_share: has_trend
                    .then(|| stored.games.earlier as f32 / entry.games.earlier as f32),
                loss: stored
                    .loss_tenths
                    .map(from_tenths)
                    .filter(|&loss| loss > MOST_SOUND_LOSS_POINTS),
            })
        };
        let mistake = |stored: &StoredMistake| {
            let mut lines = shape.lines_from_book(&stored.line);
            lines.retain(|line| {
                line.iter().all(|&at| others.iter().all(|&(other, _)| other != at))
                    && is_open(line[0])
            });
            Some(CommonMistake {
                name: MoveName::of(position, lines.first()?[0]),
                lines,
                kyu_games: stored.kyu_games,
                loss: from_tenths(stored.loss_tenths),
            })
        };
        let mut moves: Vec<_> = entry.moves.iter().filter_map(book_move).collect();
        moves.sort_by(|one, other| {
            other.share.total_cmp(&one.share).then(other.games.cmp(&one.games))
        });
        let ignores_stones = others.iter().any(|&(at, _)| area.contains(at));
        let has_both = Color::BOTH.iter().all(|&color| stones.iter().any(|&(_, own)| own == color));
        Page {
            area,
            stones: stones.len(),
            ignores_stones,
            games,
            is_recent,
            moves,
            // The punishment was read without the other stones.
            mistakes: entry
                .mistakes
                .iter()
                .filter(|_| !ignores_stones)
                .filter_map(mistake)
                .collect(),
            elsewhere_percent: entry.elsewhere_percent,
            is_settled: has_both
                && stones.len() >= FEWEST_SETTLED_STONES
                && entry.elsewhere_percent >= Some(LEAST_SETTLED_PERCENT),
        }
    }

    pub fn move_at(&self, point: Point) -> Option<&BookMove> {
        self.moves.iter().find(|usual| usual.points.contains(&point))
    }

    /// Gives the mistake on that point, and its line there.
    pub fn mistake_at(&self, point: Point) -> Option<(&CommonMistake, &[Point])> {
        self.mistakes.iter().find_map(|mistake| {
            Some((mistake, mistake.lines.iter().find(|line| line[0] == point)?.as_slice()))
        })
    }

    /// Lists the moves that go on with the sequence and are not known to lose points, the commonest first.
    pub fn sound_moves(&self) -> impl Iterator<Item = &BookMove> {
        self.moves.iter().filter(|usual| usual.loss.is_none() && !usual.is_remote)
    }
}

fn from_tenths(tenths: u8) -> f32 {
    f32::from(tenths) / 10.0
}
