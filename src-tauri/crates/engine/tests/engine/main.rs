//! The engine crate's tests form one program, which is quicker to build than many.

mod classic;
mod dead_stones;
mod gnugo;
mod lead;
mod levels;
mod ownership;
mod remarks;
mod search;
mod still_land;
