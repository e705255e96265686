//! What a language must say about itself. The defaults suit those with braces.

use std::{collections::HashMap, ops::Range};

use super::{
    outline::{Outline, SiteId, Variable},
    syntax::{Node, Syntax, Tree},
};

pub trait Dialect {
    fn grammar(&self) -> tree_sitter::Language;

    /// The names of the grammar's nodes, between spaces, beyond those that most grammars share.
    fn syntax(&self) -> &'static [(Syntax, &'static str)];

    /// A text of the same length that the grammar reads better, if there is one.
    fn disguised(&self, _root: Node) -> Option<String> {
        None
    }

    fn is_typed(&self) -> bool;

    fn budget(&self) -> Budget;

    /// The variables that this very node declares.
    fn declared<'t>(&self, node: Node<'t>) -> Vec<Variable<'t>>;

    /// A statement that reports a site, and shows the boards that can be seen from the byte `at` of `node`.
    fn probe<'t>(&self, outline: &Outline<'t>, site: SiteId, node: Node<'t>, at: usize) -> String;

    /// A statement that reports the end of the one at `site`, and shows the values that it names.
    fn done(&self, outline: &Outline, site: SiteId) -> String;

    /// The function that reports a key and gives it back. Empty if there is none.
    fn key(&self) -> &'static str;

    /// What to put around which bytes, so that a function reports its entry and its exit.
    fn frame(&self, site: SiteId, function: Node) -> Wrap;

    /// Whatever else a copy needs in its text.
    fn extras(&self, _outline: &Outline) -> Vec<Wrap> {
        Vec::new()
    }

    /// The whole copy, with its prelude.
    fn assemble(&self, parts: &[Part]) -> CopyText;

    /// `code`, laid out to stand just before `statement`.
    fn before(&self, _statement: Node, code: &str) -> String {
        format!("\n{code}\n")
    }

    fn after(&self, _statement: Node, code: &str) -> String {
        format!("\n;{code}\n")
    }
}

pub fn parse(dialect: &dyn Dialect, shared: &[(Syntax, &str)], text: &str) -> Option<Tree> {
    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&dialect.grammar()).ok()?;
    let named = shared.iter().chain(dialect.syntax());
    let names: HashMap<_, _> =
        named.flat_map(|&(syntax, names)| names.split(' ').map(move |name| (name, syntax))).collect();
    let otherwise = |kind: &str| if kind.ends_with("_statement") { Syntax::OtherStatement } else { Syntax::Other };
    let mut read = |from: &str| {
        Some(Tree::new(&parser.parse(from, None)?, text, |kind| {
            names.get(kind).copied().unwrap_or_else(|| otherwise(kind))
        }))
    };
    let tree = read(text)?;
    dialect.disguised(tree.root()).map_or(Some(tree), |disguised| read(&disguised))
}

/// How much work is worth a second or two.
#[derive(Clone, Copy)]
pub struct Budget {
    /// The edits tried for one fault, if each takes a few moves, and if each takes a whole run.
    pub edits: [usize; 2],
    /// The small boards on which an edit is tested.
    pub boards: usize,
    /// The steps of a whole run.
    pub steps: u64,
}

pub struct Wrap {
    pub range: Range<usize>,
    pub open: String,
    pub close: String,
}

/// A piece of a copy.
pub enum Part {
    Text(String),
    /// A run may replace the text from here to its `Close` by one of the choices: an edit's index and its text.
    Open {
        is_expression: bool,
        choices: Vec<(usize, String)>,
    },
    Close {
        is_expression: bool,
    },
}

pub struct CopyText {
    pub text: String,
    /// The bytes of the text that each edit brought, by its index.
    pub edits: Vec<(usize, Range<usize>)>,
}

impl CopyText {
    /// Writes the choices as chains of tests on the array `switches`. Each choice begins a line, so that a compiler's
    /// complaint names one edit.
    pub fn with_switches(head: &str, parts: &[Part], switches: &str, tail: &str) -> Self {
        let (mut text, mut edits) = (head.to_owned(), Vec::new());
        for part in parts {
            match part {
                Part::Text(piece) => text += piece,
                Part::Open { is_expression, choices } => {
                    text += if *is_expression { "(" } else { "" };
                    for (index, choice) in choices {
                        let start = text.len() + 1;
                        text += &match is_expression {
                            true => format!("\n{switches}[{index}]?({choice}):"),
                            false => format!("\nif({switches}[{index}]){{{choice}}}else"),
                        };
                        edits.push((*index, start..text.len()));
                    }
                    text += if *is_expression { "\n(" } else { "\n{" };
                }
                Part::Close { is_expression } => text += if *is_expression { "))" } else { "}" },
            }
        }
        Self { text: text + tail, edits }
    }

    /// The edits that lie on a line of the copy.
    pub fn edits_on(&self, line: usize) -> impl Iterator<Item = usize> {
        let start: usize = self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        self.edits.iter().filter(move |(_, range)| range.contains(&start)).map(|(index, _)| *index)
    }
}

/// From the first statement of a body to its last, or what is between its braces.
pub fn interior(body: Node) -> Range<usize> {
    let statements = body.statements();
    let ends = statements.first().zip(statements.last());
    ends.map_or(body.range().start + 1..body.range().end - 1, |(first, last)| first.range().start..last.range().end)
}

/// From the end of a declarator to the end of the block or loop that holds it.
pub fn scope_after(declarator: Node) -> Range<usize> {
    let holder = declarator.ancestors().find(|node| node.is_block() || node.is_loop() || node.is(&[Syntax::If]));
    declarator.range().end..holder.map_or(usize::MAX, |holder| holder.range().end)
}
