//! What the generators make: valid, free of undefined behaviour, and meaning what the reference says.

use std::{collections::BTreeSet, sync::Arc};

use itertools::Itertools;
use lanefuzz::{
    judge::{BatchSources, Tester},
    machine::{Element, Type},
    profile::{Profile, TargetSettings},
    program::{
        Case, Language, Program, generate,
        kernel::{Kernel, Op, Operation, Purpose, Statement, walk},
    },
    support::hash::mix,
    target,
    toolchain::{Driver, Toolchain},
};
use serde_json::Value;

use crate::{Ran, Sandbox, text};

fn bytes(seed: u64, length: usize) -> Vec<u8> {
    (0..length as u64).map(|index| mix(seed, index) as u8).collect()
}

fn kernel_profiles() -> Vec<Profile> {
    Profile::built_in().into_iter().filter(|profile| profile.programs != generate::ProgramKind::Calls).collect()
}

/// Those whose code QEMU can run.
fn emulated_profiles() -> impl Iterator<Item = Profile> {
    kernel_profiles().into_iter().filter(|profile| profile.target.harness().is_some())
}

#[test]
fn any_bytes_give_a_well_formed_kernel() {
    for profile in kernel_profiles() {
        let spelling = profile.target.spelling(profile.language, profile.cpus[0].features.clone());
        let flat = (0..=255).step_by(5).map(|byte| vec![byte; generate::BYTES]);
        for bytes in (0..600).map(|seed| bytes(seed, 2 * seed as usize)).chain(flat) {
            let (program, _) = generate::program(&bytes, &spelling, profile.programs);
            assert!(program.kernel().unwrap().is_well_formed(), "{} on {bytes:?}", profile.name);
        }
    }
}

#[test]
fn a_changed_byte_leaves_most_of_a_kernel_as_it_was() {
    let profile = &Profile::select(&["mve-ir".into()]).unwrap()[0];
    let spelling = profile.target.spelling(Language::Ir, profile.cpus[0].features.clone());
    let operations = |bytes: &[u8]| {
        let (program, _): (Program, _) = generate::program(bytes, &spelling, profile.programs);
        let kernel = program.kernel().unwrap();
        walk(&kernel.body)
            .filter_map(|statement| Some(kernel.family_of(statement.operation()?)))
            .collect::<BTreeSet<_>>()
    };
    let (mut kept, mut all, mut changed) = (0, 0, 0);
    for seed in 0..4000 {
        let mut mutant = bytes(seed, generate::BYTES);
        let before = operations(&mutant);
        mutant[seed as usize % 240] ^= 0x95;
        let after = operations(&mutant);
        if before != after {
            (kept, all, changed) = (kept + before.intersection(&after).count(), all + before.len(), changed + 1);
        }
    }
    assert!(changed >= 340 && kept * 100 >= all * 85, "{changed} changed, and kept {kept} of {all} operations");
}

#[test]
fn shards_share_out_the_cases_of_one_run() {
    let sandbox = Sandbox::new();
    let sources = |options: &str| {
        let ran = sandbox
            .lanefuzz(&format!("gen mve-ir mve-c-loops --seed 5 --cases 400 --out all --json {options}"))
            .exits(0);
        ran.json()["sources"]
            .as_array()
            .unwrap()
            .iter()
            .map(|record| sandbox.read(text(&record["source"])))
            .collect::<Vec<_>>()
    };
    let (mut whole, mut shared) = (sources(""), ["--shard 0/3", "--shard 1/3", "--shard 2/3"].map(sources).concat());
    whole.sort();
    shared.sort();
    assert_eq!((whole.len(), &whole), (400, &shared));
}

/// How many of a profile's standalone sources give their checksum, with `extra` flags. None may fault.
fn right_checksums(profile: &Profile, cases: usize, extra: &[&str]) -> usize {
    let (sandbox, toolchain) = (Sandbox::new(), Toolchain::find(None).unwrap());
    let generated =
        sandbox.lanefuzz(&format!("gen {} --seed 2 --cases {cases} --out cases --json", profile.name)).exits(0).json();
    let is_right = |record: &&Value| {
        let flags: lanefuzz::toolchain::Flags = serde_json::from_value((*record).clone()).unwrap();
        let command = toolchain
            .build(&flags.at_level("-O0").with(extra.iter().map(|&flag| flag.to_owned())), profile.language)
            .unwrap()
            .command();
        // A crash of the compiler says nothing of the source, unlike an ordinary error.
        let compiled = Ran::of(
            sandbox
                .command(&command[0])
                .args(&command[1..])
                .args([text(&record["source"]), "-o", "case.s"])
                .env("LLVM_DISABLE_SYMBOLIZATION", "1"),
        );
        if compiled.stderr.contains("Stack dump") {
            return false;
        }
        compiled.exits(0);
        let options = format!("--target {} --vector-bits {}", profile.target.name(), record["vector_bits"]);
        let ran = sandbox.lanefuzz(&format!("eval case.s {options}")).exits(0);
        ran.stdout.trim() == record["expected"]
    };
    generated["sources"].as_array().unwrap().iter().filter(is_right).count()
}

