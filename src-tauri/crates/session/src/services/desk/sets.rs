//! Setting homework, and listing it for the teacher and for a pupil.

use std::collections::HashSet;

use chrono::NaiveDate;
use dipan_learn::{Assignment, HomeworkMark, Pupil};
use dipan_store::{
    DataFolder, FactKind, Homework, HomeworkFile, HomeworkItem, HomeworkProgress, Key, Player,
    StoredHomework, day_as_text, day_of,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Desk;
use super::pupils::PupilCard;
use crate::error::SessionError;
use crate::services::books::tidy_name;

/// A set that the teacher has put together.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct NewHomework {
    name: String,
    /// The day is written as `YYYY-MM-DD`.
    due: Option<String>,
    items: Vec<HomeworkItem>,
    pupils: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct DeskOverview {
    has_pin: bool,
    /// The latest set comes first.
    sets: Vec<SetRow>,
    pupils: Vec<PupilCard>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct SetRow {
    id: String,
    name: String,
    due: Option<String>,
    is_put_away: bool,
    /// The pupils who have been given it, and those among them who have answered anything.
    given: usize,
    answered: usize,
}

/// A set as its pupil sees it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct HomeworkCard {
    id: String,
    name: String,
    due: Option<String>,
    /// The items that have been answered right, and all of them.
    done: usize,
    total: usize,
    /// The set came as a file, so its answers have to go back as one.
    came_as_file: bool,
}

/// A set with what each of its items asks.
pub(crate) struct OpenSet {
    pub(crate) id: Key,
    pub(crate) stored: StoredHomework,
    pub(crate) assignments: Vec<Assignment>,
}

impl OpenSet {
    pub(crate) fn read(folder: &DataFolder, id: &str) -> Result<OpenSet, SessionError> {
        let open = || {
            let id = Key::parse(id)?;
            let stored = folder.homework(id)?;
            Some(OpenSet { id, assignments: assignments_of(&stored.set)?, stored })
        };
        open().ok_or(SessionError::HomeworkNotFound)
    }

    pub(super) fn marks(&self, work: &HomeworkProgress) -> impl Iterator<Item = HomeworkMark> {
        self.assignments
            .iter()
            .enumerate()
            .map(|(item, assignment)| assignment.mark(work.answers_to(item)))
    }
}

/// Gives `None` if this version cannot ask one of the items.
pub(super) fn assignments_of(set: &Homework) -> Option<Vec<Assignment>> {
    set.items.iter().map(Assignment::of).collect()
}

/// Lists the sets that the pupil has not put away, the one that is due first at the top.
pub(crate) fn cards(folder: &DataFolder, pupil: Pupil) -> Vec<HomeworkCard> {
    let shown = pupil.progress.homework.iter().filter(|(_, work)| work.is_shown);
    let mut sets: Vec<_> = shown
        .filter_map(|(id, work)| Some((OpenSet::read(folder, &id.to_string()).ok()?, work)))
        .collect();
    sets.sort_by_key(|(open, _)| (open.stored.set.due.unwrap_or(i32::MAX), open.stored.set.set_at));
    let card = |(open, work): (OpenSet, _)| HomeworkCard {
        id: open.id.to_string(),
        done: open.marks(work).filter(|mark| mark.is_right()).count(),
        total: open.assignments.len(),
        came_as_file: !open.stored.is_set_here,
        due: open.stored.set.due.map(day_as_text),
        name: open.stored.set.name,
    };
    let mut cards: Vec<_> = sets.into_iter().map(card).collect();
    // Finished work that needs no handing in makes room for the rest.
    cards.retain(|card| {
        card.done < card.total
            || card.came_as_file
            || card.due >= Some(day_as_text(pupil.today as i32))
    });
    cards
}

impl Desk<'_> {
    pub(crate) fn overview(self) -> DeskOverview {
        let pupils = self.map_pupils(|player, progress| {
            let sets = |is_counted: fn(&HomeworkProgress) -> bool| -> HashSet<Key> {
                progress
                    .homework
                    .iter()
                    .filter(|(_, work)| is_counted(work))
                    .map(|(&id, _)| id)
                    .collect()
            };
            (!player.is_removed).then(|| {
                (
                    PupilCard::of(player, progress),
                    [sets(|_| true), sets(|work| !work.answers.is_empty())],
                )
            })
        });
        let (pupils, sets): (Vec<_>, Vec<_>) = pupils.into_iter().flatten().unzip();
        let row = |(id, StoredHomework { set, is_put_away, .. })| {
            let [given, answered] =
                [0, 1].map(|kind| sets.iter().filter(|own| own[kind].contains(&id)).count());
            SetRow {
                id: Key::to_string(&id),
                name: set.name,
                due: set.due.map(day_as_text),
                is_put_away,
                given,
                answered,
            }
        };
        let own = self.folder.all_homework().into_iter().filter(|(_, stored)| stored.is_set_here);
        DeskOverview { has_pin: self.folder.pin().is_some(), sets: own.map(row).collect(), pupils }
    }

    /// Gives the new set's id.
    pub(crate) fn set_homework(
        self,
        NewHomework { name, due, items, pupils }: NewHomework,
    ) -> Result<String, SessionError> {
        let day = |text: String| {
            text.parse::<NaiveDate>().map(day_of).map_err(|_| SessionError::BadDate { text })
        };
        let set = Homework {
            name: tidy_name(&name)?,
            set_at: self.now.timestamp_millis(),
            due: due.map(day).transpose()?,
            items,
        };
        // A set must fit into its file, since any pupil may need that.
        if assignments_of(&set).is_none() || HomeworkFile::Set(set.clone()).to_bytes().is_err() {
            return Err(SessionError::BadHomework { limit: Homework::MOST_ITEMS });
        }
        let id = set.id().to_string();
        self.folder.write_homework(&StoredHomework {
            set,
            is_set_here: true,
            is_put_away: false,
        })?;
        self.give_homework(&id, &pupils).map(|()| id)
    }

    pub(crate) fn give_homework(self, set: &str, pupils: &[String]) -> Result<(), SessionError> {
        let id = OpenSet::read(self.folder, set)?.id;
        for player in
            pupils.iter().map(|pupil| self.player(pupil)).collect::<Result<Vec<_>, _>>()?
        {
            self.show_homework(&player, id, true);
        }
        Ok(self.folder.flush_or_fault()?)
    }

    /// Takes the set off the desk and off its pupils' screens, or brings it back. No answer is lost.
    pub(crate) fn put_away(self, set: &str, is_put_away: bool) -> Result<(), SessionError> {
        let OpenSet { id, stored, .. } = OpenSet::read(self.folder, set)?;
        self.folder.write_homework(&StoredHomework { is_put_away, ..stored })?;
        for player in self
            .folder
            .players()
            .all()
            .iter()
            .filter(|player| self.progress_of(player).homework.contains_key(&id))
        {
            self.show_homework(player, id, !is_put_away);
        }
        Ok(())
    }

    /// Puts the set at the top of the player's Learn screen or takes it away, unless that is so already.
    pub(crate) fn show_homework(self, player: &Player, set: Key, is_shown: bool) {
        if self.progress_of(player).homework.get(&set).is_some_and(|work| work.is_shown) != is_shown
        {
            self.add_fact(
                player,
                if is_shown {
                    FactKind::HomeworkGiven(set)
                } else {
                    FactKind::HomeworkPutAway(set)
                },
            );
        }
    }
}
