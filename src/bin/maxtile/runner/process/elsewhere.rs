//! What `linux.rs` does, as far as other systems allow it.

use std::{
    io,
    process::{Child, Command},
    time::{Duration, Instant},
};

/// Each reading lists all the processes of the system.
const READ_EVERY: Duration = Duration::from_millis(100);

pub fn spawn(command: &mut Command) -> io::Result<Child> {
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

    /// Takes the largest and the busiest process, since a launcher does nothing and a sum would count shared pages twice.
    pub fn look(&mut self) {
        if self.last_read.elapsed() >= READ_EVERY {
            for (memory, busy) in family(self.process) {
                (self.memory, self.busy) = (self.memory.max(memory), self.busy.max(busy));
            }
            self.last_read = Instant::now();
        }
    }
}

/// The memory and the processor time of each process of a group.
#[cfg(unix)]
fn family(group: u32) -> Vec<(u64, Duration)> {
    let listed = Command::new("ps").args(["-A", "-o", "pgid=", "-o", "rss=", "-o", "time="]).output();
    let listed = listed.map(|listed| listed.stdout).unwrap_or_default();
    let usage = |line: &str| {
        let [id, kibibytes, time] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let seconds = time
            .split(':')
            .try_fold(0.0, |sum, part| Some(60.0 * sum + part.replace(',', ".").parse::<f64>().ok()?))?;
        (id.parse() == Ok(group)).then_some((kibibytes.parse::<u64>().ok()? << 10, Duration::from_secs_f64(seconds)))
    };
    String::from_utf8_lossy(&listed).lines().filter_map(usage).collect()
}

/// The memory and the processor time of a process and of each of its descendants.
#[cfg(windows)]
fn family(root: u32) -> Vec<(u64, Duration)> {
    use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

    let Ok(mut system) = System::new() else { return Vec::new() };
    system.refresh_processes_specifics(
        ProcessesToUpdate::All,
        true,
        ProcessRefreshKind::nothing().with_memory().with_cpu(),
    );
    let mut family = Vec::from_iter(system.process(Pid::from_u32(root)));
    let mut next = 0;
    while let Some(&parent) = family.get(next) {
        // An older process may name a parent whose id has since been used again.
        let is_child = |it: &&sysinfo::Process| {
            it.parent() == Some(parent.pid()) && it.start_time() >= parent.start_time() && it.pid() != family[0].pid()
        };
        let children: Vec<_> = system.processes().values().filter(is_child).collect();
        family.extend(children);
        next += 1;
    }
    family.iter().map(|it| (it.memory(), Duration::from_millis(it.accumulated_cpu_time()))).collect()
}
