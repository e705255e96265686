//! The changes to a program's boards, from one snapshot to the next.

use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

use super::{
    position::Position,
    trace::{Happening, Snapshot, Trace, named},
};
use crate::judge::diagnosis::instrument::{
    copy::Mode,
    outline::{Outline, Role, Site},
    roles,
    syntax::Syntax,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It is a board that the statement read, or one from earlier that was kept out of sight.
    Copy,
    /// The same, but rotated or mirrored.
    Turn,
    /// It has no tiles.
    Blank,
    /// It is a new board: a move, or one pass of a move.
    Work,
}

pub struct Write {
    /// The event of the statement that made it, and the one that shows it.
    pub since: usize,
    pub at: usize,
    pub before: Option<Rc<Position>>,
    pub after: Rc<Position>,
    /// The boards that the statement read, as they were before.
    pub sources: Vec<Rc<Position>>,
    pub effect: Effect,
}

/// Whether a board's name, such as `node.cells` or `boards#2`, has one of these as a part.
pub fn is_among(board: &str, names: &[&str]) -> bool {
    board.split(['.', '-', '>', '#']).any(|part| names.contains(&part))
}

/// The array and the index of `boards#2`.
fn layer(name: &str) -> Option<(&str, isize)> {
    let (array, index) = name.split_once('#')?;
    Some((array, index.parse().ok()?))
}

/// Whether a site does more to cells than to copy them.
fn computes(site: &Site) -> bool {
    site.role == Role::Statement && !site.node.is_loop() && !roles::copies(site.node)
}

/// In order, from when the program first holds its input.
pub fn find(outline: &Outline, trace: &Trace, modes: &[Mode]) -> Vec<Write> {
    let computing =
        Vec::from_iter(outline.sites.iter().zip(modes).map(|(site, &mode)| mode == Mode::Once && computes(site)));
    // An array without a value shows whatever its memory held.
    let is_bare = |site: &Site| {
        outline.is_typed
            && site.node.is_declaration()
            && !site.node.children().iter().any(|it| it.is(&[Syntax::Declarator]))
    };
    let bare = Vec::from_iter(outline.sites.iter().map(is_bare));
    let first_layer = trace
        .snapshots(trace.all())
        .iter()
        .filter(|it| it.position.class == trace.start.class)
        .find_map(|it| layer(&it.name));
    let step = if first_layer.is_some_and(|(_, at)| at > 1) { -1 } else { 1 };
    // For each open call, its variables as last shown, and the event at which that was.
    let mut frames = vec![(HashMap::<Rc<str>, Rc<Position>>::new(), None::<usize>)];
    let (mut writes, mut seen, mut recent, mut since) =
        (Vec::<Write>::new(), HashSet::new(), Vec::<Snapshot>::new(), 0);
    for (at, event) in trace.events.iter().enumerate() {
        match event.happening {
            Happening::Entered(_) => frames.push(Default::default()),
            Happening::Left if frames.len() > 1 => drop(frames.pop()),
            _ => {}
        }
        let (shown, is_result) = (trace.shown_at(at), event.happening == Happening::Left);
        let Some((variables, own)) = frames.last_mut().filter(|_| event.step.is_some() || !shown.is_empty()) else {
            continue;
        };
        let own_site = own.and_then(|own| trace.site_at(own));
        for Snapshot { name, position: after } in shown.iter().filter(|_| seen.contains(&trace.start.class)) {
            let before = variables.get(name).or(named(&recent, name).filter(|_| own.is_none())).filter(|_| !is_result);
            // A list of results is for a moment as long as a board has cells.
            let has_grown =
                |site| before.is_none() && roles::pushed_to(outline.node(site)).any(|it| it.text() == &**name);
            let is_no_write = own_site.is_some_and(|site| bare[site] || has_grown(site));
            if before.is_some_and(|before| before.cells == after.cells) || is_no_write {
                continue;
            }
            let sites = Vec::from_iter(trace.sites(since..at).chain(own_site.filter(|_| !is_result)));
            // In an array with a board for each depth, a move reads the board before its own, and the others are stale.
            let is_near = |it: &Snapshot| match (layer(name), layer(&it.name)) {
                (Some((array, own)), Some((other, at))) if array == other => at == own || at == own - step,
                _ => true,
            };
            let is_read = |it: &&Snapshot| {
                is_near(it) && sites.iter().any(|&site| is_among(&it.name, &outline.sites[site].reads))
            };
            let sources = Vec::from_iter(recent.iter().filter(is_read).filter(|it| it.position.has_tiles()));
            // A call passes boards in and out under other names.
            let crosses_call = *own != Some(since);
            let known = || recent.iter().filter(|it| crosses_call && is_near(it) || is_read(it)).map(|it| &it.position);
            let is_reloaded = seen.contains(&after.class)
                && !sites.iter().any(|&site| computing[site])
                && !sources.iter().any(|it| !it.name.contains('#') && it.position.leads_to(after));
            let effect = match () {
                _ if !after.has_tiles() => Effect::Blank,
                _ if known().any(|it| it.cells == after.cells) => Effect::Copy,
                _ if known().any(|it| it.class == after.class) => Effect::Turn,
                _ if is_reloaded || sources.is_empty() && !sites.iter().any(|&site| computing[site]) => Effect::Copy,
                // Two names for one board.
                _ if writes.last().is_some_and(|last| last.at == at && last.after.class == after.class) => Effect::Copy,
                _ => Effect::Work,
            };
            let sources = sources.iter().map(|it| it.position.clone()).collect();
            writes.push(Write { since, at, before: before.cloned(), after: after.clone(), sources, effect });
        }
        seen.extend(shown.iter().map(|it| it.position.class));
        if !is_result {
            variables.extend(shown.iter().map(|it| (it.name.clone(), it.position.clone())));
            (*own, since) = (Some(at), at);
            recent.clear();
        }
        recent.extend_from_slice(shown);
    }
    writes
}
