//! One player with three devices, which meet full disks, kills between any two writes, changes
//! from outside, wrong clocks, and each other's backups in any order. After every step nothing may
//! be lost or doubled. `DIPAN_SEEDS` sets how many seeds are run.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Write;

use dipan_record::Record;
use dipan_session::{Environment, InitialGame, List, Setup};
use dipan_store::{Fact, FactKind};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::common::{App, command, days_later, two_people, unpacked};

const STEPS: usize = 40;

/// All that a device has, as its backup shows it. Each game's comment starts with a unique tag.
#[derive(Clone, Debug, Default)]
struct Holdings {
    facts: BTreeSet<String>,
    /// The played line of each version of each game, by the game's tag.
    lines: BTreeMap<String, Vec<Vec<String>>>,
    /// The unique words that have been added to comments.
    notes: BTreeSet<String>,
}

impl Holdings {
    fn of(app: &App) -> Holdings {
        let (mut held, mut rated, mut games) = (Holdings::default(), BTreeSet::new(), 0);
        for line in unpacked(&app.backup()) {
            if let Some(id) = line["fact"]["id"].as_str() {
                assert!(held.facts.insert(id.to_owned()), "a fact is doubled");
                rated.extend(line["fact"]["what"]["result"]["game"].as_str().map(str::to_owned));
            }
            let Some(sgf) = line["game"]["sgf"].as_str() else { continue };
            let record = dipan_record::read(sgf.as_bytes()).unwrap().first;
            let root = &record[Record::ROOT];
            if root.text("DPM").as_deref() == Some("counted") {
                assert!(rated.contains(&root.text("DPGI").unwrap()), "a result is lost");
            }
            let comment = root.comment();
            let (tags, notes): (Vec<_>, Vec<_>) =
                comment.split_whitespace().partition(|word| word.starts_with("game"));
            let steps =
                record.main_line().filter(|&id| record[id].text("DPE").as_deref() != Some("stop"));
            let steps = steps.map(|id| record[id].merge_key(&["DPR"])).collect();
            held.lines.entry(tags[0].to_owned()).or_default().push(steps);
            held.notes.extend(notes.into_iter().map(str::to_owned));
            games += 1;
        }
        assert_eq!(
            app.rated_games().as_u64().unwrap_or(0),
            rated.len() as u64,
            "each rated game counts once"
        );
        assert_eq!(
            app.list(List::Games, "").len() + app.list(List::Trash, "").len(),
            games,
            "the lists differ from the backup"
        );
        held
    }

    fn assert_keeps(&self, earlier: &Holdings) {
        assert!(self.facts.is_superset(&earlier.facts), "a fact is lost");
        assert!(self.notes.is_superset(&earlier.notes), "a comment is lost: {self:?} {earlier:?}");
        for (tag, lines) in &earlier.lines {
            let is_kept = |line: &Vec<_>| {
                self.lines.get(tag).into_iter().flatten().any(|own| own.starts_with(line))
            };
            assert!(lines.iter().all(is_kept), "moves of {tag} are lost");
        }
    }
}

struct Device {
    /// This is `None` only during a restart.
    app: Option<App>,
    folder: TempDir,
    is_disk_full: bool,
    /// What the user saw after the last step.
    seen: Holdings,
    /// What the device had when saving last worked, and all that was added from outside.
    saved: Holdings,
}

impl Device {
    fn new(random: &mut Pcg64Mcg) -> Device {
        let (seen, saved) = Default::default();
        let mut device =
            Device { app: None, folder: tempdir().unwrap(), is_disk_full: false, seen, saved };
        device.restart(random);
        device
    }

    fn app(&self) -> &App {
        self.app.as_ref().unwrap()
    }

    /// The clock may be wrong by a day or by years, either way.
    fn restart(&mut self, random: &mut Pcg64Mcg) {
        self.app = None;
        // The old host's threads let go of the folder a moment later.
        if let Ok(lock) = File::open(self.folder.path().join("lock")) {
            lock.lock().unwrap();
        }
        let days = *[0, 0, 1, -1, 4000, -4000].choose(random).unwrap();
        let environment = Environment { seed: random.random(), ..days_later(days) };
        self.app = Some(App::start_in(environment, self.folder.path(), InitialGame::LastGame));
        self.is_disk_full = false;
    }

    /// Sends commands, each of which may be refused.
    fn attempt(&self, words: &str) {
        for word in words.split(' ') {
            _ = self.app().host.command(command(word, &json!(self.app().host.view())));
        }
    }

    fn root_comment(&self) -> String {
        dipan_record::read(self.app().game_text().as_bytes()).unwrap().first[Record::ROOT].comment()
    }
}

struct Model {
    devices: [Device; 3],
    random: Pcg64Mcg,
    words_used: usize,
    /// Dipan keeps both versions of these games, since they were changed from outside.
    changed_outside: BTreeSet<String>,
}

impl Model {
    fn new_word(&mut self, kind: &str) -> String {
        self.words_used += 1;
        format!("{kind}{:03}", self.words_used)
    }

