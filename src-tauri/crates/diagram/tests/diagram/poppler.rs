//! Checks the PDF by reading it back with Poppler.

use std::process::Command;

use dipan_diagram::{Diagram, Paper, Sheet};
use dipan_rules::Size;
use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::Document;

const PROBLEM: &str = "(;AB[ba][bb][ac]AW[ca][cb][bc];B[aa];W[dd];B[ab])";

fn corner(sgf: &str, first_numbered: Option<usize>) -> Diagram {
    let record = dipan_record::read(sgf.as_bytes()).unwrap().first;
    let corners = [0, 6].map(|line| Size::STANDARD.point(line, line).unwrap());
    Diagram::new(&record, record.main_line().last().unwrap(), first_numbered).cropped(corners)
}

fn run(program: &str, options: &[&str], sheet: &Sheet) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, sheet.to_pdf().unwrap()).unwrap();
    let output = Command::new(program).arg(file.path()).args(options).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    output.stdout
}

fn read(program: &str, options: &[&str], sheet: &Sheet) -> String {
    String::from_utf8(run(program, options, sheet)).unwrap()
}

fn pages(sheet: &Sheet) -> Vec<String> {
    let text = read("pdftotext", &["-raw", "-"], sheet);
    text.split_terminator('\u{c}').map(str::to_owned).collect()
}

/// Asserts that every word is within A4's margins, and clear of the footer and of other words.
fn assert_words_are_in_place(sheet: &Sheet) {
    let html = read("pdftotext", &["-bbox", "-"], sheet);
    let document =
        Document::parse(&html[html.find("<doc>").unwrap()..html.find("</body>").unwrap()]);
    for page in document.unwrap().descendants().filter(|node| node.has_tag_name("page")) {
        let words = page.children().filter(|node| node.has_tag_name("word"));
        let boxes: Vec<[f32; 4]> = words
            .map(|word| {
                ["xMin", "yMin", "xMax", "yMax"]
                    .map(|side| word.attribute(side).unwrap().parse().unwrap())
            })
            .collect();
        for (index, &[left, top, right, bottom]) in boxes.iter().enumerate() {
            assert!(left > 40.0 && right < 556.0 && top > 36.0, "{left} {right} {top}");
            assert!(bottom < 788.0 || (top > 797.0 && bottom < 812.0), "{top} {bottom}");
            let (x, y) = (left.midpoint(right), top.midpoint(bottom));
            let covers = |other: &[f32; 4]| {
                (other[0]..other[2]).contains(&x) && (other[1]..other[3]).contains(&y)
            };
            assert!(!boxes[..index].iter().any(covers), "{x} {y}");
        }
    }
}

#[test]
#[ignore = "needs Poppler"]
fn poppler_finds_rows_flowing_on_to_numbered_pages_of_either_paper() {
    for (paper, size) in [(Paper::A4, "(A4)"), (Paper::Letter, "612 x 792 pts")] {
        let mut sheet = Sheet::new("Life and death", paper);
        sheet.start_section("Problems", 3);
        for number in 1..=25 {
            sheet.add_figure(&corner(PROBLEM, None), &format!("Problem {number}"), "Black to play");
        }
        sheet.start_section("Answers", 3);
        assert!(read("pdfinfo", &[], &sheet).contains(size));
        let pages = pages(&sheet);
        let counts: Vec<_> =
            pages.iter().map(|page| page.matches("Black to play").count()).collect();
        assert_eq!((counts.len(), counts.iter().sum(), counts[3]), (4, 25, 0));
        for (index, page) in pages.iter().enumerate() {
            assert_eq!(page.matches("Problem ").count(), counts[index]);
            assert!(page.ends_with(&format!("Life and death {} / 4\n", index + 1)), "{page}");
        }
    }
}

#[test]
#[ignore = "needs Poppler"]
fn poppler_paints_the_stones_of_a_page_at_one_size() {
    let black_area = |side: usize| {
        let mut sheet = Sheet::new("", Paper::A4);
        sheet.start_section("", 3);
        let corners = [0, side].map(|line| Size::STANDARD.point(line, line).unwrap());
        sheet.add_figure(&corner("(;AB[aa:cc])", None).cropped(corners), "", "");
        sheet.add_figure(&corner("(;)", None), "", "");
        let pixels = Pixmap::decode_png(&run("pdftoppm", &["-png", "-r", "144"], &sheet)).unwrap();
        // Only stones contain a black 5×5 square, since the lines are too thin.
        let is_black = |(x, y)| pixels.pixel(x, y).unwrap().red() == 0;
        let solid = |&(x, y): &(u32, u32)| {
            (0..25).map(|index| (x + index % 5, y + index / 5)).all(is_black)
        };
        (0..400).flat_map(|x| (0..400).map(move |y| (x, y))).filter(solid).count()
    };
    let (tight, loose) = (black_area(2), black_area(6));
    assert!(tight > 5000 && tight.abs_diff(loose) < tight / 10, "{tight} {loose}");
}

