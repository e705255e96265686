//! A program's own steps, for a terminal and for a page.

use std::cmp::Reverse;

use unicode_width::UnicodeWidthStr;

use super::{
    block::Picture,
    messages::Lang,
    style::{DIM, RED, clipped, escaped, padded},
};
use crate::{
    judge::diagnosis::{Mark, Rows, Step},
    say,
};

/// A terminal gets so many lines, and a page so many steps.
const MOST_LINES: usize = 12;
pub const MOST_ON_A_PAGE: usize = 60;

/// At most so many, in order. Whole lines of the source are left out, the least telling first. If that is not enough,
/// the steps far from the mark or from the start go.
pub fn chosen(steps: &[Step], most: usize) -> Vec<Step> {
    let weight = |step: &Step| match step.outcome {
        _ if step.mark.is_some() || !step.changes.is_empty() || step.decides_merge => None,
        None if !step.values.is_empty() => Some(2),
        Some(_) => Some(1),
        None => Some(0),
    };
    let mut kept = steps.to_vec();
    while kept.len() > most {
        let count = |line| kept.iter().filter(|step| step.line == line && weight(step).is_some()).count();
        let least = kept.iter().filter_map(|step| Some((weight(step)?, Reverse(count(step.line)), step.line))).min();
        let Some((_, Reverse(count), line)) = least else { break };
        if kept.len() - count < most / 2 {
            break;
        }
        kept.retain(|step| step.line != line || weight(step).is_none());
    }
    let end = kept.iter().position(|step| step.mark.is_some()).map_or(0, |mark| mark + 2).max(most).min(kept.len());
    kept[end.saturating_sub(most)..end].to_vec()
}

fn spelt(rows: &Rows) -> String {
    let row = |row: &Vec<i64>| {
        if row.is_empty() { "[]".into() } else { Vec::from_iter(row.iter().map(i64::to_string)).join(" ") }
    };
    Vec::from_iter(rows.iter().map(row)).join(" / ")
}

fn mark(mark: Mark, lang: Lang) -> String {
    match mark {
        Mark::NewTile(tile) => say!(lang, "mark-new-tile", tile = tile),
        Mark::BoardGone => say!(lang, "mark-board-gone"),
        Mark::Stops => say!(lang, "mark-stops"),
    }
}

fn outcome(step: &Step, lang: Lang) -> Vec<String> {
    let values = Vec::from_iter(step.values.iter().map(|(name, value)| format!("{name}={value}"))).join(" ");
    let outcome = step.outcome.map(|outcome| say!(lang, if outcome { "step-true" } else { "step-false" }));
    outcome.into_iter().chain((!values.is_empty()).then_some(values)).collect()
}

/// For a page, which draws the tiles.
pub fn result(step: &Step, lang: Lang) -> String {
    Vec::from_iter(outcome(step, lang).into_iter().chain(step.mark.map(|it| mark(it, lang)))).join(" · ")
}

/// Each list and board as it is after the step of this index. What that step changed is marked.
pub fn state(steps: &[Step], index: usize) -> Vec<Picture> {
    let mut shown: Vec<(&String, &Rows, &Rows)> = Vec::new();
    for (at, step) in steps[..=index].iter().enumerate() {
        for (name, rows) in &step.changes {
            match shown.iter_mut().find(|(known, ..)| *known == name) {
                Some((_, now, before)) => {
                    (*now, *before) = (rows, if at == index && now[0].len() == rows[0].len() { *now } else { rows })
                }
                None => shown.push((name, rows, rows)),
            }
        }
    }
    let drawn = shown.into_iter().filter(|(_, rows, _)| !rows[0].is_empty());
    drawn.map(|(name, rows, before)| Picture::compared(name.clone(), rows, before)).collect()
}

pub fn draw(steps: &[Step], indent: &str, lang: Lang, width: usize) -> String {
    let shown = chosen(steps, MOST_LINES);
    let codes = Vec::from_iter(shown.iter().map(|step| clipped(&escaped(&step.code), (width / 2).max(20))));
    let column = codes.iter().map(|code| code.width()).max().unwrap_or(0);
    let mut drawn = String::new();
    for (step, code) in shown.iter().zip(codes) {
        let change = |(name, rows): &(String, Rows)| {
            if name.is_empty() { spelt(rows) } else { format!("{name}: {}", spelt(rows)) }
        };
        let result = Vec::from_iter(step.changes.iter().map(change).chain(outcome(step, lang))).join("  ");
        let note = step.mark.map(|it| format!("  {RED}← {}{RED:#}", mark(it, lang))).unwrap_or_default();
        let line = format!(
            "{indent}{DIM}{:>4}{DIM:#}  {}  {}",
            step.line,
            padded(&code, column),
            clipped(&escaped(&result), width)
        );
        drawn += &format!("{}{note}\n", line.trim_end());
    }
    drawn
}
