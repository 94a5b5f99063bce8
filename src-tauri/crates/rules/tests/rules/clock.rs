use std::time::Duration;

use dipan_rules::TimeControl::{Absolute, ByoYomi, Canadian, Fischer};
use dipan_rules::{Position, Rules, Size, TimeControl};

/// Plays moves that take these milliseconds, and lists the clock after each as `millis/overtime`.
fn clocks(control: TimeControl, moves: &[u64]) -> String {
    let mut clock = Some(control.start());
    let shown = moves.iter().map(|&millis| {
        clock = control.after_move(clock.unwrap(), Duration::from_millis(millis));
        clock.map_or("out".into(), |clock| {
            format!("{}/{}", clock.millis, clock.overtime.unwrap_or(0))
        })
    });
    shown.collect::<Vec<_>>().join(" ")
}

#[test]
fn time_is_out_at_the_instant_when_it_reaches_zero() {
    assert_eq!(clocks(Absolute { main: 10 }, &[4000, 5999, 0, 1]), "6000/0 1/0 1/0 out");
    assert_eq!(
        clocks(Fischer { main: 10, increment: 3 }, &[1000, 11_999, 3001]),
        "12000/0 3001/0 out"
    );
}

#[test]
fn a_byo_yomi_period_is_lost_only_by_using_all_of_it() {
    let control = ByoYomi { main: 10, period: 5, periods: 3 };
    assert_eq!(
        clocks(control, &[9000, 5999, 5000, 5000, 4999, 5000]),
        "1000/0 5000/3 5000/2 5000/1 5000/1 out"
    );
    assert_eq!(clocks(control, &[24_999]), "5000/1");
    assert_eq!(clocks(control, &[25_000]), "out");
    assert_eq!(clocks(ByoYomi { main: 0, period: 5, periods: 1 }, &[0, u64::MAX]), "5000/1 out");
}

#[test]
fn a_canadian_period_is_renewed_by_its_last_move() {
    let control = Canadian { main: 1, period: 10, moves: 3 };
    assert_eq!(
        clocks(control, &[2000, 2000, 6999, 9000, 1000]),
        "9000/2 7000/1 10000/3 1000/2 out"
    );
}

#[test]
fn a_player_who_keeps_to_the_budget_never_runs_out() {
    let position = Position::new(Size::NINE_BY_NINE, Rules::CHINESE);
    for control in [
        Absolute { main: 30 },
        Fischer { main: 1, increment: 5 },
        ByoYomi { main: 1, period: 1, periods: 1 },
        Canadian { main: 5, period: 10, moves: 25 },
    ] {
        let mut clock = control.start();
        for _ in 0..150 {
            let budget = control.budget(clock, &position);
            assert!(budget >= Duration::from_millis(50), "{control:?}");
            clock = control.after_move(clock, budget + Duration::from_millis(20)).unwrap();
        }
    }
    assert!(
        !Absolute { main: 0 }.is_playable()
            && !ByoYomi { main: 9, period: 5, periods: 0 }.is_playable()
    );
}
