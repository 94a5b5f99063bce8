//! Valid inputs for each reader, for a fuzzer to start from.

#[path = "../../net/tests/loading/made_up.rs"]
#[expect(dead_code, reason = "the network's own tests use more of it")]
mod made_up;

use dipan_lan::{Act, Match, Request, Terms};
use dipan_rules::{Color, Move, Rules, Size, TimeControl};
use serde_json::json;

use crate::checks;

/// A reader's check, with the valid inputs that fuzzing starts from.
pub struct Target {
    pub name: &'static str,
    pub check: fn(&[u8]) -> bool,
    pub samples: fn() -> Vec<Vec<u8>>,
}

pub const TARGETS: [Target; 8] = [
    Target { name: "sgf", check: checks::record, samples: || SGF.map(Vec::from).into() },
    Target { name: "gib", check: checks::record, samples: || vec![GIB.into()] },
    Target { name: "ngf", check: checks::record, samples: || vec![NGF.into()] },
    Target { name: "ugf", check: checks::record, samples: || vec![UGF.into()] },
    Target { name: "network", check: checks::network, samples: networks },
    Target { name: "backup", check: checks::backup, samples: || vec![backup().into()] },
    Target {
        name: "homework",
        check: checks::homework,
        samples: || HOMEWORK.map(Vec::from).into(),
    },
    Target { name: "room", check: checks::room, samples: rooms },
];

const SGF: [&[u8]; 3] = [
    "(;SZ[9]KM[7.5]HA[2]RU[AGA]AB[aa:bb]PB[黑]DT[2024-05-06]TM[60]OT[3x30 byo-yomi];W[cc]C[a\\]b]\
     WL[59]AR[aa:cc]VW[aa:dd](;B[dd]LB[aa:x]TE[2];W[]TB[cc])(;B[tt]AE[aa]))(;SZ[5:3];B[aa])"
        .as_bytes(),
    b"(;CA[Big5]PB[\xa6\xa8\xa5\x5c]KM[375]RU[Chinese]AP[x]RE[B+0.75]AP[foxwq];PW[w]HA[3];W[dd])",
    b"(;RU[koSIMPLEscoreAREAtaxNONEsui1whbN-1]RE[Black wins by 2,5]KO[6.5]SZ[2];B[aa];W[cc])",
];

const GIB: &str = "\\HS\n\\[GAMEDATE=2024- 3- 9\\]\n\\[GAMEWHITENAME=Snow (4D)\\]\n\
    \\[GAMEINFOMAIN=GRLT:1,ZIPSU:35,DUM:0,GONGJE:5\\]\n\\HE\n\\GS\nINI 0 1 2 &4\nSTO 0 2 2 0 1\n\
    SKI 0 3\nSTO 0 4 2 18 18\n\\GE\n";

const NGF: &str = "Club night\n9\nSnow  3K*\nCoal  5K\nexample.org\n0\n0\n6\n20240309 [10:00]\n5\n\
    White wins by  resign!\n2\nPMABBBCCB\nPMACWAAAA\n";

const UGF: &str = "[Header]\nLang=SJIS\nDate=2024/05/06\nRule=JPN\nSize=9\nHdcp=2,0.50\n\
    Winner=W,C\nPlayerB=Coal,3k,,\n[Data]\nCC,B1,0,0\nGG,B1,0,0\nEE,W1,1,0\nYA,B1,2,0\n\
    [Figure]\n.Text,1\nA good move.\n.EndText\n";

