//! JavaScript. A variable is read through a closure, as it may not have been declared yet.

use crate::judge::locate::{
    candidate::{Change, Operator::*},
    dialect::{Budget, Dialect, Part, Words, Wrap, interior, scope_after},
    instrumented::InstrumentedSource,
    outline::{Outline, SiteId, Storage, Variable},
    syntax::{Invocation, Node, Syntax},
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
            (Syntax::Inert, "empty_statement export_statement"),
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
        Budget { edits: 240, screen: 12, steps: 10_000_000, watched_steps: 1_500_000 }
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
        format!("if(maxtileWatch.at({site})){{{looks}}}")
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

    fn assemble(&self, parts: &[Part]) -> InstrumentedSource {
        InstrumentedSource::with_switches(include_str!("prelude.js"), parts, "maxtileWatch.on", "\n")
    }

    fn idioms<'t>(&self, _: &Outline<'t>, node: Node<'t>) -> Vec<Change<'t>> {
        let deep = |board: Node| Change::new(node, format!("{}.map((row) => [...row])", board.text()), DeepCopy);
        let is_passed =
            node.is_field(&["right", "value"]) || node.parent().is_some_and(|list| list.kind() == "arguments");
        if node.is_variable_use() && node.is_field(&["body"]) {
            return vec![Change::new(node, format!("[...{}]", node.text()), DeepCopy)];
        }
        if node.is_variable_use() && is_passed {
            return vec![deep(node), Change::new(node, format!("[...{}].reverse()", node.text()), Reverse)];
        }
        if let ("array", &[spread]) = (node.kind(), node.children().as_slice())
            && spread.kind() == "spread_element"
        {
            return Vec::from_iter(spread.children().pop().map(deep));
        }
        let Some(Invocation { receiver: Some(receiver), name, arguments }) = node.call() else { return Vec::new() };
        let object = receiver.text();
        vec![match (name.text(), arguments.as_slice()) {
            ("slice" | "concat", []) => deep(receiver),
            ("from", &[board]) => deep(board),
            ("reverse", []) if node.parent().is_some_and(|parent| !parent.is_simple()) => {
                return vec![
                    Change::new(node, object, Reverse),
                    Change::new(node, format!("[...{object}].reverse()"), DeepCopy),
                ];
            }
            ("sort", []) => Change::new(node, format!("{object}.sort((a, b) => a - b)"), Pitfall),
            ("fill", [row]) if row.integer().is_none() && !["true", "false"].contains(&row.text()) => {
                Change::new(node, format!("{object}.fill().map(() => {})", row.text()), Pitfall)
            }
            ("split", [_]) => Change::new(node, format!("{}.map(Number)", node.text()), Pitfall),
            _ => return Vec::new(),
        }]
    }

    fn copy_statement(&self, to: &str, from: &str, _: Option<&Variable>) -> Option<String> {
        Some(format!("{from}.forEach((row, i) => ({to}[i] = [...row]))"))
    }

    fn words(&self) -> &'static Words {
        &Words {
            end: ";",
            nothing: ";",
            truths: ["false", "true"],
            max: "Math.max",
            has_braces: true,
            has_memset: false,
            without_zeros: "{}.filter((tile) => tile)",
            twins: &[["pop", "shift"], ["push", "unshift"], ["min", "max"], ["some", "every"]],
        }
    }
}
