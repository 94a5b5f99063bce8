//! Tests the search with evaluators that need no network.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use dipan_engine::{
    BannedMoves, Cancel, Decision, Evaluator, Player, Search, SearchLimits, SearchPlayer,
};
use dipan_net::{Evaluation, Symmetry};
use dipan_rules::{Color, Count, Komi, Move, PointSet, Position, Rules, Size};

/// A fake evaluator with a uniform policy. It scores by `black_lead`, and gives each point to
/// whoever surrounds it.
struct FakeEvaluator {
    black_lead: fn(&Position) -> f32,
    black_win: fn(f32) -> f32,
    calls: AtomicU32,
    /// A hook that is called with the number of each evaluation.
    on_call: Box<dyn Fn(u32) + Send + Sync>,
    batch_size: usize,
    /// The size of each batch so far.
    batches: Mutex<Vec<usize>>,
}

impl FakeEvaluator {
    fn by_prisoners() -> FakeEvaluator {
        FakeEvaluator {
            black_lead: |position| {
                position.prisoners().black as f32 - position.prisoners().white as f32
            },
            black_win: |lead| 1.0 / (1.0 + (-lead).exp()),
            calls: AtomicU32::new(0),
            on_call: Box::new(|_| ()),
            batch_size: 1,
            batches: Mutex::default(),
        }
    }
}

impl Evaluator for FakeEvaluator {
    fn evaluate(&self, position: &Position, _: Symmetry) -> Evaluation {
        let calls = self.calls.fetch_add(1, Ordering::Relaxed) + 1;
        (self.on_call)(calls);
        let (size, count) = (position.size(), Count::new(position, &PointSet::new()));
        let mut evaluation = Evaluation::default();
        for point in size.points() {
            evaluation.policy[point] = 1.0 / size.area() as f32;
            evaluation.black_ownership[point] = count.owner(point).map_or(0.0, Color::sign);
        }
        let lead = (self.black_lead)(position);
        evaluation.pass_policy = 0.001;
        evaluation.black_win = (self.black_win)(lead);
        evaluation.black_lead = lead;
        evaluation.black_score = lead;
        evaluation.score_squared = lead * lead;
        evaluation
    }

    fn evaluate_many(&self, positions: &[(&Position, Symmetry)]) -> Vec<Evaluation> {
        self.batches.lock().unwrap().push(positions.len());
        positions.iter().map(|&(position, symmetry)| self.evaluate(position, symmetry)).collect()
    }

    fn batch_size(&self, _: Size) -> usize {
        self.batch_size
    }
}

fn position(diagram: &str) -> Position {
    let rules = Rules { komi: Komi::new(0.5).unwrap(), ..Rules::JAPANESE };
    Position::from_board(diagram.parse().unwrap(), rules, Color::Black)
}

fn visits(visits: u32) -> SearchLimits {
    SearchLimits { visits: Some(visits), time: None }
}

fn best(search: &Search, position: &Position) -> String {
    position.size().move_name(search.report().candidates[0].played)
}

const DOUBLE_ATARI: &str = "
    . . . . .
    . X O . .
    X O . . .
    . X . . .
    . . . . .";
const ATARI: &str = "
    . . . . .
    . X X . .
    X O O . .
    . X X . .
    . . . . .";

#[test]
fn any_number_of_threads_finds_the_capture_with_exactly_the_visits_asked_for() {
    let start = position(ATARI);
    for (threads, batch_size) in [(1, 1), (2, 1), (8, 1), (1, 4), (3, 4)] {
        let search = Search::new(
            Arc::new(FakeEvaluator { batch_size, ..FakeEvaluator::by_prisoners() }),
            &start,
            threads,
            1,
        );
        search.run(visits(600), &Cancel::default());
        let report = search.report();
        assert_eq!((best(&search, &start).as_str(), report.visits), ("D3", 600));
        assert_eq!(report.candidates.iter().map(|candidate| candidate.visits).sum::<u32>(), 599);
        assert!(report.value.black_lead > 1.0 && report.candidates[0].variation.len() > 1);
        assert!(report.black_ownership[start.size().parse_vertex("B3").unwrap()] > 0.5);
    }
}

fn report_after(count: u32, evaluator: FakeEvaluator, threads: usize) -> String {
    let search = Search::new(Arc::new(evaluator), &position(ATARI), threads, 1);
    search.run(visits(count), &Cancel::default());
    format!("{:?}", search.report())
}

#[test]
fn a_thread_that_is_held_up_changes_nothing() {
    let hold_up = |call| {
        if call % 50 == 2 {
            std::thread::sleep(Duration::from_millis(10));
        }
    };
    for (threads, batch_size) in [(2, 1), (8, 1), (3, 4)] {
        let evaluator =
            |on_call| FakeEvaluator { on_call, batch_size, ..FakeEvaluator::by_prisoners() };
        let steady = report_after(400, evaluator(Box::new(|_| ())), threads);
        assert_eq!(
            report_after(400, evaluator(Box::new(hold_up)), threads),
            steady,
            "{threads} threads"
        );
    }
}

#[test]
fn many_threads_do_not_spread_a_short_search_thin() {
    let [two, eight] =
        [2, 8].map(|threads| report_after(16, FakeEvaluator::by_prisoners(), threads));
    assert_eq!(two, eight);
}

