//! The cli crate's tests form one program, which is quicker to build than many.

mod contract;
mod engines;
mod katago;
mod lan;
mod openings;
mod problems;
mod program;
mod reports;
mod review;
mod scan;
