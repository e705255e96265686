//! All that differs between operating systems in running a program.
//!
//! | | Linux | macOS, BSD | Windows |
//! |---|---|---|---|
//! | Children ended | all | its process group | its tree, while it runs |
//! | Memory measured | as it runs, with children | as it runs | at its end |
//! | Time in the run queue | not charged | charged | charged |

pub use imp::*;

#[cfg(unix)]
mod imp {
    use std::{
        os::unix::process::{CommandExt, ExitStatusExt},
        process::{Command, ExitStatus},
    };

    use maxtile::judge::runner::Crash;
    use rustix::process::{Pid, Signal, kill_process_group};

    #[cfg(not(target_os = "linux"))]
    pub use super::elsewhere::*;
    #[cfg(target_os = "linux")]
    pub use super::linux::*;

    pub const PYTHONS: &[&str] = &["python3", "python", "pypy3"];

    pub fn isolate(command: &mut Command) {
        command.process_group(0);
    }

    /// Ends the program and what it started. `is_running` is false once it has been waited for.
    pub fn kill_tree(process: u32, _is_running: bool) {
        // An empty group is an error, and the usual case.
        let _ = Pid::from_raw(process as i32).map(|group| kill_process_group(group, Signal::KILL));
    }

    pub fn describe(status: ExitStatus) -> Crash {
        match status.signal().and_then(Signal::from_named_raw) {
            Some(Signal::SEGV | Signal::BUS) => Crash::BadAccess,
            Some(Signal::ABORT) => Crash::Abort,
            Some(Signal::FPE) => Crash::DivisionByZero,
            _ => status.signal().map_or(Crash::Status(status.code().unwrap_or(0)), Crash::Signal),
        }
    }
}

#[cfg(windows)]
mod imp {
    use std::{
        os::windows::process::CommandExt,
        process::{Command, ExitStatus},
    };

    use maxtile::judge::runner::Crash;

    pub use super::elsewhere::*;

    // `python3` is often only a link to the store.
    pub const PYTHONS: &[&str] = &["py", "python", "python3"];

    pub fn isolate(command: &mut Command) {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        command.creation_flags(CREATE_NEW_PROCESS_GROUP);
    }

    pub fn kill_tree(process: u32, is_running: bool) {
        if is_running {
            // The caller still kills the program itself if this fails.
            let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &process.to_string()]).output();
        }
    }

    pub fn describe(status: ExitStatus) -> Crash {
        match status.code().map(i32::cast_unsigned) {
            Some(0xc000_0005) => Crash::BadAccess,
            Some(0xc000_00fd) => Crash::StackOverflow,
            _ => Crash::Status(status.code().unwrap_or(0)),
        }
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{
        fs, io,
        process::{Child, Command},
        sync::{LazyLock, Mutex, MutexGuard, PoisonError},
        time::Duration,
    };

    use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

    /// The children that are no strays: the running programs, and any that this process came with.
    static KEPT: LazyLock<Mutex<Vec<u32>>> = LazyLock::new(|| {
        // Orphans now become our children, even those that left their process group.
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Mutex::new(children(std::process::id()))
    });

    fn kept() -> MutexGuard<'static, Vec<u32>> {
        KEPT.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn children(process: u32) -> Vec<u32> {
        let listed = fs::read_to_string(format!("/proc/{process}/task/{process}/children")).unwrap_or_default();
        listed.split_whitespace().filter_map(|child| child.parse().ok()).collect()
    }

    fn status_bytes(process: u32, field: &str) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
        let value = status.lines().find_map(|line| line.strip_prefix(field))?;
        Some(value.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10)
    }

    /// `backstop` ends a loop even if this process is killed and can no longer do so.
    pub fn spawn(command: &mut Command, backstop: Duration) -> io::Result<Child> {
        let mut kept = kept();
        let child = command.spawn()?;
        kept.push(child.id());
        for (resource, most) in [(Resource::Cpu, backstop.as_secs()), (Resource::Core, 0)] {
            let _ = process::prlimit(
                Some(Pid::from_child(&child)),
                resource,
                Rlimit { current: Some(most), maximum: Some(most) },
            );
        }
        Ok(child)
    }

    /// Ends what the finished program left behind. A stray's own children come to us in turn.
    pub fn kill_strays(finished: u32) {
        let mut kept = kept();
        kept.retain(|&process| process != finished);
        let strays = || children(std::process::id()).into_iter().filter(|child| !kept.contains(child));
        while let Some(stray) = strays().find_map(|stray| Pid::from_raw(stray as i32)) {
            let _ = process::kill_process_group(stray, Signal::KILL);
            if process::kill_process(stray, Signal::KILL)
                .and_then(|()| process::waitpid(Some(stray), WaitOptions::empty()))
                .is_err()
            {
                break;
            }
        }
    }

    pub fn memory_now(process: u32) -> u64 {
        let family = children(process).into_iter().map(memory_now).sum::<u64>();
        family + status_bytes(process, "VmHWM:").unwrap_or(0)
    }

    /// A child's reported peak starts at that of its parent, so up to this it says nothing.
    pub fn inherited_memory() -> u64 {
        status_bytes(std::process::id(), "VmHWM:").unwrap_or(0)
    }

    /// How long the program has been ready to run while others had the cores.
    pub fn time_queued(process: u32) -> Duration {
        let statistics = fs::read_to_string(format!("/proc/{process}/schedstat")).unwrap_or_default();
        Duration::from_nanos(statistics.split_whitespace().nth(1).and_then(|waited| waited.parse().ok()).unwrap_or(0))
    }
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use std::{
        io,
        process::{Child, Command},
        time::Duration,
    };

    pub fn spawn(command: &mut Command, _backstop: Duration) -> io::Result<Child> {
        command.spawn()
    }

    pub fn kill_strays(_finished: u32) {}

    pub fn memory_now(process: u32) -> u64 {
        let listed =
            cfg!(unix).then(|| Command::new("ps").args(["-o", "rss=", "-p", &process.to_string()]).output().ok());
        listed.flatten().and_then(|listed| String::from_utf8_lossy(&listed.stdout).trim().parse().ok()).unwrap_or(0u64)
            << 10
    }

    pub fn inherited_memory() -> u64 {
        0
    }

    pub fn time_queued(_process: u32) -> Duration {
        Duration::ZERO
    }
}
