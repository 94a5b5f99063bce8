//! The scanner on the real pictures of the test data. Run it with `--nocapture` for the figures of
//! `docs/internals/scanning.md`.

use std::collections::BTreeMap;
use std::fs::File;
use std::iter::successors;

use dipan_rules::{Board, Color};
use dipan_scan::{Photo, Scan};
use serde::Deserialize;

/// Only these scenes were looked at while the scanner was made.
const SCENES_FOR_TUNING: [&str; 6] =
    ["gobonline", "gomrade-t", "imago-2", "tengen-9", "watcher-1", "watcher-3"];

/// The hashes of the positions in `book-1.png` to `book-11.png`, model-labelled from the pictures.
const BOOK_POSITIONS: [u64; 11] = [
    0x6420_b899_d4f2_5538,
    0x579a_a208_eeb8_9fe0,
    0x2b63_0393_cd44_0f26,
    0xf118_6300_552f_4513,
    0x6420_b899_d4f2_5538,
    0xb6ef_f842_fdba_a852,
    0x29c5_82d7_b574_48ec,
    0x0e15_38ff_bd63_3cb8,
    0xb8ce_fe9f_f1db_97e7,
    0x802c_dc66_7f56_e468,
    0x7a61_12f9_7346_268b,
];

#[derive(Deserialize)]
struct Label {
    file: String,
    scene: String,
    kind: String,
    size: Option<usize>,
    black: Option<usize>,
    white: Option<usize>,
    board: Option<Vec<String>>,
}

/// A board that is labelled only by its numbers of stones counts their differences as wrong and not ringed.
struct Mistakes {
    wrong: usize,
    ringed: usize,
    rings: usize,
    points: usize,
}

fn scan(file: &str) -> Option<Scan> {
    Scan::find(
        &Photo::read(File::open(dipan_testdata::path("photos").join(file)).unwrap()).unwrap(),
    )
}

fn labels(kind: &str) -> impl Iterator<Item = Label> {
    dipan_testdata::json_lines::<Label>("photos/expected.jsonl")
        .into_iter()
        .filter(move |label| label.kind == kind)
}

/// Gives `None` if the grid is not found, or has another size.
fn mistakes(label: &Label) -> Option<Mistakes> {
    let scan = scan(&label.file).filter(|scan| {
        scan.board.size().is_square() && Some(scan.board.size().rows()) == label.size
    })?;
    let (rings, points) = (scan.unsure.len(), scan.board.size().area());
    let Some(rows) = &label.board else {
        let count = |color| scan.board.stones().filter(|&(_, owner)| owner == color).count();
        let wrong =
            count(Color::Black).abs_diff(label.black?) + count(Color::White).abs_diff(label.white?);
        return Some(Mistakes { wrong, ringed: 0, rings, points });
    };
    let truth: Board = rows.join("\n").parse().unwrap();
    let compared = successors(Some(scan), |scan| Some(scan.turned())).take(4).map(|scan| {
        let wrong: Vec<_> =
            truth.size().points().filter(|&at| truth.stone(at) != scan.board.stone(at)).collect();
        let ringed = wrong.iter().filter(|&&at| scan.unsure.contains(at)).count();
        Mistakes { wrong: wrong.len(), ringed, rings, points }
    });
    compared.min_by_key(|mistakes| mistakes.wrong)
}

fn mean(figures: impl Iterator<Item = f64>) -> f64 {
    let (count, sum) = figures.fold((0.0, 0.0), |(count, sum), figure| (count + 1.0, sum + figure));
    sum / count
}

/// Prints and gives the shares of grids found, of their points right, of boards exact and of wrong points ringed.
fn report(name: &str, scenes: &[&Vec<Option<Mistakes>>]) -> [f64; 4] {
    let by_scene = |figure: fn(&Option<Mistakes>) -> Option<f64>| {
        mean(
            scenes
                .iter()
                .map(|scene| mean(scene.iter().filter_map(figure)))
                .filter(|it| it.is_finite()),
        )
    };
    let found = by_scene(|it| Some(f64::from(it.is_some())));
    let right = by_scene(|it| it.as_ref().map(|it| 1.0 - it.wrong as f64 / it.points as f64));
    let exact = by_scene(|it| Some(f64::from(it.as_ref().is_some_and(|it| it.wrong == 0))));
    let rings = by_scene(|it| it.as_ref().map(|it| it.rings as f64));
    let total = |count: fn(&Mistakes) -> usize| {
        scenes.iter().copied().flatten().flatten().map(count).sum::<usize>()
    };
    let (wrong, ringed) = (total(|it| it.wrong), total(|it| it.ringed));
    println!(
        "{name}: found {found:.3}, right {right:.4}, exact {exact:.3}, {ringed} of {wrong} ringed, {rings:.1} rings a board"
    );
    [found, right, exact, ringed as f64 / wrong as f64]
}

fn by_scene(kind: &str) -> BTreeMap<String, Vec<Option<Mistakes>>> {
    let mut scenes = BTreeMap::<_, Vec<_>>::new();
    for label in labels(kind) {
        let mistakes = mistakes(&label);
        match &mistakes {
            None => println!("{}: no grid", label.file),
            Some(Mistakes { wrong: 0, .. }) => {}
            Some(Mistakes { wrong, ringed, .. }) => {
                println!("{}: {wrong} wrong, {ringed} ringed", label.file)
            }
        }
        scenes.entry(label.scene).or_default().push(mistakes);
    }
    scenes
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn most_real_photos_are_read_exactly() {
    let scenes = by_scene("photo");
    for (name, is_tuned) in [("scenes for tuning", true), ("unseen scenes", false)] {
        let half = scenes
            .iter()
            .filter(|(scene, _)| SCENES_FOR_TUNING.contains(&scene.as_str()) == is_tuned);
        report(name, &half.map(|(_, photos)| photos).collect::<Vec<_>>());
    }
    report("coloured light", &by_scene("coloured-light").values().collect::<Vec<_>>());
    let [found, right, exact, _] = report("all photos", &scenes.values().collect::<Vec<_>>());
    assert!(found >= 0.95 && right >= 0.997 && exact >= 0.8);
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn screenshots_and_book_diagrams_are_exact() {
    let is_exact = |label: &Label| mistakes(label).is_some_and(|it| it.wrong == 0);
    assert_eq!(labels("screenshot").filter(is_exact).count(), 4);
    let is_read = |&(hash, number): &(u64, u32)| {
        scan(&format!("book-{number}.png")).is_some_and(|scan| scan.board.hash() == hash)
    };
    let read = BOOK_POSITIONS.into_iter().zip(1..).filter(is_read).count();
    println!("{read} of 11 book diagrams are exact");
    assert!(read >= 9);
}
