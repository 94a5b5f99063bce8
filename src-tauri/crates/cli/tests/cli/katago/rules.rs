//! Compares legality and the count with KataGo's under each set of rules. Its policy shows the
//! illegal points.

use std::collections::BTreeMap;

use dipan_engine::GtpClient;
use dipan_rules::{
    Color, Count, IllegalMove, Komi, Life, Move, Outcome, Point, Position, Rules, Scoring, Size,
};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{figures, start_katago};

struct Referee {
    katago: GtpClient,
    /// How often each thing has been compared.
    seen: BTreeMap<String, usize>,
}

impl Referee {
    fn ask(&mut self, command: &str) -> String {
        self.katago.ask(command).unwrap()
    }

    fn note(&mut self, position: &Position, what: impl std::fmt::Debug) {
        *self.seen.entry(format!("{} {what:?}", position.rules())).or_default() += 1;
    }

    /// KataGo is told only the rules' name.
    fn begin(&mut self, rules: Rules, size: Size, stones: &[Point]) -> Position {
        let name = if rules == Rules::CHINESE { "chinese-ogs".into() } else { rules.to_string() };
        let (komi, handicap) = (Komi::new(5.5).unwrap(), stones.len());
        self.ask(&format!("boardsize {}", size.rows()));
        self.ask("clear_board");
        self.ask(&format!("kata-set-rules {name}"));
        // KataGo then counts the board as it stands, without judging dead stones.
        self.ask("kata-set-rule friendlyPassOk false");
        self.ask(&format!("komi {komi}"));
        let mut position = Position::new(size, Rules { komi, handicap, ..rules });
        if handicap > 0 {
            let vertices: Vec<_> = stones.iter().map(|&stone| size.vertex(stone)).collect();
            self.ask(&format!("set_free_handicap {}", vertices.join(" ")));
            position.set_up(stones.iter().map(|&stone| (stone, Some(Color::Black))));
            position.set_to_move(Color::White);
        }
        position
    }

    fn play(&mut self, position: &mut Position, played: Move) {
        let name = position.size().move_name(played);
        self.ask(&format!("play {} {name}", position.to_move().letter()));
        position.play(played).unwrap();
    }

    fn compare_legality(&mut self, position: &Position) {
        let (answer, mover) = (self.ask("kata-raw-nn 0"), position.to_move());
        let policy = figures(&answer).remove("policy").unwrap();
        assert_eq!(policy.len(), position.size().area());
        for (point, share) in position.size().points().zip(policy) {
            let verdict = position.check(mover, point);
            assert_eq!(verdict.is_ok(), !share.is_nan(), "{point:?} in {position:?}");
            match (verdict, position.board().check(mover, point)) {
                (Ok(()), Err(_)) => self.note(position, "legal suicide"),
                (Ok(()), _) if position.would_repeat(mover, point) => {
                    self.note(position, "legal repetition");
                }
                (Err(IllegalMove::Occupied) | Ok(()), _) => {}
                (Err(reason), _) => self.note(position, reason),
            }
        }
    }

    /// KataGo takes off only the stones in land that is safe whatever is played. By territory it
    /// has two more phases to pass through. A suicide can make land unsafe that `Life` calls safe,
    /// so where that is legal both count with KataGo's dead stones.
    fn compare_count(&mut self, mut position: Position) {
        let passes = if position.rules().scoring == Scoring::Territory { 6 } else { 2 };
        (position.passes()..passes).for_each(|_| self.play(&mut position, Move::Pass));
        let (board, life) = (position.board(), Life::of(position.board()));
        let listed = position.rules().allows_suicide.then(|| self.ask("final_status_list dead"));
        let dead = board.stones().filter(|&(at, color)| match &listed {
            Some(list) => {
                list.split_whitespace().any(|vertex| vertex == position.size().vertex(at))
            }
            None => life.owner(at) == Some(!color),
        });
        let ours = Count::new(&position, &dead.map(|(stone, _)| stone).collect()).outcome();
        assert_eq!(Some(ours), Outcome::parse(&self.ask("final_score")), "{position:?}");
        self.note(&position, if position.rules().handicap > 0 { "handicap" } else { "even" });
    }

