//! How a set of homework went: pupils by items, and each wrong answer on its board.

use dipan_learn::{Exercise, HomeworkMark};
use dipan_record::{Mark, Node, NodeId, Record};
use dipan_rules::{Point, Size};
use dipan_store::{HomeworkAnswer, HomeworkProgress, day_as_text};
use dipan_words::Language;
use serde::Serialize;
use ts_rs::TS;

use super::Desk;
use super::picks::ItemSummary;
use super::pupils::PupilCard;
use super::sets::OpenSet;
use crate::error::SessionError;
use crate::paper::{answer_caption, problem_caption};
use crate::sentences::paragraph;

const MOST_HARDEST_ITEMS: usize = 3;
const MOST_RIGHT_MOVES_NAMED: usize = 6;

#[derive(Clone, Debug, Serialize, TS)]
pub struct HomeworkTable {
    pub(super) name: String,
    pub(super) due: Option<String>,
    is_put_away: bool,
    pub(super) items: Vec<ItemSummary>,
    pub(super) rows: Vec<PupilRow>,
    /// So many of those who were given the set have been removed. Their answers wait for their return.
    removed: usize,
    /// The items that the most pupils got wrong at first, the hardest first.
    hardest: Vec<HardItem>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct PupilRow {
    #[serde(flatten)]
    pub(super) pupil: PupilCard,
    pub(super) cells: Vec<MarkCell>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(super) struct MarkCell {
    pub(super) mark: HomeworkMark,
    /// It got this mark only after the set was due.
    pub(super) is_late: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
struct HardItem {
    item: usize,
    /// So many of the pupils who tried it got it wrong at first.
    wrong: usize,
    tried: usize,
}

/// A pupil's first wrong answer to an item, or only the item if there is none.
#[derive(Clone, Debug, Serialize, TS)]
pub struct AnswerView {
    size: Size,
    column_letters: String,
    frame: [Point; 2],
    /// The board after the pupil's moves, with `X`, `O` or `.` for each point.
    stones: String,
    /// The number of the move that placed each point's stone, or 0.
    numbers: Vec<usize>,
    marks: Vec<(Point, Mark)>,
    /// The move that went wrong, and the right ones in its place.
    wrong: Option<Point>,
    right: Vec<Point>,
    text: String,
}

/// An exercise with the moves of one attempt at it.
pub(super) struct Replayed {
    pub(super) exercise: Exercise,
    /// Its main line has the attempt's moves, up to `end`.
    pub(super) record: Record,
    pub(super) end: NodeId,
    right: Vec<Point>,
    pub(super) text: String,
}

impl Desk<'_> {
    pub(crate) fn table(self, set: &str) -> Result<HomeworkTable, SessionError> {
        let open = OpenSet::read(self.folder, set)?;
        let set = &open.stored.set;
        let rows = self.map_pupils(|player, progress| {
            let work = progress.homework.get(&open.id)?;
            let cell = |(item, assignment): (usize, &dipan_learn::Assignment)| {
                let answers = work.answers_to(item);
                MarkCell {
                    mark: assignment.mark(answers),
                    is_late: assignment.is_late(answers, set.due),
                }
            };
            let cells = open.assignments.iter().enumerate().map(cell).collect();
            Some(
                (!player.is_removed)
                    .then(|| PupilRow { pupil: PupilCard::of(player, progress), cells }),
            )
        });
        let given: Vec<_> = rows.into_iter().flatten().collect();
        let removed = given.iter().filter(|row| row.is_none()).count();
        let rows: Vec<_> = given.into_iter().flatten().collect();
        let tally = |item: usize| {
            let marks = || rows.iter().map(|row| row.cells[item].mark);
            let wrong = marks().filter(|mark| mark.had_mistake()).count();
            HardItem {
                item,
                wrong,
                tried: marks().filter(|&mark| mark != HomeworkMark::Open).count(),
            }
        };
        let mut hardest: Vec<_> =
            (0..set.items.len()).map(tally).filter(|hard| hard.wrong > 0).collect();
        hardest.sort_by_key(|hard| (std::cmp::Reverse(hard.wrong), hard.tried));
        hardest.truncate(MOST_HARDEST_ITEMS);
        let items = set
            .items
            .iter()
            .zip(&open.assignments)
            .map(|(item, assignment)| ItemSummary::of(item, assignment, self.language));
        Ok(HomeworkTable {
            name: set.name.clone(),
            due: set.due.map(day_as_text),
            is_put_away: open.stored.is_put_away,
            items: items.collect::<Option<_>>().ok_or(SessionError::HomeworkNotFound)?,
            rows,
            removed,
            hardest,
        })
    }

    /// Without a pupil, it shows the item and its solution.
    pub(crate) fn answer(
        self,
        set: &str,
        pupil: Option<&str>,
        item: usize,
    ) -> Result<AnswerView, SessionError> {
        let open = OpenSet::read(self.folder, set)?;
        let player = pupil.map(|id| self.player(id)).transpose()?;
        let work = player
            .and_then(|player| self.progress_of(&player).homework.remove(&open.id))
            .unwrap_or_default();
        let Replayed { exercise, record, end, right, text } =
            Replayed::of(&open, &work, item, self.language).ok_or(SessionError::NotAllowedNow)?;
        let (size, board) = (record.size(), record.position_at(end).board().clone());
        let played: Vec<_> = record
            .main_line()
            .filter_map(|id| record[id].played())
            .map(|(_, played)| played.point())
            .collect();
        let number = |at: Point| {
            played
                .iter()
                .rposition(|&point| point == Some(at) && !board.is_empty(at))
                .map_or(0, |index| index + 1)
        };
        let mut marks = record[Record::ROOT].marks(size);
        marks.retain(|&(at, _)| !played.contains(&Some(at)) && !right.contains(&at));
        Ok(AnswerView {
            size,
            column_letters: size.column_letters().collect(),
            frame: exercise.corners_around(played.iter().flatten().copied()),
            stones: board.diagram_rows().concat(),
            numbers: size.points().map(number).collect(),
            marks,
            wrong: played.last().copied().flatten(),
            right,
            text,
        })
    }
}

impl Replayed {
    /// Replays the pupil's first wrong answer to the item. A move that cannot be read ends the line.
    pub(super) fn of(
        open: &OpenSet,
        work: &HomeworkProgress,
        item: usize,
        language: Language,
    ) -> Option<Replayed> {
        let answer = work.answers_to(item).iter().find(|answer| !answer.is_right);
        let exercise = open.assignments.get(item)?.exercise(answer)?;
        let (mut position, size) = (exercise.position(), exercise.record().size());
        let mut record = Record::of_position(&position);
        for (at, mark) in exercise.record()[Record::ROOT].marks(size) {
            record[Record::ROOT].set_mark(size, at, Some(&mark));
        }
        // `asked` is the node of the exercise's tree at which the pupil made their last move.
        let (mut end, mut in_tree, mut asked) =
            (Record::ROOT, Some(Record::ROOT), Some(Record::ROOT));
        for played in answer
            .iter()
            .flat_map(|answer| &answer.moves)
            .map_while(|name| size.parse_move(name).ok())
        {
            let color = position.to_move();
            if position.play(played).is_err() {
                break;
            }
            end = record.add(end, Node::with_move(color, played));
            asked = in_tree;
            in_tree = in_tree.and_then(|id| exercise.record().child_with_move(id, (color, played)));
        }
        let right: Vec<_> = asked
            .into_iter()
            .flat_map(|id| exercise.right_moves(id))
            .filter_map(|played| played.point())
            .collect();
        let wrong = record[end].played().map(|(_, played)| {
            played.point().map_or_else(|| language.text("action-pass"), |at| size.vertex(at))
        });
        let text = describe(&exercise, answer, wrong, &right, language);
        Some(Replayed { exercise, record, end, right, text })
    }
}

/// Says what was asked, what the pupil answered, and what is right.
fn describe(
    exercise: &Exercise,
    answer: Option<&HomeworkAnswer>,
    wrong_move: Option<String>,
    right: &[Point],
    language: Language,
) -> String {
    let word = answer
        .and_then(|answer| answer.first_move.clone())
        .filter(|word| exercise.accepts_answer(word));
    let given = wrong_move.or_else(|| word.map(|word| answer_caption(exercise, word, language)));
    let vertices: Vec<_> = right
        .iter()
        .take(MOST_RIGHT_MOVES_NAMED)
        .map(|&at| exercise.record().size().vertex(at))
        .collect();
    let solution = exercise
        .right_answer()
        .map_or_else(|| vertices.join(", "), |word| answer_caption(exercise, word, language));
    let named = |text: String| [("answer", text.trim_end_matches(['.', '。']).to_owned().into())];
    paragraph([
        problem_caption(exercise, language).trim().to_owned(),
        match given {
            Some(given) => language.format("homework-answered", &named(given)),
            None => answer.map(|_| language.text("homework-gave_up")).unwrap_or_default(),
        },
        if solution.is_empty() {
            solution
        } else {
            language.format("homework-right_is", &named(solution))
        },
    ])
}
