//! The kinds of mistake that a review can name.

use dipan_rules::Point;
use dipan_territory::Zone;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Topic;
use crate::task::serde_name_of;

/// A kind of mistake. A review names one only if the expected play after the move proves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MistakeTheme {
    PassTooSoon,
    LadderMisread,
    SelfAtari,
    AtariIgnored,
    CaptureMissed,
    CutOverlooked,
    GroupLeftToDie,
    KillMissed,
    CutMissed,
    /// The move added a stone to a group that was dead already.
    DeadGroupFed,
    NeedlessCapture,
    InsideOwnLand,
    FirstLineEarly,
    /// The move gave an atari that the stones simply run away from.
    EmptyAtari,
    WeakGroupLeft,
    AttackMissed,
    BorderLeftOpen,
    SmallMove,
}

/// The kind of a mistake, and where on the board it shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Diagnosis {
    pub theme: MistakeTheme,
    pub zone: Zone,
    /// The stones that the mistake is about. They have one colour, and are on the board after it.
    pub stones: Vec<Point>,
    /// The key point, such as the cut, the gap in a border or the bigger move.
    pub point: Point,
}

impl MistakeTheme {
    /// Every theme, the plainest first. A mistake that fits several gets the first of them.
    pub const ALL: [MistakeTheme; 18] = [
        MistakeTheme::PassTooSoon,
        MistakeTheme::LadderMisread,
        MistakeTheme::SelfAtari,
        MistakeTheme::AtariIgnored,
        MistakeTheme::CaptureMissed,
        MistakeTheme::CutOverlooked,
        MistakeTheme::GroupLeftToDie,
        MistakeTheme::KillMissed,
        MistakeTheme::CutMissed,
        MistakeTheme::DeadGroupFed,
        MistakeTheme::NeedlessCapture,
        MistakeTheme::InsideOwnLand,
        MistakeTheme::FirstLineEarly,
        MistakeTheme::EmptyAtari,
        MistakeTheme::WeakGroupLeft,
        MistakeTheme::AttackMissed,
        MistakeTheme::BorderLeftOpen,
        MistakeTheme::SmallMove,
    ];

    /// Gives the theme's name in stored files, such as `atari_ignored`.
    pub fn name(self) -> String {
        serde_name_of(self)
    }

    /// Gives the id of the lesson that teaches the theme, and the topic of problems that practise it.
    pub fn lesson_and_topic(self) -> (&'static str, Topic) {
        match self {
            MistakeTheme::PassTooSoon => ("passing", Topic::Over),
            MistakeTheme::InsideOwnLand => ("passing", Topic::Whose),
            MistakeTheme::NeedlessCapture | MistakeTheme::DeadGroupFed => {
                ("dead_stones", Topic::Alive)
            }
            MistakeTheme::LadderMisread => ("ladder_breaker", Topic::Ladder),
            MistakeTheme::SelfAtari => ("shortage", Topic::Escape),
            MistakeTheme::AtariIgnored => ("escape", Topic::Escape),
            MistakeTheme::CaptureMissed => ("capture", Topic::Capture),
            MistakeTheme::CutOverlooked => ("connect", Topic::Connect),
            MistakeTheme::CutMissed => ("cut", Topic::Cut),
            MistakeTheme::GroupLeftToDie => ("two_eyes", Topic::Live),
            MistakeTheme::WeakGroupLeft => ("base", Topic::Live),
            MistakeTheme::KillMissed => ("vital_point", Topic::Kill),
            MistakeTheme::EmptyAtari => ("edge", Topic::Capture),
            MistakeTheme::AttackMissed => ("net", Topic::Net),
            MistakeTheme::BorderLeftOpen => ("border", Topic::Border),
            MistakeTheme::FirstLineEarly => ("opening", Topic::Bigger),
            MistakeTheme::SmallMove => ("bigger_move", Topic::Bigger),
        }
    }
}
