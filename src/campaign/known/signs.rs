//! What a finding says about its bug, apart from the pattern of its source.

use std::sync::Arc;

use crate::{
    finding::{
        Finding, SpecialValue,
        identity::{needed_flips, special_value, without_compiler},
    },
    judge::{Distinctness, OtherBuild, OtherVerdict, reduce::FailingCase},
    profile::Transform,
    toolchain::{Driver, Flags},
};

/// The signs by which a bug is recognised. A failure that lacks one of them is another bug.
#[derive(Clone, Default)]
pub struct Signs {
    /// The other builds that have the bug too. The bug cannot explain a failure that one of them passes.
    pub also_in: Vec<Arc<OtherBuild>>,
    /// The transform that cures the bug, and the driver for which its flags are written.
    cure: Option<(Transform, Driver)>,
    /// The kind of value, such as a NaN, that all the bug's failing inputs have in common.
    pub value: Option<SpecialValue>,
    /// The transforms that must be flipped for the bug to show.
    flips: Vec<&'static Transform>,
    /// Whether a user has marked the finding as needing no attention. Its hits then leave the exit code at 0.
    pub is_marked: bool,
    /// Its message names a check that other bugs may fail too.
    pub has_general_message: bool,
}

impl Signs {
    pub fn of(finding: &Finding) -> Self {
        let plain = Self { is_marked: !finding.status.needs_attention(), ..Self::default() };
        let cure = finding.cure().map(|cure| (cure, finding.compiler.flags.driver));
        match finding.identity.signature {
            // A failed check in the compiler is taken for the bug, whichever flags and inputs led to it.
            Distinctness::Specific(_) => Self { has_general_message: !finding.is_named_by_message(), ..plain },
            Distinctness::Vague(_) => Self { cure, ..plain },
            Distinctness::Behaviour => {
                let value = finding
                    .evidence
                    .as_ref()
                    .map_or_else(|| without_compiler(finding).value, |evidence| evidence.value);
                Self { cure, value, flips: needed_flips(finding).collect(), ..plain }
            }
        }
    }

    pub(crate) fn with_builds(self, also_in: Vec<Arc<OtherBuild>>) -> Self {
        Self { also_in, ..self }
    }

    pub(crate) fn cure_name(&self) -> Option<&str> {
        self.cure.as_ref().map(|(cure, _)| cure.name.as_str())
    }

    /// The cure with the flags that `driver` takes. Returns `None` if the bug has no cure, or if those flags are not
    /// known. `transforms` are the run's transforms.
    pub(crate) fn cure_for<'a>(&'a self, driver: Driver, transforms: &'a [Transform]) -> Option<&'a Transform> {
        let (cure, own_driver) = self.cure.as_ref()?;
        transforms.iter().find(|transform| transform.name == cure.name).or((*own_driver == driver).then_some(cure))
    }

    /// Whether `failure`, under `flags`, has all the signs that can be seen without a compiler.
    pub(crate) fn allow(&self, failure: &FailingCase, flags: &Flags) -> bool {
        let has_value = |value| match (value, failure.trial()) {
            (SpecialValue::Nan, Some(trial)) => trial.call.invocation.has_nan(),
            (value, Some(trial)) => special_value(&trial.call, failure.symptom.actual.as_ref()) == Some(value),
            (_, None) => false,
        };
        self.is_in_same_builds(failure) && self.has_its_flags(flags) && self.value.is_none_or(has_value)
    }

    /// Whether no build that has the bug is known to pass `failure`.
    pub(crate) fn is_in_same_builds(&self, failure: &FailingCase) -> bool {
        self.also_in.iter().all(|build| failure.verdict_of(build) != Some(&OtherVerdict::Passes))
    }

    /// Whether `flags` flip every transform that the bug needs.
    pub(crate) fn has_its_flags(&self, flags: &Flags) -> bool {
        self.flips.iter().all(|transform| transform.is_flipped(flags))
    }
}
