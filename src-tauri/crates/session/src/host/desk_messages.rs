//! What passes between the teacher's desk and the host. An `id`, a `set` or a `pupil` is an id that
//! an earlier response gave.

use dipan_engine::Rank;
use dipan_rules::Color;
use dipan_store::HomeworkItem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::SessionError;
use crate::services::desk::club::{ClubGame, ClubTerms};
use crate::services::desk::games::{GameOwners, SuggestedOwners};
use crate::services::desk::picks::{Pick, PickedItem};
use crate::services::desk::sets::{DeskOverview, NewHomework};
use crate::services::desk::table::{AnswerView, HomeworkTable};
use crate::services::desk::travel::{Receipt, UnknownSender};
use crate::services::restore::Placement;

/// While the desk is locked, only `Unlock`, `Lock` and `ForgetPin` are answered.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum DeskRequest {
    Unlock {
        pin: String,
    },
    Lock,
    SetPin {
        pin: String,
    },
    ForgetPin,
    Overview,
    /// Adds pupils without switching to them. A name that is taken gets a number.
    AddPupils {
        names: Vec<String>,
    },
    SetRank {
        pupil: String,
        rank: Rank,
    },
    Pick {
        pick: Pick,
        taken: Vec<HomeworkItem>,
    },
    SetHomework {
        homework: NewHomework,
    },
    GiveHomework {
        set: String,
        pupils: Vec<String>,
    },
    PutAway {
        set: String,
        is_put_away: bool,
    },
    Table {
        set: String,
    },
    Answer {
        set: String,
        pupil: Option<String>,
        item: usize,
    },
    /// Asks for files of answers, in a dialog with that title, and takes in those of known pupils.
    OpenAnswers {
        title: String,
    },
    /// Says who the unknown sender of the last response is.
    PlaceAnswers {
        placement: Placement,
    },
    SuggestOwners {
        id: Option<String>,
    },
    GiveGames {
        games: Vec<GameOwners>,
    },
    FairTerms {
        pupils: [String; 2],
        side: usize,
    },
    /// Starts a game that is saved for both pupils, and for the current player.
    StartGame {
        game: ClubGame,
    },
    /// Without a winner, the game was a draw.
    TypeResult {
        game: ClubGame,
        winner: Option<Color>,
    },
    WithdrawResult {
        id: String,
    },
}

/// A request is answered by the variant of its own name, or by `Done` if there is none.
#[derive(Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum DeskResponse {
    Done(()),
    Overview(DeskOverview),
    Pick(Vec<PickedItem>),
    /// The id of the new set.
    SetHomework(String),
    Table(HomeworkTable),
    Answer(AnswerView),
    OpenAnswers(Inbox),
    PlaceAnswers(Inbox),
    SuggestOwners(Vec<SuggestedOwners>),
    FairTerms(ClubTerms),
    /// The id by which the result can be withdrawn.
    TypeResult(String),
}

/// What has become of some files of answers.
#[derive(Default, Serialize, TS)]
pub struct Inbox {
    pub(super) receipts: Vec<Receipt>,
    pub(super) refusals: Vec<SessionError>,
    /// The sender of the next file that waits.
    pub(super) unknown: Option<UnknownSender>,
}
