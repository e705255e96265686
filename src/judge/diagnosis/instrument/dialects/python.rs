//! Python. A copy carries its edits as patches, and its prelude applies the chosen ones before compiling the text.

use std::collections::BTreeMap;

use serde_json::json;

use crate::judge::diagnosis::instrument::{
    dialect::{Budget, CopyText, Dialect, Part, Wrap},
    outline::{Outline, SiteId, Variable},
    syntax::{Node, Syntax},
};

pub struct Python;

impl Dialect for Python {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_python::LANGUAGE.into()
    }

    fn syntax(&self) -> &'static [(Syntax, &'static str)] {
        &[
            (Syntax::Block, "module"),
            (Syntax::Parameters, "parameters"),
            (Syntax::ForEach, "for_statement"),
            (Syntax::Elif, "elif_clause"),
            (Syntax::Throw, "raise_statement"),
            (Syntax::Inert, "global_statement nonlocal_statement import_from_statement future_import_statement"),
            (Syntax::Number, "integer"),
            (Syntax::Unary, "unary_operator"),
            (Syntax::Binary, "binary_operator boolean_operator comparison_operator"),
            (Syntax::Assignment, "assignment augmented_assignment"),
            (Syntax::Subscript, "subscript"),
            (Syntax::Slice, "slice"),
            (Syntax::Call, "call"),
            (Syntax::Member, "attribute"),
            (Syntax::Tuple, "tuple"),
        ]
    }

    fn is_typed(&self) -> bool {
        false
    }

    fn budget(&self) -> Budget {
        Budget { edits: [100, 24], boards: 12, steps: 1_200_000 }
    }

    /// The prelude finds the variables by itself.
    fn declared<'t>(&self, _: Node<'t>) -> Vec<Variable<'t>> {
        Vec::new()
    }

    fn probe(&self, outline: &Outline, site: SiteId, _: Node, _: usize) -> String {
        format!("_mt({site}, '{}')", if outline.node(site).is_simple() { "".into() } else { names(outline, site) })
    }

    fn done(&self, outline: &Outline, site: SiteId) -> String {
        format!("_mt_details and _mt_done({site}, '{}')", names(outline, site))
    }

    fn key(&self) -> &'static str {
        "_mt_key"
    }

    fn frame(&self, site: SiteId, function: Node) -> Wrap {
        Wrap { range: function.range(), open: self.before(function, &format!("@_mt_framed({site})")), close: "".into() }
    }

    fn assemble(&self, parts: &[Part]) -> CopyText {
        let (mut text, mut open, mut patches) = (String::new(), Vec::new(), BTreeMap::new());
        for part in parts {
            match part {
                Part::Text(piece) => text += piece,
                Part::Open { choices, .. } => open.push((text.len(), choices)),
                Part::Close { .. } => {
                    let Some((start, choices)) = open.pop() else { continue };
                    patches.extend(choices.iter().map(|(index, choice)| (index, (start, text.len(), choice))));
                }
            }
        }
        // A JSON string is a Python string as well.
        let copy = json!(json!([text, patches]).to_string());
        CopyText { text: format!("{}\nrun({copy})\n", include_str!("prelude.py")), edits: Vec::new() }
    }

    fn before(&self, statement: Node, code: &str) -> String {
        statement.indent().map_or_else(|| format!("{code}; "), |indent| format!("{code}\n{indent}"))
    }

    fn after(&self, statement: Node, code: &str) -> String {
        statement.indent().map_or_else(|| format!("; {code}"), |indent| format!("\n{indent}{code}"))
    }
}

fn names(outline: &Outline, site: SiteId) -> String {
    outline.sites[site].names.join(" ")
}
