//! What came of checking one program.

use std::path::Path;

use maxtile::{
    judge::{
        diagnosis::Finding,
        report::{Part, Report},
        runner::Source,
        stage::StageReport,
    },
    view::{block::Block, record::Record, report, stage},
};

use crate::{runner::Program, terminal::lang};

pub enum Judged {
    Rejected { output: String, source: Option<Source>, finding: Option<Box<Finding>> },
    Ran { program: Box<Program>, report: Box<Report> },
    Staged { program: Box<Program>, report: Box<StageReport> },
}

impl Judged {
    pub fn record(&self, path: Option<&Path>) -> Record {
        let record = match self {
            Self::Rejected { output, finding, .. } => Record::rejected(output, finding.as_deref()),
            Self::Ran { report, .. } => Record::of(report),
            Self::Staged { report, .. } => stage::record(report),
        };
        Record { file: path.map(|path| path.to_string_lossy().into()), ..record }
    }

    pub fn findings(&self) -> &[Finding] {
        match self {
            Self::Rejected { finding, .. } => finding.as_deref().map_or(&[], std::slice::from_ref),
            Self::Ran { report, .. } => report.failure.as_ref().map_or(&[], |failure| &failure.diagnosis.findings),
            Self::Staged { report, .. } => report.caught.as_slice(),
        }
    }

    pub fn parts(&self) -> Vec<Vec<Block>> {
        match self {
            Self::Rejected { output, source, finding } => {
                vec![report::rejected(output, finding.as_deref(), source.as_ref(), lang())]
            }
            Self::Ran { report, .. } => Part::ALL.map(|part| report::part(report, part, lang())).into(),
            Self::Staged { report, .. } => stage::parts(report, lang()),
        }
    }

    /// The program, and the input on which it fails.
    pub fn counterexample(&self) -> Option<(&Program, String)> {
        match self {
            Self::Rejected { .. } => None,
            Self::Ran { program, report } => Some((program, report.form.input(&report.failure.as_ref()?.trial.case))),
            Self::Staged { program, report } => Some((program, report.failure()?.task.input())),
        }
    }
}