#[test]
#[should_panic(expected = "panicked")]
fn a_panic_in_one_thread_ends_the_others() {
    let on_call = Box::new(|call| assert_ne!(call, 20, "the evaluator panicked"));
    report_after(u32::MAX, FakeEvaluator { on_call, ..FakeEvaluator::by_prisoners() }, 4);
}

#[test]
fn leaves_are_evaluated_together_once_the_tree_has_grown() {
    let evaluator = Arc::new(FakeEvaluator { batch_size: 4, ..FakeEvaluator::by_prisoners() });
    Search::new(evaluator.clone(), &position(ATARI), 1, 1).run(visits(600), &Cancel::default());
    let batches = evaluator.batches.lock().unwrap();
    assert_eq!((&batches[..10], batches.iter().max()), (&[1; 10][..], Some(&4)));
    assert!(batches.iter().filter(|&&size| size == 4).count() * 2 > batches.len(), "{batches:?}");
}

#[test]
fn points_decide_where_the_winner_is_certain() {
    let start = position(ATARI);
    let search = Search::new(
        Arc::new(FakeEvaluator { black_win: |_| 1.0, ..FakeEvaluator::by_prisoners() }),
        &start,
        1,
        1,
    );
    search.run(visits(1000), &Cancel::default());
    assert_eq!(best(&search, &start), "D3");
}

#[test]
fn the_tree_is_kept_along_the_game_and_dropped_off_it() {
    let (evaluator, mut game) = (Arc::new(FakeEvaluator::by_prisoners()), position(DOUBLE_ATARI));
    let mut search = Search::new(evaluator.clone(), &game, 1, 1);
    search.run(visits(2000), &Cancel::default());
    assert!(evaluator.calls.load(Ordering::Relaxed) < 2000, "transpositions come from the cache");
    let line = search.report().candidates.remove(0).variation;
    line[..2].iter().for_each(|&(played, _)| game.play(played).unwrap());
    search.set_position(&game, Vec::new());
    assert_eq!(search.report().visits, line[1].1);
    assert!(line[1].1 > 1);

    game.set_rules(Rules::CHINESE);
    search.set_position(&game, Vec::new());
    assert_eq!(search.report().visits, 1);
}

#[test]
fn banned_moves_are_not_tried_even_if_that_leaves_none() {
    let start = position(ATARI);
    let mut search = Search::new(Arc::new(FakeEvaluator::by_prisoners()), &start, 2, 1);
    let ban = |moves| vec![BannedMoves { color: Color::Black, moves, plies: 1 }];
    search.set_position(&start, ban(vec![start.size().parse_move("D3").unwrap()]));
    search.run(visits(200), &Cancel::default());
    assert_ne!(best(&search, &start), "D3");

    search.set_position(
        &start,
        ban(start.size().points().map(Move::Place).chain([Move::Pass]).collect()),
    );
    search.run(visits(200), &Cancel::default());
    assert!(search.report().candidates.is_empty());
}

#[test]
fn cancelling_stops_after_the_evaluation_in_hand() {
    let cancel = Cancel::default();
    let signal = cancel.clone();
    let on_call = Box::new(move |call| {
        if call == 50 {
            signal.cancel();
        }
    });
    let evaluator = Arc::new(FakeEvaluator { on_call, ..FakeEvaluator::by_prisoners() });
    Search::new(evaluator.clone(), &position(ATARI), 1, 1).run(SearchLimits::default(), &cancel);
    assert_eq!(evaluator.calls.load(Ordering::Relaxed), 50);
}

fn decide(player: &mut SearchPlayer, game: &Position) -> Decision {
    player.choose(game, &Cancel::default()).unwrap()
}

#[test]
fn it_answers_a_pass_only_when_the_game_is_over() {
    let mut player = SearchPlayer::new(Arc::new(FakeEvaluator::by_prisoners()), visits(300), 1, 1);
    let mut finished = position(&"..XO...\n".repeat(5));
    let mut just_begun = Position::new(Size::NINE_BY_NINE, Rules::CHINESE);
    [&mut finished, &mut just_begun].into_iter().for_each(|game| game.play(Move::Pass).unwrap());
    assert_ne!(decide(&mut player, &just_begun), Decision::Play(Move::Pass));
    // Any stone would change this evaluator's ownership around it, so the search gets no visits to
    // try one.
    player.limits = visits(1);
    assert_eq!(decide(&mut player, &finished), Decision::Play(Move::Pass));
}

#[test]
fn it_resigns_after_three_hopeless_moves_but_not_in_the_opening() {
    let evaluator = FakeEvaluator { black_lead: |_| -30.0, ..FakeEvaluator::by_prisoners() };
    let mut player = SearchPlayer::new(Arc::new(evaluator), visits(5), 1, 1);
    let mut game = Position::new(Size::NINE_BY_NINE, Rules::CHINESE);
    while let Decision::Play(played) = decide(&mut player, &game) {
        game.play(played).unwrap();
        let reply =
            Size::NINE_BY_NINE.points().filter(|&at| game.check(Color::White, at).is_ok()).last();
        game.play(Move::Place(reply.unwrap())).unwrap();
    }
    assert_eq!(game.move_number(), 81 / 5 + 4);
}
