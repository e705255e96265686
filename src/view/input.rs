//! The reader's errors and warnings, in either language.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::messages::Lang;
use crate::{
    Board, InputError, InputWarning, Tile,
    input::{
        fault::{Cause, Doubt},
        limits,
    },
    say,
};

/// `name:3:5: what is wrong`, and below it the line with the place marked. It is plain text, and
/// `name` must be safe to print.
pub fn error(error: &InputError, name: &str, lang: Lang) -> String {
    let place = &error.place;
    let heading = format!("{name}:{}:{}: {}", place.line, place.column, message(error, lang));
    if place.shown.is_empty() {
        return heading;
    }
    let mark = AnnotationKind::Primary.span(place.marked.clone());
    let snippet = Snippet::source(&place.shown).line_start(place.line).annotation(mark);
    format!("{heading}\n{}", Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]))
}

/// What was found and what was expected, without the place.
pub fn message(error: &InputError, lang: Lang) -> String {
    cause(error.cause, &error.place.word, lang)
}

/// How the input was read, without the line number.
pub fn warning(warning: &InputWarning, lang: Lang) -> String {
    doubt(warning.doubt, lang)
}

fn cause(cause: Cause, word: &str, lang: Lang) -> String {
    match cause {
        Cause::NotText => say!(lang, "input-not-text"),
        Cause::NoBoard => say!(lang, "input-no-board"),
        Cause::SecondBoard => say!(lang, "input-second-board"),
        Cause::NotANumber => say!(lang, "input-not-a-number", word = word),
        Cause::NotATile => say!(lang, "input-not-a-tile", word = word),
        Cause::TileTooLarge => say!(lang, "input-tile-too-large", word = word, most = Tile::MAX_VALUE),
        Cause::NotASize => say!(lang, "input-not-a-size", word = word, most = Board::MAX_SIDE),
        Cause::OneNumber => say!(lang, "input-one-number"),
        Cause::Ragged { found, expected } => say!(lang, "input-ragged", found = found, expected = expected),
        Cause::RowLength { found, expected } => say!(lang, "input-row-length", found = found, expected = expected),
        Cause::MissingRows { found, expected } => say!(lang, "input-missing-rows", found = found, expected = expected),
        Cause::ExtraRow { expected } => say!(lang, "input-extra-row", expected = expected),
        Cause::MissingCells { found, side } => {
            say!(lang, "input-missing-cells", found = found, side = side, expected = side * side)
        }
        Cause::ExtraCells { side } => say!(lang, "input-extra-cells", side = side, expected = side * side),
        Cause::BoardCount { found, expected } => {
            say!(lang, "input-board-count", found = found, expected = expected.to_string())
        }
        Cause::BlankCells => say!(lang, "input-blank-cells"),
        Cause::StrayCells => say!(lang, "input-stray-cells"),
        Cause::Unclosed { closer } => say!(lang, "input-unclosed", closer = closer.to_string()),
        Cause::EmptyList => say!(lang, "input-empty-list"),
        Cause::UnevenDepth => say!(lang, "input-uneven-depth"),
        Cause::TooDeep => say!(lang, "input-too-deep"),
        Cause::SizeOrCell { sized, grid } => {
            say!(lang, "input-size-or-cell", sized = sized.to_string(), grid = grid.to_string())
        }
        Cause::SizeOrCount => say!(lang, "input-size-or-count"),
        Cause::OneOrSeveral { whole, boards } => {
            say!(lang, "input-one-or-several", whole = whole.to_string(), boards = boards)
        }
        Cause::PartlyCommented => say!(lang, "input-partly-commented"),
        Cause::InvisibleSpace => say!(lang, "input-invisible-space"),
        Cause::TooManyBytes => say!(lang, "input-too-many-bytes", most = limits::BYTES >> 20),
        Cause::TooManyLines => say!(lang, "input-too-many-lines", most = limits::LINES),
        Cause::TooManyNumbers => say!(lang, "input-too-many-numbers", most = limits::NUMBERS),
        Cause::TooManyBoards => say!(lang, "input-too-many-boards", most = limits::BOARDS),
        Cause::SideTooLong => say!(lang, "input-side-too-long", most = Board::MAX_SIDE),
    }
}

