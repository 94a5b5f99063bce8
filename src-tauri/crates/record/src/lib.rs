//! Game records: a tree of nodes, and SGF in and out.
//!
//! [`read`] works in layers. `encoding` turns bytes into text, `syntax` turns text into tokens
//! and knows no Go, and `reader` builds [`Record`]s. A [`Node`] keeps each property as it was
//! written and interprets it on request, so what Dipan does not know survives saving.

mod encoding;
mod info;
mod node;
mod problem;
mod reader;
mod replay;
mod syntax;
mod tree;
mod value;
mod writer;

pub use node::Node;
pub use problem::{ReadError, Warning};
pub use reader::{Collection, read, read_file};
pub use tree::{NodeId, Record};
