//! Errors for files that are not in any map format that we read. A signature is the bytes that mark
//! a file's format. If a file has a known signature, the error names the format and says what to
//! convert the file to.

use crate::base::error::Error;
use crate::base::text::Text;

// The advice that goes with a refusal.
const TO_MAZE_OR_GRAPH: &str = "write a maze as rows of `#` for wall and `.` for floor, with `S` \
                                and `G` for the ends, and a graph as an edge list, with lines \
                                such as `S, A, 3`";
const TO_EDGE_LIST: &str = "convert it to an edge list, with lines such as `S, A, 3`";
const TO_PNG: &str = "convert it to PNG";
const TO_CSV: &str = "save the table as CSV";

/// A signature is looked for only within this many bytes of a file's start or end, or of a line's
/// start.
const SIGNATURE_REACH: usize = 2000;

/// One kind of file that is not read.
struct Foreign {
    /// The bytes that mark this kind of file.
    signature: &'static [u8],
    name: &'static str,
    /// How to get a map out of it.
    advice: &'static str,
}

const fn foreign(signature: &'static [u8], name: &'static str, advice: &'static str) -> Foreign {
    Foreign { signature, name, advice }
}

/// The files that begin with their signature.
#[rustfmt::skip]
const BY_START: [Foreign; 12] = [
    foreign(b"\x93NUMPY", "a NumPy array", "save it as text: numpy.savetxt(\"maze.csv\", numpy.load(FILE), fmt=\"%g\")"),
    foreign(b"PK\x03\x04", "a ZIP archive or a spreadsheet", "unpack it, or save the sheet as CSV"),
    foreign(b"\xd0\xcf\x11\xe0", "an Office document", "save the sheet as CSV"),
    foreign(b"\x1f\x8b", "a gzip archive", "unpack it"),
    foreign(b"%PDF", "a PDF document", TO_PNG),
    foreign(b"II*\0", "a TIFF picture", TO_PNG),
    foreign(b"MM\0*", "a TIFF picture", TO_PNG),
    foreign(b"MATLAB", "a MATLAB file", "save the matrix as CSV, with writematrix"),
    foreign(b"\x89HDF", "an HDF5 file", TO_CSV),
    foreign(b"\x80\x04\x95", "a Python pickle", "save the table or the graph as JSON or CSV"),
    foreign(b"\x80\x05\x95", "a Python pickle", "save the table or the graph as JSON or CSV"),
    foreign(b"version https://git-lfs", "a Git LFS pointer", "fetch the file with `git lfs pull`"),
];

/// The files that have their signature somewhere near either end.
const BY_EITHER_END: [Foreign; 6] = [
    foreign(b"WEBPVP8", "a WebP picture", TO_PNG),
    foreign(b"ftyphei", "a HEIF picture", TO_PNG),
    foreign(b"ftypavif", "an AVIF picture", TO_PNG),
    foreign(b"<svg", "an SVG drawing", TO_PNG),
    foreign(b"tilewidth", "a Tiled map", "export its layer of walls as CSV"),
    foreign(b"<html", "a web page", "download the raw file, not the page that shows it"),
];

/// Graph formats, each by how one of its first lines begins, in lower case.
const GRAPHS_BY_LINE: [(&str, &str); 14] = [
    ("*vertices", "a Pajek network"),
    ("*network", "a Pajek network"),
    ("%%matrixmarket", "a Matrix Market file"),
    ("leda.graph", "a LEDA graph"),
    ("graph [", "a GML graph"),
    ("graph[", "a GML graph"),
    ("edge_weight_type", "a TSPLIB problem"),
    ("flowchart ", "a Mermaid chart"),
    ("graph td", "a Mermaid chart"),
    ("graph lr", "a Mermaid chart"),
    ("nodedef>", "a GDF graph"),
    ("<gexf", "a GEXF graph"),
    ("<osm", "an OpenStreetMap extract"),
    ("<gxl", "a GXL graph"),
];
/// Graph formats, each by the ending of its file's name.
const GRAPHS_BY_ENDING: [(&str, &str); 5] = [
    (".gml", "a GML graph"),
    (".gexf", "a GEXF graph"),
    (".tgf", "a graph in the Trivial Graph Format"),
    (".geojson", "a GeoJSON file"),
    (".cyjs", "a Cytoscape graph"),
];
/// The signature of a graph format is looked for in this many lines at the start of a file.
const SIGNATURE_LINES: usize = 10;

fn refusal(name: &str, advice: &str) -> Error {
    Error::input(format!("this is {name}, and no map that we know")).hint(advice)
}

/// The refusal for a picture, an archive or the like whose signature tells what it is.
pub fn recognise_file(bytes: &[u8]) -> Option<Error> {
    if let Some(kind) = BY_START.iter().find(|kind| bytes.starts_with(kind.signature)) {
        return Some(refusal(kind.name, kind.advice));
    }
    let reach = bytes.len().min(SIGNATURE_REACH);
    let start = &bytes[..reach];
    let end = &bytes[bytes.len() - reach..];
    let holds = |part: &[u8], signature: &[u8]| {
        part.windows(signature.len()).any(|window| window == signature)
    };
    // GraphML is a format that we read, even if it holds an SVG drawing or an HTML label, as the
    // files of the editor yEd may.
    if holds(start, b"<graphml") {
        return None;
    }
    // In JSON, a tag such as `<svg` is only part of some string.
    let is_json = start.trim_ascii_start().starts_with(b"{");
    for kind in &BY_EITHER_END {
        let is_tag = kind.signature.starts_with(b"<");
        if is_json && is_tag {
            continue;
        }
        if holds(start, kind.signature) || holds(end, kind.signature) {
            return Some(refusal(kind.name, kind.advice));
        }
    }
    None
}

/// The refusal for a graph in a format that is not read.
pub fn recognise_graph(text: &Text) -> Option<Error> {
    let file_name = text.name.to_lowercase();
    if let Some((_, name)) = GRAPHS_BY_ENDING.iter().find(|(ending, _)| file_name.ends_with(ending))
    {
        return Some(refusal(name, TO_EDGE_LIST));
    }
    for line in text.filled_lines().take(SIGNATURE_LINES) {
        let line = line.text.trim_start();
        let line = line[..line.floor_char_boundary(SIGNATURE_REACH)].to_lowercase();
        for (signature, name) in GRAPHS_BY_LINE {
            // If a comma follows, the words only name a node of an edge list: `Graph TD, B, 3`.
            if let Some(rest) = line.strip_prefix(signature)
                && !rest.starts_with(',')
            {
                return Some(refusal(name, TO_EDGE_LIST));
            }
        }
    }
    None
}

/// The refusal for any other file.
pub fn unknown() -> Error {
    Error::input("this is no map that we know").hint(TO_MAZE_OR_GRAPH)
}

/// Like [`unknown`], with the reason.
pub fn unknown_because(reason: &str) -> Error {
    Error::input(format!("this is no map that we know: {reason}")).hint(TO_MAZE_OR_GRAPH)
}
