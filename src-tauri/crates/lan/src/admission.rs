//! The host's side of the handshake, which admits a guest by the code the first time, and by its
//! token after that.

use std::cmp::Ordering;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Mutex, mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::Refusal;
use crate::connection::Connection;
use crate::key::{KeyExchange, Side};
use crate::message::{FromGuest, Greeting, SecretKind, VERSION};
use crate::socket::{HandshakeSocket, SILENCE_TIMEOUT};

/// The most connections that may wait for admission. Any more are closed at once.
const MAX_PENDING_HANDSHAKES: usize = 16;
/// A guess is delayed by this much for each earlier one after the first.
const DELAY_PER_CODE_GUESS: Duration = Duration::from_millis(250);
/// After this many guesses, the room accepts no code.
const MAX_CODE_GUESSES_PER_ROOM: u32 = 8;
const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

/// What a guest must know to be admitted.
#[derive(Clone)]
pub(crate) struct Secret {
    pub(crate) kind: SecretKind,
    pub(crate) text: String,
}

pub(crate) struct Admission {
    /// It is `None` while the host admits nobody.
    secret: watch::Receiver<Option<Secret>>,
    /// The lock is held through a guess's delay, so that guesses cannot run in parallel.
    guesses: Mutex<u32>,
}

/// A guest that has shown that it knows the secret.
pub(crate) struct AdmittedGuest {
    pub(crate) connection: Connection,
    pub(crate) name: String,
    pub(crate) token: String,
}

impl Admission {
    pub(crate) fn new(secret: watch::Receiver<Option<Secret>>) -> Admission {
        Admission { secret, guesses: Mutex::new(0) }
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
                sleep(DELAY_PER_CODE_GUESS).await;
                continue;
            };
            while waiting.try_join_next().is_some() {}
            if waiting.len() < MAX_PENDING_HANDSHAKES {
                let (admission, admitted) = (Arc::clone(&admission), admitted.clone());
                waiting.spawn(async move {
                    admitted.send(admission.handshake(stream).await?).await.ok()
                });
            }
        }
    }

    async fn handshake(&self, stream: TcpStream) -> Option<AdmittedGuest> {
        let mut socket = HandshakeSocket::accept(stream).await?;
        let Greeting::Hello { version, code_share, token_share } =
            socket.receive(SILENCE_TIMEOUT).await?
        else {
            return None;
        };
        let secret = self.secret.borrow().clone()?;
        let guests_share = match (version.cmp(&VERSION), secret.kind, code_share) {
            (Ordering::Less, ..) => Err(Refusal::UpdateGuest),
            (Ordering::Greater, ..) => Err(Refusal::UpdateHost),
            (Ordering::Equal, SecretKind::Token, _) => token_share.ok_or(Refusal::SeatTaken),
            (Ordering::Equal, SecretKind::Code, None) => Err(Refusal::WrongCode),
            (Ordering::Equal, SecretKind::Code, Some(share)) => {
                self.count_guess().await.map(|()| share)
            }
        };
        let guests_share = match guests_share {
            Ok(share) => share,
            Err(reason) => return socket.send(&Greeting::Refused { reason }).await.and(None),
        };

        let (exchange, share) = KeyExchange::start(Side::Host, &secret.text);
        let mut cipher = exchange.finish(&guests_share)?;
        let proof = cipher.prove()?;
        socket.send(&Greeting::Challenge { secret: secret.kind, share, proof }).await?;
        let mut connection = Connection::new(socket, cipher);
        match timeout(SILENCE_TIMEOUT, connection.receive()).await.ok()?? {
            FromGuest::Join { name, token } if TOKEN_LENGTHS.contains(&token.len()) => {
                Some(AdmittedGuest { connection, name, token })
            }
            _ => None,
        }
    }

    /// A guess counts before it is answered, since the host's proof tells the guest whether the
    /// code is right, and a guest that is wrong need not say so.
    async fn count_guess(&self) -> Result<(), Refusal> {
        let mut guesses = self.guesses.lock().await;
        if *guesses >= MAX_CODE_GUESSES_PER_ROOM {
            return Err(Refusal::Locked);
        }
        sleep(DELAY_PER_CODE_GUESS * guesses.saturating_sub(1)).await;
        *guesses += 1;
        Ok(())
    }
}
