//! Finds the variables that keep one board's state for the next, where a run has several boards.

use super::{
    candidate::Candidate,
    confirm::Edited,
    dialect, edits,
    finding::{Confidence, Edit, Finding, Kind, Observation},
    mutants::{MutantRunner, RunRequest},
    parse,
};
use crate::judge::{
    boards::Case,
    form::Form,
    monitor::Halt,
    runner::{Build, Runner},
    trial::{Tester, Trial},
};

/// A variable is named if the run passes once that, alone or with one other, is reset before each board.
pub async fn not_reset<R: Runner>(tester: &Tester<'_, R>, case: &Case) -> Result<Option<Finding>, Halt> {
    let (Ok((dialect, tree)), Some(source)) = (parse(tester.runner), tester.runner.source()) else { return Ok(None) };
    let outline = dialect::outline(dialect, &tree);
    let (names, candidates): (Vec<_>, Vec<Candidate>) = edits::between_cases(&outline, dialect).into_iter().unzip();
    let holds = vec![true; candidates.len()];
    let Some(copy) = MutantRunner::build(tester, &outline, dialect, &candidates, holds, &[]).await? else {
        return Ok(None);
    };
    let all = || 0..candidates.len();
    let pairs = all().flat_map(|second| (0..second).map(move |first| vec![first, second]));
    let choices = Vec::from_iter(all().map(|one| vec![one]).chain(pairs));
    let steps = 2 * dialect.budget().steps;
    let requests = Vec::from_iter(choices.iter().map(|edits| RunRequest { case, edits, steps, modes: None }));
    let results = copy.run_until(&requests, |_, result| !result.trial.has_failed()).await?;
    let Some(chosen) = results.iter().position(|result| !result.trial.has_failed()).map(|at| &choices[at]) else {
        return Ok(None);
    };
    let edits = Vec::from_iter(chosen.iter().map(|&at| candidates[at].edit.clone()));
    let text = Edit::apply(&edits, &source.text);
    // The boards in the other order show that the edit does not merely suit these two.
    let (earlier, reversed) = (tester.form.earlier(), tester.in_form(Form::Counted { earlier: vec![case.clone()] }));
    let Some(edited) = Edited::build(&reversed, source, &text, Build::Judge).await? else { return Ok(None) };
    if edited.first_failure(&[earlier, std::slice::from_ref(case)].concat(), Trial::has_failed).await?.is_some() {
        return Ok(None);
    }
    let (line, names) = (edits[0].line, chosen.iter().map(|&at| names[at].clone()).collect());
    Ok(Some(Finding {
        kind: Kind::State,
        observation: Observation::NotReset { names },
        is_elsewhere: false,
        lines: vec![line],
        function: outline.function_at(line).map(str::to_owned),
        confidence: Confidence::Mended,
        edits,
    }))
}
