//! The defects found so far, with the edits taken for them, and the findings that they amount to.

use super::{
    candidate::{Candidate, Operator},
    defects::{Defect, Test},
    finding::{Confidence, Finding, Kind, Observation},
    subject::Subject,
};
use crate::judge::runner::Runner;

pub struct Round {
    pub defect: Defect,
    /// `None` if no edit mends it.
    pub taken: Option<Taken>,
}

/// Edits that are switched on, and what they tell of the fault.
pub struct Taken {
    pub edits: Vec<usize>,
    pub kind: Option<Kind>,
    pub observation: Observation,
    /// An edit that only helps may do so by chance. Until later rounds bear it out it is not shown, and neither is
    /// anything that was seen with it on.
    pub is_proven: bool,
}

#[derive(Default)]
pub struct Rounds(pub Vec<Round>);

impl Rounds {
    pub fn edits(&self) -> Vec<usize> {
        self.0.iter().flat_map(|round| &round.taken).flat_map(|taken| taken.edits.clone()).collect()
    }

    /// The defects that no edit mends.
    pub fn open(&self) -> impl Iterator<Item = &Defect> {
        self.0.iter().filter(|round| round.taken.is_none()).map(|round| &round.defect)
    }

    pub fn has_open(&self) -> bool {
        self.open().next().is_some()
    }

    pub fn is_new(&self, defect: &Defect) -> bool {
        self.open().all(|open| open.key() != defect.key())
    }

    pub fn first_unproven(&self) -> Option<usize> {
        self.0.iter().position(|round| round.taken.as_ref().is_some_and(|taken| !taken.is_proven))
    }

    pub fn prove_all(&mut self) {
        self.0.iter_mut().flat_map(|round| &mut round.taken).for_each(|taken| taken.is_proven = true);
    }

    /// Takes back the first unproven edit and all that followed it. False if there is none.
    pub fn roll_back(&mut self) -> bool {
        let Some(index) = self.first_unproven() else { return false };
        self.0.truncate(index + 1);
        self.0[index].taken = None;
        true
    }

    /// One for each fault. The same error in several directions is one.
    pub fn findings<R: Runner>(&self, subject: &Subject<R>) -> Vec<Finding> {
        let shown = &self.0[..self.first_unproven().map_or(self.0.len(), |index| index + 1)];
        let mut findings: Vec<(Finding, Vec<&Candidate>)> = Vec::new();
        for Round { defect, taken } in shown {
            let taken = taken.as_ref().filter(|taken| taken.is_proven);
            let mut edits = Vec::from_iter(taken.iter().flat_map(|it| &it.edits).map(|&it| &subject.candidates[it]));
            edits.sort_by_key(|edit| edit.line);
            let Some(mut new) = finding(subject, defect, taken, &edits) else { continue };
            let is_same = |(old, old_edits): &&mut (Finding, Vec<&Candidate>)| {
                let is_twin = old_edits.iter().any(|old| edits.iter().any(|edit| old.is_twin_of(edit)));
                match (&old.observation, &new.observation) {
                    (Observation::WrongRow(one), Observation::WrongRow(other)) => {
                        is_twin
                            || old.confidence == new.confidence && one.error == other.error
                            || old.lines == new.lines
                    }
                    (Observation::ExtraOutput, Observation::ExtraOutput) => true,
                    _ => old.kind == new.kind && is_twin,
                }
            };
            match findings.iter_mut().find(is_same) {
                Some((old, old_edits)) => {
                    new.lines.retain(|line| !old.lines.contains(line));
                    old.lines.append(&mut new.lines);
                    old.edits.append(&mut new.edits);
                    old_edits.append(&mut edits);
                }
                None => findings.push((new, edits)),
            }
        }
        findings.into_iter().map(|(finding, _)| finding).collect()
    }
}

fn finding<R: Runner>(
    subject: &Subject<R>,
    defect: &Defect,
    taken: Option<&Taken>,
    edits: &[&Candidate],
) -> Option<Finding> {
    let (kind, observation) = taken.map_or((defect.kind, &defect.observation), |it| (it.kind, &it.observation));
    let confidence = match observation {
        _ if taken.is_some() => Confidence::Mended,
        _ if defect.leads.is_empty() => Confidence::PartOnly,
        Observation::Tool(_) | Observation::ExtraOutput => Confidence::Caught,
        _ => Confidence::Involved,
    };
    // Counting the input makes up for a fault that lies elsewhere.
    let is_beside = edits.iter().all(|edit| edit.operator == Operator::RecordInput);
    let lines = defect.leads.iter().copied().filter(|_| is_beside).chain(edits.iter().map(|edit| edit.line)).collect();
    let mut finding = subject.finding(kind?, observation.clone(), lines, confidence);
    if let (None, Test::Slide { site, .. }) = (&finding.function, defect.test) {
        finding.function = subject.outline.function_at(subject.outline.sites[site].node.line()).map(str::to_owned);
    }
    finding.is_elsewhere = match observation {
        Observation::WrongRow(row) => !row.is_of(&subject.failure.case.grid),
        _ => defect.case.grid != subject.failure.case.grid,
    };
    finding.edits = edits.iter().map(|edit| edit.edit.clone()).collect();
    Some(finding)
}
