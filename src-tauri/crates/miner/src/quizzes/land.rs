//! Finds questions about territory. One is kept only if a deep search is sure of the answer, and
//! the app's own map agrees.

use dipan_engine::{DeadStones, Ownership, PositionAnalysis, Rank, StoneStatus};
use dipan_learn::{Choice, Exercise, Problem, QuestionTask, Topic, TopicKind};
use dipan_net::Networks;
use dipan_rules::{Color, Move, Point, Position};

use super::border;
use super::land_workings::{VISITS, with_workings};
use super::shuffled_rank::shuffled_rank;
use crate::evaluation::{evaluate, position_after};
use crate::games::{Game, with_pupil_as_black, without_history};
use crate::selection::{Found, Selection};
use crate::teacher::{SURE_OWNERSHIP, Teacher};

const KYU_OF_YES_OR_NO: u8 = 24;
const FEWEST_MOVES: usize = 24;
const QUIZZES_PER_TOPIC: usize = 40;
/// The easiest and the hardest quiz are taken to suit these ranks in kyu.
const KYU_RANGE: [f32; 2] = [28.0, 10.0];
/// A question about the leader needs a lead of so many points.
const CLEAR_LEAD_RANGE: std::ops::Range<f32> = 5.0..25.0;
/// One move is clearly bigger than another if it gains this many points more.
const CLEARLY_BIGGER_POINTS: f32 = 4.0;

pub(crate) struct QuizFinder<'a>(pub(crate) &'a Teacher);

/// An exercise, if one was found, with a guess from 0 to 1 of how easy it is.
type Quiz = Option<(Exercise, f32)>;

fn topics() -> impl Iterator<Item = Topic> {
    Topic::all().filter(|topic| topic.kind() == TopicKind::Land)
}

pub(crate) fn quotas() -> impl Iterator<Item = (Topic, usize)> {
    topics().map(|topic| (topic, QUIZZES_PER_TOPIC))
}

/// Lists the built-in land quizzes, whose positions are kept so that players keep their progress.
pub(crate) fn built_in() -> Vec<&'static Problem> {
    let mut quizzes: Vec<_> = topics().flat_map(Topic::problems).collect();
    quizzes.sort_by_key(|quiz| &quiz.id);
    quizzes
}

