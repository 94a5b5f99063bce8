use std::collections::BTreeSet;
use std::time::Duration;

use dipan_engine::{GtpClient, GtpProgram};
use dipan_rules::{IllegalMove, Move, Position, Rules, Size};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

fn gnugo(ko_rule: &str) -> GtpClient {
    let args = ["--mode", "gtp", ko_rule].map(str::to_owned);
    let timeout = Duration::from_secs(60);
    GtpClient::start_without_stderr(&GtpProgram {
        path: "gnugo".into(),
        args: args.into(),
        timeout,
    })
    .unwrap()
}

fn vertices(answer: &str) -> BTreeSet<String> {
    answer.split_whitespace().map(str::to_owned).collect()
}

#[test]
#[ignore = "needs gnugo"]
fn gnugo_allows_the_same_moves_along_random_games() {
    let mut random = Pcg64Mcg::seed_from_u64(8);
    let mut refusals = Vec::new();
    for (rules, ko_rule) in
        [(Rules::JAPANESE, "--simple-ko"), (Rules::CHINESE, "--positional-superko")]
    {
        let mut peer = gnugo(ko_rule);
        for side in [[2, 3, 3, 4, 5].repeat(6), vec![7, 9, 9, 13, 19]].concat() {
            let size = Size::square(side).unwrap();
            let mut position = Position::new(size, rules);
            peer.ask(&format!("boardsize {side}")).unwrap();
            peer.ask("clear_board").unwrap();
            // GNU Go remembers no more than 500 moves.
            for _ in 0..(8 * size.area()).min(450) {
                let color = position.to_move();
                let check = |point| position.check(color, point);
                let legal: Vec<_> = size.points().filter(|&point| check(point).is_ok()).collect();
                refusals.extend(size.points().filter_map(|point| check(point).err()));
                let theirs = vertices(&peer.ask(&format!("all_legal {}", color.letter())).unwrap());
                let ours: BTreeSet<_> = legal.iter().map(|&point| size.vertex(point)).collect();
                assert_eq!(ours, theirs, "{rules:?}, {color:?} on {:?}", position.board());

                let point = legal.choose(&mut random).filter(|_| random.random_bool(0.95));
                let played = point.copied().map_or(Move::Pass, Move::Place);
                position.play(played).unwrap();
                peer.ask(&format!("play {} {}", color.letter(), size.move_name(played))).unwrap();
            }
        }
    }
    for reason in [IllegalMove::Suicide, IllegalMove::Ko, IllegalMove::Repetition] {
        assert!(refusals.contains(&reason), "the games never met {reason:?}");
    }
}

#[test]
#[ignore = "needs gnugo"]
fn gnugo_puts_handicap_stones_on_the_same_points() {
    let mut peer = gnugo("--simple-ko");
    for (side, stones) in (5..=19).flat_map(|side| (2..=9).map(move |stones| (side, stones))) {
        let size = Size::square(side).unwrap();
        peer.ask(&format!("boardsize {side}")).unwrap();
        peer.ask("clear_board").unwrap();
        let theirs = peer.ask(&format!("fixed_handicap {stones}")).ok().map(|list| vertices(&list));
        let names = |points: Vec<_>| points.into_iter().map(|point| size.vertex(point)).collect();
        assert_eq!(size.handicap_points(stones).map(names), theirs, "{stones} stones on {size}");
    }
}
