//! Compares the search with a plain replay, and tries the index on changing files.

use std::fs;
use std::path::Path;

use dipan_patterns::{BadPattern, GameIndex, Pattern, Reach, Search, Trace};
use dipan_record::{Node, Record};
use dipan_rules::{Board, BoardTransform, Color, Move, Point, Position, Rules, Size};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

fn record(sgf: &str) -> Record {
    dipan_record::read(sgf.as_bytes()).unwrap().first
}

/// Random play captures much, and plays on the same points again.
fn random_game(size: Size, random: &mut Pcg64Mcg) -> Record {
    let (mut record, mut position) = (Record::new(size), Position::new(size, Rules::JAPANESE));
    (0..2 * size.area()).fold(Record::ROOT, |end, _| {
        let color = position.to_move();
        let legal = size.points().filter(|&at| position.check(color, at).is_ok()).choose(random);
        let played = Move::from(legal.filter(|_| random.random_ratio(19, 20)));
        position.play_as_recorded(color, played);
        record.add(end, Node::with_move(color, played))
    });
    record
}

type NextStone = Option<(Color, Point)>;

struct Replay {
    boards: Vec<Board>,
    moves: Vec<(Color, Move)>,
}

impl Replay {
    fn of(record: &Record) -> Replay {
        let moves: Vec<_> = record.main_line().filter_map(|id| record[id].played()).collect();
        let boards = (0..=moves.len()).map(|count| record.position_after(count).board().clone());
        Replay { boards: boards.collect(), moves }
    }

    /// Gives the first move number with the pattern, and each next move that some laying of it has then.
    fn search(
        &self,
        source: &Board,
        marked: &[Point],
        reach: Reach,
    ) -> Option<(usize, Vec<NextStone>)> {
        let size = source.size();
        let edges = |points: &[Point]| {
            let touches = |is_on: &dyn Fn(&Point) -> bool| points.iter().any(is_on);
            [
                touches(&|at| at.x() == 0),
                touches(&|at| at.y() == 0),
                touches(&|at| at.x() + 1 == size.columns()),
                touches(&|at| at.y() + 1 == size.rows()),
            ]
        };
        let most =
            if reach == Reach::Anywhere { size.columns().max(size.rows()) as isize } else { 0 };
        let mut layings = Vec::new();
        for (across, down) in
            (-most..=most).flat_map(|across| (-most..=most).map(move |down| (across, down)))
        {
            let shifted = |at: &Point| {
                size.point(at.x().checked_add_signed(across)?, at.y().checked_add_signed(down)?)
            };
            let Some(points) = marked.iter().map(shifted).collect::<Option<Vec<_>>>() else {
                continue;
            };
            for transform in BoardTransform::all()
                .filter(|it| it.size(size) == size && edges(&points) == edges(marked))
            {
                layings.push((
                    transform,
                    points.iter().map(|&at| transform.point(size, at)).collect::<Vec<_>>(),
                ));
            }
        }
        self.boards.iter().enumerate().find_map(|(number, board)| {
            let fitting = layings.iter().filter(|(transform, points)| {
                marked.iter().zip(points).all(|(&from, &to)| {
                    source.stone(from).map(|it| transform.color(it)) == board.stone(to)
                })
            });
            let next_moves: Vec<_> = fitting
                .map(|(transform, points)| {
                    self.moves[number..].iter().find_map(|&(color, played)| {
                        let place = points.iter().position(|&at| Some(at) == played.point())?;
                        Some((transform.color(color), marked[place]))
                    })
                })
                .collect();
            (!next_moves.is_empty()).then_some((number, next_moves))
        })
    }
}

/// Cuts patterns out of the games' corners, sides and centres, and gives the number of hits.
fn compare_on_seeded_patterns(games: &[Record], patterns: usize, random: &mut Pcg64Mcg) -> usize {
    let (replays, traces): (Vec<_>, Vec<_>) =
        games.iter().map(|game| (Replay::of(game), Trace::of(game))).unzip();
    let mut hits = 0;
    for round in 0..patterns {
        let source = replays[round % games.len()].boards.iter().choose(random).unwrap();
        let mut span = |lines: usize, is_at_edge: bool| {
            let length = random.random_range(1..=5.min(lines - 2));
            let first = if is_at_edge { 0 } else { random.random_range(1..lines - length) };
            first..first + length
        };
        let (columns, rows) = (
            span(source.size().columns(), round % 3 < 2),
            span(source.size().rows(), round % 3 < 1),
        );
        let is_marked = |at: Point| columns.contains(&at.x()) && rows.contains(&at.y());
        let Ok(pattern) = Pattern::new(source, is_marked) else { continue };
        let marked: Vec<_> = source.size().points().filter(|&at| is_marked(at)).collect();
        for reach in [Reach::InPlace, Reach::Anywhere] {
            let search = Search::new(&pattern, reach);
            for (replay, trace) in replays.iter().zip(&traces) {
                let (hit, expected) =
                    (search.first_hit(trace), replay.search(source, &marked, reach));
                let context = format!("{reach:?} {columns:?} {rows:?} {source:?}");
                assert_eq!(
                    hit.map(|hit| hit.move_number),
                    expected.as_ref().map(|it| it.0),
                    "{context}"
                );
                if let Some((hit, (_, next_moves))) = hit.zip(expected) {
                    assert!(next_moves.contains(&hit.next), "{:?} {context}", hit.next);
                    hits += 1;
                }
            }
        }
    }
    hits
}