impl QuizFinder<'_> {
    pub(crate) fn work_out_again(&self, quiz: &Problem) -> Option<Found> {
        let exercise = with_workings(self.0, quiz.exercise(), quiz.topic)?;
        let rank = rank_that_hides_answer(&exercise, quiz.topic).unwrap_or(quiz.rank);
        Some(Found { id: quiz.id.clone(), topic: quiz.topic, exercise, rank })
    }

    /// Finds at most one quiz in a game. The game's number chooses the topic, and which of its two
    /// answers is looked for.
    pub(crate) fn find_at_most_one(&self, game: &Game, wanted: &Selection) -> Option<Found> {
        let topics: Vec<_> = topics().filter(|&topic| wanted.wants(topic)).collect();
        let (topic, wants_first_answer) =
            (topics[game.number / 2 % topics.len()], game.number.is_multiple_of(2));
        let color = if wants_first_answer { Color::Black } else { Color::White };
        let from_end = |moves: usize| {
            let position = game
                .positions
                .iter()
                .rev()
                .nth(moves)
                .filter(|position| position.move_number() >= FEWEST_MOVES)?;
            Some(with_pupil_as_black(position.board(), position.to_move()))
        };
        let position = from_end(if topic == Topic::Over {
            3 * usize::from(!wants_first_answer)
        } else {
            4 + game.number % 11
        });
        let quiz = position.and_then(|position| match topic {
            Topic::Whose => self.whose_point_quiz(&position, color),
            Topic::Alive => self.life_or_death_quiz(&position, wants_first_answer),
            Topic::Leader => self.who_leads_quiz(&position, color),
            Topic::Bigger => self.bigger_move_quiz(&position),
            Topic::Over => self.game_over_quiz(&position, wants_first_answer),
            _ => border::find(game)
                .filter(|quiz| self.search_plays_right_move(quiz))
                .map(|quiz| (quiz, 0.5)),
        });
        let (quiz, ease) = quiz?;
        let rank =
            Rank::from_kyu(KYU_RANGE[1] + ease.clamp(0.0, 1.0) * (KYU_RANGE[0] - KYU_RANGE[1]));
        let rank = rank_that_hides_answer(&quiz, topic).unwrap_or(rank);
        let id = format!("{}-{}", topic.name(), game.number);
        Some(Found { id, topic, exercise: with_workings(self.0, quiz, topic)?, rank })
    }

    fn search(&self, position: &Position) -> Option<PositionAnalysis> {
        self.0.search(position, VISITS)
    }

    fn is_surely_owned_by(&self, position: &Position, point: Point, owner: Color) -> bool {
        Color::BOTH.into_iter().all(|first| {
            let opinion = self.search(&without_history(position.board().clone(), first));
            opinion.is_some_and(|opinion| {
                owner.sign() * opinion.black_ownership[point] >= SURE_OWNERSHIP
            })
        })
    }

    /// Asks about the point of the owner's territory that is nearest to the other side's stones.
    fn whose_point_quiz(&self, position: &Position, owner: Color) -> Quiz {
        let (board, map) = (position.board(), ownership_map(position));
        let nearest = |color, at| {
            board
                .stones()
                .filter(|&(_, owner)| owner == color)
                .map(|(stone, _)| stone.chebyshev_distance(at))
                .min()
        };
        let is_land =
            |&at: &Point| board.is_empty(at) && map.ownership(at, owner) >= SURE_OWNERSHIP;
        let difficulty = |&at: &Point| {
            3 + nearest(owner, at).unwrap_or(0) as i32 - nearest(!owner, at).unwrap_or(0) as i32
        };
        let point = board.size().points().filter(is_land).max_by_key(difficulty)?;
        let quiz = Exercise::question(position, QuestionTask::Whose, &[point], color_answer(owner));
        self.is_surely_owned_by(position, point, owner)
            .then(|| (quiz, 1.0 - difficulty(&point) as f32 / 6.0))
    }

    /// Asks about the dead chain with the most liberties, or the living one with the fewest.
    fn life_or_death_quiz(&self, position: &Position, is_alive: bool) -> Quiz {
        let (board, map) = (position.board(), ownership_map(position));
        let fate = Some(if is_alive { StoneStatus::Alive } else { StoneStatus::Dead });
        let chains = board.chains().filter(|&(head, _)| {
            board.chain_len(head) >= 3 && map.stone_status(board, head) == fate
        });
        let ease = |&(head, _): &(Point, Color)| {
            let liberties = board.liberty_count(head).min(8);
            if is_alive { liberties } else { 8 - liberties }
        };
        let (head, color) = chains.min_by_key(ease)?;
        let quiz = Exercise::question(
            position,
            QuestionTask::IsAlive,
            &[head],
            if is_alive { "alive" } else { "dead" },
        );
        self.is_surely_owned_by(position, head, if is_alive { color } else { !color })
            .then(|| (quiz, ease(&(head, color)) as f32 / 8.0))
    }

    /// Asks who leads without komi, which the board does not show.
    fn who_leads_quiz(&self, position: &Position, leader: Color) -> Quiz {
        let mut position = position.clone();
        position.set_rules(dipan_rules::Rules { komi: Default::default(), ..position.rules() });
        let shown =
            leader.sign() * ownership_map(&position).territory(&position).estimate().black_lead;
        CLEAR_LEAD_RANGE.contains(&shown).then_some(())?;
        let leads = Color::BOTH.into_iter().all(|first| {
            let mut position = position.clone();
            position.set_to_move(first);
            self.search(&position)
                .is_some_and(|opinion| leader.sign() * opinion.black_lead >= CLEAR_LEAD_RANGE.start)
        });
        leads.then(|| {
            (
                Exercise::question(&position, QuestionTask::WhoLeads, &[], color_answer(leader)),
                shown / CLEAR_LEAD_RANGE.end,
            )
        })
    }

    /// Offers the best move and the likeliest one elsewhere, after which White takes the best
    /// point.
    fn bigger_move_quiz(&self, position: &Position) -> Quiz {
        let (evaluation, size) = (evaluate(position), position.size());
        let likeliest = |is_allowed: &dyn Fn(Point) -> bool| {
            size.points()
                .filter(|&at| is_allowed(at))
                .max_by(|&a, &b| evaluation.policy[a].total_cmp(&evaluation.policy[b]))
        };
        let best = likeliest(&|_| true)?;
        let other =
            likeliest(&|at| at.chebyshev_distance(best) >= 3 && position.board().is_empty(at))?;
        let ends = [
            position_after(position, &[Move::Place(best)])?,
            position_after(position, &[Move::Place(other)])?,
        ];
        (evaluate(&ends[0]).black_lead - evaluate(&ends[1]).black_lead >= CLEARLY_BIGGER_POINTS)
            .then_some(())?;
        let (better, worse) = (self.search(&ends[0])?, self.search(&ends[1])?);
        let (gap, reply) =
            (better.black_lead - worse.black_lead, worse.suggestions.first()?.played.point()?);
        let choice = |point, reply| Choice { point, reply, reason: None, loss: None };
        let quiz = Exercise::multiple_choice(
            position,
            &[],
            &[choice(best, None), choice(other, Some(reply))],
        );
        let is_clear = gap >= CLEARLY_BIGGER_POINTS
            && reply.chebyshev_distance(best) <= 1
            && evaluation.policy[other] >= 0.002;
        is_clear.then(|| (quiz, (gap / 20.0).min(1.0)))
    }

    /// Asks whether the game is over. It is if all but the neutral points are settled, and moving
    /// first is worth next to nothing.
    fn game_over_quiz(&self, position: &Position, is_over: bool) -> Quiz {
        let dead_stones = DeadStones::with_built_in_network(position);
        let open = dead_stones.unsettled_points(position, dead_stones.dead()).len();
        (is_over == (open == 0)).then_some(())?;
        let [black_first, white_first] =
            Color::BOTH.map(|first| self.search(&without_history(position.board().clone(), first)));
        let (black_first, white_first) = (black_first?, white_first?);
        let value_of_moving_first = black_first.black_lead - white_first.black_lead;
        let is_settled = position.size().points().all(|at| {
            let shares = [&black_first, &white_first].map(|opinion| opinion.black_ownership[at]);
            shares[0] * shares[1] >= SURE_OWNERSHIP * SURE_OWNERSHIP
        });
        let is_clear = if is_over {
            is_settled && value_of_moving_first.abs() < 0.5
        } else {
            value_of_moving_first >= CLEARLY_BIGGER_POINTS
        };
        let quiz = Exercise::question(
            position,
            QuestionTask::IsOver,
            &[],
            if is_over { "yes" } else { "no" },
        );
        let ease = if is_over {
            0.8 - 0.1 * dead_stones.dead().len() as f32
        } else {
            value_of_moving_first / 15.0
        };
        is_clear.then(|| (quiz, ease.clamp(0.0, 1.0)))
    }

    fn search_plays_right_move(&self, exercise: &Exercise) -> bool {
        let best = self
            .search(&exercise.position())
            .and_then(|opinion| Some(opinion.suggestions.first()?.played));
        best == exercise.right_moves(dipan_record::Record::ROOT).next()
    }
}

fn rank_that_hides_answer(quiz: &Exercise, topic: Topic) -> Option<Rank> {
    matches!(topic, Topic::Alive | Topic::Over).then(|| shuffled_rank(quiz, KYU_OF_YES_OR_NO))
}

fn ownership_map(position: &Position) -> Ownership {
    Ownership::of(&*Networks::built_in().main_network(), position)
}

fn color_answer(color: Color) -> &'static str {
    if color == Color::Black { "black" } else { "white" }
}
