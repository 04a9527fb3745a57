//! How keys are declared. The check for unknown keys and the JSON Schema both
//! draw on these declarations.

/// One key of a YAML map.
pub struct Key {
    pub name: &'static str,
    pub syntax: Syntax,
    /// The description that an editor shows.
    pub about: &'static str,
}

/// A function that lists the names which a value may have.
type Names = fn() -> Vec<&'static str>;

/// What a value may look like. The code that reads a key may still refuse a value of this form.
pub enum Syntax {
    /// Anything at all.
    Any,
    /// Any single value, read as text.
    Text,
    /// True or false.
    Flag,
    /// A whole number.
    Integer,
    /// A number that may have a fraction.
    Number,
    /// One of the names that the function lists, in any spelling: letter case, `-`, `_` and spaces
    /// do not matter, and a synonym will do.
    Name(Names),
    /// Text that matches a regular expression, with examples for an editor to offer.
    Pattern(&'static str, &'static [&'static str]),
    /// A list whose items have this form.
    List(&'static Syntax),
    /// One value of this form, or a list of them.
    Several(&'static Syntax),
    /// Any one of these forms.
    Either(&'static [Syntax]),
    /// A map with these keys. The text is the name of its definition in the schema.
    Map(&'static str, &'static [Key]),
    /// A map whose values all have this form. If a list of names is given, the keys come from it.
    Table(Option<Names>, &'static Syntax),
    /// A map whose keys are from this long list of names, and whose values are texts. A scene's
    /// `words` is such a map. As a `Table` it would make the schema huge, since each name would
    /// need a pattern for its spellings.
    Catalogue(Names),
}

/// Declares a key.
pub const fn key(name: &'static str, syntax: Syntax, about: &'static str) -> Key {
    Key { name, syntax, about }
}

/// A list of whole numbers, such as a cell or an area.
pub const NUMBERS: Syntax = Syntax::List(&Syntax::Integer);
/// Two whole numbers with an `x` between them.
pub const DIMENSIONS: Syntax = Syntax::Pattern(r"^\s*\+?\d+\s*[xX×]\s*\+?\d+\s*$", &["24x17"]);
