//! A syntax tree, in terms that the five grammars share.

use std::{iter, ops::Range};

const FUNCTIONS: &[&str] = &[
    "function_definition",
    "function_declaration",
    "function_expression",
    "generator_function_declaration",
    "arrow_function",
    "method_definition",
    "method_declaration",
    "constructor_declaration",
    "lambda_expression",
];
const LOOPS: &[&str] = &[
    "for_statement",
    "for_in_statement",
    "for_range_loop",
    "enhanced_for_statement",
    "while_statement",
    "do_statement",
];
const BLOCKS: &[&str] = &["block", "compound_statement", "statement_block", "constructor_body", "module", "program"];
const CASES: &[&str] = &["case_statement", "switch_block_statement_group", "switch_case", "switch_default"];
const DECLARATIONS: &[&str] =
    &["declaration", "local_variable_declaration", "lexical_declaration", "variable_declaration"];
const JUMPS: &[&str] =
    &["return_statement", "break_statement", "continue_statement", "throw_statement", "raise_statement"];

#[derive(Clone, Copy)]
pub struct Node<'t> {
    raw: tree_sitter::Node<'t>,
    source: &'t str,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

/// `left operator right`.
pub struct Operation<'t> {
    pub left: Node<'t>,
    pub operator: Node<'t>,
    pub right: Node<'t>,
}

pub struct Call<'t> {
    /// What stands before the dot.
    pub receiver: Option<Node<'t>>,
    pub name: Node<'t>,
    pub arguments: Vec<Node<'t>>,
}

/// Moving about the tree.
impl<'t> Node<'t> {
    pub fn root(tree: &'t tree_sitter::Tree, source: &'t str) -> Self {
        Self { raw: tree.root_node(), source }
    }

    fn at(self, raw: tree_sitter::Node<'t>) -> Self {
        Self { raw, ..self }
    }

    pub fn kind(self) -> &'t str {
        self.raw.kind()
    }

    pub fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub fn has_error(self) -> bool {
        self.raw.has_error()
    }

    pub fn range(self) -> Range<usize> {
        self.raw.byte_range()
    }

    pub fn holds(self, other: Self) -> bool {
        self.range().start <= other.range().start && other.range().end <= self.range().end
    }

    pub fn text(self) -> &'t str {
        &self.source[self.range()]
    }

    /// The whole text that the node is part of.
    pub fn source(self) -> &'t str {
        self.source
    }

    pub fn line(self) -> usize {
        self.raw.start_position().row + 1
    }

    /// The white space before the node, if nothing else is before it on its line.
    pub fn indent(self) -> Option<&'t str> {
        self.source[..self.range().start].rsplit('\n').next().filter(|before| before.trim().is_empty())
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.raw.child_by_field_name(name).map(|raw| self.at(raw))
    }

    pub fn fields(self, name: &str) -> Vec<Self> {
        self.raw.children_by_field_name(name, &mut self.raw.walk()).map(|raw| self.at(raw)).collect()
    }

    pub fn parent(self) -> Option<Self> {
        self.raw.parent().map(|raw| self.at(raw))
    }

    /// Whether the node is one of these fields of its parent.
    pub fn is_field(self, names: &[&str]) -> bool {
        self.parent().is_some_and(|parent| names.iter().any(|name| parent.fields(name).contains(&self)))
    }

    /// From the parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        iter::successors(self.parent(), |node| node.parent())
    }

    /// With keywords and punctuation, but without comments.
    pub fn tokens(self) -> Vec<Self> {
        let is_code = |node: &Self| !node.kind().ends_with("comment");
        self.raw.children(&mut self.raw.walk()).map(|raw| self.at(raw)).filter(is_code).collect()
    }

    pub fn children(self) -> Vec<Self> {
        self.tokens().into_iter().filter(|node| node.raw.is_named()).collect()
    }

    /// The node and all within it, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let mut stack = vec![self];
        iter::from_fn(move || stack.pop().inspect(|node| stack.extend(node.children().into_iter().rev())))
    }

    pub fn previous(self) -> Option<Self> {
        self.parent()?.children().into_iter().take_while(|&sibling| sibling != self).last()
    }

    pub fn next(self) -> Option<Self> {
        self.parent()?.children().into_iter().skip_while(|&sibling| sibling != self).nth(1)
    }
}

