//! Child processes: starting, watching and ending them, and reading what they leave.
//!
//! docs/languages.md has a table of what each system allows.

mod cgroup;
mod child;
mod ending;
mod environment;
mod run_dir;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod system;
mod watch;
mod watchdog;

pub use cgroup::CGROUP;
pub use child::{Process, STACK};
pub use ending::{crash, ending, signalled};
pub use environment::{solution_command, tool_command};
pub use run_dir::RunDir;
pub use system::{Meter, inherited_memory};
pub use watch::watch;
