//! The store crate's tests form one program, which is quicker to build than many.

mod folder;
mod library;
mod progress;
mod released;
