//! Random boards, and the ways in which people write them.

use fastrand::Rng;

pub type Rows = Vec<Vec<u64>>;

fn joined(rows: &Rows, cell: impl Fn(u64) -> String, between_cells: &str, between_rows: &str) -> String {
    let row = |row: &Vec<u64>| row.iter().map(|&value| cell(value)).collect::<Vec<_>>().join(between_cells);
    rows.iter().map(row).collect::<Vec<_>>().join(between_rows)
}

/// Every way of writing one square board.
pub fn forms(rows: &Rows) -> Vec<String> {
    let side = rows.len();
    let plain = |value: u64| value.to_string();
    let or = |empty: &'static str| move |value: u64| if value == 0 { empty.to_owned() } else { value.to_string() };
    let grids = [
        joined(rows, plain, " ", "\n"),
        joined(rows, plain, "\u{a0}", "\r"),
        joined(rows, plain, "\u{3000}", "\r\n\r\n"),
        joined(rows, plain, "\u{200b} ", "\u{2028}"),
        joined(rows, plain, "\t", "\t\n") + "\t",
        joined(rows, |value| format!("{value:6}"), " ", " \n"),
        joined(
            rows,
            |value| value.to_string().chars().filter_map(|c| char::from_u32(c as u32 + 0xfee0)).collect(),
            " ",
            "\n",
        ),
        joined(rows, or("."), " ", "\n"),
        joined(rows, or("-"), " ", "\n"),
        joined(rows, plain, ",", ",\n") + ",",
        joined(rows, plain, ", ", "\n"),
        joined(rows, |value| format!("\"{value}\""), ",", "\r\n"),
        joined(rows, |value| format!("{value}.0"), ",", "\n"),
        joined(rows, |value| format!("{value},0"), ";", "\n"),
        joined(rows, |value| format!("{:.18e}", value as f64), " ", "\n"),
        joined(rows, or(""), ",", "\n"),
        joined(rows, or(""), ";", "\n"),
        format!("[{}]", joined(rows, plain, ", ", "]\n[")),
        format!("| {} |", joined(rows, plain, " | ", " |\n+---+\n| ")),
        joined(rows, plain, " ", "\n---------\n"),
        joined(rows, plain, " ", " // 행\n"),
        joined(rows, plain, " ", " (a row)\n"),
        joined(rows, plain, " ", " -> 4 4 0\n"),
        format!("┌──┬──┐\n│{}│\n└──┴──┘", joined(rows, |value| format!("{:>4}", or("")(value)), "│", "│\n├──┼──┤\n│")),
    ];
    let mut forms: Vec<_> = grids.iter().flat_map(|grid| [grid.clone(), format!("{side}\n{grid}\n")]).collect();
    let markdown = |header: &dyn Fn(usize) -> String| {
        let header: String = (0..side).map(|column| header(column) + " | ").collect();
        let cell = |value: u64| if value == 128 { "**128**".to_owned() } else { value.to_string() };
        format!("| {header}\n|{}\n| {} |", ":-:|".repeat(side), joined(rows, cell, " | ", " |\n| "))
    };
    forms.extend([
        markdown(&|_| String::new()),
        markdown(&|column| format!("{column}열")),
        markdown(&|column| (column + 1).to_string()),
        format!("입력: {}", grids[0]),
        format!("{side}{}\n{}", ",".repeat(side - 1), joined(rows, or(""), ",", "\n")),
        format!("import sys\nans = 0\n\"\"\"\n{side}\n{}\n\"\"\"", grids[0]),
        format!("int d[2][2] = {{{{0, -1}}, {{1, 0}}}};\nint ans;\n// {}", joined(rows, plain, " ", "\n// ")),
        format!("[{{\"name\": \"a\", \"board\": {rows:?}, \"max_tile\": 8}}]"),
        format!("{side} {}", joined(rows, plain, " ", " ")),
        format!("{side}\n{}", joined(rows, plain, " ", " ")),
        format!("{side}\n{}", joined(rows, plain, "\n", "\n")),
        format!("// {side}\n// {}", joined(rows, plain, " ", "\n// ")),
        format!("#{}", joined(rows, plain, " ", "\n#")),
        format!("/*\n * {side}\n * {}\n */", joined(rows, plain, " ", "\n * ")),
        format!("BOJ 12100 2048 (Easy)\n\n```text\n{side}\n{}\n```\n", grids[0]),
        format!("[[{}]]", joined(rows, or("null"), ",", "],[")),
        format!("{{\"board\": [[{}]], \"moves\": 5}}", joined(rows, plain, ",", "],[")),
        format!("board = [\n  [{}],\n]", joined(rows, or("None"), ", ", "],  # row\n  [")),
        format!("array([[{}]], dtype=int64)", joined(rows, plain, ", ", "],\n       [")),
        format!("[[{}]]", joined(rows, |value| format!("{value:3}."), " ", "]\n [")),
        format!("int a[{side}][{side}] = {{\n  {{{}}}\n}};", joined(rows, plain, ", ", "},\n  {")),
        format!("let a = vec![vec![{}]];", joined(rows, plain, ", ", "], vec![")),
        format!("# [[{}]]", joined(rows, plain, ", ", "],\n#  [")),
    ]);
    forms
}

pub fn random_rows(rng: &mut Rng, height: usize, width: usize) -> Rows {
    let mut rows: Rows = (0..height).map(|_| (0..width).map(|_| (1 << rng.u32(0..=10)) & !1).collect()).collect();
    // With a tile in two corners, no row or column of empty fields could be padding.
    (rows[0][width - 1], rows[height - 1][0]) = (128, 256);
    rows
}
