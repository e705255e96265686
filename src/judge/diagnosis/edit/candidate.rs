//! An edit that is worth a try, and the piece of text that a copy writes out again to make it.

use std::{iter, ops::Range};

use crate::judge::diagnosis::{
    finding::{Edit, Kind},
    instrument::{
        outline::{Outline, SiteId},
        syntax::{Node, Syntax::*},
        text::{Form, Slot, Switch},
    },
};

/// The kinds of edit, in the order in which they are tried. None takes a test or a statement out of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operator {
    DropPrint,
    /// A copy of the rows, in place of a shallow copy or of none.
    DeepCopy,
    /// A board is copied back.
    Restore,
    /// `equals` for `==` on Java's `Integer`.
    BoxedEquals,
    KeepLargest,
    /// The largest tile is read on every board, and not only on the deepest.
    RecordEarly,
    RecordInput,
    /// The key of a visited set gains the depth.
    DepthInKey,
    /// Every list of moves, in place of the sorted ones.
    AllLists,
    MoveLimit,
    /// `<` for `<=`, and the like.
    Comparison,
    OffByOne,
    OtherJump,
    /// `if` for `while`.
    OtherBranch,
    /// A variable gets its first value again.
    Reset,
    /// A statement that a sibling branch has.
    SiblingStatement,
    /// What keeps a tile from merging again.
    AfterMerge,
    /// The holes that merging leaves are closed.
    CloseGaps,
    AddJump,
    ClearCell,
    ReverseLoop,
    SwapIndices,
    /// `n - 1` for `n`, and the like.
    Neighbour,
}

impl Operator {
    pub fn may_mend(self, part: Kind) -> bool {
        use Operator::*;
        match self {
            DropPrint => false,
            DeepCopy => matches!(part, Kind::State | Kind::Slide),
            Restore => part == Kind::State,
            KeepLargest | RecordEarly | RecordInput => part == Kind::Answer,
            DepthInKey | AllLists | MoveLimit => part == Kind::Search,
            BoxedEquals | Reset | AfterMerge | CloseGaps | AddJump | ClearCell | ReverseLoop => part == Kind::Slide,
            Comparison | OffByOne | OtherJump | OtherBranch | SiblingStatement | SwapIndices | Neighbour => true,
        }
    }
}

/// `text` in place of `span`, which lies within `node` or at one of its ends.
pub struct Change<'t> {
    pub node: Node<'t>,
    pub span: Range<usize>,
    pub text: String,
    pub operator: Operator,
    /// The statement at fault, if that is not where the text goes.
    pub about: Option<Node<'t>>,
}

impl<'t> Change<'t> {
    pub fn new(node: Node<'t>, text: impl Into<String>, operator: Operator) -> Self {
        Self { node, span: node.range(), text: text.into(), operator, about: None }
    }
}

pub struct Candidate {
    pub edit: Edit,
    pub operator: Operator,
    /// The line of the fault that it would mend.
    pub line: usize,
    /// The statement that it changes or stands beside.
    pub site: SiteId,
    slot: Slot,
    /// The loops and expressions around it, which the same edit in a sibling function or branch shares.
    path: Vec<crate::judge::diagnosis::instrument::syntax::Syntax>,
}

impl Candidate {
    /// `None` if no switch can make it, as with a type or a declaration.
    pub fn new(outline: &Outline, Change { node, span, text, operator, about }: Change) -> Option<Self> {
        let slot = |node: Node, form| Slot { start: node.range().start, end: node.range().end, form };
        let (site, outwards) = (outline.statement_of(node)?, || iter::once(node).chain(node.ancestors()));
        let slot = match outwards().find(|&node| node.is_statement() || stands_alone(node))? {
            _ if span.is_empty() => {
                slot(node, if span.start == node.range().start { Form::Before } else { Form::After })
            }
            value if !value.is_statement() => {
                (!must_be_constant(value, outline)).then(|| slot(value, Form::Expression))?
            }
            statement => (outline.node(site) == statement && !statement.is_declaration())
                .then(|| slot(statement.labelled(), Form::Statement))?,
        };
        let path = outwards().filter(|node| !node.is(&[If, Elif, Else, Block, Case])).map(Node::syntax).collect();
        let edit = Edit { line: outline.line_of(span.start), old: outline.text[span.clone()].into(), new: text, span };
        let site = about.and_then(|node| outline.statement_of(node)).unwrap_or(site);
        Some(Self { line: about.map_or(edit.line, Node::line), edit, operator, site, slot, path })
    }

    pub fn switch(&self) -> Switch<'_> {
        Switch { slot: self.slot, span: self.edit.span.clone(), new: &self.edit.new }
    }

    /// For the same kind of edit in the same kind of place: 0 if its text is the same too, and otherwise 1.
    pub fn likeness(&self, other: &Self) -> Option<usize> {
        ((self.operator, &self.path) == (other.operator, &other.path))
            .then_some(usize::from(self.edit.new != other.edit.new))
    }

    /// Whether a copy can make both at once. A slot that is replaced has no switches within it.
    pub fn is_apart_from(&self, other: &Self) -> bool {
        let reach = |it: &Self| match it.slot {
            Slot { start, end, form: Form::Statement | Form::Expression } => start..end,
            _ => it.edit.span.clone(),
        };
        (reach(self).end <= reach(other).start || reach(other).end <= reach(self).start) && self.slot != other.slot
    }
}

/// An expression in a declaration or a header, in whose place a conditional expression can stand.
fn stands_alone(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_condition =
        || node.ancestors().take(2).any(|owner| owner.is(&[If, Elif, For, While]) && owner.condition() == Some(node));
    let is_declared = || {
        parent.is(&[Initializer])
            && parent.ancestors().find(|it| !it.is(&[Initializer])).is_some_and(|it| it.is(&[Declarator]))
            || parent.is(&[Declarator]) && node.is_field(&["value"]) && !node.is(&[Arguments])
    };
    let is_in_header = || {
        parent.is_loop() && node.is_field(&["right", "value"])
            || parent.is_field(&["initializer", "init"]) && node.is_field(&["right"])
    };
    !node.is(&[Initializer]) && (is_condition() || is_declared() || is_in_header())
}

/// Where there are types, a value outside functions may have to be constant, and a constant may be an array's size.
fn must_be_constant(node: Node, outline: &Outline) -> bool {
    let is_fixed = |word: &Node| ["static", "const", "constexpr"].contains(&word.text());
    let declaration = node.ancestors().find(|node| node.is_declaration() || node.is_statement());
    outline.is_typed && declaration.is_some_and(|it| node.function().is_none() || it.children().iter().any(is_fixed))
}
