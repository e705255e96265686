//! The whole search for the line.

use super::{
    location::{Basis, Kind, Location},
    toolchain,
};
use crate::judge::{
    boards::Case,
    monitor::Halt,
    runner::Runner,
    trial::{Tester, Trial},
};

/// `failure` is the counterexample, `trials` are the untouched program's runs so far, and `suite` is the whole suite.
pub async fn locate<R: Runner>(
    tester: &Tester<'_, R>,
    failure: &Trial,
    _trials: &[Trial],
    _suite: &[Case],
) -> Result<Option<Location>, Halt> {
    let remark = tester.runner.source().and_then(|source| toolchain::traceback(&failure.run.stderr, source));
    Ok(remark.map(|remark| Location {
        kind: Kind::Crash,
        is_observed: true,
        lines: vec![remark.line],
        function: None,
        basis: Basis::Toolchain,
        sighting: None,
        remarks: vec![remark],
        fix: None,
    }))
}
