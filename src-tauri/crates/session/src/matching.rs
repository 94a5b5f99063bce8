//! "Match my level": what the user's results say about whom they should play, and on what terms.

use dipan_engine::{Level, Rank, Rung};
use dipan_rules::{Color, Rules, Size};
use dipan_store::{Progress, Standing};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// An even game moves a rating by half of these: about a level at first, and later half a level.
const FIRST_STEP: f32 = 400.0;
const LATER_STEP: f32 = 200.0;
const FIRST_GAMES: u32 = 5;
/// From this gap the weaker side wins about one even game in seven.
const WIDE_GAP: f32 = 300.0;
/// The worth of a move in the opening, which is twice a fair komi.
const POINTS_PER_STONE: f32 = 14.0;

/// What a user says of themselves, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Experience {
    New,
    Little,
    Ranked { rank: Rank },
}

/// The handicap that would make a game fair, and the colour that the user would take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FairTerms {
    pub handicap: usize,
    pub color: Color,
}

impl Experience {
    pub(crate) fn elo(self) -> f32 {
        match self {
            Experience::New => lowest(),
            Experience::Little => lowest() + 2.0 * LATER_STEP,
            Experience::Ranked { rank } => within_ladder(rank.elo()),
        }
    }
}

/// A game as the user meets it.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub(crate) size: Size,
    pub(crate) rules: Rules,
    pub(crate) color: Color,
}

impl Terms {
    /// The level that the user should beat about every other time.
    pub(crate) fn matched_level(self, progress: &Progress) -> Level {
        let wanted = standing(progress, self.size).elo + self.advantage();
        let distance = |level: &Level| (level.elo() - wanted).abs();
        Level::ladder().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(Level::Max)
    }

    /// `None` if the game is near enough to fair as it is, or nothing is known of the user.
    pub(crate) fn fairer(self, progress: &Progress, level: Level) -> Option<FairTerms> {
        progress.first_guess?;
        let gap = level.elo() - standing(progress, self.size).elo;
        let stones = (gap.abs() / self.elo_per_stone() + 0.5).round() as usize;
        let fair = FairTerms {
            handicap: stones.min(self.size.max_handicap()).max(1),
            color: if gap > 0.0 { Color::Black } else { Color::White },
        };
        let is_in_use = fair.color == self.color && self.rules.handicap >= fair.handicap;
        let is_needed = gap.abs() >= WIDE_GAP && (gap - self.advantage()).abs() >= WIDE_GAP;
        (is_needed && !is_in_use).then_some(fair)
    }

    /// `score` is 1 for the user's win, and a half for a draw.
    pub(crate) fn record(self, progress: &mut Progress, level: Level, score: f32) {
        let Standing { elo, games } = standing(progress, self.size);
        let expected = 1.0 / (1.0 + 10_f32.powf((level.elo() - elo - self.advantage()) / 400.0));
        let step = if games < FIRST_GAMES { FIRST_STEP } else { LATER_STEP };
        let elo = within_ladder(elo + step * (score - expected));
        progress.standings.insert(key(self.size), Standing { elo, games: games.saturating_add(1) });
    }

    /// What handicap and komi are worth to the user.
    fn advantage(self) -> f32 {
        let extra_moves = self.rules.handicap.max(1) as f32 - 0.5;
        let stones = extra_moves - self.rules.komi.points() / POINTS_PER_STONE;
        self.color.sign() * stones * self.elo_per_stone()
    }

    /// A stone is a rank on the full board, and more on a smaller one.
    fn elo_per_stone(self) -> f32 {
        Rank::ELO_PER_RANK * Size::STANDARD.area() as f32 / self.size.area().max(81) as f32
    }
}

fn standing(progress: &Progress, size: Size) -> Standing {
    let first = Standing { elo: progress.first_guess.unwrap_or_else(lowest), games: 0 };
    progress.standings.get(&key(size)).copied().unwrap_or(first)
}

fn key(size: Size) -> String {
    format!("{}x{}", size.columns(), size.rows())
}

fn lowest() -> f32 {
    Level::Numbered(Rung::LOWEST).elo()
}

/// Far enough past either end to earn a handicap, and near enough to come back soon.
fn within_ladder(elo: f32) -> f32 {
    elo.clamp(lowest() - 2.0 * LATER_STEP, Level::Max.elo() + 2.0 * LATER_STEP)
}
