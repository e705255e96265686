//! What the rest needs to know of a source: the places that can be watched, and the variables.

use std::ops::Range;

use super::{
    roles,
    syntax::{Node, Syntax::*},
};

/// An index into [`Outline::sites`].
pub type SiteId = usize;

/// A place where a watched copy reports that it has arrived.
pub struct Site<'t> {
    pub node: Node<'t>,
    pub role: Role,
    /// The variables and fields in its own text, and those of them that it does not merely store into.
    pub names: Vec<&'t str>,
    pub reads: Vec<&'t str>,
}

impl<'t> Site<'t> {
    fn new(node: Node<'t>, role: Role) -> Self {
        let parts = if node.is_function() { Vec::new() } else { roles::own_parts(node) };
        let names =
            || parts.iter().copied().filter(|part| part.kind().ends_with("identifier") || part.text() == "this");
        let reads = names().filter(|&name| !roles::is_stored(name)).map(Node::text).collect();
        Self { node, role, names: names().map(Node::text).collect(), reads }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Just before a statement.
    Statement,
    /// The top of a loop's body.
    Turn,
    /// A function is entered.
    Function,
    /// A function reaches the end of its body.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Local,
    Parameter,
    /// Also a static field.
    Global,
    Field,
    /// No variable, but another name for a type.
    Alias,
}

#[derive(Clone)]
pub struct Variable<'t> {
    pub name: &'t str,
    pub declaration: Node<'t>,
    pub storage: Storage,
    /// Without qualifiers, brackets and stars. Empty in a language without declared types.
    pub type_name: &'t str,
    /// The number of pairs of brackets, and of stars.
    pub dimensions: usize,
    pub pointers: usize,
    pub has_value: bool,
    /// The class or structure that it is a member of.
    pub owner: Option<&'t str>,
    /// The bytes where the name means this variable, unless another hides it.
    pub scope: Range<usize>,
}

impl Variable<'_> {
    pub fn has_type_of(&self, other: &Self) -> bool {
        (self.type_name, self.dimensions, self.pointers) == (other.type_name, other.dimensions, other.pointers)
    }

    pub fn is_integer(&self) -> bool {
        ["int", "long", "long long", "ll", "size_t"].contains(&self.type_name) && self.dimensions + self.pointers == 0
    }
}

pub struct Outline<'t> {
    pub text: &'t str,
    pub root: Node<'t>,
    pub sites: Vec<Site<'t>>,
    pub variables: Vec<Variable<'t>>,
    /// Variables are declared with types, and statements stand only in functions.
    pub is_typed: bool,
}

impl<'t> Outline<'t> {
    pub fn new(root: Node<'t>, variables: Vec<Variable<'t>>, is_typed: bool) -> Self {
        let mut sites = Vec::new();
        for node in root.descendants().filter(|node| node.is_function() || node.is_statement()) {
            let function = if node.is_function() { Some(node) } else { node.function() };
            let is_constant = |function: Node| function.children().iter().any(|word| word.text() == "constexpr");
            // What follows an error may be the body of a macro.
            let is_misread = node.previous().is_some_and(|previous| previous.has_error() && previous.is_simple());
            let is_remark =
                node.is(&[ExpressionStatement]) && matches!(node.children()[..], [text] if text.is(&[Text]));
            if function.map_or(is_typed, is_constant) || is_misread || is_remark {
                continue;
            }
            let body = node.field("body").filter(|body| !body.statements().is_empty());
            let roles: &[Role] = match body {
                Some(body) if node.is_function() && body.falls_through() => &[Role::Function, Role::End],
                Some(_) if node.is_function() => &[Role::Function],
                None if node.is_function() => &[],
                _ if node.is_loop() => &[Role::Statement, Role::Turn],
                _ => &[Role::Statement],
            };
            sites.extend(roles.iter().map(|&role| Site::new(node, role)));
        }
        Self { text: root.source(), root, sites, variables, is_typed }
    }

    pub fn statements(&self) -> impl Iterator<Item = (SiteId, Node<'t>)> {
        let sites = self.sites.iter().enumerate();
        sites.filter(|(_, site)| site.role == Role::Statement).map(|(id, site)| (id, site.node))
    }

    pub fn node(&self, site: SiteId) -> Node<'t> {
        self.sites[site].node
    }

    /// The visible variables that a site names.
    pub fn named_by(&self, site: SiteId, at: usize) -> impl Iterator<Item = &Variable<'t>> {
        self.visible(at).filter(move |variable| self.sites[site].names.contains(&variable.name))
    }

    /// The innermost statement that is or holds `node`.
    pub fn statement_of(&self, node: Node) -> Option<SiteId> {
        let upto = self.sites.partition_point(|site| site.node.range().start <= node.range().start);
        (0..upto).rfind(|&id| self.sites[id].role == Role::Statement && self.sites[id].node.holds(node))
    }

    /// The variable that `name` means at a byte.
    pub fn resolve(&self, name: &str, at: usize) -> Option<&Variable<'t>> {
        let candidates = self.variables.iter().filter(|variable| variable.name == name && variable.scope.contains(&at));
        candidates.filter(|variable| variable.storage != Storage::Alias).min_by_key(|variable| variable.scope.len())
    }

    pub fn visible(&self, at: usize) -> impl Iterator<Item = &Variable<'t>> {
        let is_meant = move |variable: &&Variable<'t>| {
            self.resolve(variable.name, at).is_some_and(|meant| std::ptr::eq(meant, *variable))
        };
        self.variables.iter().filter(is_meant)
    }

    pub fn fields_of(&self, record: &str) -> impl Iterator<Item = &Variable<'t>> {
        self.variables.iter().filter(move |field| field.storage == Storage::Field && field.owner == Some(record))
    }

    pub fn line_of(&self, byte: usize) -> usize {
        self.text[..byte].matches('\n').count() + 1
    }

    /// The innermost function with a name that holds a line.
    pub fn function_at(&self, line: usize) -> Option<&'t str> {
        let functions = self.root.descendants().filter(|node| node.is(&[Function, Lambda]));
        let holders = functions.filter(|node| (node.line()..=self.line_of(node.range().end)).contains(&line));
        holders.filter_map(Node::function_name).last()
    }
}
