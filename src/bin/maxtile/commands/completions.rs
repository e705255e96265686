use clap::{Args, Command};
use clap_complete::Shell;
use maxtile::view::messages::Lang;

use crate::{
    help,
    outcome::{Outcome, Status},
    terminal,
};

#[derive(Args)]
pub struct Arguments {
    shell: Shell,
}

/// A shell reads the script, so it is the same in every language.
pub fn run(arguments: &Arguments, program: Command) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut help::described(program, Lang::English), "maxtile", &mut script);
    terminal::print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Done)
}
