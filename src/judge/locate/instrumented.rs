//! Writes the copy of a source that can be watched, and that holds every edit behind a switch.

use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

use super::{
    candidate::{Candidate, Form, Host},
    dialect::{Dialect, Part, Wrap, interior},
    finding::Edit,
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
    Fixed,
}

enum Piece<'a> {
    Source(Range<usize>),
    Added(String),
    Open(&'a Host),
    Close(&'a Host),
}

/// Closings come first, from the inside out, and then openings, from the outside in.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Closing(Reverse<usize>, Reverse<Layer>),
    Opening(Reverse<usize>, Layer),
}

pub struct InstrumentedSource {
    pub text: String,
    /// The bytes of the text that each edit brought, by its index.
    pub edits: Vec<(usize, Range<usize>)>,
}

impl InstrumentedSource {
    /// Has a switch for each candidate that it `holds`. Those that are `fixed` are made in the text.
    pub fn new(
        outline: &Outline,
        dialect: &dyn Dialect,
        candidates: &[Candidate],
        holds: &[bool],
        fixed: &[usize],
    ) -> Self {
        let mut guests: BTreeMap<&Host, Vec<usize>> = BTreeMap::new();
        for (index, candidate) in candidates.iter().enumerate().filter(|&(index, _)| holds[index]) {
            if let Some(host) = &candidate.host {
                guests.entry(host).or_default().push(index);
            }
        }
        let pieces =
            pieces(outline, dialect, guests.keys().copied(), fixed.iter().map(|&index| &candidates[index].edit));
        let part = |(number, piece): (usize, &Piece)| match *piece {
            Piece::Source(ref range) => Part::Text(outline.text[range.clone()].to_owned()),
            Piece::Added(ref text) => Part::Text(text.clone()),
            Piece::Open(host) => {
                let choice =
                    |&index: &usize| (index, edited(outline.text, &pieces[number..], host, &candidates[index].edit));
                Part::Open {
                    is_expression: host.form == Form::Expression,
                    choices: guests[host].iter().map(choice).collect(),
                }
            }
            Piece::Close(host) => Part::Close { is_expression: host.form == Form::Expression },
        };
        dialect.assemble(&Vec::from_iter(pieces.iter().enumerate().map(part)))
    }

    /// Writes each host as a chain of tests on the array `switches`. Each choice begins a line, so that a compiler's
    /// complaint names one edit.
    pub fn with_switches(head: &str, parts: &[Part], switches: &str, tail: &str) -> Self {
        let (mut text, mut edits) = (head.to_owned(), Vec::new());
        for part in parts {
            match part {
                Part::Text(piece) => text += piece,
                Part::Open { is_expression, choices } => {
                    text += if *is_expression { "(" } else { "" };
                    for (index, choice) in choices {
                        let start = text.len() + 1;
                        text += &match is_expression {
                            true => format!("\n{switches}[{index}]?({choice}):"),
                            false => format!("\nif({switches}[{index}]){{{choice}}}else"),
                        };
                        edits.push((*index, start..text.len()));
                    }
                    text += if *is_expression { "\n(" } else { "\n{" };
                }
                Part::Close { is_expression } => text += if *is_expression { "))" } else { "}" },
            }
        }
        Self { text: text + tail, edits }
    }

    /// The edits that lie on a line of the copy.
    pub fn edits_on(&self, line: usize) -> impl Iterator<Item = usize> {
        let start: usize = self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        self.edits.iter().filter(move |(_, range)| range.contains(&start)).map(|(index, _)| *index)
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

fn pieces<'a>(
    outline: &Outline,
    dialect: &dyn Dialect,
    hosts: impl Iterator<Item = &'a Host>,
    fixed: impl Iterator<Item = &'a Edit>,
) -> Vec<Piece<'a>> {
    let mut insertions = Vec::new();
    let opening = |start, end, layer| (start, Place::Opening(Reverse(end), layer));
    let closing = |start, end, layer| (end, Place::Closing(Reverse(start), Reverse(layer)));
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
    let mut skipped = Vec::new();
    for Edit { span, new, .. } in fixed {
        insertions.push((
            opening(span.start, if span.is_empty() { usize::MAX } else { span.start }, Layer::Fixed),
            Piece::Added(new.clone()),
        ));
        insertions.push((closing(span.start, span.end, Layer::Fixed), Piece::Added(String::new())));
        skipped.push(span.clone());
    }
    insertions.sort_by(|(one, _), (other, _)| one.cmp(other));

    let (mut pieces, mut done) = (Vec::new(), 0);
    for ((byte, _), piece) in insertions {
        pieces.extend(
            (done < byte && !skipped.iter().any(|span| span.contains(&done))).then_some(Piece::Source(done..byte)),
        );
        pieces.push(piece);
        done = byte;
    }
    pieces.push(Piece::Source(done..outline.text.len()));
    pieces
}

/// A host's text with its probes, with one edit made, and without the hosts within it.
fn edited(source: &str, pieces: &[Piece], host: &Host, edit: &Edit) -> String {
    if edit.span.is_empty() || edit.span == (host.start..host.end) {
        return edit.new.clone();
    }
    let (mut text, mut at) = (String::new(), host.start);
    for piece in pieces.iter().take_while(|piece| !matches!(piece, Piece::Close(closed) if *closed == host)) {
        match piece {
            Piece::Source(range) => {
                let [start, end] = [edit.span.start, edit.span.end].map(|byte| byte.clamp(range.start, range.end));
                text += &source[range.start..start];
                text += if range.contains(&edit.span.start) { &edit.new } else { "" };
                text += &source[end..range.end];
                at = range.end;
            }
            Piece::Added(added) if at <= edit.span.start || edit.span.end <= at => text += added,
            _ => {}
        }
    }
    text
}
