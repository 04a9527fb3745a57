//! How keys are declared. The check for unknown keys and the JSON Schema both
//! draw on these declarations.

/// One key of a map.
pub struct Key {
    pub name: &'static str,
    pub syntax: Syntax,
    /// The description that an editor shows.
    pub about: &'static str,
}

/// A function that lists the names which a value may have.
type Names = fn() -> Vec<&'static str>;

/// What a value may look like. The reader has the last word on what it means.
pub enum Syntax {
    Any,
    Text,
    Flag,
    Integer,
    Number,
    /// One of these names, in any spelling.
    Name(Names),
    /// Text that matches a regular expression, with examples for an editor to offer.
    Pattern(&'static str, &'static [&'static str]),
    List(&'static Syntax),
    /// One such value, or a list of them.
    Several(&'static Syntax),
    /// Any one of these forms.
    Either(&'static [Syntax]),
    /// Known keys. The name is that of its definition in the schema.
    Map(&'static str, &'static [Key]),
    /// Keys from a list of names, or any keys, all with values of one form.
    Table(Option<Names>, &'static Syntax),
}

/// Declares a key.
pub const fn key(name: &'static str, syntax: Syntax, about: &'static str) -> Key {
    Key { name, syntax, about }
}

/// A list of whole numbers, such as a cell or an area.
pub const NUMBERS: Syntax = Syntax::List(&Syntax::Integer);
/// Two whole numbers with an `x` between them.
pub const DIMENSIONS: Syntax = Syntax::Pattern(r"^\s*\+?\d+\s*[xX×]\s*\+?\d+\s*$", &["24x17"]);
