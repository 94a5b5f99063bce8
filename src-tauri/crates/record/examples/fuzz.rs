//! Feeds the readers damaged copies of sample files, until one panics, hangs or is not written back
//! the same: `cargo run -p dipan-record --example fuzz -- SECONDS FILE...`

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use dipan_record::read;
use rand::Rng;
use rand::seq::IndexedRandom;

const HANG: Duration = Duration::from_secs(20);
const CULPRIT: &str = "fuzz-culprit.bin";
const SNIPPETS: &str = "( ) ; [ ] \\ : \n \r \0 -1 0 99999999999999999999 1e99 NaN é 黑 \u{feff} SZ[2] \
    SZ[25:2] HA[9] KM[375] AB[aa:zz] AE[aa:ss] B[tt] W[] CA[Big5] CA[UTF-16] PL[W] LB[aa:] STO INI SKI PM";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seconds = env::args().nth(1).ok_or("give the seconds, then sample files")?.parse()?;
    let samples: Vec<_> = env::args_os().skip(2).map(fs::read).collect::<Result<_, _>>()?;
    let ((inputs, received), (done, verdicts)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
    thread::spawn(move || received.iter().try_for_each(|input| done.send(check(&input))));

    let (end, mut tried, mut opened) = (Instant::now() + Duration::from_secs(seconds), 0, 0);
    while Instant::now() < end {
        let input = damaged(&samples).ok_or("give at least one sample file")?;
        inputs.send(input.clone())?;
        match verdicts.recv_timeout(HANG) {
            Ok(has_opened) => (tried, opened) = (tried + 1, opened + usize::from(has_opened)),
            Err(error) => {
                fs::write(CULPRIT, input)?;
                let fault = if error == RecvTimeoutError::Timeout { "hang" } else { "panic" };
                return Err(format!("a {fault} on {CULPRIT}").into());
            }
        }
    }
    println!("{tried} inputs, of which {opened} opened; no panic and no hang");
    Ok(())
}

fn check(input: &[u8]) -> bool {
    let Ok(file) = read(input) else { return false };
    let (record, text) = (&file.first, file.to_sgf());
    let again = read(text.as_bytes()).expect("what was written can be read");
    assert_eq!(again.first.final_position().board().rows(), record.final_position().board().rows());
    assert_eq!((again.first.details(), again.first.rules()), (record.details(), record.rules()));
    record.ids().for_each(|id| _ = (record[id].comment(), record[id].marks(record.size())));
    true
}

fn damaged(samples: &[Vec<u8>]) -> Option<Vec<u8>> {
    let (mut random, snippets) = (rand::rng(), Vec::from_iter(SNIPPETS.split(' ')));
    let mut bytes = samples.choose(&mut random)?.clone();
    for _ in 0..random.random_range(1..12) {
        // Most of a format's variety is in its head.
        let reach = if random.random() { bytes.len() } else { bytes.len().min(600) };
        let start = random.random_range(0..=reach);
        let end = (start + random.random_range(0..12)).min(bytes.len());
        let donor = samples.choose(&mut random)?;
        let patch = match random.random_range(0..20) {
            0 => return Some(bytes[..start].to_vec()),
            1..6 => vec![random.random(); random.random_range(0..3)],
            6..14 => snippets.choose(&mut random)?.as_bytes().to_vec(),
            _ => donor[random.random_range(0..=donor.len())..].iter().take(60).copied().collect(),
        };
        bytes.splice(start..end, patch);
    }
    Some(bytes)
}
