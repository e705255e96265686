//! All that was found, and what can be claimed from it.

use super::{
    edit::Edit,
    faults::Fault,
    location::{Basis, Fix, Kind, Location, Remark, Tool},
    outline::Outline,
    repair::Survivors,
    roles,
    syntax::Node,
};
use crate::judge::trial::Verdict;

pub const MOST_LINES: usize = 3;

#[derive(Default)]
pub struct Evidence {
    pub remarks: Vec<Remark>,
    pub fault: Option<Fault>,
    /// Lines that took part in the fault, the likeliest first.
    pub leads: Vec<usize>,
    /// Lines that size an array too tightly for the counterexample.
    pub sizes: Vec<usize>,
    pub survivors: Survivors,
    /// With the index of its edit.
    pub fix: Option<(usize, Fix)>,
}

impl Evidence {
    pub fn weigh(self, outline: &Outline, edits: &[Edit], verdict: Verdict) -> Option<Location> {
        let Self { remarks, mut fault, leads, sizes, survivors, fix } = self;
        let helpful = fix.iter().map(|(index, _)| index).chain(&survivors.good).chain(&survivors.partial);
        let helpful: Vec<_> = helpful.map(|&index| &edits[index]).collect();
        let named = |is_warning: bool| {
            let remarks = remarks.iter().filter(|remark| (remark.tool == Tool::Compiler) == is_warning);
            remarks.map(|remark| remark.line).collect()
        };
        let sources: [(Basis, Vec<usize>); 5] = [
            (
                if fix.is_some() { Basis::Fix } else { Basis::PartialFix },
                helpful.iter().map(|edit| edit.line).collect(),
            ),
            (Basis::Toolchain, named(false)),
            (Basis::Size, sizes),
            (Basis::Toolchain, named(true)),
            (Basis::Trace, leads),
        ];
        let basis = sources.iter().find(|(_, lines)| !lines.is_empty()).map(|(basis, _)| *basis);
        let mut lines: Vec<usize> = Vec::new();
        for line in sources.into_iter().flat_map(|(_, lines)| lines) {
            // Whoever looks at a line sees its neighbours too.
            if lines.len() < MOST_LINES && lines.iter().all(|shown| shown.abs_diff(line) > 1) {
                lines.push(line);
            }
        }

        // Four moves on one shared board can look like one wrong move. A copy that mends all knows better.
        let mending = helpful.first().filter(|_| fix.is_some());
        fault.take_if(|fault| fault.kind != Kind::State && mending.is_some_and(|edit| edit.kind == Some(Kind::State)));
        let (kind, is_observed) = match (&fault, helpful.first().map(|edit| kind_of(outline, edit))) {
            _ if verdict == Verdict::RuntimeError => (Kind::Crash, true),
            (Some(fault), Some(inferred)) if !fault.is_certain && fix.is_some() => (inferred, inferred == fault.kind),
            (Some(fault), _) => (fault.kind, fault.is_certain),
            (None, Some(inferred)) => (inferred, false),
            // Without a fault, the only leads are stray prints, and the tools find misused memory.
            (None, None) if basis == Some(Basis::Trace) => (Kind::Answer, false),
            (None, None) => (Kind::Crash, false),
        };
        (basis.is_some() || fault.is_some()).then(|| Location {
            kind,
            is_observed,
            function: lines.first().and_then(|&line| outline.function_at(line)).map(str::to_owned),
            lines,
            basis: basis.unwrap_or(Basis::Trace),
            sighting: fault.map(|fault| fault.sighting),
            remarks,
            fix: fix.map(|(_, fix)| fix),
        })
    }
}

/// The kind of mistake that an edit mends, by its place.
fn kind_of(outline: &Outline, edit: &Edit) -> Kind {
    let holds =
        |node: Node, role: fn(Node) -> bool| node.descendants().any(|inner| inner.is_statement() && role(inner));
    let by_place = |statement: Node| {
        let tallies = |node| holds(node, roles::keeps_largest) && !holds(node, roles::recurses);
        // A function that prints is the main one, and does a bit of everything.
        let function = statement.function().filter(|&function| !holds(function, roles::prints));
        if holds(statement, roles::doubles) {
            Kind::Slide
        } else if roles::prints(statement) || tallies(statement) || function.is_some_and(tallies) {
            Kind::Answer
        } else if roles::copies(statement) {
            Kind::State
        } else if function.is_none_or(|function| holds(function, roles::recurses)) {
            Kind::Search
        } else {
            Kind::Slide
        }
    };
    edit.kind.or(edit.site.map(|site| by_place(outline.sites[site].node))).unwrap_or(Kind::Slide)
}
