//! Finds small endgames in the last moves of games. The transformer says which points are still
//! open, and the solver computes what they are worth.

use dipan_engine::Rank;
use dipan_fight::Endgame;
use dipan_learn::{Exercise, LocalEndgame, Topic};
use dipan_record::Record;
use dipan_rules::{Board, Color, Komi, Move, Point, PointSet, Position, Rules, Size};
use dipan_testdata::ranked_games;

use super::shuffled_rank::shuffled_rank;
use crate::evaluation::position_after;
use crate::games::{Game, without_history};
use crate::selection::{Found, Selection};
use crate::teacher::Teacher;

pub(crate) const QUOTAS: [(Topic, usize); 4] =
    [(Topic::MoveValue, 60), (Topic::Sente, 60), (Topic::MoveOrder, 30), (Topic::PlayOut, 40)];
/// So many positions of a game are looked at.
const LOOKS: usize = 7;
const MOVES_BETWEEN_LOOKS: usize = 5;
const MOST_NEUTRAL_POINTS: usize = 6;
const LEAST_STEPS_BETWEEN_PARTS: usize = 4;
const FEWEST_MOVES_OF_A_LARGE_GAME: usize = 230;
/// Gote moves and small ones are common, so only one game in so many may give one.
const GAMES_PER_COMMON_QUIZ: usize = 6;
const MOST_POSITIONS: u64 = 400_000;
const MOST_EMPTY_POINTS_OF_A_PART: usize = 13;
const MOST_EMPTY_POINTS_TO_PLAY_OUT: usize = 17;
const MOST_MOVES_OF_A_PART: usize = 7;
const WEAKEST_KYU_OF_SENTE: u8 = 13;
const VISITS: u32 = 150;
/// The transformer's lead may differ from the solver's by less than so many points.
const MOST_DISAGREEMENT: f32 = 0.6;

/// A position without its dead stones, and the points on it that are still open.
struct OpenPosition {
    position: Position,
    open: PointSet,
}

/// Gives games of 9×9, which are small enough to play out, and of 19×19, which have more endgame.
pub(crate) fn games_of_both_sizes() -> Vec<String> {
    let large = ranked_games(19);
    ranked_games(9).into_iter().take(large.len()).chain(large).collect()
}

/// Finds at most one quiz in a game, of the rarest topic that it offers.
pub(crate) fn find(teacher: &Teacher, game: &Game, wanted: &Selection) -> Option<Found> {
    let is_small = game.positions.first()?.size() == Size::NINE_BY_NINE;
    let topics = if is_small {
        [Topic::MoveOrder, Topic::PlayOut]
    } else {
        [Topic::Sente, Topic::MoveValue]
    };
    let topics: Vec<_> = topics.into_iter().filter(|&topic| wanted.wants(topic)).collect();
    topics.first()?;
    let positions =
        if is_small { stepped_back(teacher, game) } else { late_positions(teacher, game) };
    let positions: Vec<_> = positions.iter().map(|open| (open, open.local_endgames())).collect();
    let takes_common = game.number.is_multiple_of(GAMES_PER_COMMON_QUIZ);
    topics.into_iter().find_map(|topic| {
        let (exercise, kyu) = positions
            .iter()
            .find_map(|(open, parts)| open.quiz(teacher, topic, parts, takes_common))?;
        let id = format!("{}-{}", topic.name(), game.number);
        let rank = if topic == Topic::Sente {
            shuffled_rank(&exercise, WEAKEST_KYU_OF_SENTE)
        } else {
            Rank::from_kyu(kyu)
        };
        Some(Found { id, topic, exercise, rank })
    })
}

fn late_positions(teacher: &Teacher, game: &Game) -> Vec<OpenPosition> {
    let late = game.positions.iter().rev().step_by(MOVES_BETWEEN_LOOKS).skip(1).take(LOOKS);
    let late: Vec<_> =
        late.filter(|_| game.positions.len() >= FEWEST_MOVES_OF_A_LARGE_GAME).collect();
    late.into_iter().rev().map(|position| OpenPosition::of(teacher, position.board())).collect()
}

