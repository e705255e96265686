use clap::Args;

use crate::{
    arguments::Moves,
    export::with_move_limit,
    outcome::{Failure, Outcome, Status},
    terminal,
};

const SOURCE: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/submission.rs"));
/// It has no table of visited boards, so it takes three times longer for each move.
const MOST_MOVES: u32 = 30;

#[derive(Args)]
#[command(after_help = "Example:\n  maxtile submission -k 10 > main.rs && rustc -O --edition 2021 main.rs")]
#[command(mut_arg("limit", |limit| limit.help("The most moves allowed: 5 for problem 12100, 10 for 12094")))]
pub struct Arguments {
    #[command(flatten)]
    moves: Moves,
}

pub fn run(Arguments { moves }: &Arguments) -> Outcome {
    let Some(limit @ ..=MOST_MOVES) = moves.limit.0 else {
        return Err(Failure::Refused(format!("expected at most {MOST_MOVES} moves for a submission")));
    };
    terminal::print(&with_move_limit(SOURCE, limit))?;
    Ok(Status::Done)
}
