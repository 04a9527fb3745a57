//! GraphML, as OSMnx, networkx, Gephi and yEd save it.

use roxmltree::{Document, Node as XmlNode, ParsingOptions};
use rustc_hash::FxHashMap;

use super::attributes::{Attribute, as_flag, as_number, find};
use super::listing::{Axes, ListedEdge, ListedNode, Listing};
use crate::base::error::{Error, Result};
use crate::base::text::Text;

/// XML elements may nest this deep. Reading an `<edge>` looks at every element inside it, so with
/// no limit, edges inside edges could take quadratic time.
const MAX_DEPTH: usize = 100;
/// The root element comes within this many bytes, after a declaration and a few comments.
const OPENING_BYTES: usize = 4000;
/// The XML attributes that GraphML itself gives to nodes and edges.
const BUILT_IN_ATTRIBUTES: [&str; 6] =
    ["id", "source", "target", "directed", "sourceport", "targetport"];

/// Whether `text` is XML with a `<graphml>` element near its start.
pub fn recognises(text: &Text) -> bool {
    let content = text.content.trim_start();
    let opening = &content[..content.floor_char_boundary(OPENING_BYTES)];
    opening.starts_with('<') && opening.contains("<graphml")
}

/// Parses the XML of `text`, which [`read`] then borrows from.
pub fn parse(text: &Text) -> Result<Document<'_>> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(text.content.trim_end(), options).map_err(|cause| {
        let message = format!("this is not well-formed XML: {cause}");
        // The parser counts rows and columns from 1. A row past the end gives the last line.
        let error = match text.lines().take(cause.pos().row as usize).last() {
            Some(line) => line.error(cause.pos().col as usize - 1, message),
            None => text.error(message),
        };
        error.hint("check that the file is whole, or save it again")
    })
}

/// Reads the one graph of `document`.
pub fn read<'a>(text: &'a Text, document: &'a Document<'a>) -> Result<Listing<'a>> {
    let reader = Reader::new(text, document);
    // The ancestors of an element begin with itself, and end with the document.
    let is_too_deep =
        |part: &XmlNode<'_, '_>| part.is_element() && part.ancestors().nth(MAX_DEPTH + 1).is_some();
    if let Some(element) = document.descendants().find(is_too_deep) {
        let message = "this is past the limit of 100 elements inside each other";
        return Err(reader.fault(element, message, "save it again as GraphML"));
    }
    let mut graphs = children(document.root_element(), "graph");
    let Some(graph) = graphs.next() else {
        return Err(text.error("there is no `<graph>` in it").hint("save it again as GraphML"));
    };
    if let Some(second) = graphs.next() {
        return Err(reader.fault(second, "this is a second graph", "keep one graph in a file"));
    }
    let mut listing = Listing { lists_all_nodes: true, ..Listing::of_kind("a GraphML graph") };
    for element in graph.descendants() {
        match element.tag_name().name() {
            // A node that holds a nested graph only groups other nodes, and so is left out.
            "node" if children(element, "graph").next().is_some() => {}
            "node" => listing.nodes.push(reader.node(element)?),
            "edge" => listing.edges.push(reader.edge(element)?),
            // yEd writes this element, and its y grows downwards, as on a screen.
            "Geometry" => listing.axes = Axes::YDown,
            "hyperedge" => {
                let hint = "join the nodes two by two";
                return Err(reader.fault(element, "hyperedges cannot be searched", hint));
            }
            _ => {}
        }
    }
    // OSMnx names its coordinate system under `crs`. EPSG 4326 is plain longitude and latitude.
    let system = find(&reader.attributes(graph), "crs").unwrap_or_default().to_lowercase();
    if system.contains("4326") || system.contains("longlat") {
        listing.axes = Axes::LongitudeLatitude;
        listing.facts.push("x and y are longitude and latitude".to_owned());
    }
    Ok(listing)
}

fn children<'a>(
    parent: XmlNode<'a, 'a>,
    name: &'static str,
) -> impl Iterator<Item = XmlNode<'a, 'a>> {
    parent.children().filter(move |child| child.has_tag_name(name))
}

/// The value that a `<key>` gives to every element of one kind.
struct DefaultValue<'a> {
    /// The tag name of those elements, such as "edge", or else "all".
    kind: &'a str,
    attribute: Attribute<'a>,
}

