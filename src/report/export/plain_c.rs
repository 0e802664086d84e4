//! Tidies a reproducer that must stay C.

use itertools::Itertools;

use super::trial::Verified;
use crate::{
    finding::{Finding, RecordedCall},
    judge::JudgeError,
};

patterns! {
    // A statement that keeps a value which has arrived, with the global that it is kept in. It has no other effect.
    KEEPING = r"(?m)^  (received\d*) = \w+;\n";
}

/// The attributes that keep the optimiser from looking into a generated function, and plainer ones to try in turn.
const SHIELDS: [(&str, &str); 2] =
    [("__attribute__((weak, noinline))", "__attribute__((noinline))"), ("__attribute__((noinline))\n", "")];

/// Takes a global out of what a call sets and expects.
fn forget_global(call: &mut RecordedCall, name: &str) {
    let expectation = &mut call.expectation;
    let Some(position) = expectation.invocation.globals.iter().position(|global| global.name == name) else { return };
    let buffer = expectation.invocation.buffers.len() + position;
    expectation.invocation.globals.remove(position);
    expectation.expected.buffers.remove(buffer);
    expectation.ignored.retain(|span| span.buffer != Some(buffer));
    let later = expectation.ignored.iter_mut().filter_map(|span| span.buffer.as_mut()).filter(|it| **it > buffer);
    later.for_each(|index| *index -= 1);
    call.buffer_names.retain(|other| other != name);
}

/// The finding without the global `name`, its definition and the statement that writes it.
fn without_global(finding: &Finding, name: &str) -> Finding {
    let is_its_line = |line: &&str| line.starts_with(&format!("  {name} = ")) || line.ends_with(&format!(" {name};"));
    let mut candidate =
        finding.with_sources(|source| source.lines().filter(|line| !is_its_line(line)).join("\n") + "\n");
    candidate.call.iter_mut().for_each(|call| forget_global(call, name));
    candidate
}

impl Verified {
    /// Stops keeping the values that arrive unchanged, and drops the attributes that the failure does not need.
    pub fn tidy_c(&mut self) -> Result<(), JudgeError> {
        let statements = self.finding.own_sources().flat_map(|source| KEEPING.captures_iter(source));
        for name in statements.map(|found| found[1].to_owned()).collect_vec() {
            self.adopt(without_global(&self.finding, &name))?;
        }
        for (attributes, plainer) in SHIELDS {
            self.adopt_edited(|source| source.replace(attributes, plainer))?;
        }
        Ok(())
    }
}
