//! Who gets into a room: one guest, by the code at first and by its token ever after.

use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use dipan_rules::Rules;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Mutex, mpsc};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::Refusal;
use crate::message::{FromGuest, FromHost, VERSION};
use crate::wire::{PATIENCE, Wire};

/// Connections that have not been let in yet. More are closed at once.
const MOST_WAITING: usize = 16;
/// Each try waits this long for every wrong code after the first, and after so many none is taken.
const DELAY: Duration = Duration::from_millis(250);
const MOST_WRONG_CODES: u32 = 8;
const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

pub(crate) struct Door {
    code: String,
    token: OnceLock<String>,
    rules: Rules,
    /// Locked while a code is tried, so that guesses cannot be made side by side.
    wrong_codes: Mutex<u32>,
}

pub(crate) struct Arrival {
    pub(crate) wire: Wire,
    pub(crate) name: String,
    pub(crate) token: String,
}

impl Door {
    pub(crate) fn new(code: String, token: Option<String>, rules: Rules) -> Door {
        Door {
            rules,
            code,
            token: token.map_or_else(OnceLock::new, OnceLock::from),
            wrong_codes: Mutex::new(0),
        }
    }

    /// Runs until it is dropped.
    pub(crate) async fn keep(self, listener: TcpListener, arrivals: mpsc::Sender<Arrival>) {
        let (door, mut waiting) = (Arc::new(self), JoinSet::new());
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // Such as a lack of file handles, which trying again at once would not cure.
                sleep(DELAY).await;
                continue;
            };
            while waiting.try_join_next().is_some() {}
            if waiting.len() < MOST_WAITING {
                let (door, arrivals) = (Arc::clone(&door), arrivals.clone());
                waiting.spawn(async move { arrivals.send(door.greet(stream).await?).await.ok() });
            }
        }
    }

    async fn greet(&self, stream: TcpStream) -> Option<Arrival> {
        let mut wire = Wire::accept(stream).await?;
        let FromGuest::Hello { version, name, code, token, knows_rulebooks } =
            timeout(PATIENCE, wire.receive()).await.ok()??
        else {
            return None;
        };
        let verdict = match version.cmp(&VERSION) {
            Ordering::Less => Err(Refusal::UpdateGuest),
            Ordering::Greater => Err(Refusal::UpdateHost),
            Ordering::Equal if !TOKEN_LENGTHS.contains(&token.len()) => return None,
            Ordering::Equal if !knows_rulebooks && !self.rules.are_chinese_or_japanese() => {
                Err(Refusal::UpdateGuest)
            }
            Ordering::Equal => self.admit(&code, &token).await,
        };
        match verdict {
            Ok(()) => Some(Arrival { wire, name, token }),
            Err(reason) => wire.send(&FromHost::Refused { reason }).await.and(None),
        }
    }

    async fn admit(&self, code: &str, token: &str) -> Result<(), Refusal> {
        if self.token.get().is_none() {
            let mut wrong_codes = self.wrong_codes.lock().await;
            if *wrong_codes >= MOST_WRONG_CODES {
                return Err(Refusal::Locked);
            }
            sleep(DELAY * wrong_codes.saturating_sub(1)).await;
            if !is_same_secret(code, &self.code) {
                *wrong_codes += 1;
                return Err(Refusal::WrongCode);
            }
        }
        let seated = self.token.get_or_init(|| token.to_owned());
        is_same_secret(token, seated).then_some(()).ok_or(Refusal::SeatTaken)
    }
}

/// Takes as long wherever they differ.
fn is_same_secret(given: &str, secret: &str) -> bool {
    let difference = given.bytes().zip(secret.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
    given.len() == secret.len() && difference == 0
}
