//! Times the refusal of input that is past each limit of the record readers. A file's fault comes
//! last, after nearly as much as the other limits allow.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, Result};
use dipan_record::{Archive, ReadError, read_file, read_saved};
use serde_json::{Map, Value, json};

use super::measure::{process_memory_megabytes, timed};

const MIB: usize = 1 << 20;
/// Black is 古力 and the comment 这是一局棋。, in GBK.
const GBK_ROOT: &[u8] =
    b"(;PB[\xb9\xc5\xc1\xa6]C[\xd5\xe2\xca\xc7\xd2\xbb\xbe\xd6\xc6\xe5\xa1\xa3]";
const GBK_NODE: &[u8] = b";C[\xd5\xe2\xca\xc7\xd2\xbb\xbe\xd6\xc6\xe5\xa1\xa3]TR[aa]N[ab]";
/// The nodes of these lengths just fit into a record file, and into a save.
const NODE: &[u8] = b";AB[aa]AW[bb]TR[cc]C[A remark.]";
const LONG_NODE: &[u8] = b";AB[aa]AW[bb]TR[cc]C[A remark that is twice as long as that one.]";
const GIB_MOVE: &[u8] = b"STO 0 2 1 3 3\n";
const NGF_HEADER: &[u8] = b"Club\n19\nSnow\nCoal\nhere\n0\n0\n6\n20240309\n5\nWhite wins\n2\n";

type Reader = fn(&Path) -> Option<ReadError>;
/// A file is made of pieces, each repeated so many times.
type RepeatedChunks = &'static [(&'static [u8], usize)];

const CASES: [(&str, Reader, RepeatedChunks); 16] = [
    ("record: 64 MiB", refusal_as_record, &[(b"(;C[", 1), (&[b'x'; 1024], 64 << 10)]),
    ("record: nodes", refusal_as_record, &[(b"(", 1), (NODE, 2_000_001)]),
    ("record: nodes, in GBK", refusal_as_record, &[(GBK_ROOT, 1), (GBK_NODE, 2_000_000)]),
    (
        "record: nodes, in many games",
        refusal_as_record,
        &[(b"(;PB[Ann]PW[Bob]KM[6.5]RE[B+R])", 2_000_001)],
    ),
    ("record: nesting", refusal_as_record, &[(b"(;", 1), (&[b'('; 1024], 63 << 10)]),
    ("record: moves", refusal_as_record, &[(b"(", 1), (NODE, 1_980_000), (b";B[]", 10_001)]),
    (
        "record: moves, in GIB",
        refusal_as_record,
        &[(b"\\HS\n\\HE\n", 1), (GIB_MOVE, 63 * MIB / 14)],
    ),
    (
        "record: moves, in NGF",
        refusal_as_record,
        &[(NGF_HEADER, 1), (b"PMABBBCCB\n", 63 * MIB / 10)],
    ),
    (
        "record: moves, in UGF",
        refusal_as_record,
        &[(b"[Header]\nSize=9\n[Data]\n", 1), (b"EE,B1,1,0\n", 63 * MIB / 10)],
    ),
    ("record: board size", refusal_as_record, &[(b"(", 1), (NODE, 1_999_000), (b")(;SZ[26])", 1)]),
    ("save: 256 MiB", refusal_as_save, &[(b"(;C[", 1), (&[b'x'; 1024], 256 << 10)]),
    ("save: nodes", refusal_as_save, &[(b"(", 1), (LONG_NODE, 4_000_001)]),
    ("import: 1 GiB", refusal_as_import, &[(b"(;C[", 1), (&[b'x'; 1024], MIB)]),
    ("import: a game of 256 MiB", refusal_as_import, &[(b"(;C[", 1), (&[b'x'; 1024], 260 << 10)]),
    ("import: nodes", refusal_as_import, &[(b"(", 1), (LONG_NODE, 4_000_001)]),
    ("import: moves", refusal_as_import, &[(b"(", 1), (LONG_NODE, 3_980_000), (b";B[]", 10_001)]),
];

pub(super) fn run() -> Result<Value> {
    let mut report = Map::new();
    for (name, read, pieces) in CASES {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("record");
        let mut file = BufWriter::new(File::create(&path)?);
        for &(piece, count) in pieces {
            (0..count).try_for_each(|_| file.write_all(piece))?;
        }
        file.flush()?;
        let (refusal, milliseconds) = timed(|| read(&path));
        let refusal = refusal.with_context(|| format!("{name} was not refused"))?;
        report.insert(
            name.to_owned(),
            json!({"ms": milliseconds.round(), "refusal": refusal.to_string()}),
        );
    }
    Ok(
        json!({"refusals": report, "peak_megabytes": process_memory_megabytes("VmHWM").map(f64::round)}),
    )
}

fn refusal_as_record(path: &Path) -> Option<ReadError> {
    read_file(path).err()
}

fn refusal_as_save(path: &Path) -> Option<ReadError> {
    read_saved(path).err()
}

/// Gives the refusal of the file or of its first game.
fn refusal_as_import(path: &Path) -> Option<ReadError> {
    let mut archive = match Archive::open(File::open(path)) {
        Ok(archive) => archive,
        Err(refusal) => return Some(refusal),
    };
    let mut refusal = None;
    archive.for_each(None, |game, _| {
        refusal = game.err();
        ControlFlow::Break(())
    });
    refusal
}
