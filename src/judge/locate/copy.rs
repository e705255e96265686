//! Writes the copy of a source that can be watched, and that holds every edit behind a switch.

use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

use super::{
    dialect::{Assembly, Dialect, Part, Wrap, interior},
    edit::{Edit, Form, Host},
    outline::{Outline, Role},
};

/// Of wraps around the same bytes, the earlier layer is outside.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Frame,
    End,
    Braces,
    Turn,
    Probe,
    Host(Form),
}

enum Piece<'a> {
    Source(Range<usize>),
    Added(String),
    Open(&'a Host),
    Close(&'a Host),
}

/// Closings come first, from the inside out, and then openings, from the outside in.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    Closing(Reverse<usize>, Reverse<Layer>),
    Opening(Reverse<usize>, Layer),
}

pub struct Copy {
    pub assembly: Assembly,
    /// The number of each edit's host, by the edit's index.
    pub hosts: BTreeMap<usize, usize>,
}

impl Copy {
    /// Holds those of `edits` whose indices are `chosen`.
    pub fn new(outline: &Outline, dialect: &dyn Dialect, edits: &[Edit], chosen: &[usize]) -> Self {
        let mut guests: BTreeMap<&Host, Vec<usize>> = BTreeMap::new();
        for (host, index) in chosen.iter().filter_map(|&index| Some((edits[index].host.as_ref()?, index))) {
            guests.entry(host).or_default().push(index);
        }
        let pieces = pieces(outline, dialect, guests.keys().copied());
        let mut hosts = BTreeMap::new();
        let mut part = |(number, piece): (usize, &Piece)| match *piece {
            Piece::Source(ref range) => Part::Text(outline.text[range.clone()].to_owned()),
            Piece::Added(ref text) => Part::Text(text.clone()),
            Piece::Open(host) => {
                hosts.extend(guests[host].iter().map(|&index| (index, number)));
                let choice = |&index: &usize| (index, edited(outline.text, &pieces[number..], host, &edits[index]));
                let choices = guests[host].iter().map(choice).collect();
                Part::Open { number, is_expression: host.form == Form::Expression, choices }
            }
            Piece::Close(host) => Part::Close { is_expression: host.form == Form::Expression },
        };
        let parts: Vec<_> = pieces.iter().enumerate().map(&mut part).collect();
        Self { assembly: dialect.assemble(&parts), hosts }
    }

    /// The edits that lie on a line of the copy.
    pub fn edits_on(&self, line: usize) -> impl Iterator<Item = usize> {
        let start: usize = self.assembly.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        self.assembly.edits.iter().filter(move |(_, range)| range.contains(&start)).map(|(index, _)| *index)
    }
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
                wraps.push((Layer::Probe, opening(node.range(), dialect.before(node, &probe))));
            }
        }
    }
    wraps
}

fn pieces<'a>(outline: &Outline, dialect: &dyn Dialect, hosts: impl Iterator<Item = &'a Host>) -> Vec<Piece<'a>> {
    let mut insertions = Vec::new();
    let opening = |start, end, layer| (start, Order::Opening(Reverse(end), layer));
    let closing = |start, end, layer| (end, Order::Closing(Reverse(start), Reverse(layer)));
    for (layer, Wrap { range, open, close }) in probes(outline, dialect) {
        insertions.push((opening(range.start, range.end, layer), Piece::Added(open)));
        insertions.push((closing(range.start, range.end, layer), Piece::Added(close)));
    }
    for host in hosts {
        let [opening, closing] = [&opening as &dyn Fn(_, _, _) -> _, &closing]
            .map(|place| move || place(host.start, host.end, Layer::Host(host.form)));
        let (open, close) = match host.form {
            Form::Before => (opening(), opening()),
            Form::After => (closing(), closing()),
            Form::Statement | Form::Expression => (opening(), closing()),
        };
        insertions.extend([(open, Piece::Open(host)), (close, Piece::Close(host))]);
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

/// A host's text with its probes, with one edit made, and without the hosts within it.
fn edited(source: &str, pieces: &[Piece], host: &Host, edit: &Edit) -> String {
    if edit.span.is_empty() || edit.span == (host.start..host.end) {
        return edit.text.clone();
    }
    let (mut text, mut at) = (String::new(), host.start);
    for piece in pieces.iter().take_while(|piece| !matches!(piece, Piece::Close(closed) if *closed == host)) {
        match piece {
            Piece::Source(range) => {
                let [start, end] = [edit.span.start, edit.span.end].map(|byte| byte.clamp(range.start, range.end));
                text += &source[range.start..start];
                text += if range.contains(&edit.span.start) { &edit.text } else { "" };
                text += &source[end..range.end];
                at = range.end;
            }
            Piece::Added(added) if at <= edit.span.start || edit.span.end <= at => text += added,
            _ => {}
        }
    }
    text
}
