//! Plays games between two levels in this process, without the overhead of GTP.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use dipan_engine::{Cancel, DeadStones, GameEnd, Level, Player, play_game};
use dipan_record::{Node, Record};
use dipan_rules::{Color, Count, Outcome, Position, Rules, Size};

use crate::load;

const MAX_MOVES_PER_POINT: usize = 3;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Pairs of levels, such as 15k:19k
    #[arg(required = true)]
    pairs: Vec<String>,
    #[arg(long, default_value_t = 9)]
    size: usize,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Another seed gives other games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Keep the games in this folder
    #[arg(long)]
    out: Option<std::path::PathBuf>,
}

/// Fails if a level plays an illegal move, or if a game does not end.
pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let size = Size::square(args.size)?;
    println!("First | Second | First's wins | Median lead | Median margin | Moves a game");
    for pair in &args.pairs {
        let (first, second) = pair.split_once(':').context("a pair is written like 15k:19k")?;
        let (first, second): (Level, Level) = (first.parse()?, second.parse()?);
        let (mut wins, mut leads, mut moves) = (0, Vec::new(), 0);
        for number in 0..args.games {
            let own = Color::BOTH[number as usize % 2];
            let seed = 2 * (args.seed << 32 | number);
            let players = [load::player(first, seed)?, load::player(second, seed + 1)?];
            let (position, outcome, black_lead) = play_one_game(players, own, size)?;
            wins += u64::from(outcome.winner() == Some(own));
            leads.extend(black_lead.map(|lead| own.sign() * lead));
            moves += position.move_number() as u64;
            if let Some(folder) = &args.out {
                save_game(
                    &folder.join(format!("{first}-{second}-{number}.sgf")),
                    &position,
                    outcome,
                )?;
            }
        }
        let margin = median(leads.iter().map(|lead| lead.abs()).collect());
        let (lead, moves) = (median(leads), moves / args.games.max(1));
        println!("{first} | {second} | {wins} of {} | {lead} | {margin} | {moves}", args.games);
    }
    Ok(())
}

/// Returns the final position, the outcome, and Black's lead if the game was counted.
pub(crate) fn play_one_game(
    mut players: [Box<dyn Player>; 2],
    firsts_color: Color,
    size: Size,
) -> anyhow::Result<(Position, Outcome, Option<f32>)> {
    let mut position = Position::new(size, Rules::CHINESE);
    let end = play_game(&mut position, MAX_MOVES_PER_POINT * size.area(), |position| {
        let player = &mut players[usize::from(position.to_move() != firsts_color)];
        anyhow::Ok(player.choose(position, &Cancel::default())?)
    })?;
    ensure!(end != GameEnd::MoveLimit, "a game has no end");
    if let GameEnd::ResignationBy(loser) = end {
        return Ok((position, Outcome::resignation_by(loser), None));
    }
    let count = Count::new(&position, DeadStones::with_built_in_network(&position).dead());
    Ok((position, count.outcome(), Some(count.black_lead())))
}

fn save_game(path: &Path, position: &Position, outcome: Outcome) -> anyhow::Result<()> {
    let mut record = Record::new(position.size());
    record.set_rules(position.rules());
    record.set_outcome(Some(outcome));
    let add = |last, (color, played)| record.add(last, Node::with_move(color, played));
    position.moves().fold(Record::ROOT, add);
    fs::write(path, record.to_sgf()).with_context(|| path.display().to_string())
}

fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f32::NAN)
}
