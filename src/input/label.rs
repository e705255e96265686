//! The words around boards: stated answers and headings.

use super::Number;

pub const ARROWS: [&str; 5] = ["=>", "->", "→", "⇒", "➡"];
/// No label or heading is longer, which keeps the search for their words quick.
const LONGEST: usize = 4096;

// A Korean word matches within another, as particles attach to it. An English one matches whole.
const RIGHT: &str = "답 기대 기댓 예상 올바른 맞는 ans answer answers expected correct right";
const OUTPUT: &str = "출력 결과 output out result prints";
const WRONG: &str = "오답 틀린 잘못 나의 내답 내코드 wrong incorrect wa got my mine your yours received";
/// "My" in Korean, which must stand alone: these syllables are in many words.
const OWN: [&str; 4] = ["내", "제", "내가", "제가"];
/// The author's output, unless an answer is named too.
const ACTUAL: &str = "실제 actual";
/// A forum's replies and a judge's statistics have "answer" within them.
const NO_ANSWER: &str = "답글 답변 답장 답답 응답 대답 정답률 정답자 비율";
const SAMPLE: &str = "예제 예시 sample example";
const CASE: &str = "반례 입력 테스트 케이스 보드 case test testcase tc counterexample input board";
/// After these a number counts something else.
const UNITS: [&str; 11] = ["ms", "KB", "MB", "move", "time", "개", "번", "초", "가지", "만큼", "%"];
/// The first syllables of the particles and endings that can follow an answer, as in `16입니다`.
const PARTICLES: &str = "입이가을를은는로으인임일예요여라와과도만나네";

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

pub type Answer = (Trust, u64);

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

impl Label {
    /// The most trusted answer that the line states or announces. The words before a number label it.
    pub fn read(line: &str) -> Option<Self> {
        if line.is_empty() || line.len() > LONGEST {
            return None;
        }
        let mut labels = Vec::new();
        let (mut clause, mut end, mut is_heading) = (0, 0, None);
        while let Some(start) = line[end..].find(|c: char| c.is_ascii_digit()).map(|start| end + start) {
            let digits = line[start..].split(|c: char| !c.is_ascii_digit() && !",.".contains(c)).next()?;
            let number = digits.trim_end_matches([',', '.']);
            end = start + number.len();
            let (mut words, after) = (&line[clause..start], &line[end..]);
            // The label goes on past a case's number, as in `Output 2: 16`, and past `after 5 moves`.
            if after.trim_start().starts_with(':') || has_unit(after) {
                continue;
            }
            if clause == 0 && words.trim().is_empty() && after.trim_start().starts_with(['(', '<', '←']) {
                words = after.split([')', ',']).next()?;
            } else if words.contains("\":") {
                // In JSON only the last key labels a value.
                words = words.rsplit(',').next()?;
            }
            let is_sum = clause > 0 && words.trim() == "=";
            clause = end;
            let is_in_row = after.starts_with(' ') && after.trim_start().starts_with(|c: char| c.is_ascii_digit());
            let Some(number) = Number::parse(number).filter(|_| !is_in_row && !is_sum) else { continue };
            let (Some(trust), Some(value)) = (trust_of(words), number.value) else { continue };
            let stated = if words.contains([':', '=', '>', '→', '⇒', '➡']) {
                Stated::Value(value)
            } else if mentions(words, SAMPLE) || words.ends_with('#') || number.cell().is_err() {
                Stated::Below
            } else if *is_heading.get_or_insert_with(|| mentions(line, CASE)) {
                continue;
            } else {
                Stated::ValueOrIndex(value)
            };
            labels.push(Self { trust, stated });
        }
        if clause == 0 {
            labels.extend(trust_of(line).map(|trust| Self { trust, stated: Stated::Below }));
        }
        labels.into_iter().rev().max_by_key(|label| label.trust)
    }
}

/// Whether the line has a word that marks it as the heading of a board.
pub fn names_a_case(line: &str) -> bool {
    line.len() <= LONGEST && (mentions(line, CASE) || mentions(line, SAMPLE))
}

fn has_unit(after: &str) -> bool {
    after.starts_with(|c: char| c.is_alphabetic() && !PARTICLES.contains(c))
        || UNITS.iter().any(|unit| after.trim_start().starts_with(unit))
}

fn mentions(text: &str, vocabulary: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let is_whole = |(start, word): (usize, &str)| {
        !text[..start].ends_with(char::is_alphabetic) && !text[start + word.len()..].starts_with(char::is_alphabetic)
    };
    let mut found = vocabulary.split(' ').filter(|known| text.contains(known));
    found.any(|known| !known.is_ascii() || text.match_indices(known).any(is_whole))
}

fn trust_of(words: &str) -> Option<Trust> {
    if !words.contains(char::is_alphabetic) {
        return (words.trim() == "=" || ends_in_arrow(words)).then_some(Trust::Arrow);
    }
    let words: Vec<_> = words.split(' ').filter(|word| word.is_ascii() || !mentions(word, NO_ANSWER)).collect();
    let words = &words.join(" ");
    if mentions(words, WRONG) || words.split(|c: char| !c.is_alphabetic()).any(|word| OWN.contains(&word)) {
        Some(Trust::Wrong)
    } else if mentions(words, RIGHT) {
        Some(Trust::Right)
    } else if mentions(words, ACTUAL) {
        Some(Trust::Wrong)
    } else if mentions(words, OUTPUT) {
        Some(Trust::Output)
    } else {
        ends_in_arrow(words).then_some(Trust::Arrow)
    }
}

fn ends_in_arrow(words: &str) -> bool {
    ARROWS.iter().any(|arrow| words.trim_end().ends_with(arrow))
}
