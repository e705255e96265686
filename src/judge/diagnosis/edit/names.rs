//! Which names and expressions can stand for each other. An edit that does not compile costs a build.

use std::collections::{BTreeMap, BTreeSet};

use super::words::{self, Words};
use crate::judge::{
    diagnosis::instrument::{
        outline::{Outline, Storage, Variable},
        roles,
        syntax::{Node, Syntax},
    },
    language::Language,
};

pub struct Names<'a, 't> {
    pub outline: &'a Outline<'t>,
    pub language: Language,
    pub words: &'static Words,
    /// The variables whose values are printed.
    pub results: Vec<&'t str>,
    /// Where there are no types: the most indices that each name is seen with. One that is looped over
    /// or has methods counts as a row.
    ranks: BTreeMap<&'t str, usize>,
    /// For each function by its first byte, and for the top level, what its own statements use.
    uses: BTreeMap<Option<usize>, BTreeSet<&'t str>>,
}

fn home(node: Node) -> Option<usize> {
    node.function().map(|function| function.range().start)
}

pub fn is_element(node: Node) -> bool {
    node.subscript().is_some_and(|(_, index)| !index.is(&[Syntax::Slice]))
        && node.parent().and_then(Node::subscript).is_none_or(|(container, _)| container != node)
}

impl<'a, 't> Names<'a, 't> {
    pub fn new(outline: &'a Outline<'t>, language: Language) -> Self {
        let (mut ranks, mut uses) = (BTreeMap::new(), BTreeMap::<_, BTreeSet<_>>::new());
        for node in outline.root.descendants() {
            let (container, indices) = node.indexed();
            let is_row = || {
                node.parent().is_some_and(|parent| {
                    parent.is_member() && parent.children()[0] == node || parent.is_loop() && node.is_field(&["right"])
                })
            };
            if container.is_name() {
                let rank = ranks.entry(container.text()).or_insert(0);
                *rank = indices.len().max(*rank).max(usize::from(node.is_name() && is_row()));
            }
            uses.entry(home(node)).or_default().extend(node.is_variable_use().then(|| node.text()));
        }
        let printing =
            outline.statements().map(|(_, statement)| statement).filter(|&statement| roles::prints(statement));
        let results = printing.flat_map(Node::names).filter(|name| name.is_variable_use()).map(Node::text).collect();
        Self { outline, language, words: words::of(language), results, ranks, uses }
    }

    pub fn variable(&self, name: Node) -> Option<&'a Variable<'t>> {
        self.outline.resolve(name.text(), name.range().start)
    }

    /// Where there are no types: whether the name is never indexed.
    pub fn is_counter(&self, name: Node) -> bool {
        let is_counted = |it: Node| it.text() == name.text() && it.is_in(&[Syntax::Binary]);
        self.ranks.get(name.text()) == Some(&0) && self.outline.root.names().any(is_counted)
    }

    /// Whether all variables of `node` mean the same kind of thing at the end of `place`.
    pub fn can_move(&self, node: Node, place: Node, at: usize) -> bool {
        node.names().filter(|name| name.is_variable_use()).all(|name| match self.variable(name) {
            Some(own) if self.outline.is_typed => {
                self.outline.resolve(own.name, at).is_some_and(|there| own.has_type_of(there) && is_free(there, place))
            }
            // A macro, or a class of the library.
            None if self.outline.is_typed => name.text().starts_with(char::is_uppercase),
            _ => self.uses[&home(place)].contains(name.text()),
        })
    }

    /// Whether a number can be assigned to a variable or an element. Without types, anything can.
    pub fn holds_number(&self, target: Node) -> bool {
        self.holds(target, "int")
    }

    /// Without types, only if the program gives it a truth value somewhere.
    pub fn holds_truth(&self, target: Node) -> bool {
        let sets_truth = |node: Node| {
            let is_truth = |part: Node| self.words.truths.contains(&part.text());
            node.assignment().is_some_and(|set| {
                set.left.indexed().0.text() == target.indexed().0.text() && set.right.descendants().any(is_truth)
            })
        };
        if self.outline.is_typed { self.holds(target, "bool") } else { self.outline.root.descendants().any(sets_truth) }
    }

    fn holds(&self, target: Node, scalar: &str) -> bool {
        let (container, indices) = target.indexed();
        !self.outline.is_typed
            || self.variable(container).is_some_and(|variable| {
                let depth = variable.dimensions + variable.pointers + variable.type_name.matches('<').count();
                variable.type_name.contains(scalar)
                    && depth == indices.len()
                    && is_free(variable, target)
                    && !is_constant(variable)
            })
    }

    /// Whether the variable may hold a board: it has two indices, or a type that is no number's.
    pub fn may_be_board(&self, name: Node) -> bool {
        match self.variable(name).filter(|_| self.outline.is_typed) {
            Some(variable) => {
                variable.dimensions == 2 || variable.dimensions == 0 && variable.type_name.matches('<').count() == 2
            }
            None => {
                name.is_variable_use() && !self.outline.is_typed && !self.is_counter(name)
                    || self.ranks.get(name.text()) == Some(&2)
            }
        }
    }

    pub fn is_integer(&self, node: Node) -> bool {
        if let Some(sum) = node.binary() {
            return ["+", "-", "*"].contains(&sum.operator.text())
                && [sum.left, sum.right].iter().all(|&side| side.integer().is_some() || self.is_integer(side));
        }
        let measure = node.call().map(|call| call.name).or_else(|| node.children().pop().filter(|_| node.is_member()));
        match measure {
            Some(measure) => ["len", "size", "length"].contains(&measure.text()) && !node.is_field(&["function"]),
            None if !node.is_variable_use() => false,
            None if self.outline.is_typed => self.variable(node).map_or_else(|| is_macro(node), Variable::is_integer),
            None => self.ranks.get(node.text()) == Some(&0),
        }
    }
}

fn is_macro(name: Node) -> bool {
    name.text().len() > 1 && name.text().chars().all(|c| c.is_ascii_uppercase() || c == '_')
}

fn is_constant(variable: &Variable) -> bool {
    variable.declaration.text().split_whitespace().take(3).any(|word| ["const", "final", "constexpr"].contains(&word))
}

/// Whether the variable can be read and written at `place`.
fn is_free(variable: &Variable, place: Node) -> bool {
    let is_own = matches!(variable.storage, Storage::Global | Storage::Field)
        || variable.declaration.function() == place.function();
    is_own && variable.has_value && !(is_constant(variable) && is_written(place))
}

fn is_written(node: Node) -> bool {
    let outer = node.ancestors().take_while(|outer| outer.indexed().0 == node).last().unwrap_or(node);
    outer.parent().is_some_and(|parent| {
        parent.is(&[Syntax::Update, Syntax::Arguments])
            || parent.assignment().is_some_and(|assignment| assignment.left == outer)
    })
}
