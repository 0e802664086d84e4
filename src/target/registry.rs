//! The list of targets. The command line, the profiles, the fuzz targets, the benchmark and the tests all follow it.

use super::Target;

/// A new target goes last, since a stored input of the fuzz target `assembly` picks its target by position.
#[rustfmt::skip]
const TARGETS: &[&dyn Target] = &[
    &super::mve::Mve,
    &super::sve::Sve,
    &super::amdgpu::Amdgpu,
    &super::hexagon::Hexagon,
];

pub fn all() -> &'static [&'static dyn Target] {
    TARGETS
}

pub fn named(name: &str) -> Option<&'static dyn Target> {
    TARGETS.iter().copied().find(|target| target.name() == name)
}

pub fn names() -> Vec<&'static str> {
    TARGETS.iter().map(|target| target.name()).collect()
}
