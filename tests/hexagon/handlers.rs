//! Instrumented loops must notice a handler that breaks its contract, and only such a one.

use std::{fs, sync::Arc};

use itertools::Itertools;
use lanefuzz::{
    check::handler,
    judge::{BatchSources, Tester},
    profile::TargetSettings,
    program::{
        Case, Features, Language,
        generate::{self, ProgramKind},
    },
    support::hash::mix,
    target::{Target, hexagon::Hexagon},
    toolchain::{Driver, Toolchain},
};

/// It counts its calls in a table that the user's program defines.
const HANDLER: &str = "#define SPARE r28
.globl tick
tick:
  { r14 = memw(##counts); SPARE = p0 }
  r15 = memub(r14+r0<<#0)
  p0 = cmp.gt(r15,#1)
  if (p0) jump .LBB0_1
  r15 = add(r15,#1)
.LBB0_1:
  { memb(r14+r0<<#0) = r15; RESTORE; jumpr lr }
";

#[test]
fn only_a_handler_that_loses_a_predicate_changes_results() {
    let toolchain = Arc::new(Toolchain::find(None).unwrap());
    let cpu = TargetSettings::of(&Hexagon).cpus[0].clone();
    let tester = Tester::new(&Hexagon, &toolchain, cpu.flags(Driver::Llc).at_level("-O2"), Language::Ir).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let [built_in, right, wrong] = [None, Some("p0 = SPARE"), Some("nop")].map(|restore| {
        let handler = restore.map(|restore| {
            let path = folder.path().join("tick.S");
            fs::write(&path, HANDLER.replace("RESTORE", restore)).unwrap();
            handler(&path, &toolchain).unwrap()
        });
        let spelling = Hexagon.spelling(Language::Ir, Features { handler, ..cpu.features.clone() });
        let cases = (0..60).filter_map(|seed| {
            let bytes = (0..generate::BYTES).map(|index| mix(seed, index as u64) as u8).collect_vec();
            let (program, seed) = generate::program(&bytes, &spelling, ProgramKind::Instrumented);
            // Vector loops take ten times as long to compile.
            program.kernel()?.variables.iter().all(|variable| !variable.ty.is_vector()).then_some(())?;
            Case::of(program, seed, &spelling.features.vector_bits, drop)
        });
        let judged = tester.judge(&BatchSources::new(&spelling, &cases.collect_vec())).unwrap();
        judged.iter().positions(|judged| judged.verdict.is_pass()).collect_vec()
    });
    assert!(built_in.len() >= 37 && wrong.len() + 12 <= built_in.len(), "{built_in:?} {wrong:?}");
    assert_eq!(right, built_in);
}
