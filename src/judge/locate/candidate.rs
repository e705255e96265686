//! An edit that is worth a try, and the piece of text that a copy exchanges to make it.

use std::{iter, ops::Range};

use super::{
    finding::{Edit, Kind},
    outline::{Outline, SiteId},
    syntax::{Node, Syntax::*},
};

/// The kinds of edit. Those with few candidates and a plain meaning come first, and are tried first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operator {
    /// A copy of the rows, in place of a shallow copy or of none.
    DeepCopy,
    /// A backup that all calls share becomes each call's own.
    LocalBackup,
    /// A board is copied back.
    Restore,
    /// A trap of the language, such as `==` on boxed integers.
    Pitfall,
    KeepLargest,
    /// The largest tile is read on every board, and not only on the deepest.
    RecordEarly,
    RecordInput,
    /// The key of a visited set gains the depth.
    DepthInKey,
    MoveLimit,
    /// A variable gets its first value again.
    Reset,
    /// A statement that a sibling branch has.
    SiblingStatement,
    /// A merge tests the flag that it sets.
    TestFlag,
    /// What keeps a tile from merging again.
    AfterMerge,
    /// The holes that merging leaves are closed.
    CloseGaps,
    /// `<` for `<=`, and the like.
    Comparison,
    OffByOne,
    OtherJump,
    AddJump,
    ClearCell,
    ReverseLoop,
    DropCondition,
    DropStatement,
    OtherCall,
    OtherSign,
    /// `if` for `while`, or the reverse.
    OtherRepetition,
    Swap,
    OtherNumber,
    /// Another array or object of the same type.
    OtherObject,
    OtherIndex,
    OtherType,
    Reverse,
    OtherName,
    RepeatStatement,
}

impl Operator {
    /// The part that it mends, where the edit itself tells.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::DeepCopy | Self::LocalBackup | Self::Restore => Some(Kind::State),
            Self::KeepLargest | Self::RecordEarly | Self::RecordInput => Some(Kind::Answer),
            Self::DepthInKey | Self::MoveLimit => Some(Kind::Search),
            _ => None,
        }
    }
}

/// `text` in place of `span`, which lies within `node` or at one of its ends.
pub struct Change<'t> {
    pub node: Node<'t>,
    pub span: Range<usize>,
    pub text: String,
    pub operator: Operator,
    /// The line to show, if that is not where the text goes.
    pub about: Option<usize>,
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
    /// The statement that it changes or stands beside. `None` outside all functions.
    pub site: Option<SiteId>,
    /// `None` if no switch can make it, as with a type or a declaration.
    pub host: Option<Host>,
    /// The loops and expressions around it, which the same edit in a sibling function or branch shares.
    path: Vec<super::syntax::Syntax>,
    /// The signs and numbers of the code that it changes or stands beside. Siblings differ mostly in their names.
    signs: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Host {
    pub start: usize,
    pub end: usize,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// The gap before or after a statement.
    Before,
    After,
    Statement,
    Expression,
}

impl Candidate {
    pub fn new(outline: &Outline, Change { node, span, text, operator, about }: Change) -> Self {
        let host = |node: Node, form| Host { start: node.range().start, end: node.range().end, form };
        let (site, outwards) = (outline.statement_of(node), || iter::once(node).chain(node.ancestors()));
        let host = if operator == Operator::LocalBackup && outline.is_typed {
            None
        } else if span.is_empty() {
            Some(host(node, if span.start == node.range().start { Form::Before } else { Form::After }))
        } else {
            outwards().find(|&node| node.is_statement() || stands_alone(node)).and_then(|node| {
                if !node.is_statement() {
                    return (!must_be_constant(node, outline)).then(|| host(node, Form::Expression));
                }
                let is_watched = site.is_some_and(|site| outline.sites[site].node == node);
                (is_watched && !node.is_declaration()).then(|| host(node.labelled(), Form::Statement))
            })
        };
        let path = outwards().filter(|node| !node.is(&[If, Elif, Else, Block, Case])).map(Node::syntax).collect();
        let edit = Edit { line: outline.line_of(span.start), old: outline.text[span.clone()].into(), new: text, span };
        let signs = node.text().chars().filter(|c| c.is_ascii_punctuation() || c.is_ascii_digit()).collect();
        Self { line: about.unwrap_or(edit.line), edit, operator, site, host, path, signs }
    }

    pub fn is_twin_of(&self, other: &Self) -> bool {
        (self.operator, &self.path) == (other.operator, &other.path)
    }

    /// 0 for the same text beside the same signs, and more for a twin that is less alike.
    pub fn twin_distance(&self, other: &Self) -> Option<usize> {
        let distance = 2 * usize::from(self.signs != other.signs) + usize::from(self.edit.new != other.edit.new);
        self.is_twin_of(other).then_some(distance)
    }

    /// Whether a copy can make both at once. A host that is exchanged loses the hosts within it.
    pub fn is_apart_from(&self, other: &Self) -> bool {
        let reach = |it: &Self| match &it.host {
            Some(Host { start, end, form: Form::Statement | Form::Expression }) => *start..*end,
            _ => it.edit.span.clone(),
        };
        let (one, other_reach) = (reach(self), reach(other));
        (one.end <= other_reach.start || other_reach.end <= one.start)
            && (self.host.is_none() || self.host != other.host)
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
