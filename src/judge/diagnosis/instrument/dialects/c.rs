//! C and C++. Built-in arrays are told by their declarations, and containers by the prelude's templates.

use std::iter;

use crate::judge::diagnosis::instrument::{
    dialect::{Budget, CopyText, Dialect, Part, Wrap, interior, scope_after},
    outline::{Outline, SiteId, Storage, Variable},
    syntax::{Node, Syntax},
};

pub struct C {
    pub is_cpp: bool,
}

impl Dialect for C {
    fn grammar(&self) -> tree_sitter::Language {
        if self.is_cpp { tree_sitter_cpp::LANGUAGE } else { tree_sitter_c::LANGUAGE }.into()
    }

    /// Puts a plain loop in the place of each use of a macro such as `REP(i, n)`.
    fn disguised(&self, root: Node) -> Option<String> {
        const LOOP: &str = "for(;1;)";
        let is_loop = |definition: &Node| {
            definition.field("value").is_some_and(|value| value.text().trim_start().starts_with("for"))
        };
        let definitions = root.descendants().filter(|node| node.kind() == "preproc_function_def").filter(is_loop);
        let macros: Vec<_> = definitions.filter_map(|definition| definition.field("name")).collect();
        let mut text = root.source().to_owned();
        for node in root.descendants().filter(|node| node.kind().ends_with("identifier") && !macros.contains(node)) {
            let (start, mut depth) = (node.range().start, 0);
            let closes = |character: char| {
                depth += i32::from(character == '(') - i32::from(character == ')');
                character == '\n' || character == ')' && depth == 0
            };
            let is_use = macros.iter().any(|name| name.text() == node.text());
            let Some(end) = root.source()[start..].find(closes).filter(|_| is_use) else { continue };
            let written = &root.source()[start..=start + end];
            if written.is_ascii() && written.ends_with(')') && written.len() >= LOOP.len() {
                text.replace_range(start..=start + end, &format!("{LOOP:0$}", written.len()));
            }
        }
        (!macros.is_empty()).then_some(text)
    }

    fn syntax(&self) -> &'static [(Syntax, &'static str)] {
        &[
            (Syntax::Lambda, "lambda_expression"),
            (Syntax::Block, "compound_statement"),
            (Syntax::Case, "case_statement"),
            (Syntax::Declaration, "declaration"),
            (Syntax::Declarator, "init_declarator"),
            (Syntax::ArrayDeclarator, "array_declarator"),
            (Syntax::Reference, "reference_declarator"),
            (Syntax::ForEach, "for_range_loop"),
            (Syntax::Number, "number_literal"),
            (Syntax::Brackets, "subscript_argument_list"),
            (Syntax::Member, "field_expression"),
            (Syntax::Parentheses, "condition_clause"),
            (Syntax::Initializer, "initializer_list"),
            (Syntax::Constant, "template_argument_list"),
            (Syntax::Macro, "preproc_def"),
        ]
    }

    fn is_typed(&self) -> bool {
        true
    }

    fn budget(&self) -> Budget {
        Budget { edits: [240, 80], boards: 80, steps: 6_000_000 }
    }

    fn declared<'t>(&self, node: Node<'t>) -> Vec<Variable<'t>> {
        let storage = match node.kind() {
            "type_definition" => Storage::Alias,
            "field_declaration" => Storage::Field,
            "parameter_declaration" | "optional_parameter_declaration" => Storage::Parameter,
            "declaration" | "for_range_loop" if node.function().is_some() => Storage::Local,
            "declaration" => Storage::Global,
            "for_statement" if !node.text().starts_with("for") => return Vec::from_iter(macro_counter(node)),
            _ => return Vec::new(),
        };
        node.fields("declarator").into_iter().filter_map(|declarator| variable(node, declarator, storage)).collect()
    }

    fn probe<'t>(&self, outline: &Outline<'t>, site: SiteId, node: Node<'t>, at: usize) -> String {
        let looks: String = reachable(outline, node, at).iter().map(|it| self.look(outline, it.name, it)).collect();
        let values = if outline.node(site).is_simple() { String::new() } else { self.values(outline, site, node, at) };
        format!("if(mt_at({site})){{{looks}if(mt_is_detailed({site})){{{values}}}}}")
    }

    fn done(&self, outline: &Outline, site: SiteId) -> String {
        let node = outline.node(site);
        format!("if(mt_done({site})){{{}}}", self.values(outline, site, node, node.range().end - 1))
    }

    fn key(&self) -> &'static str {
        if self.is_cpp { "mt_key" } else { "" }
    }

    fn frame(&self, site: SiteId, function: Node) -> Wrap {
        let range = interior(function.field("body").unwrap_or(function));
        Wrap { range, open: format!("MT_FRAME({site})\n"), close: String::new() }
    }

    /// Makes all fields public.
    fn extras(&self, outline: &Outline) -> Vec<Wrap> {
        let fields = outline.root.descendants().filter(|node| self.is_cpp && node.kind() == "field_declaration");
        fields.map(|field| Wrap { range: field.range(), open: "public:".into(), close: String::new() }).collect()
    }

    fn assemble(&self, parts: &[Part]) -> CopyText {
        CopyText::with_switches(include_str!("prelude.h"), parts, "mt_on", "\n")
    }
}

