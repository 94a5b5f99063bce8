use std::collections::HashSet;
use std::time::Duration;

use dipan_engine::{GtpClient, Program};
use dipan_learn::{Exercise, Fight, GRADES, Goal, Lesson, built_in_problems, canonical_form};
use dipan_record::Record;
use dipan_rules::{Color, Move, Point, Position};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

/// Plays the pupil's moves, and gives them with the replies, and how it ended.
fn attempt(exercise: &Exercise, moves: &str) -> String {
    let (mut position, mut at, mut told) = (exercise.position(), Record::ROOT, Vec::new());
    let (size, color) = (position.size(), position.to_move());
    for played in moves.split(' ').map(|it| size.parse_move(it).unwrap()) {
        let judgement = exercise.judge(at, color, played);
        for played in std::iter::once(played).chain(judgement.reply) {
            position.play(played).unwrap();
            told.push(size.move_name(played));
        }
        match judgement.next {
            Some(next) => at = next,
            None => told.push(if judgement.is_right { "solved" } else { "failed" }.to_owned()),
        }
    }
    told.join(" ")
}

fn target(exercise: &Exercise) -> Point {
    exercise.record()[Record::ROOT].marks(exercise.position().size())[0].0
}

#[test]
fn each_lesson_takes_its_right_answer_and_shows_up_a_wrong_one() {
    let answers = [
        ("D5", "D5 solved", "E5 failed"),
        ("D3", "D3 solved", "E3 D3 failed"),
        ("C3", "C3 solved", "B3 C3 failed"),
        ("D3", "D3 solved", "A1 D3 failed"),
        ("D4", "D4 solved", "C5 D4 failed"),
        ("D4", "D4 solved", "C5 D4 failed"),
        ("A7", "A7 solved", "E7 failed"),
        ("D4 C4", "D4 F6 C4 solved", "A1 D4 failed"),
        ("C4 E5 D3 F4 E2 G3 F1", "C4 D5 E5 D4 D3 E4 F4 E3 E2 F3 G3 F2 F1 G2", "D5 C4 failed"),
        ("D4", "D4", "C4 D5 failed"),
        ("C1 C1", "C1 B1 C1 solved", "B1 C1 failed"),
        ("B1", "B1", "A1 B1 failed"),
        ("E2", "E2", "G1 E2 failed"),
        ("pass", "pass solved", "C7 C6 failed"),
        ("D4", "D4 solved", "A1 C4 failed"),
        ("pass", "pass solved", "A1 failed"),
        ("D10", "D10 solved", "A1 failed"),
    ];
    assert_eq!(Lesson::all().len(), answers.len());
    for (lesson, (right, goes, goes_wrong)) in Lesson::all().iter().zip(answers) {
        let (exercise, wrong) = (lesson.exercise(), goes_wrong.split(' ').next().unwrap());
        let told = attempt(&exercise, right);
        assert!(told.starts_with(goes) && !told.ends_with("failed"), "{}: {told}", lesson.id);
        assert_eq!(attempt(&exercise, wrong), goes_wrong, "{}", lesson.id);
    }
}

#[test]
fn following_right_moves_solves_every_lesson_and_problem_legally() {
    let lessons: Vec<_> = Lesson::all().iter().map(Lesson::exercise).collect();
    for exercise in lessons.iter().chain(built_in_problems()) {
        let (mut moves, mut at) = (Vec::new(), Some(Record::ROOT));
        while let Some(id) = at {
            let played = exercise.right_moves(id).next().unwrap();
            moves.push(exercise.position().size().move_name(played));
            at = exercise.judge(id, Color::Black, played).next;
        }
        assert!(attempt(exercise, &moves.join(" ")).ends_with("solved"));
        assert_eq!(exercise.record().warnings(), []);
    }
}

#[test]
fn the_problems_are_many_and_no_two_are_alike() {
    let forms: HashSet<_> =
        built_in_problems().iter().map(|it| canonical_form(it.position().board())).collect();
    assert!(
        forms.len() >= 150 && forms.len() == built_in_problems().len() && forms.len() % GRADES == 0
    );
    let [one, turned, other] =
        ["XO.\n...", ".O\n.X\n..", "X.O\n..."].map(|it| canonical_form(&it.parse().unwrap()));
    assert!(one == turned && one != other);
}

