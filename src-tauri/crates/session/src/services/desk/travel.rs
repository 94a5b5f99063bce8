//! Sends a set to a pupil's own device as a file, and takes the answers back as another.

use dipan_rules::{ByColor, Color};
use dipan_store::{
    Answers, Fact, FactKind, HandedInGame, Homework, HomeworkFault, HomeworkFile, HomeworkItem,
    Key, Origin, Player, Shelf, StoredHomework,
};
use serde::Serialize;
use ts_rs::TS;

use super::Desk;
use super::sets::{OpenSet, assignments_of};
use crate::error::{SessionError, allow_only_if};
use crate::game::Game;
use crate::services::document::{Document, safe_name};
use crate::services::user_files::UserFile;
use crate::services::{library, saves};

/// A file of answers of which every part can be taken in.
pub(crate) struct CheckedAnswers {
    file: String,
    set_name: String,
    answers: Answers,
    /// Each game with the pupil's side, if that is known.
    games: Vec<(Game, Option<Color>)>,
}

/// What a file of answers has brought.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct Receipt {
    pupil: String,
    is_removed: bool,
    set: String,
    new_answers: usize,
    new_games: usize,
}

/// The device has not met the sender of a file, so the teacher has to say who they are.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct UnknownSender {
    file: String,
    name: String,
    /// The id of the pupil whom the name suggests.
    suggested: Option<String>,
}

fn refusal(file: &str, cause: HomeworkFault) -> SessionError {
    SessionError::CannotOpenHomework { file: file.to_owned(), cause }
}

fn document(
    name: &str,
    extension: &'static str,
    file: &HomeworkFile,
) -> Result<Document, SessionError> {
    let content = file
        .to_bytes()
        .map_err(|_| SessionError::TooMuchToHandIn { limit: HomeworkFile::MOST_GAMES })?;
    Ok(Document { name: safe_name(name, "homework"), extension, content })
}

/// Whether the fact tells of work on that set. No other leaves a pupil's device, or is taken from a file.
fn is_about(fact: &Fact, id: Key, set: &Homework) -> bool {
    match &fact.what {
        FactKind::Attempt(attempt) => attempt
            .homework
            .as_ref()
            .is_some_and(|part| part.set == id && part.item < set.items.len()),
        FactKind::Done(lesson) => set.items.contains(&HomeworkItem::Lesson { id: lesson.clone() }),
        _ => false,
    }
}

