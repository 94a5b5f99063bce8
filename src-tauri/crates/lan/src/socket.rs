//! A WebSocket that has no key yet, and so carries nothing but greetings.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::server::{ErrorResponse, Request, Response};
use tokio_tungstenite::tungstenite::http::{StatusCode, header};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, accept_hdr_async_with_config, client_async_with_config};

use crate::message::Greeting;

const MAX_MESSAGE_BYTES: usize = 1 << 20;
/// A connection that is silent for this long is lost. A sleeping phone does not close its sockets.
pub(crate) const SILENCE_TIMEOUT: Duration = Duration::from_secs(7);

pub(crate) struct HandshakeSocket(pub(crate) WebSocketStream<TcpStream>);

impl HandshakeSocket {
    pub(crate) async fn connect(address: &str) -> Option<HandshakeSocket> {
        let connect = async {
            let stream = TcpStream::connect(address).await.ok()?;
            client_async_with_config("ws://dipan/", stream, Some(websocket_size_limits()))
                .await
                .ok()
        };
        Some(HandshakeSocket::new(timeout(SILENCE_TIMEOUT, connect).await.ok()??.0))
    }

    pub(crate) async fn accept(stream: TcpStream) -> Option<HandshakeSocket> {
        let accept =
            accept_hdr_async_with_config(stream, refuse_web_pages, Some(websocket_size_limits()));
        Some(HandshakeSocket::new(timeout(SILENCE_TIMEOUT, accept).await.ok()?.ok()?))
    }

    fn new(stream: WebSocketStream<TcpStream>) -> HandshakeSocket {
        // If this fails, moves are only sent a little later.
        _ = stream.get_ref().set_nodelay(true);
        HandshakeSocket(stream)
    }

    /// Returns `None` if the connection is lost.
    pub(crate) async fn send(&mut self, greeting: &Greeting) -> Option<()> {
        let frame = Message::text(serde_json::to_string(greeting).ok()?);
        timeout(SILENCE_TIMEOUT, self.0.send(frame)).await.ok()?.ok()
    }

    /// Returns `None` if the connection is lost, or if the next frame is not a greeting.
    pub(crate) async fn receive(&mut self, patience: Duration) -> Option<Greeting> {
        let frame = timeout(patience, self.0.next()).await.ok()??.ok()?;
        let Message::Text(text) = frame else { return None };
        serde_json::from_str(&text).ok()
    }
}

fn websocket_size_limits() -> WebSocketConfig {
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
