//! One board of a lesson, as its author writes it.

use std::sync::OnceLock;

use dipan_record::{Mark, Record};
use dipan_rules::{
    Board, Color, Grid, Komi, Move, Point, PointSet, Position, Rules, Size, surrounded_owners,
};
use serde::Deserialize;

use super::step::{Guidance, LessonStep};
use crate::exercise::ExerciseBuilder;
use crate::{Choice, ChoiceReason, Exercise, MoveTask, Problem, QuestionTask, Task, Workings};

const PUPIL: Color = Color::Black;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct LessonBoard {
    /// A diagram of the board, or of its lower left corner.
    board: DiagramRows,
    /// The board's number of lines, if the diagram shows only a corner.
    size: Option<usize>,
    /// `black`, `white` and `marked` list further stones and marks as vertices.
    black: String,
    white: String,
    marked: Vec<String>,
    /// There is one task for each of the pupil's moves, and White plays `reply` between them.
    tasks: Vec<Task>,
    reply: Option<String>,
    /// The points to choose from, the right one first.
    choices: Vec<WrittenChoice>,
    /// The right answer to a question that the rules cannot answer.
    answer: Option<String>,
    /// A demonstration plays these moves after the numbered ones in its diagram.
    moves: String,
    /// The colour that moves first in a demonstration.
    first: Option<Color>,
    zoom: bool,
    /// The id of a built-in problem or quiz, which is shown in place of a diagram.
    problem: Option<String>,
    #[serde(skip)]
    step: OnceLock<Result<LessonStep, String>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenChoice {
    at: String,
    why: ChoiceReason,
    reply: Option<String>,
    loss: Option<u32>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum DiagramRows {
    Text(String),
    List(Vec<String>),
}

impl Default for DiagramRows {
    fn default() -> DiagramRows {
        DiagramRows::List(Vec::new())
    }
}

impl LessonBoard {
    pub(super) fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    pub(super) fn board(&self) -> Result<Board, String> {
        if let Some(problem) = self.built_in_problem()? {
            return Ok(problem.exercise().position().board().clone());
        }
        let ((size, signs), mut stones) = (self.parse_diagram()?, Grid::filled(None));
        for (color, letters, listed) in
            [(Color::Black, "Xx", &self.black), (Color::White, "Oo", &self.white)]
        {
            let drawn = signs.iter().filter(|(_, sign)| letters.contains(*sign)).map(|&(at, _)| at);
            for at in drawn.chain(vertices(size, listed)?) {
                stones[at] = Some(color);
            }
        }
        let board = Board::from_fn(size, |at| stones[at]);
        let is_legal = size.points().all(|at| stones[at] == board.stone(at))
            && board.chains().all(|(head, _)| board.liberty_count(head) > 0);
        is_legal.then_some(board).ok_or("some stones have no liberty".to_owned())
    }

    /// Proves the board on the first call. A board without tasks of its own takes the lesson's.
    pub(super) fn step(
        &self,
        guidance: Guidance,
        lessons_tasks: &[Task],
    ) -> Result<&LessonStep, &str> {
        self.step
            .get_or_init(|| self.build_step(guidance, lessons_tasks))
            .as_ref()
            .map_err(String::as_str)
    }

    fn build_step(&self, guidance: Guidance, lessons_tasks: &[Task]) -> Result<LessonStep, String> {
        if let Some(problem) = self.built_in_problem()? {
            return Ok(LessonStep {
                guidance,
                exercise: problem.exercise(),
                is_framed: problem.topic.is_framed(),
            });
        }
        let ((size, signs), board) = (self.parse_diagram()?, self.board()?);
        let points_with = |wanted: &str| {
            let found = wanted
                .chars()
                .flat_map(|sign| signs.iter().filter(move |(_, drawn)| *drawn == sign));
            found.map(|&(at, _)| at).collect::<Vec<_>>()
        };
        let marked = [vertices(size, &self.marked.join(" "))?, points_with("xo*")].concat();
        let komi = if size.area() < Size::NINE_BY_NINE.area() {
            Komi::default()
        } else {
            Rules::CHINESE.komi
        };
        let rules = Rules { komi, ..Rules::CHINESE };
        let position = Position::from_board(board, rules, self.first.unwrap_or(PUPIL));

        let choices =
            self.choices.iter().map(|choice| choice.read(size)).collect::<Result<Vec<_>, _>>()?;
        let tasks = if self.tasks.is_empty() { lessons_tasks } else { &self.tasks };
        let exercise = match (tasks, &self.answer) {
            _ if guidance == Guidance::Demonstrated => {
                Some(self.demonstration(&position, &marked, points_with("123456789"))?)
            }
            _ if !choices.is_empty() => {
                Some(Exercise::multiple_choice(&position, &marked, &choices))
            }
            (&[Task::Question(task)], Some(answer)) => {
                let workings = workings(position.board(), task, points_with("?"));
                Some(Exercise::question(&position, task, &marked, answer).with_workings(&workings))
            }
            (&[task], None) => Exercise::for_task(&position, task, &marked),
            _ => {
                let reply = vertices(size, self.reply.as_deref().unwrap_or_default())?.pop();
                Exercise::judged_by_rules(&position, &move_tasks(tasks)?, &marked, reply)
            }
        };
        let mut builder =
            ExerciseBuilder::from(exercise.ok_or("no move is proved right, or a pass is")?);
        for at in points_with("+") {
            builder.mark(at, &Mark::Circle);
        }
        for &(at, letter) in signs.iter().filter(|(_, sign)| "ABCD".contains(*sign)) {
            builder.mark(at, &Mark::Label(letter.into()));
        }
        Ok(LessonStep { guidance, exercise: builder.finish(), is_framed: self.zoom })
    }

    fn built_in_problem(&self) -> Result<Option<&'static Problem>, String> {
        let Some(id) = &self.problem else { return Ok(None) };
        let problem = Problem::all_with_quizzes().find(|problem| problem.id == *id);
        problem.map(Some).ok_or(format!("there is no problem {id}"))
    }

    fn demonstration(
        &self,
        position: &Position,
        marked: &[Point],
        numbered: Vec<Point>,
    ) -> Result<Exercise, String> {
        let (mut position, size) = (position.clone(), position.size());
        let (mut builder, mut at) =
            (ExerciseBuilder::new(&position, marked.iter().copied()), Record::ROOT);
        let listed = self.moves.split_whitespace().map(|name| size.parse_move(name));
        for played in numbered.into_iter().map(Move::Place).map(Ok).chain(listed) {
            let played = played.map_err(|error| error.to_string())?;
            at = builder.add(at, position.to_move(), played);
            position
                .play(played)
                .map_err(|error| format!("{}: {error}", size.move_name(played)))?;
        }
        Ok(builder.finish())
    }

    /// Returns the board's size, and the point of every sign in the diagram other than a dot.
    fn parse_diagram(&self) -> Result<(Size, Vec<(Point, char)>), String> {
        let text = match &self.board {
            DiagramRows::Text(text) => text.clone(),
            DiagramRows::List(rows) => rows.join("\n"),
        };
        let rows: Vec<Vec<_>> =
            text.trim().lines().map(|row| row.replace(' ', "").chars().collect()).collect();
        let columns = rows.first().map_or(0, Vec::len);
        let size = Size::new(self.size.unwrap_or(columns), self.size.unwrap_or(rows.len()));
        let size = size.map_err(|error| error.to_string())?;
        let top = size.rows().checked_sub(rows.len()).ok_or("the diagram is too high")?;
        let mut signs = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            if row.len() != columns
                || row.iter().any(|sign| !".XOxo*+?ABCD123456789".contains(*sign))
            {
                return Err(format!("row {} is uneven, or has an unknown sign", y + 1));
            }
            for (x, &sign) in row.iter().enumerate().filter(|(_, sign)| **sign != '.') {
                signs.push((size.point(x, top + y).ok_or("the diagram is too wide")?, sign));
            }
        }
        Ok((size, signs))
    }
}

