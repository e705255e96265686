//! The judge's format to the byte, as test data must be.

use super::boards::Grid;

/// More violations than this say nothing new.
const MOST_VIOLATIONS: usize = 50;

#[derive(Debug, PartialEq, Eq)]
pub struct Violation {
    pub line: usize,
    pub column: usize,
    pub problem: Problem,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Problem {
    Utf16,
    ByteOrderMark,
    CarriageReturn,
    TrailingSpace,
    ExtraSpace,
    OddSpace(char),
    NoSize,
    BadSize(String),
    SizeNotAlone,
    BadCell(String),
    RowLength { found: usize, side: usize },
    ExtraLine { side: usize },
    MissingRows { found: usize, side: usize },
    NoTile,
    NoFinalNewline,
}

#[derive(Default)]
struct Violations(Vec<Violation>);

impl Violations {
    fn add(&mut self, line: usize, column: usize, problem: Problem) {
        if self.0.len() < MOST_VIOLATIONS {
            self.0.push(Violation { line, column, problem });
        }
    }

    /// The words of a line with their columns. Violations in the white space are noted on the way.
    fn words<'a>(&mut self, number: usize, line: &'a str) -> Vec<(usize, &'a str)> {
        let (mut words, mut column) = (Vec::new(), 1);
        for piece in line.split_inclusive(char::is_whitespace).take(4 * Grid::MAX_SIDE) {
            let word = piece.trim_end();
            let (gap, after) = (piece[word.len()..].chars().next(), column + word.chars().count());
            let is_last = piece.as_ptr().addr() + piece.len() == line.as_ptr().addr() + line.len();
            match gap {
                Some('\r') if is_last => self.add(number, after, Problem::CarriageReturn),
                Some(' ') if is_last => self.add(number, after, Problem::TrailingSpace),
                Some(' ') if word.is_empty() => self.add(number, after, Problem::ExtraSpace),
                Some(' ') | None => {}
                Some(space) => self.add(number, after, Problem::OddSpace(space)),
            }
            words.extend((!word.is_empty()).then_some((column, word)));
            column = after + 1;
        }
        words
    }

    fn number(
        &mut self,
        line: usize,
        (column, word): (usize, &str),
        violation: fn(String) -> Problem,
        is_valid: fn(u64) -> bool,
    ) -> Option<u64> {
        let number = word.parse().ok().filter(|number: &u64| number.to_string() == word && is_valid(*number));
        if number.is_none() {
            self.add(line, column, violation(word.chars().take(30).collect()));
        }
        number
    }
}

/// The violations in order of their places, up to a limit. None means that the file is valid.
pub fn violations(bytes: &[u8]) -> Vec<Violation> {
    let mut violations = Violations::default();
    if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        violations.add(1, 1, Problem::Utf16);
        return violations.0;
    }
    let text = String::from_utf8_lossy(bytes);
    let text = text.strip_prefix('\u{feff}').inspect(|_| violations.add(1, 1, Problem::ByteOrderMark)).unwrap_or(&text);
    let mut lines = (1..).zip(text.split_terminator('\n'));
    let side = match violations.words(1, lines.next().unwrap_or_default().1)[..] {
        [] => {
            violations.add(1, 1, Problem::NoSize);
            None
        }
        [word] => violations.number(1, word, Problem::BadSize, |side| (1..=Grid::MAX_SIDE as u64).contains(&side)),
        [_, (column, _), ..] => {
            violations.add(1, column, Problem::SizeNotAlone);
            None
        }
    };
    if let Some(side) = side.map(|side| side as usize) {
        let (mut rows, mut has_tile) = (0, false);
        for (number, line) in lines.by_ref().take(side) {
            let words = violations.words(number, line);
            let is_cell = |cell: u64| {
                cell == 0 || (cell.is_power_of_two() && (2..=Grid::value(Grid::MAX_EXPONENT)).contains(&cell))
            };
            for &word in &words {
                has_tile |= violations.number(number, word, Problem::BadCell, is_cell) != Some(0);
            }
            if words.len() != side {
                let column = words.get(side).map_or(line.trim_end().chars().count() + 1, |word| word.0);
                violations.add(number, column, Problem::RowLength { found: line.split_whitespace().count(), side });
            }
            rows += 1;
        }
        match lines.next() {
            Some((number, _)) => violations.add(number, 1, Problem::ExtraLine { side }),
            None if rows < side => violations.add(rows + 2, 1, Problem::MissingRows { found: rows, side }),
            None if !has_tile => violations.add(2, 1, Problem::NoTile),
            None => {}
        }
    }
    if let Some((number, line)) = (1..).zip(text.split('\n')).last().filter(|(_, line)| !line.is_empty()) {
        violations.add(number, line.chars().count() + 1, Problem::NoFinalNewline);
    }
    violations.0.sort_by_key(|violation| (violation.line, violation.column));
    violations.0
}

#[cfg(test)]
mod tests {
    use super::violations;

    #[test]
    fn names_the_place_of_each_fault() {
        let cases: [(&str, &[(usize, usize)]); 16] = [
            ("2\n2 0\n1024 4\n", &[]),
            ("", &[(1, 1)]),
            ("21\n", &[(1, 1)]),
            ("1 2\n", &[(1, 3)]),
            ("\u{feff}1\n2\n", &[(1, 1)]),
            ("1\r\n2\r\n", &[(1, 2), (2, 2)]),
            ("1\n2", &[(2, 2)]),
            ("1\n2\n\n", &[(3, 1)]),
            ("1\n0\n", &[(2, 1)]),
            ("2\n2 2\n", &[(3, 1)]),
            ("2\n2  2\n2 2 \n", &[(2, 3), (3, 4)]),
            ("2\n 2 2\n2\t2\n", &[(2, 1), (3, 2)]),
            ("2\n1 2048\n02 +2\n", &[(2, 1), (2, 3), (3, 1), (3, 4)]),
            ("2\n6 -2\n2 2\n", &[(2, 1), (2, 3)]),
            ("2\n2\n2 2 2\n", &[(2, 2), (3, 5)]),
            ("2\n2 2\n\n", &[(3, 1)]),
        ];
        for (text, places) in cases {
            let found: Vec<_> =
                violations(text.as_bytes()).iter().map(|violation| (violation.line, violation.column)).collect();
            assert_eq!(found, places, "{text:?}");
        }
    }
}
