//! A run in a process of its own, as on the judge.

use std::{
    io,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use maxtile::judge::{
    language::Limits,
    runner::{Ending, Job, Run},
};

use super::process::{Meter, Process, RunDir, crash, ending, inherited_memory, watch};
use crate::{interrupt, outcome::Outcome};

/// How long a new executable may be held back. Some time of its own shows that it no longer is.
const SCAN_TIME: Duration = Duration::from_secs(10);
const STARTED_AFTER: Duration = Duration::from_millis(30);

/// macOS and Windows scan an executable when it is first run. This is that run, which nobody times.
pub fn run_untimed(mut command: Command, run_dir: &RunDir) -> Outcome<()> {
    run_dir.connect(&mut command)?;
    let Ok(mut process) = Process::start(command) else { return Ok(()) };
    let (start, mut meter) = (Instant::now(), Meter::new(process.id()));
    while process.try_wait()?.is_none() && meter.busy < STARTED_AFTER && start.elapsed() < SCAN_TIME {
        interrupt::check()?;
        thread::sleep(Duration::from_millis(2));
        meter.look();
    }
    Ok(())
}

/// The run directory has been prepared for the job. The inner error says that the program could not be started.
pub fn run(
    mut command: Command,
    run_dir: &RunDir,
    job: &Job,
    memory: u64,
    is_wanted: &dyn Fn() -> bool,
) -> Outcome<io::Result<Run>> {
    run_dir.connect(&mut command)?;
    let mut process = match Process::start(command) {
        Ok(process) => process,
        Err(error) => return Ok(Err(error)),
    };
    let mut meter = Meter::new(process.id());
    let wait = |pause| {
        thread::sleep(pause);
        process.try_wait()
    };
    let (time, end) = watch(run_dir, &mut meter, Limits { time: job.time_limit, memory }, |_| is_wanted(), wait)?;
    let used = process.kill()?.rusage;
    drop(process);

    let is_own_peak = used.maxrss > inherited_memory();
    let texts = run_dir.collect(job.kept_output)?;
    let ending = match end {
        _ if is_own_peak && used.maxrss > memory => Ending::OutOfMemory,
        Ok(end) => ending(crash(end.status), &texts.stderr)?,
        Err(breach) => breach,
    };
    Ok(Ok(Run {
        ending,
        time,
        was_idle: meter.busy.max(used.utime + used.stime) < time / 10,
        memory: Some(meter.memory.max(used.maxrss)),
        memory_is_bound: !is_own_peak && meter.memory < used.maxrss,
        ..texts
    }))
}
