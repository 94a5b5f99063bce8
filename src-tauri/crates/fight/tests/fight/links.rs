use dipan_fight::{Certainty, Link, Reason, Status};
use dipan_rules::Color;

use crate::common::{ask, at, corner};

fn link(rows: &str, one: &str, other: &str) -> Option<Link> {
    let position = corner(&format!(". . . {rows}"), Color::Black);
    Link::between(position.board(), at(&position, one), at(&position, other))
}

#[test]
fn the_standard_links_are_secure() {
    let (diagonal, bamboo, tigers_mouth) =
        ("...X ....X", "...XX ..... ...XX", "...OX.XO ...OXX.. ...OO");
    assert_eq!(link(diagonal, "D16", "E15"), Some(Link::Secure));
    assert_eq!(link(bamboo, "D16", "D14"), Some(Link::Secure));
    assert_eq!(link(tigers_mouth, "E16", "G16"), Some(Link::Secure));
}

#[test]
fn a_peep_makes_a_cutting_point() {
    let rows = "....O ....O ..XX.XX ....O ....O";
    let Some(Link::Cuttable { linking_points, cutting_points }) = link(rows, "D14", "F14") else {
        panic!()
    };
    let gap = at(&corner(rows, Color::Black), "E14");
    assert_eq!(
        [linking_points, cutting_points].map(|points| points.iter().collect::<Vec<_>>()),
        [[gap]; 2]
    );
    assert_eq!(link("....O ....O ..XXOXX ....O ....O", "D14", "F14"), Some(Link::Cut));
    assert_eq!(link(rows, "D14", "E15"), None);
}

#[test]
fn stones_live_by_their_link_to_a_living_group() {
    let cuttable = ask(".X.X.XX.O. XXXXOOOOO. OOOOO.....", "G19");
    assert_eq!(cuttable.status, Status::Unsettled);
    assert!(matches!(cuttable.reason, Some(Reason::CuttingPoint { friend }) if friend.len() == 6));
    let linked = ask(".X.X.XO. XXXX.XO. OOOOOOO.", "F19");
    assert_eq!((linked.status, linked.certainty), (Status::Alive, Certainty::Proved));
    assert!(matches!(linked.reason, Some(Reason::Linked { .. })), "{linked:?}");
}
