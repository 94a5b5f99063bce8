use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use dipan_engine::{Cancel, Rank};
use dipan_rules::{ByColor, Size};
use dipan_session::{
    Command, Dialogs, Document, Environment, Event, Experience, Export, Host, InitialGame, List,
    Opponents, Seat, Session, SessionError, Setup, Startup, UserFile, View,
};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

/// Black holds three columns and White two, and White has a lone stone in Black's land.
pub(crate) const WALLS: &str = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 B2 E2 B4 E4 pass A3";

/// On 7×7: all is settled, except that Black's three stones at the top must connect at D6.
pub(crate) const ATARI: &str = "D1 E1 D2 E2 D3 E3 D4 E4 D5 E5 D7 E6 E7 F6 F7 G7 B4 C7";

pub(crate) fn environment() -> Environment {
    Environment { seed: 1, networks: &dipan_testdata::FIXED_NETWORKS, ..Environment::real() }
}

pub(crate) fn days_later(days: i64) -> Environment {
    let clock = move || chrono::Local::now().fixed_offset() + chrono::TimeDelta::days(days);
    Environment { wall_clock: Arc::new(clock), ..environment() }
}

pub(crate) fn two_people(side: usize) -> Setup {
    let seats = ByColor { black: Seat::Person, white: Seat::Person };
    Setup { columns: side, rows: side, seats, ..Setup::default() }
}

pub(crate) fn json(view: View) -> Value {
    serde_json::to_value(view).unwrap()
}

/// `D4` plays, `xD4` toggles a dead stone, `>back` browses, and any other word is an action.
pub(crate) fn command(word: &str, view: &Value) -> Command {
    let side = |name: &str| view["size"][name].as_u64().unwrap() as usize;
    let size = Size::new(side("columns"), side("rows")).unwrap();
    let command = match (size.parse_vertex(word), size.parse_vertex(&word[1..])) {
        (Ok(point), _) => json!({"type": "play", "point": point}),
        (_, Ok(point)) => json!({"type": "toggle_dead", "point": point}),
        _ if word.starts_with('>') => json!({"type": "browse", "to": {"kind": word[1..]}}),
        _ => json!({"type": "act", "action": word}),
    };
    serde_json::from_value(command).unwrap()
}

/// All that follows the root's own properties.
pub(crate) fn moves_in(sgf: &str) -> String {
    let sgf = sgf.replace('\n', "");
    sgf[sgf.find("AP[").unwrap()..].split_once(']').unwrap().1.to_owned()
}

pub(crate) struct Table(pub(crate) Session);

impl Table {
    pub(crate) fn new(setup: Setup) -> Table {
        let mut session = Session::new(environment());
        session.apply(Command::NewGame { setup }).unwrap();
        Table(session)
    }

    pub(crate) fn view(&self) -> Value {
        let mut view = json(self.0.view());
        view["notices"] = json!(self.0.notices());
        view
    }

    pub(crate) fn attempt(&mut self, word: &str) -> Result<(), SessionError> {
        self.0.apply(command(word, &self.view()))
    }

    /// Carries out the words, letting the computer think after each.
    pub(crate) fn play(&mut self, words: &str) -> Value {
        for word in words.split(' ') {
            self.attempt(word).unwrap_or_else(|problem| panic!("{word}: {problem:?}"));
            self.think();
        }
        self.view()
    }

    pub(crate) fn edit(&mut self, edit: Value) -> Result<(), SessionError> {
        self.0.apply(Command::Edit { edit: serde_json::from_value(edit).unwrap() })
    }

    pub(crate) fn moves(&self) -> String {
        moves_in(&self.0.export())
    }

    pub(crate) fn think(&mut self) {
        self.think_for(usize::MAX);
    }

    pub(crate) fn think_for(&mut self, most_jobs: usize) {
        for _ in 0..most_jobs {
            let Some(job) = self.0.job() else { break };
            self.0.receive(job.run(&Opponents::new(&environment()), &Cancel::default()).unwrap());
        }
    }
}

/// A view without what differs between two visits to one state.
pub(crate) fn essence(mut view: Value) -> Value {
    for key in ["revision", "allowed", "game_number", "rating", "is_at_end", "details", "group"] {
        view[key] = Value::Null;
    }
    view["map"]["graph"] = Value::Null;
    view
}

