//! Game records: a tree of nodes, SGF in and out, and GIB, NGF and UGF in.
//!
//! [`read`] works in layers. `encoding` turns bytes into text, `syntax` turns text into tokens
//! and knows no Go, and `reader` builds [`Record`]s. A [`Node`] keeps each property as it was
//! written and interprets it on request, so what Dipan does not know survives saving.
//! `dialects` mends the few values that servers write their own way, and `servers` reads their formats.

mod archive;
mod details;
mod dialects;
mod encoding;
mod fingerprint;
mod info;
mod legality;
mod marks;
mod markup;
mod node;
mod problem;
mod reader;
mod replay;
mod servers;
mod syntax;
mod tidy;
mod time;
mod tree;
mod typed;
mod value;
mod words;
mod writer;

pub use archive::Archive;
pub use details::Details;
pub use encoding::{TextEncoding, UnknownEncoding};
pub use legality::IllegalNode;
pub use marks::Mark;
pub use markup::{Annotation, Markup};
pub use node::Node;
pub use problem::{ReadError, Warning};
pub use reader::{Collection, read, read_as, read_bytes, read_file, read_saved};
pub use tree::{NodeId, Record};
pub use typed::{BadDate, standard_date, standard_result};

/// How the names of the files that can be read usually end. They are told apart by their content.
pub const EXTENSIONS: [&str; 5] = ["sgf", "gib", "ngf", "ugf", "ugi"];
