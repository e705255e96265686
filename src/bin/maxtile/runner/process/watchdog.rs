//! Ends the running programs if maxtile itself is killed, and so can no longer do that.

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// A shell reads the list of process groups whenever that changes, and kills the last list when its input ends.
#[cfg(unix)]
mod unix {
    use std::{
        io::Write,
        os::unix::process::CommandExt,
        process::{Child, Command, Stdio},
        sync::{LazyLock, Mutex, PoisonError},
    };

    const SCRIPT: &str = "while read -r line; do groups=$line; done; kill -s KILL -- $groups";

    static SHELL: LazyLock<Option<Child>> = LazyLock::new(|| {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT]).process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        shell.spawn().ok()
    });
    static GROUPS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

    /// Call this before the first program starts. Gives the process that watches.
    pub fn start() -> Option<u32> {
        SHELL.as_ref().map(Child::id)
    }

    pub fn set_running(group: u32, is_running: bool) {
        let mut groups = GROUPS.lock().unwrap_or_else(PoisonError::into_inner);
        groups.retain(|&other| other != group);
        groups.extend(is_running.then_some(group));
        let line: String = groups.iter().map(|group| format!("-{group} ")).collect();
        if let Some(mut input) = SHELL.as_ref().and_then(|shell| shell.stdin.as_ref()) {
            let _ = input.write_all((line + "\n").as_bytes());
        }
    }
}

/// Children inherit a job, whose processes end when its last handle closes.
#[cfg(windows)]
mod windows {
    use std::sync::Once;

    use win32job::{ExtendedLimitInfo, Job};

    pub fn start() -> Option<u32> {
        static STARTED: Once = Once::new();
        STARTED.call_once(|| {
            if let Ok(job) = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close()) {
                let _ = job.assign_current_process();
                std::mem::forget(job);
            }
        });
        None
    }

    pub fn set_running(_group: u32, _is_running: bool) {}
}