impl WrittenChoice {
    fn read(&self, size: Size) -> Result<Choice, String> {
        let point = |vertex: &String| size.parse_vertex(vertex).map_err(|error| error.to_string());
        let reply = self.reply.as_ref().map(point).transpose()?;
        Ok(Choice { point: point(&self.at)?, reply, reason: Some(self.why), loss: self.loss })
    }
}

/// Gives each side's stones and land for a question on who leads, and the gaps for one on whether
/// the game is over.
fn workings(board: &Board, task: QuestionTask, gaps: Vec<Point>) -> Workings {
    let owners = surrounded_owners(board, &PointSet::new());
    let total =
        |color| vec![board.size().points().filter(|&at| owners[at] == Some(color)).count() as i32];
    let figures =
        if task == QuestionTask::WhoLeads { Color::BOTH.map(total).into() } else { Vec::new() };
    Workings { marks: gaps.into_iter().map(|at| (at, None)).collect(), figures }
}

/// Only tasks that the rules judge can follow one another on a board.
fn move_tasks(tasks: &[Task]) -> Result<Vec<MoveTask>, String> {
    let move_task = |task: &Task| match *task {
        Task::Move(task) => Ok(task),
        Task::Choose | Task::PlayOut | Task::Opening | Task::Fight(_) | Task::Question(_) => {
            Err(format!("{task:?} cannot have an answer or a second task"))
        }
    };
    tasks.iter().map(move_task).collect()
}

fn vertices(size: Size, list: &str) -> Result<Vec<Point>, String> {
    list.split_whitespace()
        .map(|vertex| size.parse_vertex(vertex).map_err(|error| error.to_string()))
        .collect()
}
