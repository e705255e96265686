//! What the outputs alone show, as blocks: the mistake that they fit, or that none does.

use super::{
    block::{Block, Row, Tone},
    messages::Lang,
};
use crate::{
    board::Move,
    explain::limit::MoveLimit,
    judge::{
        diagnosis::catalogue::{Detail, Divergence, Evidence, Match, OutputCounts},
        report::Failure,
        trial::{Trial, Verdict},
    },
    say,
};

fn direction(direction: Move, lang: Lang) -> String {
    lang.attribute("slide-direction", &direction.to_string())
}

/// For a search that has the depth of the other problem.
pub fn other_problem(limit: MoveLimit, lang: Lang) -> Vec<Block> {
    let told = |problem| {
        let command =
            Block::CommandHint { text: say!(lang, "other-problem.command", problem = problem, limit = limit) };
        [Block::paragraph(say!(lang, "other-problem", problem = problem, limit = limit)), command]
    };
    limit.problem().into_iter().flat_map(told).collect()
}

pub fn known(Match { detail, evidence, divergence: found, .. }: &Match, failure: &Failure, lang: Lang) -> Vec<Block> {
    let evidence = Block::paragraph(match *evidence {
        Evidence::Model { boards, wrong } => say!(lang, "evidence-model", boards = boards, wrong = wrong),
        Evidence::ExtraMoves { boards, far } => say!(lang, "evidence-extra-moves", boards = boards, far = far),
        Evidence::ZeroWhenLocked { boards } => say!(lang, "evidence-zero", boards = boards),
    });
    let mut blocks = vec![evidence];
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
    if let Some(Detail::Plays(limit)) = *detail {
        blocks.extend(other_problem(limit, lang));
    }
    blocks.extend(found.iter().flat_map(|found| divergence(found, failure, lang)));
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

pub fn observation(trial: &Trial, counts: Option<OutputCounts>, lang: Lang) -> String {
    match (trial.verdict, counts) {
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
