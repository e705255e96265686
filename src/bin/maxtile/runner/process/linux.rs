//! What Linux tells of a running program, and how it lets us end all of its children.

use std::{
    collections::HashMap,
    fs, io,
    path::PathBuf,
    process::{Child, Command},
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use rustix::process::{self, Pid, Signal, WaitOptions};

/// Orphans become our children, even those that left their process group. Nothing says whose they were.
#[derive(Default)]
struct Children {
    running: Vec<u32>,
    /// Each orphan, with the programs that ran when it was first seen and still do. It is the child of one, or of none.
    orphans: HashMap<u32, Vec<u32>>,
    /// Those that this process came with, and its watchdog.
    inherited: Vec<u32>,
}

fn children() -> MutexGuard<'static, Children> {
    static CHILDREN: LazyLock<Mutex<Children>> = LazyLock::new(|| {
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Mutex::new(Children {
            inherited: adopted().into_iter().chain(super::watchdog::start()).collect(),
            ..Children::default()
        })
    });
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn numbers<T: std::str::FromStr>(file: PathBuf) -> Vec<T> {
    fs::read_to_string(file).unwrap_or_default().split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

/// The children of our first thread, which is the one that adopts.
fn adopted() -> Vec<u32> {
    numbers(format!("/proc/self/task/{}/children", std::process::id()).into())
}

fn threads(process: u32) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn bytes(process: u32, file: &str, field: &str) -> u64 {
    let fields = fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default();
    let value = fields.lines().find_map(|line| line.strip_prefix(field)?.trim_end_matches("kB").trim().parse().ok());
    value.unwrap_or(0u64) << 10
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let mut children = children();
    let child = command.spawn()?;
    children.running.push(child.id());
    Ok(child)
}

/// Ends the orphans that cannot belong to a program which still runs.
pub fn end_orphans(finished: u32) {
    let Children { running, orphans, inherited } = &mut *children();
    running.retain(|&program| program != finished);
    loop {
        for orphan in adopted().into_iter().filter(|child| !running.contains(child) && !inherited.contains(child)) {
            orphans.entry(orphan).or_insert_with(|| running.clone()).retain(|program| running.contains(program));
        }
        let ownerless: Vec<_> = orphans.extract_if(|_, owners| owners.is_empty()).collect();
        if ownerless.is_empty() {
            return;
        }
        // Their own children come to us in turn.
        for orphan in ownerless.into_iter().filter_map(|(orphan, _)| Pid::from_raw(orphan.cast_signed())) {
            if process::kill_process(orphan, Signal::KILL).is_ok() {
                let _ = process::waitpid(Some(orphan), WaitOptions::empty());
            } else {
                inherited.push(orphan.as_raw_pid().cast_unsigned());
            }
        }
    }
}

/// A child's reported peak starts at that of its parent, so up to this it says nothing.
pub fn inherited_memory() -> u64 {
    bytes(std::process::id(), "status", "VmHWM:")
}

/// Follows a program and its children. The fields hold the most that was seen.
#[derive(Default)]
pub struct Meter {
    process: u32,
    pub memory: u64,
    /// How long one thread has been ready to run while others had the cores.
    pub queued: Duration,
    /// How long one thread has run.
    pub busy: Duration,
    /// Those two for each thread, in nanoseconds, before the run.
    before: HashMap<PathBuf, Vec<u64>>,
}

impl Meter {
    pub fn new(process: u32) -> Self {
        Self { process, ..Self::default() }
    }

    /// For a process that has worked before.
    pub fn from_now(process: u32) -> Self {
        let before = threads(process).map(|thread| (thread.clone(), numbers(thread.join("schedstat")))).collect();
        Self { before, ..Self::new(process) }
    }

    pub fn look(&mut self) {
        let group_of = |child: u32| process::getpgid(Pid::from_raw(child.cast_signed())).ok();
        let is_member = |&child: &u32| child != self.process && group_of(child) == group_of(self.process);
        let mut family: Vec<_> = adopted().into_iter().filter(is_member).chain([self.process]).collect();
        let mut next = 0;
        while let Some(&member) = family.get(next) {
            for thread in threads(member) {
                family.extend(numbers::<u32>(thread.join("children")));
                let now: Vec<u64> = numbers(thread.join("schedstat"));
                let field =
                    |fields: Option<&Vec<u64>>, index: usize| *fields.and_then(|all| all.get(index)).unwrap_or(&0);
                let since = |index| field(Some(&now), index).saturating_sub(field(self.before.get(&thread), index));
                self.busy = self.busy.max(Duration::from_nanos(since(0)));
                self.queued = self.queued.max(Duration::from_nanos(since(1)));
            }
            next += 1;
        }
        let peaks = family.iter().map(|&member| bytes(member, "status", "VmHWM:"));
        self.memory = peaks.fold(self.memory, u64::max);
        if family.len() > 1 {
            // A forked child shares its parent's pages. The proportional size counts each page once.
            let together = || family.iter().map(|&member| bytes(member, "smaps_rollup", "Pss:")).sum::<u64>();
            // A fork or an exit between two members' readings shifts their shares, so a new peak is read twice.
            let first = together();
            if first > self.memory {
                self.memory = self.memory.max(first.min(together()));
            }
        }
    }
}
