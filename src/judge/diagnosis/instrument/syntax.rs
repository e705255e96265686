//! A syntax tree, in terms that the five grammars share. Each dialect says which of its nodes are which.

use std::{iter, ops::Range};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Syntax {
    Function,
    /// A function that takes its name from the variable that it is given to.
    Lambda,
    Parameters,
    Block,
    Case,
    Declaration,
    /// A name with its first value.
    Declarator,
    ArrayDeclarator,
    Reference,
    /// With a start, a condition and a step.
    For,
    ForEach,
    While,
    If,
    Elif,
    Else,
    Switch,
    Try,
    Labeled,
    Return,
    Break,
    Continue,
    Throw,
    ExpressionStatement,
    OtherStatement,
    /// An import, or another statement that does nothing when it is reached.
    Inert,
    Name,
    Number,
    Unary,
    Binary,
    Assignment,
    /// `i++` and the like.
    Update,
    Subscript,
    /// What one grammar puts around an index.
    Brackets,
    Slice,
    Call,
    Arguments,
    Member,
    Parentheses,
    /// The braces of an array's first value.
    Initializer,
    Tuple,
    Text,
    /// Only a constant may stand within it.
    Constant,
    Macro,
    Comment,
    Other,
}

use Syntax::*;

struct Data {
    syntax: Syntax,
    grammar_kind: String,
    field: Option<String>,
    range: Range<usize>,
    line: usize,
    parent: Option<usize>,
    tokens: Vec<usize>,
    /// One past its last descendant.
    end: usize,
    is_named: bool,
    has_error: bool,
}

/// The parser's tree, copied, since that finds a node's parent only by a walk from the root.
pub struct Tree {
    source: String,
    nodes: Vec<Data>,
}

impl Tree {
    pub fn new(parsed: &tree_sitter::Tree, source: &str, syntax_of: impl Fn(&str) -> Syntax) -> Self {
        let (mut nodes, mut cursor, mut parent) = (Vec::<Data>::new(), parsed.walk(), None::<usize>);
        loop {
            let (raw, mut index) = (cursor.node(), nodes.len());
            // One grammar has no node for an empty statement.
            let is_body = matches!(cursor.field_name(), Some("body" | "consequence" | "alternative"));
            let is_listed = parent.is_some_and(|parent| matches!(nodes[parent].syntax, Block | Case));
            let is_named = raw.is_named() || (is_body || is_listed) && syntax_of(raw.kind()) == OtherStatement;
            let syntax = if is_named { syntax_of(raw.kind()) } else { Other };
            if let Some(parent) = parent.filter(|_| syntax != Comment) {
                nodes[parent].tokens.push(index);
            }
            nodes.push(Data {
                syntax,
                grammar_kind: raw.kind().into(),
                field: cursor.field_name().map(String::from),
                range: raw.byte_range(),
                line: raw.start_position().row + 1,
                parent,
                tokens: Vec::new(),
                end: 0,
                is_named: is_named && syntax != Comment,
                has_error: raw.has_error(),
            });
            if cursor.goto_first_child() {
                parent = Some(index);
                continue;
            }
            loop {
                nodes[index].end = nodes.len();
                if cursor.goto_next_sibling() {
                    break;
                }
                let Some(outer) = parent else { return Self { source: source.into(), nodes } };
                cursor.goto_parent();
                (index, parent) = (outer, nodes[outer].parent);
            }
        }
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }

    /// The source without its comments and strings.
    pub fn bare_code(&self) -> String {
        let (mut code, mut taken) = (String::new(), 0);
        for Data { range, .. } in self.nodes.iter().filter(|node| matches!(node.syntax, Comment | Text)) {
            if range.start >= taken {
                code += &self.source[taken..range.start];
                taken = range.end;
            }
        }
        code + &self.source[taken..]
    }
}

#[derive(Clone, Copy)]
pub struct Node<'t> {
    tree: &'t Tree,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

/// `left operator right`.
pub struct Operation<'t> {
    pub left: Node<'t>,
    pub operator: Node<'t>,
    pub right: Node<'t>,
}

pub struct Invocation<'t> {
    /// What stands before the dot.
    pub receiver: Option<Node<'t>>,
    pub name: Node<'t>,
    pub arguments: Vec<Node<'t>>,
}