/// Reads elements by what the file's `<key>` elements declare. After
/// `<key id="d0" attr.name="weight"/>`, a `<data key="d0">3</data>` is a weight of 3.
struct Reader<'a> {
    text: &'a Text,
    names_by_key: FxHashMap<&'a str, &'a str>,
    defaults: Vec<DefaultValue<'a>>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a Text, document: &'a Document<'a>) -> Self {
        let mut reader = Self { text, names_by_key: FxHashMap::default(), defaults: Vec::new() };
        for key in children(document.root_element(), "key") {
            let id = key.attribute("id").unwrap_or_default();
            let name = key.attribute("attr.name").unwrap_or(id);
            reader.names_by_key.insert(id, name);
            if let Some(value) = children(key, "default").find_map(|default| default.text()) {
                let kind = key.attribute("for").unwrap_or("all");
                reader.defaults.push(DefaultValue { kind, attribute: Attribute::new(name, value) });
            }
        }
        reader
    }

    /// The text of `element` as the file has it, so that an error can point there.
    fn written(&self, element: XmlNode<'_, '_>) -> &'a str {
        self.text.content.get(element.range()).unwrap_or_default()
    }

    fn fault(&self, element: XmlNode<'_, '_>, message: &str, hint: &str) -> Error {
        self.text.blame(self.written(element), Error::input(message).hint(hint))
    }

    fn required(&self, element: XmlNode<'a, 'a>, name: &str) -> Result<&'a str> {
        element.attribute(name).ok_or_else(|| {
            self.fault(element, &format!("this has no `{name}`"), "save the file again as GraphML")
        })
    }

    fn node(&self, element: XmlNode<'a, 'a>) -> Result<ListedNode<'a>> {
        Ok(ListedNode {
            name: self.required(element, "id")?.into(),
            attributes: self.attributes(element),
            written: self.written(element),
        })
    }

    fn edge(&self, element: XmlNode<'a, 'a>) -> Result<ListedEdge<'a>> {
        let graph_default = element.parent().and_then(|graph| graph.attribute("edgedefault"));
        let stated = element.attribute("directed").and_then(as_flag);
        let mut edge = ListedEdge {
            from: self.required(element, "source")?.into(),
            to: self.required(element, "target")?.into(),
            is_one_way: Some(stated.unwrap_or(graph_default != Some("undirected"))),
            attributes: self.attributes(element).into(),
            written: self.written(element),
        };
        // yEd calls every edge directed, so only the arrowheads tell which way an edge leads.
        if edge.is_one_way == Some(true)
            && let Some(arrows) = element.descendants().find(|part| part.has_tag_name("Arrows"))
        {
            let has_head = |end| arrows.attribute(end).is_some_and(|head| head != "none");
            // An edge with two heads or none leads both ways. A head at its source turns it round.
            edge.is_one_way = Some(has_head("source") != has_head("target"));
            if has_head("source") {
                std::mem::swap(&mut edge.from, &mut edge.to);
            }
        }
        Ok(edge)
    }

    /// The defaults of `element`, its extra XML attributes, and its `<data>`, in that order.
    fn attributes(&self, element: XmlNode<'a, 'a>) -> Vec<Attribute<'a>> {
        let mut attributes = Vec::new();
        for default in &self.defaults {
            if default.kind == "all" || element.has_tag_name(default.kind) {
                attributes.push(default.attribute.clone());
            }
        }
        for extra in element.attributes() {
            if !BUILT_IN_ATTRIBUTES.contains(&extra.name()) {
                attributes.push(Attribute::new(extra.name(), extra.value()));
            }
        }
        for data in children(element, "data") {
            let key = data.attribute("key").unwrap_or_default();
            let name = self.names_by_key.get(key).copied().unwrap_or(key);
            // Plain data is text, while yEd's holds more elements.
            if data.first_element_child().is_some() {
                attributes.extend(yed_attributes(data));
            } else if let Some(value) = data.text() {
                attributes.push(Attribute::new(name, value));
            }
        }
        attributes
    }
}

/// The label and the position, which yEd keeps in special elements inside `data`.
fn yed_attributes<'a>(data: XmlNode<'a, 'a>) -> Vec<Attribute<'a>> {
    let mut attributes = Vec::new();
    let mut labels = Vec::new();
    for part in data.descendants() {
        match part.tag_name().name() {
            "NodeLabel" | "EdgeLabel" => {
                labels.extend(part.text().map(str::trim).filter(|label| !label.is_empty()));
            }
            // This holds the top left corner and the size of a box. The node lies at its centre.
            "Geometry" => {
                for (axis, size) in [("x", "width"), ("y", "height")] {
                    let Some(start) = part.attribute(axis).and_then(as_number) else { continue };
                    let length = part.attribute(size).and_then(as_number).unwrap_or(0.0);
                    attributes.push(Attribute::new(axis, (start + length / 2.0).to_string()));
                }
            }
            _ => {}
        }
    }
    if !labels.is_empty() {
        attributes.push(Attribute::new("label", labels.join(" ")));
    }
    attributes
}
