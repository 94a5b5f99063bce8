//! Plays games in which one side follows every hint, and counts the hints that a teacher would not give.

use anyhow::{Result, ensure};
use dipan_engine::{Cancel, DeadStones, Decision, GameEnd, Level, play_game};
use dipan_learn::{Advice, Explainer};
use dipan_rules::{Color, Life, Move, PointSet, Position, Rules, Size, surrounded_owners};

use super::fact_check::false_statements;
use crate::load;

const OPPONENTS: [&str; 4] = ["teacher", "20k", "10k", "first-day"];

#[derive(clap::Args)]
pub(crate) struct Args {
    games: u64,
    #[arg(long, default_value_t = 9)]
    size: usize,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Debug, Default)]
struct Tally {
    hints: usize,
    with_reason: usize,
    faults: usize,
}

pub(super) fn run(args: &Args, explainer: &mut Explainer) -> Result<()> {
    let mut tally = Tally::default();
    for seed in args.seed..args.seed + args.games {
        follow_hints(explainer, Size::square(args.size)?, seed, &mut tally)?;
    }
    println!("{tally:?}");
    ensure!(tally.faults == 0, "{} hints were at fault", tally.faults);
    Ok(())
}

/// The seed also chooses the opponent, the colour and the rules.
fn follow_hints(explainer: &mut Explainer, size: Size, seed: u64, tally: &mut Tally) -> Result<()> {
    let level: Level = OPPONENTS[seed as usize % OPPONENTS.len()].parse()?;
    let pupil = if (seed / 4).is_multiple_of(2) { Color::Black } else { Color::White };
    let rules = if (seed / 8).is_multiple_of(2) { Rules::CHINESE } else { Rules::JAPANESE };
    let (mut opponent, mut position) = (load::player(level, seed)?, Position::new(size, rules));
    let end = play_game(&mut position, 3 * size.area(), |position| -> Result<Decision> {
        if position.to_move() != pupil {
            // The end of the game is what is being tested, so the opponent never resigns.
            let decision = opponent.choose(position, &Cancel::default())?;
            return Ok(if matches!(decision, Decision::Resign) {
                Decision::Play(Move::Pass)
            } else {
                decision
            });
        }
        let advice = explainer.advise(position)?;
        tally.hints += 1;
        tally.with_reason +=
            usize::from(advice.moves.is_empty() || !advice.explanation.stake.is_empty());
        if let Some(fault) = fault_of(position, &advice) {
            tally.faults += 1;
            println!(
                "game {seed}, {pupil:?} to move: {fault}\n{}",
                position.board().diagram_rows().join("\n")
            );
        }
        Ok(Decision::Play(advice.moves.first().map_or(Move::Pass, |best| best.played)))
    })?;
    ensure!(end == GameEnd::TwoPasses, "game {seed} did not end");
    Ok(())
}

/// In the middle of a game, a side's land is what its stones alone enclose, and a move there is
/// wrong unless it saves some of them. After the opponent's pass, Dipan's count tells whose land is
/// whose and whether anything is open. It finds dead stones in a way of its own, by play-outs.
fn fault_of(position: &Position, advice: &Advice) -> Option<String> {
    if let Some(statement) = false_statements(position, &advice.explanation).first() {
        return Some(format!("the board contradicts {statement:?}"));
    }
    let (board, point) = (position.board(), advice.moves.first()?.played.point()?);
    let is_own = |owner| owner == Some(position.to_move());
    let is_in_atari = |(head, color)| is_own(Some(color)) && board.liberty_count(head) == 1;
    let saves_stones = board.chains_around(point).any(is_in_atari)
        || advice.explanation.stones.iter().any(|&stone| is_own(board.stone(stone)));
    let has_opponent = board.stones().any(|(_, color)| color != position.to_move());
    let mut is_own_land = is_own(Life::of(board).owner(point))
        || (has_opponent
            && !saves_stones
            && is_own(surrounded_owners(board, &PointSet::new())[point]));
    let mut is_finished = false;
    if position.passes() > 0 {
        let judged = DeadStones::with_built_in_network(position);
        let open = judged.unsettled_points(position, judged.dead());
        is_own_land |=
            is_own(surrounded_owners(board, judged.dead())[point]) && !open.contains(point);
        is_finished = open.is_empty();
    }
    let fault = match (is_own_land, is_finished) {
        (true, _) => "fills its own land",
        (false, true) => "prolongs a finished game",
        (false, false) => return None,
    };
    let claims: Vec<_> = advice.explanation.statements().map(|said| said.claim).collect();
    Some(format!("{} {fault}, with {claims:?}", board.size().vertex(point)))
}

#[cfg(test)]
mod tests {
    use dipan_engine::{SearchAnalyst, Suggestion};
    use dipan_learn::{Claim, Explanation};
    use dipan_net::Networks;

    use super::*;

    #[test]
    fn a_move_in_ones_own_land_and_a_false_sentence_are_faults() {
        let board = ". X O .\n".repeat(4).parse().unwrap();
        let position = Position::from_board(board, Rules::CHINESE, Color::Black);
        let [land, stone] = ["A1", "B1"].map(|name| position.size().parse_vertex(name).unwrap());
        let played = Move::Place(land);
        let moves = vec![Suggestion { played, visits: 1, black_lead: 0.0, variation: Vec::new() }];
        let filling = Advice { moves, explanation: Explanation::default() };
        assert!(fault_of(&position, &filling).unwrap().contains("fills its own land"));

        let stake = vec![Claim::InAtari.at(Color::Black, stone)];
        let explanation = Explanation { stake, stones: vec![stone], ..Explanation::default() };
        let untrue = Advice { moves: Vec::new(), explanation };
        assert!(fault_of(&position, &untrue).unwrap().contains("contradicts"));
    }

    #[test]
    #[ignore = "slow"]
    fn slow_following_every_hint_ends_the_game_without_a_fault() {
        let network = Networks::built_in().main_network();
        let analyst = &mut SearchAnalyst::new(network.clone(), 1);
        let explainer = &mut Explainer { analyst, network: &network, cancel: &Cancel::default() };
        run(&Args { games: 2, size: 9, seed: 7 }, explainer).unwrap();
    }
}
