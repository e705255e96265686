//! The reader: each written form gives the right boards, or an error at the right place.

mod code;
mod forms;
mod limits;
mod misreads;
mod rule;

use std::{fs, path::Path};

use fastrand::Rng;
use forms::{Rows, forms, random_rows};
use maxtile::{Board, Input};
use serde_json::{Value, json};

fn boards(text: impl AsRef<[u8]>) -> Vec<Rows> {
    let input =
        Input::parse(&text).unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(text.as_ref())));
    input.cases.iter().map(|case| case.board.to_rows()).collect()
}

fn answers(text: &str) -> Vec<Option<u64>> {
    let input = Input::parse(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    input.cases.iter().map(|case| case.stated_answer).collect()
}

#[test]
fn the_saved_files_read_as_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/inputs");
    for line in fs::read_to_string(folder.join("expected.jsonl")).unwrap().lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let bytes = fs::read(folder.join(expected["file"].as_str().unwrap())).unwrap();
        if expected["error"] != true && (expected["or_error"] != true || Input::parse(&bytes).is_ok()) {
            assert_eq!(json!(boards(&bytes)), expected["boards"], "{line}");
            let input = Input::parse(bytes).unwrap();
            // The sample's own answer is the only one that these files state.
            let is_quiet = input.warnings.is_empty() && matches!(input.cases[0].stated_answer, None | Some(64));
            assert!(is_quiet || expected["quiet"] != true, "{line}");
            continue;
        }
        let error = Input::parse(bytes).expect_err(line);
        assert!(expected["line"].is_null() || expected["line"] == error.line(), "{line}: {error}");
        assert!(error.message().contains(expected["says"].as_str().unwrap_or("")), "{line}: {error}");
    }
}

#[test]
fn each_written_form_reads_back_as_the_same_board() {
    let mut rng = Rng::with_seed(1);
    for side in (2..=8).cycle().take(140).chain([20, 64]) {
        let rows = random_rows(&mut rng, side, side);
        for form in forms(&rows) {
            let units = || "\u{feff}".encode_utf16().chain(form.encode_utf16());
            let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
            for bytes in [
                form.as_bytes(),
                format!("\u{feff}{form}").as_bytes(),
                &little,
                &units().flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
            ] {
                assert_eq!(boards(bytes), std::slice::from_ref(&rows), "{form}");
            }
        }
    }
}

