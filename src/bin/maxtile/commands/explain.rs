use std::path::PathBuf;

use clap::Args;
use maxtile::{
    Case, Options,
    explain::{
        cuts::Cut,
        story::Story,
        tree::{Comparison, MOST_MOVES},
    },
    say,
    view::{
        page,
        story::{conclusion, partial},
        text,
        tree::{self, Order, Picture},
    },
};

use crate::{
    arguments::{Limits, Moves},
    files, interrupt,
    outcome::{Failure, Outcome, Status},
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
    // The limits are the solver's. The plain searches are bounded by their few moves.
    #[arg(long, conflicts_with_all = ["time_limit", "memory", "threads"])]
    tree: bool,
    #[arg(long, value_name = "NAME", requires = "tree", value_parser = Order::BOTH.map(Order::id))]
    strategy: Option<String>,
    #[arg(long, requires = "tree")]
    no_cuts: bool,
    #[command(flatten)]
    limits: Limits,
}

/// What is found out about one board.
enum Explanation {
    Way(Story),
    Trees { answer: u64, picture: Picture },
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { source, moves, html, force, limits, .. } = arguments;
    let too_many = || Failure::Refused(say!(lang(), "tree-limit", limit = moves.limit, most = MOST_MOVES));
    let tree_moves = arguments.tree.then(|| moves.limit.0.filter(|&moves| moves <= MOST_MOVES).ok_or_else(too_many));
    let tree_moves = tree_moves.transpose()?;
    if let Some(path) = html {
        files::check_writable(path, *force, source.path())?;
    }
    let cases = source.cases_within(limits.time_limit)?;
    interrupt::catch();
    let line = progress::Line::new();
    let options = line.follow(limits.options());
    let (mut status, mut pieces, mut page_cells) = (Status::Done, Vec::new(), 0);
    for (number, case) in (1..).zip(&cases).take_while(|_| !terminal::is_closed()) {
        if number > 1 {
            interrupt::check()?;
        }
        if page_cells > PAGE_CELLS {
            terminal::note(say!(lang(), "page-is-full", count = pieces.len(), total = cases.len()));
            status = Status::Stopped;
            break;
        }
        let explanation = Explanation::find(arguments, tree_moves, case, &options);
        line.clear();
        if html.is_some() {
            page_cells += explanation.cells();
            pieces.push(interrupt::at_once(None, || explanation.markup()));
        } else {
            let heading =
                (cases.len() > 1).then(|| say!(lang(), "board-heading", number = number, line = case.line) + " ");
            let gap = if number > 1 { "\n" } else { "" };
            interrupt::at_once(None, || {
                terminal::print_styled(&format!("{gap}{}", explanation.text(&heading.unwrap_or_default())))
            })?;
        }
        match explanation {
            Explanation::Trees { answer, .. } => source.compare_stated(case, answer, answer),
            Explanation::Way(story) => {
                source.compare_stated(case, story.solution.max_tile, story.solution.upper_bound);
                if let Some(partial) = partial(&story, lang()) {
                    let open = if story.solution.is_proven() { partial } else { conclusion(&story, lang()) };
                    terminal::note(format_args!("{}:{}: {open}", source.name(), case.line));
                    status = Status::Stopped;
                }
            }
        }
    }
    if let Some(path) = html {
        if pieces.len() > 1 {
            interrupt::check()?;
        }
        let name = source.path().and_then(|path| path.file_name()).map(|name| terminal::path_text(name.as_ref()));
        let title = name.unwrap_or_else(|| say!(lang(), if arguments.tree { "tree-page" } else { "page-replay" }));
        files::write_whole(path, &page::explain(&title, pieces, lang()), *force)?;
        terminal::note(say!(lang(), "wrote-page", file = terminal::path_text(path)));
    }
    Ok(status)
}

impl Explanation {
    fn find(arguments: &Arguments, tree_moves: Option<u32>, case: &Case, options: &Options) -> Self {
        let Arguments { moves, strategy, no_cuts, limits, .. } = arguments;
        let Some(tree_moves) = tree_moves else {
            return Self::Way(Story::find(&case.board, moves.limit, options, limits.time_limit));
        };
        let cuts: &[Cut] = if *no_cuts { &[] } else { &Cut::ALL };
        let comparison = interrupt::at_once(None, || Comparison::new(&case.board, tree_moves, cuts));
        let is_wanted = |order: &Order| strategy.as_ref().is_none_or(|id| id == order.id());
        let orders = Vec::from_iter(Order::BOTH.into_iter().filter(is_wanted));
        Self::Trees { answer: comparison.answer(), picture: Picture::new(&comparison, &orders, lang()) }
    }

    fn text(&self, heading: &str) -> String {
        match self {
            Self::Way(story) => text::explanation(story, heading, lang(), terminal::width()),
            Self::Trees { picture, .. } => tree::text(picture, heading, terminal::width()),
        }
    }

    fn markup(&self) -> String {
        match self {
            Self::Way(story) => page::story(story, lang()),
            Self::Trees { picture, .. } => page::searches(picture),
        }
    }

    /// What it costs on a page.
    fn cells(&self) -> usize {
        match self {
            Self::Way(story) => story.frames.len() * (story.start().height() * story.start().width() + FRAME_COST),
            Self::Trees { picture, .. } => picture.drawings.iter().flat_map(|it| it.cards()).count() * FRAME_COST,
        }
    }
}
