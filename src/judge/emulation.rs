//! The one answer to "what does QEMU say?".
//!
//! An emulator overrules the evaluator only by computing another value from the same assembly and state. So it proves
//! nothing when it stops where the evaluator did not, or goes on where the evaluator stopped: it runs some invalid code,
//! it lacks some instructions, and its guard pages see less than the evaluator's bounds. Nor does it count where it is
//! known to have a defect, or where the code reads state that the two do not share.

use std::mem::discriminant;

use super::Tester;
use crate::{
    machine::{Expectation, Guard, Invocation, Outcome, Trap},
    program::emit::ENTRY,
    target::{Evaluator, Step},
    toolchain::emulator::Emulator,
};

/// What a call left behind, or what stopped it.
pub type CallEnd<'a> = Result<&'a Outcome, &'a Trap>;

/// How the emulator's run of a call compares with the evaluator's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunComparison {
    SameValue,
    /// Both stop at an access out of bounds.
    SameAccess,
    /// Both stop for the same other reason.
    SameTrap,
    /// It returns another value, or has the right value in a register that the evaluator saw clobbered.
    OtherValue,
    OnlyEmulatorStops,
    /// It returns, though the evaluator saw an access on the side of a buffer that has the guard page by default.
    MissedAccess,
    /// One of the two cannot run the code, or the emulator is not made to notice what stopped the evaluator.
    Inconclusive,
}

impl RunComparison {
    /// `is_alike` tells whether two outcomes are the same in all that counts.
    pub fn of(evaluated: CallEnd, emulated: CallEnd, is_alike: impl Fn(&Outcome, &Outcome) -> bool) -> Self {
        match (evaluated, emulated) {
            (Err(Trap::Unsupported(_)), _) | (_, Err(Trap::Unsupported(_))) => Self::Inconclusive,
            (Ok(evaluated), Ok(emulated)) if is_alike(evaluated, emulated) => Self::SameValue,
            (Ok(_) | Err(Trap::Clobber(_)), Ok(_)) => Self::OtherValue,
            (Ok(_), Err(_)) => Self::OnlyEmulatorStops,
            (Err(Trap::OutOfBounds { .. }), Err(Trap::OutOfBounds { .. })) => Self::SameAccess,
            // To an emulator, a jump to what is not code is a stray access.
            (Err(Trap::Fault(_)), Err(Trap::OutOfBounds { .. })) => Self::SameTrap,
            (Err(one), Err(other)) if discriminant(one) == discriminant(other) => Self::SameTrap,
            (Err(Trap::OutOfBounds { near: Some((_, 0..)), .. }), Ok(_)) => Self::MissedAccess,
            (Err(_), _) => Self::Inconclusive,
        }
    }

    /// Whether one of the two has a fault. Not each such difference overrules the evaluator.
    pub fn is_disagreement(self) -> bool {
        matches!(self, Self::OtherValue | Self::OnlyEmulatorStops | Self::MissedAccess)
    }
}

/// Whether both get the same words wrong in code that calls a library routine. Such a routine leaves garbage in the
/// registers that it may change, and the evaluator's is not the emulator's.
pub fn reads_leftovers(evaluator: &mut dyn Evaluator, function: &str, call: &Expectation, ends: [CallEnd; 2]) -> bool {
    let [Ok(evaluated), Ok(emulated)] = ends else { return false };
    wrong_words(call, evaluated) == wrong_words(call, emulated) && calls_library(evaluator, function, call)
}

/// For each word of the result and the buffers, whether it is not the expected one.
fn wrong_words(call: &Expectation, outcome: &Outcome) -> Vec<bool> {
    let words = |outcome: &Outcome| -> Vec<Vec<u8>> {
        let parts = [&outcome.result].into_iter().chain(outcome.buffers.iter().map(|buffer| &buffer.bytes));
        parts.flat_map(|bytes| bytes.chunks(4).map(<[u8]>::to_vec)).collect()
    };
    let actual = words(&call.observed(outcome));
    words(&call.expected).iter().zip(actual).map(|(expected, actual)| *expected != actual).collect()
}

fn calls_library(evaluator: &mut dyn Evaluator, function: &str, call: &Expectation) -> bool {
    let mut found = false;
    let mut watch = |step: Step| found |= [" __", " mem"].iter().any(|start| step.instruction.contains(start));
    _ = evaluator.call(function, &call.invocation, call.steps, Some(&mut watch));
    found
}

