//! Takes a reproducer's flags toward the compiler's defaults.
//!
//! That a case still fails is not enough. A flag may say how arguments are passed or how wide a wave is, and without it
//! right code would look wrong. A compiler may also die in the same words because it has lost its vector unit.

use itertools::Itertools;

use super::{
    tidy::{Noise, without},
    trial::Verified,
};
use crate::{
    judge::{JudgeError, Symptom},
    profile::TargetSettings,
    program::{
        Language,
        ir::{IrModule, RequestedCpu},
    },
    toolchain::{Driver, DroppedFlag, Flags},
};

/// Whether two calls give the very same wrong values, or stop in the same words.
fn has_same_outcome(own: &Symptom, other: &Symptom) -> bool {
    own.kind == other.kind
        && own.actual == other.actual
        && (own.actual.is_some() || own.message.without_place() == other.message.without_place())
}

impl Verified {
    /// Drops each flag that the failure does not need.
    pub fn simplify_flags(&mut self) -> Result<(), JudgeError> {
        self.drop_flags()?;
        if self.tester.flags.driver == Driver::Llc && self.use_plainer_machine()? {
            self.drop_flags()?;
        }
        Ok(())
    }

    fn drop_flags(&mut self) -> Result<(), JudgeError> {
        let module = IrModule::read(&self.finding.source);
        let operands = || module.definitions().flat_map(|function| function.operands().chain(&function.parameters));
        let may_need_features =
            self.finding.language != Language::Ir || operands().any(|it| it.ty.representation().lanes().is_some());
        let mut refused = 0;
        while let Some((dropped, flags)) = self.tester.flags.simpler().into_iter().nth(refused) {
            let candidate = self.with_flags(flags.clone());
            let is_dropped = match dropped {
                DroppedFlag::Level | DroppedFlag::Selector => self.adopt(candidate)?,
                DroppedFlag::Feature if self.finding.stops_compiler() && may_need_features => false,
                _ if self.is_fair(&flags)? => self.adopt(candidate)?,
                DroppedFlag::Idle => self.adopt_if(candidate, has_same_outcome)?,
                DroppedFlag::Feature | DroppedFlag::Option => false,
            };
            if !is_dropped {
                refused += 1;
            }
        }
        Ok(())
    }

    /// Whether a failure under `flags` would be the compiler's fault too.
    fn is_fair(&self, flags: &Flags) -> Result<bool, JudgeError> {
        Ok(self.shows_unfair_changes() || self.code_under(flags)? == self.code_under(&self.tester.flags)?)
    }

    /// Tries the target's shortest list of features in the place of a CPU or of a longer list.
    fn use_plainer_machine(&mut self) -> Result<bool, JudgeError> {
        let length = |flags: &Flags| (flags.has_cpu(), flags.flags.concat().len());
        let machines = TargetSettings::of(self.tester.target).cpus.iter().map(|cpu| cpu.flags(Driver::Llc));
        let Some(machine) = machines.filter(|it| !it.has_cpu()).min_by_key(length) else { return Ok(false) };
        let flags = self.tester.flags.on_machine(&machine);
        let dialect = self.tester.target.dialect();
        let module = IrModule::read(&self.finding.source);
        let mut intrinsics = module.definitions().flat_map(|it| &it.instructions).filter_map(|it| it.intrinsic());
        let may_lack_intrinsic =
            self.finding.stops_compiler() && intrinsics.any(|name| dialect.intrinsic_kind(name).is_some());
        Ok(length(&flags) < length(&self.tester.flags)
            && !may_lack_intrinsic
            && self.is_fair(&flags)?
            && self.adopt(self.with_flags(flags))?)
    }

    /// Names the CPU in llc's flags, and no longer in each function. `clang` has the flags that the IR was made with.
    pub fn move_machine_to_flags(&mut self, clang: &Flags) -> Result<(), JudgeError> {
        let module = IrModule::read(&self.finding.source);
        let requested = module.requested_cpus().map(|RequestedCpu { name, features }| (name, features)).unique();
        let (Ok((name, features)), Some(triple)) = (requested.exactly_one(), self.tester.flags.triple()) else {
            return Ok(());
        };
        let cpus = TargetSettings::of(self.tester.target).cpus.iter();
        let known = cpus.filter(|cpu| cpu.clang.iter().all(|flag| clang.flags.contains(flag)));
        let known = known.max_by_key(|cpu| cpu.clang.len()).map(|cpu| cpu.flags(Driver::Llc));
        let bare = self.finding.with_sources(|ir| without(ir, &Noise::MACHINE));
        for machine in known.into_iter().chain([Flags::of_machine(triple, name, features)]).collect_vec() {
            let mut candidate = bare.clone();
            candidate.compiler.flags = self.tester.flags.on_machine(&machine);
            if self.adopt(candidate)? {
                break;
            }
        }
        Ok(())
    }
}