    fn act(&mut self, place: usize) {
        let (tag, note) = (self.new_word("game"), self.new_word("note"));
        let (device, random) = (&self.devices[place], &mut self.random);
        let app = device.app();
        let vertex = format!(
            "{}{}",
            ['A', 'B', 'C', 'D', 'E'].choose(random).unwrap(),
            random.random_range(1..6)
        );
        let comment = device.root_comment();
        let choice = random.random_range(0..20);
        let mut on_any = |list, command: &str| {
            if let Some(game) = app.list(list, "").choose(random) {
                _ = app.file(json!({"type": command, "id": game["id"]}));
            }
        };
        match choice {
            0..3 => on_any(List::Games, "resume"),
            3 => on_any(List::Games, "delete"),
            4 => on_any(List::Trash, "restore"),
            5..7 => {
                app.send(json!({"type": "learn", "set": {"kind": "grade", "grade": 1}})).unwrap();
                device.attempt("show_solution return_to_game");
            }
            _ if choice < 12 || comment.is_empty() => {
                let rated = Setup { columns: 5, rows: 5, ..Setup::default() };
                app.new_game(if choice % 2 == 0 { rated } else { two_people(5) });
                app.comment(0, &tag);
                // The pause keeps the computer from moving while the devices are compared.
                device.attempt(&format!("{vertex} pause"));
            }
            12..15 => device.attempt(&format!("continue {vertex} pause")),
            15..18 => device.attempt("continue resign"),
            _ => app.comment(0, &format!("{comment}\n\n{note}")),
        }
    }

    /// Another program writes to a game or to the progress.
    fn change_from_outside(&mut self, place: usize) {
        let note = self.new_word("note");
        let device = &mut self.devices[place];
        let progress = device.folder.path().join("progress.jsonl");
        let games = fs::read_dir(device.folder.path().join("games")).into_iter().flatten();
        let mut games: Vec<_> = games.map(|entry| entry.unwrap().path()).collect();
        games.sort();
        if self.random.random_bool(0.4) && progress.exists() {
            let fact = Fact::new(self.random.random_range(0..1 << 41), 0, FactKind::Done(note));
            writeln!(File::options().append(true).open(progress).unwrap(), "{}", json!(fact))
                .unwrap();
            device.saved.facts.insert(fact.id.to_string());
        } else if let Some(path) = games.choose(&mut self.random) {
            let text = fs::read_to_string(path).unwrap();
            let Some(tag) = text.find("game").map(|start| &text[start..start + 7]) else { return };
            fs::write(path, text.replace(tag, &format!("{tag}\n\n{note}"))).unwrap();
            device.saved.notes.insert(note);
            self.changed_outside.insert(tag.to_owned());
        }
    }

    /// Each takes in what the other had, and then both must hold the same.
    fn exchange(&self, places: [usize; 2]) {
        let [one, other] = places.map(|place| self.devices[place].app());
        let backups = [one, other].map(App::backup);
        one.restore_as_self(&backups[1]).unwrap();
        other.restore_as_self(&backups[0]).unwrap();
        let held = [one, other].map(Holdings::of);
        held[0].assert_keeps(&held[1]);
        held[1].assert_keeps(&held[0]);
        let derived = |app: &App| {
            json!([app.roster()["players"][0]["boards"][0]["rank"], app.syllabus()["problems"]])
        };
        assert_eq!(derived(one), derived(other), "the order of merging matters");
        for backup in &backups {
            let again = one.preview(backup).unwrap()["players"][0].take();
            let news = ["new_games", "updated_games", "new_results", "new_practice"]
                .map(|key| &again[key]);
            assert_eq!(news, [&Value::from(0); 4], "a second time changes something");
        }
    }

    fn step(&mut self) {
        let place = self.random.random_range(0..3);
        let other = (place + self.random.random_range(1..3)) % 3;
        let choice = self.random.random_range(0..100);
        println!("device {place}, other {other}: {choice}");
        let can_save = |place: usize| !self.devices[place].is_disk_full;
        match choice {
            0..8 if can_save(place) && can_save(other) => self.exchange([place, other]),
            8..16 => {
                _ = self.devices[place].app().restore_as_self(&self.devices[other].app().backup())
            }
            16..24 => self.change_from_outside(place),
            24..36 => {
                let device = &mut self.devices[place];
                device.is_disk_full = !device.is_disk_full && choice < 30;
                if device.is_disk_full {
                    device.app().fail_writes_after(0)
                } else {
                    device.app().mend_disk()
                }
            }
            36..50 => {
                self.devices[place].app().fail_writes_after(self.random.random_range(0..6));
                if choice < 41 {
                    _ = self.devices[place]
                        .app()
                        .restore_as_self(&self.devices[other].app().backup());
                } else {
                    self.act(place);
                }
                let device = &mut self.devices[place];
                device.restart(&mut self.random);
                device.seen = device.saved.clone();
            }
            _ => self.act(place),
        }
        self.check(place);
        self.check(other);
    }

    fn check(&mut self, place: usize) {
        let device = &mut self.devices[place];
        let is_saved = device.app().host.folder().flush_or_fault().is_ok();
        let held = Holdings::of(device.app());
        if is_saved {
            held.assert_keeps(&device.saved);
            device.saved = held.clone();
        }
        // While a game waits to be written, it hides what another program has put in its file.
        device.seen.notes.retain(|note| is_saved || !device.saved.notes.contains(note));
        held.assert_keeps(&device.seen);
        for (tag, lines) in
            held.lines.iter().filter(|(tag, _)| !self.changed_outside.contains(*tag))
        {
            let copies =
                |line: &Vec<_>| lines.iter().filter(|other| other.starts_with(line)).count();
            assert!(lines.iter().all(|line| copies(line) == 1), "{tag} is doubled");
        }
        device.seen = held;
    }
}

#[test]
fn nothing_is_lost_or_doubled_among_three_devices() {
    let seeds = std::env::var("DIPAN_SEEDS").map_or(4, |count| count.parse().unwrap());
    let mut games = 0;
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let devices = [(); 3].map(|()| Device::new(&mut random));
        let mut model = Model { devices, random, words_used: 0, changed_outside: BTreeSet::new() };
        for _ in 0..STEPS {
            model.step();
        }
        games += model.devices[0].seen.lines.len() as u64;
    }
    assert!(games > 2 * seeds, "the model has played only {games} games");
}
