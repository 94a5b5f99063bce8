//! Shows a record, a set of problems or a review to a class. It works on copies, so nothing that is
//! tried here reaches a game or anybody's progress.

use dipan_learn::{Exercise, ExerciseQueue, ExplainedMove, position_before};
use dipan_net::Network;
use dipan_record::{Mark, NodeId, Record};
use dipan_rules::{Move, Point, Position, Size};
use dipan_store::Progress;
use dipan_territory::MapShapes;
use dipan_words::Language;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::drawn_map::DrawnMap;
use crate::error::{SessionError, allow_only_if};
use crate::game::Game;
use crate::jobs;
use crate::paper::{answer_caption, problem_caption};
use crate::sentences::{Narrator, color_variables, paragraph};

/// A row of slides, each of which has one step or more.
pub(crate) struct Presentation {
    source: Source,
    /// The game's terms allow a map.
    may_show_map: bool,
    slide: usize,
    step: usize,
    is_revealed: bool,
    shows_map: bool,
    tried: Vec<Move>,
}

enum Source {
    /// Each node of the line is a slide.
    Record(Record, Vec<NodeId>),
    /// Each problem is a slide, and each move of its solution a step.
    Problems(Box<ExerciseQueue>, Box<Progress>),
    /// Each mistake is a slide: the question, the move that was played, and the better one.
    Review(Vec<(Position, ExplainedMove)>),
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PresentCommand {
    /// Goes a step on or back, and into the next slide once this one has no more.
    Step {
        is_forward: bool,
    },
    /// Goes to the start of the next or the previous slide.
    Skip {
        is_forward: bool,
    },
    /// Shows or hides the next move, or the answer.
    Reveal,
    ToggleMap,
    /// Tries a stone for the side to move. Without a point it passes, so that the other side is next.
    Try {
        point: Option<Point>,
    },
    TakeBack,
    Sweep,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PresentationView {
    /// These say which slide and step it is, counted from 0.
    slide: usize,
    step: usize,
    slides: usize,
    title: String,
    words: String,
    size: Size,
    column_letters: String,
    star_points: Vec<Point>,
    frame: Option<[Point; 2]>,
    /// `X`, `O` or `.` for each point.
    stones: String,
    /// The number of each stone that has been tried, or 0.
    numbers: Vec<usize>,
    last_move: Option<Point>,
    marks: Vec<(Point, Mark)>,
    is_black_to_move: bool,
    has_tried: bool,
    can_reveal: bool,
    is_revealed: bool,
    /// The next move or the right ones, once they have been asked for.
    revealed: Vec<Point>,
    can_show_map: bool,
    shows_map: bool,
    land: Option<MapShapes>,
}

/// What the board and the words show at one time.
#[derive(Clone)]
struct Step {
    position: Position,
    title: String,
    words: String,
    marks: Vec<(Point, Mark)>,
    frame: Option<[Point; 2]>,
    /// These stay hidden until they are asked for.
    hidden_points: Vec<Point>,
    hidden_words: String,
}

impl Presentation {
    /// Starts at the game's cursor.
    pub(crate) fn of_record(game: &Game, is_fair_game: bool) -> Presentation {
        let line = game.current_line_nodes();
        let slide = line.iter().position(|&id| id == game.cursor()).unwrap_or(0);
        Presentation::new(
            Source::Record(game.record().clone(), line),
            slide,
            game.may_show_map_in_picture(is_fair_game),
        )
    }

    /// Gives `None` if the game has no review with a mistake.
    pub(crate) fn of_review(game: &Game) -> Option<Presentation> {
        let (review, nodes) = game.review()?;
        let lessons = review.lessons_for(game.chosen_pupil());
        let lessons: Vec<_> = lessons
            .map(|lesson| {
                (position_before(game.record(), nodes[lesson.number - 1]), lesson.clone())
            })
            .collect();
        let slide = lessons
            .iter()
            .position(|(_, lesson)| nodes[lesson.number - 1] == game.cursor())
            .unwrap_or(0);
        (!lessons.is_empty()).then(|| Presentation::new(Source::Review(lessons), slide, true))
    }

    pub(crate) fn of_problems(queue: ExerciseQueue, progress: Progress) -> Presentation {
        let slide = queue.index();
        Presentation::new(Source::Problems(Box::new(queue), Box::new(progress)), slide, true)
    }

    fn new(source: Source, slide: usize, may_show_map: bool) -> Presentation {
        Presentation {
            source,
            may_show_map,
            slide,
            step: 0,
            is_revealed: false,
            shows_map: false,
            tried: Vec::new(),
        }
    }

    pub(crate) fn apply(
        &mut self,
        command: PresentCommand,
        language: Language,
    ) -> Result<(), SessionError> {
        let (slide, step, steps) = (self.slide, self.step, self.steps(self.slide, language)?);
        let neighbor = |is_forward| match is_forward {
            true => Some(slide + 1).filter(|&next| next < self.slide_count()),
            false => slide.checked_sub(1),
        };
        let place = match command {
            PresentCommand::Step { is_forward: true } if step + 1 < steps.len() => {
                Some((slide, step + 1))
            }
            PresentCommand::Step { is_forward: false } if step > 0 => Some((slide, step - 1)),
            PresentCommand::Step { is_forward } | PresentCommand::Skip { is_forward } => {
                neighbor(is_forward).map(|slide| (slide, 0))
            }
            _ => None,
        };
        match command {
            PresentCommand::Step { .. } | PresentCommand::Skip { .. } => {
                // The map of a game stays on from move to move, but would give a new question away.
                self.shows_map &= matches!(self.source, Source::Record(..))
                    || place.is_none_or(|(next, _)| next == slide);
                (self.slide, self.step) = place.unwrap_or((slide, step));
                self.is_revealed = false;
                self.tried.clear();
            }
            PresentCommand::Reveal => self.is_revealed ^= true,
            PresentCommand::ToggleMap => {
                allow_only_if(self.may_show_map)?;
                self.shows_map ^= true;
            }
            PresentCommand::Try { point } => {
                self.with_tried_moves(&steps[step].position).play(point.into())?;
                self.tried.push(point.into());
            }
            PresentCommand::TakeBack => _ = self.tried.pop(),
            PresentCommand::Sweep => self.tried.clear(),
        }
        Ok(())
    }

    /// Without a network the map is the distance map.
    pub(crate) fn view(
        &self,
        language: Language,
        network: Option<&Network>,
    ) -> Result<PresentationView, SessionError> {
        let Step { position, title, words, mut marks, frame, hidden_points, hidden_words } =
            self.steps(self.slide, language)?.swap_remove(self.step);
        let position = self.with_tried_moves(&position);
        let (size, board) = (position.size(), position.board());
        let tried: Vec<_> = self.tried.iter().filter_map(|played| played.point()).collect();
        let number = |at: Point| {
            tried
                .iter()
                .rposition(|&point| point == at && !board.is_empty(at))
                .map_or(0, |index| index + 1)
        };
        marks.retain(|(at, _)| !tried.contains(at));
        let can_reveal =
            self.tried.is_empty() && !(hidden_points.is_empty() && hidden_words.is_empty());
        let is_revealed = can_reveal && self.is_revealed;
        let map =
            self.shows_map.then(|| DrawnMap::new(&position, jobs::territory(network, &position)));
        Ok(PresentationView {
            slide: self.slide,
            step: self.step,
            slides: self.slide_count(),
            title,
            words: paragraph(std::iter::once(words).chain(is_revealed.then_some(hidden_words))),
            size,
            column_letters: size.column_letters().collect(),
            star_points: size.star_points(),
            frame,
            stones: board.diagram_rows().concat(),
            numbers: size.points().map(number).collect(),
            last_move: position.last_move().and_then(|(_, played)| played.point()),
            marks,
            is_black_to_move: position.to_move() == dipan_rules::Color::Black,
            has_tried: !self.tried.is_empty(),
            can_reveal,
            is_revealed,
            revealed: if is_revealed { hidden_points } else { Vec::new() },
            can_show_map: self.may_show_map,
            shows_map: self.shows_map,
            land: map.filter(|map| map.has_land).map(|map| map.shapes),
        })
    }

    fn with_tried_moves(&self, start: &Position) -> Position {
        let mut position = start.clone();
        self.tried.iter().for_each(|&played| position.play_as_recorded(position.to_move(), played));
        position
    }

    fn slide_count(&self) -> usize {
        match &self.source {
            Source::Record(_, line) => line.len(),
            Source::Problems(queue, _) => queue.total(),
            Source::Review(lessons) => lessons.len(),
        }
    }

    fn steps(&self, slide: usize, language: Language) -> Result<Vec<Step>, SessionError> {
        Ok(match &self.source {
            Source::Record(record, line) => {
                vec![record_step(record, line[slide], line.get(slide + 1).copied(), language)]
            }
            Source::Problems(queue, progress) => {
                let exercise =
                    queue.exercise(slide, progress).ok_or(SessionError::NotAllowedNow)?;
                let origin = queue.origin_at(slide);
                problem_steps(
                    &exercise,
                    format!("{} / {}", slide + 1, queue.total()),
                    origin.is_framed(),
                    language,
                )
            }
            Source::Review(lessons) => review_steps(&lessons[slide].0, &lessons[slide].1, language),
        })
    }
}

impl Step {
    fn new(position: Position, title: String, words: String) -> Step {
        Step {
            position,
            title,
            words,
            marks: Vec::new(),
            frame: None,
            hidden_points: Vec::new(),
            hidden_words: String::new(),
        }
    }
}

fn move_title(number: usize, language: Language) -> String {
    language.format("status-move", &[("number", number.into())])
}

fn record_step(record: &Record, node: NodeId, next: Option<NodeId>, language: Language) -> Step {
    let position = record.position_at(node);
    let comment = record[node].comment();
    let words = match comment.trim() {
        "" if next.is_none() => language.text("status-record_end"),
        "" => language.format("status-to_move", &color_variables(position.to_move(), language)),
        _ => comment,
    };
    let title = move_title(position.move_number(), language);
    let hidden_points = Vec::from_iter(next.and_then(|id| record[id].played()?.1.point()));
    Step {
        marks: record[node].marks(record.size()),
        hidden_points,
        ..Step::new(position, title, words)
    }
}

fn problem_steps(
    exercise: &Exercise,
    title: String,
    is_framed: bool,
    language: Language,
) -> Vec<Step> {
    let (record, answer) = (
        exercise.record(),
        exercise.right_answer().map(|word| answer_caption(exercise, word, language)),
    );
    let question = Step {
        marks: record[Record::ROOT].marks(record.size()),
        frame: is_framed.then(|| exercise.shown_corners()),
        hidden_points: exercise.right_moves(Record::ROOT).filter_map(Move::point).collect(),
        hidden_words: answer.clone().unwrap_or_default(),
        ..Step::new(
            exercise.position(),
            title.clone(),
            problem_caption(exercise, language).trim().to_owned(),
        )
    };
    let shown = |position: Position, words: String| {
        let mut marks = question.marks.clone();
        marks.retain(|&(at, _)| position.board().stone(at) == question.position.board().stone(at));
        Step { marks, frame: question.frame, ..Step::new(position, title.clone(), words) }
    };
    let line: Vec<_> = exercise.solution().collect();
    let solution = line.iter().enumerate().map(|(index, &id)| {
        let told = language.format(
            "present-solution",
            &[("number", (index + 1).into()), ("total", line.len().into())],
        );
        shown(record.position_at(id), paragraph([told, exercise.comment(id)]))
    });
    let answered = answer.map(|answer| {
        shown(question.position.clone(), paragraph([question.words.clone(), answer]))
    });
    std::iter::once(question.clone()).chain(solution).chain(answered).collect()
}

fn review_steps(before: &Position, lesson: &ExplainedMove, language: Language) -> Vec<Step> {
    let (narrator, explanation) = (Narrator { size: before.size(), language }, &lesson.explanation);
    let [stake, played, better] = narrator.parts(lesson);
    let title = move_title(lesson.number, language);
    let after = |point: Option<Point>, words: String| {
        let mut position = before.clone();
        position.play_as_recorded(lesson.color, point.into());
        let stones = explanation.stones.iter().map(|&at| (at, Mark::Triangle));
        let marks = stones.chain(explanation.others.iter().map(|&at| (at, Mark::Square)));
        Step {
            marks: marks.filter(|&(at, _)| !position.board().is_empty(at)).collect(),
            ..Step::new(position.clone(), title.clone(), words)
        }
    };
    let asked = language.format("practice-best", &color_variables(lesson.color, language));
    let question = Step {
        hidden_points: Vec::from_iter(lesson.best()),
        ..Step::new(before.clone(), title.clone(), asked)
    };
    let look_back = (!stake.is_empty()).then(|| language.text("review-look_back"));
    let told = [narrator.headline(lesson)].into_iter().chain(look_back).chain([stake, played]);
    vec![question, after(lesson.point, paragraph(told)), after(lesson.best(), better)]
}
