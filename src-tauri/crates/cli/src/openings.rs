//! `dipan-cli openings`: what strong players play next.

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::Result;
use dipan_openings::{Area, Book, Page};
use serde_json::{Value, json};

use crate::args::PositionArgs;
use crate::report::{OutputFormat, rounded};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    format: OutputFormat,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let position = args.position.position()?;
    let size = position.size();
    if Area::all_on(size).is_empty() {
        eprintln!("warning: the opening book is for 19×19 and 9×9, and this board is {size}");
    }
    let pages: Vec<_> = Book::built_in().pages(&position).collect();
    let on_each_point = pages.iter().flat_map(|page| {
        page.moves
            .iter()
            .flat_map(move |usual| usual.points.iter().map(move |&point| (point, page.area, usual)))
    });
    let mut moves: Vec<_> = on_each_point.collect();
    // A point is listed once, for the area in which it was played most.
    moves.sort_by_key(|&(point, _, usual)| (Reverse(usual.games), point));
    let mut listed = HashSet::new();
    moves.retain(|&(point, ..)| listed.insert(point));
    let whole_board = pages.iter().find(|page| !page.area.is_corner());
    let moves = moves.into_iter().map(|(point, area, usual)| {
        json!({
            "vertex": size.vertex(point),
            "games": usual.games,
            "recent_games": usual.recent_games,
            "area": area,
"whole_board_games": whole_board.and_then(|page| page.move_at(point)).map_or(0, |usual| usual.games),
            "name": usual.name,
            "loss": usual.loss.map(rounded),
        })
    });
    let mistakes = |page: &Page| -> Vec<Value> {
        let lines = page
            .mistakes
            .iter()
            .flat_map(|mistake| mistake.lines.iter().map(move |line| (mistake, line)));
        let report = lines.map(|(mistake, line)| {
            let vertices: Vec<_> = line.iter().map(|&at| size.vertex(at)).collect();
            json!({"vertex": vertices[0], "kyu_games": mistake.kyu_games, "loss": rounded(mistake.loss), "punishment": vertices[1..]})
        });
        report.collect()
    };
    args.format.print(&json!({
        "moves": moves.collect::<Vec<_>>(),
        "mistakes": pages.iter().flat_map(mistakes).collect::<Vec<_>>(),
        "settled": pages.iter().filter(|page| page.is_settled).map(|page| page.area).collect::<Vec<_>>(),
    }))
}