#[test]
fn the_search_equals_a_plain_replay_of_games_with_many_captures() {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    for size in [Size::NINE_BY_NINE, Size::new(7, 5).unwrap()] {
        let games: Vec<_> = (0..6).map(|_| random_game(size, &mut random)).collect();
        assert!(games.iter().all(|game| game.final_position().prisoners() != Default::default()));
        assert!(compare_on_seeded_patterns(&games, 90, &mut random) > 200);
    }
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn the_search_equals_a_plain_replay_of_real_games() {
    let games: Vec<_> =
        dipan_testdata::games("amateur-19").iter().step_by(500).map(|sgf| record(sgf)).collect();
    assert!(compare_on_seeded_patterns(&games, 90, &mut Pcg64Mcg::seed_from_u64(2)) > 500);
}

#[test]
fn the_winner_and_the_next_move_are_told_in_the_patterns_place_and_colours() {
    let pattern = Pattern::of_record(&record("(;SZ[9]AB[cc]AW[ec]VW[aa:fd])")).unwrap();
    let game = record("(;SZ[9]RE[W+R];B[ge];W[gg];B[aa];W[hf])");
    let hit = Search::new(&pattern, Reach::InPlace).first_hit(&Trace::of(&game)).unwrap();
    let at = |vertex| Size::NINE_BY_NINE.parse_vertex(vertex).unwrap();
    assert_eq!(
        (hit.move_number, hit.next, hit.winner),
        (2, Some((Color::Black, at("D8"))), Some(Color::Black))
    );
    assert_eq!(hit.frame, [at("F6"), at("J1")]);
}

#[test]
fn a_stone_is_never_found_beside_one_that_it_has_just_captured() {
    let game = Trace::of(&record("(;SZ[3]AB[ba]AW[aa];B[ab])"));
    let number = |diagram: &str| {
        Search::new(&diagram.parse().unwrap(), Reach::InPlace)
            .first_hit(&game)
            .map(|hit| hit.move_number)
    };
    assert_eq!(number("OX?\nX??\n???"), None);
    assert_eq!(number(".X?\nX??\n???"), Some(1));
    assert_eq!(number("ox?\r\n.??\r\n???"), Some(0));
}

#[test]
fn a_pattern_without_stones_is_refused() {
    assert_eq!("..\n.?".parse::<Pattern>().err(), Some(BadPattern::NoStones));
    assert_eq!("X.\n.".parse::<Pattern>().err(), Some(BadPattern::NotADiagram));
}

#[test]
fn the_index_follows_its_files_and_is_refused_when_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let search = Search::new(&"X??\n???\n???".parse().unwrap(), Reach::InPlace);
    let mut index = GameIndex::default();
    let mut update = |files: &[(&str, &str)]| {
        for (name, sgf) in files {
            fs::write(folder.path().join(name), sgf).unwrap();
        }
        let paths =
            fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path()).collect();
        let read = |path: &Path| {
            vec![dipan_record::read_file(path).ok().map(|file| Trace::of(&file.first))]
        };
        let changes = index.update(folder.path(), paths, read, |_| Ok::<(), ()>(())).unwrap();
        (changes, index.search(&search).games.len())
    };
    assert_eq!(
        update(&[("a", "(;SZ[3];B[aa])"), ("b", "(;SZ[3];B[bb])"), ("c", "no game")]),
        (3, 1)
    );
    assert_eq!(update(&[]), (0, 1));
    assert_eq!(update(&[("b", "(;SZ[3];B[bb];W[cc])")]), (1, 2));
    fs::remove_file(folder.path().join("a")).unwrap();
    assert_eq!(update(&[]), (1, 1));
    assert_eq!(index.unreadable_files().collect::<Vec<_>>(), [Path::new("c")]);

    let bytes = index.to_bytes();
    assert_eq!(GameIndex::from_bytes(&bytes).unwrap().search(&search).games.len(), 1);
    for place in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[place] ^= 0x55;
        assert!(
            GameIndex::from_bytes(&damaged).is_none()
                && GameIndex::from_bytes(&bytes[..place]).is_none()
        );
    }
}