/// Statements.
impl<'t> Node<'t> {
    /// Also one whose body is an expression.
    pub fn is_callable(self) -> bool {
        self.is(FUNCTIONS)
    }

    /// A function whose body is a block.
    pub fn is_function(self) -> bool {
        self.is_callable() && self.field("body").is_some_and(Self::is_block)
    }

    pub fn is_loop(self) -> bool {
        self.is(LOOPS)
    }

    pub fn is_block(self) -> bool {
        self.is(BLOCKS)
    }

    pub fn is_declaration(self) -> bool {
        self.is(DECLARATIONS)
    }

    pub fn is_jump(self) -> bool {
        self.is(JUMPS)
    }

    pub fn is_simple(self) -> bool {
        self.kind() == "expression_statement" || self.is_jump()
    }

    /// Whether others can stand beside this statement without new braces.
    pub fn is_listed(self) -> bool {
        self.parent().is_some_and(|parent| parent.is_block() || parent.is(CASES))
    }

    /// A statement that does something when it is reached.
    pub fn is_statement(self) -> bool {
        let is_inert = self.is(&["case_statement", "empty_statement", "export_statement", "global_statement"])
            || self.kind().contains("import");
        let acts = self.kind().ends_with("_statement") || self.is_declaration() || self.is_loop();
        let is_body = || {
            self.is_field(&["body", "consequence", "alternative"])
                || self.parent().is_some_and(|parent| parent.is(&["else_clause", "labeled_statement"]))
        };
        (acts || self.kind() == "switch_expression")
            && !(is_inert || self.is_block() || self.kind() == "labeled_statement")
            && (self.is_listed() || acts && is_body())
    }

    /// The statement with its label, if it has one.
    pub fn labelled(self) -> Self {
        self.parent().filter(|parent| parent.kind() == "labeled_statement").unwrap_or(self)
    }

    /// The statements of a block, or the statement itself.
    pub fn statements(self) -> Vec<Self> {
        if self.is_block() { self.children() } else { vec![self] }
    }

    /// Whether the next statement can be reached from this one. In doubt it cannot, as Java refuses dead code.
    pub fn falls_through(self) -> bool {
        let last_falls = || self.children().last().is_none_or(|last| last.falls_through());
        let breaks = || self.descendants().any(|node| node.kind() == "break_statement");
        match self.kind() {
            "else_clause" | "labeled_statement" => last_falls(),
            "if_statement" => {
                let branches = [self.field("consequence"), self.field("alternative")];
                branches.iter().any(|branch| branch.is_none_or(Self::falls_through))
            }
            "switch_expression" => breaks(),
            "try_statement" => false,
            "for_statement" if self.field("right").is_some() => true,
            "for_statement" | "while_statement" | "do_statement" => {
                self.condition().is_some_and(|condition| condition.text() != "true") || breaks()
            }
            _ if self.is_block() => last_falls(),
            _ => !self.is_jump(),
        }
    }

    /// The condition of a branch or a loop, without its parentheses.
    pub fn condition(self) -> Option<Self> {
        let condition = self.field("condition").filter(|condition| condition.kind() != "empty_statement")?;
        let is_wrapped = condition.is(&["parenthesized_expression", "condition_clause", "expression_statement"]);
        if is_wrapped { condition.children().pop() } else { Some(condition) }
    }

