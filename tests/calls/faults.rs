//! Each check catches a fault that a wrapper around llc plants in the assembly.

use std::{fs, os::unix::fs::PermissionsExt, path::PathBuf, process::Command};

use lanefuzz::{
    finding::Finding,
    judge::{BatchSources, FailureKind},
    machine::Element,
    program::{
        Case, Language, Program,
        call::{Call, CallValue, ValueRole, ValueShape},
    },
    toolchain::newest_program,
};
use tempfile::TempDir;

use crate::set_up;

const FLOAT: ValueShape = ValueShape::Float(Element::F32);
/// Limits a sed command to the callees.
const IN_CALLEES: &str = r"/_callee:/,/^\.Lfunc_end/";

fn faulty_llc(script: &str) -> (TempDir, PathBuf) {
    let (folder, llc) = (TempDir::new().unwrap(), newest_program("llc").expect("these tests need llvm"));
    let path = folder.path().join("llc");
    let wrapper = format!(
        "#!/bin/sh\n'{}' \"$@\" || exit\nfor last; do :; done\n[ ! -f \"$last\" ] || sed -i -E '{script}' \"$last\"\n",
        llc.display()
    );
    // Written by a child, so that no other test's child holds the file open when it is run.
    fs::write(folder.path().join("draft"), wrapper).unwrap();
    assert!(Command::new("cp").arg(folder.path().join("draft")).arg(&path).status().unwrap().success());
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    (folder, path)
}

fn symptom(target: &str, script: &str, values: &[(ValueShape, ValueRole)]) -> Option<(FailureKind, String)> {
    let (_folder, llc) = faulty_llc(script);
    let (tester, spelling) = set_up(target, Some(&llc), Language::Ir, "-O2");
    let values = values.iter().map(|(shape, role)| CallValue::new(shape.clone(), *role)).collect();
    let case = Case::of(Program::Call(Call { values, ..Call::empty(&spelling) }), 1, &[], drop);
    let verdict = tester.judge(&BatchSources::new(&spelling, &case)).unwrap().remove(0).verdict;
    assert!(verdict.is_pass() || verdict.symptom().is_some(), "{verdict:?}");
    verdict.symptom().map(|symptom| (symptom.kind, symptom.message.to_string()))
}

#[test]
fn a_callee_that_reads_another_register_is_named() {
    let values = [(ValueShape::PLAIN, ValueRole::Argument), (ValueShape::PREDICATE, ValueRole::Argument)];
    let message = "argument 2: belongs in p0, was read from p2 (the callee against our model)";
    assert_eq!(symptom("sve", &format!("{IN_CALLEES}s/p0,/p2,/"), &values), Some((FailureKind::Abi, message.into())));
}

#[test]
fn sides_that_are_wrong_alike_are_caught_by_the_model() {
    let message = "argument 1: belongs in s0, was put in s3 (the caller against our model)";
    for target in ["sve", "mve"] {
        assert_eq!(
            symptom(target, "s/s0,/s3,/", &[(FLOAT, ValueRole::Argument)]),
            Some((FailureKind::Abi, message.into()))
        );
    }
}

#[test]
fn sides_that_disagree_are_caught_where_the_standard_is_silent() {
    let values = [(ValueShape::Array(FLOAT.into(), 1), ValueRole::Argument)];
    let (kind, message) = symptom("sve", &format!("{IN_CALLEES}s/s0,/s3,/"), &values).unwrap();
    assert!(
        kind == FailureKind::Abi && message.starts_with("argument 1, element 0: caller and callee disagree"),
        "{message}"
    );
}

#[test]
fn a_callee_must_preserve_z20_only_if_it_takes_a_scalable_argument() {
    let script = format!(r"{IN_CALLEES}s/^\tret/mov z20.b, #1\nret/");
    let (kind, message) = symptom("sve", &script, &[(ValueShape::scalable(Element::U8), ValueRole::Argument)]).unwrap();
    assert!(kind == FailureKind::Clobber && message.starts_with("z20 was not preserved"), "{message}");
    assert_eq!(symptom("sve", &script, &[(FLOAT, ValueRole::Argument)]), None);
}

#[test]
fn a_caller_that_assumes_too_much_is_caught() {
    let (kind, message) = symptom("sve", "s/s8,/s20,/", &[(FLOAT, ValueRole::Live)]).unwrap();
    assert!(kind == FailureKind::Clobber && message.starts_with("live value 1: did not survive the call"), "{message}");
}

#[test]
fn a_run_reduces_confirms_and_stores_a_fault_of_both_sides() {
    let (folder, llc) = faulty_llc(r"s/\<p1\>/p99/g; s/\<p2\>/p1/g; s/\<p99\>/p2/g");
    let (profile, out) = (folder.path().join("own.toml"), folder.path().join("findings"));
    fs::write(
        &profile,
        "target = 'sve'\nprograms = 'calls'\nlanguage = 'ir'\ncpus = ['sve']\ntransforms = ['scheduler']\n",
    )
    .unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_lanefuzz"));
    command.env("XDG_STATE_HOME", folder.path());
    command.arg("run").arg(profile).arg("--toolchain").arg(&llc).arg("--baseline").arg(newest_program("llc").unwrap());
    let output =
        command.args(["--seed=1", "--cases=600", "--stop-after=1", "--jobs=1", "--out"]).arg(&out).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");

    let folder = fs::read_dir(out).unwrap().map(|entry| entry.unwrap().path()).find(|path| path.is_dir()).unwrap();
    let finding = Finding::read(&folder).unwrap();
    assert_eq!(finding.message.text, "argument 2: belongs in p1, was put in p2 (the caller against our model)");
    assert_eq!(finding.confirmed_by.as_deref(), Some("qemu-aarch64, against assembly made from our model"));
    assert_ne!(finding.expected, finding.actual);
    let replay = |toolchain| finding.replay(&set_up("sve", toolchain, Language::Ir, "-O2").0).unwrap();
    assert_eq!(replay(Some(&llc)).symptom().map(|symptom| symptom.kind), Some(FailureKind::Abi));
    assert!(replay(None).is_pass());
}
