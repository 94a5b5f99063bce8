//! Makes a connection's key from a shared secret with SPAKE2, and encrypts messages with it.
//!
//! An exchange lets the other side test one guess of the secret, and an eavesdropper none.

use base64::prelude::{BASE64_STANDARD, Engine};
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce};
use spake2::{Ed25519Group, Identity, Password, Spake2};

/// The identities hold the protocol's version, so that a key serves no other version.
const GUEST_IDENTITY: &[u8] = b"dipan room 2 guest";
const HOST_IDENTITY: &[u8] = b"dipan room 2 host";

/// The value is the first byte of the nonces under which the side sends.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Guest = 0,
    Host = 1,
}

/// One side's half of a key exchange, which waits for the other side's share.
pub(crate) struct KeyExchange {
    side: Side,
    spake: Spake2<Ed25519Group>,
}

impl KeyExchange {
    /// Returns the exchange, and the share to send in Base64.
    pub(crate) fn start(side: Side, secret: &str) -> (KeyExchange, String) {
        let start = match side {
            Side::Guest => Spake2::start_a,
            Side::Host => Spake2::start_b,
        };
        let (spake, share) = start(
            &Password::new(secret),
            &Identity::new(GUEST_IDENTITY),
            &Identity::new(HOST_IDENTITY),
        );
        (KeyExchange { side, spake }, BASE64_STANDARD.encode(share))
    }

    /// Returns `None` if the share is malformed. Another secret gives another key, not an error.
    pub(crate) fn finish(self, their_share: &str) -> Option<Cipher> {
        let key = self.spake.finish(&BASE64_STANDARD.decode(their_share).ok()?).ok()?;
        let aead = ChaCha20Poly1305::new_from_slice(&key).ok()?;
        Some(Cipher { aead, side: self.side, sent: 0, received: 0 })
    }
}

/// A message's nonce is its sender and its number, so a message that is repeated, reordered or sent
/// back does not open, and nor does one that follows a gap.
pub(crate) struct Cipher {
    aead: ChaCha20Poly1305,
    side: Side,
    sent: u64,
    received: u64,
}

impl Cipher {
    pub(crate) fn seal(&mut self, plaintext: &[u8]) -> Option<Vec<u8>> {
        self.aead.encrypt(&next_nonce(self.side, &mut self.sent), plaintext).ok()
    }

    /// Returns `None` unless this is the other side's next message, unchanged.
    pub(crate) fn open(&mut self, ciphertext: &[u8]) -> Option<Vec<u8>> {
        let sender = match self.side {
            Side::Guest => Side::Host,
            Side::Host => Side::Guest,
        };
        self.aead.decrypt(&next_nonce(sender, &mut self.received), ciphertext).ok()
    }

    /// Seals an empty message, in Base64, to show that this side has the key.
    pub(crate) fn prove(&mut self) -> Option<String> {
        Some(BASE64_STANDARD.encode(self.seal(&[])?))
    }

    pub(crate) fn verify(&mut self, proof: &str) -> bool {
        BASE64_STANDARD.decode(proof).is_ok_and(|sealed| self.open(&sealed).is_some())
    }
}

fn next_nonce(sender: Side, count: &mut u64) -> Nonce {
    let mut nonce = [0; 12];
    nonce[0] = sender as u8;
    nonce[4..].copy_from_slice(&count.to_be_bytes());
    *count += 1;
    nonce.into()
}
