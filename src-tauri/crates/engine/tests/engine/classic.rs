use dipan_engine::{Cancel, Cancelled, Decision, GameEnd, Level, Player, RandomPlayer, play_game};
use dipan_rules::{ByColor, Color, Count, Move, PointSet, Position, Rules, Size};

fn black_plays(level: Level, diagram: &str) -> String {
    let rules = Rules::CHINESE;
    let position = Position::from_board(diagram.parse().unwrap(), rules, Color::Black);
    position.size().move_name(
        level.new_player(1).choose(&position, &Cancel::default()).unwrap().played().unwrap(),
    )
}

/// Every move must be legal, and the game must end.
fn moves_of_game(mut position: Position, mut players: ByColor<Box<dyn Player>>) -> Vec<Move> {
    let max_moves = 49 + 4 * position.size().area();
    let end = play_game(&mut position, max_moves, |position| {
        Ok::<_, Box<dyn std::error::Error>>(
            players[position.to_move()].choose(position, &Cancel::default())?,
        )
    });
    assert_eq!(end.unwrap(), GameEnd::TwoPasses, "{:?}", position.board());
    position.moves().map(|(_, played)| played).collect()
}

#[test]
fn it_takes_stones_in_atari() {
    let diagram = "
        . . . . . . .
        . . X X . . .
        . X O O X . .
        . . X . . . .
        . . . . O O .
        . . . . . . .
        . . . . . . .";
    for level in [Level::ClassicEasy, Level::ClassicMedium, Level::ClassicHard] {
        assert_eq!(black_plays(level, diagram), "D4");
    }
}

#[test]
fn it_closes_the_last_gap_and_then_passes() {
    let finished = "
        . X . X O . O .
        X X X X O O O O
        . . . X O . . .
        . . . X O O O .
        . . . X O . O .";
    let with_gap = finished.replacen(". . . X O . . .", ". . . . O . . .", 1);
    for level in [Level::ClassicMedium, Level::ClassicHard] {
        assert_eq!(black_plays(level, &with_gap), "D3");
    }
    for level in [Level::ClassicEasy, Level::ClassicMedium, Level::ClassicHard] {
        assert_eq!(black_plays(level, finished), "pass");

        // Easy may fumble on the way, but it too does not pass before its land counts.
        let rules = Rules::CHINESE;
        let mut position = Position::from_board(with_gap.parse().unwrap(), rules, Color::Black);
        let mut player = level.new_player(1);
        while let Ok(Decision::Play(stone @ Move::Place(_))) =
            player.choose(&position, &Cancel::default())
        {
            position.play(stone).unwrap();
            position.play(Move::Pass).unwrap();
        }
        let count = Count::new(&position, &PointSet::new());
        let mut left_half = position.size().points().filter(|point| point.x() < 4);
        assert!(left_half.all(|point| count.owner(point) == Some(Color::Black)), "{level:?}");
    }
}

#[test]
fn games_end_on_tiny_boards() {
    check_that_games_end(&[(2, 2), (3, 3), (5, 5), (7, 4)]);
}

#[test]
#[ignore = "slow"]
fn slow_games_end_on_boards_of_every_shape() {
    check_that_games_end(&[(2, 2), (3, 3), (2, 25), (5, 5), (7, 4), (9, 9), (13, 13)]);
}

fn check_that_games_end(boards: &[(usize, usize)]) {
    for (seed, &(columns, rows)) in (0..).zip(boards) {
        for rules in [Rules::CHINESE, Rules::JAPANESE] {
            let start = Position::new(Size::new(columns, rows).unwrap(), rules);
            let rivals = [Level::ClassicMedium.new_player(seed), Box::new(RandomPlayer::new(seed))];
            for white in rivals {
                moves_of_game(
                    start.clone(),
                    ByColor { black: Level::ClassicEasy.new_player(seed), white },
                );
            }
        }
    }
}

#[test]
fn the_seed_decides_the_game() {
    let game = |seed| {
        let start = Position::new(Size::NINE_BY_NINE, Rules::CHINESE);
        moves_of_game(start, ByColor::from_fn(|_| Level::ClassicEasy.new_player(seed)))
    };
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn thinking_can_be_cancelled() {
    let cancel = Cancel::default();
    cancel.cancel();
    let position = Position::new(Size::STANDARD, Rules::CHINESE);
    assert_eq!(Level::ClassicHard.new_player(1).choose(&position, &cancel), Err(Cancelled.into()));
}
