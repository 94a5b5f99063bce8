//! A scripted guest. It follows the reference page and shares no code with the crate, so that a
//! change to the handshake or the encryption fails a test.

use std::net::TcpStream;
use std::time::Instant;

use base64::prelude::{BASE64_STANDARD, Engine};
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce};
use serde_json::{Value, json};
use spake2::{Ed25519Group, Identity, Password, Spake2};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::common::{Side, TIMEOUT};

pub(crate) const TOKEN: &str = "0123456789abcdef";

/// Sends a first message. The answer is `Null` if the host closes the connection instead.
pub(crate) fn greet(host: &Side, hello: &Value) -> (WebSocket<TcpStream>, Value) {
    let stream = TcpStream::connect(host.address()).unwrap();
    // The timeout is set first, since macOS refuses to set it once the host has disconnected.
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    let (mut socket, _) = tungstenite::client("ws://room/", stream).unwrap();
    socket.send(Message::text(hello.to_string())).unwrap();
    let answer = match socket.read() {
        Ok(Message::Text(text)) => serde_json::from_str(&text).unwrap(),
        _ => Value::Null,
    };
    (socket, answer)
}

pub(crate) struct ScriptedGuest {
    pub(crate) socket: WebSocket<TcpStream>,
    /// Whether the host's proof holds under this guest's key.
    pub(crate) is_confirmed: bool,
    aead: ChaCha20Poly1305,
    sent: u64,
    received: u64,
}

impl ScriptedGuest {
    /// Goes as far as the host's challenge.
    pub(crate) fn exchange_keys(host: &Side, code: &str) -> ScriptedGuest {
        let [(by_code, code_share), (by_token, token_share)] = [code, TOKEN].map(|secret| {
            let (spake, share) = Spake2::<Ed25519Group>::start_a(
                &Password::new(secret),
                &Identity::new(b"dipan room 2 guest"),
                &Identity::new(b"dipan room 2 host"),
            );
            (spake, BASE64_STANDARD.encode(share))
        });
        let hello = json!({
            "type": "hello", "version": 2, "code_share": code_share, "token_share": token_share,
        });
        let (socket, challenge) = greet(host, &hello);
        assert_eq!(challenge["type"], "challenge", "{challenge}");
        let bytes = |field| BASE64_STANDARD.decode(challenge[field].as_str().unwrap()).unwrap();
        let spake = if challenge["secret"] == "code" { by_code } else { by_token };
        let key = spake.finish(&bytes("share")).unwrap();
        let aead = ChaCha20Poly1305::new_from_slice(&key).unwrap();
        let is_confirmed = aead.decrypt(&nonce(1, 0), &*bytes("proof")).is_ok();
        ScriptedGuest { socket, is_confirmed, aead, sent: 0, received: 1 }
    }

    /// Takes the seat or returns to it, and gives the host's answer.
    pub(crate) fn connect(host: &Side) -> (ScriptedGuest, Value) {
        let mut guest = ScriptedGuest::exchange_keys(host, host.room.code());
        assert!(guest.is_confirmed);
        let answer = guest.join(TOKEN).unwrap();
        (guest, answer)
    }

    pub(crate) fn join(&mut self, token: &str) -> Option<Value> {
        self.send(&json!({"type": "join", "name": "Script", "token": token}).to_string())?;
        self.receive()
    }

    pub(crate) fn send(&mut self, text: &str) -> Option<()> {
        let sealed = self.aead.encrypt(&nonce(0, self.sent), text.as_bytes()).unwrap();
        self.sent += 1;
        self.socket.send(Message::binary(sealed)).ok()
    }

    /// The next message, or `None` once the host has closed the connection. Heartbeats are
    /// answered, so that the host does not close it for silence.
    pub(crate) fn receive(&mut self) -> Option<Value> {
        let started = Instant::now();
        loop {
            let sealed = self.socket.read().ok()?.into_data();
            let json = self.aead.decrypt(&nonce(1, self.received), &*sealed).unwrap();
            self.received += 1;
            if !json.is_empty() {
                return Some(serde_json::from_slice(&json).unwrap());
            }
            assert!(started.elapsed() < TIMEOUT, "the host neither answers nor hangs up");
            self.send("")?;
        }
    }
}

fn nonce(sender: u8, number: u64) -> Nonce {
    Nonce::try_from(&[&[sender, 0, 0, 0][..], &number.to_be_bytes()].concat()[..]).unwrap()
}
