//! Where a program reads and prints, if it does too little or too much of that.

use super::{Fault, Test, region::Sites, watch::Watcher};
use crate::judge::{
    boards::Case,
    diagnosis::{
        finding::{Confidence, Fact, Finding, Kind},
        instrument::{copy::Mode, outline::Outline, roles},
    },
    monitor::Halt,
    runner::Runner,
};

/// The statements of `main`, or of the top level.
fn main_statements(outline: &Outline) -> Vec<usize> {
    let in_main =
        outline.statements().filter(|(_, node)| node.function().is_none_or(|it| it.function_name() == Some("main")));
    in_main.filter(|(_, node)| node.guards().next().is_none()).map(|(site, _)| site).collect()
}

/// With the place of what is missing: the start of `main` for the input, and its end for the output.
pub fn missing(outline: &Outline, fact: Fact) -> Finding {
    let statements = main_statements(outline);
    let (kind, sites) = match fact {
        Fact::NoInput => (Kind::State, statements.iter().take(2).copied().collect()),
        _ if outline.statements().any(|(_, node)| roles::prints(node)) => return fact.into(),
        _ => (Kind::Answer, Sites::from_iter(statements.iter().rev().take(2).copied())),
    };
    if sites.is_empty() { fact.into() } else { super::region::finding(outline, kind, fact, &sites) }
}

/// The statements that printed. Which of several gives the answer is left to the edits.
pub async fn prints<R: Runner>(watcher: &Watcher<'_, '_, R>, case: &Case, fact: Fact) -> Result<Option<Fault>, Halt> {
    let (outline, board) = (watcher.seen.outline, case.grid.board());
    let trace = watcher.trace(&board, 0..=watcher.whole(), &vec![Mode::Once; outline.sites.len()]).await?;
    let sites = Sites::from_iter(trace.sites(trace.all()).filter(|&site| roles::prints(outline.node(site))));
    let test = (sites.len() > 1).then_some(Test::OneNumber { board, tile: case.expected });
    let mut fault = Fault::new(outline, Kind::Answer, fact, sites, Vec::new(), test);
    if fault.sites.len() == 1 {
        (fault.finding.lines, fault.finding.confidence) = (fault.finding.region[..1].to_vec(), Confidence::Involved);
    }
    Ok((!fault.sites.is_empty()).then_some(fault))
}
