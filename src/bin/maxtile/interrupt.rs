//! Ctrl-C as a request to stop.

use std::{
    process,
    sync::{
        Arc, LazyLock, Once,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use maxtile::{
    judge::monitor::{Halt, Monitor},
    say,
};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::{
    outcome::{Failure, Outcome, Status},
    terminal::{self, lang},
};

const LOOK_EVERY: Duration = Duration::from_millis(10);

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on a signal to end sets the flag. Until then it ends the program.
pub fn catch() {
    static CAUGHT: Once = Once::new();
    let signals = [
        SIGINT,
        SIGTERM,
        #[cfg(unix)]
        signal_hook::consts::SIGHUP,
    ];
    CAUGHT.call_once(|| {
        for signal in signals {
            // Without a handler the signal still ends the program.
            let _ = signal_hook::flag::register(signal, flag());
        }
    });
}

/// For work that never looks at the flag and leaves nothing to clean up: Ctrl-C or the time limit ends the
/// program in the middle of it. After an earlier Ctrl-C the work is the report on it, and may finish.
pub fn at_once<T>(time_limit: Option<Duration>, work: impl FnOnce() -> T) -> T {
    if check().is_err() {
        return work();
    }
    let (start, (_working, ended)) = (Instant::now(), mpsc::channel::<()>());
    catch();
    thread::spawn(move || {
        while ended.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
            if check().is_err() {
                process::exit(Failure::Interrupted.report().code().into());
            } else if time_limit.is_some_and(|limit| start.elapsed() > limit) {
                terminal::note(say!(lang(), "out-of-time"));
                process::exit(Status::Stopped.code().into());
            }
        }
    });
    work()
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
