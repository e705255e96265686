//! Java. The compiler refuses a variable that may have no value yet, so a copy looks only at those that have.

use crate::judge::diagnosis::instrument::{
    dialect::{Budget, CopyText, Dialect, Part, Wrap, interior, scope_after},
    outline::{Outline, SiteId, Storage, Variable},
    syntax::{Node, Syntax},
};

pub struct Java;

impl Dialect for Java {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_java::LANGUAGE.into()
    }

    fn syntax(&self) -> &'static [(Syntax, &'static str)] {
        &[
            (Syntax::Function, "method_declaration constructor_declaration"),
            (Syntax::Lambda, "lambda_expression"),
            (Syntax::Block, "constructor_body"),
            (Syntax::Case, "switch_block_statement_group"),
            (Syntax::Declaration, "local_variable_declaration"),
            (Syntax::ArrayDeclarator, "dimensions_expr"),
            (Syntax::ForEach, "enhanced_for_statement"),
            (Syntax::Switch, "switch_expression"),
            (Syntax::Try, "try_with_resources_statement"),
            (Syntax::Inert, "import_declaration"),
            (Syntax::Number, "decimal_integer_literal"),
            (Syntax::Subscript, "array_access"),
            (Syntax::Call, "method_invocation"),
            (Syntax::Member, "field_access"),
            (Syntax::Initializer, "array_initializer"),
            (Syntax::Constant, "switch_label"),
            (Syntax::OtherStatement, ";"),
            (Syntax::Comment, "line_comment block_comment"),
        ]
    }

    fn is_typed(&self) -> bool {
        true
    }

    fn budget(&self) -> Budget {
        Budget { edits: [120, 40], boards: 24, steps: 4_000_000 }
    }

    fn declared<'t>(&self, node: Node<'t>) -> Vec<Variable<'t>> {
        let (storage, declarators) = match node.kind() {
            "field_declaration" if has_modifier(node, "static") => (Storage::Global, node.fields("declarator")),
            "field_declaration" => (Storage::Field, node.fields("declarator")),
            "local_variable_declaration" => (Storage::Local, node.fields("declarator")),
            "formal_parameter" | "enhanced_for_statement" => (Storage::Parameter, vec![node]),
            _ => return Vec::new(),
        };
        let variable = |declarator: Node<'t>| {
            let type_text = node.field("type")?.text();
            let brackets = [type_text, declarator.field("dimensions").map_or("", Node::text)].concat();
            Some(Variable {
                name: declarator.field("name")?.text(),
                declaration: node,
                storage,
                type_name: type_text.trim_end_matches(['[', ']', ' ']),
                dimensions: brackets.matches('[').count(),
                pointers: 0,
                owner: node
                    .parent()
                    .and_then(|body| body.parent()?.field("name"))
                    .filter(|_| storage == Storage::Field)
                    .map(Node::text),
                has_value: declarator.field("value").is_some()
                    || storage != Storage::Local && !has_modifier(node, "final"),
                scope: match storage {
                    Storage::Local => scope_after(declarator),
                    Storage::Parameter => {
                        node.field("body").or_else(|| node.parent()?.parent()?.field("body"))?.range()
                    }
                    _ => node.parent()?.range(),
                },
            })
        };
        declarators.into_iter().filter_map(variable).collect()
    }

    fn probe(&self, outline: &Outline, site: SiteId, node: Node, at: usize) -> String {
        let looks: String =
            outline.visible(at).filter(|it| is_reachable(it, node)).map(|it| look(outline, it)).collect();
        let values = if outline.node(site).is_simple() { String::new() } else { values(outline, site, node, at) };
        let exits = node.is_simple() && node.text().contains("System.exit");
        let flush = if exits { "MaxtileWatch.flush();" } else { "" };
        format!("if(MaxtileWatch.at({site})){{{looks}if(MaxtileWatch.isDetailed({site})){{{values}}}}}{flush}")
    }

    fn done(&self, outline: &Outline, site: SiteId) -> String {
        let node = outline.node(site);
        format!("if(MaxtileWatch.done({site})){{{}}}", values(outline, site, node, node.range().end - 1))
    }

    fn key(&self) -> &'static str {
        "MaxtileWatch.key"
    }

    fn frame(&self, site: SiteId, function: Node) -> Wrap {
        let body = function.field("body").unwrap_or(function);
        let mut range = interior(body);
        if let Some(first) = body.children().first().filter(|first| first.kind() == "explicit_constructor_invocation") {
            let Some(second) = first.next() else { return Wrap { range, open: String::new(), close: String::new() } };
            range.start = second.range().start;
        }
        let open = format!("MaxtileWatch.enter({site});try{{");
        Wrap { range, open, close: format!("}}finally{{MaxtileWatch.leave({site});}}") }
    }

    fn assemble(&self, parts: &[Part]) -> CopyText {
        let tail = concat!("\n", include_str!("MaxtileWatch.java"));
        CopyText::with_switches("", parts, "MaxtileWatch.ON", tail)
    }

    fn after(&self, _: Node, code: &str) -> String {
        format!("\n{code}\n")
    }
}

fn is_reachable(variable: &Variable, node: Node) -> bool {
    match variable.storage {
        Storage::Global => true,
        Storage::Field => node.function().is_some_and(|method| {
            let is_ready = variable.has_value || method.kind() == "method_declaration";
            let is_member = method.parent().map(Node::range) == variable.declaration.parent().map(Node::range);
            is_ready && is_member && !has_modifier(method, "static")
        }),
        // A lambda may use only those of its surroundings that never change.
        _ => variable.has_value && variable.declaration.function().map(Node::range) == node.function().map(Node::range),
    }
}

fn values(outline: &Outline, site: SiteId, node: Node, at: usize) -> String {
    let named = outline.named_by(site, at).filter(|variable| variable.dimensions < 2 && is_reachable(variable, node));
    named.map(|variable| format!("MaxtileWatch.value(\"{0}\",{0});", variable.name)).collect()
}

fn has_modifier(declaration: Node, word: &str) -> bool {
    let modifiers = declaration.children().into_iter().filter(|child| child.kind() == "modifiers");
    modifiers.flat_map(Node::tokens).any(|modifier| modifier.text() == word)
}

fn look(outline: &Outline, variable: &Variable) -> String {
    let may_be_board = |variable: &Variable| variable.dimensions > 0 || variable.type_name.contains("List");
    let name = variable.name;
    if may_be_board(variable) {
        return format!("MaxtileWatch.look(\"{name}\",{name});");
    }
    // A private field can be read only within its own outermost class.
    let outermost = |node: Node| node.ancestors().filter(|node| node.kind() == "class_body").last().map(Node::range);
    let is_open = |field: &&Variable| {
        !has_modifier(field.declaration, "private") || outermost(field.declaration) == outermost(variable.declaration)
    };
    let fields = outline.fields_of(variable.type_name).filter(|field| may_be_board(field)).filter(is_open);
    fields.map(|field| format!("if({name}!=null)MaxtileWatch.look(\"{name}.{0}\",{name}.{0});", field.name)).collect()
}
