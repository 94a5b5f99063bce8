//! GIB, NGF, and the values that servers write their own way in SGF.

use dipan_record::{Warning, read};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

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
fn line_ends_a_mark_blank_lines_and_a_title_change_nothing() {
    for text in [GIB, NGF] {
        let ends = ["\r\n", "\r", "\n\n"].map(|end| text.replace('\n', end));
        for variant in ends.into_iter().chain([format!("\u{feff}My game\n\n{text}\n")]) {
            assert_eq!(sgf(&variant), sgf(text), "{variant:?}");
        }
    }
}

#[test]
fn a_cut_off_file_gives_its_moves_and_a_warning() {
    for text in [&GIB[..GIB.find("SKI").unwrap()], &NGF[..NGF.find("PMAC").unwrap()]] {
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
fn whatever_is_read_from_a_damaged_file_can_be_written_and_read_again() {
    let mut random = Pcg64Mcg::seed_from_u64(13);
    for text in [GIB, NGF].repeat(10_000) {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..random.random_range(1..5) {
            let index = random.random_range(0..bytes.len());
            bytes[index] = *b"\n\r ()[]\\-.019ABZ\xe4\xff".choose(&mut random).unwrap();
        }
        if let Ok(file) = read(&bytes) {
            assert_eq!(
                read(file.to_sgf().as_bytes()).unwrap().first.move_count(),
                file.first.move_count()
            );
        }
    }
}

#[test]
fn a_komi_is_translated_once_however_often_the_game_is_written_and_read() {
    let gib = "\\HS\n\\[GAMEINFOMAIN=GONGJE:3750\\]\n\\HE\n\\GS\nSTO 0 2 1 3 3\n\\GE\n";
    for (text, komi) in [(gib, 7.5), ("(;KM[2.25 points])", 2.25)] {
        let first = read(text.as_bytes()).unwrap();
        let again = read(first.to_sgf().as_bytes()).unwrap();
        assert_eq!([first, again].map(|it| it.first.rules().komi.points()), [komi; 2]);
    }
}
