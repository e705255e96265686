use clap::Args;
use maxtile::{judge::export::with_move_limit, say};

use crate::{
    arguments::Moves,
    outcome::{Failure, Outcome, Status},
    terminal::{self, lang},
};

const SOURCE: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/submission.rs"));
/// It has no table of visited boards, so it takes three times longer for each move.
const MOST_MOVES: u32 = 30;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    moves: Moves,
}

pub fn run(Arguments { moves }: &Arguments) -> Outcome {
    let Some(limit @ ..=MOST_MOVES) = moves.limit.0 else {
        return Err(Failure::Refused(say!(lang(), "submission-limit", limit = moves.limit, most = MOST_MOVES)));
    };
    terminal::print(&with_move_limit(SOURCE, limit))?;
    Ok(Status::Done)
}
