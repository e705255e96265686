//! What a program's exit status and last words mean.

use std::process::ExitStatus;

use maxtile::{
    judge::runner::{Crash, Ending},
    say,
    view::style::escaped,
};

use super::cgroup::CGROUP;
use crate::{
    outcome::{Failure, Outcome},
    terminal::lang,
};

const OUT_OF_MEMORY: [&str; 5] =
    ["bad_alloc", "MemoryError", "heap out of memory", "memory allocation of", "runtime: out of memory"];
/// On Windows an abort is only the status 3.
const ABORTED: [&str; 2] = ["terminate called", "Assertion failed"];
/// What the loaders of Linux, macOS and the JVM say of a program that they cannot start.
const NOT_LOADED: [&str; 4] =
    ["error while loading shared libraries", "version `GLIBC", "Library not loaded", "UnsupportedClassVersionError"];
/// That of Windows says nothing: a DLL is missing, lacks a function, or is for another processor.
const NOT_LOADED_ON_WINDOWS: [u32; 3] = [0xc000_0135, 0xc000_0139, 0xc000_007b];
const KILL: i32 = 9;

/// `None` for a success.
pub fn crash(status: ExitStatus) -> Option<Crash> {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Some(signalled(signal));
    }
    status.code().filter(|&code| code != 0).map(exited)
}

/// Only Windows has a status above 255: the NTSTATUS of an exception.
fn exited(code: i32) -> Crash {
    match code.cast_unsigned() {
        0xc000_0005 | 0xc000_0006 | 0xc000_008c => Crash::BadAccess,
        0xc000_00fd => Crash::StackOverflow,
        // A fatal exit, a damaged heap, a fast fail, and an uncaught exception of GCC or of Visual C++.
        0x4000_0015 | 0xc000_0374 | 0xc000_0409 | 0x2047_4343 | 0xe06d_7363 => Crash::Abort,
        0xc000_0094 | 0xc000_008e => Crash::DivisionByZero,
        0xc000_001d | 0xc000_0096 | 0x8000_0003 => Crash::IllegalInstruction,
        _ => Crash::Status(code),
    }
}

pub fn signalled(signal: i32) -> Crash {
    #[cfg(unix)]
    {
        use rustix::process::Signal;
        match Signal::from_named_raw(signal) {
            Some(Signal::SEGV | Signal::BUS) => return Crash::BadAccess,
            Some(Signal::ABORT) => return Crash::Abort,
            Some(Signal::FPE) => return Crash::DivisionByZero,
            // On Arm a compiler's trap is a breakpoint.
            Some(Signal::ILL | Signal::TRAP) => return Crash::IllegalInstruction,
            _ => {}
        }
    }
    Crash::Signal(signal)
}

/// Of a program that kept within its limits. It is an error if the machine, and not the program, is at fault.
pub fn ending(crash: Option<Crash>, stderr: &str) -> Outcome<Ending> {
    let Some(crash) = crash else { return Ok(Ending::Finished) };
    let line_with = |signs: &[&str]| stderr.lines().find(|line| signs.iter().any(|sign| line.contains(sign)));
    let not_loaded = |reason: &str| Failure::Refused(say!(lang(), "runner-not-loaded", reason = escaped(reason)));
    if let Some(line) = line_with(&NOT_LOADED) {
        return Err(not_loaded(line));
    }
    // A shell gives the signal of its child as a status.
    if [Crash::Signal(KILL), Crash::Status(128 + KILL)].contains(&crash)
        && let Some(group) = CGROUP.as_ref().filter(|group| group.has_killed())
    {
        return Err(Failure::Refused(say!(lang(), "runner-container-full", megabytes = group.limit >> 20)));
    }
    match crash {
        Crash::Status(code) if NOT_LOADED_ON_WINDOWS.contains(&code.cast_unsigned()) => {
            Err(not_loaded(&format!("DLL, {code:#x}")))
        }
        _ if line_with(&OUT_OF_MEMORY).is_some() => Ok(Ending::OutOfMemory),
        Crash::Status(3) if line_with(&ABORTED).is_some() => Ok(Ending::Crashed(Crash::Abort)),
        _ => Ok(Ending::Crashed(crash)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_codes_of_windows_are_named_and_a_missing_library_is_no_verdict() {
        let of = |code: u32, stderr| ending(Some(exited(code.cast_signed())), stderr).ok();
        assert_eq!(of(0xc000_0005, ""), Some(Ending::Crashed(Crash::BadAccess)));
        assert_eq!(of(0xc000_00fd, ""), Some(Ending::Crashed(Crash::StackOverflow)));
        assert_eq!(of(3, "terminate called after throwing"), Some(Ending::Crashed(Crash::Abort)));
        assert_eq!(of(3, "terminate called after throwing 'std::bad_alloc'"), Some(Ending::OutOfMemory));
        assert_eq!(of(3, ""), Some(Ending::Crashed(Crash::Status(3))));
        assert_eq!(of(0xc000_0135, ""), None);
        assert_eq!(of(127, "./a: error while loading shared libraries: libstdc++.so.6"), None);
    }
}
