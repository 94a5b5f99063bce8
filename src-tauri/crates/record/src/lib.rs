//! Game records: a tree of nodes, SGF in and out, and GIB and NGF in.
//!
//! [`read`] works in layers. `encoding` turns bytes into text, `syntax` turns text into tokens
//! and knows no Go, and `reader` builds [`Record`]s. A [`Node`] keeps each property as it was
//! written and interprets it on request, so what Dipan does not know survives saving.
//! `dialects` mends the few values that servers write their own way, and `servers` reads GIB and NGF.

mod details;
mod dialects;
mod encoding;
mod info;
mod legality;
mod marks;
mod node;
mod problem;
mod reader;
mod replay;
mod servers;
mod syntax;
mod tidy;
mod time;
mod tree;
mod value;
mod words;
mod writer;

pub use details::Details;
pub use encoding::{TextEncoding, UnknownEncoding};
pub use legality::IllegalNode;
pub use marks::Mark;
pub use node::Node;
pub use problem::{ReadError, Warning};
pub use reader::{Collection, read, read_as, read_bytes, read_file, read_saved};
pub use tree::{NodeId, Record};
