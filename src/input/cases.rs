//! Gathers the boards of a whole document, and gives each its stated answer.

use super::{
    block::Found,
    error::{Fault, counted},
    grid::is_square,
    label::{Label, Stated, Trust},
    lines::{Document, Item, Row},
    number::Number,
};

/// A stated answer, and how many boards come before it.
struct Answer {
    boards_before: usize,
    trust: Trust,
    value: u64,
    is_certain: bool,
}

impl Document<'_> {
    /// The boards, with or without a count of them on the first line.
    pub fn cases(&self) -> Result<Vec<Found>, Fault> {
        let plain = self.gather(&self.items);
        let first = self.items.iter().position(|item| matches!(item, Item::Row(_) | Item::Literal(_)));
        let Some((Item::Row(row), rest)) = first.and_then(|first| self.items[first..].split_first()) else {
            return plain;
        };
        let Some((number, count)) = self.lone(row).and_then(|number| Some((number, number.whole()?))) else {
            return plain;
        };
        // A size line can only be taken for a count if it is 1, or if no reading with it fits.
        if plain.as_ref().is_ok_and(|found| is_judge_format(found) && count != 1) {
            return plain;
        }
        let counted_boards = self.gather(rest);
        let is_size_line = matches!(rest.first(), Some(Item::Row(next)) if self.lone(next).is_none());
        let is_count = counted_boards.as_ref().is_ok_and(|found| found[0].has_size || !matches!(rest[0], Item::Row(_)));
        match (plain, counted_boards) {
            (Ok(plain), Ok(found)) if is_count && found.len() as u64 == count && is_judge_format(&plain) => {
                if plain[0].board == found[0].board {
                    return Ok(plain);
                }
                Err(Fault::new(
                    number.at(),
                    "two readings fit: this is the size of a 1×1 board, or the number of boards",
                ))
            }
            (_, Ok(found)) if is_count && found.len() as u64 == count => Ok(found),
            // A size line above an array, or above a heading and its rows.
            (Err(_), Ok(found)) if is_count && !found[0].has_size && found[0].board.height() as u64 == count => {
                Ok(found)
            }
            (Err(_), Ok(found)) if is_count && !is_size_line && found[0].has_size => {
                let message = format!("found {}, expected {count} as this line says", counted(found.len(), "board"));
                Err(Fault::new(number.at(), message).incomplete((found.len() as u64) < count))
            }
            (Err(_), Err(fault)) if self.begins_with_size(rest) => Err(fault),
            (plain, _) => plain,
        }
    }

    /// Whether a number stands alone above a row of that many.
    fn begins_with_size(&self, items: &[Item]) -> bool {
        let [Item::Row(size), Item::Row(row), ..] = items else { return false };
        let is_row_of = |side| side == 1 || self.written(row).count() == side || self.numbers(row).len() == side;
        self.lone(size).and_then(Number::side).is_some_and(is_row_of)
    }

    /// At least one board.
    fn gather(&self, items: &[Item]) -> Result<Vec<Found>, Fault> {
        let (mut found, mut answers) = (Vec::<Found>::new(), Vec::new());
        let mut index = 0;
        while let Some(item) = items.get(index) {
            index += match item {
                Item::Heading(_) => 1,
                Item::Literal(literal) => {
                    found.push(Found { has_size: false, ..Found::new(literal.0.clone(), literal.1) });
                    let label = Label { trust: Trust::Output, stated: Stated::Below };
                    1 + self.take_answers(label, &items[index + 1..], found.len(), &mut answers)
                }
                Item::Label(label) => 1 + self.take_answers(**label, &items[index + 1..], found.len(), &mut answers),
                Item::Row(_) => {
                    let rows: Vec<_> = rows_of(&items[index..]).collect();
                    let (before, after) = (items[..index].last(), &items[index + rows.len()..]);
                    // A number below a closing fence still belongs to the board in it.
                    let label = Label { trust: Trust::Output, stated: Stated::Below };
                    if rows.len() == 1 && self.take_answers(label, &items[index..], found.len(), &mut answers) == 1 {
                        index += 1;
                        continue;
                    }
                    let boards = self.read_block(&rows).map_err(|fault| blame_typo(fault, after))?;
                    self.refuse_skipped_row(&boards, before, after)?;
                    if found.is_empty() {
                        found = boards
                    } else {
                        found.extend(boards)
                    }
                    rows.len()
                }
            };
        }
        if found.is_empty() {
            let doubt =
                items.iter().find_map(|item| if let Item::Heading(doubt) = item { doubt.as_ref() } else { None });
            let message = "found no board, expected a size and rows of numbers, or just the rows";
            return Err(Fault::new(doubt.map_or(0, |doubt| doubt.fault.at), message).incomplete(true));
        }
        attach(&mut found, &answers);
        Ok(found)
    }

    /// Notes what a label states. Returns how many of the items `below` it were its values.
    fn take_answers(&self, label: Label, below: &[Item], boards: usize, answers: &mut Vec<Answer>) -> usize {
        let Label { trust, stated } = label;
        // A fence may stand between a label and its value.
        let skipped = usize::from(matches!(below, [Item::Heading(None), Item::Row(_), ..]));
        let value = |index: usize| match below.get(index) {
            Some(Item::Row(row)) if !self.may_begin_board(&below[index..]) => self.lone(row)?.whole(),
            _ => None,
        };
        let values: Vec<_> = (skipped..skipped + boards).map_while(value).collect();
        match stated {
            Stated::Value(value) => answers.push(Answer { boards_before: boards, trust, value, is_certain: true }),
            Stated::ValueOrIndex(value) if values.is_empty() => {
                answers.push(Answer { boards_before: boards, trust, value, is_certain: false });
            }
            _ if values.is_empty() => {}
            _ => {
                // Several values answer as many boards, in order.
                let owners = boards + 1 - values.len()..;
                answers.extend(owners.zip(&values).map(|(boards_before, &value)| Answer {
                    boards_before,
                    trust,
                    value,
                    is_certain: false,
                }));
                return skipped + values.len();
            }
        }
        0
    }

    /// Whether the first row, a lone number, is or may be a size line.
    fn may_begin_board(&self, items: &[Item]) -> bool {
        let has_short_row = matches!(items, [_, Item::Row(next), ..] if !next.after_blank && self.lone(next).is_none());
        self.begins_with_size(items) || has_short_row
    }

    /// Text beside a grid is no heading if it could be one of its rows.
    fn refuse_skipped_row(&self, boards: &[Found], before: Option<&Item>, after: &[Item]) -> Result<(), Fault> {
        for (found, neighbour, beyond) in [(boards.first(), before, None), (boards.last(), after.first(), after.get(1))]
        {
            let (Some(Found { board, has_size: false, answer: None, .. }), Some(Item::Heading(Some(doubt)))) =
                (found, neighbour)
            else {
                continue;
            };
            let fits = doubt.fields == board.width() && (doubt.has_cell || board.height() + 1 == board.width());
            let interrupts = !is_square(board)
                && (doubt.has_word || doubt.has_cell)
                && matches!(beyond, Some(Item::Row(row)) if self.numbers(row).len() == board.width());
            if fits || interrupts {
                return Err(Fault::new(doubt.fault.at, &doubt.fault.message));
            }
        }
        Ok(())
    }
}