/// Moving about the tree.
impl<'t> Node<'t> {
    fn data(self) -> &'t Data {
        &self.tree.nodes[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn syntax(self) -> Syntax {
        self.data().syntax
    }

    pub fn is(self, kinds: &[Syntax]) -> bool {
        kinds.contains(&self.syntax())
    }

    pub fn is_in(self, kinds: &[Syntax]) -> bool {
        self.parent().is_some_and(|parent| parent.is(kinds))
    }

    /// The grammar's own name for the node, which only a dialect may know.
    pub fn kind(self) -> &'t str {
        &self.data().grammar_kind
    }

    pub fn has_error(self) -> bool {
        self.data().has_error
    }

    pub fn range(self) -> Range<usize> {
        self.data().range.clone()
    }

    pub fn holds(self, other: Self) -> bool {
        (self.index..self.data().end).contains(&other.index)
    }

    pub fn text(self) -> &'t str {
        &self.source()[self.range()]
    }

    /// The whole text that the node is part of.
    pub fn source(self) -> &'t str {
        &self.tree.source
    }

    pub fn line(self) -> usize {
        self.data().line
    }

    /// The white space before the node, if nothing else is before it on its line.
    pub fn indent(self) -> Option<&'t str> {
        self.source()[..self.range().start].rsplit('\n').next().filter(|before| before.trim().is_empty())
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.data().tokens.iter().map(|&index| self.at(index)).find(|token| token.is_field(&[name]))
    }

    pub fn fields(self, name: &str) -> Vec<Self> {
        self.tokens().into_iter().filter(|token| token.is_field(&[name])).collect()
    }

    pub fn parent(self) -> Option<Self> {
        self.data().parent.map(|index| self.at(index))
    }

    /// Whether the node is one of these fields of its parent.
    pub fn is_field(self, names: &[&str]) -> bool {
        self.data().field.as_deref().is_some_and(|field| names.contains(&field))
    }

    /// From the parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        iter::successors(self.parent(), |node| node.parent())
    }

    /// With keywords and punctuation, but without comments.
    pub fn tokens(self) -> Vec<Self> {
        self.data().tokens.iter().map(|&index| self.at(index)).collect()
    }

    pub fn children(self) -> Vec<Self> {
        self.data().tokens.iter().map(|&index| self.at(index)).filter(|node| node.data().is_named).collect()
    }

    /// The node and all within it, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        (self.index..self.data().end).map(move |index| self.at(index)).filter(|node| node.data().is_named)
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
    /// One whose body is a block.
    pub fn is_function(self) -> bool {
        self.is(&[Function, Lambda]) && self.field("body").is_some_and(Self::is_block)
    }

    pub fn is_loop(self) -> bool {
        self.is(&[For, ForEach, While])
    }

    pub fn is_block(self) -> bool {
        self.is(&[Block])
    }

    pub fn is_declaration(self) -> bool {
        self.is(&[Declaration])
    }

    pub fn is_jump(self) -> bool {
        self.is(&[Return, Break, Continue, Throw])
    }

    pub fn is_simple(self) -> bool {
        self.is(&[ExpressionStatement]) || self.is_jump()
    }

    /// Whether others can stand beside this statement without new braces.
    pub fn is_listed(self) -> bool {
        self.is_in(&[Block, Case])
    }

    /// A statement that does something when it is reached.
    pub fn is_statement(self) -> bool {
        let acts = self.is_simple() || self.is_loop() || self.is(&[Declaration, If, Switch, Try, OtherStatement]);
        let is_body = || self.is_field(&["body", "consequence", "alternative"]) || self.is_in(&[Else, Labeled]);
        acts && (self.is_listed() || is_body())
    }

    /// The statement with its label, if it has one.
    pub fn labelled(self) -> Self {
        self.parent().filter(|parent| parent.is(&[Labeled])).unwrap_or(self)
    }

    /// The statements of a block, or the statement itself.
    pub fn statements(self) -> Vec<Self> {
        if self.is_block() { self.children() } else { vec![self] }
    }

    /// Whether the next statement can be reached from this one. In doubt it cannot, as Java refuses dead code.
    pub fn falls_through(self) -> bool {
        let breaks = || self.descendants().any(|node| node.is(&[Break]));
        match self.syntax() {
            Else | Labeled | Block => self.children().last().is_none_or(|last| last.falls_through()),
            If => [self.field("consequence"), self.field("alternative")]
                .iter()
                .any(|it| it.is_none_or(Self::falls_through)),
            Switch => breaks(),
            Try => false,
            For | While => self.condition().is_some_and(|condition| condition.text() != "true") || breaks(),
            _ => !self.is_jump(),
        }
    }

    /// An `if` with its `elif`s.
    pub fn branches(self) -> Vec<Self> {
        iter::once(self).chain(self.fields("alternative").into_iter().filter(|other| other.is(&[Elif]))).collect()
    }

    /// The condition of a branch or a loop, without its parentheses.
    pub fn condition(self) -> Option<Self> {
        let condition = self.field("condition").filter(|condition| condition.text() != ";")?;
        if condition.is(&[Parentheses, ExpressionStatement]) { condition.children().pop() } else { Some(condition) }
    }

    pub fn function(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_function())
    }

    /// The name of a function, or of the variable that it is given to.
    pub fn function_name(self) -> Option<&'t str> {
        let owner = if self.is(&[Lambda]) { self.parent().filter(|parent| parent.is(&[Declarator]))? } else { self };
        let inner = |node: &Self| {
            let referent = || node.children().pop().filter(|_| node.is(&[Reference]));
            node.field("name").or_else(|| node.field("declarator")).or_else(referent)
        };
        iter::successors(inner(&owner), inner).last().map(Self::text)
    }

    /// The branches and loops around a statement within its function, from the innermost.
    pub fn guards(self) -> impl Iterator<Item = Self> {
        self.ancestors().take_while(|node| !node.is_function()).filter(|node| node.is_loop() || node.is(&[If, Elif]))
    }
}

