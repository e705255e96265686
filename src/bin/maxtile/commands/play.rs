use clap::Args;
use maxtile::{
    Board, Move, say,
    view::{style::escaped, words::arrow},
};
use serde::Serialize;

use crate::{
    interrupt,
    outcome::{Outcome, Status},
    source::Source,
    terminal::{self, lang},
};

#[derive(Args)]
pub struct Arguments {
    moves: String,
    #[command(flatten)]
    source: Source,
    #[arg(long)]
    steps: bool,
    #[arg(long, conflicts_with = "json")]
    bare: bool,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Record {
    board: Vec<Vec<u64>>,
    step: usize,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let moves = arguments.moves.chars().zip(1..).filter(|&(found, _)| !found.is_whitespace() && found != ',');
    let moves = moves.map(|(found, position)| {
        let is_meant = |&direction: &Move| [direction.letter(), arrow(direction)].contains(&found.to_ascii_uppercase());
        let refusal = || say!(lang(), "play-bad-move", found = escaped(&found.to_string()), position = position);
        Move::ALL.into_iter().find(is_meant).ok_or_else(refusal)
    });
    let moves = moves.collect::<Result<Vec<_>, _>>()?;
    interrupt::at_once(None, || play(arguments, &moves))
}

/// The headings are comments that maxtile reads back, so they are the same in every language.
fn play(arguments: &Arguments, moves: &[Move]) -> Outcome {
    let cases = arguments.source.cases()?;
    let mut is_first = true;
    for (number, case) in (1..).zip(&cases).take_while(|_| !terminal::is_closed()) {
        let mut board = case.board.clone();
        for step in (0..=moves.len()).take_while(|_| !terminal::is_closed()) {
            let last_move = step.checked_sub(1).map(|last| moves[last]);
            board = board.play(last_move.as_slice());
            if !arguments.steps && step < moves.len() {
                continue;
            }
            if arguments.json {
                terminal::print_json(&Record { board: board.to_rows(), step })?;
            } else if arguments.bare {
                terminal::print(&format!("{}{}", if is_first { "" } else { "\n" }, rows(&board)))?;
            } else {
                let heading = match last_move {
                    Some(direction) if arguments.steps => format!("# board after move {step}: {direction}\n"),
                    None if arguments.steps => "# board at the start\n".into(),
                    // Oblong boards have no size line to part them.
                    _ if cases.len() > 1 => format!("# board {number}\n"),
                    _ => String::new(),
                };
                terminal::print(&format!("{heading}{board}"))?;
            }
            is_first = false;
        }
    }
    Ok(Status::Done)
}

fn rows(board: &Board) -> String {
    board.to_rows().iter().map(|row| row.iter().map(u64::to_string).collect::<Vec<_>>().join(" ") + "\n").collect()
}
