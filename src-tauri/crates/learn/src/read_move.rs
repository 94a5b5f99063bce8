//! Has the solver judge a move for which an exercise's tree has no answer.

use dipan_engine::{Cancel, search_thread_count};
use dipan_fight::{Budget, Certainty, Ending, Fate, Solution, Stake, Subject};
use dipan_net::Network;
use dipan_rules::{Color, Move, Position};

/// The solver reads so many positions before the move and again after it, about a second each.
const POSITIONS: u64 = 300_000;

#[derive(Clone, Debug)]
pub struct MoveToRead {
    pub before: Position,
    /// Without a move, the solver is asked for the right ones.
    pub played: Option<Move>,
    pub subject: Subject,
    /// The pupil is trying a group out, and may go on after any move that does not end the fight.
    pub is_trial: bool,
}

#[derive(Clone, Debug, Default)]
pub struct ReadMove {
    pub stake: Option<Stake>,
    /// What becomes of the stones after the move.
    pub fate: Option<(Fate, Certainty)>,
    /// It is `None` if the solver cannot tell, or if a trial goes on.
    pub is_right: Option<bool>,
    /// The opponent's reply, followed by moves of both sides that are only shown.
    pub line: Vec<Move>,
    /// The pupil is to move again after the line.
    pub goes_on: bool,
    /// The right moves, if they were asked for.
    pub solution: Vec<Move>,
}

impl MoveToRead {
    pub fn read(&self, network: &Network, cancel: &Cancel) -> ReadMove {
        let is_cancelled = || cancel.check().is_err();
        let solve = |position: &Position, subject| {
            let budget = Budget::of_positions(POSITIONS).with_threads(search_thread_count());
            Solution::of(network, position, subject, budget.cancelled_by(&is_cancelled))
        };
        let pupil = self.before.to_move();
        let mut after = self.before.clone();
        after.play_as_recorded(pupil, self.played.unwrap_or(Move::Pass));
        let reply_for = |stake: &Stake| match stake.left_on(after.board()) {
            Some(left) => solve(&after, Subject::Stake(left)).map(Box::new).map(Reply::Read),
            None => Some(Reply::Captured),
        };
        if let (true, Some(_), Subject::Stake(stake)) = (self.is_trial, self.played, &self.subject)
        {
            let read = reply_for(stake).map(|reply| in_trial(reply, pupil == stake.defender));
            return ReadMove { stake: Some(stake.clone()), ..read.unwrap_or_default() };
        }
        let Some(best) = solve(&self.before, self.subject.clone()) else {
            return ReadMove::default();
        };
        let read = match self.played {
            Some(_) => reply_for(&best.stake).and_then(|reply| in_problem(&best, reply, pupil)),
            None => Some(ReadMove { fate: best.fate, solution: best.right, ..ReadMove::default() }),
        };
        ReadMove { stake: Some(best.stake), ..read.unwrap_or_default() }
    }
}

/// The position after the pupil's move.
enum Reply {
    Captured,
    Read(Box<Solution>),
}

impl Reply {
    fn fate(&self) -> Option<(Fate, Certainty)> {
        match self {
            Reply::Captured => Some((Fate::Dies, Certainty::Proved)),
            Reply::Read(solution) => solution.fate,
        }
    }

    fn line(self) -> Vec<Move> {
        if let Reply::Read(solution) = self { solution.line } else { Vec::new() }
    }
}

/// A trial is won when the opponent has no threat left, and lost when the board shows it.
fn in_trial(reply: Reply, is_defending: bool) -> ReadMove {
    let fate = reply.fate();
    let end = |survives| ReadMove {
        fate,
        is_right: Some(survives == is_defending),
        ..ReadMove::default()
    };
    let Reply::Read(solution) = reply else { return end(false) };
    let won = if is_defending { Fate::Lives } else { Fate::Dies };
    if matches!(solution.ending, Some(Ending::TwoEyes | Ending::Escaped)) {
        end(true)
    } else if fate == Some((won, Certainty::Proved)) && solution.line.is_empty() {
        end(is_defending)
    } else {
        let reply = solution.line.first().or(solution.right.first()).copied().unwrap_or(Move::Pass);
        ReadMove { fate, line: vec![reply], goes_on: true, ..ReadMove::default() }
    }
}

/// A move is right only if it is proved to get as much as the best move, and wrong if it gets less.
fn in_problem(best: &Solution, reply: Reply, pupil: Color) -> Option<ReadMove> {
    let is_defending = pupil == best.stake.defender;
    // On this scale 0 is the pupil's worst result and 3 the best.
    let merit = |fate: Fate| if is_defending { fate as u8 } else { Fate::Lives as u8 - fate as u8 };
    let (fate, certainty) = reply.fate()?;
    let merit_of_best = best.fate.map(|(fate, _)| merit(fate));
    let merit_of_pass = best.fate_after_pass.map(|(fate, _)| merit(fate));
    if merit_of_best.is_some_and(|best| best == 0 || Some(best) == merit_of_pass) {
        // No move matters to these stones, so the problem is about something else.
        return None;
    }
    let read = ReadMove { fate: Some((fate, certainty)), ..ReadMove::default() };
    if merit(fate) < merit_of_best.unwrap_or(1) {
        return Some(ReadMove { is_right: Some(false), line: reply.line(), ..read });
    }
    let is_best = merit(fate) == 3 || matches!(best.fate, Some((_, Certainty::Proved)));
    if certainty != Certainty::Proved || !is_best {
        return None;
    }
    let mut line = reply.line();
    let goes_on = line.len() >= 2 && merit(fate) == 3;
    line.truncate(if goes_on { 1 } else { line.len() });
    Some(ReadMove { is_right: Some(true), line, goes_on, ..read })
}
