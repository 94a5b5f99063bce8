use std::path::PathBuf;

use anyhow::{Context, Result};
use dipan_record::TextEncoding;

use crate::args;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An SGF, GIB, NGF or UGF file
    input: PathBuf,
    /// The SGF file to write. It may be the input
    output: PathBuf,
    /// The file's text is in this encoding, such as gbk or euc-kr [default: worked out]
    #[arg(long, value_name = "NAME")]
    encoding: Option<TextEncoding>,
}

pub(crate) fn run(Args { input, output, encoding }: &Args) -> Result<()> {
    let text = args::read_as_and_print_warnings(input, *encoding)?.to_sgf();
    dipan_store::replace_file(output, &text).with_context(|| output.display().to_string())
}
