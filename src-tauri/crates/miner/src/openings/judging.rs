//! Has KataGo's transformer judge the book's moves, and those that kyu players make in their place.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use dipan_openings::stored::{Entry, StoredMistake, StoredPoint};
use dipan_openings::{Area, Shape};
use dipan_rules::{Color, Komi, Move, Point, Position, Rules, Size};
use serde::{Deserialize, Serialize};

use super::counts::Entries;
use crate::cores::on_every_core;
use crate::teacher::Teacher;

/// The moves of a position are judged if it has so many games, in a corner and on the whole board.
const FEWEST_CORNER_GAMES: u32 = 40;
const FEWEST_WHOLE_BOARD_GAMES: u32 = 300;
const QUICK_VISITS: u32 = 10;
/// A move that seems to lose points is searched again with so many visits, and so is the best one.
const CAREFUL_VISITS: u32 = 64;
const SUSPECT_LOSS_POINTS: f32 = 1.4;
/// A quick search that finds such a loss on every board is believed.
const PLAIN_LOSS_POINTS: f32 = 3.5;
/// A move's loss is measured against the best of this many commonest moves.
const STANDARD_MOVES: usize = 3;
/// A mistake loses at least so many points, whichever side the ladders favour.
const LEAST_MISTAKE_POINTS: f32 = 1.55;
/// A kyu move gets the careful search if the quick one finds such a loss on average.
const SUSPECT_MISTAKE_POINTS: f32 = 1.0;
/// Strong players make a mistake less often than once in so many games.
const RAREST_GOOD_MOVE: u32 = 200;
/// A move belongs to a sequence if it is within so many lines of one of its stones.
const LOCAL_LINES: usize = 3;
const MOST_MISTAKES: usize = 3;
const MOST_PUNISHING_MOVES: usize = 5;
const POSITIONS_PER_ROUND: usize = 50;

/// A position of the book, with no stones but its own.
struct Case {
    position: Position,
    area: Area,
    shape: Shape,
}

/// What was found in one position. The journal has a line of JSON for each.
#[derive(Serialize, Deserialize)]
struct Findings {
    key: u64,
    losses_in_tenths: Vec<(StoredPoint, u8)>,
    mistakes: Vec<StoredMistake>,
}

/// What follows from one move, on each of the boards that it is tried on.
struct Trial {
    movers_leads: Vec<f32>,
    replies: Vec<Vec<Move>>,
}

pub(super) fn judge(entries: &mut Entries, of_kyu_players: &Entries, journal: &Path) -> Result<()> {
    let mut file = File::options().create(true).append(true).open(journal)?;
    let text = fs::read_to_string(journal)?;
    let earlier = text.lines().filter_map(|line| serde_json::from_str::<Findings>(line).ok());
    let mut known: HashMap<_, _> = earlier.map(|findings| (findings.key, findings)).collect();
    let mut cases = common_positions(entries);
    cases.retain(|case| !known.contains_key(&case.shape.key()));
    let teacher = Teacher::load_fast()?;
    for (round, some) in cases.chunks(POSITIONS_PER_ROUND).enumerate() {
        eprintln!("{} positions to go", cases.len() - round * POSITIONS_PER_ROUND);
        let find = |case: &Case| {
            let key = case.shape.key();
            vec![case.findings(&teacher, &entries[&key], of_kyu_players.get(&key))]
        };
        for findings in on_every_core(some, find) {
            // The line begins afresh, in case a run was stopped in the middle of the last one.
            write!(file, "\n{}", serde_json::to_string(&findings)?)?;
            known.insert(findings.key, findings);
        }
    }
    for (entry, findings) in
        entries.iter_mut().filter_map(|(key, entry)| Some((entry, known.remove(key)?)))
    {
        for stored in &mut entry.moves {
            let found = findings.losses_in_tenths.iter().find(|(point, _)| *point == stored.point);
            stored.loss_tenths = found.map(|&(_, tenths)| tenths);
        }
        entry.mistakes = findings.mistakes;
    }
    Ok(())
}

/// Walks the book from the empty boards, and gives the positions to judge, the commonest first.
fn common_positions(entries: &Entries) -> Vec<Case> {
    let starts = [
        (Size::STANDARD, Area::UpperLeft),
        (Size::STANDARD, Area::WholeBoard),
        (Size::NINE_BY_NINE, Area::WholeBoard),
    ];
    let mut waiting =
        Vec::from(starts.map(|(size, area)| (Position::new(size, Rules::JAPANESE), area)));
    let (mut seen, mut cases) = (HashSet::new(), Vec::new());
    while let Some((position, area)) = waiting.pop() {
        let shape = Shape::of(&position, area);
        if !seen.insert(shape.key()) {
            continue;
        }
        let entry = entries.get(&shape.key());
        let stones = entry
            .iter()
            .flat_map(|entry| &entry.moves)
            .map(|stored| Move::Place(point_of(&shape, stored.point)));
        for played in stones.chain(area.is_corner().then_some(Move::Pass)) {
            let mut next = position.clone();
            waiting.extend(next.play(played).is_ok().then_some((next, area)));
        }
        let fewest = if area.is_corner() { FEWEST_CORNER_GAMES } else { FEWEST_WHOLE_BOARD_GAMES };
        if entry.is_some_and(|entry| entry.games.total() >= fewest && !entry.moves.is_empty()) {
            cases.push(Case { position, area, shape });
        }
    }
    cases.sort_by_key(|case| std::cmp::Reverse(entries[&case.shape.key()].games.total()));
    cases
}

fn point_of(shape: &Shape, stored: StoredPoint) -> Point {
    shape.lines_from_book(&[stored])[0][0]
}

