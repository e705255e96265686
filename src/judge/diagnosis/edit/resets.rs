//! Finds the variables that keep one board's state for the next, where a run has several boards.

use super::{additions, candidate::Candidate, names::Names};
use crate::judge::{
    boards::Case,
    diagnosis::{
        finding::{Confidence, Fact, Finding, Kind},
        instrument::{
            Parsed,
            copy::{InstrumentedCopy, Request},
        },
    },
    form::Form,
    monitor::Halt,
    runner::{Runner, Source},
    trial::Tester,
};

/// A variable is named if the run passes, in both orders of its boards, once that is reset before each board: alone,
/// or with one other.
pub async fn find<R: Runner>(
    tester: &Tester<'_, R>,
    source: &Source,
    parsed: &Parsed,
    case: &Case,
) -> Result<Option<Finding>, Halt> {
    let outline = parsed.outline();
    let changes = additions::between_cases(&Names::new(&outline, source.language));
    let candidates = Vec::from_iter(changes.into_iter().filter_map(|change| Candidate::new(&outline, change)));
    let switches = candidates.iter().map(Candidate::switch).enumerate().collect();
    let Ok(copy) = InstrumentedCopy::build(tester.runner, tester.monitor, &outline, parsed.dialect, switches).await?
    else {
        return Ok(None);
    };
    let reversed = Form::Counted { earlier: vec![case.clone()] };
    let runs = [(&tester.form, case), (&reversed, tester.form.earlier().first().unwrap_or(case))];
    let all = || copy.switches.iter().copied();
    let pairs =
        all().flat_map(|second| all().take_while(move |&first| first < second).map(move |first| vec![first, second]));
    for edits in all().map(|one| vec![one]).chain(pairs) {
        let steps = 0..=8 * parsed.dialect.budget().steps;
        let request = |(form, case): (&Form, &Case)| Request {
            input: form.input(case),
            side: 1,
            edits: &edits,
            steps: steps.clone(),
            modes: &[],
        };
        let outputs = copy.run(&runs.map(request)).await?;
        if runs.iter().zip(outputs).all(|((form, case), output)| !form.trial(case, output.run).has_failed()) {
            let edits = Vec::from_iter(edits.iter().map(|&at| candidates[at].edit.clone()));
            let name = |code: &str| {
                let code = code.split_once("memset(").map_or(code, |(_, rest)| rest);
                code.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default().to_owned()
            };
            let (fact, line) =
                (Fact::NotReset { names: edits.iter().map(|edit| name(&edit.new)).collect() }, edits[0].line);
            let (function, confidence) = (outline.function_at(line).map(str::to_owned), Confidence::Mended);
            return Ok(Some(Finding {
                kind: Some(Kind::State),
                lines: vec![line],
                function,
                confidence,
                edits,
                ..fact.into()
            }));
        }
    }
    Ok(None)
}