    pub fn function(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_function())
    }

    /// The name of a function, or of the variable that it is given to.
    pub fn function_name(self) -> Option<&'t str> {
        let owner = if self.is(&["arrow_function", "function_expression", "lambda_expression"]) {
            self.parent().filter(|parent| parent.kind().ends_with("_declarator"))?
        } else {
            self
        };
        let inner = |node: &Self| {
            let referent = || node.children().pop().filter(|_| node.kind() == "reference_declarator");
            node.field("name").or_else(|| node.field("declarator")).or_else(referent)
        };
        iter::successors(inner(&owner), inner).last().map(Self::text)
    }

    /// The branches and loops around a statement within its function, from the innermost.
    pub fn guards(self) -> impl Iterator<Item = Self> {
        let within = self.ancestors().take_while(|node| !node.is_function());
        within.filter(|node| node.is_loop() || node.is(&["if_statement", "elif_clause"]))
    }
}

/// Expressions.
impl<'t> Node<'t> {
    pub fn is_name(self) -> bool {
        self.kind() == "identifier"
    }

    pub fn names(self) -> impl Iterator<Item = Self> {
        self.descendants().filter(|node| node.is_name())
    }

    pub fn integer(self) -> Option<i64> {
        let is_number = self.is(&["integer", "number", "number_literal", "decimal_integer_literal"]);
        let is_signed = self.is(&["unary_operator", "unary_expression"]);
        self.text().parse().ok().filter(|_| is_number || is_signed)
    }

    fn operation(self, kinds: &[&str]) -> Option<Operation<'t>> {
        let &[left, operator, right] = self.is(kinds).then(|| self.tokens())?.as_slice() else { return None };
        Some(Operation { left, operator, right })
    }

    pub fn binary(self) -> Option<Operation<'t>> {
        self.operation(&["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"])
    }

    /// Of an expression, or of a statement that is nothing else.
    pub fn assignment(self) -> Option<Operation<'t>> {
        let expression = if self.kind() == "expression_statement" { *self.children().first()? } else { self };
        let kinds = ["assignment", "augmented_assignment", "assignment_expression", "augmented_assignment_expression"];
        expression.operation(&kinds)
    }

    /// The container and the index of `a[i]`.
    pub fn subscript(self) -> Option<(Self, Self)> {
        let children = self.is(&["subscript", "subscript_expression", "array_access"]).then(|| self.children())?;
        let &[container, index] = children.as_slice() else { return None };
        Some((container, if index.kind() == "subscript_argument_list" { index.children().pop()? } else { index }))
    }

    /// The container and the indices of `a[i][j]`. Anything else is its own container.
    pub fn indexed(self) -> (Self, Vec<Self>) {
        let (mut container, mut indices) = (self, Vec::new());
        while let Some((inner, index)) = container.subscript() {
            container = inner;
            indices.insert(0, index);
        }
        (container, indices)
    }

    pub fn call(self) -> Option<Call<'t>> {
        let list = self.field("arguments").filter(|_| self.is(&["call", "call_expression", "method_invocation"]))?;
        let arguments = if list.kind() == "generator_expression" { vec![list] } else { list.children() };
        let (receiver, name) = match self.field("function") {
            Some(member) if member.is_member() => (member.children().first().copied(), member.children().pop()?),
            Some(function) => (None, function),
            None => (self.field("object"), self.field("name")?),
        };
        Some(Call { receiver, name, arguments })
    }

    /// `a.b` or `a->b`.
    pub fn is_member(self) -> bool {
        self.is(&["attribute", "field_expression", "member_expression", "field_access"])
    }

    /// Whether this name stands for a variable, rather than a function, a member or a declaration.
    pub fn is_variable_use(self) -> bool {
        let is_other = self.is_field(&["name", "function", "attribute", "field", "declarator"]);
        let is_declared = |parent: Self| parent.is(&["parameters", "formal_parameters", "reference_declarator"]);
        self.is_name() && !is_other && !self.parent().is_some_and(is_declared)
    }
}
