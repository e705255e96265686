//! A source gets the judge's verdict from any compiler, or none. `web/tests` holds the page to the same verdicts.

use std::{convert::Infallible, fs, process::Command};

use maxtile::judge::{
    language::Language,
    portable::compiler::{Cause, Compiler},
    runner::{Build, Built, Source},
};
use rayon::prelude::*;

use crate::common::{Ran, folder_of, has, maxtile, maxtile_on};

const FOLDER: &str = "tests/solutions/portable";

/// The compiler that this name means on the PATH. On a Mac, `g++` is clang.
fn compiler(tool: &str) -> Compiler {
    Compiler::of(&String::from_utf8_lossy(&Command::new(tool).arg("-v").output().unwrap().stderr))
}

/// With no moves, the suite is quick to make and to run.
fn checked(name: &str, text: &str) -> Ran {
    let folder = folder_of(&[(name, text)]);
    maxtile_on("check -k 0 --time-limit 60", folder.path().join(name))
}

#[test]
#[ignore = "slow toolchain"]
fn the_corpus_gets_its_verdicts() {
    let is_clang = matches!(compiler("g++"), Compiler::Clang(_));
    for line in fs::read_to_string(format!("{FOLDER}/verdicts.tsv")).unwrap().lines().skip(1) {
        let [file, judge, libcxx, _] = Vec::from_iter(line.split('\t'))[..] else { panic!("{line}") };
        let verdict = if is_clang { libcxx } else { judge };
        if !verdict.is_empty() {
            assert_eq!(maxtile(&format!("check --json {FOLDER}/{file}"), "").json()["verdict"], verdict, "{file}");
        }
    }
}

#[test]
fn an_error_within_the_library_is_given_with_the_users_line() {
    if has("g++") {
        let ran =
            checked("a.cpp", "#include <set>\nstruct Board {};\nint main() {\n  std::set<Board>().insert(Board());\n}");
        let first_error = ran.stdout.lines().find(|line| line.contains("error: ")).unwrap_or_default();
        assert!(ran.status == 1 && first_error.contains("a.cpp:4: error: "), "{ran:?}");
    }
}

#[test]
fn what_only_gcc_builds_is_no_verdict_from_clang() {
    if has("g++") {
        let ran = checked("a.cpp", "int n = 2;\nint main() { int f[n] = {1, 2}; }");
        match compiler("g++") {
            Compiler::Clang(_) => assert!(ran.status == 2 && ran.stderr.contains("a.cpp:2: "), "{ran:?}"),
            _ => assert!(ran.status == 1 && ran.stdout.contains("WA"), "{ran:?}"),
        }
    }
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
#[ignore = "slow toolchain"]
fn only_what_gcc_11_rejects_is_a_compile_error() {
    // What comes of it with clang, if that is not what the judge says.
    let (same, none, built) = (None, Some(None), Some(Some(true)));
    // The headers, the code, whether GCC 11 builds it, and that.
    let cpp = [
        ("iostream", "int count, y0, index, link; int main() { cin >> count >> y0 >> index >> link; }", true, same),
        ("iostream algorithm", "int count; int main() { cin >> count; }", false, built),
        ("iostream", "int left; int main() { cin >> left; }", false, same),
        ("cmath", "int y1; int main() {}", false, built),
        ("iostream", "int size, data; int main() { cin >> size >> data; }", true, same),
        ("bits/stdc++.h", "bool visit[2]; int main() { visit[0] = __lg(2); }", true, same),
        ("cstdio", "bool seen; int main() { seen++; }", true, same),
        ("iostream", "int a[2]; int main() { sort(a, a + 2); }", false, built),
        ("iostream", "int main() { return INT_MAX; }", false, built),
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
        ("iostream algorithm", "int stack[2], queue; int main() { vector<int> v(stack[queue]); }", true, same),
        ("iostream algorithm", "unordered_map<int, array<int, 2>> seen; int main() {}", true, same),
        ("iostream", "uint64_t key; int main() {}", true, same),
        ("functional", "int a[2]; int main() { sort(a, a + 2); }", true, same),
        ("iostream set", "int count; int main() { return set<int>().count(count); }", true, same),
        ("iostream algorithm", "int main() { vector<int> v; return w; }", false, same),
        ("iostream", "int main() { queue<int> q; }", false, same),
        ("iostream", "int a[2]; int main() { memset(a, 0, 8); }", false, built),
        ("cstdio", "#pragma GCC target(\"avx2\")\n#include <vector>\nint main() { vector<int> v(2); }", true, same),
        ("cstdio", "template <class T> struct A { int f() { return this->g(); } }; int main() {}", true, none),
        ("set", "struct B {}; int main() { set<B>().insert(B()); }", false, same),
        ("bitset", "int main() { return bitset<2>()._Find_first(); }", true, none),
        ("ext/rope", "int main() {}", true, none),
        ("iostraem", "int main() {}", false, same),
        ("cstdio", "void f(int) {} int main() { f(); }", false, same),
        ("cstdio", "int main() { int a[2], b[2]; a = b; break; }", false, same),
        ("conio.h", "int main() {}", false, same),
        ("vector", "int main() { vector<int> v; v.push(1); }", false, same),
    ];
    let c = [
        ("malloc.h", "f(n) { return; } void g() { return 1; } main() { int *p = 1; puts(\"\"); }", true, same),
        ("stdio.h", "int main() { int f() { return 0; } return f(); }", true, none),
        ("stdio.h", "void f() { if (1) { }\nint main() { }", false, same),
        ("stdio.h", "int n; int main() { int a[n] = {0}; }", false, same),
        ("stdio.h", "int main() { int n = ; }", false, same),
        ("stdio.h", "int main() { go(0); }\nvoid go(int depth) { turn(); }\nvoid turn() {}", true, same),
        ("stdio.h", "int main() { go(0); }\nlong go(int depth) { return 0; }", false, none),
        ("stdio.h", "int main() { return n; }", false, same),
    ];
    let mut wrong = Vec::new();
    for (language, cases, tool) in [(Language::Cpp, &cpp[..], "g++"), (Language::C, &c, "gcc")] {
        let compiler = compiler(tool);
        wrong.par_extend(cases.par_iter().filter_map(|&(headers, code, is_built, by_clang)| {
            let includes: String = headers.split(' ').map(|header| format!("#include <{header}>\n")).collect();
            let using = if language == Language::Cpp { "using namespace std;" } else { "" };
            let text = format!("{includes}{using}\n{code}");
            let expected = by_clang.filter(|_| matches!(compiler, Compiler::Clang(_))).unwrap_or(Some(is_built));
            let got = builds(compiler, &[tool], language, &text);
            // A newer clang or library may build what this one could not, or miss a header that this one gave.
            (got != expected && got != Some(is_built)).then(|| format!("{got:?}: {text}"))
        }));
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn a_broken_filesystem_header_is_passed_over_as_in_mingw_8_1() {
    if has("g++") && matches!(compiler("g++"), Compiler::Gcc(_)) {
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
