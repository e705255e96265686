//! Which of the two problems a path names.

use maxtile::explain::limit::MoveLimit;
use unicode_normalization::UnicodeNormalization;

/// The number of each, its titles, and its move limit.
const PROBLEMS: [(&str, [&str; 2], u32); 2] =
    [("12100", ["2048easy", "2048이지"], 5), ("12094", ["2048hard", "2048하드"], 10)];

/// One spelling for names that look alike: a Mac saves Hangul letter by letter, and some tools write full-width signs.
pub fn comparable(path: &str) -> String {
    path.nfkc().collect::<String>().to_lowercase().replace('\\', "/")
}

/// The name nearest to the file decides, and one that has both problems is taken for the easy one.
pub fn limit_named(path: &str) -> Option<MoveLimit> {
    comparable(path).rsplit('/').find_map(|name| {
        let joined: String = name.matches(char::is_alphanumeric).collect();
        let is_named = |(number, titles, _): &&(&str, [&str; 2], u32)| {
            name.split(|c: char| !c.is_ascii_digit()).any(|digits| digits == *number)
                || titles.iter().any(|title| joined.contains(title))
        };
        PROBLEMS.iter().find(is_named).map(|&(_, _, moves)| MoveLimit(Some(moves)))
    })
}

#[cfg(test)]
mod tests {
    use super::limit_named;

    #[test]
    fn the_nearest_name_decides() {
        for (path, moves) in [
            ("BOJ_12094.cpp", Some(10)),
            ("백준/12094.\u{2005}2048\u{2005}（Hard）/2048\u{2005}（Hard）.cc", Some(10)),
            (r"kim\p12094\Main.java", Some(10)),
            ("2048_hard.py", Some(10)),
            ("12094/2048(Easy).py", Some(5)),
            ("12100_12094/main.py", Some(5)),
            ("20120945/2048.py", None),
            ("hard/main.py", None),
        ] {
            assert_eq!(limit_named(path).and_then(|limit| limit.0), moves, "{path}");
        }
    }
}
