use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::{
    outcome::{Outcome, Status},
    terminal,
};

#[derive(Args)]
#[command(after_help = "Example:\n  source <(maxtile completions bash)")]
pub struct Arguments {
    /// The shell to write them for
    shell: Shell,
}

pub fn run<Cli: CommandFactory>(arguments: &Arguments) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut Cli::command(), "maxtile", &mut script);
    terminal::print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Done)
}
