//! GIB, NGF, UGF, and the values that servers write their own way in SGF.

use dipan_record::{ReadError, Warning, read};

const GIB: &str = r"\HS
\[GAMEDATE=2024- 3- 9-11- 7-47\]
\[GAMEWHITENAME=Two Words (4D)\]
\[GAMEBLACKNAME=a]b(2K)\]
\[GAMEINFOMAIN=GRLT:1,ZIPSU:35,DUM:0,GONGJE:5\]
\HE
\GS
INI 0 1 2 &4
STO 0 2 2 0 1
SKI 0 3
STO 0 4 2 18 18
\GE
";
const NGF: &str = "Club night\n9\nSnow  3K*\nCoal  5K\nexample.org\n0\n0\n6\n20240309 [10:00]\n5
White wins by  resign!\n2\nPMABBBCCB\nPMACWAAAA\n";
const UGF: &str = "[Header]\nTitle=3rd,Club cup,\nDate=2024/03/09,10:00:00\nRule=JPN\nSize=9
Hdcp=2,0.50\nWinner=W,C\nMoves=2\nCoordinateType=IGS\nPlayerB=Coal 2,5k,,\nPlayerW=Snow,3k,,
[Data]\nAA,B1,0,0\nBA,B1,0,0\nAI,W1,1,0\nYA,B1,2,0\n[Figure]\n.Text,1\nBold.\n.EndText\n";

fn sgf(text: &str) -> String {
    read(text.as_bytes()).unwrap().to_sgf().replace('\n', "")
}

#[test]
fn gib_becomes_sgf() {
    let root = r"SZ[19]RU[Japanese]KM[0.5]HA[2]RE[W+3.5]AB[dp][pd]PB[a\]b]PW[Two Words]DT[2024-03-09]BR[2K]WR[4D]";
    assert_eq!(sgf(GIB), format!("(;GM[1]FF[4]CA[UTF-8]{root};W[ab];B[];W[ss])"));
}

#[test]
fn ngf_becomes_sgf() {
    let root =
        "SZ[9]RU[Japanese]KM[6.5]RE[W+R]PB[Coal]PW[Snow]DT[2024-03-09]GN[Club night]BR[5K]WR[3K]";
    assert_eq!(sgf(NGF), format!("(;GM[1]FF[4]CA[UTF-8]{root};B[ab];W[])"));
}

#[test]
fn line_ends_a_bom_blank_lines_and_a_title_change_nothing() {
    for text in [GIB, NGF, UGF] {
        let ends = ["\r\n", "\r", "\n\n"].map(|end| text.replace('\n', end));
        for variant in ends.into_iter().chain([format!("\u{feff}My game\n\n{text}\n")]) {
            assert_eq!(sgf(&variant), sgf(text), "{variant:?}");
        }
    }
}

#[test]
fn a_cut_off_file_gives_its_moves_and_a_warning() {
    for text in [
        &GIB[..GIB.find("SKI").unwrap()],
        &NGF[..NGF.find("PMAC").unwrap()],
        &UGF[..UGF.find("YA,").unwrap()],
    ] {
        let file = read(text.as_bytes()).unwrap();
        assert_eq!(
            (file.first.move_count(), file.warnings),
            (1, vec![Warning::CutOff { number: 1 }])
        );
    }
}

#[test]
fn komi_in_hundredths_stones_or_words_is_read_in_points_and_never_silently() {
    for (root, points, is_guess) in [
        ("KM[375]", 7.5, true),
        ("KM[650]", 6.5, true),
        ("KM[3.75]", 7.5, true),
        ("KO[黒6目半]", 6.5, true),
        ("KM[6,5]", 6.5, false),
        ("KM[90]", 90.0, false),
        ("KM[3.75]AP[Dipan:0.1.0]", 3.75, false),
    ] {
        let file = read(format!("(;{root})").as_bytes()).unwrap();
        assert_eq!(
            (file.first.rules().komi.points(), !file.warnings.is_empty()),
            (points, is_guess),
            "{root}"
        );
    }
}

#[test]
fn handicap_stones_are_implied_only_if_white_starts_on_an_empty_board() {
    assert!(sgf("(;SZ[9]HA[2];W[ee])").contains("AB[cg][gc]"));
    assert!(!sgf("(;SZ[9]HA[2];B[aa];B[bb];W[ee])").contains("AB"));
    assert!(!sgf("(;SZ[9]HA[2];AB[aa][bb];W[ee])").contains("[cg]"));
}

