//! Files that are read one game at a time. Most are several of the reader's blocks long.

use std::io::{Seek, Write};
use std::ops::ControlFlow;

use dipan_record::{Archive, ReadError, Record, Warning, read};
use encoding_rs::{BIG5, EUC_KR, GB18030, SHIFT_JIS, UTF_8};

const MEBIBYTE: usize = 1 << 20;

fn open(bytes: &[u8]) -> Archive {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).and_then(|()| file.rewind()).unwrap();
    Archive::open(Ok(file)).unwrap()
}

/// Gives each game as SGF, and the warnings.
fn games(bytes: &[u8], encoding: Option<&str>) -> (Vec<Result<String, ReadError>>, Vec<Warning>) {
    let mut games = Vec::new();
    let warnings = open(bytes).for_each(encoding.map(|name| name.parse().unwrap()), |game, _| {
        games.push(game.map(|record| record.to_sgf()));
        ControlFlow::Continue(())
    });
    (games, warnings)
}

#[test]
fn no_game_or_character_is_lost_where_blocks_meet() {
    // In Big5 功 ends in `\` and 包 in `]`. So does 表 in Shift_JIS, and 𠮷 takes four bytes.
    let samples = [
        (UTF_8, "王𠮷明，这手棋很好。"),
        (GB18030, "王𠮷明，这手棋很好。"),
        (BIG5, "成功的包子，這手棋很好。"),
        (SHIFT_JIS, "この手が良く、表に出る。"),
    ];
    for (encoding, words) in samples {
        let game = |number: usize| {
            let comment = words.repeat(if number == 500 { 100_000 } else { number % 200 + 1 });
            format!("(;GM[1]FF[4]CA[UTF-8]SZ[9]GN[{number}]C[(\\]{comment}])\n")
        };
        let written: Vec<_> = (0..1500).map(game).collect();
        let text = written.join("A title (of sorts)\n");
        let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let encoded = encoding.encode(&text).0;
        for bytes in [&*encoded].into_iter().chain((encoding == UTF_8).then_some(&*utf_16)) {
            let expected: Vec<_> = written.iter().cloned().map(Ok).collect();
            assert!(games(bytes, None).0 == expected, "{encoding:?}");
            let whole = read(bytes).unwrap();
            assert!(
                whole.records().map(Record::to_sgf).eq(written.iter().cloned()),
                "{encoding:?}"
            );
        }
    }
}

#[test]
fn a_game_is_found_wherever_a_block_ends_in_it() {
    let game = "(;C[a] b) c];B[aa](;W[bb])(;W[cc]))";
    let expected = read(game.as_bytes()).unwrap().to_sgf();
    // The reader decodes a block without its last 16 KiB, and parses it without 16 KiB more.
    for edge in [MEBIBYTE - (1 << 15), MEBIBYTE - (1 << 14)] {
        for inside in 0..=game.len() {
            let text = " ".repeat(edge - inside) + game + &" ".repeat(1 << 16);
            assert_eq!(games(text.as_bytes(), None).0, [Ok(expected.clone())], "{inside}");
        }
    }
}

#[test]
fn a_guess_is_told_beforehand_however_late_the_text_comes_and_a_choice_replaces_it() {
    let text =
        "(;B[aa])\n".repeat(MEBIBYTE / 4) + "(;PB[김하늘]C[이 수가 좋아서 백은 살 수밖에 없다.])";
    assert_eq!(open(text.as_bytes()).encoding_guess(), None);
    let bytes = EUC_KR.encode(&text).0;
    let guess = open(&bytes).encoding_guess().cloned().unwrap();
    assert_eq!(guess.encoding.name(), "EUC-KR");
    assert!(EUC_KR.decode(&guess.sample).0.contains("PB[김하늘]"));

    let (games, warnings) = games(&EUC_KR.encode("(;PB[김])").0, Some("EUC-KR"));
    assert!(games[0].as_ref().unwrap().contains("PB[김]") && warnings.is_empty());
}

#[test]
fn warnings_count_lines_from_the_start_of_the_file() {
    let line = format!("(;C[{}])\n", "围".repeat(1000));
    let bytes = [line.repeat(1000).as_bytes(), b"(;PB[\xe5\x9b]\n???)"].concat();
    let damaged = Warning::DamagedText { encoding: "UTF-8".into(), line: 1001 };
    assert_eq!(games(&bytes, None).1, [damaged, Warning::StrayText { line: 1002 }]);
}

#[test]
fn a_collection_that_is_too_large_to_open_is_gone_through_game_by_game() {
    let text = format!("({})", ";".repeat(700_000)).repeat(3);
    assert_eq!(read(text.as_bytes()).unwrap_err(), ReadError::TooManyNodes { limit: 2_000_000 });
    assert_eq!(games(text.as_bytes(), None).0.iter().flatten().count(), 3);
}

#[test]
fn a_game_past_a_limit_is_passed_over_whole() {
    let too_long = format!("(;{})", "(;B[]".repeat(10_001) + &")".repeat(10_001));
    let too_many = format!("(;{})", "(;)".repeat(5_000_000));
    let (games, _) = games(format!("{too_long}{too_many}(;PB[Ann])").as_bytes(), None);
    let refusals =
        [ReadError::LineTooLong { limit: 10_000 }, ReadError::TooManyNodes { limit: 4_000_000 }];
    assert_eq!(games[..2], refusals.map(Err));
    assert!(games.len() == 3 && games[2].as_ref().unwrap().contains("PB[Ann]"));
}

#[test]
fn a_file_without_a_game_gives_one_error() {
    assert_eq!(games(b" \n", None).0, [Err(ReadError::EmptyFile)]);
    assert_eq!(games(&b"(eggs) ".repeat(MEBIBYTE), None).0, [Err(ReadError::NotARecord)]);
}

#[test]
#[cfg(unix)]
fn a_pipe_is_read_like_a_file() {
    let (reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(b"(;B[aa])(;B[bb])").unwrap();
    drop(writer);
    let mut count = 0;
    Archive::open(Ok(std::os::fd::OwnedFd::from(reader).into())).unwrap().for_each(
        None,
        |game, _| {
            count += usize::from(game.is_ok());
            ControlFlow::Continue(())
        },
    );
    assert_eq!(count, 2);
}
