//! Why a solution is slow, and what would help most, as blocks.

use super::{block::Block, messages::Lang, words::grouped};
use crate::{
    explain::{
        cuts::{Cut, MOST_BOARDS},
        limit::MoveLimit,
    },
    judge::diagnosis::Advice,
    say,
};

pub fn blocks(advice: &Advice, limit: MoveLimit, lang: Lang) -> Vec<Block> {
    let count = |boards: u64| {
        say!(
            lang,
            if boards > MOST_BOARDS { "boards-over" } else { "boards-made" },
            count = grouped(boards.min(MOST_BOARDS))
        )
    };
    let row = |is_right, cut: Cut, place| Block::Part {
        name: String::new(),
        is_right: Some(is_right),
        text: say!(lang, cut.id()),
        place,
    };
    let mut blocks = vec![Block::paragraph(match advice.boards {
        Some(boards) => say!(lang, "advice-boards", boards = count(boards)),
        None => say!(lang, "advice-unseen"),
    })];
    blocks.extend(advice.present.iter().map(|&cut| row(true, cut, String::new())));
    blocks.extend(
        advice.missing.iter().map(|&(cut, boards)| row(false, cut, say!(lang, "advice-worth", boards = count(boards)))),
    );

    // The sum cuts whatever doubling does.
    for &(cut, _) in advice.missing.iter().filter(|(cut, _)| *cut != Cut::Doubling) {
        blocks.push(Block::Heading { is_finding: true, text: lang.attribute(cut.id(), "title") });
        blocks.push(Block::paragraph(lang.attribute(cut.id(), "how")));
    }
    if advice.missing.is_empty() && advice.present.contains(&Cut::TileSum) {
        blocks.push(Block::Heading { is_finding: true, text: say!(lang, "advice-early") });
        blocks.push(Block::paragraph(lang.attribute("advice-early", "how")));
    }
    if advice.habits.iter().any(|habit| *habit != "use-pypy") {
        blocks.push(Block::Heading { is_finding: advice.missing.is_empty(), text: say!(lang, "advice-habits") });
    }
    [blocks, habits(&advice.habits, limit, lang)].concat()
}

pub fn habits(habits: &[&str], limit: MoveLimit, lang: Lang) -> Vec<Block> {
    let told = |&habit: &&str| match say!(lang, habit) {
        text if habit == "use-pypy" => Block::CommandHint { text },
        text => Block::paragraph(text),
    };
    habits.iter().map(told).chain([Block::CommandHint { text: say!(lang, "advice-study", limit = limit) }]).collect()
}
