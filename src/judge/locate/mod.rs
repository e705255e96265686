//! Finding the line where a solution goes wrong. docs/locating.md says what each claim means.
//!
//! | Step | Modules |
//! |---|---|
//! | Read the source | `syntax`, `outline`, `roles`, `dialect`, `dialects` |
//! | Propose edits, and build one copy that holds them all | `edits`, `edit`, `copy`, `rig` |
//! | Watch the copy's boards | `watch`, `trace`, `spans`, `steps`, `position`, `faults`, `suspects` |
//! | Try the edits | `repair` |
//! | Ask the toolchain | `toolchain` |
//! | Weigh it all | `locator`, `evidence`, `location` |

mod copy;
mod dialect;
mod dialects;
mod edit;
mod edits;
mod evidence;
mod faults;
mod location;
mod locator;
mod outline;
mod position;
mod repair;
mod rig;
mod roles;
mod spans;
mod steps;
mod suspects;
mod syntax;
#[cfg(test)]
mod tests;
mod toolchain;
mod trace;
mod watch;

pub use location::{Basis, Fix, Kind, Location, Remark, Rows, Sighting, Tool};
pub use locator::{is_endless, locate};
pub use watch::READABLE_SIDE;
