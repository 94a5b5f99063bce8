//! Chooses the items of a set, and describes them.

use std::collections::{BTreeMap, HashSet};

use dipan_engine::Rank;
use dipan_learn::{Assignment, Drill, Exercise, Lesson, MistakeTheme, Origin, Problem, Topic};
use dipan_rules::{Point, Size};
use dipan_store::{Homework, HomeworkItem, Key, Shelf};
use dipan_words::Language;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Desk;
use super::club::{WEAKEST_KYU, club_kyu};
use crate::error::SessionError;
use crate::services::{books, saves};

/// The class's mistakes are taken from so many of each pupil's latest reviewed games.
const GAMES_PER_PUPIL: usize = 3;
/// Their set has so many themes, each with so many positions from the games and built-in problems.
const COMMON_THEMES: usize = 3;
const POSITIONS_PER_THEME: usize = 2;
const PROBLEMS_PER_THEME: usize = 2;

/// What the teacher wants to add. A range holds its first and last number, counted from 1.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "HomeworkPick")]
pub enum Pick {
    Lesson {
        index: usize,
    },
    /// The problems nearest to that rank which no set has had yet.
    Problems {
        topic: Topic,
        rank: Rank,
        count: usize,
    },
    Book {
        id: String,
        range: [usize; 2],
    },
    /// These are numbers in the current player's list of drills.
    Drills {
        range: [usize; 2],
    },
    /// Positions and problems on the kinds of mistake that the most pupils have made.
    ClassMistakes,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PickedItem {
    item: HomeworkItem,
    #[serde(flatten)]
    summary: ItemSummary,
}

/// An item's name, and its first board with the part of it that is in play.
#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct ItemSummary {
    pub(super) title: String,
    size: Size,
    stones: String,
    frame: [Point; 2],
}

/// One pupil's mistake in a reviewed game.
struct PupilsMistake {
    pupil: Key,
    kyu: f32,
    loss: f32,
    sgf: String,
}

impl ItemSummary {
    pub(super) fn of(
        item: &HomeworkItem,
        assignment: &Assignment,
        language: Language,
    ) -> Option<ItemSummary> {
        let exercise = assignment.exercise(None)?;
        let title = match (item, assignment.origins.first()?) {
            (HomeworkItem::Lesson { id }, _) => language.text(&format!("lesson-{id}_title")),
            (HomeworkItem::FromBook { book, .. }, _) => book.clone(),
            (HomeworkItem::FromGame { .. }, _) => language.text("homework-from_game"),
            (HomeworkItem::Drill { .. }, _) => language.text("homework-drill"),
            (_, Origin::BuiltIn(problem)) => language.format_variant("topic", problem.topic, &[]),
            (HomeworkItem::BuiltIn { .. }, _) => language.text("practice-problem"),
        };
        let position = exercise.position();
        Some(ItemSummary {
            title,
            size: position.size(),
            stones: position.board().diagram_rows().concat(),
            frame: exercise.shown_corners(),
        })
    }
}

