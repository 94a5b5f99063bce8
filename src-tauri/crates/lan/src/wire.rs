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

const LARGEST_MESSAGE: usize = 1 << 20;
const PING_EVERY: Duration = Duration::from_secs(2);
/// A sleeping phone closes nothing, so silence is all that there is to go by.
pub(crate) const PATIENCE: Duration = Duration::from_secs(7);
/// In one second, not counting those that were forgiven.
const MOST_MESSAGES: u32 = 50;

pub(crate) struct Wire {
    socket: WebSocketStream<TcpStream>,
    heard_at: Instant,
    pinged_at: Instant,
    /// When the current second began, and its messages so far.
    burst: (Instant, u32),
}

impl Wire {
    pub(crate) async fn connect(address: &str) -> Option<Wire> {
        let connect = async {
            let stream = TcpStream::connect(address).await.ok()?;
            tokio_tungstenite::client_async_with_config("ws://dipan/", stream, Some(limits()))
                .await
                .ok()
        };
        Some(Wire::new(timeout(PATIENCE, connect).await.ok()??.0))
    }

    pub(crate) async fn accept(stream: TcpStream) -> Option<Wire> {
        let accept = tokio_tungstenite::accept_hdr_async_with_config(
            stream,
            refuse_web_pages,
            Some(limits()),
        );
        Some(Wire::new(timeout(PATIENCE, accept).await.ok()?.ok()?))
    }

    fn new(socket: WebSocketStream<TcpStream>) -> Wire {
        // Without it moves are merely slower.
        _ = socket.get_ref().set_nodelay(true);
        let now = Instant::now();
        Wire { socket, heard_at: now, pinged_at: now, burst: (now, 0) }
    }

    /// `None` if the connection is lost.
    pub(crate) async fn send(&mut self, message: &impl Serialize) -> Option<()> {
        self.send_frame(Message::text(serde_json::to_string(message).ok()?)).await
    }

    /// `None` if the connection is lost, or the other side has sent rubbish or too much.
    /// Dropping the future loses no message.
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
                () = sleep_until(self.heard_at + PATIENCE) => return None,
                () = sleep_until(self.pinged_at + PING_EVERY) => {
                    self.pinged_at = Instant::now();
                    self.send_frame(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    /// A move waits for the other side's, so two quick computers are no flood.
    pub(crate) fn forgive_message(&mut self) {
        self.burst.1 = self.burst.1.saturating_sub(1);
    }

    fn count_message(&mut self) -> Option<()> {
        self.heard_at = Instant::now();
        if self.heard_at - self.burst.0 >= Duration::from_secs(1) {
            self.burst = (self.heard_at, 0);
        }
        self.burst.1 += 1;
        (self.burst.1 <= MOST_MESSAGES).then_some(())
    }

    async fn send_frame(&mut self, frame: Message) -> Option<()> {
        timeout(PATIENCE, self.socket.send(frame)).await.ok()?.ok()
    }
}

fn limits() -> WebSocketConfig {
    WebSocketConfig::default()
        .max_message_size(Some(LARGEST_MESSAGE))
        .max_frame_size(Some(LARGEST_MESSAGE))
}

/// A browser always tells the page that a connection comes from, and Dipan never does.
fn refuse_web_pages(request: &Request, response: Response) -> Result<Response, ErrorResponse> {
    if !request.headers().contains_key(header::ORIGIN) {
        return Ok(response);
    }
    let mut refusal = ErrorResponse::new(None);
    *refusal.status_mut() = StatusCode::FORBIDDEN;
    Err(refusal)
}
