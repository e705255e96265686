//! Why a solution fails, as blocks: what is plain to see, or else the likely mistake.

use super::{
    advice,
    block::{Block, Row, Tone},
    messages::Lang,
};
use crate::{
    board::Move,
    explain::limit::MoveLimit,
    judge::{
        diagnosis::catalogue::{Detail, Divergence, Evidence, Finding, OutputCounts},
        locate::Obstacle,
        report::{Failure, Report},
        runner::Source,
        symptoms::{FileProof, Symptom},
        trial::Verdict,
    },
    say,
};

pub fn of(report: &Report, failure: &Failure, lang: Lang) -> Vec<Block> {
    let Failure { analysis, diagnosis, .. } = failure;
    let is_located = !analysis.findings.is_empty();
    let mut blocks = match (&failure.symptom, diagnosis.findings.first()) {
        (Some(Symptom::TooSlow), _) if !is_located => too_slow(report, failure, lang),
        (Some(seen), _) if !is_located || matches!(seen, Symptom::Varies { .. }) => {
            symptom(seen, report.source.as_ref(), lang)
        }
        (None, Some(likeliest)) => finding(likeliest, report, failure, lang),
        _ if report.is_partial || is_located => Vec::new(),
        _ => nothing_found(failure, lang),
    };
    let count: usize = analysis.findings.iter().map(|finding| finding.edits.len()).sum();
    if let (Some(boards), 1..) = (analysis.passed, count) {
        blocks.insert(0, Block::paragraph(say!(lang, "edits-passed", count = count, boards = boards)));
    }
    if let Some(Obstacle::LongerThan(limit)) = analysis.obstacle {
        blocks.push(Block::paragraph(say!(lang, "source-too-long", limit = limit)));
    }
    if report.is_partial {
        blocks.push(Block::Heading { is_finding: false, text: say!(lang, "partial") });
        blocks.push(Block::paragraph(say!(lang, "partial.note")));
    }
    blocks
}

/// A symptom is seen and a mistake is inferred, and their headings say which.
fn heading(form: &str, id: &str, lang: Lang) -> Block {
    Block::Heading { is_finding: true, text: say!(lang, form, title = say!(lang, id), id = id) }
}

pub fn symptom(symptom: &Symptom, source: Option<&Source>, lang: Lang) -> Vec<Block> {
    let evidence = match symptom {
        Symptom::MissingModule { module, .. } => say!(lang, "seen-missing-module", module = module),
        Symptom::CppInCFile { .. } => say!(lang, "seen-cpp"),
        Symptom::ReadsFile { name, proof: FileProof::RightWithFile } => say!(lang, "seen-right-with-file", name = name),
        Symptom::ReadsFile { name, proof: FileProof::FailsToOpen } => say!(lang, "seen-fails-to-open", name = name),
        Symptom::ReadsFile { name, proof: FileProof::IgnoresInput } => say!(lang, "seen-ignores-input", name = name),
        Symptom::WritesFile { name } => say!(lang, "seen-writes-file", name = name),
        Symptom::WrongLabel => say!(lang, "seen-case-label"),
        Symptom::NotReset => say!(lang, "seen-not-reset"),
        Symptom::ReadsCaseCount => say!(lang, "seen-case-count"),
        Symptom::NotOneNumber { holds_answer: true } => say!(lang, "seen-answer-and-more"),
        Symptom::NotOneNumber { holds_answer: false } => say!(lang, "seen-not-one-number"),
        Symptom::Flood => say!(lang, "seen-flood"),
        Symptom::NoOutput => say!(lang, "seen-no-output"),
        Symptom::Varies { other } => say!(lang, "seen-varies", other = other.chars().take(40).collect::<String>()),
        Symptom::Endless => say!(lang, "seen-endless"),
        Symptom::TooSlow => return Vec::new(),
    };
    let quote = symptom.line().zip(source).and_then(|(line, Source { name, text, .. })| {
        let row =
            Row { label: format!("{name}:{line}"), text: text.lines().nth(line - 1)?.trim().into(), tone: Tone::Wrong };
        Some(Block::Rows { rows: vec![row] })
    });
    let advice = Block::paragraph(lang.attribute(symptom.id(), "advice"));
    [heading("cause-seen", symptom.id(), lang), Block::paragraph(evidence)]
        .into_iter()
        .chain(quote)
        .chain([advice])
        .collect()
}

fn too_slow(report: &Report, failure: &Failure, lang: Lang) -> Vec<Block> {
    let near = report.is_near_time_limit.then(|| Block::paragraph(say!(lang, "near-limit.failed")));
    let advice = advice::blocks(&failure.advice, &failure.analysis.cuts, lang);
    [heading("cause-seen", Symptom::TooSlow.id(), lang)].into_iter().chain(near).chain(advice).collect()
}

fn direction(direction: Move, lang: Lang) -> String {
    lang.attribute("slide-direction", &direction.to_string())
}

