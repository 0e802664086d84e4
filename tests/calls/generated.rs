//! Generated calls through real compilers.

use std::path::Path;

use lanefuzz::{
    finding::ENTRY_STEPS,
    judge::{BatchSources, Verdict},
    machine::{Element, Expectation, LaneCount},
    program::{
        Case, Language, Program, Spelling,
        call::{Call, CallValue, Pairing, Record, ValueRole, ValueShape, tags},
        emit::{ENTRY, FUNCTION, Sides, SourceModule, Standalone},
        generate::{self, ProgramKind},
    },
    support::hash::mix,
    toolchain::{Source, emulator::Emulator},
};

use crate::set_up;

fn cases(spelling: &Spelling, count: u64) -> Vec<Case> {
    let case = |seed| {
        let bytes: Vec<_> = (0..generate::BYTES).map(|index| mix(seed, index as u64) as u8).collect();
        let (program, seed) = generate::program(&bytes, spelling, ProgramKind::Calls);
        Case::of(program, seed, &spelling.features.vector_bits, drop).unwrap()
    };
    (0..count).map(case).collect()
}

#[test]
fn gcc_follows_our_model() {
    let (tester, mut spelling) = set_up("sve", Some(Path::new("aarch64-linux-gnu-gcc")), Language::C, "-O1");
    spelling.features.lacks.push(tags::Tag::Undocumented.name().to_owned());
    let cases = cases(&spelling, 150);
    for (case, judged) in cases.iter().zip(tester.judge(&BatchSources::new(&spelling, &cases)).unwrap()) {
        assert!(case.program.call().unwrap().placement().is_some());
        assert!(judged.verdict.is_pass(), "{:?} on {:?}", judged.verdict, case.program);
    }
}

/// Clang tags each access with its type, and gives one tag to all that may alias.
#[test]
fn c_reads_and_writes_the_record_only_as_types_that_may_alias() {
    let (tester, spelling) = set_up("sve", None, Language::C, "-O1");
    let shapes = [
        ValueShape::PLAIN,
        ValueShape::Float(Element::F32),
        ValueShape::Integer { bits: 16, signed: true },
        ValueShape::PREDICATE,
    ];
    let mut values = shapes.map(|shape| CallValue::new(shape, ValueRole::Argument)).to_vec();
    values.push(CallValue::new(ValueShape::scalable(Element::U32), ValueRole::Result));
    let program = Program::Call(Call { values, ..Call::empty(&spelling) });
    let to_ir = tester.with_flags(tester.flags.with(["-emit-llvm".to_owned()])).unwrap();
    for module in SourceModule::of(&spelling, &[&program]) {
        let ir = to_ir.compile(Source::Text(&module.text, Language::C), 100).unwrap().unwrap();
        let accesses = ir.lines().filter(|line| !line.contains("@shared"));
        let tags: Vec<_> = accesses.filter_map(|line| Some(line.split_once(", !tbaa ")?.1)).collect();
        assert_eq!(tags, [tags[0]; 5], "{ir}");
    }
}

/// Reduction adds no tag, so this keeps a fault with whole registers from turning into one with short vectors.
#[test]
fn a_vector_is_short_or_long_by_the_targets_own_register() {
    for (target, words) in [("mve", 4), ("hexagon", 32)] {
        let empty = Call::empty(&set_up(target, None, Language::C, "-O2").1);
        let sizes = [words / 2, words, 2 * words].map(|count| {
            let values =
                vec![CallValue::new(ValueShape::Vector(Element::U32, LaneCount::fixed(count)), ValueRole::Argument)];
            Call { values, ..empty.clone() }.needs().concat().into_iter().find(|tag| tag.ends_with("a register"))
        });
        assert_eq!(sizes, [Some("less than a register".into()), None, Some("more than a register".into())]);
    }
}

#[test]
fn compilers_take_every_generated_call() {
    // The rest of the 60 run into the compiler's own bugs.
    for (target, language, least) in
        [("sve", Language::Ir, 54), ("sve", Language::C, 57), ("mve", Language::Ir, 55), ("mve", Language::C, 59)]
    {
        let (tester, spelling) = set_up(target, None, language, "-O2");
        let judged = tester.judge(&BatchSources::new(&spelling, &cases(&spelling, 60))).unwrap();
        let verdicts: Vec<_> = judged.into_iter().map(|judged| judged.verdict).collect();
        assert!(!verdicts.iter().any(|verdict| matches!(verdict, Verdict::Unsupported(_))), "{verdicts:?}");
        assert!(verdicts.iter().filter(|verdict| verdict.is_pass()).count() >= least, "{verdicts:?}");
    }
}

#[test]
fn standalone_calls_give_their_checksums_here_and_under_qemu() {
    for (target, language) in [("sve", Language::Ir), ("mve", Language::C)] {
        let (tester, mut spelling) = set_up(target, None, language, "-O2");
        spelling.features.lacks.push(tags::Tag::Undocumented.name().to_owned());
        let emulator = Emulator::find(tester.target).unwrap();
        let layouts = [
            (Sides::Both, Pairing::Compiled),
            (Sides::Callee, Pairing::ModelCaller),
            (Sides::Caller, Pairing::ModelCallee),
        ];
        // Some calls run into the compiler's own bugs.
        let cases = cases(&spelling, 12);
        let judged = tester.judge(&BatchSources::new(&spelling, &cases)).unwrap();
        let sound: Vec<_> = cases.iter().zip(judged).filter(|(_, judged)| judged.verdict.is_pass()).take(6).collect();
        assert_eq!(sound.len(), 6);
        for ((case, _), (sides, pairing)) in sound.into_iter().zip(layouts.into_iter().cycle()) {
            let call = case.program.call().unwrap();
            let trial = Record::of(call).trial(case.trials[1].input, pairing);
            let source = Standalone::of_call(&spelling, call, &trial, sides, pairing);
            let entry = Expectation::entry(source.checksum, trial.input.vector_bits, ENTRY_STEPS);
            let calls = [(FUNCTION, &[trial.call][..]), (ENTRY, std::slice::from_ref(&entry))];
            let verdict = tester.judge_sources(&source.text, source.other.as_ref(), &calls).unwrap();
            assert!(verdict.is_pass(), "{verdict:?} on {}", source.text);

            let texts = tester.compile_standalone(&source.text, source.other.as_ref()).unwrap().unwrap();
            let texts: Vec<_> = texts.iter().map(String::as_str).collect();
            let outcomes =
                emulator.run(&texts, &[(ENTRY, &entry.invocation)], ENTRY_STEPS, &tester.toolchain.cancel).unwrap();
            assert_eq!(outcomes, [Ok(entry.expected)], "{}", source.text);
        }
    }
}
