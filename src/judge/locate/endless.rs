//! Tells a loop or a recursion that never ends from one that is only long.

use super::{
    defects::{Defect, Test},
    finding::{Kind, Observation},
    mutants::{MutantRunner, RunRequest},
    outline::Outline,
    roles,
    spans::Span,
    syntax::{Node, Syntax::*},
    trace::Mode,
    watch::record,
};
use crate::judge::{boards::Case, monitor::Halt, runner::Runner};

const STEPS: u64 = 200_000;
/// A search of up to six moves has fewer boards, and a row has fewer cells.
const ENDLESS_TURNS: usize = 6000;
/// No search of the problem recurses so deep.
const ENDLESS_DEPTH: usize = 200;

pub async fn find<R: Runner>(
    copy: &MutantRunner<'_, R>,
    outline: &Outline<'_>,
    case: &Case,
    edits: &[usize],
    has_few_moves: bool,
) -> Result<Option<Defect>, Halt> {
    let modes = vec![Mode::Always; outline.sites.len()];
    let result = copy.run_one(RunRequest { case, edits, steps: STEPS, modes: Some(&modes) }).await?;
    let recording = record(outline, &result, &modes);
    let node = |site: usize| outline.sites[site].node;
    let open: Vec<_> = recording.spans.iter().filter(|span| !span.is_finished).collect();
    let defect = |kind, observation, lead: Node, within: &[Node]| {
        let sites = outline
            .statements()
            .filter(|(_, statement)| within.iter().any(|it| it.holds(*statement)))
            .map(|(site, _)| site)
            .collect();
        Some(Defect {
            kind: Some(kind),
            observation,
            case: case.clone(),
            steps: STEPS,
            test: Test::Ends,
            is_no_op: false,
            leads: vec![lead.line()],
            sites,
        })
    };

    let calls: Vec<_> = open.iter().filter(|span| span.is_call).collect();
    if let Some(call) = calls.get(ENDLESS_DEPTH) {
        let function = node(call.site);
        let recursion = function.descendants().find(|&it| it.is_statement() && roles::recurses(it));
        let callers = Vec::from_iter(calls[..ENDLESS_DEPTH].iter().map(|call| node(call.site)));
        return Ok(defect(Kind::Search, Observation::EndlessRecursion, recursion.unwrap_or(function), &callers));
    }
    // With many moves, a loop over all their sequences is long too, but it changes what its condition reads.
    let is_stuck = |span: &Span| {
        let ran = recording.trace.sites(span.turns[span.turns.len() / 2]..span.events.end).map(node);
        let mut parts: Vec<_> = roles::own_parts(node(span.site));
        let mut seen = Vec::new();
        for statement in ran.filter(|it| *it != node(span.site)) {
            if !seen.contains(&statement) {
                seen.push(statement);
                parts.extend(roles::own_parts(statement));
            }
        }
        let read: Vec<_> = node(span.site).condition().into_iter().flat_map(Node::names).map(Node::text).collect();
        let changes = |part: &Node| match part.call() {
            Some(call) => {
                call.receiver.is_some_and(|it| read.contains(&it.text()))
                    && !node(span.site).condition().is_some_and(|it| it.holds(*part))
            }
            None => part.target().is_some_and(|target| read.contains(&target.indexed().0.text())),
        };
        !parts.iter().any(changes) && !seen.iter().any(|statement| statement.is_loop())
    };
    let long = open.iter().rfind(|span| span.turns.len() >= ENDLESS_TURNS && !node(span.site).is(&[ForEach]));
    Ok(long.filter(|span| has_few_moves || is_stuck(span)).and_then(|span| {
        let (endless, function) = (node(span.site), node(span.site).function());
        let merges = function.unwrap_or(endless).descendants().any(roles::doubles);
        let ran = recording.trace.sites(span.turns[span.turns.len() - 2]..span.events.end).map(node);
        let lead = ran.into_iter().find(|it| it.is(&[Continue])).unwrap_or(endless);
        defect(if merges { Kind::Slide } else { Kind::Search }, Observation::EndlessLoop, lead, &[endless])
    }))
}
