//! One check for each reader. It panics on a fault, and returns whether the bytes were accepted.

use std::io::{Seek, Write};

use dipan_lan::{Act, Match, Room};
use dipan_learn::Assignment;
use dipan_net::{Network, Symmetry};
use dipan_record::Record;
use dipan_rules::{Color, Position, Rules, Size};
use dipan_store::{Backup, BackupFault, HomeworkFile};
use flate2::Compression;
use flate2::write::GzEncoder;

/// Checks that a record can be displayed, and is the same after writing and reading it again.
pub fn record(bytes: &[u8]) -> bool {
    let Ok(file) = dipan_record::read(bytes) else { return false };
    let again = dipan_record::read(file.to_sgf().as_bytes()).expect("what was written can be read");
    let summary = |record: &Record| {
        let (board, moves) = (record.final_position().board().diagram_rows(), record.move_count());
        (board, moves, record.details(), record.rules())
    };
    assert_eq!(summary(&again.first), summary(&file.first));
    assert_eq!(again.others.len(), file.others.len());

    let (record, end) = (&file.first, file.first.final_position());
    for id in record.ids().take(100) {
        _ = (record[id].comment(), record[id].marks(record.size()), record[id].clock(Color::Black));
        _ = (record.markup(id), record.recorded_dead(id, end.board()));
    }
    let details = record.details();
    _ = (
        dipan_record::standard_date(&details.date),
        dipan_record::standard_result(&details.result),
    );
    _ = (record.time_control().start(), record.fingerprint());
    true
}

/// Checks that a network which loads does not evaluate to NaN.
pub fn network(bytes: &[u8]) -> bool {
    let Ok(network) = Network::read(bytes) else { return false };
    let size = Size::square(3).expect("3 is a size");
    let position = Position::new(size, Rules::CHINESE);
    assert!(!network.evaluate(&position, Symmetry::default()).pass_policy.is_nan());
    true
}

/// Checks the backup reader. The bytes are gzipped here, since the checksum would reject almost any
/// damage to a packed file.
pub fn backup(unpacked: &[u8]) -> bool {
    let packed = || {
        let mut packer = GzEncoder::new(tempfile::tempfile()?, Compression::none());
        packer.write_all(unpacked)?;
        let mut file = packer.finish()?;
        file.rewind().map(|()| file)
    };
    let backup = Backup::read(packed()).expect("a gzip file is taken");
    backup.for_each(|_| Ok::<_, BackupFault>(())).is_ok()
}

/// Checks that a file of homework or of answers can be written again, and that each item which is
/// taken can be shown. The bytes are the file's before they are packed.
pub fn homework(unpacked: &[u8]) -> bool {
    let mut packer = GzEncoder::new(Vec::new(), Compression::none());
    let packed =
        packer.write_all(unpacked).and_then(|()| packer.finish()).expect("memory takes it");
    let Ok(file) = HomeworkFile::from_bytes(&packed) else { return false };
    assert!(file.to_bytes().is_ok());
    let HomeworkFile::Set(set) = file else { return true };
    set.items.iter().all(|item| {
        Assignment::of(item).inspect(|asked| assert!(asked.exercise(None).is_some())).is_some()
    })
}

/// Checks that a match which a guest accepts stays valid after any acts that it allows. The bytes
/// are JSON: a match, and acts with their sides and times. They may also be a stored room, which
/// must be the same after storing it again.
pub fn room(bytes: &[u8]) -> bool {
    if let Some(room) = str::from_utf8(bytes).ok().and_then(Room::from_json) {
        let stored = || {
            room.to_json_until_end_is_stored()
                .and_then(|json| Room::from_json(&json)?.to_json_until_end_is_stored())
        };
        assert_eq!(stored(), room.to_json_until_end_is_stored());
        return true;
    }
    type Messages = (Match, Vec<(Color, Act, u32)>);
    let Ok((mut game, acts)) = serde_json::from_slice::<Messages>(bytes) else { return false };
    if game.position().is_none() {
        return false;
    }
    for (by, act, spent) in acts {
        game = game.after_act(by, &act, spent).unwrap_or(game);
        assert!(game.position().is_some() && game.record(|_| None).is_some());
    }
    true
}
