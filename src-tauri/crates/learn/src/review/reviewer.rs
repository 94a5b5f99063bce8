//! A review in the making. It asks one question at a time, so it can be paused or dropped anywhere.
//!
//! Every position gets a glance. The worst-looking move is examined at once, so that there is
//! something to show. The other suspects get a second look, and the best to learn from are examined.
//! Last, a few moves that may be good are compared with what others would have played.

use std::sync::Arc;

use dipan_engine::{Opinion, Rank};
use dipan_record::{NodeId, Record};
use dipan_rules::{ByColor, Color, Move, Position, Size};

use super::audience::{Audience, openness};
use super::examination::{AS_GOOD_WITHIN, Examination, Question, best_move, tenths};
use super::hindsight::lasting_loss;
use super::line::after;
use super::selection::{Case, SHOWN, selected};
use super::turns::{Depth, NOISE, Turn, Turns};
use super::{Beat, Mistake, Review, ReviewedMove, fingerprint, story};

/// Visits for each position. Small boards, which are quick, get twice as many.
const GLANCE: u32 = 8;
const SECOND_LOOK: u32 = 64;
const EXAMINATION: u32 = 320;
const PRAISE: u32 = 128;
/// The most moves of a side that get each.
const SECOND_LOOKS: usize = 20;
const EXAMINATIONS: usize = 8;
const PRAISES: usize = 3;
/// Examinations that may come before the second looks.
const FIRST_TRIES: usize = 2;
/// The weight of a mistake that the other side took up at once, since its player will remember it.
const PUNISHED: f32 = 1.5;

#[derive(Clone)]
pub struct Reviewer {
    record: Arc<Record>,
    /// The nodes of the moves.
    nodes: Arc<[NodeId]>,
    known_ranks: ByColor<Option<Rank>>,
    /// Worked out with the first answer, since it takes a network.
    audience: Option<Audience>,
    /// Whether the answers come from the built-in network.
    is_built_in: bool,
    /// Black's lead and the best move: before each move, and after the last.
    glances: Vec<(f32, Move)>,
    turns: Turns,
    cases: Vec<Case>,
    good_moves: ByColor<Option<Beat>>,
    step: Step,
}

/// With the index of its move.
#[derive(Clone)]
enum Step {
    Glance,
    /// With the opinion before the move, once it has come.
    LookAgain(usize, Option<(f32, Move)>),
    Examine(usize, Box<Examination>),
    Praise(usize, Box<Examination>),
    Done,
}

impl Reviewer {
    /// Reviews the line that ends at `end`.
    pub fn new(record: &Record, end: NodeId) -> Reviewer {
        let mut line = Record::new(record.size());
        line[Record::ROOT] = record[Record::ROOT].clone();
        let path = record.path_to(end).into_iter().skip(1);
        path.fold(Record::ROOT, |at, id| line.add(at, record[id].clone()));
        let nodes: Arc<[_]> = line.main_line().filter(|&id| line[id].played().is_some()).collect();
        Reviewer {
            step: if nodes.is_empty() { Step::Done } else { Step::Glance },
            record: Arc::new(line),
            nodes,
            known_ranks: ByColor::from_fn(|_| None),
            audience: None,
            is_built_in: true,
            glances: Vec::new(),
            turns: Turns::default(),
            cases: Vec::new(),
            good_moves: ByColor::from_fn(|_| None),
        }
    }

    /// Tells it a player's rank, which it would otherwise take from the record or guess.
    pub fn with_rank(mut self, color: Color, rank: Rank) -> Reviewer {
        self.known_ranks[color] = Some(rank);
        self
    }

    /// From 0 to 1, by the visits that it may take at most.
    pub fn progress(&self) -> f32 {
        let visits = |glances: usize, [looks, examinations, praises]: [usize; 3]| {
            let deep = 2 * looks as u32 * SECOND_LOOK
                + 3 * (examinations as u32 * EXAMINATION + praises as u32 * PRAISE);
            (glances as u32 * GLANCE + deep) as f32
        };
        let count =
            |depth| Color::BOTH.map(|color| self.turns.count(color, depth)).iter().sum::<usize>();
        let examined = count(Depth::Examined);
        let done = [count(Depth::LookedAgain) + examined, examined, count(Depth::Appraised)];
        let most = [SECOND_LOOKS, EXAMINATIONS, PRAISES].map(|it| self.nodes.len().min(2 * it));
        (visits(self.glances.len(), done) / visits(self.nodes.len() + 1, most)).min(1.0)
    }

    /// `None` once the review is complete.
    pub fn question(&self) -> Option<Question> {
        let (position, visits) = match &self.step {
            Step::Glance if self.glances.len() < self.nodes.len() => {
                (self.before(self.glances.len()), GLANCE)
            }
            Step::Glance => (self.after(self.nodes.len() - 1), GLANCE),
            &Step::LookAgain(index, None) => (self.before(index), SECOND_LOOK),
            &Step::LookAgain(index, Some(_)) => (self.after(index), SECOND_LOOK),
            Step::Examine(_, it) | Step::Praise(_, it) => return it.question(),
            Step::Done => return None,
        };
        Some(Question { position, visits: self.scaled(visits) })
    }

