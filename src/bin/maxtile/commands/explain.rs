use std::path::PathBuf;

use clap::Args;
use maxtile::{
    explain::story::Story,
    say,
    view::{
        page,
        story::{conclusion, partial},
        text,
    },
};

use crate::{
    arguments::{Limits, Moves},
    files, interrupt,
    outcome::{Outcome, Status},
    progress,
    source::Source,
    terminal::{self, lang},
};

/// What the boards of one page may cost together, in cells. This bounds its size, and the memory for it.
const PAGE_CELLS: usize = 1 << 20;
/// The choices and captions beside a board, in cells.
const FRAME_COST: usize = 200;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    moves: Moves,
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[arg(long, requires = "html")]
    force: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { source, html, force, limits, .. } = arguments;
    if let Some(path) = html {
        files::check_writable(path, *force, source.path())?;
    }
    let cases = source.cases_within(limits.time_limit)?;
    interrupt::catch();
    let line = progress::Line::new();
    let options = line.follow(limits.options());
    let (mut status, mut stories, mut page_cells) = (Status::Done, Vec::new(), 0);
    for (number, case) in (1..).zip(&cases).take_while(|_| !terminal::is_closed()) {
        if number > 1 {
            interrupt::check()?;
        }
        if page_cells > PAGE_CELLS {
            terminal::note(say!(lang(), "page-is-full", count = stories.len(), total = cases.len()));
            status = Status::Stopped;
            break;
        }
        let story = Story::find(&case.board, arguments.moves.limit, &options, limits.time_limit);
        line.clear();
        if html.is_none() {
            let heading =
                (cases.len() > 1).then(|| say!(lang(), "board-heading", number = number, line = case.line) + " ");
            let gap = if number > 1 { "\n" } else { "" };
            interrupt::at_once(None, || {
                let text = text::explanation(&story, &heading.unwrap_or_default(), lang(), terminal::width());
                terminal::print_styled(&format!("{gap}{text}"))
            })?;
        }
        source.compare_stated(case, story.solution.max_tile, story.solution.upper_bound);
        if let Some(partial) = partial(&story, lang()) {
            let open = if story.solution.is_proven() { partial } else { conclusion(&story, lang()) };
            terminal::note(format_args!("{}:{}: {open}", source.name(), case.line));
            status = Status::Stopped;
        }
        if html.is_some() {
            page_cells += story.frames.len() * (case.board.height() * case.board.width() + FRAME_COST);
            stories.push(story);
        }
    }
    if let Some(path) = html {
        if stories.len() > 1 {
            interrupt::check()?;
        }
        let title = source.path().and_then(|path| path.file_name()).map(|name| terminal::path_text(name.as_ref()));
        let page = interrupt::at_once(None, || page::explain(title.as_deref(), &stories, lang()));
        files::write_whole(path, &page, *force)?;
        terminal::note(say!(lang(), "wrote-page", file = terminal::path_text(path)));
    }
    Ok(status)
}
