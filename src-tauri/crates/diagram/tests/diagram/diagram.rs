use dipan_diagram::Diagram;
use dipan_record::Mark;
use dipan_rules::{Count, PointSet};
use dipan_territory::{DistanceMap, Territory};
use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::Document;

/// White takes the ko at move 2, Black takes it back at 5, and White passes.
const KO: &str = "(;SZ[5]AB[ba][ab][bc][cb]AW[ca][db][cc];B[ee];W[bb];B[ae];W[be];B[cb];W[])";

fn diagram(sgf: &str, first_numbered: Option<usize>) -> Diagram {
    let record = dipan_record::read(sgf.as_bytes()).unwrap().first;
    Diagram::new(&record, record.main_line().last().unwrap(), first_numbered)
}

/// The texts in the SVG, without the coordinates.
fn texts(diagram: &Diagram) -> Vec<String> {
    let svg = diagram.to_svg();
    let document = Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.skip(20).map(|node| node.text().unwrap().to_owned()).collect()
}

#[test]
fn numbers_cover_the_range_and_a_move_on_a_taken_point_gets_a_note() {
    assert_eq!(texts(&diagram(KO, None)), [""; 0]);
    assert_eq!(texts(&diagram(KO, Some(2))), ["2", "3", "4", "5 = C4", "6 = pass"]);
    assert_eq!(texts(&diagram(KO, Some(5))), ["5", "6 = pass"]);
    let retaken = KO.replace(";W[])", ";W[ed];B[de];W[bb])");
    assert_eq!(texts(&diagram(&retaken, Some(2))).last().unwrap(), "8 = 2");
}

#[test]
fn a_mark_under_a_move_number_gets_a_note() {
    let plain = diagram("(;SZ[5];B[aa];W[ba])", Some(1));
    let at = |x| plain.position().size().point(x, 0).unwrap();
    let label = |text: &str| Mark::Label(text.to_owned());
    let marks = vec![(at(0), Mark::Triangle), (at(1), label("a")), (at(2), label("b"))];
    assert_eq!(texts(&plain.with_marks(marks)), ["1", "2", "b", "△ = 1", "a = 2"]);
}

#[test]
fn a_label_stays_text() {
    let labelled = diagram("(;SZ[5]LB[aa:<a>&\\]\\\\][bb:x\u{1}y])", None);
    assert_eq!(texts(&labelled), ["<a>&]\\", "x y"]);
}

#[test]
fn the_png_is_white_for_print_and_painted_with_the_map() {
    let plain = diagram("(;SZ[5];B[bb];W[dd])", Some(1));
    let red = |diagram: &Diagram, spots: [(u32, u32); 2]| {
        let pixels = Pixmap::decode_png(&diagram.to_png().unwrap()).unwrap();
        assert_eq!((pixels.width(), pixels.height()), (520, 520));
        spots.map(|(x, y)| pixels.pixel(x, y).unwrap().red())
    };
    let (stones, corners) = ([(155, 180), (315, 340)], [(80, 80), (440, 440)]);
    assert_eq!((red(&plain, stones), red(&plain, corners)), ([0, 255], [255, 255]));

    let walls = diagram("(;SZ[5]AB[ba:be]AW[da:de])", None);
    let map = Territory::by_distance(walls.position(), &DistanceMap::new(walls.position().board()));
    let [blacks, whites] = red(&walls.with_map(map), corners);
    assert!(blacks < 140 && whites > 230);
}

#[test]
fn a_stone_that_the_map_takes_for_dead_is_small_and_crossed() {
    let walls = diagram("(;SZ[5]AB[ca:ce]AW[da:de][aa])", None);
    let dead = PointSet::from_iter(walls.position().size().point(0, 0));
    let map = Territory::by_count(walls.position(), &Count::new(walls.position(), &dead));
    let svg = walls.with_map(map).to_svg();
    let document = Document::parse(&svg).unwrap();
    let small = document.descendants().filter(|node| node.attribute("r") == Some("13"));
    let places = small.map(|circle| {
        (circle.attribute("cx"), circle.next_sibling().unwrap().has_tag_name("path"))
    });
    assert_eq!(places.collect::<Vec<_>>(), [(Some("50"), true)]);
}

#[test]
fn numbers_follow_the_records_own_and_stones_that_are_cleared_or_recoloured_go() {
    assert_eq!(texts(&diagram("(;SZ[5];B[aa];W[ba]MN[51];B[ca])", Some(1))), ["1", "51", "52"]);
    let edited = diagram("(;SZ[5];B[aa];W[ba];AE[aa]AB[ba];B[ca])", Some(1));
    assert_eq!(texts(&edited), ["3", "1 = A5", "2 = B5"]);
    let circles = |diagram: &Diagram| diagram.to_svg().matches("<circle").count();
    assert_eq!(circles(&edited), circles(&diagram("(;SZ[5]AB[ba][ca])", None)));
}
