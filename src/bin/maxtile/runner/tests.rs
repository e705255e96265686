//! `Program` on a few jobs, with real toolchains.

use std::{fs, io::Write, path::Path, time::Duration};

use maxtile::judge::{
    language::Language,
    runner::{Build, Built, Crash, Ending, Job, Run, Runner},
};
use pollster::block_on;

use super::{Program, Settings, languages::Entry};

/// Other tests load the machine, and none of these is about time.
const LONG: Duration = Duration::from_secs(120);

/// Says so if the tool is missing. With `MAXTILE_ALL_TOOLS` set, that is a failure.
fn has(tool: &str) -> bool {
    let is_there = which::which(tool).is_ok();
    assert!(is_there || std::env::var_os("MAXTILE_ALL_TOOLS").is_none(), "{tool} is missing");
    if !is_there {
        writeln!(std::io::stderr(), "skipped a test that needs {tool}").unwrap();
    }
    is_there
}

/// `None` if the language's usual tool is missing.
fn built_with(name: &str, bytes: impl AsRef<[u8]>, settings: &Settings) -> Option<Built<Program>> {
    let entry = settings.language.as_deref().and_then(Entry::named).or(Entry::of_source(name.as_ref())).unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    has(entry.tools[0]).then(|| Program::build(&folder.path().join(name), settings).unwrap())
}

fn ready(built: Built<Program>) -> Program {
    match built {
        Built::Ready { runner, .. } => runner,
        Built::Rejected { output } => panic!("{output}"),
    }
}

fn program(name: &str, bytes: impl AsRef<[u8]>) -> Option<Program> {
    built_with(name, bytes, &Settings::default()).map(ready)
}

fn job(input: &str) -> Job {
    Job::new(format!("{input}\n"), LONG)
}

fn run(program: &Program, job: Job) -> Run {
    block_on(program.run(&[job], &|_, _| false)).unwrap().remove(0)
}

fn plain(program: &Program, input: &str) -> Run {
    run(program, Job { is_quick: false, ..job(input) })
}

fn assert_prints(program: Option<Program>, input: &str, expected: &str) {
    for run in program.iter().flat_map(|program| [plain(program, input), run(program, job(input))]) {
        assert_eq!((run.ending, &*run.stdout), (Ending::Finished, expected), "{run:?}");
    }
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new("tests/data/runner").join(name)).unwrap()
}

/// Each `moods` sample does what its input says, and keeps state in every place that a shortcut might share.
fn assert_quick_runs_are_like_plain_ones(name: &str, language: &str) {
    let settings = Settings { language: Some(language.into()), ..Settings::default() };
    let Some(program) = built_with(name, sample(name), &settings).map(ready) else { return };
    let moods = ["count", "spoil", "count", "throw", "count", "write", "count", "exit", "count", "later", "count"];
    for (index, mood) in moods.into_iter().enumerate() {
        let variables = if index % 4 == 0 { vec![("MOOD", format!("a={index} 가"))] } else { Vec::new() };
        let job = Job { variables, ..job(mood) };
        let (quick, plain) = (run(&program, job.clone()), run(&program, Job { is_quick: false, ..job }));
        assert!(quick.took_shortcut && !plain.took_shortcut, "{mood}");
        assert_eq!(
            (quick.ending, &quick.stdout, &quick.written),
            (plain.ending, &plain.stdout, &plain.written),
            "{mood}"
        );
        match mood {
            "count" if index == 0 => assert_eq!(plain.stdout, "1 a=0 가"),
            "write" => assert_eq!(plain.written, [("output.txt".into(), "16".into())]),
            "exit" => assert_eq!(plain.ending, Ending::Crashed(Crash::Status(7))),
            "throw" => {
                let text = &program.source().unwrap().text;
                let line = 1 + text.lines().position(|line| line.contains("on purpose")).unwrap();
                for output in [quick.stderr, plain.stderr] {
                    let places = [format!("{name}:{line}"), format!("\"{name}\", line {line}")];
                    assert!(places.iter().any(|place| output.contains(place)), "{output}");
                    assert!(
                        !["maxtile", "warm", "reflect", "internal"].iter().any(|ours| output.contains(ours)),
                        "{output}"
                    );
                }
            }
            _ => assert_eq!(plain.ending, Ending::Finished, "{plain:?}"),
        }
    }
    let looping = run(&program, Job { time_limit: Duration::from_millis(100), ..job("loop") });
    assert_eq!((looping.ending, &*run(&program, job("count")).stdout), (Ending::OutOfTime, "1 none"));
}

#[test]
fn quick_python_is_like_plain() {
    assert_quick_runs_are_like_plain_ones("moods.py", "python");
}