fn is_judge_format(found: &[Found]) -> bool {
    found[0].has_size && found[0].warning.is_none()
}

fn rows_of(items: &[Item]) -> impl Iterator<Item = &Row> {
    items.iter().map_while(|item| if let Item::Row(row) = item { Some(row) } else { None })
}

/// A board that ends too early at a line of text has its fault in that line.
fn blame_typo(fault: Fault, after: &[Item]) -> Fault {
    match after.first() {
        Some(Item::Heading(Some(doubt))) if fault.incomplete && (doubt.has_word || doubt.has_cell) => {
            Fault::new(doubt.fault.at, &doubt.fault.message)
        }
        Some(_) => fault.incomplete(false),
        None => fault,
    }
}

/// Gives each board its most trusted answer: the one below it, or above it if the list is written so.
fn attach(found: &mut [Found], answers: &[Answer]) {
    let stand_above = answers.first().is_some_and(|first| first.boards_before == 0 && first.is_certain)
        && answers.iter().all(|answer| answer.boards_before < found.len());
    let mut trusted: Vec<_> =
        found.iter().map(|found| if found.answer.is_some() { Trust::Output } else { Trust::Wrong }).collect();
    for answer in answers {
        let Some(owner) = (answer.boards_before + usize::from(stand_above)).checked_sub(1) else { continue };
        if answer.trust > trusted[owner] {
            (found[owner].answer, trusted[owner]) = (Some(answer.value), answer.trust);
        }
    }
}