const HOMEWORK: [&str; 2] = [
    r#"{"dipan_homework":1,"name":"Week 1","set_at":5,"due":20813,"items":[
    {"kind":"lesson","id":"liberties"},{"kind":"drill","sequence":"Q16 R17 R16 Q17 P16","given":2},
    {"kind":"from_book","book":"B","sgf":"(;SZ[5]AB[ba]AW[aa](;B[ab]TE[1])(;B[bb];W[ab]))"},
    {"kind":"built_in","id":"gone","sgf":"(;SZ[5]AB[ba]AW[aa];B[ab])"}]}"#,
    r#"{"dipan_answers":1,"set":"0b6e1f5a9c3d7e42","pupil":"5f0c9a1e7b3d2c48","name":"Ann",
    "facts":[{"id":"0b6e1f5a9c3d7e42","at":1,"day":20813,"what":{"done":"liberties"}}],
    "games":[{"color":"black","sgf":"(;SZ[9];B[ee])"}]}"#,
];

/// A guest's seat as Dipan 0.1.0 stored it.
const STORED_ROOM: &str = r#"{"role":{"kind":"guest","address":"127.0.0.1:41919"},"name":"Bo",
    "code":"411033","token":"0123456789abcdef","is_settled":false,"game":{"terms":{"columns":5,
    "rows":5,"ruleset":"chinese","komi":7.5,"handicap":0,"clock":null,"undos":3,"shows_map":true},
    "rulebook":"aga","date":"","names":{"black":"Ann","white":"Bo"},"hosts_color":"black",
    "serial":1,"round":0,"entries":[{"kind":"move","point":{"x":2,"y":2},"clock":null}],
    "stage":{"kind":"playing"},"request":null,"undos_used":{"black":0,"white":0},"spent":0}}"#;

fn networks() -> Vec<Vec<u8>> {
    [(8, false), (15, true), (17, true)]
        .map(|(version, binary)| made_up::network_file(version, binary))
        .into()
}

fn backup() -> String {
    let progress = json!({"format": 1, "solved": ["liberties"]}).to_string();
    let fact = dipan_store::Fact::new(1, 0, dipan_store::FactKind::MapSeen);
    let player = json!(dipan_store::Players::default().current());
    let modified = json!(std::time::SystemTime::UNIX_EPOCH);
    let game = json!({"shelf": "games", "name": "a.sgf", "modified": modified, "sgf": "(;B[aa])"});
    let lines = [
        json!({"dipan_backup": 1}),
        json!({"player": {"player": player, "progress": progress}}),
        json!({"fact": fact}),
        json!({"part": " "}),
        json!({"game": game}),
        json!({"book": {"name": "Life", "sgf": "(;AB[aa];W[bb])"}}),
    ];
    lines.map(|line| format!("{line}\n")).concat()
}

fn rooms() -> Vec<Vec<u8>> {
    match_with_acts().into_iter().chain([STORED_ROOM.into()]).collect()
}

/// A short game with a take-back, a count and a rematch.
fn match_with_acts() -> Option<Vec<u8>> {
    let terms = Terms {
        size: Size::square(5).ok()?,
        rules: Rules::NEW_ZEALAND,
        clock: Some(TimeControl::ByoYomi { main: 10, period: 5, periods: 2 }),
        undos: 1,
        shows_map: true,
    };
    let start = Match::new(terms, Color::Black, String::new())?;
    let (mut game, mut acts) = (start.clone(), Vec::new());
    let stone = Size::square(5).ok()?.point(2, 2)?;
    for (turn, played) in [Move::Place(stone), Move::Pass, Move::Pass].into_iter().enumerate() {
        let (by, act) = (Color::BOTH[turn % 2], game.move_act(played).ok()?);
        game = game.after_act(by, &act, 900).ok()?;
        acts.push((by, act, 900));
    }
    let after = [
        Act::Mark { dead: vec![stone] },
        Act::Accept { dead: vec![stone] },
        Act::Dispute,
        Act::Ask { request: Request::Undo },
        Act::Answer { request: Request::Undo, agrees: true },
        Act::Resign,
        Act::Ask { request: Request::Rematch },
    ];
    acts.extend(after.into_iter().flat_map(|act| Color::BOTH.map(|by| (by, act.clone(), 0))));
    serde_json::to_vec(&(start, acts)).ok()
}