fn reachable<'a, 't>(outline: &'a Outline<'t>, node: Node<'t>, at: usize) -> Vec<&'a Variable<'t>> {
    let function = node.function();
    // A lambda may have captured nothing, and a static or friend function has no object.
    let has_object = function.is_some_and(|function| {
        let is_apart = function.text().starts_with("static") || function.text().starts_with("friend");
        function.kind() != "lambda_expression" && !is_apart
    });
    let is_reachable = |variable: &&Variable<'t>| match variable.storage {
        Storage::Field => has_object,
        Storage::Global => true,
        _ => variable.declaration.function() == function,
    };
    let mut variables: Vec<_> = outline.visible(at).filter(is_reachable).collect();
    if let Some(class) = function.and_then(|function| function.field("declarator")?.field("declarator")?.field("scope"))
    {
        variables.extend(outline.fields_of(class.text()).filter(|field| outline.resolve(field.name, at).is_none()));
    }
    variables
}

impl C {
    /// Statements that show the numbers and the lists that a site names.
    fn values<'t>(&self, outline: &Outline<'t>, site: SiteId, node: Node<'t>, at: usize) -> String {
        let value = |variable: &&Variable| {
            let is_number = variable.type_name.split(' ').all(|word| NUMBERS.contains(&word) || word == "bool");
            let is_parameter = variable.storage == Storage::Parameter;
            let shape = match (variable.dimensions, variable.pointers) {
                (0, 0) if is_number => "NUMBER",
                (1, 0) | (0, 1) if is_number && is_parameter => "POINTED",
                (1, 0) if is_number => "LIST",
                (0, 0) if self.is_cpp => "VALUE",
                _ => return None,
            };
            outline.sites[site].names.contains(&variable.name).then(|| format!("MT_{shape}({})", variable.name))
        };
        reachable(outline, node, at).iter().filter_map(value).collect()
    }

    /// Statements that show the boards in `path`, which is the variable or a field of one.
    fn look(&self, outline: &Outline, path: &str, variable: &Variable) -> String {
        let Variable { mut type_name, mut dimensions, mut pointers, .. } = *variable;
        for alias in outline.variables.iter().rev().filter(|alias| alias.storage == Storage::Alias) {
            if alias.name == type_name {
                type_name = alias.type_name;
                dimensions += alias.dimensions;
                pointers += alias.pointers;
            }
        }
        // Only a parameter can be trusted to point somewhere.
        let is_parameter = variable.storage == Storage::Parameter;
        let is_number = type_name.split(' ').all(|word| NUMBERS.contains(&word));
        let is_record = outline.fields_of(type_name).next().is_some() && path.matches(['.', '>']).count() < 2;
        let fields = |access: &str| -> String {
            let look = |field: &Variable| self.look(outline, &format!("{path}{access}{}", field.name), field);
            outline.fields_of(type_name).map(look).collect()
        };
        let shape = match (dimensions, pointers, is_parameter) {
            (0, 0, _) if is_record => return fields("."),
            (0, 1, true) if is_record => return format!("if({path}){{{}}}", fields("->")),
            (1, 0, false) if is_number => "FLAT",
            (2, 0, false) if is_number => "GRID",
            (3, 0, false) if is_number => "CUBE",
            (2, 0, true) if is_number => "SQUARE",
            (1, 1, true) if is_number && variable.declaration.text().contains('(') => "SQUARE",
            (0, 2, true) if is_number => "ROWS",
            (2, 0, _) if is_record => "CELLS_OF",
            (_, 0, _) if self.is_cpp && !is_number && (!is_record || dimensions == 3) => "ANY",
            _ => return String::new(),
        };
        format!("MT_{shape}(\"{path}\",{path})")
    }
}

const NUMBERS: &[&str] = &["int", "long", "short", "unsigned", "int16_t", "int32_t", "int64_t", "uint16_t", "uint32_t"];

/// The first argument of a macro for loops.
fn macro_counter(node: Node) -> Option<Variable> {
    Some(Variable {
        name: node.text().split(['(', ',', ')']).nth(1)?.trim(),
        declaration: node,
        storage: Storage::Local,
        type_name: "int",
        dimensions: 0,
        pointers: 0,
        has_value: true,
        owner: None,
        scope: node.field("body")?.range(),
    })
}

fn variable<'t>(declaration: Node<'t>, declarator: Node<'t>, storage: Storage) -> Option<Variable<'t>> {
    let inner = |node: &Node<'t>| {
        let is_wrapper = ["reference_declarator", "parenthesized_declarator"].contains(&node.kind());
        if is_wrapper { node.children().pop() } else { node.field("declarator") }
    };
    let layers: Vec<_> = iter::successors(Some(declarator), inner).collect();
    let count = |kind| layers.iter().filter(|layer| layer.kind() == kind).count();
    let name = layers.last().filter(|name| name.kind().ends_with("identifier"))?;
    // In a function, `vector<int> line(n)` reads as the declaration of a function.
    if count("function_declarator") > 0
        && (storage != Storage::Local || declaration.field("type")?.kind() == "primitive_type")
    {
        return None;
    }
    let type_node = declaration.field("type")?;
    let is_record = ["struct_specifier", "class_specifier"].contains(&type_node.kind());
    let scope = match storage {
        Storage::Parameter => {
            let is_declarator = |node: &Node| node.kind().ends_with("_declarator") || node.kind() == "parameter_list";
            declaration.ancestors().find(|node| !is_declarator(node))?.field("body")?.range()
        }
        Storage::Field => declaration.parent()?.range(),
        _ => scope_after(declarator),
    };
    let record = declaration.parent().and_then(Node::parent).filter(|_| storage == Storage::Field);
    let alias = || record?.parent().filter(|parent| parent.kind() == "type_definition")?.field("declarator");
    Some(Variable {
        owner: record.and_then(|record| record.field("name")).or_else(alias).map(Node::text),
        name: name.text(),
        declaration,
        storage,
        type_name: if is_record { type_node.field("name").unwrap_or(*name) } else { type_node }.text(),
        dimensions: count("array_declarator"),
        pointers: count("pointer_declarator"),
        has_value: true,
        scope,
    })
}
