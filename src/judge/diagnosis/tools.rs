//! What compilers, tracebacks and sanitizers say about the user's own lines.

use super::{
    TIME_LIMITS,
    finding::{Confidence, Fact, Finding, Kind},
    instrument::{
        self, Parsed, line_named,
        outline::Outline,
        roles,
        syntax::{Node, Syntax},
    },
    parts::{
        endless,
        region::{self, Sites},
    },
};
use crate::judge::{
    language::Language,
    monitor::Halt,
    runner::{Build, Built, Ending, Job, Run, Runner, Source},
};

/// The errors that beginners meet, each with the words by which the tools report it. The messages `error-ID` say what
/// to write. `boxed-equals` is the one that no tool reports: it is told when `equals` mends a move.
const COMMON_ERRORS: [(&str, &[&str]); 7] = [
    ("missing-global", &["UnboundLocalError"]),
    ("endless-recursion", &["RecursionError", "StackOverflowError", "Maximum call stack", "stack-overflow"]),
    ("missing-return", &["end of a value-returning function", "missing return statement", "[-Wreturn-type]"]),
    ("none-value", &["NoneType"]),
    ("void-main", &["main' must return", "main’ must return"]),
    ("scanf-s", &["scanf_s"]),
    (
        "bad-index",
        &["IndexError", "IndexOutOfBounds", "out of bounds", "buffer-overflow", "buffer-underflow", "this->size()"],
    ),
];

/// The warnings that nearly always mean a wrong result, by the names that GCC and Clang give them.
const GRAVE_WARNINGS: [&str; 7] =
    ["return-type", "uninitialized", "return-local-addr", "return-stack-address", "sizeof-", "memset-", "empty-body"];
/// A wrong move or a wrong start leads to these, so they say nothing of their own line.
const EFFECTS: [&str; 3] = ["signed integer overflow", "shift", "not a valid value"];

fn error(source: &Source, line: usize, said: &str, confidence: Confidence) -> Option<Finding> {
    let mut id =
        COMMON_ERRORS.iter().find(|(_, signs)| signs.iter().any(|sign| said.contains(sign))).map(|(id, _)| *id);
    let mut lines = vec![(1..=source.text.lines().count()).contains(&line).then_some(line)?];
    let fact = |id| Fact::Error { said: said.trim().into(), id };
    let Some(parsed) = Parsed::new(source) else {
        return Some(Finding { kind: Some(Kind::Crash), region: lines.clone(), lines, confidence, ..fact(id).into() });
    };
    let outline = parsed.outline();
    let mut sites =
        Sites::from_iter(outline.statements().filter(|(_, node)| node.line() == line).map(|(site, _)| site));
    match (id, sites.first().and_then(|&site| outline.node(site).function())) {
        (Some("endless-recursion"), function) => {
            let recursive =
                outline.statements().find(|(_, node)| roles::recurses(*node)).and_then(|(_, node)| node.function());
            let function =
                function.filter(|it| it.descendants().any(|it| it.is_simple() && roles::recurses(it))).or(recursive);
            sites = function.map_or(sites, |function| endless::recursion(&outline, function));
            // Which line the stack ran out on is chance.
            lines.clear();
        }
        (Some("none-value"), _) if let Some(function) = lacks_return(&outline) => {
            (id, lines) = (Some("missing-return"), vec![function.line(), line]);
        }
        (Some("missing-return"), _) => {}
        _ => sites.extend(region::guards(&outline, &sites)),
    }
    let mut finding = region::finding(&outline, Kind::Crash, fact(id), &sites);
    finding.region.extend(lines.iter().filter(|line| !finding.region.contains(line)).collect::<Vec<_>>());
    finding.region.sort_unstable();
    let function = lines.first().map_or(finding.function, |&line| outline.function_at(line).map(str::to_owned));
    Some(Finding {
        confidence: if lines.is_empty() { Confidence::PartOnly } else { confidence },
        lines,
        function,
        ..finding
    })
}

/// The one function whose result is used, and that can end without giving any.
fn lacks_return<'t>(outline: &Outline<'t>) -> Option<Node<'t>> {
    let is_used = |function: Node| {
        let calls = outline
            .root
            .descendants()
            .filter(|it| it.call().is_some_and(|call| Some(call.name.text()) == function.function_name()));
        calls.into_iter().any(|call| !call.is_in(&[Syntax::ExpressionStatement]))
    };
    let functions = outline.root.descendants().filter(|node| node.is_function() && !node.text().contains("yield"));
    let mut lacking = functions.filter(|&it| it.field("body").is_some_and(Node::falls_through) && is_used(it));
    lacking.next().filter(|_| lacking.next().is_none())
}

