//! A relay on loopback between a guest and a host, which records their traffic and can damage it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sender {
    Guest,
    Host,
}

/// Gives the bytes to pass on in place of a WebSocket frame.
pub(crate) type Damage = fn(Vec<u8>) -> Vec<u8>;

#[derive(Default)]
struct Log {
    bytes: Vec<u8>,
    payloads: Vec<Vec<u8>>,
    damage: Option<(Sender, Damage)>,
}

pub(crate) struct Relay {
    pub(crate) address: String,
    log: Arc<Mutex<Log>>,
}

impl Relay {
    pub(crate) fn to(host_address: String) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let log = Arc::<Mutex<Log>>::default();
        let relay = Relay { address: listener.local_addr().unwrap().to_string(), log: log.clone() };
        thread::spawn(move || {
            for guest in listener.incoming().flatten() {
                let Ok(host) = TcpStream::connect(&host_address) else { return };
                for (sender, from, to) in
                    [(Sender::Guest, &guest, &host), (Sender::Host, &host, &guest)]
                {
                    let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    let log = Arc::clone(&log);
                    thread::spawn(move || {
                        _ = pump(sender, &from, &to, &log);
                        _ = to.shutdown(Shutdown::Both);
                    });
                }
            }
        });
        relay
    }

    /// Damages that side's next frame, other than a heartbeat.
    pub(crate) fn damage_next(&self, sender: Sender, damage: Damage) {
        self.log.lock().unwrap().damage = Some((sender, damage));
    }

    /// The frames' payloads, without the mask that WebSocket puts on a client's.
    pub(crate) fn payloads(&self) -> Vec<Vec<u8>> {
        self.log.lock().unwrap().payloads.clone()
    }

    /// Whether the text is anywhere in the traffic, as it was sent or unmasked.
    pub(crate) fn has_seen(&self, text: &str) -> bool {
        let log = self.log.lock().unwrap();
        let mut captures = log.payloads.iter().chain([&log.bytes]);
        captures.any(|bytes| bytes.windows(text.len()).any(|window| window == text.as_bytes()))
    }
}

fn pump(sender: Sender, from: &TcpStream, mut to: &TcpStream, log: &Mutex<Log>) -> io::Result<()> {
    const HEARTBEAT_BYTES: usize = 16;
    let (mut from, mut http) = (BufReader::new(from), Vec::new());
    while !http.ends_with(b"\r\n\r\n") && from.read_until(b'\n', &mut http)? > 0 {}
    log.lock().unwrap().bytes.extend(&http);
    to.write_all(&http)?;
    loop {
        let (mut frame, payload) = read_frame(&mut from)?;
        let mut log = log.lock().unwrap();
        log.bytes.extend(&frame);
        let is_due = |(target, _): &mut _| *target == sender && payload.len() > HEARTBEAT_BYTES;
        if let Some((_, damage)) = log.damage.take_if(is_due) {
            frame = damage(frame);
        }
        log.payloads.push(payload);
        to.write_all(&frame)?;
    }
}

/// Reads a frame of under 64 KiB. Returns its bytes, and its unmasked payload.
fn read_frame(from: &mut impl Read) -> io::Result<(Vec<u8>, Vec<u8>)> {
    let mut frame = Vec::new();
    let mut read = |length| {
        let mut bytes = vec![0; length];
        from.read_exact(&mut bytes)?;
        frame.extend(&bytes);
        io::Result::Ok(bytes)
    };
    let header = read(2)?;
    let length = match header[1] & 0x7f {
        126 => read(2)?.iter().fold(0, |length, &byte| length << 8 | usize::from(byte)),
        short => short.into(),
    };
    let mask = if header[1] & 0x80 == 0 { vec![0] } else { read(4)? };
    let masked = read(length)?;
    Ok((frame, masked.iter().zip(mask.iter().cycle()).map(|(byte, mask)| byte ^ mask).collect()))
}
