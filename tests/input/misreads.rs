//! Inputs in which something that is no row looks like one. Each gives its board, or a refusal that says why.

use fastrand::Rng;
use maxtile::Input;

use crate::{
    answers, boards,
    forms::{Rows, random_rows},
};

const PADDED: &str = "two readings fit: this is a title, a size or an answer";

fn assert_refused(text: &str, line: usize, says: &str) {
    let error = Input::parse(text).expect_err(text);
    assert!(error.line() == line && error.message().contains(says), "{text}\n{error}");
}

/// The lines as a spreadsheet saves them: all padded to one width.
fn sheet(lines: &Rows, separator: &str, zero: &str, margin: usize) -> String {
    let width = lines.iter().map(Vec::len).max().unwrap() + margin;
    let field = |value: Option<&u64>| match value {
        Some(0) => zero.to_owned(),
        value => value.map_or(String::new(), u64::to_string),
    };
    let line = |line: &Vec<u64>| (0..width).map(|index| field(line.get(index))).collect::<Vec<_>>().join(separator);
    lines.iter().map(|row| line(row) + "\r\n").collect()
}

#[test]
fn a_padded_title_size_or_answer_is_never_a_row() {
    let mut rng = Rng::with_seed(6);
    for round in 0..900 {
        let (side, separator) = (rng.usize(3..=8), [",", ";", "\t"][round % 3]);
        let (zero, margin) = [("0", 0), ("0", 1), ("", 0)][round / 3 % 3];
        let (mut rows, size) = (random_rows(&mut rng, side, side), vec![side as u64]);
        rows[0][0] = 512;
        rows[side - 1][1] = 512;
        rows.iter_mut().for_each(|row| row[side - 1] = 128);
        let saved = |above: &[Vec<u64>], rows: &[Vec<u64>], below: &[Vec<u64>]| {
            sheet(&[above, rows, below].concat(), separator, zero, margin)
        };
        assert_eq!(boards(saved(&[], &rows, &[])), [rows.clone()]);
        let whole = saved(std::slice::from_ref(&size), &rows, &[vec![1024]]);
        assert_eq!((boards(&whole), answers(&whole)), (vec![rows.clone()], vec![Some(1024)]), "{whole}");
        assert_refused(&saved(&[vec![2048]], &rows, &[]), 1, PADDED);
        assert_refused(&saved(&[vec![2048], vec![]], &rows, &[]), 1, PADDED);
        assert_refused(&saved(&[], &rows, &[vec![1024]]), side + 1, PADDED);
        assert_refused(&saved(&[], &rows, &[vec![], vec![1024]]), side + 2, PADDED);
        let short = saved(&[size], &rows[1..], &[]);
        assert_refused(&short, if side.is_power_of_two() { 1 } else { side }, "size");
    }
    for (text, line) in [
        (",2048,\n2,2,2\n4,4,4\n8,8,8", 1),
        (",2048,,\n,2,2,2\n,4,4,4\n,8,8,8", 1),
        ("2,2,2\n4,4,4\n8,8,8\n,,16", 4),
        ("\"2048\",\"\"\n\"2\",\"2\"\n\"4\",\"4\"", 1),
        ("2,0,2\n4,4,4\n16,,", 3),
        ("3,,\n2,0,2\n4,4,4\n16,,", 4),
        ("| 2048 | |\n|-|-|\n| 2 | 2 |\n| 4 | 4 |", 1),
    ] {
        assert_refused(text, line, PADDED);
    }
}

#[test]
fn a_row_of_one_tile_is_a_row_where_nothing_else_fits() {
    assert_eq!(boards("2,,\n,4,4\n8,,"), [[[2, 0, 0], [0, 4, 4], [8, 0, 0]]]);
    assert_eq!(answers("16,,\n16,2,\n2,2,2\n\n32"), [Some(32)]);
    assert_eq!(boards("+-+-+\n|2| |\n+-+-+\n|4|8|\n+-+-+"), [[[2, 0], [4, 8]]]);
    assert_eq!(boards(",,,\n,2,0,\n,4,8,\n,,,"), [[[2, 0], [4, 8]]]);
}

