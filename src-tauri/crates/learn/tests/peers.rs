//! Other programs must find that the right move does what is asked, and that the opponent could
//! have prevented that.

mod sample;

use std::path::Path;
use std::time::Duration;

use dipan_engine::{Analyst, Cancel, GtpClient, GtpPlayer, GtpProgram};
use dipan_learn::{Exercise, FightTask, MoveTask, Task};
use dipan_record::Record;
use dipan_rules::{Color, Move, Position};

const TIMEOUT: Duration = Duration::from_secs(120);
const VISITS: u32 = 200;

fn right_move(exercise: &Exercise) -> Move {
    exercise.right_moves(Record::ROOT).next().unwrap()
}

fn is_about_own_stones(exercise: &Exercise) -> bool {
    exercise.position().board().stone(exercise.marked()[0]) == Some(Color::Black)
}

/// GNU Go reads captures with one module and life and death with another, so both are asked.
fn gnugo_agrees(gnugo: &mut GtpClient, exercise: &Exercise) -> bool {
    let (position, marked, task) =
        (exercise.position(), exercise.marked(), exercise.task(Record::ROOT).unwrap());
    let (size, board) = (position.size(), position.board());
    let mut ask = |command: String| gnugo.ask(&command).unwrap();
    ask(format!("boardsize {}", size.columns()));
    for (at, color) in board.stones() {
        ask(format!("play {} {}", color.letter(), size.vertex(at)));
    }
    if task == Task::Move(MoveTask::Enclose) {
        return ask("reg_genmove black".to_owned()) == size.move_name(right_move(exercise));
    }
    let (is_own, one) = (is_about_own_stones(exercise), size.vertex(marked[0]));
    let other = marked.iter().find(|&&at| board.head(at) != board.head(marked[0]));
    let command = if is_own { "attack" } else { "defend" };
    let questions = match (task, other) {
        (Task::Fight(FightTask::Capture), Some(&other)) => {
            vec![format!("defend_both {one} {}", size.vertex(other))]
        }
        (Task::Fight(FightTask::Capture) | Task::Fight(FightTask::Save), _) => {
            vec![format!("{command} {one}")]
        }
        _ => vec![format!("{command} {one}"), format!("owl_{command} {one}")],
    };
    // With White to move, GNU Go answers 0 for a failure, 1 for a success, and 2 or 3 for a ko.
    let [after_right, after_pass] = [right_move(exercise), Move::Pass].map(|played| {
        ask(format!("play black {}", size.move_name(played)));
        let is_gone = marked.iter().any(|&at| ask(format!("color {}", size.vertex(at))) == "empty");
        let result =
            |question: &String| if is_gone { b'0' } else { ask(question.clone()).as_bytes()[0] };
        let results: Vec<_> = questions.iter().map(result).collect();
        ask("undo".to_owned());
        results
    });
    let succeeds = |results: &[u8]| {
        if is_own { results.iter().any(|&result| result != b'0') } else { !results.contains(&b'0') }
    };
    match task {
        Task::Fight(FightTask::Ko) => after_right.iter().any(|&result| result > b'1'),
        _ => succeeds(&after_pass) && !succeeds(&after_right),
    }
}

/// KataGo's ownership cannot show a ko, so it confirms no problem about one.
fn katago_agrees(katago: &mut GtpPlayer, exercise: &Exercise) -> bool {
    let mut search =
        |position: &Position| katago.analyse(position, VISITS, &Cancel::default()).unwrap();
    match exercise.task(Record::ROOT).unwrap() {
        Task::Fight(FightTask::Ko) => false,
        Task::Move(MoveTask::Enclose) => {
            search(&exercise.position()).suggestions[0].played == right_move(exercise)
        }
        _ => {
            let is_blacks = |played| {
                let mut position = exercise.position();
                position.play(played).unwrap();
                let ownership = search(&position).black_ownership;
                exercise.marked().iter().any(|&at| ownership[at] > 0.0)
            };
            [right_move(exercise), Move::Pass].map(is_blacks) == [true, false]
        }
    }
}

#[test]
#[ignore = "needs GNU Go, DIPAN_TEST_DATA and DIPAN_KATAGO"]
fn gnugo_or_else_katago_agrees_with_the_solutions() {
    let args = ["--mode", "gtp", "--chinese-rules"].map(String::from).into();
    let mut gnugo = GtpClient::start_without_stderr(&GtpProgram {
        path: "gnugo".into(),
        args,
        timeout: TIMEOUT,
    })
    .unwrap();

    let config = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers.cfg");
    let settings = "logAllGTPCommunication=false\nlogSearchInfo=false\nrules=chinese\nnumSearchThreads=1\n\
        searchRandSeed=1\nnnRandomize=false";
    std::fs::write(&config, settings).unwrap();
    let network = dipan_testdata::path("networks/g170-b6c96.bin.gz");
    let [config, network] = [config, network].map(|path| path.display().to_string());
    let args = ["gtp", "-config", &config, "-model", &network].map(String::from).into();
    let path = std::env::var("DIPAN_KATAGO").unwrap() + "/bin/katago";
    let mut katago = GtpPlayer::new(GtpProgram { path, args, timeout: TIMEOUT });

    let mut doubted = sample::sample(200);
    let count = doubted.len();
    doubted.retain(|problem| !gnugo_agrees(&mut gnugo, &problem.exercise()));
    println!("Of {count}, GNU Go doubts {}.", doubted.len());
    doubted.retain(|problem| !katago_agrees(&mut katago, &problem.exercise()));
    let doubted: Vec<_> = doubted.iter().map(|problem| &problem.id).collect();
    println!("KataGo too doubts {}: {doubted:?}", doubted.len());
    assert!(100 * doubted.len() <= 2 * count);
}
