//! What later builds of a compiler have made of a finding, and the status that follows from it.
//!
//! A result belongs to one line of builds. A build *follows* another if it is the same program rebuilt, a later major version,
//! or another development build of the same version. Only a build that follows can fix a bug or have it again. So an older
//! release changes nothing, and no build takes a user's mark away.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Finding, Status};
use crate::toolchain::{Toolchain, Version, stock_release};

/// The most lines of builds that a history keeps. The oldest are dropped.
const LINES: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// While the status is `regression`: what it was before, and still is on the other lines.
    pub status_before: Option<Status>,
    /// The line whose result changed last comes first.
    pub lines: Vec<BuildLine>,
}

/// A line of builds. It is named by the build in which the line's result last changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BuildLine {
    pub program: PathBuf,
    pub version: String,
    pub result: LineResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LineResult {
    Fails,
    Fixed,
    Regression,
}

impl History {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

fn is_same_file(first: &Path, second: &Path) -> bool {
    first == second || first.canonicalize().is_ok_and(|first| second.canonicalize().is_ok_and(|second| first == second))
}

impl BuildLine {
    /// The major version. A compiler that states none counts as the newest.
    fn major(&self) -> u32 {
        Version::of(&self.version).major
    }

    fn follows(&self, earlier: &Self) -> bool {
        let is_rebuilt = is_same_file(&self.program, &earlier.program);
        let (own, other) = (self.major(), earlier.major());
        let are_in_development = stock_release(&self.version).is_none() && stock_release(&earlier.version).is_none();
        own > other || (own == other && (is_rebuilt || are_in_development))
    }

    /// Whether it has taken the place of `earlier`, so that nobody will run that again.
    fn replaces(&self, earlier: &Self) -> bool {
        self.follows(earlier) && (is_same_file(&self.program, &earlier.program) || !earlier.program.exists())
    }
}

impl Finding {
    /// Whether `toolchain` has the version line of the compiler that it was found in.
    pub(crate) fn is_from(&self, toolchain: &Toolchain) -> bool {
        toolchain.tool_for(self.compiler.flags.driver).is_some_and(|tool| tool.version == self.compiler.version)
    }

    /// Whether two toolchains would compile it with the same program.
    pub(crate) fn has_same_program(&self, first: &Toolchain, second: &Toolchain) -> bool {
        let driver = self.compiler.flags.driver;
        let tools = first.tool_for(driver).zip(second.tool_for(driver));
        tools.is_some_and(|(first, second)| is_same_file(&first.path, &second.path))
    }

    /// The status and the history, which are all that [`Finding::note_pass`] and [`Finding::note_failure`] may change.
    pub(crate) fn history(&self) -> (Status, History) {
        (self.status, self.history.clone())
    }

    /// Records that `toolchain` passes the finding, and returns the new status.
    pub(crate) fn note_pass(&mut self, toolchain: &Toolchain) -> Status {
        self.note(self.line_of(toolchain, LineResult::Fixed));
        self.status
    }

    /// Records that `toolchain` has the bug. Returns the status for that toolchain, which may differ from the stored
    /// one.
    pub(crate) fn note_failure(&mut self, toolchain: &Toolchain) -> Status {
        self.note(self.line_of(toolchain, LineResult::Fails))
    }

    fn line_of(&self, toolchain: &Toolchain, result: LineResult) -> BuildLine {
        let (program, version) = toolchain
            .tool_for(self.compiler.flags.driver)
            .map(|tool| (tool.path.clone(), tool.version.clone()))
            .unwrap_or_default();
        BuildLine { program, version, result }
    }

    /// The line of the compiler that the finding was found in.
    fn own_line(&self) -> BuildLine {
        let program = which::which(self.compiler.program()).unwrap_or_else(|_| self.compiler.program().to_owned());
        BuildLine { program, version: self.compiler.version.clone(), result: LineResult::Fails }
    }

    /// Takes in the result of one build, and returns the status that holds for that build.
    fn note(&mut self, mut build: BuildLine) -> Status {
        let own = self.own_line();
        let mut lines = self.history.lines.clone();
        let has_regression = |lines: &[BuildLine]| lines.iter().any(|line| line.result == LineResult::Regression);
        let mut status = self.status;
        if status == Status::Regression {
            // If a record says `regression` and names no line, the regression is in the finding's own line.
            status = self.history.status_before.unwrap_or(Status::Fixed);
            if !has_regression(&lines) {
                lines.insert(0, BuildLine { result: LineResult::Regression, ..own.clone() });
            }
        } else {
            // A user has marked it since it came back.
            let returned = lines.iter_mut().filter(|line| line.result == LineResult::Regression);
            returned.for_each(|line| line.result = LineResult::Fails);
        }

        // The nearest line that this build follows. `max_by_key` takes the last of equals, which is the most recent.
        let followed = lines.iter().chain([&own]).filter(|line| build.follows(line)).rev();
        let before = followed.max_by_key(|line| (is_same_file(&line.program, &build.program), line.major()));
        if let Some(before) = before.map(|line| line.result) {
            if build.result == LineResult::Fixed {
                if status == Status::Open && build.replaces(&own) {
                    status = Status::Fixed;
                }
            } else if before != LineResult::Fails || status == Status::Fixed {
                build.result = LineResult::Regression;
            }
            if build.result != before {
                lines.retain(|line| !build.replaces(line));
                lines.insert(0, build.clone());
                lines.truncate(LINES);
            }
        }

        let is_regression = has_regression(&lines);
        self.status = if is_regression { Status::Regression } else { status };
        self.history = History { status_before: is_regression.then_some(status), lines };
        match (build.result, status) {
            (LineResult::Regression, _) => Status::Regression,
            // The fix is in another line, and this one still has the bug.
            (LineResult::Fails, Status::Fixed) => Status::Open,
            _ => status,
        }
    }
}
