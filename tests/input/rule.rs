//! The reader's rule: whatever happens to one line, no other board comes out in silence.

use fastrand::Rng;
use maxtile::Input;

use crate::forms::{forms, random_rows};

const BEFORE: [&str; 12] =
    ["입력: ", "row 2: ", "x ", "- ", "1. ", "// ", "# ", "=> ", "답: ", "이 줄은 ", "(", "a = "];
const AFTER: [&str; 14] = [
    "x",
    " x",
    "?",
    " ...",
    " 여기",
    " is the row that goes wrong",
    " // 4 4",
    " <- 2",
    " -> 16",
    " => 8 8",
    " (합쳐짐)",
    " 답: 16",
    ")",
    " \\",
];
const BETWEEN: [&str; 10] = ["", "---", "+--+--+", "abc", "반례", "답: 16", "// 다음 행", "```", "\t", "..."];

/// The line with a remark, a label or a slip of one key, or with another line before it.
fn damaged(line: &str, rng: &mut Rng) -> String {
    let digits: Vec<_> = line.match_indices(char::is_numeric).collect();
    let (at, digit) = digits[rng.usize(..digits.len())];
    let (head, tail) = (&line[..at], &line[at + digit.len()..]);
    match rng.u8(..6) {
        0 => format!("{}{line}", rng.choice(BEFORE).unwrap()),
        1 | 2 => format!("{line}{}", rng.choice(AFTER).unwrap()),
        3 => format!("{}\n{line}", rng.choice(BETWEEN).unwrap()),
        4 => format!("{head}{}{tail}", rng.choice(["l", "O", "ㅇ", "?", "3"]).unwrap()),
        _ => format!("{head}{digit}{}{tail}", rng.choice(["x", "o", "ㅏ", "/", "\\"]).unwrap()),
    }
}

#[test]
fn a_damaged_line_gives_the_same_board_a_warning_or_a_refusal() {
    let mut rng = Rng::with_seed(5);
    let (mut same, mut warned, mut refused) = (0, 0, 0);
    for side in (2..=5).cycle().take(400) {
        let rows = random_rows(&mut rng, side, side);
        for form in forms(&rows) {
            let mut lines: Vec<_> = form.split('\n').map(str::to_owned).collect();
            let has_digit = |line: &&mut String| line.contains(char::is_numeric);
            let line = rng.choice(lines.iter_mut().filter(has_digit).collect::<Vec<_>>()).unwrap();
            *line = damaged(line, &mut rng);
            let text = lines.join("\n");
            match Input::parse(&text) {
                Err(_) => refused += 1,
                Ok(input) if !input.warnings.is_empty() => warned += 1,
                Ok(input) => {
                    let read: Vec<_> = input.cases.iter().map(|case| case.board.to_rows()).collect();
                    assert_eq!(read, std::slice::from_ref(&rows), "{text}");
                    same += 1;
                }
            }
        }
    }
    assert!(same > 3000 && warned > 300 && refused > 3000, "{same} the same, {warned} warned of, {refused} refused");
}
