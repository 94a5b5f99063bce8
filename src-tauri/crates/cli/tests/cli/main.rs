//! The cli crate's tests form one program, which is quicker to build than many.

mod contract;
mod engines;
mod katago;
mod lan;
mod problems;
mod reports;
mod review;
mod scan;