#[test]
#[ignore = "needs Poppler and a CJK font"]
fn poppler_reads_four_scripts_back_from_embedded_subsets() {
    let texts = [
        "黑先活，这是第1题",
        "圍棋與死活題",
        "黒番です。コウになる",
        "흑선 사활 문제",
        "Go碁바둑é Ω Я",
    ];
    let mut sheet = Sheet::new("围棋 Dipan", Paper::A4);
    sheet.start_section("詰碁", 2);
    texts.iter().for_each(|text| sheet.add_figure(&corner("(;LB[cc:甲])", None), text, text));
    let text = pages(&sheet).concat();
    for wanted in texts {
        assert_eq!(text.matches(wanted).count(), 2, "{wanted} in {text}");
    }
    assert!(text.contains("围棋 Dipan") && text.contains("詰碁") && text.contains('甲'));
    assert!(read("pdffonts", &[], &sheet).lines().skip(2).all(|line| line.contains("yes yes yes")));
    assert!(sheet.to_pdf().unwrap().len() < 200_000);
}

#[test]
#[ignore = "needs Poppler and a CJK font"]
fn poppler_finds_lines_broken_between_words_and_never_before_a_full_stop() {
    let mut sheet = Sheet::new("", Paper::A4);
    sheet.start_section("", 4);
    for caption in
        ["白棋不能活。", "ここが急所、コウです。", "throw-in, tesuji ", "흑1이 급소입니다 "]
    {
        sheet.add_figure(&corner("(;)", None), "", &caption.repeat(30));
    }
    let text = pages(&sheet).concat();
    assert!(
        text.lines().count() > 30 && !text.lines().any(|line| line.starts_with(['。', '、', ',']))
    );
    assert_eq!(["tesuji", "흑1이", "급소입니다"].map(|word| text.matches(word).count()), [30; 3]);
    assert_words_are_in_place(&sheet);
}

#[test]
#[ignore = "needs Poppler"]
fn poppler_finds_all_of_a_text_that_is_longer_than_a_page() {
    let mut sheet = Sheet::new(&"title ".repeat(100), Paper::A4);
    sheet.start_section(&"heading ".repeat(30), 3);
    sheet.add_figure(&corner(PROBLEM, Some(1)), "one", &"W".repeat(10_000));
    sheet.add_figure(&corner(PROBLEM, Some(1)), "two", &"line\n".repeat(200));
    sheet.add_figure(&corner(PROBLEM, Some(1)), "three", "short");
    sheet.add_figure(&corner(PROBLEM, Some(1)), &"name ".repeat(400), "");
    sheet.add_paragraph(&"word ".repeat(3000));
    let text = pages(&sheet).concat();
    let counts =
        ["heading", "W", "line", "short", "name", "word"].map(|word| text.matches(word).count());
    assert_eq!(counts, [30, 10_000, 200, 1, 400, 3000]);
    assert_words_are_in_place(&sheet);
}

#[test]
#[ignore = "needs Poppler and fonts for Hebrew and Arabic"]
fn poppler_finds_that_text_stays_text() {
    let (code, odd) = (r"</text> &amp; ) Tj ( \ \n", "a\0\u{1b}b\tc\u{10ffff}\u{ffff}d");
    let mut sheet = Sheet::new(&[code, odd].concat(), Paper::A4);
    sheet.start_section(code, 0);
    sheet.add_paragraph(&format!("q{}", "\u{301}".repeat(10_000)));
    for text in
        [code, odd, "שלום", "مرحبا (1) go", "\u{202e}x\u{2067}y\u{2029}\u{301}\u{200d}", "🧿🅰️"]
    {
        sheet.add_paragraph(text);
    }
    let text = read("pdftotext", &["-"], &sheet);
    assert_eq!(text.matches(code).count(), 3, "{text}");
    assert!(text.contains("ab cd") && text.contains("שלום"), "{text}");
}

#[test]
#[ignore = "needs Poppler"]
fn poppler_finds_coordinates_in_narrow_columns_only_where_a_note_names_a_point() {
    let text = |sgf, columns| {
        let mut sheet = Sheet::new("", Paper::A4);
        sheet.start_section("", columns);
        sheet.add_figure(&corner(sgf, Some(1)), "", "");
        pages(&sheet).concat()
    };
    let (by_number, by_point) =
        ("(;AB[ab];W[aa];B[ba];W[];B[aa])", "(;AB[ab]AW[aa];B[ba];W[];B[aa])");
    assert!(text(by_number, 2).contains('G'));
    assert!(text(by_number, 3).contains("3 = pass, 4 = 1") && !text(by_number, 3).contains('G'));
    assert!(text(by_point, 4).contains("3 = A19") && text(by_point, 4).contains('G'));
}

#[test]
#[ignore = "needs Poppler"]
fn poppler_finds_a_box_and_a_note_for_a_letter_that_no_font_has() {
    let text = |name: &str| {
        let mut sheet = Sheet::new("", Paper::A4).in_language("en", "No font has:".to_owned());
        sheet.start_section(&format!("{name} – Bob"), 2);
        pages(&sheet).concat()
    };
    // The last hieroglyph of Unicode 16, which only fonts for scholars have.
    let boxed = text("A\u{143fa}");
    assert!(boxed.contains("A□ – Bob") && boxed.contains("No font has: U+143FA"), "{boxed}");
    assert!(!text("Ann").contains("No font"));
}

#[test]
#[ignore = "needs Poppler"]
fn poppler_finds_no_text_turned_by_a_bidi_control() {
    for control in ["\u{202e}", "\u{2069}\u{202e}", "\u{2067}", "\u{200f}"] {
        let mut sheet = Sheet::new("", Paper::A4);
        sheet.start_section(&format!("Ann{control} – 12 Bob"), 2);
        let text = read("pdftotext", &["-"], &sheet);
        assert!(text.contains("Ann – 12 Bob"), "{text}");
    }
}
