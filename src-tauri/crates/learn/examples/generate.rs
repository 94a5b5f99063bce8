//! Writes `data/problems.sgf`: `cargo run -p dipan-learn --example generate -- GAMES > FILE`
//!
//! Weak levels play 9×9 games, which leave many groups unsettled. Where the network thinks that a
//! chain's fate hangs on the next move, the solver tries to prove it.

use std::collections::HashSet;

use dipan_engine::{Cancel, DeadStones, Level, LevelNumber};
use dipan_learn::{Exercise, Fight, GRADES, Goal, canonical_form};
use dipan_net::{Evaluation, Network, Symmetry};
use dipan_record::Record;
use dipan_rules::{Board, Color, Move, Point, Position, Rules, Ruleset, Size};

const IN_EACH_GRADE: usize = 36;
const MOST_ROOM: usize = 11;
/// The network's ownership must move by this much with the turn, and be this sure after the solution.
const AT_STAKE: f32 = 0.7;
const SURE: f32 = 0.4;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games: u64 = std::env::args().nth(1).ok_or("give the number of games")?.parse()?;
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    for seed in 0..games {
        let problems = problems_in_game(seed)?.into_iter();
        found.extend(problems.filter(|(_, it)| seen.insert(canonical_form(it.position().board()))));
        eprint!("\r{} problems in {} games", found.len(), seed + 1);
    }
    found.sort_by(|a, b| a.0.total_cmp(&b.0));

    // Half of each goal, spread over all difficulties. The hard ones are scarce, so none is skipped.
    let mut chosen = Vec::new();
    for goal in [Goal::Capture, Goal::Save] {
        let pool: Vec<_> = found.iter().filter(|(_, it)| it.goal() == Some(goal)).collect();
        let wanted = GRADES * IN_EACH_GRADE / 2;
        let spare = pool.len().checked_sub(wanted).ok_or("too few problems: play more games")?;
        let skipped =
            |index: usize| spare as f32 * (1.0 - (1.0 - index as f32 / wanted as f32).powi(3));
        chosen.extend((0..wanted).map(|index| pool[index + skipped(index) as usize]));
    }
    chosen.sort_by(|a, b| a.0.total_cmp(&b.0));
    chosen.iter().for_each(|(_, exercise)| print!("{}", exercise.record().to_sgf()));
    Ok(())
}

/// With their difficulties.
fn problems_in_game(seed: u64) -> Result<Vec<(f32, Exercise)>, Box<dyn std::error::Error>> {
    let mut player =
        Level::Numbered(LevelNumber::new(2 + seed as usize % 4).ok_or("no such level")?)
            .player(seed);
    let mut position = Position::new(Size::SMALL, Rules::even(Ruleset::Chinese));
    let (mut problems, mut used) = (Vec::new(), Vec::<Point>::new());
    let mut tried = HashSet::new();
    while position.passes() == 0 {
        position
            .play(player.choose(&position, &Cancel::default())?.played().unwrap_or(Move::Pass))?;
        let board = position.board();
        if position.move_number() < 16 || board.ko().is_some() {
            continue;
        }
        // The side to move becomes Black.
        let swapped = |at| {
            board.stone(at).map(|it| if position.to_move() == Color::Black { it } else { !it })
        };
        let shown = fresh(Board::from_fn(board.size(), swapped), Color::Black);
        let (first, second) =
            (evaluate(&shown), evaluate(&fresh(shown.board().clone(), Color::White)));
        for (head, _) in board.chains() {
            let (ours, theirs) = (first.black_ownership[head], second.black_ownership[head]);
            let is_new =
                used.iter().all(|at| at.x().abs_diff(head.x()) + at.y().abs_diff(head.y()) > 3);
            // A fight that could not be proved is not tried again until its liberties have changed.
            let is_candidate = ours > 0.0
                && theirs < 0.0
                && ours - theirs >= AT_STAKE
                && is_new
                && board.chain_len(head) >= 2;
            if is_candidate
                && tried.insert((head, board.liberty_count(head), position.to_move()))
                && let Some(problem) = problem(&shown, head, &first)
            {
                used.extend(board.chain(head));
                problems.push(problem);
            }
        }
    }
    Ok(problems)
}

fn problem(position: &Position, target: Point, evaluation: &Evaluation) -> Option<(f32, Exercise)> {
    let board = position.board();
    let fight = Fight::around(board, target, 2).filter(|it| it.room(board) <= MOST_ROOM)?;
    let (exercise, effort) = fight.exercise(position)?;
    let right: Vec<_> = exercise.right_moves(Record::ROOT).collect();
    let is_borne_out = |&played: &Move| {
        let mut after = position.clone();
        after.play(played).is_ok() && evaluate(&after).black_ownership[target] >= SURE
    };
    // The answer must not be an artefact of where the area ends.
    let holds_wider = || Fight::around(board, target, 3)?.winning_moves(position);
    let is_same =
        |wider: Vec<Move>| wider.len() == right.len() && wider.iter().all(|it| right.contains(it));
    // Stones that break out may only have joined a group that dies.
    let is_settled = || {
        let (mut end, record) = (position.clone(), exercise.record());
        record.main_line().for_each(|id| record.apply(id, &mut end));
        let is_gone = end.board().stone(target) != board.stone(target)
            || DeadStones::blocking(&end).dead().contains(target);
        is_gone == (exercise.goal() == Some(Goal::Capture))
    };
    if right.len() > 2
        || !right.iter().all(is_borne_out)
        || !holds_wider().is_some_and(is_same)
        || !is_settled()
    {
        return None;
    }
    let surprise = -right.iter().map(|&it| evaluation.prior(it)).sum::<f32>().max(1e-3).log2();
    let length = exercise.record().main_line().count() as f32;
    Some(((effort as f32 + 1.0).log2() + surprise + length / 2.0, exercise))
}

fn fresh(board: Board, to_move: Color) -> Position {
    Position::from_board(board, Rules::even(Ruleset::Chinese), to_move)
}

fn evaluate(position: &Position) -> Evaluation {
    Network::built_in().evaluate(position, Symmetry::default())
}