/// A host, as the window has one.
pub(crate) struct App {
    pub(crate) host: Host,
    emitted: Receiver<Event>,
    writes_left: Arc<AtomicI64>,
    _runtime: Runtime,
}

impl App {
    pub(crate) fn start(folder: &Path, start: InitialGame) -> App {
        App::start_in(environment(), folder, start)
    }

    pub(crate) fn start_in(environment: Environment, folder: &Path, start: InitialGame) -> App {
        App::start_with(Startup::new(folder.into(), start, environment))
    }

    pub(crate) fn start_with(startup: Startup) -> App {
        let (runtime, (sender, emitted)) = (Runtime::new().unwrap(), mpsc::channel());
        let emit = move |event| _ = sender.send(event);
        let host = Host::start(startup, runtime.handle().clone(), emit);
        let writes_left = Arc::new(AtomicI64::new(i64::MAX));
        let left = Arc::clone(&writes_left);
        host.folder().set_write_hook(Box::new(move || match left.fetch_sub(1, Ordering::SeqCst) {
            1.. => Ok(()),
            _ => Err(std::io::ErrorKind::StorageFull.into()),
        }));
        App { host, emitted, writes_left, _runtime: runtime }
    }

    /// Every write fails after that many more, as on a full disk or in a process that has died.
    pub(crate) fn fail_writes_after(&self, writes: i64) {
        self.host.folder().flush();
        self.writes_left.store(writes, Ordering::SeqCst);
    }

    pub(crate) fn mend_disk(&self) {
        self.writes_left.store(i64::MAX, Ordering::SeqCst);
        self.host.folder().flush();
    }

    pub(crate) fn backup(&self) -> Vec<u8> {
        self.export(Export::Backup { player: None, with_removed: false }).unwrap().content
    }

    /// Chooses a backup in the dialog, and gives the preview.
    pub(crate) fn preview(&self, backup: &[u8]) -> Result<Value, SessionError> {
        let scratch = tempfile::tempdir().unwrap();
        let file = scratch.path().join("it");
        fs::write(&file, backup).unwrap();
        self.choose("choose_backup", &file)
    }

    /// Restores a backup with these answers to who its players are, and gives what the preview said.
    pub(crate) fn restore(&self, backup: &[u8], answers: Value) -> Result<Value, SessionError> {
        self.preview(backup)?;
        let plan = self.ask_with(json!({"type": "preview_restore", "answers": answers}), &[])?;
        self.player(json!({"type": "restore_backup", "answers": answers})).map(|_| plan)
    }

    /// Restores a backup whose first player is the current one here.
    pub(crate) fn restore_as_self(&self, backup: &[u8]) -> Result<Value, SessionError> {
        self.restore(backup, json!([{"kind": "same_as", "id": self.player_id()}]))
    }

    /// Sends commands without waiting for the map or the computer.
    pub(crate) fn hurry(&self, words: &str) {
        for word in words.split(' ') {
            self.host.command(command(word, &json(self.host.view()))).unwrap();
        }
    }

    /// Gives the facts of one kind in the current player's progress.
    pub(crate) fn facts(&self, kind: &str) -> Vec<Value> {
        let facts = self.host.folder().facts(&self.host.folder().home());
        facts.iter().filter_map(|fact| json!(fact.what).get(kind).cloned()).collect()
    }

    pub(crate) fn rated_games(&self) -> Value {
        self.roster()["players"][0]["boards"][0]["games"].clone()
    }

    pub(crate) fn comment(&self, node: usize, text: &str) {
        self.send(json!({"type": "edit", "edit": {"kind": "comment", "node": node, "text": text}}))
            .unwrap();
    }

    /// Sends a file command about the first game in a list.
    pub(crate) fn on_first(&self, list: List, command: &str) -> Value {
        self.file(json!({"type": command, "id": self.list(list, "")[0]["id"]})).unwrap()
    }

    pub(crate) fn with_game(folder: &Path, setup: Setup) -> App {
        let app = App::start(folder, InitialGame::LastGame);
        app.host.command(Command::NewGame { setup }).unwrap();
        app
    }

    /// Sends a request as the window would. `paths` answer its dialog, if it has one.
    pub(crate) fn ask_with(&self, request: Value, paths: &[&Path]) -> Result<Value, SessionError> {
        let mut files: Vec<_> = paths.iter().map(|&path| UserFile::Path(path.into())).collect();
        let response = self.host.handle(serde_json::from_value(request).unwrap(), &mut files)?;
        let mut response = json!(response);
        let value = response["value"].take();
        Ok(if response["type"] == "view" { self.with_events(value) } else { value })
    }