impl Desk<'_> {
    /// `taken` are the items that the set has so far. None of them is picked again.
    pub(crate) fn pick(
        self,
        pick: Pick,
        taken: &[HomeworkItem],
    ) -> Result<Vec<PickedItem>, SessionError> {
        let within = |[first, last]: [usize; 2]| {
            first.saturating_sub(1)..last.min(first.saturating_add(Homework::MOST_ITEMS))
        };
        let mut items: Vec<_> = match pick {
            Pick::Lesson { index } => Vec::from_iter(
                Lesson::all()
                    .get(index)
                    .map(|lesson| HomeworkItem::Lesson { id: lesson.id.clone() }),
            ),
            Pick::Problems { topic, rank, count } => {
                self.fresh_problems(topic, rank.kyu(), count.min(Homework::MOST_ITEMS + 1), taken)
            }
            Pick::Book { id, range } => {
                let (book, draft) = books::read(self.folder, &id)?;
                let item = |exercise: &Exercise| HomeworkItem::FromBook {
                    book: book.name.clone(),
                    sgf: exercise.record().to_sgf(),
                };
                within(range).map_while(|index| draft.exercises.get(index)).map(item).collect()
            }
            Pick::Drills { range } => {
                let drills = Drill::all(&self.progress_of(self.folder.players().current()));
                within(range).map_while(|index| drills.get(index)).map(Drill::to_item).collect()
            }
            Pick::ClassMistakes => self.class_mistakes(taken)?,
        };
        items.retain(|item| !taken.contains(item));
        if taken.len() + items.len() > Homework::MOST_ITEMS {
            return Err(SessionError::BadHomework { limit: Homework::MOST_ITEMS });
        }
        let picked = |item| {
            Some(PickedItem {
                summary: ItemSummary::of(&item, &Assignment::of(&item)?, self.language)?,
                item,
            })
        };
        Ok(items.into_iter().filter_map(picked).collect())
    }

    /// Problems of earlier sets come only once the topic has no others.
    fn fresh_problems(
        self,
        topic: Topic,
        kyu: f32,
        count: usize,
        taken: &[HomeworkItem],
    ) -> Vec<HomeworkItem> {
        let id_of = |item: &HomeworkItem| {
            if let HomeworkItem::BuiltIn { id, .. } = item { Some(id.clone()) } else { None }
        };
        let earlier = self.folder.all_homework();
        let used: HashSet<_> =
            earlier.iter().flat_map(|(_, stored)| &stored.set.items).filter_map(id_of).collect();
        let taken: HashSet<_> = taken.iter().filter_map(id_of).collect();
        let mut problems: Vec<_> =
            topic.problems().filter(|problem| !taken.contains(&problem.id)).collect();
        problems.sort_by_key(|problem| {
            (used.contains(&problem.id), (problem.rank.kyu() - kyu).abs() as u32)
        });
        let item = |problem: &Problem| HomeworkItem::BuiltIn {
            id: problem.id.clone(),
            sgf: problem.exercise().record().to_sgf(),
        };
        problems.into_iter().take(count).map(item).collect()
    }

    fn class_mistakes(self, taken: &[HomeworkItem]) -> Result<Vec<HomeworkItem>, SessionError> {
        let mut themes: Vec<_> = self.mistakes_by_theme().into_iter().collect();
        themes.sort_by_cached_key(|(_, mistakes)| {
            let pupils: HashSet<_> = mistakes.iter().map(|mistake| mistake.pupil).collect();
            std::cmp::Reverse((
                pupils.len(),
                mistakes.iter().map(|mistake| mistake.loss).sum::<f32>() as u32,
            ))
        });
        let mut items = taken.to_vec();
        for (theme, mut mistakes) in themes.into_iter().take(COMMON_THEMES) {
            let kyu =
                mistakes.iter().map(|mistake| mistake.kyu).sum::<f32>() / mistakes.len() as f32;
            items.extend(self.fresh_problems(
                theme.lesson_and_topic().1,
                kyu,
                PROBLEMS_PER_THEME,
                &items,
            ));
            mistakes.sort_by(|one, other| other.loss.total_cmp(&one.loss));
            items.extend(
                mistakes
                    .into_iter()
                    .take(POSITIONS_PER_THEME)
                    .map(|mistake| HomeworkItem::FromGame { sgf: mistake.sgf }),
            );
        }
        Some(items.split_off(taken.len()))
            .filter(|items| !items.is_empty())
            .ok_or(SessionError::NoClassMistakes)
    }

    fn mistakes_by_theme(self) -> BTreeMap<MistakeTheme, Vec<PupilsMistake>> {
        let mut themes = BTreeMap::<_, Vec<_>>::new();
        let pupils = self.map_pupils(|player, progress| {
            (player.clone(), club_kyu(progress).unwrap_or(WEAKEST_KYU))
        });
        for (player, kyu) in pupils.iter().filter(|(player, _)| !player.is_removed) {
            for (id, color) in self.folder.latest_reviewed(player, GAMES_PER_PUPIL) {
                let path =
                    self.folder.home_of(player).same_name_on_shelf(Shelf::Games, id.as_ref());
                let Ok(game) = saves::read(self.folder, &path).0 else { continue };
                let Some((review, nodes)) = game.review() else { continue };
                for mistake in review.mistakes.iter().filter(|mistake| mistake.color == color) {
                    let Some(theme) = mistake.explanation.theme else { continue };
                    let sgf = game.mistake_as_problem_sgf(mistake, nodes[mistake.number - 1]);
                    themes.entry(theme).or_default().push(PupilsMistake {
                        pupil: player.id,
                        kyu: *kyu,
                        loss: mistake.loss,
                        sgf,
                    });
                }
            }
        }
        themes
    }
}
