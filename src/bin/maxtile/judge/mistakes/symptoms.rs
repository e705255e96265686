//! Mistakes around the algorithm, which show in how a program runs rather than in its answers.

use super::Finding;
use crate::{
    judge::trial::{Bench, Trial, Verdict},
    outcome::Outcome,
    terminal::escaped,
};

/// On a board this small, a few moves take no time in any language.
const TRIVIAL: (usize, u32) = (4, 6);

pub fn too_slow(failure: &Trial, bench: &Bench) -> Option<Finding> {
    let side = failure.case.grid.side;
    let is_trivial = side <= TRIVIAL.0 && bench.oracle.limit.0.is_some_and(|moves| moves <= TRIVIAL.1);
    (failure.verdict == Verdict::TimeLimit && !is_trivial && !failure.run.was_idle()).then(|| Finding {
        id: "too-slow",
        title: "the search is too slow".into(),
        evidence: format!("It ran out of time on a {side}×{side} board, also when run alone."),
        departure: None,
        advice: "Skip a move that changes nothing, and cut a line whose largest tile cannot beat the best even by \
                 doubling on every move left. Copy rows, not objects (no `deepcopy`). `maxtile submission` prints \
                 a fast solution to study.",
    })
}

/// `trials` are on small boards.
pub fn debug_output(trials: &[Trial]) -> Option<Finding> {
    let noisy = || trials.iter().filter(|trial| trial.is_noisy());
    let has_answer = |trial: &&Trial| {
        let mut numbers = trial.numbers();
        [numbers.next(), numbers.next_back()].contains(&Some(trial.case.expected))
    };
    let (count, right) = (noisy().count(), noisy().filter(has_answer).count());
    // Most, not all: there may be a second mistake.
    (right >= 3 && 2 * right > count).then(|| Finding {
        id: "debug-output",
        title: "it prints more than the answer".into(),
        evidence: format!("On {right} of {count} boards the right answer is there, with other text around it."),
        departure: None,
        advice: "The judge compares all of standard output. Remove prompts and debug prints, or send them to standard error.",
    })
}

/// Proven by putting the board into the file, where that can be done.
pub fn reads_file(failure: &Trial, bench: &Bench) -> Outcome<Option<Finding>> {
    let finding = |evidence| Finding {
        id: "reads-file",
        title: "it reads a file instead of standard input".into(),
        evidence,
        departure: None,
        advice: "The judge gives the board on standard input. Remove the `freopen`, `open` or `setIn` that you tested with.",
    };
    let complaint = String::from_utf8_lossy(&failure.run.stderr);
    let is_missing = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT", "NotFound"]
        .iter()
        .any(|sign| complaint.contains(sign));
    for name in file_names(&bench.program.source).chain(file_names(&complaint)).take(4) {
        let shown = escaped(name);
        match bench.run_with_file(&failure.case, name)? {
            Some(trial) if trial.verdict == Verdict::Accepted => {
                return Ok(Some(finding(format!("With the board in `{shown}` it answers right."))));
            }
            _ if is_missing && complaint.contains(name) => {
                return Ok(Some(finding(format!("It fails to open `{shown}`."))));
            }
            None if bench.ignores_input(failure)? => {
                return Ok(Some(finding(format!("It names `{shown}`, and prints the same whatever the input."))));
            }
            _ => {}
        }
    }
    Ok(None)
}

fn file_names(text: &str) -> impl Iterator<Item = &str> {
    let is_name = |word: &&str| {
        let word = word.to_ascii_lowercase();
        word != "system.in"
            && ([".txt", ".in", ".inp", ".dat"].iter().any(|ending| word.ends_with(ending)) || word == "input")
    };
    let quoted = text.lines().flat_map(|line| line.split(['"', '\'', '`']).skip(1).step_by(2));
    quoted
        .chain(text.split_whitespace().filter(|word| word.contains('.') && !word.contains(['"', '\'', '('])))
        .filter(is_name)
}

/// What can be said when no mistake fits.
pub fn observation(failure: &Trial, trials: &[Trial]) -> String {
    let wrong = || {
        trials.iter().filter_map(|trial| Some(trial.number()?.cmp(&trial.case.expected))).filter(|order| order.is_ne())
    };
    let (low, high) = (wrong().filter(|order| order.is_lt()).count(), wrong().filter(|order| order.is_gt()).count());
    match failure.verdict {
        Verdict::TimeLimit if failure.run.was_idle() => {
            "It was waiting rather than computing: does it read more than the input holds?".into()
        }
        Verdict::TimeLimit => "So small a board takes no time: look for a loop that never ends.".into(),
        Verdict::OutputLimit => "Look for a print inside the search, or inside a loop that never ends.".into(),
        Verdict::MemoryLimit => {
            "Look for a queue or a set that keeps every board, or a recursion that never ends.".into()
        }
        Verdict::RuntimeError => "Run it on this board in a debugger, or with bounds checks on.".into(),
        _ if failure.number().is_none() => "It should print one number.".into(),
        _ if low + high == 0 => {
            format!("It was right on all {} small boards tried: look at array sizes and number types.", trials.len())
        }
        _ => {
            // A search that only drops lines can never be too high.
            let cuts = if high == 0 { " If it has cuts or a visited set, try it without them." } else { "" };
            format!(
                "Of {} small boards, it was too low on {low} and too high on {high}.{cuts} To test your slides, compare \
                 them on this board with `maxtile play --steps MOVES`.",
                trials.len()
            )
        }
    }
}
