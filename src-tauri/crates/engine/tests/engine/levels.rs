//! Tests the levels with the built-in network. `DIPAN_LADDER_GAMES=150` plays the long check.

use std::time::Duration;

use dipan_engine::{
    Cancel, DeadStones, Decision, GameEnd, Level, Player, Rank, SearchLimits, SearchPlayer, is_eye,
    play_game,
};
use dipan_net::Networks;
use dipan_rules::{ByColor, Color, Count, Komi, Move, Position, Rules, Size};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

fn named(name: &str) -> Level {
    name.parse().unwrap()
}

fn like_people() -> [Level; 6] {
    ["first-day", "25k", "15k", "5k", "1k", "teacher"].map(named)
}

fn dan_ranks() -> [Level; 2] {
    ["1d", "5d"].map(named)
}

/// The strongest level, held to a few visits.
fn searcher(visits: u32, threads: usize, seed: u64) -> Box<dyn Player> {
    let limits = SearchLimits { visits: Some(visits), time: None };
    Box::new(SearchPlayer::new(Networks::built_in().main_network(), limits, threads, seed))
}

fn decide(player: &mut dyn Player, position: &Position) -> Decision {
    player.choose(position, &Cancel::default()).unwrap()
}

fn diagram(rules: Rules, rows: &str) -> Position {
    Position::from_board(rows.parse().unwrap(), rules, Color::Black)
}

fn start(size: Size, rules: Rules, handicap: usize) -> Position {
    let stones = size.handicap_points(handicap).unwrap_or_default();
    let rules =
        Rules { komi: rules.usual_komi(!stones.is_empty()), handicap: stones.len(), ..rules };
    let mut position = Position::new(size, rules);
    position.set_to_move(if stones.is_empty() { Color::Black } else { Color::White });
    position.set_up(stones.into_iter().map(|point| (point, Some(Color::Black))));
    position
}

/// Panics at an illegal move or a game without end. Returns whether someone resigned.
fn play_out(position: &mut Position, mut players: ByColor<Box<dyn Player>>) -> bool {
    let max_moves = 4 * position.size().area().max(25);
    let end = play_game(position, max_moves, |position| {
        Ok::<_, Box<dyn std::error::Error>>(
            players[position.to_move()].choose(position, &Cancel::default())?,
        )
    })
    .unwrap();
    assert_ne!(end, GameEnd::MoveLimit);
    end != GameEnd::TwoPasses
}

#[test]
fn a_few_games_at_random_levels_are_legal_and_end() {
    check_games_at_random_levels(2);
}

#[test]
#[ignore = "slow"]
fn slow_games_are_legal_and_end_at_any_level_size_handicap_komi_and_rules() {
    check_games_at_random_levels(
        std::env::var("DIPAN_LADDER_GAMES").map_or(24, |games| games.parse().unwrap()),
    );
}

fn check_games_at_random_levels(games: u64) {
    let sizes = [(9, 9), (2, 2), (13, 13), (5, 5), (19, 19), (7, 12), (9, 9), (3, 4), (21, 6)];
    let mut random = Pcg64Mcg::seed_from_u64(4);
    let levels: Vec<_> = like_people().into_iter().chain(dan_ranks()).collect();
    let (mut counted, mut closed) = (0, 0);
    for (seed, (columns, rows)) in (0..games).zip(sizes.into_iter().cycle()) {
        let size = Size::new(columns, rows).unwrap();
        let rules = *[Rules::CHINESE, Rules::JAPANESE].choose(&mut random).unwrap();
        let mut position = start(size, rules, *[0, 0, 2, 4, 9].choose(&mut random).unwrap());
        if random.random_ratio(1, 5) {
            let komi = Komi::new(random.random_range(-100.0..100.0)).unwrap();
            position.set_rules(Rules { komi, ..position.rules() });
        }
        let players =
            ByColor::from_fn(|_| match levels.get(random.random_range(0..=levels.len())) {
                Some(level) => level.new_player(seed),
                None => searcher(40, 2, seed),
            });
        if !play_out(&mut position, players) && size.area() >= 81 {
            let dead_stones = DeadStones::with_built_in_network(&position);
            let (open, count) = (
                dead_stones.unsettled_points(&position, dead_stones.dead()),
                Count::new(&position, dead_stones.dead()),
            );
            counted += 1;
            closed += usize::from(open.iter().filter(|&at| count.owner(at).is_none()).count() < 5);
        }
    }
    println!("{games} games; borders closed in {closed} of {counted} counted ones");
    assert!(counted > 0 && closed * 10 >= counted * 8);
}

