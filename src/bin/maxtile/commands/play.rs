use clap::Args;
use maxtile::{Board, Move};
use serde::Serialize;

use crate::{
    outcome::{Failure, Outcome, Status},
    source::Source,
    terminal,
};

const EXAMPLES: &str = "\
Examples:
  maxtile play LURD board.txt
  maxtile play --steps --bare lurd board.txt | diff -wB - my-debug-output.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Letters from L, R, U and D, in either case
    moves: String,
    #[command(flatten)]
    source: Source,
    /// Print the starting board, and the board after every move
    #[arg(long)]
    steps: bool,
    /// Print only the rows, with a blank line between boards
    #[arg(long, conflicts_with = "json")]
    bare: bool,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Record {
    board: Vec<Vec<u64>>,
    step: usize,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let moves = Move::parse_list(&arguments.moves).map_err(|error| {
        Failure::Refused(format!("{error}; the moves come first, as in `maxtile play LURD board.txt`"))
    })?;
    let cases = arguments.source.cases()?;
    let mut is_first = true;
    for (number, case) in (1..).zip(&cases) {
        let mut board = case.board.clone();
        for step in 0..=moves.len() {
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