impl Desk<'_> {
    pub(crate) fn set_as_file(self, set: &str) -> Result<Document, SessionError> {
        let set = OpenSet::read(self.folder, set)?.stored.set;
        document(&set.name.clone(), HomeworkFile::SET_EXTENSION, &HomeworkFile::Set(set))
    }

    /// Gives the set in the file to the current player, and tells its name.
    pub(crate) fn receive_set(self, file: UserFile) -> Result<String, SessionError> {
        let name = file.name();
        let HomeworkFile::Set(set) =
            HomeworkFile::read(file.open()).map_err(|cause| refusal(&name, cause))?
        else {
            return Err(refusal(&name, HomeworkFault::IsAnswers));
        };
        // The checksum was right, so an item that cannot be asked comes from a later version.
        assignments_of(&set).ok_or_else(|| refusal(&name, HomeworkFault::TooNew))?;
        let (id, name) = (set.id(), set.name.clone());
        if self.folder.homework(id).is_none() {
            self.folder.write_homework(&StoredHomework {
                set,
                is_set_here: false,
                is_put_away: false,
            })?;
        }
        self.show_homework(self.folder.players().current(), id, true);
        Ok(name)
    }

    /// Packs the current player's answers to a set, with those of their games.
    pub(crate) fn answers_as_file(
        self,
        set: &str,
        games: &[String],
    ) -> Result<Document, SessionError> {
        let (OpenSet { id, stored, .. }, player) =
            (OpenSet::read(self.folder, set)?, self.folder.players().current().clone());
        allow_only_if(!player.name.is_empty())?;
        let handed_in = |id: &String| {
            let path = library::path_of(self.folder, Shelf::Games, id)?;
            let game = saves::read(self.folder, &path)
                .0
                .map_err(|_| SessionError::GameUnreadable { file: id.clone() })?;
            let color = game.color_of_user(&player);
            Ok(HandedInGame { color, sgf: game.without_others_names(color).to_sgf() })
        };
        let facts = self.folder.facts(&self.folder.home());
        let answers = Answers {
            set: id,
            pupil: player.id,
            name: player.name.clone(),
            facts: facts
                .iter()
                .filter(|fact| is_about(fact, id, &stored.set))
                .map(|fact| Fact::clone(fact))
                .collect(),
            games: games.iter().map(handed_in).collect::<Result<_, SessionError>>()?,
        };
        document(
            &format!("{} {}", stored.set.name, player.name),
            HomeworkFile::ANSWERS_EXTENSION,
            &HomeworkFile::Answers(answers),
        )
    }

    /// Checks the whole file, and changes nothing.
    pub(crate) fn check_answers(self, file: UserFile) -> Result<CheckedAnswers, SessionError> {
        let name = file.name();
        let check = || {
            let HomeworkFile::Answers(answers) = HomeworkFile::read(file.open())? else {
                return Err(HomeworkFault::IsSet);
            };
            let set = self.folder.homework(answers.set).ok_or(HomeworkFault::UnknownSet)?.set;
            if !answers.facts.iter().all(|fact| is_about(fact, answers.set, &set)) {
                return Err(HomeworkFault::Damaged);
            }
            let read = |game: &HandedInGame| {
                Some((
                    Game::import(dipan_record::read(game.sgf.as_bytes()).ok()?.first),
                    game.color,
                ))
            };
            let games = answers
                .games
                .iter()
                .map(read)
                .collect::<Option<_>>()
                .ok_or(HomeworkFault::Damaged)?;
            Ok(CheckedAnswers { file: name.clone(), set_name: set.name, answers, games })
        };
        check().map_err(|cause| refusal(&name, cause))
    }

    /// Adds what is new in the file to that player's progress and games. The teacher gets a copy of
    /// each game, to review it.
    pub(crate) fn take_answers(
        self,
        checked: &CheckedAnswers,
        player: &Player,
    ) -> Result<Receipt, SessionError> {
        let (Answers { set, pupil, facts, .. }, home) =
            (&checked.answers, self.folder.home_of(player));
        self.folder.load_and_mend_facts(&home)?;
        let count =
            || self.progress_of(player).homework.get(set).map_or(0, |work| work.answers.len());
        let known = count();
        self.folder.add_facts_from_outside(&home, facts.clone());
        if !self.progress_of(player).homework.contains_key(set) {
            self.show_homework(player, *set, true);
        }
        let mut new_games = 0;
        for (game, color) in &checked.games {
            let origin = Origin::of(&format!("{pupil} {}", game.record().fingerprint()));
            if !self.folder.has_game_from(&home, origin) {
                let owners = ByColor::from_fn(|side| Some(player).filter(|_| *color == Some(side)));
                let (path, text) = (
                    self.folder.new_game_path_from(origin),
                    game.clone().given_to(owners).to_save_text(),
                );
                self.folder.save(home.same_name_on_shelf(Shelf::Games, &path), text.clone());
                self.folder.save(path, text);
                new_games += 1;
            }
        }
        self.folder.flush_or_fault()?;
        Ok(Receipt {
            pupil: player.name.clone(),
            is_removed: player.is_removed,
            set: checked.set_name.clone(),
            new_answers: count() - known,
            new_games,
        })
    }
}

impl CheckedAnswers {
    /// Gives the sender's id and name on their own device.
    pub(crate) fn sender(&self) -> (Key, &str) {
        (self.answers.pupil, &self.answers.name)
    }

    /// A name alone proves nothing, and a pupil who has handed in from another device may be a namesake.
    pub(crate) fn unknown_sender(&self, players: &dipan_store::Players) -> UnknownSender {
        let suggested = players
            .suggested_for(&self.answers.name)
            .filter(|player| !player.has_other_device() && player.id != players.current().id);
        UnknownSender {
            file: self.file.clone(),
            name: self.answers.name.clone(),
            suggested: suggested.map(|player| player.id.to_string()),
        }
    }
}
