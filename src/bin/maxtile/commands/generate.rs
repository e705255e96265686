use std::hash::{BuildHasher, RandomState};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use maxtile::{
    judge::boards::{Family, Grid, Oracle, Rng},
    say,
};

use crate::{
    arguments::{Moves, number},
    interrupt,
    outcome::{Outcome, Status},
    terminal::{self, lang},
};

#[derive(Args)]
pub struct Arguments {
    #[arg(long, default_value = "uniform", value_parser = family())]
    family: Family,
    #[arg(long, value_name = "N", value_parser = number(1..=Grid::MAX_SIDE as u64).map(|side| side as u8))]
    size: Option<u8>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = number(0..=u64::MAX))]
    count: u64,
    #[arg(long, value_parser = number(0..=u64::MAX))]
    seed: Option<u64>,
    #[command(flatten)]
    moves: Moves,
}

fn family() -> impl TypedValueParser<Value = Family> {
    let named = |name: String| Family::ALL.into_iter().find(|family| family.name() == name).unwrap_or(Family::Uniform);
    PossibleValuesParser::new(Family::ALL.map(Family::name)).map(named)
}

pub fn run(arguments: &Arguments) -> Outcome {
    interrupt::at_once(None, || generate(arguments))
}

fn generate(&Arguments { family, size, count, seed, ref moves }: &Arguments) -> Outcome {
    let seed = seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) >> 32;
        // The flag's name, in any language: scripts keep this line to make the boards again.
        terminal::note(format_args!("seed {seed}"));
        seed
    });
    let mut misses = 0;
    for index in (0..count).take_while(|_| !terminal::is_closed()) {
        let side = size.unwrap_or_else(|| Rng::new([seed, index]).within(family.usual_sides())).into();
        let grid = family.board(&mut family.rng(side, seed, index), side, Oracle { limit: moves.limit });
        misses += u64::from(grid.is_err());
        terminal::print(&grid.unwrap_or_else(|nearest| nearest).board().to_string())?;
    }
    if misses > 0 && !terminal::is_closed() {
        terminal::warn(say!(lang(), "generate-misses", misses = misses, count = count, family = family.name()));
    }
    Ok(Status::Done)
}
