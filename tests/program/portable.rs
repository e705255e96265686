//! A source gets the judge's verdict from any compiler, or none. `web/tests` holds the page to the same verdicts.

use std::{convert::Infallible, fs, process::Command};

use maxtile::judge::{
    language::Language,
    portable::compiler::{Cause, Compiler},
    runner::{Build, Built, Source},
};

use crate::common::{has, maxtile, maxtile_on};

const FOLDER: &str = "tests/solutions/portable";
const LIBCXX: &str = "--compiler clang++ --flags=-stdlib=libc++";

#[test]
#[ignore = "needs GCC, clang, libc++, Node.js and Python"]
fn the_corpus_gets_its_verdicts() {
    for line in fs::read_to_string(format!("{FOLDER}/verdicts.tsv")).unwrap().lines().skip(1) {
        let [file, judge, libcxx, _] = Vec::from_iter(line.split('\t'))[..] else { panic!("{line}") };
        let clang = if file.ends_with(".c") { "--compiler clang" } else { LIBCXX };
        for (flags, verdict) in [("", judge), (clang, libcxx)].into_iter().filter(|(_, verdict)| !verdict.is_empty()) {
            assert_eq!(
                maxtile(&format!("check --json {flags} {FOLDER}/{file}"), "").json()["verdict"],
                verdict,
                "{file}"
            );
        }
    }
}

#[test]
#[ignore = "needs clang and libc++"]
fn what_only_gcc_builds_is_no_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.cpp");
    fs::write(&path, "#include <ext/rope>\nint main() {}").unwrap();
    let ran = maxtile_on(&format!("check {LIBCXX}"), path);
    assert!(ran.status == 2 && ran.stderr.contains("not judged") && ran.stderr.contains("ext/rope"), "{ran:?}");
}

#[test]
fn what_only_pypy_runs_is_no_verdict_under_cpython() {
    if has("python3") {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.py");
        fs::write(&path, "from __pypy__ import builders\nprint(2)\n").unwrap();
        let ran = maxtile_on("check", path);
        assert!(ran.status == 2 && ran.stderr.contains("--language pypy"), "{ran:?}");
    }
}

/// `Some(true)` if it builds, and `None` for no verdict.
fn builds(compiler: Compiler, command: &[&str], language: Language, text: &str) -> Option<bool> {
    let folder = tempfile::tempdir().unwrap();
    let name = if language == Language::C { "main.c" } else { "main.cpp" };
    let compile = async |standard, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        let mut run = Command::new(command[0]);
        run.args(&command[1..]).args(compiler.flags(language, Build::Draft)).args([standard, "-fsyntax-only", name]);
        run.arg("-idirafter").arg(concat!(env!("CARGO_MANIFEST_DIR"), "/shims"));
        let ran = run.current_dir(&folder).output().unwrap();
        let output = String::from_utf8_lossy(&ran.stderr).into_owned();
        Ok::<_, Infallible>(if ran.status.success() {
            Built::Ready { runner: (), warnings: output }
        } else {
            Built::Rejected { output }
        })
    };
    let source = Source { language, name: name.into(), text: text.into() };
    let Ok(made) = pollster::block_on(compiler.build(&source, None, compile));
    (!matches!(made.cause, Some(Cause::NotGcc { .. }))).then_some(matches!(made.built, Built::Ready { .. }))
}

