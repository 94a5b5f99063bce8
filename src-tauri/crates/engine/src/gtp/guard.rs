//! Ends an engine when Dipan ends, even if Dipan is killed and the engine has stopped listening.
//!
//! Dipan starts a second copy of itself as a guard, and the guard starts the engine and passes
//! the streams through. However Dipan ends, the system closes its pipe, and the guard kills the
//! engine. This needs nothing of any one system.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{self, Child, Command, Stdio};
use std::sync::{OnceLock, mpsc};
use std::thread;

const FLAG: &str = "--guard-gtp-engine";

/// This program, once it is known to answer to [`FLAG`].
static GUARD: OnceLock<PathBuf> = OnceLock::new();

/// Call this first in `main`. In a guard it never returns. Programs that do not call it start their
/// engines unguarded.
pub fn serve_as_guard_if_asked() {
    let args: Vec<OsString> = std::env::args_os().collect();
    if let [_, flag, program, args @ ..] = args.as_slice()
        && flag == FLAG
    {
        process::exit(i32::from(serve(program, args).is_err()));
    }
    if let Ok(this_program) = std::env::current_exe() {
        GUARD.get_or_init(|| this_program);
    }
}

/// Also tells whether a guard was put in between. A guard's first line is blank, or says why the
/// engine did not start.
pub(super) fn spawn(program: &str, args: &[String]) -> io::Result<(Child, bool)> {
    // An update can replace the program file while the app runs.
    let Some(guard) = GUARD.get().filter(|path| path.exists()) else {
        return Ok((with_pipes(Command::new(program).args(args))?, false));
    };
    Ok((with_pipes(Command::new(guard).args([FLAG, program]).args(args))?, true))
}

fn with_pipes(command: &mut Command) -> io::Result<Child> {
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
    }
    // A group of its own spares the guard the Ctrl+C that ends Dipan.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()
}

fn serve(program: &OsStr, args: &[OsString]) -> io::Result<()> {
    let mut engine = match with_pipes(Command::new(program).args(args)) {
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
