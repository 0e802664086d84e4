//! Finds the unusual flags of a finding, and tells which of them its bug needs.

use crate::{
    finding::Finding,
    profile::{TargetSettings, Transform},
    target,
    toolchain::Flags,
};

fn transforms(finding: &Finding) -> impl Iterator<Item = &'static Transform> + use<> {
    target::named(&finding.target).map(TargetSettings::of).into_iter().flat_map(|settings| &settings.transforms)
}

/// The transform that cures it, unless that is a broad one or a part of the optimiser. Without the vectoriser, for example,
/// most faults of a vector back end are out of reach too.
pub fn telling_cure(finding: &Finding) -> Option<&str> {
    let says_little = |name: &str| transforms(finding).any(|it| (it.broad || it.optimiser_only) && it.name == name);
    finding.transform.as_deref().filter(|name| !says_little(name))
}

pub fn flipped_transforms(finding: &Finding) -> impl Iterator<Item = &'static Transform> {
    transforms(finding).filter(|transform| transform.is_flipped(&finding.compiler.flags))
}

fn is_idle(transform: &Transform, finding: &Finding) -> bool {
    finding.evidence.as_ref().is_some_and(|evidence| evidence.idle_flags.contains(&transform.name))
}

/// The transforms that were flipped when the finding was found, except those that it is known not to need.
pub fn needed_flips(finding: &Finding) -> impl Iterator<Item = &'static Transform> {
    flipped_transforms(finding).filter(|transform| !is_idle(transform, finding))
}

/// The names of the needed flips that only serve to provoke bugs, and are never blamed for one.
pub fn provocations(finding: &Finding) -> impl Iterator<Item = &'static str> {
    needed_flips(finding).filter(|transform| transform.never_blamed).map(|transform| transform.name.as_str())
}

/// The flags that it needs beyond a CPU and a level: flipped transforms, and LLVM's other internal options.
pub fn odd_flags(finding: &Finding) -> Vec<String> {
    let own = &finding.compiler.flags;
    let mut idle = Vec::new();
    let mut needed = Vec::new();
    for transform in flipped_transforms(finding) {
        if is_idle(transform, finding) {
            idle.extend(transform.flip(own));
        } else {
            needed.extend(transform.flip(own));
        }
    }
    let cpus = target::named(&finding.target).map(TargetSettings::of).into_iter().flat_map(|settings| &settings.cpus);
    let is_of_cpu = |flag| cpus.clone().any(|cpu| cpu.words_for(own.driver).contains(flag));
    let plain = own.without_llvm_options().flags;
    let is_odd = |flag| !(plain.contains(flag) || idle.contains(flag) || is_of_cpu(flag) || Flags::is_level(flag));
    let odd = own.flags.iter().filter(|&flag| needed.contains(flag) || is_odd(flag));
    odd.filter(|flag| !Flags::only_passes_on(flag)).cloned().collect()
}
