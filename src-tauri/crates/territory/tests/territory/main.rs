//! The territory crate's tests form one program, which is quicker to build than many.

mod common;
mod land;
mod ledger;
mod map;
