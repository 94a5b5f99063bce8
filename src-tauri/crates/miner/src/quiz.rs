//! Questions about land, kept only where a deep search is sure, and the app's own map agrees.

use std::sync::Arc;

use dipan_engine::{Analyst, Cancel, DeadStones, Fate, Opinion, Ownership, SearchAnalyst};
use dipan_learn::{Exercise, Task, Topic};
use dipan_net::Network;
use dipan_rules::{Color, Move, Point, Position};

use crate::border;
use crate::games::{Game, as_black, fresh};
use crate::opinion::{after, distance, evaluate};
use crate::selection::{Found, Selection};

const NETWORK: &str = "networks/b7c96h3tfrs-test5-cnorm.bin.gz";
const VISITS: u32 = 400;
/// Ownership, with either side to move.
const SURE: f32 = 0.9;
/// In points: a lead, and how much bigger one move is than another.
const CLEAR_LEAD: std::ops::Range<f32> = 5.0..25.0;
const CLEARLY_BIGGER: f32 = 4.0;

pub(crate) struct Judge(Arc<Network>);

/// With a guess, from 0 to 1, of how easy it is.
type Quiz = Option<(Exercise, f32)>;

impl Judge {
    pub(crate) fn load() -> anyhow::Result<Judge> {
        Ok(Judge(Arc::new(Network::load(&dipan_testdata::path(NETWORK))?)))
    }

    /// A game gives one quiz at most. Its line chooses the topic, and the answer that is looked for.
    pub(crate) fn find_all(&self, game: &Game, wanted: &Selection) -> Vec<Found> {
        let topics: Vec<_> = Topic::OF_QUIZZES.into_iter().filter(|&it| wanted.wants(it)).collect();
        let (topic, is_first) = (topics[game.line / 2 % topics.len()], game.line.is_multiple_of(2));
        let color = if is_first { Color::Black } else { Color::White };
        let from_end = |moves: usize| {
            let position =
                game.positions.iter().rev().nth(moves).filter(|it| it.move_number() >= 24)?;
            Some(as_black(position.board(), position.to_move()))
        };
        let position = from_end(if topic == Topic::Over {
            3 * usize::from(!is_first)
        } else {
            4 + game.line % 11
        });
        let quiz = position.and_then(|position| match topic {
            Topic::Whose => self.whose(&position, color),
            Topic::Alive => self.alive(&position, is_first),
            Topic::Leader => self.leader(&position, color),
            Topic::Bigger => self.bigger(&position),
            Topic::Over => self.over(&position, is_first),
            _ => border::find(game, topic)
                .filter(|it| self.takes_right_move(&it.exercise))
                .map(|it| (it.exercise, it.chance)),
        });
        quiz.map(|(exercise, chance)| Found { topic, exercise, chance, line: game.line })
            .into_iter()
            .collect()
    }

    fn search(&self, position: &Position) -> Option<Opinion> {
        SearchAnalyst::new(self.0.clone(), 1).analyse(position, VISITS, &Cancel::default()).ok()
    }

    fn is_sure(&self, position: &Position, point: Point, owner: Color) -> bool {
        Color::BOTH.into_iter().all(|first| {
            let opinion = self.search(&fresh(position.board().clone(), first));
            opinion.is_some_and(|it| owner.sign() * it.black_ownership[point] >= SURE)
        })
    }

    /// The empty point of that side's that is nearest to the other side's stones.
    fn whose(&self, position: &Position, owner: Color) -> Quiz {
        let (board, map) = (position.board(), map(position));
        let nearest = |color, at| {
            board.stones().filter(|it| it.1 == color).map(|it| distance(it.0, at)).min()
        };
        let is_land = |&at: &Point| board.is_empty(at) && map.ownership(at, owner) >= SURE;
        let doubt = |&at: &Point| {
            3 + nearest(owner, at).unwrap_or(0) as i32 - nearest(!owner, at).unwrap_or(0) as i32
        };
        let point = board.size().points().filter(is_land).max_by_key(doubt)?;
        let quiz = Exercise::asking(position, Task::Whose, &[point], name(owner));
        self.is_sure(position, point, owner).then(|| (quiz, 1.0 - doubt(&point) as f32 / 6.0))
    }