/// What an emulator makes of a failure.
#[derive(Debug, PartialEq, Eq)]
pub enum EmulatorOpinion {
    /// With the words that a finding has for its confirmer.
    Confirms(String),
    /// With the words that tell the user.
    Overrules(String),
    CannotTell,
}

/// The values of the emulator that can overrule the evaluator. That depends on how much state the two are known to share.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OverrulingValues {
    /// For a generated case, whose source reads nothing but its inputs.
    AnyOther,
    /// For a user's code. It may compute with addresses, and those differ between the two.
    OnlyExpected,
    /// For code that was seen to read garbage.
    None,
}

/// A call that goes wrong in the evaluator.
pub struct FailedCall<'a> {
    pub texts: &'a [&'a str],
    pub function: &'a str,
    pub call: &'a Expectation,
    pub evaluated: CallEnd<'a>,
    /// Whether two outcomes are the same in all that counts.
    pub is_alike: &'a dyn Fn(&Outcome, &Outcome) -> bool,
    /// What the entry of the same texts returns in the evaluator, if the emulator is to confirm that too.
    pub entry_value: Option<u32>,
    pub overruling: OverrulingValues,
}

impl FailedCall<'_> {
    /// The emulator gets at least `steps` instructions for the call, and as many for the entry.
    pub fn ask(&self, emulator: &Emulator, tester: &Tester, steps: u64) -> EmulatorOpinion {
        let invocation = self.invocation_for_emulator();
        let entry = Invocation::entry(invocation.vector_bits, 0);
        let mut calls = vec![(self.function, &invocation)];
        calls.extend(self.entry_value.map(|_| (ENTRY, &entry)));
        let Ok(ends) = emulator.run(self.texts, &calls, steps, &tester.toolchain.cancel) else {
            return EmulatorOpinion::CannotTell;
        };
        let emulated = ends[0].as_ref();
        match self.opinion(&emulator.name(), emulated, ends.get(1).map(Result::as_ref)) {
            EmulatorOpinion::Overrules(_) if self.is_emulator_unreliable(emulator, tester, emulated) => {
                EmulatorOpinion::CannotTell
            }
            opinion => opinion,
        }
    }

    /// An emulator cannot report a module's globals, and has a guard page on only one side of a buffer.
    fn invocation_for_emulator(&self) -> Invocation {
        let mut invocation = Invocation { globals: Vec::new(), ..self.call.invocation.clone() };
        if matches!(self.evaluated, Err(Trap::OutOfBounds { near: Some((_, ..0)), .. })) {
            invocation.guard = Guard::Before;
        }
        invocation
    }

    fn opinion(&self, name: &str, emulated: CallEnd, emulated_entry: Option<CallEnd>) -> EmulatorOpinion {
        let comparison = match (RunComparison::of(self.evaluated, emulated, self.is_alike), emulated_entry) {
            (RunComparison::SameValue, Some(Ok(entry))) if Some(entry.checksum()) != self.entry_value => {
                RunComparison::OtherValue
            }
            (RunComparison::SameValue, Some(Err(_))) => RunComparison::OnlyEmulatorStops,
            (comparison, _) => comparison,
        };
        let is_expected = emulated.is_ok_and(|outcome| (self.is_alike)(outcome, &self.call.expected));
        let may_overrule = match self.overruling {
            OverrulingValues::AnyOther => true,
            OverrulingValues::OnlyExpected => is_expected,
            OverrulingValues::None => false,
        };
        // A call that reads the wrong place may get an address of code or data, and those are not the evaluator's.
        let has_wrong_record = self.call.is_of_record() && self.evaluated.is_ok() && emulated.is_ok() && !is_expected;
        match comparison {
            RunComparison::SameValue | RunComparison::SameTrap => EmulatorOpinion::Confirms(name.to_owned()),
            RunComparison::SameAccess => EmulatorOpinion::Confirms(format!("{name}, with a guard page")),
            _ if has_wrong_record => EmulatorOpinion::Confirms(format!("{name}, with other wrong bytes")),
            RunComparison::OtherValue if may_overrule => {
                EmulatorOpinion::Overrules(format!("{name} disagrees with the evaluator, which is a fault of lanefuzz"))
            }
            _ => EmulatorOpinion::CannotTell,
        }
    }

    /// Whether the call meets a known defect of the emulator, or reads state that it does not share with the evaluator.
    fn is_emulator_unreliable(&self, emulator: &Emulator, tester: &Tester, emulated: CallEnd) -> bool {
        let mut evaluator = tester.target.load(self.texts);
        emulator.defect_in(&mut *evaluator, self.function, self.call).is_some()
            || reads_leftovers(&mut *evaluator, self.function, self.call, [self.evaluated, emulated])
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, LazyLock};

    use super::{EmulatorOpinion::*, *};
    use crate::{
        profile::TargetSettings,
        program::Language,
        target,
        toolchain::{Driver, Toolchain},
    };

    /// The right result is 1.
    static CALL: LazyLock<Expectation> = LazyLock::new(|| Expectation::entry(1, 128, 1000));

    fn returning(value: u32) -> Outcome {
        Outcome { result: value.to_le_bytes().to_vec(), buffers: Vec::new() }
    }

    fn failed(evaluated: CallEnd) -> FailedCall {
        FailedCall {
            texts: &[],
            function: ENTRY,
            call: &CALL,
            evaluated,
            is_alike: &Outcome::eq,
            entry_value: None,
            overruling: OverrulingValues::AnyOther,
        }
    }

    /// QEMU's opinion of some SVE code, of which the evaluator is said to give 2.
    fn ask_qemu(text: &str) -> EmulatorOpinion {
        let target = target::named("sve").unwrap();
        let flags = TargetSettings::of(target).cpus[0].flags(Driver::Llc);
        let tester = Tester::new(target, &Arc::new(Toolchain::find(None).unwrap()), flags, Language::Ir).unwrap();
        FailedCall { texts: &[text], ..failed(Ok(&returning(2))) }.ask(&Emulator::find(target).unwrap(), &tester, 1000)
    }

    #[test]
    fn another_value_overrules_as_far_as_state_is_shared() {
        let wrong = returning(2);
        let overrules = |overruling, value| {
            let opinion = FailedCall { overruling, ..failed(Ok(&wrong)) }.opinion("qemu", Ok(&returning(value)), None);
            matches!(opinion, Overrules(_))
        };
        assert_eq!([1, 2, 3].map(|value| overrules(OverrulingValues::AnyOther, value)), [true, false, true]);
        assert_eq!([1, 2, 3].map(|value| overrules(OverrulingValues::OnlyExpected, value)), [true, false, false]);
        assert_eq!([1, 2, 3].map(|value| overrules(OverrulingValues::None, value)), [false; 3]);
    }

    #[test]
    fn an_emulator_that_stops_has_computed_no_value() {
        let (wrong, fault) = (returning(2), Trap::Fault("illegal instruction".into()));
        assert_eq!(failed(Ok(&wrong)).opinion("qemu", Err(&fault), None), CannotTell);
        let with_entry = FailedCall { entry_value: Some(2), ..failed(Ok(&wrong)) };
        assert_eq!(with_entry.opinion("qemu", Ok(&wrong), Some(Err(&fault))), CannotTell);
        assert!(matches!(with_entry.opinion("qemu", Ok(&wrong), Some(Ok(&returning(1)))), Overrules(_)));
        assert!(RunComparison::of(Ok(&wrong), Err(&fault), Outcome::eq).is_disagreement());
    }

    #[test]
    fn the_same_trap_confirms_a_failure_in_any_code() {
        for trap in [Trap::Clobber("x19".into()), Trap::StepLimit, Trap::Fault("trap".into())] {
            let of_user = FailedCall { overruling: OverrulingValues::OnlyExpected, ..failed(Err(&trap)) };
            assert_eq!(of_user.opinion("qemu", Err(&trap), None), Confirms("qemu".to_owned()));
        }
    }

    #[test]
    fn the_guard_page_goes_to_the_side_of_the_stray_access() {
        let guard = |offset| {
            let trap = Trap::OutOfBounds { address: 0, size: 1, write: false, near: Some((0, offset)) };
            failed(Err(&trap)).invocation_for_emulator().guard
        };
        assert_eq!([guard(-1), guard(16)], [Guard::Before, Guard::After]);
    }

    #[test]
    fn what_a_library_routine_leaves_behind_overrules_nothing() {
        let calling = |routine: &str| {
            format!("run:\nstp x29, x30, [sp, #-16]!\n{routine}\nmov w0, #3\nldp x29, x30, [sp], #16\nret\n")
        };
        assert!(matches!(ask_qemu(&calling("nop")), Overrules(_)));
        assert_eq!(ask_qemu(&calling("mov x0, sp\nmov x2, #0\nbl memset")), CannotTell);
    }

    #[test]
    fn nor_does_an_instruction_that_the_emulator_gets_wrong() {
        assert_eq!(ask_qemu("run:\nuqxtnb z0.b, z1.h\nmov w0, #1\nret\n"), CannotTell);
    }
}
