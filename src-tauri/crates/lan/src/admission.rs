//! Admits one guest to a room: by the code the first time, and by its token after that.

use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use dipan_rules::Rules;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Mutex, mpsc};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::Refusal;
use crate::connection::{Connection, SILENCE_TIMEOUT};
use crate::message::{FromGuest, FromHost, VERSION};

/// The most connections that may wait for admission. Any more are closed at once.
const MAX_WAITING: usize = 16;
/// An attempt is delayed by this much for each earlier wrong code after the first.
const DELAY: Duration = Duration::from_millis(250);
/// After this many wrong codes, the room accepts no code.
const MAX_WRONG_CODES: u32 = 8;
const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

pub(crate) struct Admission {
    code: String,
    token: OnceLock<String>,
    rules: Rules,
    /// The lock is held while a code is checked, so that guesses cannot run in parallel.
    wrong_codes: Mutex<u32>,
}

pub(crate) struct AdmittedGuest {
    pub(crate) connection: Connection,
    pub(crate) name: String,
    pub(crate) token: String,
}

impl Admission {
    pub(crate) fn new(code: String, token: Option<String>, rules: Rules) -> Admission {
        Admission {
            rules,
            code,
            token: token.map_or_else(OnceLock::new, OnceLock::from),
            wrong_codes: Mutex::new(0),
        }
    }

    /// Accepts connections and sends on each admitted guest, until the future is dropped.
    pub(crate) async fn accept_guests(
        self,
        listener: TcpListener,
        admitted: mpsc::Sender<AdmittedGuest>,
    ) {
        let (admission, mut waiting) = (Arc::new(self), JoinSet::new());
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // An error such as running out of file handles is not cured by retrying at once.
                sleep(DELAY).await;
                continue;
            };
            while waiting.try_join_next().is_some() {}
            if waiting.len() < MAX_WAITING {
                let (admission, admitted) = (Arc::clone(&admission), admitted.clone());
                waiting.spawn(async move {
                    admitted.send(admission.handshake(stream).await?).await.ok()
                });
            }
        }
    }

    async fn handshake(&self, stream: TcpStream) -> Option<AdmittedGuest> {
        let mut connection = Connection::accept(stream).await?;
        let FromGuest::Hello { version, name, code, token, knows_rulebooks } =
            timeout(SILENCE_TIMEOUT, connection.receive()).await.ok()??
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
            Ok(()) => Some(AdmittedGuest { connection, name, token }),
            Err(reason) => connection.send(&FromHost::Refused { reason }).await.and(None),
        }
    }

    async fn admit(&self, code: &str, token: &str) -> Result<(), Refusal> {
        if self.token.get().is_none() {
            let mut wrong_codes = self.wrong_codes.lock().await;
            if *wrong_codes >= MAX_WRONG_CODES {
                return Err(Refusal::Locked);
            }
            sleep(DELAY * wrong_codes.saturating_sub(1)).await;
            if !is_same_secret(code, &self.code) {
                *wrong_codes += 1;
                return Err(Refusal::WrongCode);
            }
        }
        let seated_token = self.token.get_or_init(|| token.to_owned());
        is_same_secret(token, seated_token).then_some(()).ok_or(Refusal::SeatTaken)
    }
}

/// Compares in constant time, so that timing does not reveal the secret.
fn is_same_secret(given: &str, secret: &str) -> bool {
    let difference = given.bytes().zip(secret.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
    given.len() == secret.len() && difference == 0
}