const FINISHED: &str = "
    . . . X O . . . .
    . X . X O . O . .
    . . . X O . . . .
    . . . X O . . X .
    . X . X O . . . .
    . . . X O . O . .
    . . . X O . . . .
    . O . X O . . O .
    . . . X O . . . .";

#[test]
fn every_level_passes_when_nothing_is_left_and_plays_on_while_a_border_is_open() {
    for rules in [Rules::CHINESE, Rules::JAPANESE] {
        for level in dan_ranks().into_iter().chain(like_people()).chain([Level::Max]) {
            let answer = |rows: &str| {
                let mut position = diagram(rules, rows);
                position.play_as(Color::White, Move::Pass).unwrap();
                let mut player =
                    if level == Level::Max { searcher(45, 1, 1) } else { level.new_player(1) };
                decide(&mut *player, &position)
            };
            assert_eq!(answer(FINISHED), Decision::Play(Move::Pass), "level {level}");
            let open = FINISHED.replacen(". . . X O", ". . . . O", 1);
            assert_ne!(answer(&open), Decision::Play(Move::Pass), "level {level}");
        }
    }
}

#[test]
fn a_low_level_plays_a_lost_game_to_the_count_and_a_high_one_resigns_it() {
    let resigns = |black| {
        let mut position = start(Size::NINE_BY_NINE, Rules::CHINESE, 0);
        position.set_rules(Rules { komi: Komi::new(80.5).unwrap(), ..position.rules() });
        play_out(&mut position, ByColor { black, white: searcher(20, 1, 2) })
    };
    assert!(!resigns(Level::FirstDay.new_player(1)));
    assert!(resigns(searcher(20, 1, 1)));
}

#[test]
#[ignore = "slow"]
fn slow_a_hopeless_handicap_game_is_resigned_but_not_before_the_endgame() {
    let resigned_at = |seed| {
        let mut position = start(Size::NINE_BY_NINE, Rules::CHINESE, 3);
        let players = ByColor::from_fn(|_| searcher(8, 1, seed));
        play_out(&mut position, players).then(|| position.move_number())
    };
    // Where White has run out of useful moves by then, it passes instead.
    let resignations: Vec<_> = (0..24).filter_map(resigned_at).collect();
    assert!(!resignations.is_empty());
    assert!(
        resignations.iter().all(|&at| at >= Size::NINE_BY_NINE.area() * 3 / 5),
        "{resignations:?}"
    );
}

#[test]
#[ignore = "slow"]
fn slow_white_gives_a_game_at_any_handicap() {
    let levels =
        || dan_ranks().into_iter().chain([Level::Max]).chain(Level::CLASSIC).chain(like_people());
    for (handicap, level) in
        (5..=9).flat_map(|handicap| levels().map(move |level| (handicap, level)))
    {
        let mut position = start(Size::NINE_BY_NINE, Rules::JAPANESE, handicap);
        let mut white = level.new_player(1);
        white.set_move_time_limit(Some(Duration::from_millis(20)));
        for _ in 0..3 {
            let Decision::Play(stone @ Move::Place(_)) = decide(&mut *white, &position) else {
                panic!("{level:?} gives up against {handicap} stones");
            };
            position.play(stone).unwrap();
            let reply = decide(&mut *Level::ClassicEasy.new_player(1), &position);
            position.play(reply.played().unwrap()).unwrap();
        }
    }
}