#[test]
#[ignore = "slow toolchain"]
fn quick_java_is_like_plain() {
    assert_quick_runs_are_like_plain_ones("Moods.java", "java");
}

#[test]
#[ignore = "slow toolchain"]
fn quick_javascript_is_like_plain() {
    assert_quick_runs_are_like_plain_ones("moods.js", "javascript");
}

#[test]
#[ignore = "slow toolchain"]
fn a_source_that_a_server_cannot_isolate_runs_plainly() {
    for (name, text) in [
        ("a.py", "import subprocess\nprint(2)"),
        ("a.js", "try { require('os').cpus(); console.log(2) } catch { console.log(4) }"),
        ("a.mjs", "import fs from 'fs'; console.log(2)"),
        (
            "A.java",
            "class A { public static void main(String[] a) throws Exception { new java.io.FileOutputStream(java.io.FileDescriptor.out).write('2'); } }",
        ),
    ] {
        let Some(run) = program(name, text).map(|program| run(&program, job(""))) else { continue };
        assert_eq!((&*run.stdout, run.took_shortcut), ("2", false), "{name}: {run:?}");
    }
}

#[test]
#[ignore = "slow toolchain"]
fn go_and_kotlin_are_built_and_run() {
    let go = "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }";
    assert_prints(program("a.go", go), "8", "16");
    let kotlin = "package boj\nvar runs = 0\nfun main() { println(2 * readLine()!!.toInt() + runs++) }";
    let Some(kotlin) = program("풀이.kt", kotlin) else { return };
    assert!(run(&kotlin, job("8")).took_shortcut);
    assert_prints(Some(kotlin), "8", "16");
}

#[test]
#[ignore = "slow toolchain"]
fn stacks_are_large() {
    let c = "#include <stdio.h>\nint main() { volatile char a[100 << 20]; for (int i = sizeof a; i--;) a[i] = 2; printf(\"%d\", a[9]); }";
    assert_prints(program("a.c", c), "", "2");
    assert_prints(program("a.js", "console.log(Math.max(...Array(400000).fill(2)))"), "", "2");
    let java = "class A { static int f(int n) { return n == 0 ? 2 : f(n - 1); } public static void main(String[] a) { System.out.print(f(3000000)); } }";
    assert_prints(program("a.java", java), "", "2");
    let rust = "fn main() { let a = [2u8; 50 << 20]; print!(\"{}\", std::hint::black_box(&a)[9]); }";
    assert_prints(program("a.rs", rust), "", "2");
}

#[test]
fn cpp_of_either_standard_is_built_with_the_judges_defines() {
    let source = |body| format!("#include <cstdio>\n#if BOJ && ONLINE_JUDGE\nint main() {{ {body} }}\n#endif");
    assert_prints(program("a.cpp", source("int concept = 2; printf(\"%d\", concept);")), "", "2");
    assert_prints(program("a.cpp", source("constinit static int two = 2; printf(\"%d\", two);")), "", "2");
}

#[test]
#[ignore = "slow toolchain"]
fn clang_gets_the_header_and_the_leniency_of_gcc() {
    if has("clang++") {
        let settings =
            Settings { tool: Some("clang++".into()), flags: vec!["-stdlib=libc++".into()], ..Settings::default() };
        let text = "#include <bits/stdc++.h>\nint main() { register long n = std::__lg(8); int a[] = {n}; std::cout << a[0]; }";
        assert_prints(built_with("a.cpp", text, &settings).map(ready), "", "3");
    }
}

#[test]
fn python_is_read_in_any_encoding_whatever_it_declares() {
    for comment in ["# coding test", "# -*- coding: cp949 -*-", "# coding=utf-8"] {
        let text = format!("{comment}\r\n# 보드를 왼쪽으로 민다\r\nprint(len('최댓값'))\r\n");
        let utf16 = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
        for bytes in [encoding_rs::EUC_KR.encode(&text).0.into(), text.clone().into_bytes(), utf16] {
            assert_prints(program("a.py", bytes), "", "3");
        }
    }
}

#[test]
fn output_in_cp949_is_decoded() {
    let text = "import sys\nsys.stdout.buffer.write('정답은 16입니다'.encode('cp949'))";
    assert_prints(program("a.py", text), "", "정답은 16입니다");
}

#[test]
fn node_reads_its_input_as_on_the_judge() {
    for file in ["'/dev/stdin'", "'./dev/stdin'", "0", "process.platform === 'linux' ? '/dev/stdin' : 'input.txt'"] {
        let text = format!("console.log(2 * require('fs').readFileSync({file}).toString())");
        assert_prints(program("a.js", text), "8", "16");
    }
}

