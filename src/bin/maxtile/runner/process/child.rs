//! A process that ends, with all that it started, when it is dropped.

use std::{
    any::Any,
    ffi::OsString,
    io,
    process::{Child, Command},
    thread,
    time::Duration,
};

use process_wrap::std::{ChildWrapper, CommandWrap};
use wait4::{ResUse, Wait4};

use super::system;

/// The judge's stack is as large as its memory. With half of that, endless recursion is a crash, which says more than MLE.
pub const STACK: u64 = 256 << 20;

const ENVIRONMENT: [(&str, &str); 6] = [
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("GOTOOLCHAIN", "local"),
    ("NO_COLOR", "1"),
    // A leak is no fault here. A failed assertion aborts, and its trace has the user's line.
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:halt_on_error=1"),
];

/// A command whose output does not depend on the user's locale or terminal.
pub fn as_on_the_judge(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    // Node would colour the number that is the answer.
    command.args(&words[1..]).envs(ENVIRONMENT).env_remove("FORCE_COLOR").env_remove("CLICOLOR_FORCE");
    if cfg!(target_os = "linux") {
        // In the C locale the JVM cannot open a path with Hangul.
        command.env("LC_ALL", "C.UTF-8");
    }
    command
}

pub struct Process {
    tree: Box<dyn ChildWrapper>,
    end: Option<ResUse>,
}

impl Process {
    /// `backstop` is processor time. It ends a loop even if this process is killed and can no longer do so.
    pub fn start(command: Command, backstop: Duration) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        isolate(&mut command);
        Ok(Self { tree: command.spawn_with(|command| system::spawn(command, backstop))?, end: None })
    }

    pub fn id(&self) -> u32 {
        self.tree.id()
    }

    pub fn child(&mut self) -> &mut Child {
        (self.tree.inner_mut() as &mut dyn Any).downcast_mut().expect("one wrapper holds the child")
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ResUse>> {
        if self.end.is_none() {
            self.end = self.child().try_wait4()?;
        }
        Ok(self.end)
    }

    pub fn kill(&mut self) -> io::Result<ResUse> {
        // An empty group is an error, and the usual case.
        let _ = self.tree.start_kill();
        loop {
            if let Some(end) = self.try_wait()? {
                return Ok(end);
            }
            // It may have left its group, or have ended just now.
            let _ = self.child().kill();
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.kill();
        if cfg!(windows) {
            // A folder cannot be removed until every process of the job has let go of it.
            let _ = self.tree.wait();
        }
        system::end_orphans(self.id());
    }
}

#[cfg(unix)]
fn isolate(command: &mut CommandWrap) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    // A child's stack is laid out before we could change its limits, so it inherits ours.
    for (resource, wanted) in [(Resource::Stack, STACK), (Resource::Core, 0)] {
        let maximum = getrlimit(resource).maximum;
        let _ = setrlimit(resource, Rlimit { current: Some(wanted.min(maximum.unwrap_or(wanted))), maximum });
    }
    command.wrap(process_wrap::std::ProcessGroup::leader());
}

#[cfg(windows)]
fn isolate(command: &mut CommandWrap) {
    use process_wrap::std::{CreationFlags, JobObject};

    /// Keeps Ctrl-C from the child, whose death by it would look like a crash.
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    let mut flags = CreationFlags(Default::default());
    flags.0.0 = CREATE_NEW_PROCESS_GROUP;
    command.wrap(flags).wrap(JobObject);
}