#[test]
#[ignore = "needs GCC, clang and libc++"]
fn clang_agrees_with_gcc_or_gives_no_verdict() {
    let (same, none) = (true, false);
    // The headers, the code, whether GCC builds it, and whether clang can tell.
    let cpp = [
        ("iostream", "int count, y0, index, link; int main() { cin >> count >> y0 >> index >> link; }", true, same),
        ("iostream algorithm", "int count; int main() { cin >> count; }", false, same),
        ("iostream", "int left; int main() { cin >> left; }", false, same),
        ("cmath", "int y1; int main() {}", false, same),
        ("iostream", "int size, data; int main() { cin >> size >> data; }", true, same),
        ("bits/stdc++.h", "bool visit[2]; int main() { visit[0] = __lg(2); }", true, same),
        ("cstdio", "bool seen; int main() { seen++; }", true, same),
        ("iostream", "int a[2]; int main() { sort(a, a + 2); }", false, same),
        ("iostream", "int main() { return INT_MAX; }", false, same),
        ("queue", "int main() { vector<int> v; deque<int> d; }", true, same),
        ("cstdio", "int n; int main() { bool a[n][n] = {{false}}, b[n] = {}; long c[n] = {\n0}; }", true, same),
        ("cstdio", "int n; int main() { int a[n] = {1, 2}; }", true, none),
        ("cstdio", "int n; int a[n]; int main() {}", false, same),
        ("cmath", "const int most = pow(4, 5); int a[most]; int main() {}", true, none),
        (
            "algorithm",
            "struct A { bool operator<(const A &) { return 0; } } a[2]; int main() { sort(a, a + 2); }",
            true,
            none,
        ),
        ("algorithm", "int main() { return __gcd(4, 6); }", true, none),
        ("cstdio", "long n; int main() { int a[] = {n}; return 0 <= n < 2; }", true, same),
        ("cstdio", "main() {}", true, same),
        ("cstdio", "\nvoid main() {}", false, same),
        ("cstdio", "int main() { return; }", false, same),
        ("cstdio", "int main() { int n }", false, same),
        ("cstdio", "int main() { return count; }", false, same),
        ("cstdio", "int main() { scanf_s(\"\"); }", false, same),
        ("conio.h", "int main() {}", false, same),
        ("vector", "int main() { vector<int> v; v.push(1); }", false, same),
    ];
    let c = [
        ("malloc.h", "f(n) { return; } void g() { return 1; } main() { int *p = 1; puts(\"\"); }", true, same),
        ("stdio.h", "int main() { int f() { return 0; } return f(); }", true, none),
        ("stdio.h", "void f() { if (1) { }\nint main() { }", false, same),
        ("stdio.h", "int n; int main() { int a[n] = {0}; }", false, same),
        ("stdio.h", "int main() { int n = ; }", false, same),
    ];
    for (language, cases, tools) in [(Language::Cpp, &cpp[..], ["g++", "clang++"]), (Language::C, &c, ["gcc", "clang"])]
    {
        let of = |tool| Compiler::of(&String::from_utf8_lossy(&Command::new(tool).arg("-v").output().unwrap().stderr));
        let [gcc, clang] = tools.map(of);
        for &(headers, code, is_built, can_tell) in cases {
            let includes: String = headers.split(' ').map(|header| format!("#include <{header}>\n")).collect();
            let using = if language == Language::Cpp { "using namespace std;" } else { "" };
            let text = format!("{includes}{using}\n{code}");
            assert_eq!(builds(gcc, &tools[..1], language, &text), Some(is_built), "GCC: {text}");
            let by_clang = builds(clang, &[tools[1], "-stdlib=libc++"], language, &text);
            assert_eq!(by_clang, can_tell.then_some(is_built), "clang: {text}");
        }
    }
}

#[test]
fn a_broken_filesystem_header_is_passed_over_as_in_mingw_8_1() {
    if has("g++") {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("bits")).unwrap();
        let broken = "#if __cplusplus >= 201703L && !defined _GLIBCXX_FILESYSTEM\n#error std::filesystem::path\n#endif";
        fs::write(folder.path().join("bits/stdc++.h"), broken).unwrap();
        let command = ["g++", "-I", folder.path().to_str().unwrap()];
        for (version, standard) in [(8, 201703), (12, 201402)] {
            let text = format!("#include <bits/stdc++.h>\nstatic_assert(__cplusplus == {standard}, \"\");");
            assert_eq!(builds(Compiler::Gcc(version), &command, Language::Cpp, &text), Some(true), "{version}");
        }
    }
}