fn finding(
    Finding { mistake, detail, evidence }: &Finding,
    report: &Report,
    failure: &Failure,
    lang: Lang,
) -> Vec<Block> {
    let evidence = Block::paragraph(match *evidence {
        Evidence::Model { boards, wrong } => say!(lang, "evidence-model", boards = boards, wrong = wrong),
        Evidence::ExtraMoves { boards, far } => say!(lang, "evidence-extra-moves", boards = boards, far = far),
        Evidence::ZeroWhenLocked { boards } => say!(lang, "evidence-zero", boards = boards),
    });
    if let Some(Detail::Plays(limit)) = *detail
        && let Some(problem) = limit.problem()
    {
        let text = say!(lang, "other-problem", problem = problem, limit = limit, id = mistake.id);
        let advice = Block::paragraph(say!(lang, "other-problem.advice", problem = problem));
        let command =
            Block::CommandHint { text: say!(lang, "other-problem.command", problem = problem, limit = limit) };
        return vec![Block::Heading { is_finding: true, text }, evidence, advice, command];
    }
    // What was seen needs no guess beside it.
    if failure.analysis.findings.iter().any(|finding| finding.is_observed() && !finding.lines.is_empty()) {
        return Vec::new();
    }
    let mut blocks = vec![heading("cause-likely", mistake.id, lang), evidence];
    blocks.extend(detail.map(|detail| {
        Block::paragraph(match detail {
            Detail::Plays(MoveLimit(None)) => say!(lang, "detail-plays-on"),
            Detail::Plays(limit) => say!(lang, "detail-plays", limit = limit),
            Detail::OnlySliding(scope) => {
                let [first, last] = [scope[0], scope[scope.len() - 1]].map(|each| direction(each, lang));
                say!(lang, "detail-directions", count = scope.len(), first = first, last = last)
            }
        })
    }));
    let was_seen = failure.analysis.findings.iter().any(|finding| finding.is_observed());
    blocks.extend(
        failure.diagnosis.divergence.iter().filter(|_| !was_seen).flat_map(|found| divergence(found, failure, lang)),
    );
    blocks.extend((!report.hides_fix).then(|| Block::paragraph(lang.attribute(mistake.id, "advice"))));
    blocks
}

fn divergence(divergence: &Divergence, failure: &Failure, lang: Lang) -> Vec<Block> {
    let way = Move::spell(&failure.moves);
    let sentence = match divergence {
        Divergence::StartNotCounted => say!(lang, "divergence-start", tile = failure.trial.case.expected),
        Divergence::NeverFromStart => say!(lang, "divergence-never-from-start", moves = way),
        &Divergence::Drops(step) => {
            let dropped = direction(failure.moves[step], lang);
            say!(lang, "divergence-drops", moves = way, followed = step, step = step + 1, direction = dropped)
        }
        Divergence::Slide { moves, step, line, tiles } => {
            let id = if moves[*step].is_vertical() { "divergence-column" } else { "divergence-row" };
            let (way, towards) = (Move::spell(moves), direction(moves[*step], lang));
            let sentence = say!(lang, id, moves = way, step = step + 1, line = line + 1, direction = towards);
            let digits = tiles.iter().flatten().max().map_or(1, |largest| largest.to_string().len());
            let row = |((label, tone), tiles): ((&str, Tone), &Vec<u64>)| {
                let cells: Vec<_> = tiles.iter().map(|tile| format!("{tile:>digits$}")).collect();
                Row { label: say!(lang, label), text: cells.join(" "), tone }
            };
            let labels = [
                ("divergence-before", Tone::Plain),
                ("divergence-rules", Tone::Right),
                ("divergence-mistaken", Tone::Wrong),
            ];
            return vec![
                Block::paragraph(sentence),
                Block::Rows { rows: labels.into_iter().zip(tiles).map(row).collect() },
            ];
        }
    };
    vec![Block::paragraph(sentence)]
}

fn nothing_found(failure: &Failure, lang: Lang) -> Vec<Block> {
    let heading = Block::Heading { is_finding: false, text: say!(lang, "nothing-found") };
    let hint = Block::CommandHint { text: say!(lang, "compare-slides") };
    let hint = (failure.trial.verdict == Verdict::WrongAnswer).then_some(hint);
    [heading, Block::paragraph(observation(failure, lang))].into_iter().chain(hint).collect()
}

fn observation(Failure { trial, diagnosis, .. }: &Failure, lang: Lang) -> String {
    match (trial.verdict, diagnosis.counts) {
        (Verdict::TimeLimit, _) if trial.run.was_idle => say!(lang, "observed-waiting"),
        (Verdict::TimeLimit, _) => say!(lang, "observed-loop"),
        (Verdict::MemoryLimit, _) => say!(lang, "observed-memory"),
        (Verdict::RuntimeError, _) => say!(lang, "observed-crash"),
        (_, Some(OutputCounts { boards, right, .. })) if right == boards => {
            say!(lang, "observed-large-only", boards = boards)
        }
        // A search that only drops lines can never be too high.
        (_, Some(OutputCounts { boards, low: low @ 1.., high: 0, .. })) => {
            say!(lang, "observed-low", boards = boards, low = low)
        }
        (_, Some(OutputCounts { boards, low, high: high @ 1.., .. })) => {
            say!(lang, "observed-mixed", boards = boards, low = low, high = high)
        }
        _ => say!(lang, "observed-nothing"),
    }
}
