//! Writing to standard output and standard error.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
    sync::OnceLock,
};

use maxtile::view::{
    messages::Lang,
    style::{RED, YELLOW, escaped},
};
use serde::Serialize;

/// Wide enough for a 20×20 board.
const DEFAULT_WIDTH: usize = 120;

static LANG: OnceLock<Lang> = OnceLock::new();

/// `COLUMNS`, or else the width of the terminal that standard output goes to.
pub fn width() -> usize {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    asked.or_else(measured).unwrap_or(DEFAULT_WIDTH).clamp(20, 1000)
}

pub fn print(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes()).and_then(|()| output.flush())
}

/// Leaves the styles out unless the output is a terminal that wants colour.
pub fn print_styled(text: &str) -> io::Result<()> {
    let mut output = anstream::stdout().lock();
    output.write_all(text.as_bytes()).and_then(|()| output.flush())
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    print(&(serde_json::to_string(value)? + "\n"))
}

pub fn note(message: impl Display) {
    // There is nowhere left to report a broken standard error.
    let _ = anstream::stderr().write_all(format!("{message}\n").as_bytes());
}

pub fn warn(message: impl Display) {
    note(format_args!("{YELLOW}warning:{YELLOW:#} {message}"));
}

pub fn error(message: impl Display) {
    note(format_args!("{RED}error:{RED:#} {message}"));
}

pub fn path_text(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

/// The language of `--lang`, or else of the environment.
pub fn lang() -> Lang {
    *LANG.get_or_init(|| {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let named = ["MAXTILE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        named.or_else(sys_locale::get_locale).map_or_else(Lang::default, |locale| Lang::of_locale(&locale))
    })
}
