//! Starts threads on different cores.
//!
//! Linux may leave a new thread queued behind its parent for 10 ms or more while a core is idle,
//! which is longer than many searches. So each helper moves itself once, and is then free again.

#[cfg(target_os = "linux")]
pub use linux::Placement;

#[cfg(target_os = "linux")]
mod linux {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    pub struct Placement {
        home: usize,
    }

    impl Placement {
        pub fn here() -> Self {
            Self { home: sched_getcpu() }
        }

        /// Moves the calling thread to the `helper`-th allowed core after the parent's.
        pub fn move_away(&self, helper: usize) {
            let Ok(allowed) = sched_getaffinity(None) else { return };
            let cores = (0..CpuSet::MAX_CPU).map(|offset| (self.home + offset) % CpuSet::MAX_CPU);
            let Some(core) = cores.filter(|&core| allowed.is_set(core)).cycle().nth(helper) else { return };
            let mut only = CpuSet::new();
            only.set(core);
            // A refusal costs time only.
            let _ = sched_setaffinity(None, &only).and_then(|()| sched_setaffinity(None, &allowed));
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub struct Placement;

#[cfg(not(target_os = "linux"))]
impl Placement {
    pub fn here() -> Self {
        Self
    }

    pub fn move_away(&self, _helper: usize) {}
}
