use tauri_build::{AppManifest, Attributes};

/// Naming the commands makes each one a permission, which `capabilities/` then has to grant.
const COMMANDS: &[&str] = &[
    "launch",
    "words",
    "command",
    "file_command",
    "setup_hints",
    "tree",
    "list",
    "thumbnail",
    "player_command",
    "roster",
    "restore_backup",
    "game_text",
    "find_rooms",
    "room_command",
    "syllabus",
    "open_record",
    "open_problem_folder",
    "import_records",
    "export",
    "choose_network",
    "choose_file",
    "test_engine",
    "change_settings",
    "reset_settings",
];

fn main() {
    // Without this, a new file in the front end would not be embedded.
    println!("cargo:rerun-if-changed=../ui");
    let attributes = Attributes::new().app_manifest(AppManifest::new().commands(COMMANDS));
    tauri_build::try_build(attributes).expect("tauri.conf.json and the capabilities are valid");
}
