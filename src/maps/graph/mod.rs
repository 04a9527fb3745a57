//! Graph files.
//!
//! Each format turns its file into a `listing` of nodes and edges with their attributes. What
//! the attributes mean is settled once for all formats, by `costs` and `directions`.
//!
//! A field called `written` is a slice of the file, kept so that an error can point at it. To
//! `blame` is to point an error at such a slice. The *opening* is the beginning of a file. A name
//! is *folded* when it is in lower case, with no spaces, hyphens or underscores.
//!
//! Many files come from the Python libraries networkx (graphs), OSMnx (street maps) and pandas
//! (tables), or from the graph editors Gephi and yEd.

pub(super) mod adjacency;
mod arrows;
mod attributes;
mod costs;
pub(super) mod course;
pub(super) mod dimacs;
mod directions;
pub(super) mod dot;
mod dot_tokens;
mod draft;
mod edge_lines;
pub(super) mod edge_list;
pub(super) mod graphml;
mod heads;
mod listing;
mod literal;
pub(super) mod matrix;
mod meaning;
pub(super) mod node_link;
mod node_table;
mod sheet;
mod streets;

pub use attributes::{DecimalSigns, as_number};
pub use draft::{Additions, GraphDraft, UsualEnd};
pub(super) use meaning::interpret;

pub use node_link::write as write_node_link;
pub use node_table::{read_estimates, read_places};
pub(super) use sheet::FileStart;
