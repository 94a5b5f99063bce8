//! Who may do what to a match.

use dipan_lan::{Act, ActError, Match, Request, Stage};
use dipan_rules::{Color, Move, TimeControl};

use crate::common::{game, play};

#[test]
fn undo_pause_and_an_early_end_need_consent() {
    let game = play(game(None), "A1 B2");
    let answered = |request, by, agrees| {
        game.after_act(Color::Black, &Act::Ask { request }, 0).unwrap().after_act(
            by,
            &Act::Answer { request, agrees },
            0,
        )
    };
    for request in [Request::Undo, Request::Pause, Request::Count] {
        assert_eq!(answered(request, Color::Black, true), Err(ActError::NotNow));
        let refused = answered(request, Color::White, false).unwrap();
        assert_eq!(
            (&refused.entries, &refused.stage, refused.request),
            (&game.entries, &Stage::Playing, None)
        );
    }
    assert_eq!(answered(Request::Pause, Color::White, true).unwrap().stage, Stage::Paused);
    let undone = answered(Request::Undo, Color::White, true).unwrap();
    assert_eq!(undone.entries, []);
    assert_eq!(
        play(undone, "C3").after_act(Color::Black, &Act::Ask { request: Request::Undo }, 0),
        Err(ActError::NotNow)
    );
}

#[test]
fn a_count_needs_both_on_the_same_marks_and_a_second_dispute_leaves_all_alive() {
    let counting = play(game(None), "C3 A1 pass pass");
    let dead = vec![counting.position().unwrap().size().parse_vertex("A1").unwrap()];
    let marked = counting.after_act(Color::White, &Act::Mark { dead: dead.clone() }, 0).unwrap();
    let accepted = marked.after_act(Color::Black, &Act::Accept { dead: dead.clone() }, 0).unwrap();
    assert_eq!(
        accepted.after_act(Color::White, &Act::Accept { dead: vec![] }, 0),
        Err(ActError::NotNow)
    );
    let result =
        |game: Result<Match, _>| game.unwrap().outcome().map(|outcome| outcome.to_string());
    assert_eq!(
        result(accepted.after_act(Color::White, &Act::Accept { dead }, 0)).unwrap(),
        "B+24.5"
    );

    let resumed = accepted.after_act(Color::White, &Act::Dispute, 0).unwrap();
    assert_eq!(
        result(play(resumed.clone(), "pass pass").after_act(Color::Black, &Act::Dispute, 0))
            .unwrap(),
        "W+0.5"
    );
    assert_eq!(
        result(play(resumed, "B2 pass pass").after_act(Color::Black, &Act::Dispute, 0)),
        None
    );
}

#[test]
fn a_move_at_the_instant_of_expiry_is_too_late() {
    let game = game(Some(TimeControl::ByoYomi { main: 1, period: 2, periods: 1 }));
    let first = game.move_act(Move::Pass).unwrap();
    assert!(
        game.after_act(Color::Black, &first, 2999).is_ok()
            && game.after_act(Color::White, &Act::Flag, 2999).is_err()
    );
    assert!(
        game.after_act(Color::Black, &first, 3000).is_err()
            && game.after_act(Color::White, &Act::Flag, 3000).is_ok()
    );
}