#[test]
fn a_printed_board_of_any_shape_reads_back() {
    let mut rng = Rng::with_seed(2);
    for (height, width) in (1..=18).flat_map(|height| (1..=18).map(move |width| (height, width))) {
        for first in [0, 1, 2, 4, 8] {
            let mut rows = random_rows(&mut rng, height, width);
            rows[0][0] = first;
            let board = Board::from_rows(&rows).unwrap();
            assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
}

#[test]
fn lists_keep_each_answer_with_its_board() {
    let mut rng = Rng::with_seed(3);
    let endings = [
        "=>@",
        "-> @ ",
        "→ @",
        "답 : @",
        "정답:@",
        "ans: @",
        "answer @",
        "@",
        "\n@",
        "\n예제 출력 1\n@",
        "Output:\n@",
        "출력 2\n\n@",
        "정답: @\n오답: 2",
        "내 출력: 2\n정답: @",
        "출력: 2 / 답: @",
        "expected @, got 2",
        "wrong answer: 2\ncorrect answer: @",
        "답 @ (오답 2)",
        "// answer = @",
        "Sample Output 2: @",
        "2 <- 틀린 답\n@ <- 정답",
        "정답은 @입니다",
        "실제 출력\n2\n예상 출력\n@",
    ];
    for round in 0..600 {
        let (ending, heading) = (
            endings[round % endings.len()],
            ["", "\n", "반례 #\n", "Case #:\n", "## #\n", "#.\n", "-----\n"][rng.usize(..7)],
        );
        let cases: Vec<_> = (0..rng.usize(1..5)).map(|_| (rng.usize(1..6), 4 << rng.u32(..9))).collect();
        let cases: Vec<_> =
            cases.into_iter().map(|(side, answer)| (random_rows(&mut rng, side, side), answer)).collect();
        let mut text = if rng.bool() && cases.len() > 1 { format!("{}\n", cases.len()) } else { String::new() };
        for (number, (rows, answer)) in (1..).zip(&cases) {
            let heading = heading
                .rsplit_once('#')
                .map_or(heading.to_owned(), |(before, after)| format!("{before}{number}{after}"));
            text +=
                &format!("{heading}{}{}\n", Board::from_rows(rows).unwrap(), ending.replace('@', &answer.to_string()));
        }
        assert_eq!(boards(&text), cases.iter().map(|case| case.0.clone()).collect::<Vec<_>>(), "{text}");
        assert_eq!(answers(&text), cases.iter().map(|case| Some(case.1)).collect::<Vec<_>>(), "{text}");
    }
}

#[test]
fn less_usual_forms_read_right() {
    let square = vec![vec![2, 0], vec![4, 8]];
    for text in [
        &b"2\r\r\n2 0\r\r\n4 8\r\r\n"[..],
        b"2\xa1\xa10\n4\xa1\xa18",
        b"2021. 3. 4. 14:22\n\n[[link]]\n2\n2 0\n4 8",
        b"| | 0 | 1 |\n|-|-|-|\n| 0 | 2 | 0 |\n| 1 | 4 | 8 |",
        b"2\n2 0\n4 8\n\x1a",
        b"2\n2\n0 4 8",
        b"2,\n2,\n4,8",
        b"sep=;\n2;0\n;\n4;8\n;",
        b"a,b\n2,0\n4,8",
        b"\t2\t0\n\t4\t8",
        b"2\n[[2, 0], [4, 8]]",
        b"12100 2048 (Easy)\n\n2\n2 0\n4 8",
        b"Case 1\n2 0\n4 8",
        b"12094\n2 0\n4 8",
        b"2048\n\n2\n2 0\n4 8",
        b"12100 - 2048\n2\n2 0\n4 8",
        b"2\n2 0\n4 8\n- - -\n\n- 16",
        b"n= 2\n2 0\n4 8",
        b",0,1\n0,2,0\n1,4,8",
        b"2 0 // top\n4 8 => 8",
        "2\u{200b}0\n4\u{200b}8".as_bytes(),
    ] {
        assert_eq!(boards(text), std::slice::from_ref(&square), "{}", String::from_utf8_lossy(text));
    }
    assert_eq!(boards("\u{200b}16 \"1,024\" 2"), [[[16, 1024, 2]]]);
    assert_eq!(boards("2\t\t4\n\t\t\n\t8\t"), [[[2, 0, 4], [0, 0, 0], [0, 8, 0]]]);
    assert_eq!(boards("2 2 2 2 2\n2 4 4 4 4"), [[[2, 2, 2, 2, 2], [2, 4, 4, 4, 4]]]);
    assert_eq!(boards("4\n2\n8"), [[[4], [2], [8]]]);
    assert_eq!(boards("2\n1\n4\n1\n8"), [[[4]], [[8]]]);
    assert_eq!(boards("[[[2]], [[4]]]"), [[[2]], [[4]]]);
    assert_eq!(boards("2 0 0 0 2\n3 2 2 2 4 4 4 8 8 8").len(), 2);
    assert_eq!(boards("2 0\n4 8\n\n2 2 2\n4 4 4\n8 8 8").len(), 2);
    assert_eq!(answers("2 0\n4 8\n8\n2 2\n2 2\n\n16"), [Some(8), Some(16)]);
    assert_eq!(answers("2,0\n4,8 정답:8\n\n2 2\n2 2 answer 8"), [Some(8); 2]);
    assert_eq!(answers("답: 8\n2\n2 0\n4 8\n답: 4\n1\n4"), [Some(8), Some(4)]);
    assert_eq!(answers("2\n2\n2 0\n4 8\n1\n4\noutput\n8\n4"), [Some(8), Some(4)]);
    assert_eq!(answers("```\n2\n2 0\n4 8\n```\n정답\n```\n8\n```"), [Some(8)]);
    assert_eq!(answers("2\n2 0\n4 8\n오답: 4"), [None]);
    assert_eq!(boards("2 0\n4 8\n---\n1\n4\n---\n1\n8").len(), 3);
    assert_eq!(boards("+---+\n|2|0|\n+---+\n|4|8|\n+---+\n\n".repeat(2)).len(), 2);
    assert_eq!(boards("2 2 2\n4 4 4 -> 8\n8 8 8").len(), 1);
    assert_eq!(boards("3,,\n,2,2\n,,\n4,,8"), [[[0, 2, 2], [0, 0, 0], [4, 0, 8]]]);
    assert_eq!(Input::parse(b"1\n8\n\xb4\xe4 : 8").unwrap().cases[0].stated_answer, Some(8));
}

#[test]
fn a_number_in_a_post_is_an_answer_only_if_it_is_stated_as_one() {
    for (text, answer) in [
        ("답글 3개", None),
        ("답글 2", None),
        ("답변 1", None),
        ("정답 비율 26.5%", None),
        ("결과: 4 ms", None),
        ("정답 코드는 2번 틀렸습니다", None),
        ("-> 4 4 0", None),
        ("하나\n둘\n셋\n넷\n출력을 2로 바꿨습니다", None),
        ("The answer after 5 moves is 16.", Some(16)),
        ("제 코드는 8이 나옵니다.\n정답은 1,024입니다.", Some(1024)),
        ("답글 2개\n정답: 16", Some(16)),
    ] {
        assert_eq!(answers(&format!("2\n2 0\n4 8\n\n{text}")), [answer], "{text}");
    }
}

#[test]
fn an_error_is_named_at_its_place() {
    for (text, line, column, says) in [
        ("3\n2 2 2\n4 4\n8 8 8\n", 3, 4, "a row of length 2, expected 3"),
        ("2\n2 2\n4 4 8\n", 3, 5, "length 3"),
        ("5\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n2 2 2 2 2\n", 7, 1, "a row too many"),
        ("2\n2 x\n4 4\n", 2, 3, "`x`"),
        ("x 2\n4 4\n", 1, 1, "`x`"),
        ("2 2\n4 4\n8 O\n", 3, 3, "`O`"),
        ("2 2 2\n4 4 4\nx x x\n", 3, 1, "`x`"),
        ("2,2,2\n4,4a,4\n8,8,8\n", 2, 3, "`4a`"),
        ("2 2 2\n4 4 4\n8\n", 3, 2, "length 1"),
        ("2 2.5\n4 4\n", 1, 3, "`2.5`"),
        ("2 2.00000000000000000001\n4 4\n", 1, 3, "power of two"),
        ("2 2199023255552\n4 4\n", 1, 3, "2^40"),
        ("3 2 2 2 4 4 4 8 8\n", 1, 17, "8 of the 9 cells"),
        ("3\n2\n2 2\n4 4\n", 1, 1, "as 3, but the input has 1"),
        ("2\n1\n2\n3\n2 2 2\n4 4\n8 8 8\n", 6, 4, "length 2"),
        ("2 2\n4 4\n\n8 8\n2 2\n4 4\n", 4, 1, "one 5×2 board, or 2 boards"),
        ("3\n2 2 2\n4 4, 4\n8 8 8\n", 3, 4, "`,`"),
        ("2 2 2\n4 4 4\n8 ,8 8\n", 3, 3, "`,`"),
        ("- 2 2\n- 4 4\n", 1, 1, "`-`"),
        ("3\n2 - 2\n- 4 x\n8 - 8\n", 3, 5, "`x`"),
        ("1\n4\n답: 4\n1\nl6\n답: 16", 5, 1, "`l6`"),
        ("echo '2\n2 2\n4 4'|./a.out", 1, 1, "`echo`"),
        ("1\n1O24\n답: 1024\n\n2\n2 2\n2 2", 2, 1, "`1O24`"),
        ("2 2\n2 2\n\n1\nx\n4", 5, 1, "`x`"),
        ("./a.out <<< \"3\n2 2 2\n4 4 4\n8 8 8\"", 4, 6, "`\"`"),
        ("1\n1\n2\n", 1, 1, "two readings"),
        ("2\t\t4\n\t8\t16\n", 1, 1, "empty cells"),
        ("2\t2\n4\n8\t\t16\n", 2, 2, "missing tabs"),
        ("8   2\n  4 4\n8 8\n", 1, 1, "blanks"),
        ("2 2\n4 4\n    8\n", 3, 6, "blanks"),
        ("2 2 2\n4 4 4\n512 512x\n", 3, 5, "`512x`"),
        ("2 2\n여기서 4 4 가 합쳐져야 합니다\n", 2, 1, "beside other text"),
        ("2 2\n# 4 4\n8 8\n", 2, 3, "two readings"),
        ("[[2, 2], [4, x]]", 1, 14, "`x`"),
        ("[[2, 2],\n [4, 4]\n", 2, 8, "expected `]`"),
        ("[[2, 2], [4, 4]], [8, 8]]", 1, 17, "beside other text"),
        ("board = [[3, 5], [6, 7]]", 1, 11, "`3`"),
        ("[[2, 2], 4]", 1, 10, "a list"),
        ("[[[[2]]]]", 1, 1, "3 deep"),
        ("2 2\n4 \x1b[2J\n", 2, 3, "not text"),
        (&"2 ".repeat(66), 1, 11, "expected 4"),
        (&"0 ".repeat(65), 1, 129, "at most 64"),
        (&"0 0\n".repeat(65), 65, 1, "at most 64"),
    ] {
        let error = Input::parse(text).expect_err(text);
        assert!((error.line(), error.column()) == (line, column) && error.message().contains(says), "{text}\n{error}");
        assert!(!error.excerpt().contains('\x1b'));
    }
    assert_eq!(Input::parse("2\n2 2\n10 4\n").unwrap_err().excerpt(), "3 | 10 4\n  | ^^");
    assert_eq!("1\n2\n1\n4".parse::<Board>().unwrap_err().line(), 3);
}

#[test]
fn a_rule_that_picks_between_two_readings_warns() {
    for (text, warns) in [
        ("2 2 2 4 4", true),
        ("2 2 4 4", true),
        ("2,8,4\n4,8,2\n256,, 답: 16", true),
        ("2;8;4\n4;8;2\n```\n256;;", true),
        ("2 2 2\nabc\n4 4 4", true),
        ("2\n2\n2 4 4", true),
        ("2\n2 2\n4 4", false),
        ("1\n2", false),
        ("2 3\n2 2 2\n4 4 4", true),
        ("2 2\n4 4", false),
        ("[1]\n2 2 2\n4 4 4", false),
        (",0,1,2,3\n0,2,2,2,2\n1,4,4,4,4\n2,8,8,8,8\n3,2,2,2,2", true),
        ("2\t\t4\n1024\t8", true),
        ("2 2 2\n답: 4\n4 4 4\n8 8 8", true),
        ("Case 1\n2 2 2\n4 4 4\nCase 2\n2 2 2\n4 4 4\n8 8 8", false),
        ("2\n2 2\n4 4\n\n왼쪽으로 밀면 2 2 4 가 어떻게 되나요", true),
        ("0 1 2\n2 2 2\n4 4 4", false),
    ] {
        assert_eq!(!Input::parse(text).unwrap().warnings.is_empty(), warns, "{text}");
    }
}

/// The library fills in English messages without Fluent.
#[test]
fn each_english_message_is_one_line_with_plain_variables() {
    for line in include_str!("../../locales/en/input.ftl").lines().filter(|line| !line.is_empty()) {
        let is_variable = |rest: &str| {
            let name = rest.strip_prefix(" $").and_then(|rest| rest.split_once(" }"));
            name.is_some_and(|(name, _)| name.bytes().all(|byte| byte.is_ascii_lowercase()))
        };
        assert!(
            line.starts_with('#') || (line.starts_with("input-") && line.split('{').skip(1).all(is_variable)),
            "{line}"
        );
    }
}

#[test]
fn no_bytes_cause_a_panic_or_a_half_written_message() {
    let mut rng = Rng::with_seed(4);
    let pieces = [
        "1", "2", "4", "3", "0", " ", " ", "\n", "\n", "\t", ",", ";", "[", "]", "#", "=>", "답", "x", ".", "\u{200b}",
        "\"", "|",
    ];
    let samples = forms(&random_rows(&mut rng, 3, 3));
    let (mut read, mut refused) = (0, 0);
    for round in 0..60_000 {
        let mut bytes =
            if round % 2 == 0 { Vec::new() } else { samples[rng.usize(..samples.len())].clone().into_bytes() };
        for _ in 0..if bytes.is_empty() { rng.usize(..24) } else { rng.usize(1..4) } {
            let at = rng.usize(..=bytes.len());
            let piece = if rng.u8(..40) == 0 { &[rng.u8(..)] } else { pieces[rng.usize(..pieces.len())].as_bytes() };
            bytes.splice(at..bytes.len().min(at + rng.usize(..2)), piece.iter().copied());
        }
        let messages = match Input::parse(&bytes) {
            Ok(input) => Ok(input.warnings.into_iter().map(|warning| warning.message).collect()),
            Err(error) => Err(error.message().to_owned()),
        };
        *if messages.is_ok() { &mut read } else { &mut refused } += 1;
        let is_filled_in = |message: &String| !message.starts_with("input-") && !message.contains("{ $");
        assert!(messages.unwrap_or_else(|message| vec![message]).iter().all(is_filled_in), "{bytes:?}");
    }
    assert!(read > 3000 && refused > 3000, "{read} read and {refused} refused");
}