impl Case {
    fn findings(
        &self,
        teacher: &Teacher,
        entry: &Entry,
        of_kyu_players: Option<&Entry>,
    ) -> Findings {
        let boards = self.boards(teacher);
        let trial =
            |stored, visits| Trial::of(teacher, &boards, point_of(&self.shape, stored), visits);
        let mut moves = entry.moves.clone();
        moves.sort_by_key(|stored| {
            std::cmp::Reverse(stored.games.total() + 3 * stored.games.recent)
        });
        let quick: Vec<_> = moves.iter().map(|stored| trial(stored.point, QUICK_VISITS)).collect();
        let best = (0..quick.len().min(STANDARD_MOVES))
            .max_by(|&one, &other| quick[one].mean_lead().total_cmp(&quick[other].mean_lead()))
            .unwrap_or(0);
        let careful_best = std::cell::LazyCell::new(|| trial(moves[best].point, CAREFUL_VISITS));

        let loss = |stored: StoredPoint, tried: &Trial| match quick[best].least_gain_over(tried) {
            plain if !(SUSPECT_LOSS_POINTS..PLAIN_LOSS_POINTS).contains(&plain) => plain,
            _ => careful_best.least_gain_over(&trial(stored, CAREFUL_VISITS)),
        };
        let losses = moves
            .iter()
            .zip(&quick)
            .map(|(stored, tried)| (stored.point, tenths(loss(stored.point, tried))));

        let is_played = |point| {
            moves.iter().any(|it| {
                it.point == point && it.games.total() * RAREST_GOOD_MOVE >= entry.games.total()
            })
        };
        let mut suspects: Vec<_> = of_kyu_players.iter().flat_map(|entry| &entry.moves).collect();
        suspects.retain(|it| {
            self.area.is_corner()
                && !is_played(it.point)
                && self.is_local(point_of(&self.shape, it.point))
        });
        suspects.sort_by_key(|stored| std::cmp::Reverse(stored.games.total()));
        let mistakes = suspects.into_iter().filter_map(|stored| {
            let is_suspect = quick[best].mean_lead()
                - trial(stored.point, QUICK_VISITS).mean_lead()
                >= SUSPECT_MISTAKE_POINTS;
            let tried = is_suspect.then(|| trial(stored.point, CAREFUL_VISITS))?;
            let loss = Some(careful_best.least_gain_over(&tried))
                .filter(|&loss| loss >= LEAST_MISTAKE_POINTS)?;
            let line = self.with_punishment(point_of(&self.shape, stored.point), &tried)?;
            Some(StoredMistake { line, kyu_games: stored.games.total(), loss_tenths: tenths(loss) })
        });
        Findings {
            key: self.shape.key(),
            losses_in_tenths: losses.collect(),
            mistakes: mistakes.take(MOST_MISTAKES).collect(),
        }
    }

    /// A corner is tried with a stone in each other corner, in both colourings so that either side
    /// has the ladder once. The komi makes each board even, since a search judges best there.
    fn boards(&self, teacher: &Teacher) -> Vec<Position> {
        if !self.area.is_corner() {
            return vec![self.position.clone()];
        }
        let surrounded = |color: Color| {
            let mut position = self.position.clone();
            let stones = [(15, 3, color), (3, 15, !color), (15, 15, color)];
            position.set_up(stones.map(|(x, y, color)| {
                (Size::STANDARD.point(x, y).expect("it is on the board"), Some(color))
            }));
            let even =
                position.rules().komi.points() + teacher.evaluate(&position).black_lead.round();
            position.set_rules(Rules {
                komi: Komi::new(even).unwrap_or(position.rules().komi),
                ..position.rules()
            });
            position
        };
        Color::BOTH.map(surrounded).into()
    }

    fn is_local(&self, point: Point) -> bool {
        self.area.contains(point)
            && self
                .position
                .board()
                .stones()
                .any(|(at, _)| at.chebyshev_distance(point) <= LOCAL_LINES)
    }

    /// Gives the mistake with the moves that follow it here on every board, if there are any.
    fn with_punishment(&self, mistake: Point, tried: &Trial) -> Option<Vec<StoredPoint>> {
        let replies = tried.replies[0].iter().enumerate().map_while(|(index, reply)| {
            let is_agreed = tried.replies.iter().all(|other| other.get(index) == Some(reply));
            reply.point().filter(|&at| is_agreed && self.is_local(at))
        });
        let mut line: Vec<_> =
            std::iter::once(mistake).chain(replies.take(MOST_PUNISHING_MOVES)).collect();
        // The line ends with a move of the side that punishes.
        line.truncate(line.len() / 2 * 2);
        (!line.is_empty()).then(|| self.shape.line_to_book(&line))
    }
}

impl Trial {
    fn of(teacher: &Teacher, boards: &[Position], point: Point, visits: u32) -> Trial {
        let search = |before: &Position| {
            let mut after = before.clone();
            after.play_as_recorded(before.to_move(), Move::Place(point));
            let mut found = teacher.search(&after, visits).expect("nothing cancels the search");
            (before.to_move().sign() * found.black_lead, found.suggestions.swap_remove(0).variation)
        };
        let (movers_leads, replies) = boards.iter().map(search).unzip();
        Trial { movers_leads, replies }
    }

    fn mean_lead(&self) -> f32 {
        self.movers_leads.iter().sum::<f32>() / self.movers_leads.len() as f32
    }

    /// Tells how much better this move is than the other, on the board where that is least.
    fn least_gain_over(&self, other: &Trial) -> f32 {
        let gains =
            self.movers_leads.iter().zip(&other.movers_leads).map(|(own, other)| own - other);
        gains.fold(f32::INFINITY, f32::min)
    }
}

fn tenths(points: f32) -> u8 {
    (10.0 * points).round() as u8
}
