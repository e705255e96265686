use std::path::PathBuf;

use clap::Args;
use maxtile::{
    explain::story::Story,
    view::{page, text, words::interval},
};

use crate::{
    arguments::{Limits, Moves},
    files, interrupt,
    outcome::{Outcome, Status},
    progress,
    source::Source,
    terminal,
};

const EXAMPLES: &str = "\
Examples:
  maxtile explain board.txt
  maxtile explain -k 10 --html replay.html board.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    moves: Moves,
    /// Write an animated page that works offline, instead of text
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Replace the page if it exists
    #[arg(long, requires = "html")]
    force: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { source, html, force, limits, .. } = arguments;
    if let Some(path) = html {
        files::check_writable(path, *force)?;
    }
    let cases = source.cases()?;
    interrupt::catch();
    let line = progress::Line::new();
    let options = line.follow(limits.options());
    let (mut status, mut stories) = (Status::Done, Vec::new());
    for (index, case) in cases.iter().enumerate() {
        if index > 0 {
            interrupt::check()?;
        }
        let story = Story::find(&case.board, arguments.moves.limit, &options, limits.time_limit);
        line.clear();
        if html.is_none() {
            let heading =
                if cases.len() > 1 { format!("Board {} (line {}). ", index + 1, case.line) } else { String::new() };
            let gap = if index > 0 { "\n" } else { "" };
            terminal::print_styled(&format!(
                "{gap}{}",
                text::explanation(&story, &heading, terminal::lang(), terminal::width())
            ))?;
        }
        source.compare_stated(case, story.solution.max_tile, story.solution.upper_bound);
        if let Some(stop) = story.solution.stopped {
            terminal::note(format_args!(
                "{}:{}: {}",
                source.name(),
                case.line,
                interval(stop, &story.solution, terminal::lang())
            ));
            status = Status::Stopped;
        }
        stories.extend(html.is_some().then_some(story));
    }
    if let Some(path) = html {
        let title = source.path().and_then(|path| path.file_name()).map(|name| terminal::path_text(name.as_ref()));
        files::write_whole(path, &page::explain(title.as_deref(), &stories, terminal::lang()), *force)?;
        terminal::note(format_args!("Wrote {}", terminal::path_text(path)));
    }
    Ok(status)
}
