//! The built-in quizzes on land, counting and the endgame.

use dipan_fight::Endgame;
use dipan_learn::{EndgameMove, Exercise, Topic, TopicKind};
use dipan_record::Record;
use dipan_rules::{BoardTransform, Color, Move};

fn exercises(topic: Topic) -> impl Iterator<Item = (&'static str, Exercise)> {
    let turned = topic.problems().zip(BoardTransform::keeping_colors().cycle());
    turned.map(|(quiz, transform)| (quiz.id.as_str(), quiz.exercise().transformed(transform)))
}

fn right_number(exercise: &Exercise) -> i32 {
    exercise.right_answer().unwrap().parse().unwrap()
}

#[test]
fn a_quiz_that_the_map_alone_does_not_explain_has_figures_or_marks() {
    for (id, quiz) in exercises(Topic::Leader) {
        let figures = quiz.workings().figures;
        let leader = if figures[0] > figures[1] { "black" } else { "white" };
        assert_eq!(quiz.right_answer().unwrap(), leader, "{id}");
    }
    for (id, quiz) in exercises(Topic::Bigger) {
        assert!(matches!(quiz.workings().figures[0][..], [right, other] if right > other), "{id}");
    }
    for (id, quiz) in exercises(Topic::Over) {
        let marks = quiz.workings().marks;
        assert_eq!(marks.is_empty(), quiz.right_answer().unwrap() == "yes", "{id}");
        assert!(marks.iter().all(|&(at, _)| quiz.position().board().is_empty(at)), "{id}");
    }
}

#[test]
fn the_answers_of_a_quiz_do_not_come_in_long_runs() {
    for topic in [Topic::Whose, Topic::Alive, Topic::Leader, Topic::Over, Topic::Sente] {
        let answers: Vec<_> = exercises(topic).map(|(_, quiz)| quiz.right_answer()).collect();
        let longest = answers.chunk_by(|one, other| one == other).map(<[_]>::len).max();
        assert!(longest <= Some(6), "{topic:?} has a run of {longest:?}");
    }
}

#[test]
fn a_count_is_the_sum_of_the_regions_that_are_shown() {
    let mut sizes = Vec::new();
    for topic in Topic::all().filter(|topic| topic.kind() == TopicKind::Counting) {
        for (id, quiz) in exercises(topic) {
            let (workings, right) = (quiz.workings(), right_number(&quiz));
            let total = |side: usize| workings.figures.get(side).map_or(0, |row| row.iter().sum());
            assert_eq!(total(0) - total(1), right, "{id}");
            let shown: Vec<_> = workings.marks.iter().map(|&(_, size)| size.unwrap()).collect();
            assert_eq!(shown, workings.figures.concat(), "{id}");
            assert!(quiz.answer_choices().is_empty(), "{id}");
            sizes.push(quiz.position().size().rows());
        }
    }
    assert!([9, 13, 19].iter().all(|size| sizes.contains(size)));
}

#[test]
fn a_count_is_right_within_a_tenth_and_must_be_a_number() {
    let (_, quiz) = exercises(Topic::CountSide).find(|(_, quiz)| right_number(quiz) >= 30).unwrap();
    let right = right_number(&quiz);
    let is_right = |miss: i32| quiz.is_right_answer(&(right + miss).to_string());
    assert_eq!(
        [0, right / 10, -right / 10, right / 10 + 1].map(is_right),
        [true, true, true, false]
    );
    assert_eq!(quiz.counting_error("0"), Some(1.0));
    for refused in ["", "many", "1.5", "1000", "-2147483648"] {
        assert!(!quiz.accepts_answer(refused), "{refused}");
    }
}

#[test]
fn a_moves_value_is_the_difference_between_the_two_results_that_are_shown() {
    for (id, quiz) in exercises(Topic::MoveValue).chain(exercises(Topic::Sente)) {
        let results = quiz.endgame_results();
        assert_eq!(
            results.iter().map(|result| result.first).collect::<Vec<_>>(),
            Color::BOTH,
            "{id}"
        );
        let lead =
            |index: usize| results[index].points.black as i32 - results[index].points.white as i32;
        assert_eq!(lead(0) - lead(1), quiz.workings().figures[0][0], "{id}");
    }
    for (id, quiz) in exercises(Topic::MoveValue) {
        assert_eq!(right_number(&quiz), quiz.workings().figures[0][0], "{id}");
        assert!(quiz.accepts_answer(&quiz.right_answer().unwrap()), "{id}");
    }
}

/// Plays an endgame with the pupil's choice of moves, and returns the sum of the losses that are told
/// with the lead that is left.
fn play_out(quiz: &Exercise, mut choose: impl FnMut(Move) -> Move) -> (i32, i32) {
    let (start, open) = (quiz.position(), quiz.open_points());
    let (mut position, mut lost) = (start.clone(), 0);
    loop {
        let ask = |played| {
            EndgameMove {
                start: start.clone(),
                open: open.clone(),
                before: position.clone(),
                played,
            }
            .judge()
            .unwrap()
        };
        let played = choose(ask(None).best[0]);
        let verdict = ask(Some(played));
        lost += verdict.loss;
        for played in std::iter::once(played).chain(verdict.reply) {
            position.play_as_recorded(position.to_move(), played);
        }
        if verdict.is_over {
            let land = Endgame::new(start.board(), &open, 0).unwrap().land(position.board());
            let points = |color: Color| {
                let dead = land[color].filter(|at| !position.board().is_empty(at)).len();
                (land[color].len() + dead + position.prisoners()[color]) as i32
            };
            return (lost, points(Color::Black) - points(Color::White));
        }
    }
}

#[test]
fn the_points_that_a_pupil_is_told_they_lost_are_those_that_the_count_lacks() {
    for (id, quiz) in exercises(Topic::PlayOut).step_by(4) {
        let (none, best) = play_out(&quiz, |best| best);
        let mut is_first = true;
        let (lost, lead) =
            play_out(&quiz, |best| if std::mem::take(&mut is_first) { Move::Pass } else { best });
        assert!(none == 0 && lost > 0 && lead == best - lost, "{id}: {none} {best} {lost} {lead}");
        assert!(quiz.right_moves(Record::ROOT).next().is_some(), "{id}");
    }
}
