//! JavaScript. A variable is read through a closure, as it may not have been declared yet.

use crate::judge::diagnosis::instrument::{
    dialect::{Budget, CopyText, Dialect, Part, Wrap, interior, scope_after},
    outline::{Outline, SiteId, Storage, Variable},
    syntax::{Node, Syntax},
};

pub struct JavaScript;

impl Dialect for JavaScript {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_javascript::LANGUAGE.into()
    }

    fn syntax(&self) -> &'static [(Syntax, &'static str)] {
        &[
            (Syntax::Function, "function_declaration generator_function_declaration method_definition"),
            (Syntax::Lambda, "function_expression arrow_function"),
            (Syntax::Block, "statement_block"),
            (Syntax::Case, "switch_case switch_default"),
            (Syntax::Declaration, "lexical_declaration variable_declaration"),
            (Syntax::ForEach, "for_in_statement"),
            (Syntax::Inert, "export_statement"),
            (Syntax::Number, "number"),
            (Syntax::Assignment, "augmented_assignment_expression"),
            (Syntax::Arguments, "arguments"),
            (Syntax::Member, "member_expression"),
            (Syntax::Text, "template_string"),
        ]
    }

    fn is_typed(&self) -> bool {
        false
    }

    fn budget(&self) -> Budget {
        Budget { edits: [120, 30], boards: 16, steps: 3_000_000 }
    }

    fn declared<'t>(&self, node: Node<'t>) -> Vec<Variable<'t>> {
        let is_code = |value: Node| value.field("body").is_some() || value.text().starts_with("require(");
        let (pattern, storage, scope) = match node.kind() {
            "variable_declarator" if !node.field("value").is_some_and(is_code) => {
                let is_global = node.function().is_none() && node.guards().next().is_none();
                let storage = if is_global { Storage::Global } else { Storage::Local };
                (node.field("name"), storage, if is_global { 0..usize::MAX } else { scope_after(node) })
            }
            "for_in_statement" => (node.field("left"), Storage::Local, node.range()),
            _ if node.is_function() => {
                (node.field("parameters").or_else(|| node.field("parameter")), Storage::Parameter, node.range())
            }
            _ => return Vec::new(),
        };
        let is_name = |name: &Node| ["identifier", "shorthand_property_identifier_pattern"].contains(&name.kind());
        let variable = |name: Node<'t>| Variable {
            name: name.text(),
            declaration: node,
            storage,
            type_name: "",
            dimensions: 0,
            pointers: 0,
            owner: None,
            has_value: true,
            scope: scope.clone(),
        };
        pattern.into_iter().flat_map(Node::descendants).filter(is_name).map(variable).collect()
    }

    fn probe(&self, outline: &Outline, site: SiteId, node: Node, at: usize) -> String {
        let this = node.function().filter(|function| function.kind() == "method_definition").map(|_| "this");
        // At the top level, those that are declared further down are sure to throw.
        let is_ready = |variable: &&Variable| node.function().is_some() || variable.declaration.range().start < at;
        let names = outline.visible(at).filter(is_ready).map(|variable| variable.name).chain(this);
        let looks: String = names.map(|name| format!("maxtileWatch.look('{name}',()=>{name});")).collect();
        let values = if outline.node(site).is_simple() { String::new() } else { values(outline, site, at) };
        format!("if(maxtileWatch.at({site})){{{looks}if(maxtileWatch.isDetailed({site})){{{values}}}}}")
    }

    fn done(&self, outline: &Outline, site: SiteId) -> String {
        format!("if(maxtileWatch.done({site})){{{}}}", values(outline, site, outline.node(site).range().end))
    }

    fn key(&self) -> &'static str {
        "maxtileWatch.key"
    }

    fn frame(&self, site: SiteId, function: Node) -> Wrap {
        Wrap {
            range: interior(function.field("body").unwrap_or(function)),
            open: format!("maxtileWatch.enter({site});try{{"),
            close: format!("}}finally{{maxtileWatch.leave({site});}}"),
        }
    }

    /// Makes a comment of `#!`, which is no longer on the first line.
    fn extras(&self, outline: &Outline) -> Vec<Wrap> {
        let lines = outline.root.children().into_iter().filter(|node| node.kind() == "hash_bang_line");
        lines.map(|line| Wrap { range: line.range(), open: "//".into(), close: String::new() }).collect()
    }

    fn assemble(&self, parts: &[Part]) -> CopyText {
        CopyText::with_switches(include_str!("prelude.js"), parts, "maxtileWatch.on", "\n")
    }
}

fn values(outline: &Outline, site: SiteId, at: usize) -> String {
    outline.named_by(site, at).map(|variable| format!("maxtileWatch.value('{0}',()=>{0});", variable.name)).collect()
}
