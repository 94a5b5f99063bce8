//! Draws pictures of boards, to train the scanner on and to try it with.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use dipan_scenery::{photograph, training_sample};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Write the scanner's training samples, or the rest of them if the file has some
    Samples {
        output: PathBuf,
        #[arg(long, default_value_t = 40_000)]
        count: u64,
    },
    /// Draw a photo of a record's last position, as JPEG, PNG or WebP
    Photo {
        record: PathBuf,
        output: PathBuf,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// The height is three quarters of it
        #[arg(long, default_value_t = 1000)]
        width: u32,
    },
}

pub(crate) fn run(command: Command) -> Result<()> {
    match command {
        Command::Samples { output, count } => {
            let mut file = File::options().create(true).append(true).open(output)?;
            let sample_bytes = training_sample(0).len() as u64;
            let done = file.metadata()?.len() / sample_bytes;
            file.set_len(done * sample_bytes)?;
            Ok((done..count).try_for_each(|seed| file.write_all(&training_sample(seed)))?)
        }
        Command::Photo { record, output, seed, width } => {
            let position = dipan_record::read(&fs::read(record)?)?.first.final_position();
            Ok(photograph(position.board(), seed, (width, width * 3 / 4)).0.save(output)?)
        }
    }
}
