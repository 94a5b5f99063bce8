//! One WebSocket that carries JSON, and notices when the other side has gone quiet.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::server::{ErrorResponse, Request, Response};
use tokio_tungstenite::tungstenite::http::{StatusCode, header};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

const MAX_MESSAGE_BYTES: usize = 1 << 20;
const PING_INTERVAL: Duration = Duration::from_secs(2);
/// A connection that is silent for this long is lost. A sleeping phone does not close its sockets.
pub(crate) const SILENCE_TIMEOUT: Duration = Duration::from_secs(7);
/// The most messages that the other side may send in a second, apart from valid moves.
const MAX_MESSAGES_PER_SECOND: u32 = 50;

pub(crate) struct Connection {
    socket: WebSocketStream<TcpStream>,
    received_at: Instant,
    pinged_at: Instant,
    /// The start of the second in which messages are being counted.
    second_start: Instant,
    messages_this_second: u32,
}

impl Connection {
    pub(crate) async fn connect(address: &str) -> Option<Connection> {
        let connect = async {
            let stream = TcpStream::connect(address).await.ok()?;
            tokio_tungstenite::client_async_with_config("ws://dipan/", stream, Some(limits()))
                .await
                .ok()
        };
        Some(Connection::new(timeout(SILENCE_TIMEOUT, connect).await.ok()??.0))
    }

    pub(crate) async fn accept(stream: TcpStream) -> Option<Connection> {
        let accept = tokio_tungstenite::accept_hdr_async_with_config(
            stream,
            refuse_web_pages,
            Some(limits()),
        );
        Some(Connection::new(timeout(SILENCE_TIMEOUT, accept).await.ok()?.ok()?))
    }

    fn new(socket: WebSocketStream<TcpStream>) -> Connection {
        // If this fails, moves are only sent a little later.
        _ = socket.get_ref().set_nodelay(true);
        let now = Instant::now();
        Connection {
            socket,
            received_at: now,
            pinged_at: now,
            second_start: now,
            messages_this_second: 0,
        }
    }

    /// Sends a message. Returns `None` if the connection is lost.
    pub(crate) async fn send(&mut self, message: &impl Serialize) -> Option<()> {
        self.send_frame(Message::text(serde_json::to_string(message).ok()?)).await
    }

    /// Waits for the next message. Returns `None` if the connection is lost, or the other side has
    /// sent an invalid message or too many. Dropping the future loses no message.
    pub(crate) async fn receive<T: DeserializeOwned>(&mut self) -> Option<T> {
        loop {
            tokio::select! {
                biased;
                frame = self.socket.next() => {
                    self.count_message()?;
                    match frame?.ok()? {
                        Message::Text(text) => return serde_json::from_str(&text).ok(),
                        Message::Ping(_) | Message::Pong(_) => {}
                        _ => return None,
                    }
                }
                () = sleep_until(self.received_at + SILENCE_TIMEOUT) => return None,
                () = sleep_until(self.pinged_at + PING_INTERVAL) => {
                    self.pinged_at = Instant::now();
                    self.send_frame(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    /// Takes a valid move out of the rate limit, so that two fast engines can play.
    pub(crate) fn exempt_from_rate_limit(&mut self) {
        self.messages_this_second = self.messages_this_second.saturating_sub(1);
    }

    fn count_message(&mut self) -> Option<()> {
        self.received_at = Instant::now();
        if self.received_at - self.second_start >= Duration::from_secs(1) {
            self.second_start = self.received_at;
            self.messages_this_second = 0;
        }
        self.messages_this_second += 1;
        (self.messages_this_second <= MAX_MESSAGES_PER_SECOND).then_some(())
    }

    async fn send_frame(&mut self, frame: Message) -> Option<()> {
        timeout(SILENCE_TIMEOUT, self.socket.send(frame)).await.ok()?.ok()
    }
}

fn limits() -> WebSocketConfig {
    WebSocketConfig::default()
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES))
}

/// Refuses connections from browsers, which always send an `Origin` header. Dipan never does.
fn refuse_web_pages(request: &Request, response: Response) -> Result<Response, ErrorResponse> {
    if !request.headers().contains_key(header::ORIGIN) {
        return Ok(response);
    }
    let mut refusal = ErrorResponse::new(None);
    *refusal.status_mut() = StatusCode::FORBIDDEN;
    Err(refusal)
}
