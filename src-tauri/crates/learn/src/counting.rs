//! Questions that ask the pupil to count a finished position, and how near their figure comes.

use dipan_record::Record;
use dipan_rules::{ByColor, Color, Point, PointSet, Position, surrounded_owners};

use crate::exercise::Workings;
use crate::{Exercise, QuestionTask, Task};

/// A count is right if it misses by at most this share of the land that was counted, or by one point.
const TOLERANCE: f32 = 0.1;
/// No figure beyond this is taken as an answer.
const LARGEST_FIGURE: i32 = 999;

/// Each side's regions of land, the largest first. Points under dead stones belong to them.
pub struct Regions(pub ByColor<Vec<PointSet>>);

impl Regions {
    pub fn of(position: &Position, dead: &PointSet) -> Regions {
        let (board, owners) = (position.board(), surrounded_owners(position.board(), dead));
        Regions(ByColor::from_fn(|color| {
            let is_land =
                |at| (board.is_empty(at) || dead.contains(at)) && owners[at] == Some(color);
            let mut regions = PointSet::areas(board.size().points(), is_land);
            regions.sort_by_key(|region| std::cmp::Reverse(region.len()));
            regions
        }))
    }

    /// Asks for Black's largest region, for all of Black's land, or for its lead over White's.
    pub fn question(&self, position: &Position, task: QuestionTask) -> Option<Exercise> {
        let shown = match task {
            QuestionTask::CountRegion => vec![self.0.black.get(..1)?],
            QuestionTask::CountSide => vec![&self.0.black[..]],
            _ => vec![&self.0.black[..], &self.0.white[..]],
        };
        let size = |region: &PointSet| region.len() as i32;
        let figures: Vec<Vec<_>> =
            shown.iter().map(|side| side.iter().map(size).collect()).collect();
        let label = |region: &PointSet| Some((middle(position, region)?, Some(size(region))));
        let marks: Vec<_> = shown.iter().copied().flatten().filter_map(label).collect();
        let total = |side: usize| figures.get(side).map_or(0, |row| row.iter().sum::<i32>());
        let marked =
            Vec::from_iter((task == QuestionTask::CountRegion).then_some(marks.first()?.0));
        let question =
            Exercise::question(position, task, &marked, &(total(0) - total(1)).to_string());
        (position.to_move() == Color::Black)
            .then(|| question.with_workings(&Workings { marks, figures }))
    }
}

/// Finds the empty point of a region that is nearest to all its others.
fn middle(position: &Position, region: &PointSet) -> Option<Point> {
    let steps =
        |one: Point| region.iter().map(|other| one.manhattan_distance(other)).sum::<usize>();
    region.iter().min_by_key(|&point| (!position.board().is_empty(point), steps(point)))
}

impl Exercise {
    /// Whether the pupil may give that answer: one of those offered, or any figure for a count.
    pub fn accepts_answer(&self, answer: &str) -> bool {
        self.counting_error(answer).is_some() || self.answer_choices().iter().any(|it| it == answer)
    }

    pub fn is_right_answer(&self, answer: &str) -> bool {
        match self.points_off(answer).zip(self.counting_error(answer)) {
            Some((points, share)) => points <= 1 || share <= TOLERANCE,
            None => self.right_answer().as_deref() == Some(answer),
        }
    }

    /// Tells by what share of one side's land a count misses. Other exercises give `None`.
    pub fn counting_error(&self, answer: &str) -> Option<f32> {
        let figures = self.workings().figures;
        let land = figures.iter().flatten().map(|&it| it as f32).sum::<f32>()
            / figures.len().max(1) as f32;
        Some(self.points_off(answer)? as f32 / land.max(1.0))
    }

    fn points_off(&self, answer: &str) -> Option<u32> {
        matches!(self.task(Record::ROOT)?, Task::Question(task) if task.is_count()).then_some(())?;
        let figure =
            answer.parse().ok().filter(|it| (-LARGEST_FIGURE..=LARGEST_FIGURE).contains(it))?;
        Some(i32::abs_diff(figure, self.right_answer()?.parse().ok()?))
    }
}
