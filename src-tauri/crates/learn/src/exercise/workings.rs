//! What an exercise keeps back until it is answered: the marks and figures that show why.

use dipan_record::{Mark, Record};
use dipan_rules::{Point, PointSet};

use super::point_list::{read_points, write_points};
use super::properties::{FIGURES_PROPERTY, LATER_MARKS_PROPERTY, OPEN_POINTS_PROPERTY};
use super::tree::Exercise;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Workings {
    /// Each point gets its number written on it, or else a circle.
    pub marks: Vec<(Point, Option<i32>)>,
    /// The numbers for the task's sentence, in rows. Where they are each side's, Black's come first.
    pub figures: Vec<Vec<i32>>,
}

impl Workings {
    pub fn board_marks(&self) -> impl Iterator<Item = (Point, Mark)> {
        let mark =
            |number: Option<i32>| number.map_or(Mark::Circle, |it| Mark::Label(it.to_string()));
        self.marks.iter().map(move |&(point, number)| (point, mark(number)))
    }
}

impl Exercise {
    pub fn workings(&self) -> Workings {
        let text = |name| self.record[Record::ROOT].text(name).unwrap_or_default();
        let row = |row: &str| row.split_whitespace().filter_map(|it| it.parse().ok()).collect();
        Workings {
            marks: read_points(self.record.size(), &text(LATER_MARKS_PROPERTY)),
            figures: text(FIGURES_PROPERTY).split_terminator('/').map(row).collect(),
        }
    }

    pub fn with_workings(mut self, Workings { marks, figures }: &Workings) -> Exercise {
        let row = |row: &Vec<i32>| Vec::from_iter(row.iter().map(i32::to_string)).join(" ");
        let texts = [
            (LATER_MARKS_PROPERTY, write_points(self.record.size(), marks.iter().copied())),
            (FIGURES_PROPERTY, Vec::from_iter(figures.iter().map(row)).join("/")),
        ];
        for (name, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
            self.record[Record::ROOT].set_text(name, &text);
        }
        self
    }

    /// Gives the points on which an endgame is played.
    pub fn open_points(&self) -> PointSet {
        let text = self.record[Record::ROOT].text(OPEN_POINTS_PROPERTY).unwrap_or_default();
        read_points(self.record.size(), &text).into_iter().map(|(point, _)| point).collect()
    }
}