/// The innermost of the user's frames, with the exception.
fn traceback(stderr: &str, source: &Source) -> Option<Finding> {
    let mut frames = stderr.lines().filter_map(|line| Some(line_named(line, &source.name)?.0));
    let is_exception = |line: &&str| {
        line.starts_with("Exception") || line.split(':').next().is_some_and(|name| name.ends_with("Error"))
    };
    let (line, said) = match source.language {
        Language::Python | Language::PyPy => (frames.next_back()?, stderr.lines().next_back()?),
        Language::Java | Language::Kotlin | Language::JavaScript => {
            (frames.next()?, stderr.lines().find(is_exception)?)
        }
        _ => return None,
    };
    error(source, line, said.strip_prefix("Exception in thread \"main\" ").unwrap_or(said), Confidence::Caught)
}

/// The first thing that a sanitizer or a library's assertion found, at the innermost of the user's frames.
fn sanitizer(stderr: &str, source: &Source) -> Option<Finding> {
    fn said(line: &str) -> Option<&str> {
        let after = |lead| line.split_once(lead).map(|(_, rest)| rest);
        let address =
            after("ERROR: ").filter(|text| text.contains("Sanitizer")).and_then(|text| text.split(" on ").next());
        let said =
            after("runtime error: ").or(address).or_else(|| line.find("Assertion '").map(|start| &line[start..]));
        said.filter(|said| !EFFECTS.iter().any(|effect| said.contains(effect)) && !said.contains("LeakSanitizer"))
    }
    let mut lines = stderr.lines().skip_while(|line| said(line).is_none()).peekable();
    // Large local arrays fill a small stack in a few calls, and that is no endless recursion.
    let text = said(lines.peek()?).filter(|text| !text.contains("stack-overflow") || stderr.contains(" #30 "))?;
    error(source, lines.find_map(|line| line_named(line, &source.name))?.0, text, Confidence::Caught)
}

fn warning(output: &str, source: &Source) -> Option<Finding> {
    let with_name = |grave: &&str| {
        output.lines().find_map(|text| {
            let (line, rest) = line_named(text, &source.name)?;
            let said = rest.split_once(" warning: ")?.1;
            said.rsplit_once("[-W")?.1.starts_with(grave).then(|| error(source, line, said, Confidence::Involved))?
        })
    };
    GRAVE_WARNINGS.iter().find_map(with_name)
}

/// Where a run went wrong, by a traceback or a sanitizer. And the compiler's gravest warning, for want of anything else.
pub async fn inspect<R: Runner>(
    runner: &R,
    source: &Source,
    job: Job,
    run: &Run,
) -> Result<[Option<Finding>; 2], Halt> {
    if !matches!(source.language, Language::C | Language::Cpp) {
        return Ok([traceback(&run.stderr, source).filter(|_| matches!(run.ending, Ending::Crashed(_))), None]);
    }
    let Built::Ready { runner, warnings } = runner.variant(&source.text, Build::Checked).await? else {
        return Ok([None, None]);
    };
    let limit =
        if run.ending == Ending::OutOfTime { Language::Cpp.limits().time } else { TIME_LIMITS * job.time_limit };
    let checked = runner.run(&[Job { time_limit: limit, kept_output: 1 << 16, ..job }], &|_, _| true).await?;
    let mut warning = warning(&warnings, source);
    // With no `return`, optimised code runs on into whatever follows.
    let is_cause = |it: &mut Finding| {
        run.ending != Ending::Finished && matches!(it.fact, Fact::Error { id: Some("missing-return"), .. })
    };
    let caught = checked.first().and_then(|run| sanitizer(&run.stderr, source)).or_else(|| warning.take_if(is_cause));
    Ok([caught, warning])
}

/// For a source that the compiler has rejected.
pub fn of_rejected(output: &str, source: &Source) -> Option<Finding> {
    let is_cpp = |line: &str| {
        let line: String = line.split_whitespace().collect();
        let header = line.strip_prefix("#include<").and_then(|rest| rest.split('>').next());
        line.starts_with("usingnamespace") || header.is_some_and(|name| !name.ends_with(".h") || name.contains("++"))
    };
    if let Some(index) = source.text.lines().position(is_cpp).filter(|_| source.language == Language::C) {
        return Some(Finding { lines: vec![index + 1], confidence: Confidence::Caught, ..Fact::CppInCFile.into() });
    }
    if instrument::bare_code(source).trim().is_empty() {
        return Some(Fact::NoInput.into());
    }
    // The linker names no line.
    let unlinked = source.text.lines().position(|line| line.contains("scanf_s")).filter(|_| output.contains("scanf_s"));
    let errors = instrument::errors(output, &source.name).chain(unlinked.map(|index| (index + 1, "scanf_s")));
    let mut findings = errors.filter_map(|(line, said)| error(source, line, said, Confidence::Caught));
    findings.find_map(|finding| match finding.fact {
        Fact::Error { id: id @ Some("missing-return" | "void-main" | "scanf-s"), .. } => {
            Some(Finding { fact: Fact::Error { said: String::new(), id }, ..finding })
        }
        _ => None,
    })
}
