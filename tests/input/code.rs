//! Boards in the comments of source files, and in posts beside code.

use std::{fs, path::Path};

use maxtile::Input;

const ROWS: [[u64; 3]; 3] = [[4, 0, 4], [0, 8, 0], [16, 0, 2]];

/// Code and comments with numbers in them, none of which is a board or an answer.
const PYTHON: &str = r#"# 백준 12100번 2048 (Easy)
# 2048
# 2021.03.04 메모리 31256 KB, 시간 412 ms
import sys
sys.setrecursionlimit(10 ** 6)
# 0: 상, 1: 하, 2: 좌, 3: 우
# 0 1 2 3
# dx = [0, 0, 1, -1]
dx, dy = (0, 0, 1, -1), (1, -1, 0, 0)
steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
axes = [[0, 1], [1, 0]]
turns = [
    (0, 1),
    (1, 0),
    (0, -1),
]
seen = [[0] * 21 for _ in range(21)]
queue = deque([(board, 0)])
def rotate(board):
    """
    1 2 3      7 4 1
    4 5 6  ->  8 5 2
    7 8 9      9 6 3
    """
    return [list(row) for row in zip(*board[::-1])]
search(
    board,
    1,
    0
)
print(ans)  # 정답 출력
ans = 2
"#;
const C: &str = r#"/*
 * BOJ 12100 - 2048 (Easy)
 * 1. 상하좌우 4방향으로 5번 이동한다 (4^5 = 1024가지)
 * 2. 최댓값을 구한다
 */
#include <bits/stdc++.h>
#define MAX 20
int map[MAX][MAX] = {{0,},}, copy[6][20][20] = {{{0}}};
int dx[] = {
    0, 0, 1, -1
};
static int[][] deltas = new int[][] {
    { -1, 0 }, // 상
    { 1, 0 },  // 하
    { 0, -1 }, /* 좌 */
    { 0, 1 }
};
int powers[] = {1, 2, 4, 8, 16, 32, 64};
void go(int depth) {
	
    // 1 2 3 4 : 동 서 남 북
    switch (d) {
    case 0:
    case 1: if ((1 << depth) * ((2 + top)) <= ans) return;
    }
    // printf("%d %d\n", 2, 4);
    q.push({{0, 0}, 1});
}
const result = [[1, 0], [0, 1]].map(([y, x]) => go(y, x));
let answer = 2
"#;

/// The ways in which `text` is put into a file.
fn comments(text: &str, is_python: bool) -> Vec<String> {
    let marked = |marker: &str| text.lines().map(|line| format!("{marker}{line}\n")).collect::<String>();
    if is_python {
        vec![format!("\"\"\"\n{text}\n\"\"\"\n"), format!("data = '''{text}'''\n"), marked("# "), marked("#")]
    } else {
        let starred = format!("/**\n{} */\n", marked(" * "));
        vec![format!("/*\n{text}\n*/\n"), format!("/* {text} */\n"), starred, marked("//"), marked("\t// ")]
    }
}

#[test]
fn a_board_reads_the_same_beside_any_solution() {
    let saved = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions")).unwrap();
    let saved = saved.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).map(|path| {
        (maxtile::decode(&fs::read(&path).unwrap()).into_owned(), path.extension().is_some_and(|end| end == "py"))
    });
    for (source, is_python) in saved.chain([(PYTHON.to_owned(), true), (C.to_owned(), false)]) {
        assert!(Input::parse(&source).unwrap_err().message().contains("found no board"), "{source}");
        for (above, below, answer) in [
            ("3\n", "", None),
            ("", "", None),
            ("반례\n3\n", "\n답: 32", Some(32)),
            ("3\n", "\n\n32", Some(32)),
            ("", "\n출력\n32", Some(32)),
            ("3\n", "\nans = 32", Some(32)),
        ] {
            let board = format!("{above}4 0 4\n0 8 0\n16 0 2{below}");
            let mut texts = vec![format!("왜 틀릴까요?\n```\n{board}\n```\n제 코드입니다\n```\n{source}```\n답글 2개")];
            for comment in comments(&board, is_python) {
                texts.extend([format!("{source}{comment}"), format!("{comment}{source}")]);
            }
            for text in texts {
                let input = Input::parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
                let read: Vec<_> = input.cases.iter().map(|case| (case.board.to_rows(), case.stated_answer)).collect();
                assert_eq!((read, input.warnings), (vec![(ROWS.map(Vec::from).to_vec(), answer)], vec![]), "{text}");
            }
        }
    }
}

#[test]
fn among_code_a_picture_of_a_move_is_named_and_a_broken_board_refused() {
    let source = |rest| format!("int main() {{\n// 2 2 4 -> 4 4 0\n}}\n/*\n2\n2 2\n{rest}\n*/");
    let input = Input::parse(source("4 4")).unwrap();
    assert_eq!((input.cases.len(), input.warnings.len(), input.warnings[0].line), (1, 1, 2));
    for (row, line) in [("4 6", 7), ("4 x", 7), ("4", 7), ("", 6)] {
        assert_eq!(Input::parse(source(row)).unwrap_err().line(), line, "{row}");
    }
    let smallest = Input::parse("styles = dict(\n    Output: 888\n)\n'''\n1\n2\n'''").unwrap();
    assert_eq!((smallest.cases[0].board.to_rows(), smallest.cases[0].stated_answer), (vec![vec![2]], None));
    let oblong = Input::parse("board = [[2, 2, 4]]\nprint(solve(board))").unwrap();
    assert_eq!(oblong.cases[0].board.to_rows(), [[2, 2, 4]]);
}
