//! One board of a lesson, as its author writes it.

use std::sync::OnceLock;

use dipan_record::{Mark, Record};
use dipan_rules::{Board, Color, Grid, Komi, Move, Point, Position, Rules, Size};
use serde::Deserialize;

use super::{Role, Step};
use crate::exercise::Draft;
use crate::{Exercise, Task, Topic};

const PUPIL: Color = Color::Black;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Drill {
    /// The lower left corner of the board.
    board: Rows,
    /// The lines of a side, if there are more than in the diagram.
    size: Option<usize>,
    /// More stones and marks, as vertices.
    black: String,
    white: String,
    marked: Vec<String>,
    /// One for each of the pupil's moves, with White's `reply` between them.
    tasks: Vec<Task>,
    reply: Option<String>,
    /// The right one first. A wrong one may have White's reply after it.
    choices: Vec<String>,
    /// For a question that the rules cannot answer.
    answer: Option<String>,
    /// What a show plays after the numbers in its diagram, and who begins.
    moves: String,
    first: Option<Color>,
    zoom: bool,
    /// A built-in problem or quiz in place of a board: the one `at` so many per cent of its topic.
    problem: Option<Topic>,
    at: usize,
    #[serde(skip)]
    step: OnceLock<Result<Step, String>>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum Rows {
    Text(String),
    List(Vec<String>),
}

impl Default for Rows {
    fn default() -> Rows {
        Rows::List(Vec::new())
    }
}

impl Drill {
    pub(super) fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    pub(super) fn board(&self) -> Result<Board, String> {
        if let Some(exercise) = self.built_in()? {
            return Ok(exercise.position().board().clone());
        }
        let ((size, signs), mut stones) = (self.diagram()?, Grid::filled(None));
        for (color, letters, listed) in
            [(Color::Black, "Xx", &self.black), (Color::White, "Oo", &self.white)]
        {
            let drawn = signs.iter().filter(|it| letters.contains(it.1)).map(|it| it.0);
            drawn.chain(vertices(size, listed)?).for_each(|at| stones[at] = Some(color));
        }
        let board = Board::from_fn(size, |at| stones[at]);
        let breathes = size.points().all(|at| stones[at] == board.stone(at))
            && board.chains().all(|(head, _)| board.liberty_count(head) > 0);
        breathes.then_some(board).ok_or("some stones have no liberty".to_owned())
    }

    /// Without tasks of its own, it has the `usual` ones.
    pub(super) fn step(&self, role: Role, usual: &[Task]) -> Result<&Step, &str> {
        self.step.get_or_init(|| self.prove(role, usual)).as_ref().map_err(String::as_str)
    }

    fn prove(&self, role: Role, usual: &[Task]) -> Result<Step, String> {
        if let Some(exercise) = self.built_in()? {
            return Ok(Step {
                role,
                exercise,
                is_framed: !self.problem.is_some_and(Topic::is_quiz),
            });
        }
        let ((size, signs), board) = (self.diagram()?, self.board()?);
        let with = |wanted: &str| {
            let found = wanted.chars().flat_map(|sign| signs.iter().filter(move |it| it.1 == sign));
            found.map(|it| it.0).collect::<Vec<_>>()
        };
        let marked = [vertices(size, &self.marked.join(" "))?, with("xo*")].concat();
        let komi =
            if size.area() < Size::SMALL.area() { Komi::default() } else { Rules::CHINESE.komi };
        let rules = Rules { komi, ..Rules::CHINESE };
        let position = Position::from_board(board, rules, self.first.unwrap_or(PUPIL));

        let mut choices: Vec<_> = with("abcd").into_iter().map(|at| (at, None)).collect();
        for choice in &self.choices {
            let points = vertices(size, choice)?;
            choices.push((*points.first().ok_or("a choice is empty")?, points.get(1).copied()));
        }
        let tasks = if self.tasks.is_empty() { usual } else { &self.tasks };
        let exercise = match (tasks, &self.answer) {
            _ if role == Role::Show => Some(self.show(&position, &marked, with("123456789"))?),
            _ if !choices.is_empty() => Some(Exercise::choosing(&position, &marked, &choices)),
            (&[task], Some(answer)) => Some(Exercise::asking(&position, task, &marked, answer)),
            (&[task], None) => Exercise::posed(&position, task, &marked),
            _ => {
                let reply = vertices(size, self.reply.as_deref().unwrap_or_default())?.pop();
                Exercise::in_steps(&position, tasks, &marked, reply)
            }
        };
        let mut draft = Draft::from(exercise.ok_or("no move is proved right, or a pass is")?);
        with("+").into_iter().for_each(|at| draft.mark(at, &Mark::Circle));
        for &(at, letter) in signs.iter().filter(|it| "ABCD".contains(it.1)) {
            draft.mark(at, &Mark::Label(letter.into()));
        }
        Ok(Step { role, exercise: draft.finish(), is_framed: self.zoom })
    }

    fn built_in(&self) -> Result<Option<Exercise>, String> {
        let Some(problems) = self.problem.map(Topic::problems) else { return Ok(None) };
        let problem = problems.clone().nth(problems.count() * self.at / 100);
        problem.map(|it| Some(it.exercise())).ok_or("there is no such problem".to_owned())
    }

    fn show(
        &self,
        position: &Position,
        marked: &[Point],
        numbered: Vec<Point>,
    ) -> Result<Exercise, String> {
        let (mut position, size) = (position.clone(), position.size());
        let (mut draft, mut at) = (Draft::new(&position, marked.iter().copied()), Record::ROOT);
        let listed = self.moves.split_whitespace().map(|it| size.parse_move(it));
        for played in numbered.into_iter().map(Move::Place).map(Ok).chain(listed) {
            let played = played.map_err(|it| it.to_string())?;
            at = draft.add(at, position.to_move(), played);
            position.play(played).map_err(|it| format!("{}: {it}", size.move_name(played)))?;
        }
        Ok(draft.finish())
    }

    /// The size, and every sign but the dots.
    fn diagram(&self) -> Result<(Size, Vec<(Point, char)>), String> {
        let text = match &self.board {
            Rows::Text(text) => text.clone(),
            Rows::List(rows) => rows.join("\n"),
        };
        let rows: Vec<Vec<_>> =
            text.trim().lines().map(|it| it.replace(' ', "").chars().collect()).collect();
        let columns = rows.first().map_or(0, Vec::len);
        let size = Size::new(self.size.unwrap_or(columns), self.size.unwrap_or(rows.len()));
        let size = size.map_err(|it| it.to_string())?;
        let top = size.rows().checked_sub(rows.len()).ok_or("the diagram is too high")?;
        let mut signs = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            if row.len() != columns
                || row.iter().any(|it| !".XOxo*+abcdABCD123456789".contains(*it))
            {
                return Err(format!("row {} is uneven, or has an unknown sign", y + 1));
            }
            for (x, &sign) in row.iter().enumerate().filter(|it| *it.1 != '.') {
                signs.push((size.point(x, top + y).ok_or("the diagram is too wide")?, sign));
            }
        }
        Ok((size, signs))
    }
}

fn vertices(size: Size, list: &str) -> Result<Vec<Point>, String> {
    list.split_whitespace().map(|it| size.parse_vertex(it).map_err(|it| it.to_string())).collect()
}
