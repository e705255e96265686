//! Explanations and reports as HTML: in pieces for the site, and as pages that work offline.
//!
//! The templates escape all text. The script only shows one step of a replay at a time.

mod board;
mod replay;
mod report;
mod tree;

pub use board::{journeys, stage};
pub use replay::story;
pub use report::report;
pub use tree::searches;

use askama::Template;

use super::{
    block::Block,
    group::{self, Member},
    messages::Lang,
};
use crate::say;

/// Compiled from `web/src/replay`, and committed so that building the crate needs only Rust.
const SCRIPT: &str = include_str!("../../../templates/replay.js");

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    lang: Lang,
    title: &'a str,
    /// What tells each from the others, and its markup.
    sections: Vec<(String, String)>,
}

/// The page of `explain`, from the markup for each board.
pub fn explain(title: &str, boards: Vec<String>, lang: Lang) -> String {
    let count = boards.len();
    let section = |(index, markup)| {
        let label = (count > 1).then(|| say!(lang, "page-board-of", number = index + 1, count = count));
        (label.unwrap_or_default(), markup)
    };
    Page { lang, title, sections: boards.into_iter().enumerate().map(section).collect() }.to_string()
}

/// The page of `check`.
pub fn check(title: &str, parts: &[Vec<Block>], lang: Lang) -> String {
    Page { lang, title, sections: vec![(String::new(), report(parts, lang))] }.to_string()
}

#[derive(Template)]
#[template(path = "group.html")]
struct Overview<'a> {
    totals: String,
    rows: &'a [[String; 5]],
    members: &'a [Member],
}

/// The page of `check` for several solutions.
pub fn group(members: &[Member], lang: Lang) -> String {
    let count = |is_counted: fn(&Member) -> bool| members.iter().filter(|member| is_counted(member)).count();
    let (passed, unjudged) = (count(|it| it.record.is_accepted()), count(|it| it.record.verdict.is_none()));
    let failed = members.len() - passed - unjudged;
    let totals = say!(lang, "group-totals", passed = passed, failed = failed, unjudged = unjudged);
    let rows = group::cells(members, lang);
    let section = |(member, row): (&Member, &[String; 5])| {
        (row[0].clone(), if member.parts.is_empty() { String::new() } else { report(&member.parts, lang) })
    };
    let overview = (String::new(), Overview { totals, rows: &rows, members }.to_string());
    let sections = [overview].into_iter().chain(members.iter().zip(&rows[1..]).map(section)).collect();
    Page { lang, title: &say!(lang, "group-title"), sections }.to_string()
}
