//! JavaScript. A variable is read through a closure, as it may not have been declared yet.

use crate::judge::locate::{
    dialect::{Allowance, Assembly, Change, Dialect, Part, Words, Wrap, interior, scope_after},
    location::Kind,
    outline::{Outline, SiteId, Storage, Variable},
    syntax::{Call, Node},
};

pub struct JavaScript;

impl Dialect for JavaScript {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_javascript::LANGUAGE.into()
    }

    fn is_typed(&self) -> bool {
        false
    }

    fn allowance(&self) -> Allowance {
        Allowance { runs: 400, screen: 16, steps: 100_000_000, watched_steps: 1_500_000 }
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
        let is_name = |name: &Node| name.is(&["identifier", "shorthand_property_identifier_pattern"]);
        let variable = |name: Node<'t>| Variable {
            name: name.text(),
            declaration: node,
            storage,
            type_name: "",
            dimensions: 0,
            pointers: 0,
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

    fn assemble(&self, parts: &[Part]) -> Assembly {
        Assembly::with_switches(include_str!("prelude.js"), parts, ["maxtileWatch.host", "maxtileWatch.edit"], "\n")
    }

    fn idioms<'t>(&self, _: &Outline<'t>, node: Node<'t>) -> Vec<Change<'t>> {
        let deep =
            |board: Node, weight| Change::copying(node, format!("{}.map((row) => [...row])", board.text()), weight);
        let is_passed =
            node.is_field(&["right", "value"]) || node.parent().is_some_and(|list| list.kind() == "arguments");
        if node.is_variable_use() && node.is_field(&["body"]) {
            return vec![Change::copying(node, format!("[...{}]", node.text()), 2.0)];
        }
        if node.is_variable_use() && is_passed {
            return vec![deep(node, 1.0), Change::new(node, format!("[...{}].reverse()", node.text()), 0.2)];
        }
        if let ("array", &[spread]) = (node.kind(), node.children().as_slice()) {
            return Vec::from_iter(spread.children().pop().map(|board| deep(board, 4.0)));
        }
        let Some(Call { receiver: Some(receiver), name, arguments }) = node.call() else { return Vec::new() };
        let object = receiver.text();
        vec![match (name.text(), arguments.as_slice()) {
            ("slice" | "concat", []) => deep(receiver, 4.0),
            ("from", &[board]) => deep(board, 4.0),
            ("reverse", []) if node.parent().is_some_and(|parent| !parent.is_simple()) => {
                return vec![
                    Change::new(node, object, 1.0),
                    Change::copying(node, format!("[...{object}].reverse()"), 2.0),
                ];
            }
            ("sort", []) => Change::new(node, format!("{object}.sort((a, b) => a - b)"), 6.0),
            ("fill", [row]) if row.integer().is_none() && !["true", "false"].contains(&row.text()) => {
                Change::new(node, format!("{object}.fill().map(() => {})", row.text()), 4.0)
            }
            ("split", [_]) => {
                Change { kind: Some(Kind::Slide), ..Change::new(node, format!("{}.map(Number)", node.text()), 1.0) }
            }
            _ => return Vec::new(),
        }]
    }

    fn words(&self) -> &'static Words {
        &Words {
            end: ";",
            nothing: ";",
            truths: ["false", "true"],
            max: "Math.max",
            has_braces: true,
            has_memset: false,
            twins: &[["pop", "shift"], ["push", "unshift"], ["min", "max"], ["some", "every"]],
        }
    }
}