#[test]
#[ignore = "slow"]
fn slow_those_like_people_end_their_games_on_any_board_with_borders_closed_and_eyes_unfilled() {
    let sizes = [(9, 9), (2, 2), (13, 13), (5, 5), (7, 12), (3, 4), (9, 9), (21, 6), (19, 19)];
    let levels = like_people();
    for (seed, (columns, rows)) in sizes.into_iter().enumerate() {
        let rules = [Rules::CHINESE, Rules::JAPANESE][seed % 2];
        let mut position = start(Size::new(columns, rows).unwrap(), rules, seed % 3 * 2);
        let mut replay = position.clone();
        let player = |index: usize| levels[index % levels.len()].new_player(index as u64);
        assert!(!play_out(&mut position, ByColor { black: player(seed), white: player(seed + 1) }));
        for (color, played) in position.moves() {
            assert!(played.point().is_none_or(|at| !is_eye(replay.board(), color, at)));
            replay.play(played).unwrap();
        }
        if position.size().area() >= 81 {
            let dead_stones = DeadStones::with_built_in_network(&position);
            let (open, count) = (
                dead_stones.unsettled_points(&position, dead_stones.dead()),
                Count::new(&position, dead_stones.dead()),
            );
            let unowned = open.iter().filter(|&at| count.owner(at).is_none()).count();
            assert!(unowned < 5, "{columns}×{rows}");
        }
    }
}

/// Returns `level`'s leads over `other` in eight games on 9×9, sorted.
fn leads_of(level: &str, other: &str) -> Vec<f32> {
    let lead = |seed| {
        let mut position = start(Size::NINE_BY_NINE, Rules::CHINESE, 0);
        let (black, white) = (named(level).new_player(seed), named(other).new_player(seed + 100));
        play_out(&mut position, ByColor { black, white });
        Count::new(&position, DeadStones::with_built_in_network(&position).dead()).black_lead()
    };
    let mut leads: Vec<_> = (0..8).map(lead).collect();
    leads.sort_by(f32::total_cmp);
    leads
}

#[test]
#[ignore = "slow"]
fn slow_a_strong_kyu_crushes_a_weak_one_and_the_teacher_keeps_the_game_closer() {
    let (strong, teacher) = (leads_of("3k", "20k"), leads_of("teacher", "20k"));
    let margin = |leads: &[f32]| leads.iter().map(|lead| lead.abs()).sum::<f32>();
    assert!(strong[1] > 0.0 && margin(&teacher) < margin(&strong) / 2.0, "{strong:?} {teacher:?}");
}

#[test]
fn one_ladder_rises_from_the_first_day_to_five_dan() {
    let ladder: Vec<_> = Level::matchable_by_strength().collect();
    assert_eq!(ladder[..2], [named("first-day"), named("25k")]);
    assert!(ladder.is_sorted_by(|a, b| a.elo() < b.elo()) && ladder.ends_with(&[Level::Max]));
    assert!(ladder.iter().all(|&level| named(&level.to_string()) == level));
    assert_eq!([named("15k").rank(), Level::Max.rank()], [Rank::Kyu(15), Rank::Dan(5)]);
    let ranks: Vec<_> =
        ladder[1..ladder.len() - 1].iter().map(|level| level.rank().kyu()).collect();
    assert_eq!(ranks, (-4..=25_i8).rev().map(f32::from).collect::<Vec<_>>());
    assert!(["26k", "6d"].iter().all(|name| name.parse::<Level>().is_err()));
}

#[test]
fn a_retired_level_is_refused_by_name_and_read_from_a_save_as_the_level_of_its_strength() {
    let elos = [-1110.0, -990.0, -800.0, -560.0, -330.0, -190.0, -80.0, 40.0, 260.0];
    for (number, elo) in (1..).zip(elos) {
        let distance = |level: &Level| (level.elo() - elo).abs();
        let nearest = Level::matchable_by_strength()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap();
        assert_eq!(Level::from_stored(&format!("{number}")), Some(nearest));
        let refusal = format!("{number}").parse::<Level>().unwrap_err().to_string();
        assert_eq!(refusal, format!("level {number} is gone; {nearest} is about as strong"));
    }
    let searching = ["10", "11", "12", "13"].map(Level::from_stored);
    assert_eq!(searching, ["3d", "5d", "max", "max"].map(|name| Some(named(name))));
    assert_eq!(Level::from_stored("14"), None);
}
