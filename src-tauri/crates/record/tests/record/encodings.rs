use dipan_record::{Collection, Warning, read, read_as};
use dipan_rules::Color;
use encoding_rs::{BIG5, EUC_KR, Encoding, GB18030, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};

static SAMPLES: [(&Encoding, &str, &str); 7] = [
    (UTF_8, "王小明", "这手棋很好，白棋只能做活。"),
    (GBK, "王小明", "这手棋很好，白棋只能做活。"),
    (GB18030, "王𠮷明", "这手棋很好，白棋只能做活。"),
    (BIG5, "許成功", "這手棋很好，白棋只能做活。"),
    (SHIFT_JIS, "山田一表", "この手が良く、白は生きるしかない。"),
    (EUC_KR, "김하늘", "이 수가 좋아서 백은 살 수밖에 없다."),
    (WINDOWS_1252, "André Müller", "Très bien joué, à côté."),
];

fn file(encoding: &'static Encoding, root: &str, name: &str, comment: &str) -> Vec<u8> {
    encoding.encode(&format!("(;SZ[9]PB[{name}]{root};B[aa]C[{comment}];W[bb])")).0.into_owned()
}

fn black(file: &Collection) -> (String, usize) {
    (file.first.player(Color::Black).unwrap(), file.first.move_count())
}

#[test]
fn each_encoding_is_read_whether_ca_is_right_missing_or_wrong() {
    for &(encoding, name, comment) in &SAMPLES {
        let right =
            read(&file(encoding, &format!("CA[{}]", encoding.name()), name, comment)).unwrap();
        assert_eq!((black(&right), right.warnings), ((name.into(), 2), vec![]));
        for root in ["", "CA[UTF-8]", "CA[ISO-8859-1]", "CA[no such]", "CA[]"] {
            let found = read(&file(encoding, root, name, comment)).unwrap();
            assert_eq!(black(&found), (name.into(), 2), "{encoding:?} as {root}");
        }
    }
}

#[test]
fn one_asian_encoding_declared_as_another_is_never_read_silently() {
    for &(encoding, name, comment) in &SAMPLES[3..6] {
        let found = read(&file(encoding, "CA[gb2312]", name, &comment.repeat(10))).unwrap();
        assert!(matches!(found.warnings[..], [Warning::GuessedEncoding { .. }]), "{encoding:?}");
    }
}

#[test]
fn a_guess_from_a_name_alone_is_shown_as_one() {
    for (encoding, name) in [(GBK, "张三"), (EUC_KR, "김하늘"), (WINDOWS_1252, "José")] {
        let found = read(&file(encoding, "", name, "")).unwrap();
        assert!(matches!(found.warnings[0], Warning::GuessedEncoding { .. }), "{name}");
    }
}

#[test]
fn a_declared_latin_1_is_doubted_if_the_text_is_in_another_script() {
    for (encoding, name) in [(GBK, "张三"), (encoding_rs::WINDOWS_1251, "Иван Петров")]
    {
        let found = read(&file(encoding, "CA[ISO-8859-1]", name, "")).unwrap();
        assert!(matches!(found.warnings[0], Warning::GuessedEncoding { .. }), "{name}");
    }
}

#[test]
fn utf_16_is_read_with_or_without_its_mark() {
    for mark in ["", "\u{feff}"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let text = format!("{mark}(;CA[UTF-8]PB[王小明];B[aa])");
            let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            assert_eq!(black(&read(&bytes).unwrap()), ("王小明".into(), 1));
        }
    }
}

#[test]
fn a_name_cut_inside_a_character_loses_that_character_alone() {
    for &(encoding, name, comment) in &SAMPLES[..6] {
        for root in [String::new(), format!("CA[{}]", encoding.name())] {
            let mut bytes = file(encoding, &format!("KM[5.5]{root}"), name, comment);
            bytes.remove(bytes.windows(4).position(|window| window == b"]KM[").unwrap() - 1);
            let found = read(&bytes).unwrap();
            let kept: String = name.chars().take(name.chars().count() - 1).collect();
            assert_eq!(black(&found), (kept + "\u{fffd}", 2), "{encoding:?} {root}");
            assert_eq!(found.first.rules().komi.points(), 5.5);
            assert!(
                found
                    .warnings
                    .iter()
                    .any(|warning| matches!(warning, Warning::DamagedText { line: 1, .. }))
            );
        }
    }
}

#[test]
fn second_bytes_that_equal_a_backslash_or_a_bracket_are_read_escaped_or_not() {
    // In Big5 功 ends in `\`, and 包 in `]`.
    for name in ["成功", "書包", "包子", "功夫"] {
        let plain = BIG5.encode(name).0.into_owned();
        let mut forms = vec![plain.clone()];
        if let [start @ .., last @ (b'\\' | b']')] = plain.as_slice() {
            forms.push([start, &[b'\\', *last]].concat());
        }
        for form in forms {
            let bytes = [b"(;PB[", form.as_slice(), b"]CA[Big5];B[aa])"].concat();
            assert_eq!(black(&read(&bytes).unwrap()), (name.into(), 1));
        }
    }
}

#[test]
fn a_utf_8_mark_before_another_encoding_changes_nothing() {
    let plain = file(encoding_rs::GBK, "", "黑方棋手", "这是一局棋");
    let marked = ["\u{feff}".as_bytes(), &plain].concat();
    assert_eq!(black(&read(&marked).unwrap()), ("黑方棋手".to_owned(), 2));
}

#[test]
fn the_users_choice_outranks_everything() {
    let bytes = file(EUC_KR, "CA[GBK]", "김하늘", "");
    let found = read_as(&bytes, Some("cp949".parse().unwrap())).unwrap();
    assert_eq!((black(&found).0.as_str(), found.encoding.name()), ("김하늘", "EUC-KR"));
}