#[test]
fn standalone_sources_give_their_checksums_and_trip_no_sanitizer() {
    let mut wrong = 0;
    for profile in emulated_profiles() {
        let extra: &[_] =
            if profile.language == Language::C { &["-fsanitize=undefined", "-fsanitize-trap=all"] } else { &[] };
        // Unoptimised code has bugs of its own, in about two cases of a hundred.
        let right = right_checksums(&profile, 10, extra);
        assert!(right >= 8, "{}", profile.name);
        wrong += 10 - right;
    }
    assert!(wrong <= 5, "{wrong}");
}

#[test]
fn evaluators_and_the_reference_agree_with_qemu() {
    let (mut without_code, mut wrong) = (0, 0);
    for profile in emulated_profiles() {
        let result =
            Sandbox::new().lanefuzz(&format!("crosscheck {} --seed 1 --cases 64 --json", profile.name)).exits(0).json();
        let compared = result["compared"].as_u64().unwrap();
        assert!(compared >= 60 && result["unsupported"] == 0, "{result}");
        // Up to LLVM 22, every level packs an HVX mask into bits wrongly, and these programs often test a mask.
        let most = if profile.programs == generate::ProgramKind::Instrumented { 6 } else { 3 };
        let differing = result["differ_at_every_level"].as_array().unwrap().len();
        assert!(differing <= most, "{result}");
        without_code += 64 - compared;
        wrong += differing;
    }
    assert!(without_code <= 19 && wrong <= 21, "{without_code} without code, {wrong} wrong");
}

#[test]
fn a_conversion_between_integers_means_the_same_in_each_language() {
    let (toolchain, target) = (Arc::new(Toolchain::find(None).unwrap()), target::named("sve").unwrap());
    let cpu = TargetSettings::of(target).cpus[0].clone();
    let narrow = ["u8", "s8", "u16", "s16", "u32", "s32", "u64"].map(|name| name.parse().unwrap());
    let there_and_back = |(from, to)| {
        let mut kernel = Kernel::returning_argument(Type::Scalar(from));
        let Some(Statement::Compute(copy)) = kernel.body.pop() else { panic!("no copy") };
        let middle = kernel.declare(Type::Scalar(to), Purpose::Data);
        let there = Operation { id: copy.id + 1, target: Some(middle), op: Op::Convert, ..copy.clone() };
        let back = Operation { op: Op::Convert, operands: [middle.into()].into_iter().collect(), ..copy };
        kernel.body = vec![Statement::Compute(there), Statement::Compute(back)];
        Case::new(kernel, 0, &[128], drop).unwrap()
    };
    let pairs = [Element::U32, Element::S64].into_iter().cartesian_product(narrow.into_iter().chain([Element::BOOL]));
    let pairs = pairs.filter(|(from, to)| from.bits != to.bits);
    let cases = pairs.map(there_and_back).collect_vec();
    for language in [Language::C, Language::Ir] {
        let tester = Tester::new(target, &toolchain, cpu.flags(Driver::reading(language)), language).unwrap();
        let judged =
            tester.judge(&BatchSources::new(&target.spelling(language, cpu.features.clone()), &cases)).unwrap();
        for (judged, case) in judged.iter().zip(&cases) {
            assert!(judged.verdict.is_pass(), "{language:?}: {:?}", case.program);
        }
    }
}

#[test]
fn a_vector_that_a_kernel_may_take_is_passed_where_the_evaluator_puts_it() {
    let toolchain = Arc::new(Toolchain::find(None).unwrap());
    for target in target::all().iter().filter(|target| target.execution().can_start_functions()) {
        let cpu = TargetSettings::of(*target).cpus[0].clone();
        let tester = Tester::new(*target, &toolchain, cpu.flags(Driver::Llc), Language::Ir).unwrap();
        let spelling = target.spelling(Language::Ir, cpu.features);
        let elements = ["u8", "u16", "u32", "u64", "f16", "f32", "f64"].map(|name| name.parse().unwrap());
        let types = elements.map(|element| spelling.vector(element)).into_iter().filter(|&ty| spelling.can_pass(ty));
        let case = |ty| Case::new(Kernel::returning_argument(ty), 0, &spelling.features.vector_bits, drop).unwrap();
        let cases: Vec<_> = types.map(case).collect();
        match target.name() {
            "mve" | "sve" => assert_eq!(cases.len(), 7),
            "hexagon" => assert_eq!(cases.len(), 3),
            name => assert!(!cases.is_empty(), "{name}"),
        }
        for (judged, case) in tester.judge(&BatchSources::new(&spelling, &cases)).unwrap().iter().zip(&cases) {
            assert!(judged.verdict.is_pass(), "{}: {:?}", target.name(), case.program);
        }
    }
}
