//! No bytes make the reader panic, an error is safe to print, and a board that was read reads back.
#![no_main]

use maxtile::{Board, Input};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match Input::parse(bytes) {
    Ok(input) => {
        assert!(!input.cases.is_empty() && input.cases.is_sorted_by_key(|case| case.line));
        assert!(input.warnings.is_sorted_by_key(|warning| warning.line));
        for case in input.cases {
            assert_eq!(case.board.to_string().parse::<Board>().ok(), Some(case.board));
        }
    }
    Err(error) => {
        assert!(error.line() >= 1 && error.column() >= 1);
        let shown = format!("{error}{}", error.excerpt());
        assert!(!shown.contains(|character: char| character.is_control() && character != '\n'));
    }
});
