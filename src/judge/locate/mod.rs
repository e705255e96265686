//! Finding the line where a solution goes wrong. docs/locating.md says what each claim means.

mod inquiry;
mod location;
mod toolchain;

pub use inquiry::locate;
pub use location::{Basis, Fix, Kind, Location, Remark, Rows, Sighting, Tool};
