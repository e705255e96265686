//! An error or a warning at a piece of the text. Its words stand in `locales/*/input.ftl`.

pub type Read<'a, T> = Result<T, Diagnostic<'a>>;

/// A message of the catalogue, with its variables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: &'static str,
    pub variables: Vec<(&'static str, String)>,
}

impl Message {
    /// Each English message is one line with plain variables, so the library alone needs no Fluent.
    pub fn english(&self) -> String {
        let mut lines = include_str!("../../locales/en/input.ftl").lines();
        let pattern = lines.find_map(|line| line.strip_prefix(self.id)?.strip_prefix(" = ")).unwrap_or(self.id);
        let fill = |text: String, (name, value): &(&str, String)| text.replace(&format!("{{ ${name} }}"), value);
        self.variables.iter().fold(pattern.to_owned(), fill)
    }
}

#[derive(Clone, Debug)]
pub struct Diagnostic<'a> {
    /// Empty where something is missing.
    pub at: &'a str,
    pub message: Message,
    /// More lines could make the input right.
    pub incomplete: bool,
}

impl<'a> Diagnostic<'a> {
    pub fn new(id: &'static str, at: &'a str) -> Self {
        Self { at, message: Message { id, variables: Vec::new() }, incomplete: false }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.message.variables.push((name, value.to_string()));
        self
    }

    pub fn incomplete(self, incomplete: bool) -> Self {
        Self { incomplete, ..self }
    }
}

/// Where `piece`, a slice of `text`, begins.
pub fn offset(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}

/// The empty slice just after `piece`.
pub fn end_of(piece: &str) -> &str {
    &piece[piece.len()..]
}

pub fn first_line(text: &str) -> &str {
    &text[..text.bytes().position(|byte| byte == b'\n').unwrap_or(text.len())]
}