/// A real game seldom has three plain endgame moves at once. So this takes a finished game, finds
/// the stones without which one such move is left, and removes a few of different values.
fn stepped_back(teacher: &Teacher, game: &Game) -> Vec<OpenPosition> {
    let Some(end) = game.positions.last().map(|end| OpenPosition::of(teacher, end.board())) else {
        return Vec::new();
    };
    let board = end.position.board();
    let without = |stones: &[Point]| {
        let left = |at| board.stone(at).filter(|_| !stones.contains(&at));
        OpenPosition::of(teacher, &Board::from_fn(board.size(), left))
    };
    let is_on_border = |&(at, color): &(Point, Color)| {
        at.neighbors().into_iter().any(|by| board.stone(by) == Some(!color))
    };
    let is_finished =
        end.empty_points(&end.open) <= MOST_NEUTRAL_POINTS && end.local_endgames().is_empty();
    let value = |(stone, _)| match &without(&[stone]).local_endgames()[..] {
        [local] if local.is_plain() => Some((stone, local.value)),
        _ => None,
    };
    let singles: Vec<_> =
        board.stones().filter(|_| is_finished).filter(is_on_border).filter_map(value).collect();
    let starting_with = |first: usize| {
        let mut chosen = Vec::<(Point, i32)>::new();
        for &(stone, value) in singles[first..].iter().chain(&singles[..first]) {
            if chosen.iter().all(|&(other, its)| {
                its != value && other.manhattan_distance(stone) >= LEAST_STEPS_BETWEEN_PARTS
            }) {
                chosen.push((stone, value));
            }
        }
        Vec::from_iter(chosen.into_iter().take(3).map(|(stone, _)| stone))
    };
    let mut choices: Vec<_> =
        (0..singles.len()).map(starting_with).filter(|stones| stones.len() >= 2).collect();
    choices.sort_by_key(|stones| std::cmp::Reverse(stones.len()));
    choices.iter().take(LOOKS).map(|stones| without(stones)).collect()
}

impl OpenPosition {
    fn of(teacher: &Teacher, board: &Board) -> OpenPosition {
        let position = without_history(board.clone(), Color::Black);
        let (size, owners) = (position.size(), teacher.sure_owners(&position));
        let living = |at| position.board().stone(at).filter(|&color| owners[at] != Some(!color));
        let board = Board::from_fn(size, living);
        let unsure: PointSet = size.points().filter(|&at| owners[at].is_none()).collect();
        // The defender needs one more line on which to block.
        let mut open = &unsure | &unsure.neighbors_where(|at| board.is_empty(at));
        let is_unsafe = |open: &PointSet, head: Point| {
            open.contains(head) || (&board.liberties(head) - open).len() < 2
        };
        while let Some((head, _)) = board.chains().find(|&(head, _)| {
            is_unsafe(&open, head) && !(&with_liberties(&board, head) - &open).is_empty()
        }) {
            open |= &with_liberties(&board, head);
        }
        let rules = Rules { komi: Komi::default(), ..Rules::JAPANESE };
        OpenPosition { position: Position::from_board(board, rules, Color::Black), open }
    }

    fn empty_points(&self, points: &PointSet) -> usize {
        points.filter(|at| self.position.board().is_empty(at)).len()
    }

    fn local_endgames(&self) -> Vec<LocalEndgame> {
        let parts = PointSet::areas(self.open.iter(), |at| self.open.contains(at));
        let small =
            parts.iter().filter(|part| self.empty_points(part) <= MOST_EMPTY_POINTS_OF_A_PART);
        let local = small.filter_map(|part| {
            let mut endgame =
                Endgame::of_part(self.position.board(), &self.open, part, MOST_POSITIONS)?;
            LocalEndgame::of(&mut endgame, &self.position)
        });
        local.filter(|local| local.move_count() <= MOST_MOVES_OF_A_PART).collect()
    }

