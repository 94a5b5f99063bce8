//! Measures how long each kind of command holds the session's lock, with a huge record and many
//! saves.

use std::fs;

use anyhow::{Result, anyhow};
use dipan_record::{Node, Record};
use dipan_rules::{Point, Position, Size};
use dipan_session::{Host, InitialGame};
use serde_json::{Map, Value, json};

use super::measure::{rounded, send_request, start_host, timed};

const HUGE_RECORD_NODES: usize = 100_000;
const SAVED_GAMES: usize = 20_000;
const ROUNDS: usize = 5;

enum Call {
    Command(Value),
    File(Value),
    Tree,
    Export,
    List,
}

/// Returns each command's longest hold in milliseconds, including the jobs that it starts.
pub(super) fn run(game: &[Position]) -> Result<Value> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("games"))?;
    for number in 0..SAVED_GAMES {
        fs::write(folder.path().join(format!("games/{number}.sgf")), "(;B[pd];W[dp])")?;
    }
    let runtime = tokio::runtime::Runtime::new()?;
    let (host, _) = start_host(folder.path(), InitialGame::LastGame, &runtime);
    let mut worst = Map::new();
    for round in 0..ROUNDS {
        for (name, call) in calls_to_time(game, round) {
            perform(&host, call).map_err(|error| anyhow!("{name}: {error}"))?;
            host.folder().flush();
            let held = rounded(host.take_longest_lock_hold().as_secs_f64() * 1e3);
            let before = worst.get(name).and_then(Value::as_f64).unwrap_or(0.0);
            worst.insert(name.to_owned(), held.max(before).into());
        }
    }
    host.suspend();
    Ok(worst.into())
}

/// Returns the median time to add a setup stone, at the root of a huge record and after move 100.
pub(super) fn time_setup_stones(game: &[Position]) -> Result<Value> {
    let (folder, runtime) = (tempfile::tempdir()?, tokio::runtime::Runtime::new()?);
    let (host, _) = start_host(folder.path(), InitialGame::LastGame, &runtime);
    let text = huge_record(game, 0).to_sgf();
    perform(&host, Call::File(json!({"type": "open_text", "name": "huge", "text": text})))?;
    let is_unused = |&at: &Point| game.iter().all(|position| position.board().stone(at).is_none());
    let keeps_moves_legal = |&at: &Point| {
        let mut record = huge_record(game, 0);
        record[Record::ROOT].set_points("AB", [at]);
        record.illegal_moves().is_empty()
    };
    let point = Size::STANDARD.points().filter(is_unused).find(keeps_moves_legal);
    let mut medians = Map::new();
    for (name, number) in [("at_the_root", 0), ("after_move_100", 100)] {
        let to = json!({"kind": "move", "number": number});
        perform(&host, Call::Command(json!({"type": "browse", "to": to})))?;
        let mut times = Vec::new();
        for color in [Some("black"), None].repeat(ROUNDS) {
            host.suspend();
            let edit = json!({"kind": "stone", "point": point, "color": color});
            let (done, time) =
                timed(|| perform(&host, Call::Command(json!({"type": "edit", "edit": edit}))));
            times.push(done.map(|()| time)?);
        }
        times.sort_by(f64::total_cmp);
        medians.insert(name.to_owned(), times[ROUNDS].into());
    }
    host.suspend();
    Ok(medians.into())
}

fn calls_to_time(game: &[Position], round: usize) -> Vec<(&'static str, Call)> {
    let browse = |to: Value| Call::Command(json!({"type": "browse", "to": to}));
    let edit = |edit: Value| Call::Command(json!({"type": "edit", "edit": edit}));
    let act = |action| Call::Command(json!({"type": "act", "action": action}));
    let text = huge_record(game, round).to_sgf();
    let corner = json!({"x": 0, "y": 0});
    let id = |number: usize| format!("{}.sgf", 3 * round + number);
    vec![
        ("open", Call::File(json!({"type": "open_text", "name": "huge", "text": text}))),
        ("play", act("pass")),
        ("undo", act("undo")),
        ("browse", browse(json!({"kind": "move", "number": 100}))),
        ("tree", Call::Tree),
        ("comment", edit(json!({"kind": "comment", "node": 5, "text": "typed"}))),
        ("browse", browse(json!({"kind": "next_variation"}))),
        ("promote", edit(json!({"kind": "promote"}))),
        ("delete_moves", edit(json!({"kind": "delete"}))),
        ("undo", act("undo")),
        ("browse", browse(json!({"kind": "start"}))),
        ("set_up", edit(json!({"kind": "to_move", "color": "black"}))),
        ("mark", edit(json!({"kind": "mark", "point": corner, "mark": {"kind": "circle"}}))),
        ("review", act("review")),
        ("review", act("cancel_review")),
        ("export", Call::Export),
        ("list", Call::List),
        ("rename", Call::File(json!({"type": "rename", "id": id(0), "name": "new"}))),
        ("delete_game", Call::File(json!({"type": "delete", "id": id(1)}))),
        ("resume", Call::File(json!({"type": "resume", "id": id(2)}))),
    ]
}

fn perform(host: &Host, call: Call) -> Result<()> {
    let request = match call {
        Call::Command(command) => json!({"type": "command", "command": command}),
        Call::File(command) => json!({"type": "file_command", "command": command}),
        Call::Export => json!({"type": "export", "export": {"kind": "game"}, "title": ""}),
        Call::List => json!({"type": "list", "list": "games", "query": {"search": "", "skip": 0}}),
        Call::Tree => json!({"type": "tree", "window": {"columns": 40, "rows": 20}}),
    };
    send_request(host, request, None).map(drop)
}

/// Builds a record of the game in which commented variations of up to 30 moves branch from every
/// move.
fn huge_record(game: &[Position], round: usize) -> Record {
    let moves: Vec<_> = game.iter().filter_map(Position::last_move).collect();
    let moves = &moves[..moves.len() - 2];
    let mut record = Record::new(Size::STANDARD);
    record[Record::ROOT].set_comment(&format!("round {round}"));
    let mut forks = (0..moves.len()).cycle().map(|start| (start, 30));
    let mut next = Some((0, moves.len()));
    while let Some((start, length)) = next.filter(|_| record.ids().len() < HUGE_RECORD_NODES) {
        let mut at = record.node_at_move_number(start);
        for &(color, played) in moves[start..].iter().take(length) {
            at = record.add(at, Node::with_move(color, played));
            record[at].set_comment("A remark on this move.");
        }
        next = forks.next();
    }
    record
}
