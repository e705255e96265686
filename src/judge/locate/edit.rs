//! A small edit, and the piece of text that a copy exchanges to make it.

use std::{iter, ops::Range};

use super::{
    dialect::Change,
    location::Kind,
    outline::{Outline, SiteId},
    syntax::Node,
};

pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
    pub line: usize,
    pub weight: f64,
    pub kind: Option<Kind>,
    /// The statement that it changes or stands beside. `None` outside all functions.
    pub site: Option<SiteId>,
    /// `None` if no switch can make it, as with a type or the size of an array.
    pub host: Option<Host>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Host {
    pub start: usize,
    pub end: usize,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// The gap before or after a statement.
    Before,
    After,
    Statement,
    Expression,
}

impl Edit {
    pub fn new(outline: &Outline, Change { node, span, text, weight, kind }: Change) -> Self {
        let host = |node: Node, form| Host { start: node.range().start, end: node.range().end, form };
        let site = outline.statement_of(node);
        let host = if span.is_empty() {
            Some(host(node, if span.start == node.range().start { Form::Before } else { Form::After }))
        } else {
            let mut outwards = iter::once(node).chain(node.ancestors());
            outwards.find(|&node| node.is_statement() || stands_alone(node)).and_then(|node| {
                if !node.is_statement() {
                    return (!must_be_constant(node)).then(|| host(node, Form::Expression));
                }
                let is_watched = site.is_some_and(|site| outline.sites[site].node == node);
                (is_watched && !node.is_declaration()).then(|| host(node.labelled(), Form::Statement))
            })
        };
        Self { line: outline.line_of(span.start), span, text, weight, kind, site, host }
    }

    pub fn applied_to(&self, text: &str) -> String {
        [&text[..self.span.start], &self.text, &text[self.span.end..]].concat()
    }
}

/// An expression in a declaration or a header, in whose place a conditional expression can stand.
fn stands_alone(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_list = |node: Node| node.is(&["initializer_list", "array_initializer"]);
    let is_condition = || node.ancestors().take(2).any(|owner| owner.is_statement() && owner.condition() == Some(node));
    let is_declared = || {
        is_list(parent) && parent.ancestors().find(|&node| !is_list(node)).is_some_and(is_declarator)
            || is_declarator(parent) && node.is_field(&["value"]) && node.kind() != "argument_list"
    };
    let is_in_header = || {
        parent.is_loop() && node.is_field(&["right", "value"])
            || parent.is_field(&["initializer", "init"]) && node.is_field(&["right"])
    };
    !is_list(node) && (is_condition() || is_declared() || is_in_header())
}

fn is_declarator(node: Node) -> bool {
    node.is(&["init_declarator", "variable_declarator"])
}

/// C wants constants outside functions and for static variables, and a constant may be the size of an array.
fn must_be_constant(node: Node) -> bool {
    node.ancestors().find(|node| node.kind() == "declaration" || node.is_statement()).is_some_and(|declaration| {
        let is_fixed = |word: &Node| ["static", "const", "constexpr"].contains(&word.text());
        declaration.kind() == "declaration"
            && (node.function().is_none() || declaration.children().iter().any(is_fixed))
    })
}
