//! One WebSocket that carries encrypted JSON, and notices when the other side has gone quiet.

use std::future::poll_fn;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

use crate::key::Cipher;
use crate::socket::{HandshakeSocket, SILENCE_TIMEOUT};

/// A heartbeat is an empty encrypted message. WebSocket's pings would not do, since someone who
/// holds back a player's moves could forge them and so keep that player's clock running.
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(2);
/// Messages are padded to a multiple of this, so that the length of a move does not give it away.
const PADDING_BLOCK_BYTES: usize = 256;
/// The most messages that the other side may send in a second, apart from valid moves.
const MAX_MESSAGES_PER_SECOND: u32 = 50;

pub(crate) struct Connection {
    socket: WebSocketStream<TcpStream>,
    cipher: Cipher,
    received_at: Instant,
    heartbeat_at: Instant,
    /// The start of the second in which messages are being counted.
    second_start: Instant,
    messages_this_second: u32,
}

impl Connection {
    pub(crate) fn new(HandshakeSocket(socket): HandshakeSocket, cipher: Cipher) -> Connection {
        let now = Instant::now();
        Connection {
            socket,
            cipher,
            received_at: now,
            heartbeat_at: now,
            second_start: now,
            messages_this_second: 0,
        }
    }

    /// Sends a message. Returns `None` if the connection is lost.
    pub(crate) async fn send(&mut self, message: &impl Serialize) -> Option<()> {
        let mut json = serde_json::to_vec(message).ok()?;
        json.resize(json.len().next_multiple_of(PADDING_BLOCK_BYTES), b' ');
        self.send_sealed(&json).await
    }

    /// Waits for the next message. Returns `None` if the connection is lost, or if a message is
    /// forged, invalid or one too many. Dropping the future loses no message.
    pub(crate) async fn receive<T: DeserializeOwned>(&mut self) -> Option<T> {
        loop {
            tokio::select! {
                biased;
                frame = self.socket.next() => {
                    self.count_against_rate_limit()?;
                    let json = match frame?.ok()? {
                        Message::Binary(sealed) => self.cipher.open(&sealed)?,
                        Message::Ping(_) | Message::Pong(_) => continue,
                        _ => return None,
                    };
                    self.received_at = Instant::now();
                    if !json.is_empty() {
                        return serde_json::from_slice(&json).ok();
                    }
                }
                () = sleep_until(self.received_at + SILENCE_TIMEOUT) => return None,
                () = sleep_until(self.heartbeat_at + HEARTBEAT_INTERVAL) => {
                    self.heartbeat_at = Instant::now();
                    self.send_sealed(&[]).await?;
                }
            }
        }
    }

    /// Takes a valid move out of the rate limit, so that two fast engines can play.
    pub(crate) fn exempt_from_rate_limit(&mut self) {
        self.messages_this_second = self.messages_this_second.saturating_sub(1);
    }

    fn count_against_rate_limit(&mut self) -> Option<()> {
        if self.second_start.elapsed() >= Duration::from_secs(1) {
            self.second_start = Instant::now();
            self.messages_this_second = 0;
        }
        self.messages_this_second += 1;
        (self.messages_this_second <= MAX_MESSAGES_PER_SECOND).then_some(())
    }

    async fn send_sealed(&mut self, plaintext: &[u8]) -> Option<()> {
        let send = async {
            // A message takes its number only once it can be queued, so that dropping this future
            // leaves no gap in the numbers.
            poll_fn(|context| self.socket.poll_ready_unpin(context)).await.ok()?;
            self.socket.start_send_unpin(Message::binary(self.cipher.seal(plaintext)?)).ok()?;
            self.socket.flush().await.ok()
        };
        timeout(SILENCE_TIMEOUT, send).await.ok()?
    }
}
