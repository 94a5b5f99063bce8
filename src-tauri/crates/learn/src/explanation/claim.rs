//! The things that an explanation can say. Each is one whole sentence in every language.

use dipan_engine::{MoveRemark, RemarkKind};
use dipan_fight::Certainty;
use dipan_rules::{Board, Color, Point, Position};
use serde::{Deserialize, Serialize};
use strum::EnumIter;

/// One sentence of an explanation, in no language yet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statement {
    pub claim: Claim,
    /// The side that plays the move, or that owns the stones or the land.
    pub color: Color,
    /// The move, or else a point among the stones or in the land.
    pub point: Option<Point>,
    /// A number of stones, unless the claim says otherwise.
    pub count: usize,
    /// A second number, for the claims that say what it is.
    pub figure: usize,
    /// Only what becomes of stones can be merely likely.
    pub certainty: Certainty,
}

/// What a statement says. Its sentence is the message `say-` and the claim's name. The claims of
/// one kind stand together, and are told apart by their range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    // What is at stake.
    InAtari,
    /// The stones have `figure` liberties.
    ShortOfLiberties,
    InDanger,
    Race,
    /// The side has `count` liberties in the race, and its opponent `figure`.
    RaceLiberties,
    OneEye,
    NeedsEyes,
    Weak,
    WeakGroup,
    Unconnected,
    CuttingStones,
    CuttingPoint,
    Gap,
    Ko,
    OpenBorder,
    EmptyCorner,
    OpenArea,
    BiggestMove,
    OnlyNeutralPoints,

    // What is wrong with the move itself.
    PassesTooSoon,
    RunsIntoLadder,
    SelfAtari,
    /// The stones run out at the point.
    AtariFromWrongSide,
    /// The atari is answered at the point.
    AtariAnswered,
    /// The atari is answered by a capture at the point.
    AtariAnsweredByCapture,
    /// The atari is answered at the point, after which the stones have `figure` liberties.
    AtariStrengthens,
    FillsOwnLiberty,
    LeavesCut,
    DefenceFallsShort,
    AttackFallsShort,
    LeavesInAtari,
    MissesCapture,
    AttackFails,
    DoesNotKill,
    StoneIsLost,
    SmallCapture,
    SmallRescue,
    FeedsDeadStones,
    ChasesDeadStones,
    NeedlessAnswer,
    NeedlessDefence,
    Slow,
    InsideOwnLand,
    NeutralPoint,
    EmptyTriangle,
    TooLow,
    Gote,
    LeavesKeyPoint,
    LeavesAlone,
    LetsOff,
    Elsewhere,
    WrongPoint,
    /// The point is that of the move which strong players most often make instead.
    LeavesBook,

    // What a move does.
    Captures,
    Atari,
    /// It follows another statement about the same move.
    AlsoAtari,
    Ladder,
    Sacrifices,
    Bends,
    TakesLiberty,
    /// The move leaves `count` of the opponent's stones two liberties.
    Presses,
    Surrounds,
    Separates,
    VitalPoint,
    NarrowsEyeSpace,
    Cuts,
    TakesBase,
    BlocksWayOut,
    Attacks,
    TakesKo,
    EndsKo,
    /// The move has to be answered, after which the ko can be taken back.
    KoThreat,
    Escapes,
    /// The stones then have `figure` liberties.
    GainsLiberties,
    Connects,
    Links,
    GuardsCut,
    HelpsToLink,
    MakesEye,
    WidensEyeSpace,
    MakesBase,
    RunsOut,
    Defends,
    KeyPoint,
    Blocks,
    GuardsLand,
    BreaksIn,
    TakesCorner,
    TakesArea,
    PlaysThereFirst,
    PlaysElsewhere,
    Sente,
    /// The point is where the side plays next, if its sente move is ignored.
    Threatens,
    /// The point is that of a later move in the line.
    LeadsToCut,
    LeadsToCapture,
    /// The move gains `count` points over a pass.
    Gains,
    /// The move gains `figure` points over a pass, and the one that was played only `count`.
    GainsMore,

    // What then becomes of the stones.
    Dies,
    Lives,
    Caught,
    GetsAway,
    /// The point is one of the loser's stones.
    WinsRace,
    KoDecides,
    CutOff,
    /// The search expects the worst or the best, but the solver could not confirm it.
    InGreatDanger,
    MuchSafer,

    // The verdict.
    BestMove,
    /// The point is that of the best move.
    AsGoodAsBest,
    RightToPass,
    WithoutIt,
    Better,
    BetterToPass,
    NoReason,
}

impl Claim {
    /// Makes the statement about a side's move, stones or land at a point.
    pub fn at(self, color: Color, point: impl Into<Option<Point>>) -> Statement {
        let certainty = Certainty::Proved;
        Statement { claim: self, color, point: point.into(), count: 0, figure: 0, certainty }
    }

    /// Whether the claim tells what the move at its point does.
    pub(super) fn is_means(self) -> bool {
        (Claim::Captures..=Claim::Sente).contains(&self)
    }

    /// Whether the claim tells what becomes of stones.
    pub(super) fn is_outcome(self) -> bool {
        (Claim::Dies..=Claim::MuchSafer).contains(&self)
    }
}

impl Statement {
    /// Tells what the position's last move does, if the rules or a ladder show that.
    pub fn about_last_move(position: &Position) -> Option<Statement> {
        let MoveRemark { kind, point } = MoveRemark::of(position)?;
        let (color, before) = (position.last_move()?.0, position.board_before(1));
        let in_atari = |board: &Board, owner: Color| -> usize {
            let chains = board.chains_around(point).filter(|&(_, other)| other == owner);
            let in_atari = chains.filter(|&(head, _)| board.liberty_count(head) == 1);
            in_atari.map(|(head, _)| board.chain_len(head)).sum()
        };
        let (claim, count) = match kind {
            RemarkKind::Capture => (Claim::Captures, in_atari(&before, !color)),
            RemarkKind::Escape => (Claim::Escapes, in_atari(&before, color)),
            RemarkKind::Atari => (Claim::Atari, in_atari(position.board(), !color)),
            RemarkKind::Eyes => (Claim::MakesEye, 0),
            RemarkKind::Cut => (Claim::Cuts, 0),
            RemarkKind::Connect => (Claim::Connects, 0),
            RemarkKind::Block => (Claim::Blocks, 0),
        };
        Some(claim.at(color, point).with_count(count))
    }

    pub(crate) fn with_count(self, count: usize) -> Statement {
        Statement { count, ..self }
    }

    pub(crate) fn with_figure(self, figure: usize) -> Statement {
        Statement { figure, ..self }
    }

    pub(crate) fn with_certainty(self, certainty: Certainty) -> Statement {
        Statement { certainty, ..self }
    }
}
