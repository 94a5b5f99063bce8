//! The diagram crate's tests form one program, which is quicker to build than many.

mod crop;
mod diagram;
mod poppler;
mod sheet;
