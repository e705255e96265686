//! One run of a program, within limits.
//!
//! Its input and output are files. Unlike a pipe, a file cannot block either side, whether the
//! program ignores its input, floods its output or hands them to a child that outlives it.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    path::Path,
    process::{Child, Command},
    time::{Duration, Instant},
};

use maxtile::judge::{
    language::Limits,
    runner::{Ending, Run},
};
use wait4::{ResUse, Wait4};

use super::system;
use crate::{interrupt, outcome::Outcome};

const MOST_OUTPUT: u64 = 16 << 20;
/// Of a long output, this much of the start and of the end is kept.
const KEPT_OUTPUT: u64 = 2048;
/// Most runs are over before the first look at their memory.
const LOOK_EVERY: Duration = Duration::from_millis(15);
const OUT_OF_MEMORY: [&str; 5] =
    ["bad_alloc", "MemoryError", "OutOfMemoryError", "heap out of memory", "memory allocation of"];

/// Ends the program and its children, however the run ends.
struct Guard {
    child: Child,
    is_running: bool,
}

impl Guard {
    fn try_wait(&mut self) -> io::Result<Option<ResUse>> {
        self.child.try_wait4().inspect(|used| self.is_running = used.is_none())
    }

    fn kill(&mut self) -> io::Result<ResUse> {
        system::kill_tree(self.child.id(), true);
        self.child.kill()?;
        loop {
            match self.try_wait()? {
                Some(used) => return Ok(used),
                None => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        if self.is_running {
            let _ = self.kill();
        }
        system::kill_tree(self.child.id(), false);
        system::kill_strays(self.child.id());
    }
}

/// The outer error is ours. The inner one says that the program could not be started.
pub fn run(mut command: Command, input: &str, limits: Limits, scratch: &Path) -> Outcome<io::Result<Run>> {
    let file = || tempfile::tempfile_in(scratch);
    let (mut stdin, stdout, stderr) = (file()?, file()?, file()?);
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    system::isolate(&mut command);
    let mut guard = match system::spawn(&mut command, (limits.time + Duration::from_secs(2)) * 8) {
        Ok(child) => Guard { child, is_running: true },
        Err(error) => return Ok(Err(error)),
    };
    let (start, process) = (Instant::now(), guard.child.id());
    let (mut memory, mut queued, mut next_look) = (0, Duration::ZERO, LOOK_EVERY);
    let breach = |time, memory| -> io::Result<_> {
        // Debug output on standard error is allowed, up to what would endanger the disk.
        let has_flooded = stdout.metadata()?.len() > MOST_OUTPUT || stderr.metadata()?.len() > 16 * MOST_OUTPUT;
        let breaches = [
            (memory > limits.memory, Ending::OutOfMemory),
            (has_flooded, Ending::Flooded),
            (time > limits.time, Ending::OutOfTime),
        ];
        Ok(breaches.into_iter().find_map(|(is_breached, ending)| is_breached.then_some(ending)))
    };
    let (used, time) = loop {
        let elapsed = start.elapsed();
        if let Some(used) = guard.try_wait()? {
            break (used, elapsed.saturating_sub(queued));
        }
        interrupt::check()?;
        if elapsed >= next_look {
            next_look = elapsed + LOOK_EVERY;
            (memory, queued) = (memory.max(system::memory_now(process)), system::time_queued(process));
            if breach(elapsed.saturating_sub(queued), memory)?.is_some() {
                break (guard.kill()?, elapsed.saturating_sub(queued));
            }
        }
        std::thread::sleep((elapsed / 8).clamp(Duration::from_micros(100), Duration::from_millis(3)));
    };
    drop(guard);
    interrupt::check()?;

    let is_own_peak = used.rusage.maxrss > system::inherited_memory();
    memory = memory.max(if is_own_peak { used.rusage.maxrss } else { 0 });
    let (printed, complaint) = (excerpt(&stdout)?, excerpt(&stderr)?);
    let ending = breach(time, memory)?.unwrap_or_else(|| match String::from_utf8_lossy(&complaint) {
        _ if used.status.success() => Ending::Finished,
        complaint if OUT_OF_MEMORY.iter().any(|sign| complaint.contains(sign)) => Ending::OutOfMemory,
        _ => Ending::Crashed(system::describe(used.status)),
    });
    Ok(Ok(Run {
        ending,
        stdout: String::from_utf8_lossy(&printed).into(),
        stderr: String::from_utf8_lossy(&complaint).into(),
        time,
        was_idle: used.rusage.utime + used.rusage.stime < time / 10,
        memory: Some(memory.max(used.rusage.maxrss)),
        memory_is_bound: !is_own_peak && memory < used.rusage.maxrss,
        ..Run::default()
    }))
}

/// The start and the end of an output, without the white space around it.
fn excerpt(mut file: &File) -> io::Result<Vec<u8>> {
    // Read in pieces, or this process's peak would hide that of the programs.
    let (mut start, mut end, mut was_cut) = (Vec::new(), Vec::new(), false);
    let kept = KEPT_OUTPUT as usize;
    file.rewind()?;
    let mut rest = io::BufReader::new(file.take(MOST_OUTPUT));
    let mut piece = Vec::new();
    while rest.by_ref().take(KEPT_OUTPUT).read_to_end(&mut piece)? > 0 {
        if piece.trim_ascii().is_empty() {
            piece = vec![b'\n'];
        }
        if start.trim_ascii().is_empty() {
            start = std::mem::take(&mut piece);
        } else if piece != b"\n" || !end.ends_with(b"\n") {
            end.append(&mut piece);
        }
        piece.clear();
        if end.len() > 2 * kept {
            was_cut = true;
            end.drain(..end.len() - kept);
        }
    }
    Ok([&start[..], if was_cut { "\n…\n".as_bytes() } else { b"" }, &end].concat().trim_ascii().to_vec())
}
