//! What `linux.rs` does, as far as other systems allow it.

use std::{
    io,
    process::{Child, Command},
    time::{Duration, Instant},
};

/// Each reading starts a process.
const READ_EVERY: Duration = Duration::from_millis(100);

pub fn spawn(command: &mut Command, _backstop: Duration) -> io::Result<Child> {
    command.spawn()
}

pub fn end_orphans(_finished: u32) {}

pub fn inherited_memory() -> u64 {
    0
}

pub struct Meter {
    process: u32,
    last_read: Instant,
    pub memory: u64,
    pub queued: Duration,
    pub busy: Duration,
}

impl Meter {
    pub fn new(process: u32) -> Self {
        Self { process, last_read: Instant::now(), memory: 0, queued: Duration::ZERO, busy: Duration::ZERO }
    }

    pub fn from_now(process: u32) -> Self {
        Self::new(process)
    }

    /// Takes the largest process of the group, since a sum would count twice what a fork shares.
    pub fn look(&mut self) {
        if cfg!(windows) || self.last_read.elapsed() < READ_EVERY {
            return;
        }
        let listed = Command::new("ps").args(["-A", "-o", "pgid=", "-o", "rss="]).output();
        let listed = listed.map(|listed| listed.stdout).unwrap_or_default();
        let group = format!("{} ", self.process);
        for line in maxtile::decode(&listed).lines() {
            let kibibytes = line.trim().strip_prefix(&group).and_then(|size| size.trim().parse().ok());
            self.memory = self.memory.max(kibibytes.unwrap_or(0u64) << 10);
        }
        self.last_read = Instant::now();
    }
}
