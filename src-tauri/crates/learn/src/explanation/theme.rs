//! The kinds of mistake that an explanation can name.

use serde::{Deserialize, Serialize};
use strum::EnumIter;
use ts_rs::TS;

use crate::Topic;
use crate::task::serde_name_of;

/// A kind of mistake. `docs/reference/names.md` says what each one means.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, EnumIter,
)]
#[serde(rename_all = "snake_case")]
pub enum MistakeTheme {
    PassTooSoon,
    LadderMisread,
    SelfAtari,
    WrongAtari,
    AtariIgnored,
    CaptureOverlooked,
    CaptureMissed,
    RaceLost,
    KoMisplayed,
    CutOverlooked,
    CutMissed,
    GroupLeftToDie,
    KillMissed,
    WeakGroupLeft,
    AttackMissed,
    FailedAttack,
    DeadGroupFed,
    NeedlessCapture,
    NeedlessDefence,
    InsideOwnLand,
    FirstLineEarly,
    EmptyAtari,
    BadShape,
    SenteMissed,
    BorderLeftOpen,
    ReductionMissed,
    BigPointMissed,
    SmallMove,
}

impl MistakeTheme {
    /// Gives the theme's name in stored files, such as `atari_ignored`.
    pub fn name(self) -> String {
        serde_name_of(self)
    }

    /// Gives the id of the lesson that teaches the theme, and the topic of problems that practise it.
    pub fn lesson_and_topic(self) -> (&'static str, Topic) {
        use MistakeTheme::*;
        match self {
            PassTooSoon => ("passing", Topic::Over),
            InsideOwnLand => ("passing", Topic::Whose),
            NeedlessCapture | DeadGroupFed => ("dead_stones", Topic::Alive),
            NeedlessDefence | FailedAttack => ("eye_space", Topic::Alive),
            LadderMisread => ("ladder_breaker", Topic::Ladder),
            SelfAtari => ("shortage", Topic::Escape),
            AtariIgnored | CaptureOverlooked => ("escape", Topic::Escape),
            CaptureMissed => ("capture", Topic::Capture),
            WrongAtari | EmptyAtari => ("edge", Topic::Capture),
            RaceLost => ("race", Topic::Race),
            KoMisplayed => ("ko_fight", Topic::Ko),
            CutOverlooked => ("connect", Topic::Connect),
            CutMissed => ("cut", Topic::Cut),
            GroupLeftToDie => ("two_eyes", Topic::Live),
            WeakGroupLeft => ("base", Topic::Live),
            KillMissed => ("vital_point", Topic::Kill),
            AttackMissed => ("net", Topic::Net),
            BadShape => ("empty_triangle", Topic::Connect),
            BorderLeftOpen => ("border", Topic::Border),
            ReductionMissed => ("reducing", Topic::Gap),
            FirstLineEarly | BigPointMissed => ("opening", Topic::Bigger),
            SenteMissed | SmallMove => ("bigger_move", Topic::Bigger),
        }
    }
}
