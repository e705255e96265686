//! The words around boards: stated answers and headings.

pub const ARROWS: [&str; 5] = ["=>", "->", "→", "⇒", "➡"];

// A Korean word matches within another, as particles attach to it. An English one matches whole.
const RIGHT: [&str; 12] =
    ["답", "기대", "기댓", "예상", "올바른", "맞는", "ans", "answer", "answers", "expected", "correct", "right"];
const OUTPUT: [&str; 6] = ["출력", "결과", "output", "out", "result", "prints"];
const WRONG: [&str; 15] = [
    "오답",
    "틀린",
    "잘못",
    "나의",
    "내답",
    "내코드",
    "wrong",
    "incorrect",
    "wa",
    "got",
    "my",
    "mine",
    "your",
    "yours",
    "received",
];
/// "My" in Korean, which must stand alone: these syllables are in many words.
const OWN: [&str; 4] = ["내", "제", "내가", "제가"];
/// The author's output, unless an answer is named too.
const ACTUAL: [&str; 2] = ["실제", "actual"];
const SAMPLE: [&str; 4] = ["예제", "예시", "sample", "example"];
const CASE: [&str; 12] =
    ["반례", "입력", "테스트", "케이스", "보드", "case", "test", "testcase", "tc", "counterexample", "input", "board"];

/// How far a stated number can be trusted to be the right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// The author's wrong output.
    Wrong,
    /// Some output, or a number without a label.
    Output,
    Arrow,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stated {
    /// As in `answer: 16`.
    Value(u64),
    /// As in `answer 16` or `Output 1`: a case's number if a value stands below.
    ValueOrIndex(u64),
    Below,
}

#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub trust: Trust,
    pub stated: Stated,
}

fn mentions(text: &str, vocabulary: &[&str]) -> bool {
    let words = || text.split(|c: char| !c.is_alphabetic());
    vocabulary.iter().any(|known| {
        if known.is_ascii() { words().any(|word| word.eq_ignore_ascii_case(known)) } else { text.contains(known) }
    })
}

/// Whether the line has a word that marks it as a heading.
pub fn names_a_case(line: &str) -> bool {
    mentions(line, &CASE) || mentions(line, &SAMPLE)
}

fn trust_of(words: &str) -> Option<Trust> {
    if mentions(words, &WRONG) || words.split(|c: char| !c.is_alphabetic()).any(|word| OWN.contains(&word)) {
        Some(Trust::Wrong)
    } else if mentions(words, &RIGHT) {
        Some(Trust::Right)
    } else if mentions(words, &ACTUAL) {
        Some(Trust::Wrong)
    } else if mentions(words, &OUTPUT) {
        Some(Trust::Output)
    } else {
        let words = words.trim();
        (words == "=" || ARROWS.iter().any(|arrow| words.ends_with(arrow))).then_some(Trust::Arrow)
    }
}

/// The most trusted answer that the line states or announces. The words before a number label it.
pub fn read_label(line: &str) -> Option<Label> {
    let mut labels = Vec::new();
    let (mut clause, mut searched, mut is_heading) = (0, 0, None);
    while let Some(start) = line[searched..].find(|c: char| c.is_ascii_digit()).map(|start| searched + start) {
        searched = line[start..].find(|c: char| !c.is_ascii_digit()).map_or(line.len(), |length| start + length);
        let (mut words, after) = (&line[clause..start], &line[searched..]);
        // In `Output 2: 16` the label goes on past the case's number.
        if after.trim_start().starts_with(':') {
            continue;
        }
        if clause == 0 && words.trim().is_empty() && after.trim_start().starts_with(['(', '<', '←']) {
            words = after.split([')', ',']).next().unwrap_or(after);
        }
        clause = searched;
        let (Some(trust), Ok(value)) = (trust_of(words), line[start..searched].parse()) else { continue };
        let stated = if words.contains([':', '=', '>', '→', '⇒', '➡']) {
            Stated::Value(value)
        } else if mentions(words, &SAMPLE) || words.ends_with('#') {
            Stated::Below
        } else if *is_heading.get_or_insert_with(|| mentions(line, &CASE)) {
            continue;
        } else {
            Stated::ValueOrIndex(value)
        };
        labels.push(Label { trust, stated });
    }
    if clause == 0 {
        labels.extend(trust_of(line).map(|trust| Label { trust, stated: Stated::Below }));
    }
    labels.into_iter().rev().max_by_key(|label| label.trust)
}