#[test]
#[ignore = "slow toolchain"]
fn a_rejection_names_the_users_file_and_line() {
    for (name, text) in [
        ("내 풀이.c", "\nint main() { return x; }"),
        ("내 풀이.py", "\nprint(2"),
        ("내 풀이.js", "\nlet 2;"),
        ("내 풀이.java", "\npublic class Main { int x = y; }"),
        ("내 풀이.go", "package main\nfunc main() { x }"),
        ("내 풀이.rs", "\nfn main() { x }"),
    ] {
        let Some(built) = built_with(name, text, &Settings::default()) else { continue };
        let Built::Rejected { output } = built else { panic!("{name} was built") };
        assert!(
            [format!("{name}:2"), format!("{name}\", line 2")].iter().any(|place| output.contains(place)),
            "{output}"
        );
        assert!(!output.contains("maxtile") && !output.contains("compile.py"), "{output}");
    }
}

#[test]
fn a_checked_variant_finds_what_the_judges_build_passes_over() {
    let Some(program) = program("a.cpp", "int main() {}") else { return };
    let text =
        "#include <vector>\nint main() {\n  int unused;\n  std::vector<int> v(2);\n  volatile int past = v[2];\n}";
    let variant = |build| block_on(program.variant(text, build)).unwrap();
    assert_eq!(plain(&ready(variant(Build::Draft)), "").ending, Ending::Finished);
    let Built::Ready { runner, warnings } = variant(Build::Checked) else { panic!() };
    assert!(warnings.contains("a.cpp:3"), "{warnings}");
    let run = plain(&runner, "");
    assert_ne!(run.ending, Ending::Finished);
    assert!(!run.stderr.contains("Sanitizer") || run.stderr.contains("a.cpp:5"), "{}", run.stderr);
    assert!(matches!(block_on(program.variant("int", Build::Draft)), Ok(Built::Rejected { .. })));
}

#[test]
fn samsung_gives_c_a_small_stack_and_every_language_less_memory() {
    let text = "#include <stdio.h>\nint f(int n) { volatile char a[1000]; a[n % 1000] = 1; return n ? f(n - 1) + a[n % 1000] : 0; }\n\
        int main() { int n; scanf(\"%d\", &n); printf(\"%d\", f(n)); }";
    let settings = Settings { is_samsung: true, ..Settings::default() };
    assert_eq!(settings.limits(Some(Language::Java)).memory, 256 << 20);
    let Some(samsung) = built_with("a.c", text, &settings).map(ready) else { return };
    assert_eq!(plain(&samsung, "700").stdout, "700");
    let crash = if cfg!(target_os = "macos") { Crash::BadAccess } else { Crash::StackOverflow };
    assert_eq!(plain(&samsung, "2000").ending, Ending::Crashed(crash));
    assert_prints(program("a.c", text), "2000", "2000");
}

#[test]
fn variants_share_servers_but_not_code_and_may_say_much() {
    let Some(program) = program("a.py", "print(1)") else { return };
    let text = "import sys\nsys.stderr.write('x\\n' * 3000000)\nprint(2)";
    let variant = ready(block_on(program.variant(text, Build::Draft)).unwrap());
    let runs = [&program, &variant, &program].map(|each| run(each, Job { kept_output: 8 << 20, ..job("") }));
    assert_eq!(
        runs.map(|run| (run.stdout, run.stderr.len())),
        [("1".into(), 0), ("2".into(), 5_999_999), ("1".into(), 0)]
    );
}

#[test]
fn each_run_has_its_own_folder_and_the_input_file_stays_within_it() {
    let text = "import os, time\nn = input()\nopen('n', 'a').write(n)\ntime.sleep(0.01)\nprint(open('n').read(), *sorted(os.listdir()))";
    let Some(program) = program("a.py", text) else { return };
    let jobs: Vec<_> = (0..12).map(|n| Job { is_quick: n % 2 == 0, ..job(&n.to_string()) }).collect();
    let runs = block_on(program.run(&jobs, &|index, _| index == 9)).unwrap();
    assert_eq!(
        Vec::from_iter(runs.into_iter().map(|run| run.stdout)),
        Vec::from_iter((0..10).map(|n| format!("{n} n")))
    );
    for (name, listed) in [("data/in.txt", "1 data n"), ("../work/in.txt", "1 n")] {
        let run = run(&program, Job { input_file: Some(name.into()), ..job("1") });
        assert_eq!((&*run.stdout, run.written.len()), (listed, 1));
    }
}

#[cfg(target_os = "linux")]
mod processes {
    use super::*;

    fn script(text: &str, memory: u64) -> Program {
        let settings = Settings { memory: Some(memory), ..Settings::default() };
        Program::from_command(&["sh", "-c", text].map(Into::into), &settings).unwrap()
    }