    /// It runs the model of people. The first answer takes up to a second, if ranks must be guessed.
    pub fn answer(&mut self, opinion: Opinion) {
        self.is_built_in = opinion.is_built_in;
        let summary = (opinion.black_lead, best_move(&opinion));
        let unfinished = match std::mem::replace(&mut self.step, Step::Done) {
            Step::Glance => self.note_glance(summary),
            Step::LookAgain(index, None) if summary.1 != self.played(index).1 => {
                Some(Step::LookAgain(index, Some(summary)))
            }
            Step::LookAgain(index, before) => {
                let (lead, best) = before.unwrap_or(summary);
                let loss = self.turns[index].color.sign() * (lead - summary.0);
                self.revise(index, Depth::LookedAgain, best, loss.min(self.turns[index].loss));
                None
            }
            Step::Examine(index, mut examination) => {
                examination.answer(opinion);
                match examination.question() {
                    Some(_) => Some(Step::Examine(index, examination)),
                    None => self.note_examined(index, &examination),
                }
            }
            Step::Praise(index, mut examination) => {
                examination.answer(opinion);
                let is_best = examination.best() == self.played(index).1;
                match examination.question().filter(|_| is_best) {
                    Some(_) => Some(Step::Praise(index, examination)),
                    None => self.note_praise(index, &examination),
                }
            }
            Step::Done => None,
        };
        self.step = unfinished.unwrap_or_else(|| self.next_step());
    }

    /// The first mistake that it has made sure of, which the finished review will have too.
    pub fn first_mistake(&self) -> Option<&Mistake> {
        self.cases.first().map(|case| &case.mistake)
    }

    pub fn finish(self) -> Review {
        let reviewed = |index: usize| ReviewedMove {
            color: self.turns[index].color,
            point: self.played(index).1.point(),
            black_lead: tenths(self.glances[index + 1].0),
            loss: tenths(self.turns[index].trusted_loss()),
            best: self.turns[index].best.point(),
        };
        let moves: Vec<_> = (0..self.turns.len()).map(reviewed).collect();
        let mut story = story::story(&moves);
        story.extend(Color::BOTH.into_iter().filter_map(|color| self.good_moves[color]));
        let mut mistakes: Vec<_> =
            selected(&self.cases).into_iter().map(|case| case.mistake.clone()).collect();
        mistakes.sort_by_key(|it| it.number);
        let end = self.nodes.last().copied().unwrap_or(Record::ROOT);
        Review { moves, mistakes, story, fingerprint: fingerprint(&self.record, end) }
    }

    fn next_step(&self) -> Step {
        let examine = |index| Step::Examine(index, self.examination(index, None, EXAMINATION));
        let tried: usize = Color::BOTH.map(|it| self.turns.count(it, Depth::Examined)).iter().sum();
        let first = || {
            // A player whose rank is known is the one who is waiting.
            let is_waiting = |&color: &Color| self.known_ranks[!color].is_none();
            let sides = Color::BOTH.into_iter().filter(is_waiting);
            self.turns.most_appealing(sides.flat_map(|it| self.turns.suspects(it, Depth::Glanced)))
        };
        let is_early = self.cases.is_empty() && tried < FIRST_TRIES;
        let for_a_side =
            |find: &dyn Fn(Color) -> Option<Step>| Color::BOTH.into_iter().find_map(find);
        (is_early.then(first).flatten().map(examine))
            .or_else(|| for_a_side(&|color| Some(Step::LookAgain(self.to_look_at(color)?, None))))
            .or_else(|| for_a_side(&|color| self.to_examine(color).map(examine)))
            .or_else(|| for_a_side(&|color| self.to_praise(color)))
            .unwrap_or(Step::Done)
    }

    fn to_look_at(&self, color: Color) -> Option<usize> {
        let has_time = self.turns.count(color, Depth::LookedAgain) < SECOND_LOOKS;
        self.turns.most_appealing(self.turns.suspects(color, Depth::Glanced)).filter(|_| has_time)
    }

    /// The side's next suspect, if it could still be among those shown.
    fn to_examine(&self, color: Color) -> Option<usize> {
        let shown = selected(&self.cases);
        let shown: Vec<_> = shown.into_iter().filter(|it| it.mistake.color == color).collect();
        let is_new = |&index: &usize| {
            !shown.iter().any(|case| case.is_about(index + 1, self.turns[index].best))
        };
        let suspects = self.turns.suspects(color, Depth::LookedAgain).filter(is_new);
        let index = self.turns.most_appealing(suspects)?;
        let better = shown.iter().filter(|it| it.appeal > self.turns[index].appeal()).count();
        (better < SHOWN && self.turns.count(color, Depth::Examined) < EXAMINATIONS).then_some(index)
    }

