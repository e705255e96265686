use std::hash::{BuildHasher, RandomState};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use maxtile::judge::boards::{Family, Grid, Oracle, Rng};

use crate::{
    arguments::Moves,
    outcome::{Outcome, Status},
    terminal,
};

const EXAMPLES: &str = "\
Examples:
  maxtile generate --family last-move --size 4 --count 10 --seed 7
  oj generate-input 'maxtile generate --family one-line -k 10'";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The kind of board
    #[arg(long, default_value = "uniform", value_parser = family())]
    family: Family,
    /// The side of each board, from 1 to 20 [default: one that suits the family]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Grid::MAX_SIDE as i64))]
    size: Option<u8>,
    /// How many boards to write, back to back
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same boards everywhere [default: a new one, noted on standard error]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    moves: Moves,
}

fn family() -> impl TypedValueParser<Value = Family> {
    let named = |name: String| Family::ALL.into_iter().find(|family| family.name() == name).unwrap_or(Family::Uniform);
    PossibleValuesParser::new(Family::ALL.map(Family::name)).map(named)
}

pub fn run(&Arguments { family, size, count, seed, ref moves }: &Arguments) -> Outcome {
    let seed = seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) >> 32;
        terminal::note(format_args!("seed {seed}"));
        seed
    });
    let mut misses = 0;
    for index in 0..count {
        let side = size.unwrap_or_else(|| Rng::new([seed, index]).within(family.usual_sides())).into();
        let grid = family.board(&mut family.rng(side, seed, index), side, Oracle { limit: moves.limit });
        misses += u64::from(grid.is_err());
        terminal::print(&grid.unwrap_or_else(|nearest| nearest).board().to_string())?;
    }
    if misses > 0 {
        let family = family.name();
        terminal::warn(format_args!(
            "{misses} of {count} boards only come near `{family}`: it is rare or impossible at this size and limit"
        ));
    }
    Ok(Status::Done)
}
