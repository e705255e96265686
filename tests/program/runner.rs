//! What `check` does about toolchains and processes, as seen from outside. The rest is tested beside the runner.
#![cfg(target_os = "linux")]

use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use crate::common::{MAXTILE, Ran, command, has, run};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

/// A learner's folder, with `bin` first on the PATH, and a temporary folder with Hangul in its name.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        ["bin", "home", "임시 폴더"].iter().try_for_each(|name| fs::create_dir(desk.path(name))).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path("home").join(name), text).unwrap();
    }

    fn script(&self, path: &str, body: &str) {
        // A file that this process has open for writing while another test forks could not be run.
        let mut writer = Command::new("sh");
        run(writer.args(["-c", r#"cat > "$0""#]).arg(self.path(path)), format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(path), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// One move is quick to check, and other tests load the machine.
    fn check(&self, words: &str) -> Command {
        let time = if words.contains("--time-limit") { "" } else { "--time-limit 60" };
        let mut command = command(&format!("check -k 1 {time} {words}"));
        let path = format!("{}:{}", self.path("bin").display(), std::env::var("PATH").unwrap());
        command.current_dir(self.path("home")).env("PATH", path).env("MAXTILE", MAXTILE).env("LC_ALL", "C");
        command.env("TMPDIR", self.path("임시 폴더")).env("MAXTILE_CACHE_DIR", self.path("cache"));
        command.env("NOTES", self.path("notes"));
        command
    }

    fn ran(&self, words: &str) -> Ran {
        run(&mut self.check(words), "")
    }

    fn verdict(&self, words: &str) -> String {
        self.ran(&format!("--json {words}")).json()["verdict"].as_str().unwrap().into()
    }

    fn assert_nothing_is_left(&self) {
        let children = fs::read_to_string(self.path("notes")).unwrap();
        assert!(!children.is_empty() && children.lines().all(|id| !Path::new("/proc").join(id).exists()));
        assert_eq!(fs::read_dir(self.path("임시 폴더")).unwrap().count(), 0);
    }
}

const WRONG_CPP: &str = "#include <cstdio>\nint main() { puts(\"0\"); }";
/// Starts a child that leaves its process group, and notes its id.
const LEAVES_A_CHILD: &str = r#"setsid sleep 300 & echo $! >> "$NOTES""#;

#[test]
fn each_misbehaviour_has_its_verdict() {
    let desk = Desk::new();
    for (flags, body, verdict) in [
        ("--time-limit 0.2", "while :; do :; done", "TLE"),
        ("--time-limit 0.2", "sleep 100", "TLE"),
        ("", "yes", "OLE"),
        ("", "echo 2; kill -SEGV $$", "RE"),
        ("--memory 32M", "head -c 300M /dev/zero | tail -c 300M | wc -c", "MLE"),
        ("", "echo 2", "WA"),
    ] {
        desk.script("home/prog", body);
        assert_eq!(desk.verdict(&format!("{flags} -- ./prog")), verdict, "{body}");
    }
}

#[test]
fn a_command_is_found_in_this_folder_and_may_keep_a_file_there() {
    let desk = Desk::new();
    desk.script("home/prog.exe", r#"cat > copy; printf '\r\n %s \r\n\n' "$("$MAXTILE" -k 1 copy)"; echo >> "$NOTES""#);
    let report = desk.ran("--json -- prog.exe").json();
    let runs = fs::read(desk.path("notes")).unwrap().len();
    // Had the runs disturbed each other, their failures would have been repeated.
    assert_eq!((report["verdict"].as_str(), report["cases_run"].as_u64()), (Some("AC"), Some(runs as u64)));
    let ran = desk.ran("-- other.exe");
    assert!(ran.status == 2 && ran.stderr.contains("other.exe"), "{ran:?}");
}

#[test]
fn a_missing_toolchain_is_named_with_what_to_install() {
    let desk = Desk::new();
    for (arguments, advice) in [
        ("a.c", "GCC"),
        ("a.cpp", "GCC"),
        ("a.rs", "rustup"),
        ("a.go", "go.dev"),
        ("a.java", "JDK"),
        ("a.kt", "kotlinc"),
        ("a.py", "python.org"),
        ("a.py --language pypy", "pypy.org"),
        ("a.js", "nodejs.org"),
    ] {
        desk.write(arguments.split(' ').next().unwrap(), "");
        let ran = run(desk.check(arguments).env("PATH", desk.path("bin")), "");
        assert!(ran.said() == (2, "") && ran.stderr.contains(advice), "{ran:?}");
    }
}

#[test]
fn a_stub_is_no_verdict_whatever_its_status() {
    let desk = Desk::new();
    for (tool, arguments, status) in [
        ("python3", "a.py", 49),
        ("python3", "a.py", 0),
        ("python3", "-- python3 a.py", 49),
        ("g++", "a.cpp", 1),
        ("g++", "a.cpp", 0),
        ("javac", "a.java", 1),
        ("node", "a.js", 0),
    ] {
        desk.write(arguments.rsplit(' ').next().unwrap(), "");
        desk.script(&format!("bin/{tool}"), &format!("echo 'See the store' >&2; exit {status}"));
        let ran = run(desk.check(arguments).env("PATH", desk.path("bin")), "");
        assert!(ran.said() == (2, "") && ran.stderr.contains("Install"), "{arguments}: {ran:?}");
        assert!(status == 0 || ran.stderr.contains("See the store"), "{ran:?}");
    }
}

#[test]
fn a_stub_is_passed_over_for_a_tool_that_works() {
    if has("gcc") {
        let desk = Desk::new();
        symlink("/bin/false", desk.path("bin/gcc")).unwrap();
        desk.write("a.c", "int main() { return 0; }");
        desk.write("b.c", "int main() { return x; }");
        assert_eq!(["a.c", "b.c"].map(|file| desk.verdict(file)), ["WA", "CE"]);
    }
}

#[test]
fn an_old_compiler_uses_the_standard_that_it_has_and_a_bad_flag_is_no_verdict() {
    if has("g++") {
        let desk = Desk::new();
        let refusal =
            r#"case $word in -std=*++1[7z] | -std=*++2?) echo "error: unrecognized '$word'" >&2; exit 1; esac"#;
        desk.script("bin/old", &format!("for word; do {refusal}; done; exec g++ \"$@\""));
        desk.write("a.cpp", WRONG_CPP);
        desk.write("b.cpp", "int main() { return undeclared; }");
        assert_eq!(desk.verdict("--compiler old a.cpp"), "WA");
        let ran = desk.ran("--compiler old b.cpp");
        assert!(
            ran.status == 1 && ran.stdout.contains("undeclared") && !ran.stdout.contains("unrecognized"),
            "{ran:?}"
        );
        assert_eq!(desk.verdict("--flags=-Dundeclared=0 b.cpp"), "WA");
        let ran = desk.ran("--flags=-fno-such-flag a.cpp");
        assert!(ran.status == 2 && ran.stderr.contains("-fno-such-flag"), "{ran:?}");
    }
}

#[test]
#[ignore = "slow toolchain"]
fn a_damaged_cache_of_the_header_is_no_verdict() {
    if has("g++") && run(Command::new("g++").arg("-v"), "").stderr.contains("gcc version") {
        let desk = Desk::new();
        // A crash on every board is soon told.
        desk.write("a.cpp", "#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() { return 1; }");
        let headers = || {
            let files = walkdir::WalkDir::new(desk.path("cache")).into_iter().flatten();
            Vec::from_iter(files.map(|file| file.into_path()).filter(|path| path.ends_with("stdc++.h.gch")))
        };
        assert_eq!((&*desk.verdict("a.cpp"), headers().len()), ("RE", 0));
        assert_eq!(desk.verdict("a.cpp"), "RE");
        assert!(!headers().is_empty());
        for header in headers() {
            fs::File::options().write(true).open(header).unwrap().set_len(1 << 20).unwrap();
        }
        assert_eq!(desk.verdict("a.cpp"), "RE");
    }
}

#[test]
#[ignore = "slow toolchain"]
fn a_temporary_path_with_hangul_works_and_is_never_shown() {
    let desk = Desk::new();
    for (tool, name, text) in [
        ("python3", "a.py", "raise ValueError('없음')"),
        ("node", "a.js", "throw new Error('없음')"),
        ("node", "a.mjs", "throw new Error('없음')"),
        ("javac", "a.java", "class 풀이 { public static void main(String[] a) { throw new Error(\"없음\"); } }"),
    ] {
        if has(tool) {
            desk.write(name, text);
            let report = desk.ran(&format!("--json {name}")).json();
            let said = report["counterexample"]["stderr"].as_str().unwrap();
            assert!(said.contains("없음") && said.contains(name) && !said.contains('/'), "{said}");
        }
    }
}

#[test]
fn children_are_ended() {
    let desk = Desk::new();
    desk.script("home/prog", LEAVES_A_CHILD);
    assert_eq!(desk.ran("-- ./prog").status, 1);
    desk.assert_nothing_is_left();
}

#[test]
fn ctrl_c_ends_a_run_or_a_build_and_leaves_nothing() {
    for arguments in ["--time-limit 300 -- stuck", "--compiler stuck a.cpp"] {
        let desk = Desk::new();
        desk.write("a.cpp", WRONG_CPP);
        desk.script("bin/stuck", &format!("{LEAVES_A_CHILD}; wait"));
        let mut child = desk.check(arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while fs::read(desk.path("notes")).unwrap_or_default().is_empty() && child.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(20));
        }
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(3));
        desk.assert_nothing_is_left();
    }
}

#[test]
fn a_program_does_not_outlive_a_check_that_is_killed() {
    let desk = Desk::new();
    desk.script("home/prog", r#"echo $$ >> "$NOTES"; exec sleep 100000"#);
    let mut child = desk.check("--time-limit 100000 -- ./prog").spawn().unwrap();
    let program = loop {
        match fs::read_to_string(desk.path("notes")).unwrap_or_default().split_once('\n') {
            Some((id, _)) => break id.to_owned(),
            None => thread::sleep(Duration::from_millis(200)),
        }
    };
    child.kill().and_then(|()| child.wait()).unwrap();
    let is_asleep = || fs::read(format!("/proc/{program}/cmdline")).is_ok_and(|words| !words.is_empty());
    assert!((0..3000).inspect(|_| thread::sleep(Duration::from_millis(20))).any(|_| !is_asleep()));
}

#[test]
fn the_users_variables_reach_neither_the_program_nor_its_verdict() {
    if has("python3") {
        let desk = Desk::new();
        desk.write("a.py", "import os, sys\nx = '\\d'\nsys.exit(str([name for name in os.environ if 'LOCAL' == name or 'UNBUF' in name]))");
        let variables = [("PYTHONUNBUFFERED", "1"), ("PYTHONWARNINGS", "error"), ("LOCAL", "1")];
        let report = run(desk.check("--json a.py").envs(variables), "").json();
        assert_eq!(report["counterexample"]["stderr"], "[]", "{report}");
    }
}

#[test]
fn the_first_run_of_a_new_executable_is_not_timed() {
    let desk = Desk::new();
    let scanned = format!("[ -e \"$0.seen\" ] || {{ sleep 3; touch \"$0.seen\"; }}; exec {MAXTILE} -k 1");
    desk.script("bin/scanned", &scanned);
    desk.script("bin/go", r#"cp "$(dirname "$0")/scanned" main"#);
    desk.write("a.go", "");
    assert_eq!(desk.verdict("--time-limit 1 a.go"), "AC");
}

#[test]
fn a_compiler_that_finds_the_disk_full_gives_no_verdict_and_is_not_blamed() {
    let desk = Desk::new();
    desk.script("bin/g++", "echo 'fatal error: error writing to x.s: No space left on device' >&2; exit 1");
    desk.write("a.cpp", WRONG_CPP);
    let ran = desk.ran("a.cpp");
    assert!(
        ran.said() == (2, "") && ran.stderr.contains("임시 폴더 is full") && !ran.stderr.contains("Install"),
        "{ran:?}"
    );
}

/// The program itself takes the last of a small disk, so that its answer is lost without an error.
#[test]
#[ignore = "mounts a file system, in a namespace of its own"]
fn an_answer_that_a_full_disk_loses_is_no_verdict() {
    let desk = Desk::new();
    desk.script("home/prog", r#"cat /dev/zero > "$TMPDIR/filler" 2> /dev/null; echo 2 2> /dev/null; exit 0"#);
    let script =
        r#"mount -t tmpfs -o size=4m none "$TMPDIR" && echo mounted && exec "$0" check -k 1 --lang en -- ./prog"#;
    let mut unshare = Command::new("unshare");
    unshare
        .args(["-rm", "sh", "-c", script, MAXTILE])
        .current_dir(desk.path("home"))
        .env("TMPDIR", desk.path("임시 폴더"));
    let ran = run(&mut unshare, "");
    if ran.stdout.starts_with("mounted") {
        assert!(ran.said() == (2, "mounted\n") && ran.stderr.contains("is full"), "{ran:?}");
    }
}