/// `DIPAN_ALL_PROBLEMS=1` proves them all.
#[test]
fn the_problems_are_proved_again() {
    let count = if std::env::var_os("DIPAN_ALL_PROBLEMS").is_some() { usize::MAX } else { 30 };
    for problem in built_in_problems().choose_multiple(&mut Pcg64Mcg::seed_from_u64(1), count) {
        let position = problem.position();
        let fight = Fight::around(position.board(), target(problem), 2).unwrap();
        assert_eq!(
            fight.exercise(&position).unwrap().0.record().to_sgf(),
            problem.record().to_sgf()
        );
    }
}

#[test]
fn a_fight_that_hangs_on_a_ko_is_proved_for_nobody() {
    let board = "
        O O . . . . .
        . O O X X . .
        . X X O X . .
        . O O . O . .
        O O . O O . .";
    let position = Position::from_board(
        board.parse().unwrap(),
        Lesson::all()[0].exercise().position().rules(),
        Color::Black,
    );
    let target = position.size().parse_vertex("B3").unwrap();
    assert_eq!(Fight::around(position.board(), target, 2).unwrap().winning_moves(&position), None);
}

#[test]
fn a_users_file_is_judged_by_its_marks_or_else_by_its_first_line() {
    let told = |sgf: &str, moves| {
        let record = dipan_record::read(format!("(;SZ[9]{sgf})").as_bytes()).unwrap().first;
        Exercise::all_in(&record).iter().map(|it| attempt(it, moves)).collect::<Vec<_>>()
    };
    let marked = "AB[ee](;W[aa];B[bb]C[Black lives on the right.])(;W[ba];B[bb];W[ca]C[Correct!])";
    assert_eq!(told(marked, "A9"), ["A9 B8 failed"]);
    assert_eq!(told(marked, "B9 C9"), ["B9 B8 C9 solved"]);
    assert_eq!(told("(;B[aa]C[Incorrect])(;B[ba];W[bb])(;B[ca])", "B9"), ["B9 B8 solved"]);
    assert_eq!(told("(;AB[ee];B[aa])(;AW[ee];B[ba])", "A9"), ["A9 solved", "A9 failed"]);
    assert_eq!(told("AB[ee]", "A9"), [""; 0]);
}

/// GNU Go reads captures with one module, and life and death with another.
#[test]
#[ignore = "needs GNU Go"]
fn gnugo_agrees_with_the_solutions() {
    let args = ["--mode", "gtp"].map(String::from).into();
    let mut gnugo = GtpClient::start(&Program {
        path: "gnugo".into(),
        args,
        patience: Duration::from_secs(60),
    })
    .unwrap();
    let agrees = |problem: &&Exercise| {
        let (position, size) = (problem.position(), problem.position().size());
        let right = problem.right_moves(Record::ROOT).next().unwrap();
        let stones = position.board().stones().map(|(at, color)| (color, Move::Place(at)));
        let plays = stones
            .chain([(Color::Black, right)])
            .map(|(color, it)| format!("play {} {}", color.letter(), size.move_name(it)));
        ["boardsize 9".to_owned(), "clear_board".to_owned()]
            .into_iter()
            .chain(plays)
            .for_each(|it| _ = gnugo.ask(&it).unwrap());
        let vertex = size.vertex(target(problem));
        let mut fails =
            |command| gnugo.ask(&format!("{command} {vertex}")).is_ok_and(|it| it.starts_with('0'));
        match problem.goal().unwrap() {
            Goal::Save => fails("attack"),
            _ => {
                fails("defend")
                    || fails("owl_defend")
                    || gnugo.ask(&format!("color {vertex}")).unwrap() == "empty"
            }
        }
    };
    let agreed: Vec<_> = built_in_problems().iter().filter(agrees).collect();
    let others = built_in_problems()
        .iter()
        .zip(1..)
        .filter(|(it, _)| !agreed.iter().any(|known| std::ptr::eq(*known, *it)));
    println!(
        "GNU Go agrees with {}, and not with {:?}",
        agreed.len(),
        others.map(|it| it.1).collect::<Vec<_>>()
    );
    assert!(100 * agreed.len() >= 95 * built_in_problems().len());
}
