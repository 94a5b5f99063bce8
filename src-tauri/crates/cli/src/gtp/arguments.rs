//! Parses the arguments of a GTP command.

use std::str::FromStr;

use anyhow::{Context, Result};
use dipan_rules::Color;

pub(super) fn word<'a>(args: &[&'a str], index: usize) -> Result<&'a str> {
    args.get(index).copied().context("syntax error")
}

pub(super) fn number<T: FromStr>(args: &[&str], index: usize) -> Result<T> {
    word(args, index)?.parse().ok().context("syntax error")
}

pub(super) fn color(args: &[&str]) -> Result<Color> {
    Color::from_name(word(args, 0)?).context("syntax error")
}
