//! Lets one of the computer's levels play a game in a room on the local network.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use dipan_engine::{Cancel, Decision, Level, Player};
use dipan_lan::{Act, DEFAULT_PORT, Link, Match, Request, Room, Stage, Status, Terms, Update};
use dipan_record::Record;
use dipan_rules::{Color, Rules, Size};
use dipan_store::save_format;
use serde_json::json;

use crate::args::RulesParser;
use crate::report::OutputFormat;

/// How long each side waits after the game for the other to confirm that it has stored the result.
/// The host waits longer, since a guest cannot learn the result without it.
const HOST_WAIT_AFTER_END: Duration = Duration::from_secs(15);
const GUEST_WAIT_AFTER_END: Duration = Duration::from_secs(3);
const DISCOVERY_TIME: Duration = Duration::from_secs(2);

#[derive(clap::Subcommand)]
pub(crate) enum Args {
    /// Open a room, print its code, and play Black
    Host {
        /// On loopback nothing is announced
        #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::UNSPECIFIED.into())]
        bind: IpAddr,
        #[arg(long, value_name = "P", default_value_t = DEFAULT_PORT)]
        port: u16,
        #[arg(long, value_name = "N", default_value_t = 9)]
        size: usize,
        #[arg(long, default_value = "chinese", value_parser = RulesParser)]
        rules: Rules,
        #[command(flatten)]
        seat: SeatArgs,
    },
    /// Take the free seat in a room
    Join {
        #[arg(value_name = "HOST:PORT")]
        address: String,
        #[arg(long, value_name = "C", required_unless_present = "resume")]
        code: Option<String>,
        #[command(flatten)]
        seat: SeatArgs,
    },
    /// List the rooms that wait for a guest
    List(OutputFormat),
}

#[derive(clap::Args)]
pub(crate) struct SeatArgs {
    #[arg(long, value_name = "NAME", default_value = "max")]
    level: Level,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the game here, after every move
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Go on with the game in that file, if there is one
    #[arg(long, requires = "out")]
    resume: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let name = |seat: &SeatArgs| format!("Dipan {}", seat.level);
    match args {
        Args::List(format) => {
            format.print(&json!({"rooms": dipan_lan::find_rooms(DISCOVERY_TIME)}))
        }
        Args::Join { address, code, seat } => seat.take_seat_and_play(|| {
            Ok(Room::new_as_guest(
                address,
                code.as_deref().context("a new game needs --code")?,
                &name(seat),
            ))
        }),
        Args::Host { bind, port, size, rules, seat } => seat.take_seat_and_play(|| {
            let terms = Terms {
                size: Size::square(*size)?,
                rules: *rules,
                clock: None,
                undos: 3,
                shows_map: true,
            };
            let game =
                Match::new(terms, Color::Black, chrono::Local::now().format("%F").to_string());
            Ok(Room::new_as_host(
                game.context("these terms make no game")?,
                &name(seat),
                SocketAddr::new(*bind, *port),
            ))
        }),
    }
}

impl SeatArgs {
    fn take_seat_and_play(&self, new_room: impl FnOnce() -> Result<Room>) -> Result<()> {
        let room = match self.out.as_deref().filter(|path| self.resume && path.exists()) {
            None => new_room()?,
            Some(path) => {
                let record = crate::args::read_and_print_warnings(path)?.first;
                let Some(room) = save_format::room(&record).and_then(|json| Room::from_json(&json))
                else {
                    ensure!(
                        record.outcome().is_some(),
                        "{} holds no game in a room",
                        path.display()
                    );
                    return Ok(());
                };
                room
            }
        };
        let (runtime, (sender, updates), out) =
            (tokio::runtime::Runtime::new()?, mpsc::channel(), self.out.clone());
        let report = move |update: Update| {
            if let Err(error) =
                out.as_deref().map_or(Ok(()), |path| save_room_and_conflicting_game(path, &update))
            {
                // Nobody is watching who could mend the fault, so the program does not wait for that.
                eprintln!("dipan-cli: {error:#}");
                std::process::exit(1);
            }
            _ = sender.send(update);
            true
        };
        let mut link = Link::start(room, runtime.handle(), report).context("cannot listen")?;
        let game = play_until_game_ends(
            &link,
            &updates,
            &mut *crate::args::new_player(self.level, self.seed.unwrap_or_else(rand::random)),
        );
        runtime.block_on(link.close());
        let game = game?;
        if let (Some(path), Some(record)) = (&self.out, game.record(|_| None)) {
            write_record(path, &record)?;
        }
        if let Some(outcome) = game.outcome() {
            println!("result {outcome}");
        }
        Ok(())
    }
}

