//! What a language must say about itself. The defaults suit those with braces.

use std::{collections::HashMap, ops::Range};

use super::{
    candidate::Change,
    instrumented::InstrumentedSource,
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
    fn probe(&self, outline: &Outline, site: SiteId, node: Node, at: usize) -> String;

    /// What to put around which bytes, so that a function reports its entry and its exit.
    fn frame(&self, site: SiteId, function: Node) -> Wrap;

    /// Whatever else a copy needs in its text.
    fn extras(&self, _outline: &Outline) -> Vec<Wrap> {
        Vec::new()
    }

    /// The whole copy, with its prelude.
    fn assemble(&self, parts: &[Part]) -> InstrumentedSource;

    /// The edits of this very node that only make sense in this language.
    fn idioms<'t>(&self, outline: &Outline<'t>, node: Node<'t>) -> Vec<Change<'t>>;

    /// A statement that copies the board `from` into `to`, which is the variable if it is declared.
    fn copy_statement(&self, to: &str, from: &str, variable: Option<&Variable>) -> Option<String>;

    fn words(&self) -> &'static Words;

    /// `code`, laid out to stand just before `statement`.
    fn before(&self, _statement: Node, code: &str) -> String {
        format!("\n{code}\n")
    }

    fn after(&self, _statement: Node, code: &str) -> String {
        format!("\n;{code}\n")
    }
}

pub fn parse(dialect: &dyn Dialect, text: &str) -> Option<Tree> {
    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&dialect.grammar()).ok()?;
    let named = super::dialects::SHARED.iter().chain(dialect.syntax());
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

pub fn outline<'t>(dialect: &dyn Dialect, tree: &'t Tree) -> Outline<'t> {
    let root = tree.root();
    Outline::new(root, root.descendants().flat_map(|node| dialect.declared(node)).collect(), dialect.is_typed())
}

/// How much work is worth a second or two.
#[derive(Clone, Copy)]
pub struct Budget {
    /// The edits tried for one defect.
    pub edits: usize,
    /// The small boards that an edit must not spoil.
    pub screen: usize,
    /// The steps of one run, and of one that is recorded.
    pub steps: u64,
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
    /// A list without its zeros, in place of `{}`. Empty if that takes more than an expression.
    pub without_zeros: &'static str,
    /// Functions that are easily taken for each other.
    pub twins: &'static [[&'static str; 2]],
}

pub struct Wrap {
    pub range: Range<usize>,
    pub open: String,
    pub close: String,
}

/// A piece of a copy. A host is text that a run may exchange for one of its choices.
pub enum Part {
    Text(String),
    /// A host begins, and lasts until its `Close`. A choice is an edit's index and its text.
    Open {
        is_expression: bool,
        choices: Vec<(usize, String)>,
    },
    Close {
        is_expression: bool,
    },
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