#[test]
fn a_komi_is_translated_once_however_often_the_game_is_written_and_read() {
    let gib = "\\HS\n\\[GAMEINFOMAIN=GONGJE:3750\\]\n\\HE\n\\GS\nSTO 0 2 1 3 3\n\\GE\n";
    for (text, komi) in [(gib, 7.5), ("(;KM[2.25 points])", 2.25)] {
        let first = read(text.as_bytes()).unwrap();
        let again = read(first.to_sgf().as_bytes()).unwrap();
        assert_eq!([first, again].map(|file| file.first.rules().komi.points()), [komi; 2]);
    }
}

#[test]
fn ugf_becomes_sgf() {
    let root = "SZ[9]KM[0.5]HA[2]RE[W+R]AB[ai][bi]PB[Coal 2]PW[Snow]DT[2024-03-09]EV[3rd Club cup]\
        RU[JPN]BR[5k]WR[3k]";
    assert_eq!(sgf(UGF), format!("(;GM[1]FF[4]CA[UTF-8]{root};W[aa]C[Bold.];B[])"));
    assert!(sgf(&UGF.replace("=IGS", "=JPN")).contains(";W[ai]"));

    let japanese = UGF.replace("Snow", "表").replace("Size", "Lang=SJIS\nSize");
    let file = read(&encoding_rs::SHIFT_JIS.encode(&japanese).0).unwrap();
    assert_eq!(file.first.details().white, "表");
    let locked = read(b"[Header]\nCrypt=96,LOCKED\n[Data]\nx7f$\n").unwrap_err();
    assert!(matches!(locked, ReadError::Unreadable { cause } if cause.contains("encrypted")));
}

#[test]
fn fox_values_are_converted_once_and_elsewhere_only_if_they_leave_no_doubt() {
    for (root, converted, elsewhere) in [
        ("KM[50]HA[2]RU[Japanese]RE[B+2]", "0.5 B+2", "50 B+2"),
        ("KM[350]HA[0]RU[Chinese]RE[B+1]", "7 B+2", "7 B+2"),
        ("KM[375]HA[0]RU[Chinese]RE[W+3.25]", "7.5 W+6.5", "7.5 W+6.5"),
        ("KM[0]HA[0]RU[Japanese]RE[W+R]", "6.5 W+R", "0 W+R"),
    ] {
        let terms = |text: &str| {
            let record = read(text.as_bytes()).unwrap().first;
            format!("{} {}", record.rules().komi, record.outcome().unwrap())
        };
        let fox = format!("(;AP[GNU Go:3.8]{root}AP[foxwq];B[aa])");
        assert_eq!([terms(&fox), terms(&sgf(&fox))], [converted; 2]);
        assert_eq!(terms(&fox.replace("AP[foxwq]", "")), elsewhere);
        assert!(sgf(&fox).contains("SO[foxwq]"));
        let warnings = read(fox.as_bytes()).unwrap().warnings;
        assert!(matches!(warnings[0], Warning::Interpreted { .. }), "{warnings:?}");
    }
    assert!(sgf("(;KM[0]HA[1]RU[Japanese]AP[foxwq])").contains("KM[0]"));
}

/// Gives the komi and the result, which a second reading must leave as they are.
fn terms(text: &str) -> String {
    let first = read(text.as_bytes()).unwrap().first;
    let again = read(first.to_sgf().as_bytes()).unwrap().first;
    let [first, again] = [first, again].map(|record| {
        format!("{} {}", record.rules().komi, record.details().result).trim().to_owned()
    });
    assert_eq!(first, again, "{text}");
    first
}

fn assert_terms(cases: &[(&str, &str)]) {
    for (root, expected) in cases {
        assert_eq!(terms(&format!("(;{root};B[aa])")), *expected, "{root}");
    }
}

#[test]
fn a_fox_record_that_an_editor_has_saved_keeps_its_komi() {
    assert_terms(&[
        ("KM[0]HA[0]RU[Japanese]RE[W+1.5]", "6.5 W+1.5"),
        ("KM[0.00]RE[백 반집승]", "6.5 W+0.5"),
        ("KM[0]HA[1]RU[Japanese]RE[W+0.5]", "0.5 W+0.5"),
        ("KM[0]HA[0]RU[Japanese]RE[W+R]TC[3]TT[30]", "6.5 W+R"),
        ("KM[0]HA[0]RU[Japanese]RE[W+2]TC[3]TT[30]", "0 W+2"),
        ("KM[50]HA[2]RU[Japanese]TC[3]TT[30]", "0.5"),
        ("KM[0]RU[Japanese]RE[W+1.5]AP[Dipan:0.1.0]", "0 W+1.5"),
    ]);
}