fn doubt(doubt: Doubt, lang: Lang) -> String {
    match doubt {
        Doubt::Skipped => say!(lang, "input-doubt-skipped"),
        Doubt::Remark => say!(lang, "input-doubt-remark"),
        Doubt::Wrapped { read } => say!(lang, "input-doubt-wrapped", read = read.to_string()),
        Doubt::SizeOrCell { read, grid } => {
            say!(lang, "input-doubt-size-or-cell", read = read.to_string(), grid = grid.to_string())
        }
        Doubt::OneRow { cells } => say!(lang, "input-doubt-one-row", cells = cells),
        Doubt::HeaderKept { read } => say!(lang, "input-doubt-header-kept", read = read.to_string()),
        Doubt::HeaderDropped { read } => say!(lang, "input-doubt-header-dropped", read = read.to_string()),
        Doubt::BlankCells { read } => say!(lang, "input-doubt-blank-cells", read = read.to_string()),
        Doubt::Split => say!(lang, "input-doubt-split"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Input,
        input::{english, fault::Shape},
    };

    #[test]
    fn the_catalogue_and_the_library_say_the_same_in_english() {
        let (read, grid) = (Shape(2, 2), Shape(1, 5));
        for (found, expected) in [(1, 2), (2, 1)] {
            use Cause::*;
            #[rustfmt::skip]
            let causes = [
                NotText, NoBoard, SecondBoard, NotANumber, NotATile, TileTooLarge, NotASize, OneNumber,
                Ragged { found, expected }, RowLength { found, expected }, MissingRows { found, expected },
                ExtraRow { expected }, MissingCells { found, side: 3 }, ExtraCells { side: 3 },
                BoardCount { found, expected: 3 }, BlankCells, StrayCells, Unclosed { closer: '}' }, EmptyList,
                UnevenDepth, TooDeep, SizeOrCell { sized: read, grid }, SizeOrCount,
                OneOrSeveral { whole: grid, boards: 2 }, PartlyCommented, InvisibleSpace, TooManyBytes, TooManyLines,
                TooManyNumbers, TooManyBoards, SideTooLong,
            ];
            #[rustfmt::skip]
            let doubts = [
                Doubt::Skipped, Doubt::Remark, Doubt::Wrapped { read }, Doubt::SizeOrCell { read, grid },
                Doubt::OneRow { cells: found }, Doubt::HeaderKept { read }, Doubt::HeaderDropped { read },
                Doubt::BlankCells { read }, Doubt::Split,
            ];
            assert_eq!(causes.len() + doubts.len(), Lang::English.catalogue().matches("\ninput-").count());
            assert_eq!(causes.map(|it| cause(it, "x", Lang::English)), causes.map(|it| english::cause(it, "x")));
            assert_eq!(doubts.map(|it| doubt(it, Lang::English)), doubts.map(english::doubt));
        }
    }

    #[test]
    fn the_mark_stands_below_the_fault() {
        let shown = |text: &str| error(&Input::parse(text).unwrap_err(), "a.txt", Lang::Korean);
        let message = "a.txt:1:7: 타일이 아닌 수가 있습니다: `10`. 칸에는 0 또는 2의 거듭제곱이 와야 합니다.";
        assert_eq!(
            shown("보드 = [[10]]").lines().skip(2).collect::<Vec<_>>(),
            ["1 | 보드 = [[10]]", "  |          ^^"]
        );
        assert_eq!(shown("2 2 2 10").lines().next(), Some(message));
        assert_eq!(shown("").lines().count(), 1);
    }
}