    /// Plays at random on a tiny board, where kos and suicides abound, until only eyes are left.
    fn random_game(&mut self, rules: Rules, side: usize, random: &mut Pcg64Mcg) {
        let size = Size::square(side).unwrap();
        let handicap = [0, 2, 3][random.random_range(0..3)];
        let stones = size.points().choose_multiple(random, handicap);
        let mut position = self.begin(rules, size, &stones);
        while position.move_number() < 100 && !position.is_in_cycle() {
            self.compare_legality(&position);
            let (board, mover) = (position.board(), position.to_move());
            let is_eye = |at: Point| {
                let mut around = at.neighbors().into_iter().filter(|&by| board.contains(by));
                around.all(|by| board.stone(by) == Some(mover) && board.liberty_count(by) > 1)
            };
            let moves =
                size.points().filter(|&at| position.check(mover, at).is_ok() && !is_eye(at));
            // KataGo takes Black's first moves for a handicap if White passes between them.
            let may_pass = position.passes() == 0 && position.move_number() > 3;
            let played = moves.choose(random).filter(|_| !(may_pass && random.random_bool(0.1)));
            if played.is_none() && position.passes() > 0 {
                let life = Life::of(board);
                // Under territory rules, KataGo settles all that is not plainly alive in phases
                // that Dipan lacks.
                let is_settled = size.points().all(|at| life.owner(at).is_some());
                if rules.scoring == Scoring::Area || is_settled {
                    self.compare_count(position);
                }
                return;
            } else if played.is_none() && position.has_passed_on_this_board() {
                return;
            }
            self.play(&mut position, played.into());
        }
    }

    fn real_game(&mut self, rules: Rules, sgf: &str) {
        let record = dipan_record::read(sgf.as_bytes()).unwrap().first;
        let stones: Vec<_> =
            record.position_after(0).board().stones().map(|(stone, _)| stone).collect();
        let mut position = self.begin(rules, record.size(), &stones);
        for (_, played) in record.final_position().moves() {
            if position.passes() == 1 && played == Move::Pass {
                break;
            }
            self.play(&mut position, played);
            if position.move_number().is_multiple_of(60) {
                self.compare_legality(&position);
            }
        }
        if rules.scoring == Scoring::Area {
            self.compare_count(position);
        }
    }
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA and DIPAN_KATAGO"]
fn katago_agrees_on_legality_and_the_count_under_all_rules() {
    let folder = tempfile::tempdir().unwrap();
    let network = dipan_testdata::path("networks/g170-b6c96.bin.gz");
    // Without this setting a game under territory rules never ends, and its score is an estimate
    // that varies.
    let katago = start_katago(&network, folder.path(), &["preventCleanupPhase=false"]);
    let mut referee = Referee { katago, seen: BTreeMap::new() };
    let (mut random, count) = (Pcg64Mcg::seed_from_u64(19), super::game_count());
    for side in [3, 4, 5] {
        for rules in Rules::PRESETS {
            (0..8 * count).for_each(|_| referee.random_game(rules, side, &mut random));
        }
    }
    let games = dipan_testdata::finished_games();
    for has_handicap in [false, true] {
        let fits = |sgf: &&str| sgf.contains("AB[") == has_handicap && sgf.contains("SZ[19]");
        for sgf in games.iter().map(|game| game.sgf.as_str()).filter(fits).take(count) {
            Rules::PRESETS.into_iter().for_each(|rules| referee.real_game(rules, sgf));
        }
    }
    println!("{:#?}", referee.seen);
    let has_seen = |rules: Rules, what: &str| {
        referee.seen.keys().any(|key| key.starts_with(&rules.to_string()) && key.contains(what))
    };
    for rules in Rules::PRESETS {
        assert!(
            ["even", "handicap", "Ko", "Suicide"].iter().all(|what| has_seen(rules, what)),
            "{rules}"
        );
        assert_eq!(has_seen(rules, "legal suicide"), rules.allows_suicide, "{rules}");
        assert_eq!(has_seen(rules, "Repetition"), rules.scoring == Scoring::Area, "{rules}");
    }
}