#[test]
fn chinese_amounts_are_in_stones_where_points_make_no_sense() {
    assert_terms(&[
        ("KM[350]RU[Chinese]", "7"),
        ("KM[350]RU[Japanese]", "3.5"),
        ("KM[3.5]RU[Chinese]RE[B+1.5]", "3.5 B+1.5"),
        ("KM[2.75]RE[B+0.25]", "5.5 B+0.5"),
        ("KM[7.5]RU[Chinese]RE[B+0.75]", "7.5 B+1.5"),
        ("KM[375]RU[Chinese]RE[B+1.5]", "7.5 B+1.5"),
        ("KM[375]RU[Chinese]RE[黑胜1又3/4子]AP[foxwq]", "7.5 B+3.5"),
        ("KM[7.25]RU[Chinese]RE[B+0.75]", "7.25 B+0.75"),
    ]);
}

#[test]
fn a_missing_komi_is_taken_from_the_title() {
    assert_terms(&[
        ("EV[分先:黑贴7目半]KM[]", "7.5"),
        ("EV[第3届联赛 黑贴3又3/4子 第2局]", "7.5"),
        ("EV[互先 コミ六目半]", "6.5"),
        ("GN[호선 덤 6집반]", "6.5"),
        ("EV[Club cup, komi: 5.5, round 2]", "5.5"),
        ("EV[让先倒贴6目半]", "-6.5"),
        ("EV[黑贴7目半]KM[6.5]", "6.5"),
        ("EV[让先不贴目 第2局]", "0"),
        ("EV[Uchikomi 10]", "0"),
        ("EV[Komi 2nd round]", "0"),
        ("EV[No komi 2024]", "0"),
    ]);
}

#[test]
fn a_result_without_a_margin_keeps_its_winner() {
    assert_terms(&[
        ("RE[W]", "0 W+"),
        ("RE[Black]", "0 B+"),
        ("RE[白]", "0 W+"),
        ("RE[B 3,5]", "0 B+3.5"),
        ("KM[750]RE[W+0.03]", "7.5 W+"),
        ("KM[375]RU[Chinese]RE[B+0.01]AP[foxwq]", "7.5 B+"),
        ("RE[Unfinished]", "0 Unfinished"),
    ]);
}

fn gib(header: &[&str]) -> String {
    let header: String = header.iter().map(|line| format!("\\[{line}\\]\n")).collect();
    format!("\\HS\n{header}\\HE\n\\GS\nINI 0 1 0 &4\nSTO 0 2 1 3 3\n\\GE\n")
}

#[test]
fn each_form_of_a_gib_header_gives_the_same_game() {
    let own_lines = gib(&[
        "GAMEBLACKNAME=Coal (2K)",
        "GAMEWHITENAME=Snow (1D)",
        "GAMEDATE=2025- 3- 9-10-20-30",
        "GAMEGONGJE=65",
        "GAMERESULT=white 2.5 win",
    ]);
    let lists = gib(&[
        "GAMEINFOMAIN=GBKIND:3,GRLT:1,ZIPSU:25,DUM:0,GONGJE:65,LINE:19",
        "GAMEINFOSUB=GNAMEF:0,GNAME:,GDATE:2025-03-09-10-20-30,GPLC:",
        "WUSERINFO=WID:Snow,WLV:18,WNICK:s",
        "BUSERINFO=BID:Coal,BLV:16,BNICK:c",
    ]);
    let tag = gib(&[
        "GAMETAG=S0,R0,D0,G65,W1,Z25,T30-3-600,\t\tC2025:03:09:10:20,\t\tI:Snow,L:18,M:Coal,N:16",
    ]);
    for text in [own_lines, lists, tag] {
        let root = "KM[6.5]RE[W+2.5]PB[Coal]PW[Snow]DT[2025-03-09]BR[2K]WR[1D];B[dd])";
        assert!(sgf(&text).ends_with(root), "{}", sgf(&text));
    }
    assert!(sgf(&gib(&["GAMEINFOMAIN=LINE:9"])).contains("SZ[9]"));
}

#[test]
fn the_reverse_komi_of_a_gib_is_in_whole_points_and_is_called_a_guess() {
    for header in ["GAMEINFOMAIN=DUM:5,GONGJE:0", "GAMETAG=S1,R3,D5,G0,W255,Z0"] {
        let file = read(gib(&[header]).as_bytes()).unwrap();
        assert_eq!(file.first.rules().komi.points(), -5.0);
        assert!(matches!(file.warnings[..], [Warning::Interpreted { .. }]), "{header}");
    }
}
