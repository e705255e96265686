//! Writing to standard output and standard error.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    path::Path,
    sync::{
        LazyLock, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use maxtile::{
    say,
    view::{
        messages::Lang,
        style::{RED, YELLOW, escaped},
    },
};
use serde::Serialize;

/// Wide enough for a 20×20 board.
const DEFAULT_WIDTH: usize = 120;

static CHOSEN_LANG: OnceLock<Lang> = OnceLock::new();
static IS_CLOSED: AtomicBool = AtomicBool::new(false);

/// `COLUMNS`, or else the width of the terminal that standard output goes to.
pub fn width() -> usize {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    asked.or_else(measured).unwrap_or(DEFAULT_WIDTH).clamp(20, 1000)
}

pub fn print(text: &str) -> io::Result<()> {
    write(io::stdout().lock(), text)
}

/// Leaves the styles out unless the output is a terminal that wants colour.
pub fn print_styled(text: &str) -> io::Result<()> {
    write(anstream::stdout().lock(), text)
}

/// A closed pipe is no error, so that a command still ends with its own status.
fn write(mut output: impl Write, text: &str) -> io::Result<()> {
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            IS_CLOSED.store(true, Relaxed);
            Ok(())
        }
        written => written,
    }
}

/// Whether nobody reads the output any more. Work that only prints can then end.
pub fn is_closed() -> bool {
    IS_CLOSED.load(Relaxed)
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    print(&(serde_json::to_string(value)? + "\n"))
}

pub fn note(message: impl Display) {
    // There is nowhere left to report a broken standard error.
    let _ = anstream::stderr().write_all(format!("{message}\n").as_bytes());
}

pub fn warn(message: impl Display) {
    note(format_args!("{YELLOW}{}{YELLOW:#} {message}", say!(lang(), "label-warning")));
}

pub fn error(message: impl Display) {
    note(format_args!("{RED}{}{RED:#} {message}", say!(lang(), "label-error")));
}

pub fn path_text(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

/// Takes the value of `--lang`.
pub fn choose_lang(code: Option<&str>) {
    if let Some(code) = code {
        CHOSEN_LANG.get_or_init(|| Lang::of_locale(code));
    }
}

/// For result lines, such as `valid`, that a person reads on a terminal and a script anywhere else.
pub fn result_lang() -> Lang {
    if io::stdout().is_terminal() { lang() } else { Lang::English }
}

/// The language of `--lang`, or else of the environment.
pub fn lang() -> Lang {
    static OF_SYSTEM: LazyLock<Lang> = LazyLock::new(|| {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let named = ["MAXTILE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        named.or_else(sys_locale::get_locale).map_or_else(Lang::default, |locale| Lang::of_locale(&locale))
    });
    CHOSEN_LANG.get().copied().unwrap_or_else(|| *OF_SYSTEM)
}
