//! Ends an engine when Dipan ends, even if Dipan is killed and the engine has stopped listening.
//!
//! Dipan starts a second copy of itself as a guard, and the guard starts the engine and passes
//! the streams through. However Dipan ends, the system closes its pipe, and the guard kills the
//! engine. This needs nothing of any one system.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::sync::{OnceLock, mpsc};
use std::thread;

const FLAG: &str = "--guard-gtp-engine";

/// The path of this program, which is set once it is known to handle [`FLAG`].
static GUARD_PROGRAM_PATH: OnceLock<PathBuf> = OnceLock::new();

/// Call this first in `main`. In a guard it never returns. Programs that do not call it start their
/// engines unguarded.
pub fn serve_as_guard_if_asked() {
    let args: Vec<OsString> = std::env::args_os().collect();
    if let [_, flag, program, args @ ..] = args.as_slice()
        && flag == FLAG
    {
        process::exit(i32::from(run_engine_and_relay(program, args).is_err()));
    }
    if let Ok(this_program) = std::env::current_exe() {
        GUARD_PROGRAM_PATH.get_or_init(|| this_program);
    }
}

/// Starts the engine, and returns whether a guard runs in between. A guard's first line is blank,
/// or says why the engine did not start.
pub(super) fn spawn(program: &str, args: &[String], folder: &Path) -> io::Result<(Child, bool)> {
    // An update can replace the program file while the app runs.
    let guard = GUARD_PROGRAM_PATH.get().filter(|path| path.exists());
    let mut words: Vec<OsString> = guard.map_or(Vec::new(), |path| vec![path.into(), FLAG.into()]);
    let given = std::iter::once(program).chain(args.iter().map(String::as_str));
    words.extend(given.map(|word| absolute_if_file(folder, word)));
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder).stderr(Stdio::piped());
    Ok((spawn_with_pipes(&mut command)?, guard.is_some()))
}

/// Makes an argument absolute if it names a file, so that the engine finds it from its own folder.
/// A bare word, such as `gtp` or `gnugo`, is not taken for a file.
fn absolute_if_file(folder: &Path, word: &str) -> OsString {
    let is_moved = folder != Path::new(".") && word.contains(['.', '/', '\\']);
    let file = std::path::absolute(word).ok().filter(|path| is_moved && path.is_file());
    file.map_or_else(|| word.into(), PathBuf::into_os_string)
}

fn spawn_with_pipes(command: &mut Command) -> io::Result<Child> {
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
    }
    // Its own process group keeps the guard from getting the Ctrl+C that ends Dipan.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
}

fn run_engine_and_relay(program: &OsStr, args: &[OsString]) -> io::Result<()> {
    let mut engine = match spawn_with_pipes(Command::new(program).args(args)) {
        Ok(engine) => engine,
        Err(error) => return writeln!(io::stdout(), "{error}"),
    };
    let (closed, either_closed) = mpsc::channel();
    if let (Some(input), Some(output), Ok(())) =
        (engine.stdin.take(), engine.stdout.take(), writeln!(io::stdout()))
    {
        let also_closed = closed.clone();
        thread::spawn(move || closed.send(pass_through(io::stdin(), input)));
        thread::spawn(move || also_closed.send(pass_through(output, io::stdout())));
        _ = either_closed.recv();
    }
    engine.kill()?;
    engine.wait().map(drop)
}

fn pass_through(mut from: impl Read, mut to: impl Write) -> io::Result<()> {
    let mut buffer = [0; 8192];
    while let length @ 1.. = from.read(&mut buffer)? {
        to.write_all(&buffer[..length])?;
        to.flush()?;
    }
    Ok(())
}
