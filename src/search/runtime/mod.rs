//! What the engines need while they run. Only [`system`] and [`threads`] know the platform.

mod context;
mod memory;
mod system;
mod threads;

pub use context::{Context, Counter};
pub use memory::{Full, Halt, Lease};
pub use system::{Arena, Block};
pub use threads::{cores, in_parallel};
