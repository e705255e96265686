//! A process that ends, with all that it started, when it is dropped.

use std::{
    any::Any,
    io,
    process::{Child, Command},
    thread,
    time::Duration,
};

use process_wrap::std::{ChildWrapper, CommandWrap};
use wait4::{ResUse, Wait4};

use super::{system, watchdog};

/// The judge's stack is as large as its memory. With half of that, endless recursion is a crash, which says more than MLE.
pub const STACK: u64 = 256 << 20;

pub struct Process {
    tree: Box<dyn ChildWrapper>,
    end: Option<ResUse>,
}

impl Process {
    pub fn start(command: Command) -> io::Result<Self> {
        watchdog::start();
        let mut command = CommandWrap::from(command);
        isolate(&mut command);
        let tree = command.spawn_with(system::spawn)?;
        watchdog::set_running(tree.id(), true);
        Ok(Self { tree, end: None })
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
        watchdog::set_running(self.id(), false);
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
