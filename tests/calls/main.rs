//! Call signatures: the models against the standards and against gcc, and each check against a planted fault.

mod faults;
mod flags;
mod generated;
mod standards;

use std::{path::Path, sync::Arc};

use lanefuzz::{
    judge::Tester,
    profile::TargetSettings,
    program::{Language, Spelling},
    target,
    toolchain::{Driver, Toolchain},
};

/// A tester for the target's first CPU, and the calls that it can build.
fn set_up(target: &str, toolchain: Option<&Path>, language: Language, level: &str) -> (Tester, Spelling) {
    let target = target::named(target).unwrap();
    let toolchain = Toolchain::find(toolchain).expect("these tests need clang, llvm and gcc-aarch64-linux-gnu");
    let cpu = TargetSettings::of(target).cpus[0].clone();
    let tester =
        Tester::new(target, &Arc::new(toolchain), cpu.flags(Driver::reading(language)).at_level(level), language)
            .unwrap();
    let mut spelling = target.spelling(language, cpu.features);
    tester.fit_calls(&mut spelling).unwrap();
    (tester, spelling)
}
