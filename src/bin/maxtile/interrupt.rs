//! Ctrl-C as a request to stop.

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use maxtile::judge::monitor::{Halt, Monitor};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::outcome::{Failure, Outcome};

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on a signal to end sets the flag. Until then it ends the program, as a wait for input should.
pub fn catch() {
    let signals = [
        SIGINT,
        SIGTERM,
        #[cfg(unix)]
        signal_hook::consts::SIGHUP,
    ];
    for signal in signals {
        // Without a handler the signal still ends the program.
        let _ = signal_hook::flag::register(signal, flag());
    }
}

pub fn flag() -> Arc<AtomicBool> {
    FLAG.clone()
}

pub fn check() -> Outcome<()> {
    if FLAG.load(Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
}

/// Lets the judge work until Ctrl-C.
pub struct Interruptible;

impl Monitor for Interruptible {
    fn checkpoint(&self) -> Result<(), Halt> {
        check().map_err(|_| Halt::Interrupted)
    }
}
