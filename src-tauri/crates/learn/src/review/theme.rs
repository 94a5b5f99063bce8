//! The kinds of mistake that a review can name.

use dipan_rules::Point;
use dipan_territory::Zone;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Goal;

/// `docs/review.md` says what each one claims, and how that is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "MistakeTheme")]
#[non_exhaustive]
pub enum Theme {
    PassTooSoon,
    LadderMisread,
    SelfAtari,
    AtariIgnored,
    CaptureMissed,
    CutOverlooked,
    GroupLeftToDie,
    KillMissed,
    CutMissed,
    DeadGroupFed,
    NeedlessCapture,
    InsideOwnLand,
    FirstLineEarly,
    EmptyAtari,
    WeakGroupLeft,
    AttackMissed,
    BorderLeftOpen,
    SmallMove,
}

/// A theme, where it was found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Finding {
    pub theme: Theme,
    pub zone: Zone,
    /// Those that it is about, all of one colour, and on the board after the move.
    pub stones: Vec<Point>,
    /// Where it happens: the cut, the way in, the big point.
    pub point: Point,
}

impl Theme {
    pub const ALL: [Theme; 18] = [
        Theme::PassTooSoon,
        Theme::LadderMisread,
        Theme::SelfAtari,
        Theme::AtariIgnored,
        Theme::CaptureMissed,
        Theme::CutOverlooked,
        Theme::GroupLeftToDie,
        Theme::KillMissed,
        Theme::CutMissed,
        Theme::DeadGroupFed,
        Theme::NeedlessCapture,
        Theme::InsideOwnLand,
        Theme::FirstLineEarly,
        Theme::EmptyAtari,
        Theme::WeakGroupLeft,
        Theme::AttackMissed,
        Theme::BorderLeftOpen,
        Theme::SmallMove,
    ];

    /// As it is stored, such as `atari_ignored`.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }

    /// Whether that problem, as SGF, was made from a mistake of this theme.
    pub fn is_of(self, problem: &str) -> bool {
        problem.contains(&format!("GN[{}]", self.name()))
    }

    /// The id of the [`Lesson`](crate::Lesson) that teaches it.
    pub fn lesson(self) -> &'static str {
        match self {
            Theme::PassTooSoon | Theme::InsideOwnLand | Theme::NeedlessCapture => "passing",
            Theme::LadderMisread => "ladder",
            Theme::SelfAtari => "liberties",
            Theme::AtariIgnored => "escape",
            Theme::CaptureMissed => "capture",
            Theme::CutOverlooked => "connect",
            Theme::CutMissed => "cut",
            Theme::GroupLeftToDie | Theme::WeakGroupLeft => "two_eyes",
            Theme::KillMissed | Theme::DeadGroupFed => "false_eye",
            Theme::EmptyAtari => "atari",
            Theme::AttackMissed => "net",
            Theme::BorderLeftOpen => "territory",
            Theme::FirstLineEarly | Theme::SmallMove => "opening",
        }
    }

    /// That of the built-in problems which practise it. None of them is about land.
    pub fn goal(self) -> Option<Goal> {
        match self {
            Theme::SelfAtari
            | Theme::LadderMisread
            | Theme::AtariIgnored
            | Theme::CutOverlooked
            | Theme::GroupLeftToDie
            | Theme::DeadGroupFed
            | Theme::WeakGroupLeft => Some(Goal::Save),
            Theme::CaptureMissed
            | Theme::KillMissed
            | Theme::CutMissed
            | Theme::NeedlessCapture
            | Theme::EmptyAtari
            | Theme::AttackMissed => Some(Goal::Capture),
            _ => None,
        }
    }
}
