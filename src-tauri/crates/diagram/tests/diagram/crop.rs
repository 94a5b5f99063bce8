use dipan_diagram::Diagram;
use dipan_rules::Size;
use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::Document;

fn diagram(sgf: &str, first_numbered: Option<usize>) -> Diagram {
    let record = dipan_record::read(sgf.as_bytes()).unwrap().first;
    Diagram::new(&record, record.main_line().last().unwrap(), first_numbered)
}

fn cropped(diagram: Diagram, corners: [(usize, usize); 2]) -> Diagram {
    diagram.cropped(corners.map(|(x, y)| Size::LARGEST.point(x, y).unwrap()))
}

fn texts(diagram: &Diagram) -> Vec<String> {
    let svg = diagram.to_svg();
    let document = Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

#[test]
fn a_crop_leaves_out_what_is_beyond_it_and_notes_the_moves_there() {
    let game = diagram("(;SZ[9];B[hb];W[cc];B[ia];W[cc]LB[ha:in][aa:out])", Some(1));
    assert_eq!(
        texts(&cropped(game, [(7, 0), (8, 1)])),
        ["H", "H", "J", "J", "9", "9", "8", "8", "3", "1", "in", "2 = C7", "4 = C7"]
    );
}

#[test]
fn real_edges_are_thick_and_other_lines_run_out_half_a_cell() {
    let corner = cropped(diagram("(;SZ[19])", None), [(17, 0), (18, 1)]);
    let pixels = Pixmap::decode_png(&corner.to_png().unwrap()).unwrap();
    assert_eq!((pixels.width(), pixels.height()), (280, 280));
    let dark = |x, y| pixels.pixel(x, y).unwrap().red() < 128;
    // The lines are at 100 and 180 each way.
    assert_eq!([100, 180].map(|x| (x - 9..x + 9).filter(|x| dark(*x, 140)).count()), [2, 8]);
    assert_eq!([100, 180].map(|y| (y - 9..y + 9).filter(|y| dark(140, *y)).count()), [8, 2]);
    assert_eq!([58, 61, 181, 185].map(|x| dark(x, 180)), [false, true, true, false]);
    assert_eq!([95, 98, 218, 221].map(|y| dark(100, y)), [false, true, true, false]);
}

#[test]
fn corners_may_be_swapped_or_beyond_the_board() {
    let game = diagram("(;SZ[9];B[cc];W[])", Some(1));
    let svg = |corners| cropped(game.clone(), corners).to_svg();
    assert_eq!(svg([(24, 24), (0, 0)]), game.to_svg());
    assert_eq!(svg([(1, 5), (4, 2)]), svg([(1, 2), (4, 5)]));
    assert_eq!(svg([(20, 20), (24, 24)]), svg([(8, 8), (8, 8)]));
}

#[test]
fn numbers_and_notes_can_start_from_one() {
    let sgf = "(;SZ[2];B[aa];W[];B[bb];W[bb];B[aa])";
    let numbers =
        |first| texts(&diagram(sgf, Some(first)).with_move_shown_as_one(first)).split_off(8);
    assert_eq!(numbers(3), ["1", "2 = 1", "3 = A2"]);
    assert_eq!(numbers(0), numbers(1));
}