    pub(crate) fn ask(&self, request: Value) -> Value {
        self.ask_with(request, &[]).unwrap()
    }

    /// Sends a request of that type, and chooses `path` in its dialog.
    pub(crate) fn choose(&self, request: &str, path: &Path) -> Result<Value, SessionError> {
        self.ask_with(json!({"type": request, "title": ""}), &[path])
    }

    pub(crate) fn snapshot(&self) -> Value {
        self.with_events(json(self.host.view()))
    }

    /// Adds the notices and the tasks to a view, so that one value holds all that is on the screen.
    fn with_events(&self, mut view: Value) -> Value {
        let mut launch = self.ask(json!({"type": "launch"}));
        view["notices"] = launch["notices"]["list"].take();
        view["save_fault"] = launch["notices"]["save_fault"].take();
        view["import"] = launch["tasks"]["import"].take();
        view["index"] = launch["tasks"]["index"].take();
        view["batch"] = launch["tasks"]["review"].take();
        view
    }

    pub(crate) fn syllabus(&self) -> Value {
        self.ask(json!({"type": "syllabus"}))
    }

    pub(crate) fn settings(&self) -> Value {
        self.ask(json!({"type": "launch"}))["settings"].take()
    }

    pub(crate) fn change_settings(&self, changes: Value) {
        self.ask(json!({"type": "change_settings", "changes": changes}));
    }

    pub(crate) fn game_text(&self) -> String {
        self.ask(json!({"type": "game_text"})).as_str().unwrap().to_owned()
    }

    pub(crate) fn export(&self, export: Export) -> Result<Document, SessionError> {
        let mut saved = FakeDialogs::default();
        self.host
            .handle(dipan_session::Request::Export { export, title: String::new() }, &mut saved)?;
        Ok(saved.document.unwrap())
    }

    /// Once the computer has moved, and the map and the graph are up to date.
    pub(crate) fn view(&self) -> Value {
        self.until(|view| {
            view["playing"]["is_thinking"] != true
                && view["map"]["is_final"] != false
                && view["map"]["graph"].as_array().is_none_or(|leads| !leads.contains(&Value::Null))
                && (view["phase"] != "counting" || !view["count"].is_null())
        })
    }

    pub(crate) fn until(&self, is_reached: impl Fn(&Value) -> bool) -> Value {
        loop {
            let view = self.snapshot();
            if is_reached(&view) {
                return view;
            }
            self.emitted.recv_timeout(Duration::from_secs(60)).unwrap();
        }
    }

    /// Waits for a view that the host sends by itself, without asking it anything.
    pub(crate) fn emitted(&self, is_reached: impl Fn(&Value) -> bool) -> Value {
        let next = || json!(self.emitted.recv_timeout(Duration::from_secs(60)).unwrap());
        let views = std::iter::repeat_with(next).filter(|event| event["type"] == "view");
        views.map(|mut event| event["value"].take()).find(is_reached).unwrap()
    }

    pub(crate) fn play(&self, words: &str) -> Value {
        for word in words.split(' ') {
            self.host.command(command(word, &self.view())).unwrap();
        }
        self.view()
    }

    pub(crate) fn send(&self, command: Value) -> Result<Value, SessionError> {
        self.ask_with(json!({"type": "command", "command": command}), &[])
    }

    pub(crate) fn file(&self, command: Value) -> Result<Value, SessionError> {
        self.ask_with(json!({"type": "file_command", "command": command}), &[])
    }

    pub(crate) fn player(&self, command: Value) -> Result<Value, SessionError> {
        self.ask_with(json!({"type": "player_command", "command": command}), &[])
    }

    /// Gives the new player's id.
    pub(crate) fn add_player(&self, name: &str) -> Value {
        self.player(json!({"type": "add", "name": name})).unwrap()["player"]["id"].take()
    }

    pub(crate) fn switch_to(&self, id: &Value) -> Value {
        self.player(json!({"type": "switch", "id": id})).unwrap()
    }

    pub(crate) fn player_id(&self) -> Value {
        json(self.host.view())["player"]["id"].take()
    }

    pub(crate) fn roster(&self) -> Value {
        self.ask(json!({"type": "roster"}))
    }

