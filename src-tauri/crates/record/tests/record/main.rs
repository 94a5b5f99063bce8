//! The record crate's tests form one program, which is quicker to build than many.

mod archive;
mod encodings;
mod real_games;
mod servers;
mod sgf;
