//! One board: its game, and all that has been worked out about that game.

pub(crate) mod analysis;
mod count;
mod edits;
pub(crate) mod keys;
pub(crate) mod maps;
pub(crate) mod preview;
mod question;
mod review;
pub(crate) mod slot;
pub(crate) mod tree;

use std::sync::{Arc, OnceLock};

use dipan_engine::{DeadStones, Level};
use dipan_fight::Answer;
use dipan_learn::{
    EndgameMove, EndgameVerdict, ExplainedMove, MoveEvaluation, MoveToRead, MoveTraits, RankRange,
    ReadMove, Reviewer,
};
use dipan_net::Network;
use dipan_record::NodeId;
use dipan_rules::{ByColor, Color, Move, Point, Position};
use serde::Serialize;
use ts_rs::TS;

use self::analysis::Analysis;
use self::keys::{advice_key, position_key};
use self::maps::MapCache;
use self::preview::{Hints, MappedReplay};
use self::slot::JobSlot;
use self::tree::{Layout, Tree};
use crate::error::{SessionError, allow_only_if};
use crate::game::Game;
use crate::game::patch::ReversibleEdit;
use crate::profile::Profile;
use crate::setup::{Seat, Setup};

pub(crate) struct Table {
    /// It tells one table from the next. Number 0 is the empty board behind the start screen.
    number: u32,
    game: Game,
    is_unsaved: bool,
    edits: EditHistory,
    /// The variation tree is laid out when the screen first asks for it after a change.
    layout: Arc<OnceLock<Layout>>,
    review_draft: Option<Box<ReviewDraft>>,
    /// The user is looking at the count while the game goes on.
    shows_count: bool,
    count_request: Option<CountRequest>,
    pub(crate) maps: MapCache,
    pub(crate) analysis: Option<Analysis>,
    pub(crate) shows_openings: bool,
    pub(crate) dead_stones: JobSlot<Box<DeadStones>>,
    pub(crate) hints: JobSlot<Hints>,
    pub(crate) group_question: Option<GroupQuestion>,
    pub(crate) move_question: Option<Box<MoveQuestion>>,
    /// The two lines of the move that is being explained.
    pub(crate) replay: JobSlot<MappedReplay>,
    /// A stone of the user's that the teacher is about to attack, if there is one.
    pub(crate) stone_in_danger: JobSlot<Option<Point>>,
    /// The points that the person's last move lost, while the teaching mode offers it back. The
    /// game waits unless this is idle.
    pub(crate) objection: JobSlot<f32>,
    /// How good an answer to an exercise is, where only a search can tell.
    pub(crate) answer_evaluation: JobSlot<MoveEvaluation>,
    /// A move in an exercise that waits for the solver, and then the verdict on it.
    pub(crate) move_to_read: Option<Box<MoveToRead>>,
    pub(crate) read_move: Option<Box<ReadMove>>,
    /// A move in an endgame that waits for the solver, and then the verdict on it.
    pub(crate) endgame_move: Option<Box<EndgameMove>>,
    pub(crate) endgame_verdict: JobSlot<EndgameVerdict>,
    /// The rank that each side of the reviewed game played like.
    pub(crate) played_like: JobSlot<ByColor<Option<RankRange>>>,
    /// The games that have ended here, and in which the user's moves have yet to be given a rank.
    /// They pass to the next table.
    pub(crate) unjudged: Vec<Game>,
    /// The other side's next move in an exercise, which only waits for a natural pause.
    pub(crate) reply: Option<Move>,
}

/// The user has asked whether a stone's group is alive.
pub(crate) struct GroupQuestion {
    pub(crate) stone: Point,
    pub(crate) answer: Option<Box<Answer>>,
}

/// The user has asked about a move, which need not be in the record.
pub(crate) struct MoveQuestion {
    pub(crate) before: Position,
    pub(crate) played: Move,
    /// The move is the record's own, at the cursor.
    pub(crate) is_about_cursor: bool,
    pub(crate) answer: Option<ExplainedMove>,
}

/// Where a request to count the game now stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CountRequest {
    AwaitsPerson,
    AwaitsComputer,
    /// The computer found that the open points could still change the winner.
    Refused,
}

/// The edits that can be undone and redone. Playing on makes them final.
#[derive(Default)]
struct EditHistory {
    done: Vec<ReversibleEdit>,
    undone: Vec<ReversibleEdit>,
    /// The node whose comment the last edit changed. All typing in one comment is one edit.
    commented: Option<NodeId>,
}

/// A review that is still being made.
struct ReviewDraft {
    reviewer: Reviewer,
    /// How many rounds of questions have been answered.
    rounds: usize,
    pupil: Option<Color>,
    /// The nodes of the reviewed moves.
    nodes: Vec<NodeId>,
    end: NodeId,
    /// The key of the position at `end`, which tells whether the line has been edited.
    end_key: u64,
}

impl Table {
    /// The table starts with nothing to save.
    pub(crate) fn new(number: u32, mut game: Game) -> Table {
        game.take_pending_changes();
        Table {
            number,
            game,
            is_unsaved: false,
            edits: EditHistory::default(),
            layout: Arc::default(),
            review_draft: None,
            shows_count: false,
            count_request: None,
            maps: MapCache::default(),
            analysis: None,
            shows_openings: false,
            dead_stones: JobSlot::Idle,
            hints: JobSlot::Idle,
            group_question: None,
            move_question: None,
            replay: JobSlot::Idle,
            stone_in_danger: JobSlot::Idle,
            objection: JobSlot::Idle,
            answer_evaluation: JobSlot::Idle,
            move_to_read: None,
            endgame_move: None,
            endgame_verdict: JobSlot::Idle,
            read_move: None,
            played_like: JobSlot::Idle,
            unjudged: Vec::new(),
            reply: None,
        }
    }