fn play_until_game_ends(
    link: &Link,
    updates: &Receiver<Update>,
    player: &mut dyn Player,
) -> Result<Match> {
    let mut update = updates.recv()?;
    let is_host = update.room.listening_address().is_some();
    if is_host {
        println!("code {}", update.room.code());
    }
    let (mut answered, mut deadline) = (None, None);
    loop {
        if let (Some(game), Some(color)) = (update.room.game(), update.room.color()) {
            if game.outcome().is_some() {
                let end = *deadline.get_or_insert(
                    Instant::now()
                        + if is_host { HOST_WAIT_AFTER_END } else { GUEST_WAIT_AFTER_END },
                );
                let news = (!update.room.peer_has_stored_end()).then(|| {
                    updates.recv_timeout(end.saturating_duration_since(Instant::now())).ok()
                });
                let Some(next) = news.flatten() else { return Ok(game.clone()) };
                update = next;
                continue;
            }
            if update.status == Status::Connected
                && answered.replace(game.serial) != Some(game.serial)
                && let Some(act) = choose_act(game, color, player)?
            {
                link.act(game, act);
            }
        }
        if let Status::Refused { reason } = update.status {
            bail!(reason);
        }
        let next = updates.recv()?;
        update = updates.try_iter().last().unwrap_or(next);
    }
}

/// Chooses the computer's next act. It grants every request except an early count, and accepts any
/// dead stones.
fn choose_act(game: &Match, color: Color, player: &mut dyn Player) -> Result<Option<Act>> {
    let position = game.position().context("the game breaks the rules")?;
    Ok(match (game.request, &game.stage) {
        (Some((by, request)), _) if by != color => {
            Some(Act::Answer { request, agrees: request != Request::Count })
        }
        (_, Stage::Counting { dead: Some(dead), accepted }) if !accepted[color] => {
            Some(Act::Accept { dead: dead.clone() })
        }
        (_, Stage::Playing) if position.to_move() == color => {
            player.set_move_time_limit(
                game.terms
                    .clock
                    .zip(game.clocks())
                    .map(|(control, clocks)| control.budget(clocks[color], &position)),
            );
            Some(match player.choose(&position, &Cancel::default())? {
                Decision::Play(played) => game.move_act(played)?,
                Decision::Resign => Act::Resign,
            })
        }
        _ => None,
    })
}

fn save_room_and_conflicting_game(
    path: &Path,
    Update { room, differing, .. }: &Update,
) -> Result<()> {
    if let Some((serial, record)) =
        differing.as_ref().and_then(|game| Some((game.serial, game.record(|_| None)?)))
    {
        let copy = path.with_extension(format!("differing-{serial}.sgf"));
        write_record(&copy, &record)?;
        eprintln!(
            "warning: the host's game differs from ours, which is kept as {}",
            copy.display()
        );
    }
    let mut record = room
        .game()
        .and_then(|game| game.record(|_| None))
        .unwrap_or_else(|| Record::new(Size::NINE_BY_NINE));
    if let Some(json) = room.to_json_until_end_is_stored() {
        save_format::set_room(&mut record, &json);
    }
    write_record(path, &record)
}

fn write_record(path: &Path, record: &Record) -> Result<()> {
    dipan_store::replace_file(path, record.to_sgf()).with_context(|| path.display().to_string())
}
