use dipan_engine::{Ownership, StoneStatus};
use dipan_net::{Network, Networks};
use dipan_rules::{Color, PointSet, Position, Rules, surrounded_owners};
use dipan_territory::Owner;

#[test]
fn a_dead_stone_is_its_captors_land_whoever_is_to_move() {
    let board = "
        . . . . X O . . .
        . O . . X O . . .
        . . . X X O . O .
        . . X . X O O . .
        . . . . X O . . .
        . . X . X O . O .
        . . . X X O . . .
        . . . . X O O . .
        . . . . X X O . .";
    for to_move in Color::BOTH {
        let position = Position::from_board(board.parse().unwrap(), Rules::JAPANESE, to_move);
        let (ownership_map, size) =
            (Ownership::of(&*Networks::built_in().main_network(), &position), position.size());
        let map = ownership_map.territory(&position);
        assert_eq!(size.map_rows::<_, String>(|at| map.owner(at).letter())[1], "BBBBBWWWW");
        assert_eq!(
            ownership_map.stone_status(position.board(), size.parse_vertex("B8").unwrap()),
            Some(StoneStatus::Dead)
        );
    }
}

/// Compares the share of points that are shown in their final owner's colour. A contested point
/// counts half.
#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn the_map_foresees_the_final_owners_nearly_as_well_as_with_b6c96() {
    let peer = Network::load(&dipan_testdata::path("networks/g170-b6c96.bin.gz")).unwrap();
    let (built_in, mut right, mut points) =
        (Networks::built_in().main_network(), [[0.0; 2]; 3], 0.0);
    for game in dipan_testdata::finished_games() {
        let (Some(dead), Some(false), 19) = (&game.dead, game.doubtful, game.size) else {
            continue;
        };
        let record = dipan_record::read(game.sgf.as_bytes()).unwrap().first;
        let dead: PointSet =
            dead.iter().map(|vertex| record.size().parse_vertex(vertex).unwrap()).collect();
        let owners = surrounded_owners(record.final_position().board(), &dead);
        let owned = || record.size().points().filter_map(|at| Some((at, owners[at]?)));
        points += owned().count() as f64;
        for (right, percent) in right.iter_mut().zip([50, 75, 100]) {
            let position = record.position_after(record.move_count() * percent / 100);
            for (right, network) in right.iter_mut().zip([&*built_in, &peer]) {
                let map = Ownership::of(network, &position).territory(&position);
                let earns = |(at, owner)| match map.owner(at) {
                    Owner::Side(shown) => f64::from(shown == owner),
                    Owner::Contested => 0.5,
                };
                *right += owned().map(earns).sum::<f64>();
            }
        }
    }
    let shares = right.map(|stage| stage.map(|right| 100.0 * right / points));
    println!("ours and b6c96's at 50%, 75% and 100% of the game: {shares:.2?}");
    assert!(shares.iter().all(|[ours, peers]| peers - ours <= 0.3));
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn at_the_end_of_real_games_large_dead_chains_are_shown_dead() {
    // The counts are indexed by whether a chain is dead, and then by whether it is shown dead.
    let mut chains = [[0; 2]; 2];
    for game in dipan_testdata::finished_games() {
        let (Some(dead), Some(false)) = (&game.dead, game.doubtful) else { continue };
        let end = dipan_record::read(game.sgf.as_bytes()).unwrap().first.final_position();
        let (board, ownership_map) =
            (end.board(), Ownership::of(&*Networks::built_in().main_network(), &end));
        let map = ownership_map.territory(&end);
        for (head, _) in board.chains().filter(|&(head, _)| board.chain_len(head) >= 5) {
            let is_shown_dead = ownership_map.stone_status(board, head) == Some(StoneStatus::Dead);
            assert_eq!(map.is_dead(head), is_shown_dead, "{}", game.id);
            let is_dead = dead.contains(&end.size().vertex(head));
            chains[usize::from(is_dead)][usize::from(is_shown_dead)] += 1;
        }
    }
    let [[living, wronged], [missed, found]] = chains;
    println!(
        "shown dead: {found} of {} dead chains, {wronged} of {} living",
        found + missed,
        living + wronged
    );
    assert!(100 * found >= 95 * (found + missed) && 1000 * wronged <= living);
}
