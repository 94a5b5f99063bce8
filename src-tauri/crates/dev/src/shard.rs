//! Writes the files that the trainer reads: one for each board size, named like `19x19.bin`.
//!
//! A file is a row of samples, little-endian and from the mover's side. `samples.py` mirrors this:
//!
//! | Field | Type | |
//! |---|---|---|
//! | planes | `u32` a point | a bit for each input plane |
//! | globals | 19 `f32` | |
//! | values | 6 `f32` | win, loss, no result; score, its deviation, lead |
//! | policy | `u8` a point, and the pass | −16 ln(chance), at most 254; 255 where illegal |
//! | ownership | `i8` a point | times 127 |
//!
//! In a sample of a person's move, the policy gives that move all the probability. The first value
//! is the person's rank in kyu, the second is 1 if the globals hide that rank, and the rest are
//! zero.

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use dipan_net::{Evaluation, Features};
use dipan_rules::{Color, Move, Position};

#[derive(Default)]
pub(crate) struct SamplesByBoardSize(HashMap<(usize, usize), Vec<u8>>);

impl SamplesByBoardSize {
    pub(crate) fn add(&mut self, position: &Position, label: &Evaluation) {
        let (size, mover) = (position.size(), position.to_move());
        let bytes = self.0.entry((size.columns(), size.rows())).or_default();
        let features = Features::of(position);
        bytes.extend(features.planes.iter().flat_map(|bits| bits.to_le_bytes()));

        let (win, loss) = match mover {
            Color::Black => (label.black_win, label.white_win),
            Color::White => (label.white_win, label.black_win),
        };
        let deviation = (label.score_squared - label.black_score.powi(2)).max(0.0).sqrt();
        let (score, lead) = (mover.sign() * label.black_score, mover.sign() * label.black_lead);
        let values = [win, loss, label.no_result, score, deviation, lead];
        bytes.extend(features.globals.iter().chain(&values).flat_map(|value| value.to_le_bytes()));

        let surprise = |chance: f32| (-16.0 * chance.ln()).round().min(254.0) as u8;
        let is_legal = |at| position.check(mover, at).is_ok();
        let policy = |at| if is_legal(at) { surprise(label.policy[at]) } else { u8::MAX };
        bytes.extend(size.points().map(policy).chain([surprise(label.pass_policy)]));
        let ownership = |at| (127.0 * mover.sign() * label.black_ownership[at]).round() as i8;
        bytes.extend(size.points().flat_map(|at| ownership(at).to_le_bytes()));
    }

    pub(crate) fn add_human_move(
        &mut self,
        position: &Position,
        played: Move,
        kyu: f32,
        is_rank_given: bool,
    ) {
        let (size, mover) = (position.size(), position.to_move());
        let bytes = self.0.entry((size.columns(), size.rows())).or_default();
        let features = Features::for_human_model(position, is_rank_given.then_some(kyu));
        bytes.extend(features.planes.iter().flat_map(|bits| bits.to_le_bytes()));
        let values = [kyu, f32::from(!is_rank_given), 0.0, 0.0, 0.0, 0.0];
        bytes.extend(features.globals.iter().chain(&values).flat_map(|value| value.to_le_bytes()));
        let surprise = |other: Move| match other.point() {
            _ if other == played => 0,
            Some(point) if position.check(mover, point).is_err() => u8::MAX,
            _ => u8::MAX - 1,
        };
        bytes.extend(size.points().map(Move::Place).chain([Move::Pass]).map(surprise));
        bytes.resize(bytes.len() + size.area(), 0);
    }

    /// Writes the folder atomically, since the trainer may be reading at the same time.
    pub(crate) fn write(&self, folder: &Path) -> io::Result<()> {
        let draft = folder.with_extension("draft");
        fs::create_dir_all(&draft)?;
        for ((columns, rows), bytes) in &self.0 {
            fs::write(draft.join(format!("{columns}x{rows}.bin")), bytes)?;
        }
        fs::rename(draft, folder)
    }
}
