use serde::{Deserialize, Serialize};
use strum::EnumIter;
use ts_rs::TS;

/// What the user can do at some moments and not at others. A view lists the allowed ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Pass,
    Undo,
    Redo,
    Resign,
    Pause,
    Continue,
    /// Shows the sum without ending the game.
    ShowCount,
    HideCount,
    AskToCount,
    /// The other person agrees to a request to count.
    AgreeToCount,
    RefuseToCount,
    AcceptCount,
    /// Puts back the dead stones that Dipan found.
    UseSuggestedMarks,
    /// Accepts marks that the computer disputes. The game then does not count.
    InsistOnCount,
    ResumePlay,
    /// Ends a game that is caught in a long cycle.
    DeclareNoResult,
    /// Leaves the game waiting, to browse and edit its record. Undo and redo then apply to edits.
    Study,
    /// Goes back to the game from studying, from an exercise or from playing a variation.
    ReturnToGame,
    /// Plays on from the cursor. Anywhere but at the end of the game, that starts a variation.
    PlayFromHere,
    /// Reviews the current line, unless that has been done, and begins to study it.
    Review,
    CancelReview,
    /// Plays on against the computer from before the mistake at the cursor.
    TryAgain,
    KeepMistake,
    /// Sets the better move as an exercise.
    FindBetter,
    /// While studying: explains the move at the cursor, good or bad.
    AskWhy,
    CloseExplanation,
    /// Works out both lines of the explained move, move by move.
    ShowWhy,
    HideWhy,
    /// While studying: searches whatever position is on the board, ever deeper.
    StartAnalysis,
    StopAnalysis,
    /// While studying: shows what the opening book says of each position.
    ShowOpenings,
    HideOpenings,
    ShowHints,
    HideHints,
    HideGroupAnswer,
    /// Plays against the solver for the group that was asked about, on a board of its own.
    TryToKill,
    TryToSave,
    /// Declines the teaching mode's offer to take the move back.
    KeepMove,
    ShowSolution,
    NextExercise,
    PreviousExercise,
    /// Erases the kept mistake that is on the board, for good.
    EraseMistake,
    /// Grants what the other side of a room has asked for.
    Agree,
    Refuse,
    Rematch,
    /// Leaves a room but keeps the seat in an unfinished game. `Continue` goes back to it.
    LeaveRoom,
    /// Leaves an unfinished game in a room for good.
    GiveUpSeat,
    /// Goes on recording a game that has no variations.
    ResumeRecording,
    /// Takes the last move out of a game that is being recorded.
    TakeBack,
    RemoveMove,
    FinishRecording,
}
