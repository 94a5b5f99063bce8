//! The kinds of mistake that a review can name.

use dipan_rules::Point;
use dipan_territory::Zone;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Topic;
use crate::task::name_of;

/// `docs/review.md` says what each one claims, and how that is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "MistakeTheme")]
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
        name_of(self)
    }

    /// The id of the [`Lesson`](crate::Lesson) that teaches it, and the problems that practise it.
    pub fn course(self) -> (&'static str, Topic) {
        match self {
            Theme::PassTooSoon => ("passing", Topic::Over),
            Theme::InsideOwnLand => ("passing", Topic::Whose),
            Theme::NeedlessCapture | Theme::DeadGroupFed => ("dead_stones", Topic::Alive),
            Theme::LadderMisread => ("ladder_breaker", Topic::Ladder),
            Theme::SelfAtari => ("shortage", Topic::Escape),
            Theme::AtariIgnored => ("escape", Topic::Escape),
            Theme::CaptureMissed => ("capture", Topic::Capture),
            Theme::CutOverlooked => ("connect", Topic::Connect),
            Theme::CutMissed => ("cut", Topic::Cut),
            Theme::GroupLeftToDie => ("two_eyes", Topic::Live),
            Theme::WeakGroupLeft => ("base", Topic::Live),
            Theme::KillMissed => ("vital_point", Topic::Kill),
            Theme::EmptyAtari => ("edge", Topic::Capture),
            Theme::AttackMissed => ("net", Topic::Net),
            Theme::BorderLeftOpen => ("border", Topic::Border),
            Theme::FirstLineEarly => ("opening", Topic::Bigger),
            Theme::SmallMove => ("bigger_move", Topic::Bigger),
        }
    }
}