/// Expressions.
impl<'t> Node<'t> {
    pub fn is_name(self) -> bool {
        self.is(&[Name])
    }

    pub fn names(self) -> impl Iterator<Item = Self> {
        self.descendants().filter(|node| node.is_name())
    }

    pub fn integer(self) -> Option<i64> {
        self.is(&[Number, Unary]).then(|| self.text().parse().ok())?
    }

    fn operation(self, kind: Syntax) -> Option<Operation<'t>> {
        let &[left, operator, right] = self.is(&[kind]).then(|| self.tokens())?.as_slice() else { return None };
        Some(Operation { left, operator, right })
    }

    pub fn binary(self) -> Option<Operation<'t>> {
        self.operation(Binary)
    }

    /// Of an expression, or of a statement that is nothing else.
    pub fn assignment(self) -> Option<Operation<'t>> {
        if self.is(&[ExpressionStatement]) { *self.children().first()? } else { self }.operation(Assignment)
    }

    /// What an assignment, an increment or a decrement changes.
    pub fn target(self) -> Option<Self> {
        self.assignment().map(|set| set.left).or_else(|| self.is(&[Update]).then(|| self.children().pop())?)
    }

    /// The container and the index of `a[i]`.
    pub fn subscript(self) -> Option<(Self, Self)> {
        let &[container, index] = self.is(&[Subscript]).then(|| self.children())?.as_slice() else { return None };
        Some((container, if index.is(&[Brackets]) { index.children().pop()? } else { index }))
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

    pub fn call(self) -> Option<Invocation<'t>> {
        let list = self.is(&[Call]).then(|| self.field("arguments"))??;
        let arguments = if list.is(&[Arguments]) { list.children() } else { vec![list] };
        let (receiver, name) = match self.field("function") {
            Some(member) if member.is_member() => (member.children().first().copied(), member.children().pop()?),
            Some(function) => (None, function),
            None => (self.field("object"), self.field("name")?),
        };
        Some(Invocation { receiver, name, arguments })
    }

    /// `a.b` or `a->b`.
    pub fn is_member(self) -> bool {
        self.is(&[Member])
    }

    /// Whether this name stands for a variable, rather than a function, a member or a declaration.
    pub fn is_variable_use(self) -> bool {
        let is_other = self.is_field(&["name", "function", "attribute", "field", "declarator"]);
        self.is_name() && !is_other && !self.is_in(&[Parameters, Reference])
    }
}
