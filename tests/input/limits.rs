//! Past each limit the input is refused, and the limit is named.

use maxtile::Input;

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Input::parse(bytes).map(drop).unwrap_err().message().to_owned()
}

#[test]
fn bytes_are_limited_as_saved_and_as_text() {
    assert!(refusal(vec![b' '; Input::MAX_BYTES + 1]).contains("64 MiB"));
    // Each Hangul syllable takes two bytes in CP949, and three in UTF-8.
    assert!(refusal(b"\xb4\xe4".repeat(Input::MAX_BYTES / 3 + 2)).contains("64 MiB"));
}

#[test]
fn boards_and_lines_are_limited() {
    assert_eq!(Input::parse("1\n2\n".repeat(200_000)).unwrap().cases.len(), 200_000);
    for board in ["1\n2\n", "[[2]]"] {
        assert!(refusal(board.repeat(200_001)).contains("200000 boards"), "{board}");
    }
    assert!(refusal(" \n".repeat(1_500_001)).contains("1500000 lines"));
    assert!(refusal(",".repeat(5000)).contains("at most 64"));
}

#[test]
fn a_skipped_line_that_cannot_be_named_is_an_error() {
    let post = |lines| format!("1\n2\n\n{}", "why is 2 2 4 not merged here\n".repeat(lines));
    assert_eq!(Input::parse(post(1000)).unwrap().warnings.len(), 1000);
    assert_eq!(Input::parse(post(1001)).unwrap_err().line(), 4);
}