    /// Makes the empty board behind the start screen.
    pub(crate) fn empty(profile: &Profile) -> Table {
        let game = Game::new(&Setup::default(), profile.now().date_naive());
        Table::new(0, game.expect("the default setup is valid"))
    }

    pub(crate) fn number(&self) -> u32 {
        self.number
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// This is the only way to change the game. It drops whatever the change has made stale.
    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let had_ended = self.game.ending().is_some();
        let was_counting = self.is_counting();
        let old_cursor = self.game.cursor();
        let old_position = position_key(self.game.position());
        let old_turn = advice_key(self.game.position());
        let result = change(&mut self.game);
        let touched = self.game.take_pending_changes();
        let is_new_turn = old_turn != advice_key(self.game.position());

        self.is_unsaved |= touched.save;
        if old_position != position_key(self.game.position()) {
            self.dead_stones = JobSlot::Idle;
        }
        if is_new_turn {
            self.hints = JobSlot::Idle;
            self.stone_in_danger = JobSlot::Idle;
            self.group_question = None;
            self.analysis = self.analysis.take().map(Analysis::restarted);
        }
        if is_new_turn || old_cursor != self.game.cursor() {
            self.close_explanation();
        }
        if was_counting != self.is_counting() {
            self.group_question = None;
        }
        if touched.tree {
            self.layout = Arc::default();
        }
        if touched.positions {
            self.maps.forget_leads();
            self.played_like = JobSlot::Idle;
        }
        if touched.tree || touched.positions {
            self.drop_outdated_review_draft(touched.positions);
        }
        if touched.play {
            self.edits = EditHistory::default();
            self.cancel_pending_prompts();
            self.shows_count &= !self.is_counting_or_counted();
            if !had_ended
                && self.game.users_color_and_end_node().is_some()
                && self.can_estimate_rank()
            {
                self.unjudged.push(self.game.clone());
            }
        }
        result
    }

    pub(crate) fn ask_about_group(&mut self, stone: Point) {
        self.hints = JobSlot::Idle;
        self.close_explanation();
        self.group_question = Some(GroupQuestion { stone, answer: None });
    }

    pub(crate) fn group_answer(&self) -> Option<&Answer> {
        self.group_question.as_ref()?.answer.as_deref()
    }

    /// Drops the questions that were waiting for the players.
    pub(crate) fn cancel_pending_prompts(&mut self) {
        self.objection = JobSlot::Idle;
        self.set_count_request(None);
    }

    /// Brings the table and the player's rating up to date, at the end of each step.
    pub(crate) fn update(&mut self, profile: &mut Profile) {
        self.update_dead_marks_and_map(profile.preferences().prefers_distance);
        self.change(|game| profile.rate_finished_game(game));
        if !self.game.is_browsing() {
            self.analysis = None;
            self.shows_openings = false;
            self.close_explanation();
        } else if !self.replay.is_idle() && self.explained_move().is_none() {
            self.replay = JobSlot::Idle;
        }
        if self.stone_in_danger.is_idle() && self.is_teacher_watching(profile) {
            self.stone_in_danger = JobSlot::Wanted;
        }
        if self.number == 0 && self.is_unsaved {
            self.number = profile.next_table_or_link_number();
        }
    }

    /// Brings the dead marks and the map up to date.
    pub(crate) fn update_dead_marks_and_map(&mut self, prefers_distance: bool) {
        // Marking the dead stones would end the offer to take a pass back.
        if self.objection.is_idle() {
            self.apply_found_dead_stones();
        }
        self.maps.update_shown_map(&self.game, prefers_distance);
    }

    pub(crate) fn mark_unsaved(&mut self) {
        self.is_unsaved = true;
    }

    pub(crate) fn take_unsaved(&mut self) -> Option<Game> {
        std::mem::take(&mut self.is_unsaved).then(|| self.game.clone())
    }

    pub(crate) fn tree(&self) -> Tree {
        Tree::new(self.game.clone(), Arc::clone(&self.layout))
    }

    pub(crate) fn awaits_computer(&self) -> bool {
        self.game.awaits_move()
            && self.game.seats()[self.game.to_move()].is_computer()
            && self.objection.is_idle()
    }

    /// Only a game of Go on a board that fits the network can be searched.
    pub(crate) fn require_search(&self) -> Result<(), SessionError> {
        allow_only_if(self.game.capture_goal().is_none())?;
        let fits = Network::can_play_on(self.game.position().size());
        fits.then_some(()).ok_or(SessionError::BoardTooLargeForNetwork { limit: Network::MAX_SIDE })
    }

    /// Whether the last move was the teacher's, and the user wants its remarks.
    pub(crate) fn has_teacher_moved(&self, profile: &Profile) -> bool {
        let last = self.game.record()[self.game.cursor()].played();
        let teacher = Seat::Computer { level: Level::Teacher };
        last.is_some_and(|(mover, _)| self.game.seats()[mover] == teacher)
            && !profile.preferences().hides_remarks
    }

    fn is_teacher_watching(&self, profile: &Profile) -> bool {
        self.has_teacher_moved(profile)
            && self.game.awaits_move()
            && self.game.is_persons_turn()
            && self.require_search().is_ok()
    }

    fn can_estimate_rank(&self) -> bool {
        let position = self.game.position();
        MoveTraits::supports_size(position.size())
            && position.move_number() + 1 >= 2 * MoveTraits::FEWEST_MOVES_PER_SIDE
    }
}
