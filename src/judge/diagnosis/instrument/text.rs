//! Writes the copy of a source that can be watched, and that holds every edit behind a switch.

use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

use super::{
    dialect::{CopyText, Dialect, Part, Wrap, interior},
    outline::{Outline, Role},
    roles,
    syntax::Syntax,
};

/// An edit that a run can switch on: `new` in place of `span`, which lies within the slot.
pub struct Switch<'a> {
    pub slot: Slot,
    pub span: Range<usize>,
    pub new: &'a str,
}

/// The text that is written out once more for each edit within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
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

/// Of wraps around the same bytes, the earlier layer is outside.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Frame,
    End,
    Braces,
    Turn,
    Probe,
    Slot(Form),
}

enum Piece {
    Source(Range<usize>),
    Added(String),
    Open(Slot),
    Close(Slot),
}

/// Closings come first, from the inside out, and then openings, from the outside in.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Closing(Reverse<usize>, Reverse<Layer>),
    Opening(Reverse<usize>, Layer),
}

/// Each switch comes with the index that turns it on.
pub fn write(outline: &Outline, dialect: &dyn Dialect, switches: &[(usize, Switch)]) -> CopyText {
    let mut slots: BTreeMap<Slot, Vec<_>> = BTreeMap::new();
    switches.iter().for_each(|indexed| slots.entry(indexed.1.slot).or_default().push(indexed));
    let pieces = pieces(outline, dialect, slots.keys().copied());
    let part = |(number, piece): (usize, &Piece)| match *piece {
        Piece::Source(ref range) => Part::Text(outline.text[range.clone()].to_owned()),
        Piece::Added(ref text) => Part::Text(text.clone()),
        Piece::Open(slot) => Part::Open {
            is_expression: slot.form == Form::Expression,
            choices: slots[&slot]
                .iter()
                .map(|(index, it)| (*index, edited(outline.text, &pieces[number..], it)))
                .collect(),
        },
        Piece::Close(slot) => Part::Close { is_expression: slot.form == Form::Expression },
    };
    dialect.assemble(&Vec::from_iter(pieces.iter().enumerate().map(part)))
}

fn probes(outline: &Outline, dialect: &dyn Dialect) -> Vec<(Layer, Wrap)> {
    let mut wraps: Vec<_> = dialect.extras(outline).into_iter().map(|wrap| (Layer::Probe, wrap)).collect();
    let opening = |range, open| Wrap { range, open, close: String::new() };
    for (id, site) in outline.sites.iter().enumerate() {
        let body = site.node.field("body").unwrap_or(site.node);
        match site.role {
            Role::Function => wraps.push((Layer::Frame, dialect.frame(id, site.node))),
            Role::End => {
                let (range, last) = (interior(body), body.statements().pop().unwrap_or(body));
                let close = dialect.after(last, &dialect.probe(outline, id, body, range.end));
                wraps.push((Layer::End, Wrap { range, open: String::new(), close }));
            }
            Role::Turn => {
                let probe = dialect.probe(outline, id, body, body.range().start);
                if !body.is_block() {
                    wraps.push((Layer::Braces, Wrap { range: body.range(), open: "{".into(), close: "}".into() }));
                }
                wraps.push((
                    Layer::Turn,
                    opening(interior(body), dialect.before(*body.statements().first().unwrap_or(&body), &probe)),
                ));
            }
            Role::Statement => {
                let node = site.node.labelled();
                if !node.is_listed() {
                    wraps.push((Layer::Braces, Wrap { range: node.range(), open: "{".into(), close: "}".into() }));
                }
                let probe = dialect.probe(outline, id, node, node.range().start);
                let ends = site.node.is(&[Syntax::ExpressionStatement, Syntax::Declaration]) && !node.has_error();
                let close = if ends { dialect.after(node, &dialect.done(outline, id)) } else { String::new() };
                wraps.push((Layer::Probe, Wrap { range: node.range(), open: dialect.before(node, &probe), close }));
                for key in roles::keys(site.node).filter(|_| site.node.is(&[Syntax::If]) && !dialect.key().is_empty()) {
                    let open = format!("{}(", dialect.key());
                    wraps.push((Layer::Probe, Wrap { range: key.range(), open, close: ")".into() }));
                }
            }
        }
    }
    wraps
}

fn pieces(outline: &Outline, dialect: &dyn Dialect, slots: impl Iterator<Item = Slot>) -> Vec<Piece> {
    let mut insertions = Vec::new();
    let opening = |start, end, layer| (start, Place::Opening(Reverse(end), layer));
    let closing = |start, end, layer| (end, Place::Closing(Reverse(start), Reverse(layer)));
    for (layer, Wrap { range, open, close }) in probes(outline, dialect) {
        insertions.push((opening(range.start, range.end, layer), Piece::Added(open)));
        insertions.push((closing(range.start, range.end, layer), Piece::Added(close)));
    }
    for slot @ Slot { start, end, form } in slots {
        let place =
            |opens| if opens { opening(start, end, Layer::Slot(form)) } else { closing(start, end, Layer::Slot(form)) };
        insertions.extend([
            (place(form != Form::After), Piece::Open(slot)),
            (place(form == Form::Before), Piece::Close(slot)),
        ]);
    }
    insertions.sort_by(|(one, _), (other, _)| one.cmp(other));

    let (mut pieces, mut done) = (Vec::new(), 0);
    for ((byte, _), piece) in insertions {
        pieces.extend((done < byte).then_some(Piece::Source(done..byte)));
        pieces.push(piece);
        done = byte;
    }
    pieces.push(Piece::Source(done..outline.text.len()));
    pieces
}

/// A slot's text with its probes and with one edit made. The slots within it are left out.
fn edited(source: &str, pieces: &[Piece], edit @ Switch { slot, .. }: &Switch) -> String {
    if edit.span.is_empty() || edit.span == (slot.start..slot.end) {
        return edit.new.into();
    }
    let (mut text, mut at) = (String::new(), slot.start);
    for piece in pieces.iter().take_while(|piece| !matches!(piece, Piece::Close(closed) if closed == slot)) {
        match piece {
            Piece::Source(range) => {
                let [start, end] = [edit.span.start, edit.span.end].map(|byte| byte.clamp(range.start, range.end));
                text += &source[range.start..start];
                text += if range.contains(&edit.span.start) { edit.new } else { "" };
                text += &source[end..range.end];
                at = range.end;
            }
            Piece::Added(added) if at <= edit.span.start || edit.span.end <= at => text += added,
            _ => {}
        }
    }
    text
}
