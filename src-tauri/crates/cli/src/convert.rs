use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::args;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An SGF, GIB or NGF file
    input: PathBuf,
    /// The SGF file to write. It may be the input
    output: PathBuf,
}

pub(crate) fn run(Args { input, output }: &Args) -> Result<()> {
    let text = args::read(input)?.to_sgf();
    dipan_store::replace_file(output, &text).with_context(|| output.display().to_string())
}