    #[test]
    fn each_misbehaviour_has_its_ending() {
        for (text, time_limit, ending, was_idle) in [
            ("while :; do :; done", Duration::from_millis(200), Ending::OutOfTime, Some(false)),
            ("sleep 100", Duration::from_millis(400), Ending::OutOfTime, Some(true)),
            ("yes", LONG, Ending::Flooded, None),
            ("kill -SEGV $$", LONG, Ending::Crashed(Crash::BadAccess), None),
            ("kill -KILL $$", LONG, Ending::Crashed(Crash::Signal(9)), None),
            ("head -c 300M /dev/zero | tail -c 300M | wc -c", LONG, Ending::OutOfMemory, None),
        ] {
            let run = run(&script(text, 32 << 20), Job { time_limit, ..job("") });
            assert_eq!((run.ending, was_idle.and(Some(run.was_idle))), (ending, was_idle), "{text}");
        }
    }

    /// One stand-in has no sanitizers to link, like MinGW. With the other they hang, as on some versions of macOS.
    #[test]
    fn an_index_out_of_bounds_gets_its_line_without_the_sanitizers() {
        for sanitized in ["exit 1", r"printf '#!/bin/sh\nexec sleep 600\n' > main; chmod +x main; exit"] {
            let folder = tempfile::tempdir().unwrap();
            let tool = folder.path().join("compiler");
            let script = format!("#!/bin/sh\ncase $* in *=address*) {sanitized};; esac\nexec gcc \"$@\"");
            // A file that this process has open for writing while another test forks could not be run.
            let write = ["-c", r#"printf %s "$1" > "$0"; chmod +x "$0""#];
            std::process::Command::new("sh").args(write).arg(&tool).arg(script).status().unwrap();
            let settings = Settings { tool: Some(tool.into()), ..Settings::default() };
            let text = "#include <stdio.h>\nint a[4], i;\nint main() { scanf(\"%d\", &i);\n  return a[i]; }";
            let Some(program) = built_with("a.c", text, &settings).map(ready) else { return };
            let checked = ready(block_on(program.variant(text, Build::Checked)).unwrap());
            assert_eq!(plain(&checked, "3").ending, Ending::Finished);
            let said = plain(&checked, "-1").stderr;
            assert!(said.starts_with("a.c:4:") && said.contains("runtime error: index -1 out of bounds"), "{said}");
        }
    }

    #[test]
    fn runs_after_the_last_are_not_waited_for() {
        let jobs = ["0", "0.2", "1000", "1000"].map(|seconds| Job { time_limit: 10 * LONG, ..job(seconds) });
        let runs = block_on(script("sleep $(cat)", 32 << 20).run(&jobs, &|index, _| index == 1)).unwrap();
        assert_eq!(runs.len(), 2);
    }

    #[test]
    fn a_run_that_ends_leaves_the_orphans_of_another_alone() {
        let slow = script("(setsid sh -c 'sleep 0.5; echo 2' &) | cat", 32 << 20);
        std::thread::scope(|scope| {
            let waiting = scope.spawn(|| plain(&slow, ""));
            while !waiting.is_finished() {
                plain(&script("sleep 0.05", 32 << 20), "");
            }
            assert_eq!(waiting.join().unwrap().stdout, "2");
        });
    }

    #[test]
    fn pages_that_forks_share_count_once_and_their_own_add_up() {
        let text = "import os, time\nown = int(input())\nshared = b'x' * (50 << 20)\nfor _ in range(3):\n  if not os.fork():\n    more = b'y' * (own << 20)\n    time.sleep(1 + own)\n    os._exit(0)\nfor _ in range(3): os.wait()";
        let settings = Settings { memory: Some(128 << 20), ..Settings::default() };
        let Some(program) = built_with("a.py", text, &settings).map(ready) else { return };
        assert_eq!(["0", "40"].map(|own| plain(&program, own).ending), [Ending::Finished, Ending::OutOfMemory]);
    }

    #[test]
    #[ignore = "slow toolchain"]
    fn the_command_line_builds_and_runs_the_users_own_file() {
        let java = "public class Main { public static void main(String[] a) { System.out.print(new java.util.Scanner(System.in).next()); } }";
        let c = "#include <stdio.h>\nint main() { putchar(getchar()); }";
        for (name, text) in [("it's $a.c", c), ("a b.py", "print(input())"), ("Main.java", java), ("other.java", java)]
        {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join(name);
            fs::write(&path, text).and_then(|()| fs::write(folder.path().join("the board"), "2\n")).unwrap();
            if has(Entry::of_source(&path).unwrap().tools[0]) {
                let line = ready(Program::build(&path, &Settings::default()).unwrap()).command_line("the board");
                let output =
                    std::process::Command::new("sh").args(["-c", &line]).current_dir(&folder).output().unwrap();
                assert_eq!(output.stdout.trim_ascii(), b"2", "{line}: {output:?}");
            }
        }
    }
}
