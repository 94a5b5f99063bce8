//! Tests Dipan as the controller of other GTP programs, which are `dipan-cli` itself and `sh` here.

use std::fs;
use std::process::Command;
use std::time::Duration;

use dipan_engine::{EngineFailure, GtpClient, GtpError, GtpProgram};
use tempfile::tempdir;

const CLI: &str = env!("CARGO_BIN_EXE_dipan-cli");

fn program(path: &str, args: &[&str]) -> GtpProgram {
    let args = args.iter().map(|&arg| arg.to_owned()).collect();
    GtpProgram { path: path.to_owned(), args, timeout: Duration::from_secs(60) }
}

#[test]
fn an_engine_works_in_its_folder_and_gets_its_arguments_whole() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("here.sgf"), "(;SZ[5];B[cc])").unwrap();
    let name = r#"C:\Program Files\"碁" & %PATH% \"#;
    let mut client =
        GtpClient::start_in(&program(CLI, &["gtp", "--name", name]), folder.path()).unwrap();
    assert_eq!(client.ask("name").unwrap(), name);
    assert_eq!(client.ask("loadsgf here.sgf").unwrap(), "white");
}

#[test]
fn files_that_are_named_from_where_dipan_runs_are_still_found() {
    let folder = tempdir().unwrap();
    // Tests run in their crate's folder.
    let engine = program(CLI, &["gtp", "--network", "Cargo.toml"]);
    let failure = GtpClient::start_in(&engine, folder.path()).unwrap().ask("name").unwrap_err();
    assert!(failure.to_string().contains("not a KataGo network"), "{failure}");
}

#[test]
fn a_command_names_its_program_by_the_systems_own_kind_of_path() {
    let folder = tempdir().unwrap();
    let name = format!("an engine{}", std::env::consts::EXE_SUFFIX);
    let copy = folder.path().join(name);
    fs::copy(CLI, &copy).unwrap();
    let engine = format!("\"{}\" gtp --level random --seed 1", copy.display());
    let played = Command::new(CLI).args(["match", &engine, &engine, "--games", "1"]).output();
    let played = played.unwrap();
    assert!(played.status.success(), "{}", String::from_utf8_lossy(&played.stderr));
}

#[test]
fn what_a_failing_engine_wrote_to_standard_error_is_told() {
    let engine = format!("'{CLI}' gtp --network no-such-network.gz");
    let played = Command::new(CLI).args(["match", &engine, &engine]).output().unwrap();
    let told = String::from_utf8(played.stderr).unwrap();
    assert!(told.contains("has stopped. It wrote: dipan-cli: no-such-network.gz"), "{told}");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_banner_is_passed_over_but_only_before_the_first_answer() {
    let script = r"printf 'Welcome!\n=======\n\n?!\n'; read _; printf '= one\n\nbabble\n'; read _";
    let mut client = GtpClient::start_without_stderr(&program("sh", &["-c", script])).unwrap();
    assert_eq!(client.ask("name").unwrap(), "one");
    let garbled =
        |text: &str| Err(EngineFailure::Engine(GtpError::Garbled { text: text.to_owned() }));
    assert_eq!(client.ask("name"), garbled("babble"));
    for no_engine in ["read _; echo usage", "yes usage"] {
        let mut client =
            GtpClient::start_without_stderr(&program("sh", &["-c", no_engine])).unwrap();
        assert_eq!(client.ask("name"), garbled("usage"));
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn an_engine_that_logs_much_is_not_held_up_and_its_last_lines_are_kept() {
    let (folder, script) = (tempdir().unwrap(), "read _; seq 100000 >&2");
    let mut client = GtpClient::start_in(&program("sh", &["-c", script]), folder.path()).unwrap();
    let failure = client.ask("name").unwrap_err().to_string();
    assert_eq!(failure, "the engine has stopped. It wrote: 99997 99998 99999 100000");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn an_engine_that_reports_on_its_start_is_waited_for_but_only_once() {
    let tuning = "for _ in $(seq 20); do echo tuning >&2; sleep 0.2; done";
    let script = format!("read _; {tuning}; printf '= ready\\n\\n'; read _; {tuning}; {tuning}");
    let engine = GtpProgram { timeout: Duration::from_secs(3), ..program("sh", &["-c", &script]) };
    let folder = tempdir().unwrap();
    let mut client = GtpClient::start_in(&engine, folder.path()).unwrap();
    assert_eq!(client.ask("name").unwrap(), "ready");
    let Err(EngineFailure::Engine(GtpError::Complained { failure, .. })) = client.ask("name")
    else {
        panic!("the second answer was waited for");
    };
    assert_eq!(*failure, GtpError::Silent { seconds: 3 });
}
