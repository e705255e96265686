//! A file to begin with: the task as a comment, the reading code, and an empty function.

use super::{messages::Lang, words::paragraph};
use crate::{Board, Move, Options, judge::export::worked, say, solve};

pub const STAGES: [&str; 3] = ["row", "play", "search"];

pub struct Language {
    pub name: &'static str,
    pub extension: &'static str,
    comment: &'static str,
    /// For each of the [`STAGES`].
    code: [&'static str; 3],
}

macro_rules! language {
    ($name:literal, $extension:literal, $comment:literal) => {
        Language {
            name: $name,
            extension: $extension,
            comment: $comment,
            code: [
                include_str!(concat!("../../samples/starters/row.", $extension)),
                include_str!(concat!("../../samples/starters/play.", $extension)),
                include_str!(concat!("../../samples/starters/search.", $extension)),
            ],
        }
    };
}

pub const LANGUAGES: [Language; 4] = [
    language!("python", "py", "#"),
    language!("cpp", "cpp", "//"),
    language!("java", "java", "//"),
    language!("javascript", "js", "//"),
];

const COMMENT_WIDTH: usize = 80;
const EXAMPLE_ROW: [[u64; 5]; 1] = [[2, 0, 2, 4, 4]];
const EXAMPLE_BOARD: [[u64; 3]; 3] = [[2, 0, 2], [4, 4, 0], [0, 4, 4]];
const EXAMPLE_MOVES: [Move; 2] = [Move::Left, Move::Up];

pub struct Starter {
    stage: &'static str,
    comment: &'static str,
    code: &'static str,
}

impl Starter {
    pub fn find(language: &str, stage: &str) -> Option<Self> {
        let Language { comment, code, .. } = LANGUAGES.iter().find(|known| known.name == language)?;
        let (&stage, code) = STAGES.iter().zip(code).find(|(known, _)| **known == stage)?;
        Some(Self { stage, comment, code })
    }

    /// `moves` is the limit of the search.
    pub fn text(&self, moves: u32, lang: Lang) -> String {
        let part = |id| say!(lang, &[id, self.stage].join("."), moves = moves);
        let prose = |text: String| paragraph(&text, "", COMMENT_WIDTH);
        let (input, output) = self.example(moves);
        let task = [
            prose(part("start-task")),
            prose(say!(lang, "start-rules")),
            prose(part("start-input")) + &prose(part("start-output")),
            prose(say!(lang, "start-example-input")) + &paragraph(input.trim_end(), "    ", COMMENT_WIDTH),
            prose(say!(lang, "start-example-output")) + &paragraph(output.trim_end(), "    ", COMMENT_WIDTH),
        ];
        let commented = |line| format!("{} {line}", self.comment).trim_end().to_owned() + "\n";
        task.join("\n").lines().map(commented).collect::<String>() + "\n" + &worked(self.code, moves, lang.code())
    }

    /// An input, and its output by the rules.
    fn example(&self, moves: u32) -> (String, String) {
        let rows = |board: &Board| -> String {
            board.to_rows().iter().map(|row| Vec::from_iter(row.iter().map(u64::to_string)).join(" ") + "\n").collect()
        };
        let board = if self.stage == "row" { Board::from_rows(EXAMPLE_ROW) } else { Board::from_rows(EXAMPLE_BOARD) };
        let board = board.expect("the examples are boards");
        let input = format!("{}\n{}", board.width(), rows(&board));
        match self.stage {
            "row" => (input, rows(&board.slide(Move::Left))),
            "play" => (input + &Move::spell(&EXAMPLE_MOVES), rows(&board.play(&EXAMPLE_MOVES))),
            _ => (input, solve(&board, &Options::new().moves(moves)).max_tile.to_string()),
        }
    }
}
