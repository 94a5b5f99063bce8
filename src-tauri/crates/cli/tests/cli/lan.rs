//! Plays whole games between two processes on loopback, over a faulty connection and with processes
//! killed.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use dipan_rules::{Color, Move};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tempfile::tempdir;

const CLI: &str = env!("CARGO_BIN_EXE_dipan-cli");

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn start(folder: &Path, args: &str) -> Process {
    let mut command = Command::new(CLI);
    command.arg("lan").args(args.split(' ')).args(["--level", "classic-easy", "--resume"]);
    Process(command.current_dir(folder).stdout(Stdio::piped()).spawn().unwrap())
}

/// Passes bytes on late and in pieces, and now and then stops in the middle of a message.
fn pump(mut from: TcpStream, mut to: TcpStream, mut random: Pcg64Mcg) {
    let mut buffer = [0; 256];
    _ = to.set_nodelay(true);
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        sleep(Duration::from_micros(random.random_range(0..3000)));
        let passed = if random.random_bool(0.02) { random.random_range(0..length) } else { length };
        if to.write_all(&buffer[..passed]).is_err() || passed < length {
            break;
        }
    }
    // A socket that is closed with bytes unread sends a reset.
    for stream in [from, to] {
        _ = stream.shutdown(if random.random() { Shutdown::Both } else { Shutdown::Read });
    }
}

fn proxy(listener: TcpListener, port: u16, mut random: Pcg64Mcg, is_done: &AtomicBool) {
    for guest in listener.incoming().flatten().take_while(|_| !is_done.load(Ordering::Relaxed)) {
        let Ok(host) = TcpStream::connect(("127.0.0.1", port)) else { continue };
        for (from, to) in [(&guest, &host), (&host, &guest)] {
            let (from, to, random) = (
                from.try_clone().unwrap(),
                to.try_clone().unwrap(),
                Pcg64Mcg::from_rng(&mut random),
            );
            thread::spawn(|| pump(from, to, random));
        }
    }
}

fn moves_in(file: &Path) -> Vec<(Color, Move)> {
    let Ok(file) = dipan_record::read_file(file) else { return Vec::new() };
    assert_eq!(file.warnings, []);
    file.first.final_position().moves().collect()
}

/// Plays one game, and returns how often a process was killed.
fn play_game(seed: u64) -> usize {
    let (folder, mut random) = (tempdir().unwrap(), Pcg64Mcg::seed_from_u64(seed));
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    // The port lies below those that the system hands out, so that no connection takes it between
    // two starts.
    let is_free = |&port: &u16| TcpListener::bind(("127.0.0.1", port)).is_ok();
    let (port, front) =
        ((20_000 + 10 * seed as u16..).find(is_free).unwrap(), listener.local_addr().unwrap());
    let (is_done, noise) = (Arc::new(AtomicBool::new(false)), Pcg64Mcg::from_rng(&mut random));
    let signal = Arc::clone(&is_done);
    thread::spawn(move || proxy(listener, port, noise, &signal));

    let hosting = format!("host --bind 127.0.0.1 --port {port} --size 7 --out host.sgf");
    let (mut host, mut line) = (start(folder.path(), &hosting), String::new());
    BufReader::new(host.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    let joining = format!(
        "join {front} --code {} --out guest.sgf",
        line.trim().strip_prefix("code ").unwrap()
    );
    let mut sides = [(host, hosting), (start(folder.path(), &joining), joining)];
    let files = ["host.sgf", "guest.sgf"].map(|name| folder.path().join(name));

    let (mut seen, deadline) = (Vec::new(), Instant::now() + Duration::from_secs(120));
    while !sides
        .iter_mut()
        .all(|(process, _)| process.0.try_wait().unwrap().is_some_and(|end| end.success()))
    {
        assert!(Instant::now() < deadline, "game {seed} does not end");
        sleep(Duration::from_millis(random.random_range(10..400)));
        let index = random.random_range(0..2);
        let (process, args) = &mut sides[index];
        if seen.len() < 4 && process.0.try_wait().unwrap().is_none() {
            process.0.kill().unwrap();
            process.0.wait().unwrap();
            seen.push(moves_in(&files[index]));
            *process = start(folder.path(), args);
        }
        // A guest who has never been answered gives up, as when the host is slow to start again.
        let (guest, args) = &mut sides[1];
        let has_failed = guest.0.try_wait().unwrap().is_some_and(|end| !end.success());
        if has_failed && moves_in(&files[1]).is_empty() {
            *guest = start(folder.path(), args);
        }
    }
    is_done.store(true, Ordering::Relaxed);
    _ = TcpStream::connect(front);

    let [hosts, guests] = files.each_ref().map(|file| fs::read_to_string(file).unwrap());
    assert!(hosts == guests && hosts.contains("RE["), "game {seed}: {hosts} {guests}");
    let moves = moves_in(&files[0]);
    assert!(seen.iter().all(|earlier| moves.starts_with(earlier)), "game {seed} lost a move");
    assert!(moves.len() > 10 && moves.windows(2).all(|pair| pair[0].0 != pair[1].0));
    seen.len()
}

/// Set `DIPAN_LAN_GAMES=200` to play more games.
#[test]
fn both_sides_end_with_the_same_record_whatever_befalls_them() {
    let games: u64 = std::env::var("DIPAN_LAN_GAMES").map_or(8, |games| games.parse().unwrap());
    let kills: usize = thread::scope(|scope| {
        let worker =
            |first| scope.spawn(move || (first..games).step_by(4).map(play_game).sum::<usize>());
        [0, 1, 2, 3].map(worker).into_iter().map(|thread| thread.join().unwrap()).sum()
    });
    println!("{games} games, {kills} kills");
    assert!(kills as u64 >= games);
}

#[test]
#[ignore = "needs network namespaces"]
fn namespaces_find_each_others_room_and_play() {
    let script = r#"
        set -e
        unshare --net sleep 60 & other=$!
        trap 'kill $other $host 2>/dev/null || true' EXIT
        until [ "$(readlink /proc/$other/ns/net)" != "$(readlink /proc/$$/ns/net)" ]; do sleep 0.05; done
        ip link add here type veth peer name there netns $other
        ip address add 192.0.2.1/24 dev here && ip link set here up
        nsenter -t $other -n sh -c 'ip address add 192.0.2.2/24 dev there && ip link set there up'
        until ip link show here | grep -q 'state UP'; do sleep 0.05; done
        "$0" lan host --level classic-easy --size 5 >code & host=$!
        sleep 2
        nsenter -t $other -n "$0" lan list --json
        nsenter -t $other -n "$0" lan join 192.0.2.1 --level classic-easy --code "$(cut -c6- code)"
    "#;
    let folder = tempdir().unwrap();
    let output = Command::new("unshare")
        .args(["--map-root-user", "--net", "sh", "-c", script, CLI])
        .current_dir(&folder)
        .output()
        .unwrap();
    let told = String::from_utf8_lossy(&output.stdout);
    let found = r#"{"rooms":[{"address":"192.0.2.1:41919","size":"5×5"}]}"#;
    assert!(told.starts_with(found) && told.contains("result "), "{output:?}");
}