    /// A dead chain with the most liberties, or a living one with the fewest.
    fn alive(&self, position: &Position, is_alive: bool) -> Quiz {
        let (board, map) = (position.board(), map(position));
        let fate = Some(if is_alive { Fate::Alive } else { Fate::Dead });
        let chains = board
            .chains()
            .filter(|&(head, _)| board.chain_len(head) >= 3 && map.fate(board, head) == fate);
        let ease = |&(head, _): &(Point, Color)| {
            let liberties = board.liberty_count(head).min(8);
            if is_alive { liberties } else { 8 - liberties }
        };
        let (head, color) = chains.min_by_key(ease)?;
        let quiz = Exercise::asking(
            position,
            Task::IsAlive,
            &[head],
            if is_alive { "alive" } else { "dead" },
        );
        self.is_sure(position, head, if is_alive { color } else { !color })
            .then(|| (quiz, ease(&(head, color)) as f32 / 8.0))
    }

    /// Without komi, which the board does not show.
    fn leader(&self, position: &Position, leader: Color) -> Quiz {
        let mut position = position.clone();
        position.set_rules(dipan_rules::Rules { komi: Default::default(), ..position.rules() });
        let shown = leader.sign() * map(&position).territory(&position).estimate().black_lead;
        CLEAR_LEAD.contains(&shown).then_some(())?;
        let leads = Color::BOTH.into_iter().all(|first| {
            let mut position = position.clone();
            position.set_to_move(first);
            self.search(&position)
                .is_some_and(|it| leader.sign() * it.black_lead >= CLEAR_LEAD.start)
        });
        leads.then(|| {
            (Exercise::asking(&position, Task::WhoLeads, &[], name(leader)), shown / CLEAR_LEAD.end)
        })
    }

    /// The best move against the likeliest one in another part of the board, which White answers with the best.
    fn bigger(&self, position: &Position) -> Quiz {
        let (glance, size) = (evaluate(position), position.size());
        let likeliest = |is_allowed: &dyn Fn(Point) -> bool| {
            size.points()
                .filter(|&at| is_allowed(at))
                .max_by(|&a, &b| glance.policy[a].total_cmp(&glance.policy[b]))
        };
        let best = likeliest(&|_| true)?;
        let other = likeliest(&|at| distance(at, best) >= 3 && position.board().is_empty(at))?;
        let ends =
            [after(position, &[Move::Place(best)])?, after(position, &[Move::Place(other)])?];
        (evaluate(&ends[0]).black_lead - evaluate(&ends[1]).black_lead >= CLEARLY_BIGGER)
            .then_some(())?;
        let (better, worse) = (self.search(&ends[0])?, self.search(&ends[1])?);
        let (gap, reply) =
            (better.black_lead - worse.black_lead, worse.suggestions.first()?.played.point()?);
        let quiz = Exercise::choosing(position, &[], &[(best, None), (other, Some(reply))]);
        let holds =
            gap >= CLEARLY_BIGGER && distance(reply, best) <= 1 && glance.policy[other] >= 0.002;
        holds.then(|| (quiz, (gap / 20.0).min(1.0)))
    }

    /// It is over if every point but a neutral one is settled, and moving first is worth next to nothing.
    fn over(&self, position: &Position, is_over: bool) -> Quiz {
        let survey = DeadStones::blocking(position);
        let open = survey.open(position, survey.dead()).len();
        (is_over == (open == 0)).then_some(())?;
        let [black_first, white_first] =
            Color::BOTH.map(|first| self.search(&fresh(position.board().clone(), first)));
        let (black_first, white_first) = (black_first?, white_first?);
        let stake = black_first.black_lead - white_first.black_lead;
        let is_settled = position.size().points().all(|at| {
            let shares = [&black_first, &white_first].map(|it| it.black_ownership[at]);
            shares[0] * shares[1] >= SURE * SURE
        });
        let holds = if is_over { is_settled && stake.abs() < 0.5 } else { stake >= CLEARLY_BIGGER };
        let quiz =
            Exercise::asking(position, Task::IsOver, &[], if is_over { "yes" } else { "no" });
        let ease = if is_over { 0.8 - 0.1 * survey.dead().len() as f32 } else { stake / 15.0 };
        holds.then(|| (quiz, ease.clamp(0.0, 1.0)))
    }

    fn takes_right_move(&self, exercise: &Exercise) -> bool {
        let best =
            self.search(&exercise.position()).and_then(|it| Some(it.suggestions.first()?.played));
        best == exercise.right_moves(dipan_record::Record::ROOT).next()
    }
}

fn map(position: &Position) -> Ownership {
    Ownership::of(&*Network::built_in(), position)
}

fn name(color: Color) -> &'static str {
    if color == Color::Black { "black" } else { "white" }
}
