//! What a language must say about itself. The defaults suit those with braces.

use std::ops::Range;

use super::{
    location::Kind,
    outline::{Outline, SiteId, Variable},
    syntax::Node,
};

pub trait Dialect {
    fn grammar(&self) -> tree_sitter::Language;

    /// A text of the same length that the grammar reads better, if there is one.
    fn disguised(&self, _root: Node) -> Option<String> {
        None
    }

    fn is_typed(&self) -> bool;

    fn allowance(&self) -> Allowance;

    /// The variables that this very node declares.
    fn declared<'t>(&self, node: Node<'t>) -> Vec<Variable<'t>>;

    /// A statement that reports a site, and shows the boards that can be seen from the byte `at` of `node`.
    fn probe(&self, outline: &Outline, site: SiteId, node: Node, at: usize) -> String;

    /// What to put around which bytes, so that a function reports its entry and its exit.
    fn frame(&self, site: SiteId, function: Node) -> Wrap;

    /// Whatever else a copy needs in its text.
    fn extras(&self, _outline: &Outline) -> Vec<Wrap> {
        Vec::new()
    }

    /// The whole copy, with its prelude.
    fn assemble(&self, parts: &[Part]) -> Assembly;

    /// The edits of this very node that only make sense in this language.
    fn idioms<'t>(&self, outline: &Outline<'t>, node: Node<'t>) -> Vec<Change<'t>>;

    fn words(&self) -> &'static Words;

    /// `code`, laid out to stand just before `statement`.
    fn before(&self, _statement: Node, code: &str) -> String {
        format!("\n{code}\n")
    }

    fn after(&self, _statement: Node, code: &str) -> String {
        format!("\n;{code}\n")
    }
}

pub fn parse(dialect: &dyn Dialect, text: &str) -> Option<tree_sitter::Tree> {
    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&dialect.grammar()).ok()?;
    let tree = parser.parse(text, None)?;
    dialect.disguised(Node::root(&tree, text)).map_or(Some(tree), |disguised| parser.parse(disguised, None))
}

pub fn outline<'t>(dialect: &dyn Dialect, tree: &'t tree_sitter::Tree, text: &'t str) -> Outline<'t> {
    let root = Node::root(tree, text);
    Outline::new(text, root, root.descendants().flat_map(|node| dialect.declared(node)).collect(), dialect.is_typed())
}

/// How much work is worth a few seconds.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// Runs of edited copies, and the steps of all those together.
    pub runs: usize,
    pub steps: u64,
    /// How many small boards an edit must pass before it is built by itself.
    pub screen: usize,
    /// The steps of one watched run.
    pub watched_steps: u64,
}

/// The spellings that the common edits need.
pub struct Words {
    pub end: &'static str,
    pub nothing: &'static str,
    pub truths: [&'static str; 2],
    /// Empty if there is no such function for all kinds of integer.
    pub max: &'static str,
    pub has_braces: bool,
    pub has_memset: bool,
    /// Functions that are easily taken for each other.
    pub twins: &'static [[&'static str; 2]],
}

pub struct Wrap {
    pub range: Range<usize>,
    pub open: String,
    pub close: String,
}

/// A proposed edit: `text` in place of `span`, which lies within `node`.
pub struct Change<'t> {
    pub node: Node<'t>,
    pub span: Range<usize>,
    pub text: String,
    /// How often such an edit is the right one. 1 is usual.
    pub weight: f64,
    /// The fault that it mends, where the edit itself tells.
    pub kind: Option<Kind>,
}

impl<'t> Change<'t> {
    pub fn new(node: Node<'t>, text: impl Into<String>, weight: f64) -> Self {
        Self { node, span: node.range(), text: text.into(), weight, kind: None }
    }

    /// For a copy that is too shallow.
    pub fn copying(node: Node<'t>, text: String, weight: f64) -> Self {
        Self { kind: Some(Kind::State), ..Self::new(node, text, weight) }
    }
}

/// A piece of a copy. A host is text that a run may exchange for one of its choices.
pub enum Part {
    Text(String),
    /// The host `number` begins, and lasts until its `Close`. A choice is an edit's index and its text.
    Open {
        number: usize,
        is_expression: bool,
        choices: Vec<(usize, String)>,
    },
    Close {
        is_expression: bool,
    },
}

pub struct Assembly {
    pub text: String,
    /// The bytes of the text that each edit brought, by its index.
    pub edits: Vec<(usize, Range<usize>)>,
}

impl Assembly {
    /// Writes each host as a chain of tests on the variables `host` and `edit`. Each choice begins a
    /// line, so that a compiler's complaint names one edit.
    pub fn with_switches(head: &str, parts: &[Part], [host, edit]: [&str; 2], tail: &str) -> Self {
        let (mut text, mut edits) = (head.to_owned(), Vec::new());
        for part in parts {
            match part {
                Part::Text(piece) => text += piece,
                Part::Open { number, is_expression, choices } => {
                    text += &if *is_expression {
                        format!("({host}=={number}?(")
                    } else {
                        format!("if({host}=={number}){{")
                    };
                    for (place, (index, choice)) in choices.iter().enumerate() {
                        let start = text.len() + 1;
                        text += &match (is_expression, place + 1 == choices.len()) {
                            (true, false) => format!("\n{edit}=={index}?({choice}):"),
                            (true, true) => format!("\n({choice})"),
                            (false, false) => format!("\nif({edit}=={index}){{{choice}}}else"),
                            (false, true) => format!("\n{{{choice}}}"),
                        };
                        edits.push((*index, start..text.len()));
                    }
                    text += if *is_expression { "\n):(" } else { "\n}else{" };
                }
                Part::Close { is_expression } => text += if *is_expression { "))" } else { "}" },
            }
        }
        Self { text: text + tail, edits }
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
    let holder = declarator.ancestors().find(|node| node.is_block() || node.is_loop() || node.kind() == "if_statement");
    declarator.range().end..holder.map_or(usize::MAX, |holder| holder.range().end)
}
