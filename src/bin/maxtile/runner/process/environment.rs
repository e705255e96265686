//! The variables that a compiler or a solution sees. Nothing of the user's set-up may change a verdict.

use std::{env, ffi::OsString, process::Command};

const FIXED: [(&str, &str); 6] = [
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("GOTOOLCHAIN", "local"),
    ("NO_COLOR", "1"),
    // A leak is no fault here. A failed assertion aborts, and its trace has the user's line.
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:halt_on_error=1"),
];
/// What a program needs to find its runtime, its libraries and its installed packages.
const NEEDED_TO_RUN: &str = "PATH HOME TMPDIR LD_LIBRARY_PATH DYLD_LIBRARY_PATH DYLD_FALLBACK_LIBRARY_PATH PYTHONHOME \
    JAVA_HOME SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT TEMP TMP USERPROFILE APPDATA LOCALAPPDATA";
/// A tool may need any variable, as a version manager does. Those that begin so change what it accepts or prints.
const CHANGE_A_TOOL: &str =
    "PYTHON PYPY NODE_OPTIONS JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA GOFLAGS FORCE_COLOR CLICOLOR_FORCE";

pub fn solution_command(words: &[OsString]) -> Command {
    command(words, |_| false)
}

pub fn tool_command(words: &[OsString]) -> Command {
    command(words, |name| !CHANGE_A_TOOL.split(' ').any(|start| name.starts_with(start)))
}

fn command(words: &[OsString], is_kept: fn(&str) -> bool) -> Command {
    let kept = env::vars_os().filter(|(name, _)| {
        let name = name.to_string_lossy().to_ascii_uppercase();
        is_kept(&name) || NEEDED_TO_RUN.split(' ').any(|needed| name == needed)
    });
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env_clear().envs(kept).envs(FIXED);
    if cfg!(target_os = "linux") {
        // In the C locale the JVM cannot open a path with Hangul.
        command.env("LC_ALL", "C.UTF-8");
    }
    command
}
