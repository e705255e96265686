//! Java. The compiler refuses a variable that may have no value yet, so a copy looks only at those that have.

use crate::judge::locate::{
    candidate::{Change, Operator::*},
    dialect::{Budget, Dialect, Part, Words, Wrap, interior, scope_after},
    instrumented::InstrumentedSource,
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
            (Syntax::Comment, "line_comment block_comment"),
        ]
    }

    fn is_typed(&self) -> bool {
        true
    }

    fn budget(&self) -> Budget {
        Budget { edits: 240, screen: 12, steps: 20_000_000, watched_steps: 2_000_000 }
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
        let function = node.function();
        let is_reachable = |variable: &&Variable| match variable.storage {
            Storage::Global => true,
            Storage::Field => function.is_some_and(|method| {
                let is_ready = variable.has_value || method.kind() == "method_declaration";
                is_ready && !has_modifier(method, "static") && method.parent() == variable.declaration.parent()
            }),
            // A lambda may use only those of its surroundings that never change.
            _ => variable.has_value && variable.declaration.function() == function,
        };
        let looks: String = outline.visible(at).filter(is_reachable).map(|variable| look(outline, variable)).collect();
        let exits = node.is_simple() && node.text().contains("System.exit");
        format!("if(MaxtileWatch.at({site})){{{looks}}}{}", if exits { "MaxtileWatch.flush();" } else { "" })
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

    fn assemble(&self, parts: &[Part]) -> InstrumentedSource {
        let tail = concat!("\n", include_str!("MaxtileWatch.java"));
        InstrumentedSource::with_switches("", parts, "MaxtileWatch.ON", tail)
    }

    fn idioms<'t>(&self, outline: &Outline<'t>, node: Node<'t>) -> Vec<Change<'t>> {
        let mut changes = Vec::new();
        let declared = |name: Node| outline.resolve(name.text(), name.range().start);
        let is_taken = |name: &str| ["get", "peek", "poll", "pop", "remove"].iter().any(|verb| name.starts_with(verb));
        let is_boxed = |side: Node| match side.call() {
            Some(call) => call.receiver.is_some() && is_taken(call.name.text()),
            None => declared(side.indexed().0).is_some_and(|variable| variable.type_name == "Integer"),
        };
        if let Some(test) = node.binary().filter(|test| ["==", "!="].contains(&test.operator.text()))
            && [test.left, test.right].into_iter().all(is_boxed)
        {
            let not = if test.operator.text() == "==" { "" } else { "!" };
            let text = format!("{not}{}.equals({})", test.left.text(), test.right.text());
            changes.push(Change::new(node, text, Pitfall));
        }
        let cloned = node.call().filter(|call| call.name.text() == "clone").and_then(|call| call.receiver);
        let is_passed =
            node.is_field(&["right", "value"]) || node.parent().is_some_and(|list| list.kind() == "argument_list");
        let value = cloned.unwrap_or(node);
        let (container, indices) = value.indexed();
        if let Some(array) = declared(container).filter(|array| array.type_name == "int" && is_passed) {
            let value = value.text();
            let text = match array.dimensions.checked_sub(indices.len()) {
                Some(2) => format!("java.util.Arrays.stream({value}).map(int[]::clone).toArray(int[][]::new)"),
                Some(1) => format!("{value}.clone()"),
                _ => return changes,
            };
            changes.push(Change::new(node, text, DeepCopy));
        }
        changes
    }

    fn copy_statement(&self, to: &str, from: &str, variable: Option<&Variable>) -> Option<String> {
        let code = format!("for (int row_ = 0; row_ < {from}.length; row_++) {to}[row_] = {from}[row_].clone()");
        variable.filter(|variable| variable.dimensions == 2).map(|_| code)
    }

    fn words(&self) -> &'static Words {
        &Words {
            end: ";",
            nothing: ";",
            truths: ["false", "true"],
            max: "Math.max",
            has_braces: true,
            has_memset: false,
            without_zeros: "",
            twins: &[
                ["pollFirst", "pollLast"],
                ["peekFirst", "peekLast"],
                ["addFirst", "addLast"],
                ["offerFirst", "offerLast"],
                ["removeFirst", "removeLast"],
                ["getFirst", "getLast"],
                ["peek", "poll"],
                ["min", "max"],
            ],
        }
    }

    fn after(&self, _: Node, code: &str) -> String {
        format!("\n{code}\n")
    }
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
