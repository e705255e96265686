//! The failing program, and what its toolchain says of it.

use super::{
    Required,
    candidate::Candidate,
    confirm::Edited,
    dialect::Dialect,
    finding::{Confidence, Finding, Kind, Observation, ToolDiagnostic},
    outline::Outline,
    suspects, toolchain,
    watch::READABLE_SIDE,
};
use crate::judge::{
    monitor::Halt,
    runner::{Build, Runner, Source},
    symptoms::FEW_MOVES,
    trial::{Tester, Trial, Verdict},
};

pub struct Subject<'a, 't, R> {
    pub tester: &'a Tester<'a, R>,
    pub source: &'a Source,
    pub dialect: &'a dyn Dialect,
    pub outline: &'a Outline<'t>,
    pub candidates: &'a [Candidate],
    pub failure: &'a Trial,
    pub required: Required<'a>,
}

impl<R: Runner> Subject<'_, '_, R> {
    pub fn limit(&self) -> Option<usize> {
        self.tester.oracle.limit.0.map(|moves| moves as usize)
    }

    pub fn has_few_moves(&self) -> bool {
        self.tester.oracle.limit.0.is_some_and(|moves| moves <= FEW_MOVES)
    }

    pub fn finding(&self, kind: Kind, observation: Observation, lines: Vec<usize>, confidence: Confidence) -> Finding {
        let function = lines.first().and_then(|&line| self.outline.function_at(line)).map(str::to_owned);
        Finding { kind, observation, is_elsewhere: false, lines, function, confidence, edits: Vec::new() }
    }

    /// What a traceback, a sanitizer or the compiler says. It explains a fault that nothing else does.
    pub async fn tool_finding(&self) -> Result<Option<Finding>, Halt> {
        let Self { tester, source, failure, outline, .. } = *self;
        let caught = |said: ToolDiagnostic, confidence| {
            self.finding(Kind::Crash, Observation::Tool(said.clone()), vec![said.line], confidence)
        };
        if let Some(said) =
            toolchain::traceback(&failure.run.stderr, source).filter(|_| failure.verdict == Verdict::RuntimeError)
        {
            return Ok(Some(caught(said, Confidence::Caught)));
        }
        let Some(checked) = Edited::build(tester, source, &source.text, Build::Checked).await? else { return Ok(None) };
        let Some(said) = checked.caught(std::slice::from_ref(&failure.case), source).await? else {
            return Ok(checked.warnings(source).into_iter().next().map(|said| caught(said, Confidence::Involved)));
        };
        // Only a large board fails, so the array is too small and the access is not at fault.
        let size =
            suspects::tight_size(outline, failure.case.grid.side).filter(|_| failure.case.grid.side > READABLE_SIDE);
        Ok(Some(match size {
            Some(line) => self.finding(Kind::Crash, Observation::TightSize(said), vec![line], Confidence::Involved),
            None => caught(said, Confidence::Caught),
        }))
    }
}
