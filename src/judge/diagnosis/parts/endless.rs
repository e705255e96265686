//! Where a program is that does not finish on a small board.

use super::{
    region::{self, Sites, steers},
    watch::Watcher,
};
use crate::{
    board::Board,
    judge::{
        diagnosis::{
            finding::{Confidence, Fact, Finding, Kind},
            instrument::{
                copy::Mode,
                outline::Outline,
                roles,
                syntax::{
                    Node,
                    Syntax::{ForEach, If},
                },
            },
            record::{position::Position, spans, steps},
        },
        monitor::Halt,
        runner::Runner,
    },
};

const STEPS: u64 = 200_000;
/// A search of up to six moves has fewer boards, and a row has fewer cells.
const MANY_TURNS: usize = 6000;
/// No search of the problem recurses so deep.
const MANY_CALLS: usize = 200;
/// Enough for a few turns of a loop that has made so many in [`STEPS`].
const LAST_STEPS: u64 = 200;
/// The methods that leave a container as it is.
const QUERIES: [&str; 9] = ["empty", "isEmpty", "size", "length", "front", "back", "top", "peek", "get"];

/// The tests of a recursive function that could end it, and its calls of itself.
pub fn recursion(outline: &Outline, function: Node) -> Sites {
    let within = outline.statements().filter(|(_, node)| function.holds(*node));
    let first = function.field("body").and_then(|body| body.children().into_iter().find(|it| it.is(&[If])));
    let is_end = |node: Node| {
        first.is_some_and(|test| test == node || test.field("consequence").is_some_and(|it| it.holds(node)))
    };
    within.filter(|&(_, node)| steers(node) || roles::recurses(node) || is_end(node)).map(|(site, _)| site).collect()
}

/// With many moves, a long loop is told only if it is stuck.
pub async fn find<R: Runner>(
    watcher: &Watcher<'_, '_, R>,
    board: &Board,
    has_few_moves: bool,
) -> Result<Option<Finding>, Halt> {
    let outline = watcher.seen.outline;
    let [always, detail] = [Mode::Always, Mode::Detail].map(|mode| vec![mode; outline.sites.len()]);
    let trace = watcher.trace(board, 0..=STEPS, &always).await?;
    let (spans, _) = spans::spans(outline, &trace, &always);
    let open = || spans.iter().filter(|span| !span.is_finished);
    if let Some(call) = open().filter(|span| span.is_call).nth(MANY_CALLS) {
        let fact = Fact::Error { said: String::new(), id: Some("endless-recursion") };
        return Ok(Some(region::finding(outline, Kind::Search, fact, &recursion(outline, outline.node(call.site)))));
    }
    let long = open().rfind(|span| span.turns.len() >= MANY_TURNS && !outline.node(span.site).is(&[ForEach]));
    let Some(long) = long else { return Ok(None) };
    let (node, turns) = (outline.node(long.site), long.turns.len());

    let last = watcher.trace(board, STEPS - LAST_STEPS..=STEPS, &detail).await?;
    let starts = Vec::from_iter(last.all().filter(|&at| last.site_at(at) == Some(long.site + 1)));
    let [first, second, third, ..] = starts[..] else { return Ok(None) };
    let state = |at: usize| {
        (
            last.events[at].happening,
            &last.events[at].values,
            Vec::from_iter(last.shown_at(at).iter().map(|it| &it.position.cells)),
        )
    };
    let mut sites = last.site_set(first..third);
    sites.insert(long.site);
    // Only numbers and short lists are shown, so anything else that may change counts as changing.
    let may_change = |part: &Node| match part.call() {
        Some(call) => {
            call.receiver.is_some() && !QUERIES.contains(&call.name.text())
                || !QUERIES.contains(&call.name.text())
                    && call.name.text() != "len"
                    && node.condition().is_some_and(|it| it.holds(*part))
        }
        None => part.target().is_some_and(|it| {
            !last.events[first..second].iter().flat_map(|it| &it.values).any(|(name, _)| name == it.indexed().0.text())
                && !last.snapshots(first..second).iter().any(|shown| &*shown.name == it.indexed().0.text())
        }),
    };
    let is_stuck = (first..second).map(state).eq((second..third).map(state))
        && !sites.iter().any(|&site| roles::own_parts(outline.node(site)).iter().any(may_change));
    let told = steps::tell(outline, &last, first..third, &|_| true, &Position::rows);
    let kind =
        if node.function().unwrap_or(node).descendants().any(roles::doubles) { Kind::Slide } else { Kind::Search };
    Ok((is_stuck || has_few_moves).then(|| Finding {
        lines: vec![node.line()],
        confidence: Confidence::Involved,
        steps: told.into_iter().map(|(_, step)| step).collect(),
        ..region::finding(outline, kind, Fact::LongLoop { turns, is_stuck }, &sites)
    }))
}