    pub(crate) fn names(&self) -> Value {
        self.roster()["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(|player| player["name"].clone())
            .collect()
    }

    pub(crate) fn new_game(&self, setup: Setup) {
        self.host.command(Command::NewGame { setup }).unwrap();
    }

    /// A game that counts.
    pub(crate) fn lose_a_game(&self) -> Value {
        self.new_game(Setup::default());
        self.hurry("E5 resign");
        self.view()
    }

    pub(crate) fn declare_kyu(&self, kyu: u8) {
        let experience = Experience::Ranked { rank: Rank::Kyu(kyu) };
        self.host.command(Command::DeclareExperience { experience }).unwrap();
    }

    pub(crate) fn solve_second_lesson(&self) {
        self.send(json!({"type": "learn", "set": {"kind": "lesson", "index": 1}})).unwrap();
        for step in dipan_learn::Lesson::all()[1].steps().skip(1) {
            let right = step.exercise.right_moves(dipan_record::Record::ROOT).next().unwrap();
            let vertex = step.exercise.position().size().move_name(right);
            assert_eq!(
                self.play(&format!("next_exercise {vertex}"))["practice"]["stage"],
                "solved"
            );
        }
    }

    pub(crate) fn filtered(&self, filter: Value) -> Vec<Value> {
        self.listed(json!({"type": "list", "list": "games", "query": {"search": "", "skip": 0}, "filter": filter}))
    }

    pub(crate) fn paste(&self, text: &str) -> Value {
        self.file(json!({"type": "open_text", "name": "pasted", "text": text})).unwrap()
    }

    /// Gives what the import tells at its end.
    pub(crate) fn import(&self, path: &Path) -> Value {
        self.choose("import_files", path).unwrap();
        self.until(|view| view["import"]["is_running"] == false)["import"].take()
    }

    /// Saves the game's information with one field changed.
    pub(crate) fn set_detail(&self, key: &str, text: &str) -> Result<Value, SessionError> {
        let mut view = self.view();
        view["details"][key] = text.into();

        let edit = json!({
            "kind": "details", "details": view["details"], "rules": null, "komi": view["komi"],
        });
        self.send(json!({"type": "edit", "edit": edit}))
    }

    pub(crate) fn list(&self, list: List, search: &str) -> Vec<Value> {
        let list = format!("{list:?}").to_lowercase();
        self.listed(json!({"type": "list", "list": list, "query": {"search": search, "skip": 0}}))
    }

    fn listed(&self, request: Value) -> Vec<Value> {
        self.ask(request)["games"].as_array().unwrap().clone()
    }

    pub(crate) fn moves(&self) -> String {
        moves_in(&self.game_text())
    }

    pub(crate) fn games(&self) -> Vec<PathBuf> {
        self.host.folder().flush();
        // A save that is withdrawn before it is written makes no folder.
        let entries = fs::read_dir(self.host.folder().games_folder_path()).into_iter().flatten();
        entries.map(|entry| entry.unwrap().path()).collect()
    }
}

/// It keeps the document that is to be saved, and panics when it is asked to pick anything.
#[derive(Default)]
pub(crate) struct FakeDialogs {
    pub(crate) document: Option<Document>,
}

impl Dialogs for FakeDialogs {
    fn pick_file(&mut self, _: &str, _: &[&str]) -> Option<UserFile> {
        panic!("no file can be picked")
    }

    fn pick_files(&mut self, _: &str, _: &[&str]) -> Option<Vec<UserFile>> {
        panic!("no files can be picked")
    }

    fn pick_folder(&mut self, _: &str) -> Option<PathBuf> {
        panic!("no folder can be picked")
    }

    fn save(&mut self, _: &str, document: Document) -> Result<Option<String>, SessionError> {
        self.document = Some(document);
        Ok(None)
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.host.suspend();
    }
}

/// Lists every file under a folder.
pub(crate) fn paths_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| paths_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

pub(crate) fn any_file_holds(folder: &Path, text: &str) -> bool {
    let holds = |path: &PathBuf| String::from_utf8_lossy(&fs::read(path).unwrap()).contains(text);
    paths_under(folder).iter().any(holds)
}

/// Gives the lines of a backup.
pub(crate) fn unpacked(backup: &[u8]) -> Vec<Value> {
    let text = std::io::read_to_string(flate2::read::GzDecoder::new(backup)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