#[test]
fn a_height_and_a_width_are_never_a_row() {
    for (text, readings) in [
        ("2 2\n4 4\n8 8", "a 3×2 board, or a 2×2 board"),
        ("1 2\n4 4", "a 2×2 board, or a 1×2 board"),
        ("2 4\n2 2\n4 4\n8 8\n2 2", "a 5×2 board, or a 4×2 board"),
        ("4,2\n\n4,0\n0,0\n0,0\n0,0\n답: 4", "a 5×2 board, or a 4×2 board"),
        ("2,4,,\n2,2,2,2\n4,4,4,4", "a 3×4 board, or a 2×4 board"),
        ("2 2\n[[2, 2], [4, 4]]", "a 1×2 board, or the height and width of the 2×2 board"),
        ("0,1,2\n2,2,2\n4,4,4\n8,8,8", "a 4×3 board, or a 3×3 board"),
    ] {
        assert_refused(text, 1, readings);
    }
    assert_eq!(boards("3 2\n2 2\n4 4\n8 8"), [[[2, 2], [4, 4], [8, 8]]]);
    assert_eq!(boards("2 4\n2 2 2 2\n4 4 4 4"), [[[2, 2, 2, 2], [4, 4, 4, 4]]]);
}

#[test]
fn a_computed_array_is_refused() {
    for (value, word) in [
        ("[[2, 2]]*2", "*"),
        ("2 * [[2, 2]]", "*"),
        ("[[2] * 2] * 2", "*"),
        ("[[2**3, 2], [4, 4]]", "*"),
        ("((2, 2),) * 2", "*"),
        ("list(zip(*[[2, 2], [4, 4]]))", "*"),
        ("[[2, 2]] + [[4, 4]]", "+"),
        ("[[2, 2] for _ in range(2)]", "for"),
        ("[[2, 2], [4, 4]][::-1]", "["),
        ("np.array([[2, 2], [4, 4]]).T", "T"),
        ("np.array([[2, 2], [4, 4]], dtype=int) / 2", "/"),
        ("np.tile([[2, 2]], (2, 1))", "np.tile"),
        ("np.rot90(np.array([[2, 2], [4, 4]]))", "np.rot90"),
        ("[[2, 2], [4, 4]].map((row) => row.reverse())", "map"),
        ("vec![vec![2; 4]; 4]", ";"),
    ] {
        let says = format!("`{word}`, which computes the board");
        assert_refused(&format!("board = {value}"), 1, &says);
        assert_refused(&format!("import sys\ngrid = {value}\nother = [[2, 2], [8, 8]]"), 2, &says);
    }
    assert_refused("int a[4][4] = {{2, 2}, {4, 4}};", 1, "a 4×4 board filled up with zeros");
    for text in [
        "a = np.array([[2, 2], [4, 4]], dtype=np.int64).tolist()",
        "assert solve([[2, 2], [4, 4]]) == 8",
        "/* [[2, 2], [4, 4]] */",
        "**[[2, 2], [4, 4]]**",
        "[[2, 2], [4, 4]] / 답: 8",
        "[[2, 2], [4, 4]]. The answer is 8.",
        "int a[][2] = {{2, 2}, {4, 4}}; // 8",
    ] {
        assert_eq!(boards(text), [[[2, 2], [4, 4]]], "{text}");
    }
}

#[test]
fn an_empty_markdown_header_is_no_row() {
    assert_eq!(boards("| | |\n|-|-|\n| 2 | 4 |"), [[[2, 4]]]);
    assert_eq!(boards("---\n\n||||\n|:-:|:-:|:-:|\n| 2 | | 2 |\n| 8 | 16 | |"), [[[2, 0, 2], [8, 16, 0]]]);
    assert_eq!(boards("2\n\n| | |\n|-|-|\n| | 2 |\n| 4 | |"), [[[0, 2], [4, 0]]]);
    assert_eq!(boards("| | |\n|-|-|\n|2|8|\n|4|4|\n\n".repeat(2)), [[[2, 8], [4, 4]]; 2]);
    assert_refused("3\n| | | |\n|-|-|-|\n| 2 | 2 | 2 |\n| 8 | 16 | 2 |", 5, "2 of the 3 rows");
    assert_eq!(boards("|---|---|\n|   |   |\n|---|---|\n| 2 | 4 |\n|---|---|"), [[[0, 0], [2, 4]]]);
}

