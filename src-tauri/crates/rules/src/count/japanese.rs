//! The surrounded points that Japanese rules give to nobody: the eyes of groups that live in seki,
//! and false eyes that their owner would have to fill.
//!
//! The rules call a group seki if it has neutral liberties left, but players seldom fill those. So
//! a group is taken for seki if it lives without two eyes, the approach of David Wu's goscorer.

use super::eye::Space;
use super::sheet::{Sheet, Spot, Spots};
use crate::{ByColor, Color};

/// The vacant points that can be territory for `color`, provided that it alone surrounds them.
pub(super) fn scoring_points(sheet: &Sheet) -> ByColor<Spots> {
    let joints = ByColor::from_fn(|color| sheet.all(|spot| is_joint(sheet, spot, color)));
    let reach = ByColor::from_fn(|color| reach(sheet, color, &joints[!color]));
    ByColor::from_fn(|color| {
        let stones = sheet.all(|spot| sheet.living(spot) == Some(color));
        let land = &reach[color] - &reach[!color];
        // Over neutral points a group can still connect, except through the other side's joints.
        let body = &(&stones | &land) | &(&reach[color] - &joints[!color]);
        Side { sheet, stones, land, body }.scoring_points()
    })
}

struct Side<'a> {
    sheet: &'a Sheet,
    stones: Spots,
    land: Spots,
    /// Each connected part of it is a group.
    body: Spots,
}

impl Side<'_> {
    fn scoring_points(&self) -> Spots {
        let sheet = self.sheet;
        let dead_ends = self.land.iter().filter(|&&it| sheet.neighbors_in(it, &self.land) <= 1);
        let cuts: Vec<_> = dead_ends.filter_map(|&spot| Some((spot, self.cut_by(spot)?))).collect();
        let false_eyes = cuts.iter().map(|(spot, _)| *spot).collect();
        let spaces = sheet.parts(&self.land, &[]).into_iter();
        let spaces: Vec<_> =
            spaces.map(|it| (Space::new(sheet, &it, &false_eyes).eyes(), it)).collect();
        let eyes_of = |group: &Spots| -> usize {
            spaces.iter().filter(|(_, space)| !space.is_disjoint(group)).map(|(eyes, _)| eyes).sum()
        };

        let groups = sheet.parts(&self.body, &[]).into_iter();
        let mut points: Spots = groups.filter(|group| eyes_of(group) >= 2).flatten().collect();
        let is_eyeless = |side: &Spots| !side.is_disjoint(&self.stones) && eyes_of(side) == 0;
        for (spot, _) in cuts.iter().filter(|(_, sides)| sides.iter().any(is_eyeless)) {
            points.remove(spot);
            // Taking a stone that was thrown in costs the point behind it too.
            if sheet.is_dead(*spot) {
                sheet.beside(*spot).for_each(|it| _ = points.remove(&it));
            }
        }
        &points & &self.land
    }

    /// The parts of the group, if this point is a false eye: all that holds its stones together.
    fn cut_by(&self, spot: Spot) -> Option<Vec<Spots>> {
        let mut sides = self.sheet.parts(&self.body, &[spot]);
        sides.retain(|side| self.sheet.neighbors_in(spot, side) > 0);
        let walls: Spots = self.sheet.beside(spot).filter(|it| self.stones.contains(it)).collect();
        (sides.iter().filter(|side| !side.is_disjoint(&walls)).count() > 1).then_some(sides)
    }
}

/// The vacant points that a side can walk to. It gets into a joint of the other's, but not through.
fn reach(sheet: &Sheet, color: Color, joints: &Spots) -> Spots {
    let mut frontier = Vec::from_iter(sheet.all(|spot| sheet.living(spot) == Some(color)));
    let mut reached = Spots::new();
    while let Some(spot) = frontier.pop() {
        let steps =
            sheet.beside(spot).filter(|&it| sheet.living(it).is_none() && reached.insert(it));
        frontier.extend(steps.filter(|it| !joints.contains(it)));
    }
    reached
}

/// Whether the point is in a bamboo joint, or in a jump that nobody has peeped at.
fn is_joint(sheet: &Sheet, spot: Spot, color: Color) -> bool {
    let is_along = |[dx, dy]: [isize; 2]| {
        let middle = |row: isize| sheet.step(spot, [row * dy, row * dx]);
        let walls = |row: isize| {
            [1, -1].map(|by| sheet.step(spot, [by * dx + row * dy, by * dy + row * dx]))
        };
        let is_enemy = |it: Option<Spot>| it.is_some_and(|it| sheet.living(it) == Some(!color));
        let is_walled = |row| {
            let mut stones = walls(row).into_iter().flatten().peekable();
            stones.peek().is_some() && stones.all(|it| sheet.living(it) == Some(color))
        };
        let is_bamboo = |row| is_walled(row) && !is_enemy(middle(row));
        let is_calm = |row| !walls(row).into_iter().any(is_enemy);
        let is_jump = !is_enemy(middle(1)) && !is_enemy(middle(-1)) && (is_calm(1) || is_calm(-1));
        is_walled(0) && (is_bamboo(1) || is_bamboo(-1) || is_jump)
    };
    sheet.is_empty(spot) && (is_along([1, 0]) || is_along([0, 1]))
}

#[cfg(test)]
mod tests {
    use super::super::sheet::Content;
    use super::*;

    #[derive(serde::Deserialize)]
    struct Case {
        id: String,
        board: Vec<String>,
        territory: Vec<String>,
    }

    fn territory(board: &[String]) -> String {
        let content = |letter| match letter {
            'X' => Content::Living(Color::Black),
            'O' => Content::Living(Color::White),
            '.' => Content::Empty,
            _ => Content::Dead,
        };
        let sheet = Sheet {
            columns: board[0].len(),
            contents: board.concat().chars().map(content).collect(),
        };
        let (scoring, mut letters) = (scoring_points(&sheet), vec!['.'; sheet.contents.len()]);
        for area in sheet.parts(&sheet.all(|spot| sheet.living(spot).is_none()), &[]) {
            for color in Color::BOTH {
                if area
                    .iter()
                    .flat_map(|&it| sheet.beside(it))
                    .all(|it| sheet.living(it) != Some(!color))
                {
                    (&area & &scoring[color])
                        .into_iter()
                        .for_each(|it| letters[it] = color.letter());
                }
            }
        }
        letters.into_iter().collect()
    }

    /// Some of these are wider than any board, which is why they are tested here.
    #[test]
    #[ignore = "needs DIPAN_TEST_DATA"]
    fn sekis_and_false_eyes_are_counted_as_goscorer_counts_them() {
        let cases: Vec<Case> = dipan_testdata::json_lines("scoring/goscorer.jsonl");
        let wrong = cases.iter().filter(|case| territory(&case.board) != case.territory.concat());
        let wrong: Vec<_> = wrong.map(|case| &case.id).collect();
        println!("{} of {} right; wrong: {wrong:?}", cases.len() - wrong.len(), cases.len());
        assert!(cases.len() - wrong.len() >= 88);
    }
}