    fn to_praise(&self, color: Color) -> Option<Step> {
        let is_wanted =
            self.good_moves[color].is_none() && self.turns.count(color, Depth::Appraised) < PRAISES;
        let tempted = self.turns.iter().enumerate().filter_map(|(index, turn)| {
            let is_open = is_wanted && turn.color == color && turn.depth == Depth::Glanced;
            Some((index, turn.temptation.filter(|_| is_open)?))
        });
        let (index, (usual, _)) = tempted.max_by(|a, b| a.1.1.total_cmp(&b.1.1))?;
        Some(Step::Praise(index, self.examination(index, Some(usual), PRAISE)))
    }

    fn note_glance(&mut self, glance: (f32, Move)) -> Option<Step> {
        self.glances.push(glance);
        if let [.., (lead, best), _] = self.glances[..] {
            let index = self.turns.len();
            let (color, played) = self.played(index);
            let loss = if played == best { 0.0 } else { color.sign() * (lead - glance.0) };
            let audience = self.audience();
            let temptation = (played == best)
                .then(|| audience.temptation(&self.before(index), played))
                .flatten();
            let depth = Depth::Glanced;
            self.turns.push(Turn {
                color,
                best,
                loss,
                most_loss: f32::INFINITY,
                depth,
                weight: 0.0,
                temptation,
            });
            self.revise(index, depth, best, loss);
        }
        if self.turns.len() < self.nodes.len() {
            return Some(Step::Glance);
        }
        if self.is_built_in && self.audience().are_experts() {
            let leads: Vec<_> = self.glances.iter().map(|&(lead, _)| lead).collect();
            for (index, turn) in self.turns.iter_mut().enumerate() {
                turn.most_loss = lasting_loss(&leads, index, turn.color).max(NOISE);
                turn.loss = turn.loss.min(turn.most_loss);
            }
        }
        None
    }

    fn note_examined(&mut self, index: usize, examination: &Examination) -> Option<Step> {
        let mut verdict = examination.verdict();
        verdict.iter_mut().for_each(|it| it.loss = it.loss.min(self.turns[index].most_loss));
        let loss = verdict.as_ref().map_or(0.0, |it| it.loss);
        self.revise(index, Depth::Examined, examination.best(), loss);
        let case = Case::new(index + 1, &examination.before, &verdict?, self.turns[index].weight);
        self.cases.extend(case);
        None
    }

    fn note_praise(&mut self, index: usize, examination: &Examination) -> Option<Step> {
        self.turns[index].depth = Depth::Appraised;
        let (color, verdict) = (self.turns[index].color, examination.verdict()?);
        if verdict.loss.min(verdict.loss_at_end) >= AS_GOOD_WITHIN {
            let (usual, points) = (examination.played.point()?, tenths(verdict.loss));
            self.good_moves[color] =
                Some(Beat::GoodMove { color, number: index + 1, usual, points });
        }
        None
    }

    fn revise(&mut self, index: usize, depth: Depth, best: Move, loss: f32) {
        let lead = self.turns[index].color.sign() * self.glances[index].0;
        let loss = loss.min(self.turns[index].most_loss);
        let weight = match loss > NOISE {
            true => self.audience().reach(&self.before(index), best),
            false => 0.0,
        };
        let reply = self.nodes.get(index + 1).and_then(|&id| self.record[id].played());
        let is_punished = reply.is_some_and(|(_, reply)| reply == self.glances[index + 1].1);
        let weight = weight * openness(self.record.size(), lead, loss);
        let weight = if is_punished { PUNISHED * weight } else { weight };
        self.turns[index] = Turn { best, loss, depth, weight, ..self.turns[index] };
    }

    fn audience(&mut self) -> Audience {
        *self.audience.get_or_insert_with(|| Audience::of(&self.record, self.known_ranks))
    }

    /// Of the move that was played, or of another in its place.
    fn examination(&self, index: usize, other: Option<Move>, visits: u32) -> Box<Examination> {
        let played = other.unwrap_or(self.played(index).1);
        Box::new(Examination::new(self.before(index), played, self.scaled(visits)))
    }

    fn scaled(&self, visits: u32) -> u32 {
        if self.record.size().area() <= Size::SMALL.area() { 2 * visits } else { visits }
    }

    fn played(&self, index: usize) -> (Color, Move) {
        self.record[self.nodes[index]].played().unwrap_or((Color::Black, Move::Pass))
    }

    fn before(&self, index: usize) -> Position {
        super::position_before(&self.record, self.nodes[index])
    }

    fn after(&self, index: usize) -> Position {
        after(&self.before(index), &[self.played(index).1])
    }
}