    /// Gives the quiz with a guess of its rank in kyu, which falls as its lines grow longer.
    fn quiz(
        &self,
        teacher: &Teacher,
        topic: Topic,
        parts: &[LocalEndgame],
        takes_common: bool,
    ) -> Option<(Exercise, f32)> {
        let OpenPosition { position, open } = self;
        let kyu = |local: &LocalEndgame| 17.0 - 2.5 * local.move_count() as f32;
        match topic {
            Topic::MoveValue => {
                let least = if takes_common { 1 } else { 3 };
                let local = parts
                    .iter()
                    .filter(|local| local.is_plain() && local.value >= least)
                    .max_by_key(|local| local.value)?;
                let quiz = local.value_question(position, open);
                self.teacher_confirms(teacher, &quiz).then(|| (quiz, kyu(local)))
            }
            Topic::Sente => {
                // A gote move that needs no answer at all is too plain.
                let is_fit = |local: &&LocalEndgame| {
                    local.is_sente() == Some(!takes_common) && local.move_count() > 1
                };
                let local = parts.iter().filter(is_fit).max_by_key(|local| local.value)?;
                let quiz = local.sente_question(position, open)?;
                self.teacher_confirms(teacher, &quiz).then(|| (quiz, kyu(local)))
            }
            Topic::MoveOrder => {
                let mut plain: Vec<_> =
                    parts.iter().filter(|local| local.is_double_gote()).collect();
                plain.sort_by_key(|local| -local.value);
                plain.dedup_by_key(|local| local.value);
                let three: [_; 3] = *plain.first_chunk()?;
                let is_confirmed = |local: &&LocalEndgame| {
                    self.teacher_confirms(teacher, &local.value_question(position, open))
                };
                three
                    .iter()
                    .all(is_confirmed)
                    .then(|| (LocalEndgame::order_question(position, three), kyu(three[0]) - 3.0))
            }
            _ => {
                (parts.len() >= 2 && self.empty_points(open) <= MOST_EMPTY_POINTS_TO_PLAY_OUT)
                    .then_some(())?;
                self.play_out(teacher, parts)
            }
        }
    }

    /// The order of play must matter, so it must lose points to begin in one of the parts.
    fn play_out(&self, teacher: &Teacher, parts: &[LocalEndgame]) -> Option<(Exercise, f32)> {
        let position = &self.position;
        let mut endgame = Endgame::new(position.board(), &self.open, MOST_POSITIONS)?;
        let values = endgame.values(position.board(), Color::Black)?;
        let best = values.iter().map(|&(_, value)| value).max()?;
        let is_first =
            |played: Move| parts.iter().any(|local| Move::Place(local.first_move()) == played);
        values.iter().find(|&&(played, value)| is_first(played) && value < best)?;
        let quiz = Exercise::play_out(&mut endgame, position, &self.open)?;
        let moves = quiz.solution().count();
        let lead = best + self.settled_lead();
        (moves >= 3 && lead_agrees(teacher, position, lead))
            .then_some((quiz, 13.0 - 1.5 * moves as f32))
    }

    /// Gives Black's lead in the land beyond the open points.
    fn settled_lead(&self) -> i32 {
        let board = self.position.board();
        let is_land = |at| board.is_empty(at) && !self.open.contains(at);
        let lead = |land: &PointSet| {
            let wall =
                land.neighbors_where(|at| board.stone(at).is_some() && !self.open.contains(at));
            let owner = wall.iter().next().and_then(|at| board.stone(at));
            owner.map_or(0, |color| color.sign() as i32 * land.len() as i32)
        };
        PointSet::areas(board.size().points(), is_land).iter().map(lead).sum()
    }

    /// Whether the two results show the value, and the transformer gives each side its land in both.
    fn teacher_confirms(&self, teacher: &Teacher, quiz: &Exercise) -> bool {
        let record = quiz.record();
        let is_natural = |&id| {
            let Some((first, played @ Move::Place(key))) = record[id].played() else {
                return false;
            };
            let start =
                Position::from_board(self.position.board().clone(), self.position.rules(), first);
            position_after(&start, &[played])
                .is_some_and(|after| after.board().liberty_count(key) > 1)
        };
        let results = quiz.endgame_results();
        let leads: Vec<_> =
            results.iter().map(|it| it.points.black as i32 - it.points.white as i32).collect();
        matches!(leads[..], [own, opponents] if own - opponents == quiz.workings().figures[0][0])
            && record.children(Record::ROOT).iter().all(is_natural)
            && results.iter().all(|result| {
                let owners = teacher.sure_owners(&result.end);
                Color::BOTH
                    .iter()
                    .all(|&color| result.land[color].iter().all(|at| owners[at] == Some(color)))
            })
    }
}

fn with_liberties(board: &Board, head: Point) -> PointSet {
    board.chain(head).chain(board.liberties(head).iter()).collect()
}

/// The komi is set to make the game close, since a network is careless of points in a won game.
fn lead_agrees(teacher: &Teacher, position: &Position, black_lead: i32) -> bool {
    let mut position = position.clone();
    let Ok(komi) = Komi::new(black_lead as f32) else { return false };
    position.set_rules(Rules { komi, ..position.rules() });
    teacher.search(&position, VISITS).is_some_and(|it| it.black_lead.abs() < MOST_DISAGREEMENT)
}