#[test]
fn a_table_of_steps_is_no_board() {
    for steps in [
        "dx = [[0,1],[1,0]]",
        "# dx = [[0, 1], [1, 0]]",
        "STEPS = [\n    (0, 1),\n    (1, 0),\n]",
        "for dy, dx in ((0, 1), (1, 0)):",
        "const d = [[0, 1], [0, -1], [1, 0], [-1, 0]];",
        "int d[2][4] = {{0, 0, 1, 1}, {1, 1, 0, 0}};",
    ] {
        assert_refused(steps, 1, "found no board");
        for board in ["'''\n2\n2 2\n4 4\n'''", "// 2 2\n// 4 4", "grid = [[2, 2], [4, 4]]"] {
            let input = Input::parse(format!("{steps}\n{board}")).unwrap();
            let read: Vec<_> = input.cases.iter().map(|case| case.board.to_rows()).collect();
            assert_eq!((read, input.warnings), (vec![vec![vec![2, 2], vec![4, 4]]], vec![]), "{steps}\n{board}");
        }
    }
    assert_eq!(boards("[[0, 1], [1, 0]]"), boards("board = [[0, 1], [1, 0]]"));
}

#[test]
fn a_literal_is_read_only_where_no_comment_or_string_has_a_board() {
    let literal = "weights = [[2, 4], [8, 16]]\nseen = [[0]*4 for _ in range(4)]\n";
    assert_eq!(boards(literal), [[[2, 4], [8, 16]]]);
    for comment in
        ["\"\"\"\n2\n2 2\n4 4\n\"\"\"", "# 2 2\n# 4 4", "go()  # [[2, 2], [4, 4]]", "'''\n[[2, 2],\n[4, 4]]'''"]
    {
        let input = Input::parse(format!("{literal}{comment}")).unwrap();
        assert_eq!(input.cases.iter().map(|case| case.board.to_rows()).collect::<Vec<_>>(), [[[2, 2], [4, 4]]]);
        assert_eq!(input.warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(), [1], "{comment}");
    }
}

#[test]
fn boards_with_and_without_a_size_line_stand_together() {
    let (first, second) = (vec![vec![2, 0], vec![4, 8]], vec![vec![2, 2, 2]; 3]);
    for text in ["2 0\n4 8\n3\n@", "2 0\n4 8\n16\n\n3\n@", "2\n2 0\n4 8\n\n@", "2,0\n4,8\n\n3\n@"] {
        assert_eq!(boards(text.replace('@', &"2 2 2\n".repeat(3))), [first.clone(), second.clone()], "{text}");
    }
    assert_refused("2\n2 0\n4 8\n2 2\n2 2", 4, "a row too many");
}

#[test]
fn text_with_nuls_is_refused_with_its_likely_cause() {
    for text in ["2\r\n16 0\r\n4 8\r\n", "반례 2\n16 0\n4 8"] {
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let error = Input::parse(text.encode_utf16().flat_map(unit).collect::<Vec<_>>()).unwrap_err();
            assert!(error.line() == 1 && error.message().contains("UTF-16 without a BOM; save it as UTF-8"), "{error}");
        }
    }
    assert_refused("2\n2 2\n4 1\x006", 3, "NUL");
}

#[test]
fn boards_side_by_side_are_not_read_as_one() {
    for text in
        ["2 2\t4 0\n16 4\t8 4\n", "2 2    4 0\n16 4   16 4\n", "2,2,,4,0\n4,4,,8,0\n", "2\t2\t\t4\t0\n4\t4\t\t8\t0\n"]
    {
        assert_refused(text, 1, "one 2×");
    }
    assert_refused("2 2  4 0  8 0\n2 2  4 0  0 0\n", 1, "3 boards side by side");
    for text in ["128 128   2 128\n128 128   4 128\n", "128 2   128 128\n128 4   128 128\n", "2 2 4 0\n4 4 8 0\n"] {
        assert_eq!(boards(text)[0][0].len(), 4, "{text}");
    }
}
