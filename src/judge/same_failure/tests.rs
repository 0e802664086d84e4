use super::{Strictness::*, *};
use crate::machine::{Stop, Trap};

const ALL: [Strictness; 7] = [SameBuild, Conclusive, Variant, UsersCode, PartOfBatch, OtherBuild, Recorded];

fn behaviour(kind: FailureKind) -> Symptom {
    Symptom::new(kind, "it goes wrong", Distinctness::Behaviour)
}

fn vague(kind: FailureKind, words: &str) -> Symptom {
    Symptom::new(kind, words, Distinctness::Vague(words.to_owned()))
}

fn crash(words: &str) -> Symptom {
    Symptom::new(FailureKind::Crash, words, Distinctness::Specific(words.to_owned()))
}

fn trapped(trap: Trap, instruction: &str) -> Symptom {
    let stop = Stop { trap, line: 3, instruction: instruction.to_owned() };
    Verdict::of_stop(stop, None).symptom().unwrap().clone()
}

/// The questions, apart from that of a record, to which the answer is "the same". The order of the two does not matter.
fn same_under(first: &Symptom, second: &Symptom) -> Vec<Strictness> {
    let is_same = |&strictness: &Strictness| {
        let answer = is_same_failure(first, second, strictness);
        assert_eq!(answer, is_same_failure(second, first, strictness), "{strictness:?}");
        answer
    };
    ALL.into_iter().filter(|&strictness| strictness != Recorded).filter(is_same).collect()
}

#[test]
fn a_verdict_that_is_no_failure_is_the_same_as_none() {
    let failure = Verdict::from(behaviour(FailureKind::WrongValue));
    for verdict in [Verdict::Pass, Verdict::Unsupported("vadd".to_owned())] {
        for strictness in ALL {
            assert!(!is_same_failure(&verdict, &verdict, strictness));
            assert!(!is_same_failure(&verdict, &failure, strictness));
            assert!(!is_same_failure(&failure, &verdict, strictness));
        }
    }
}

#[test]
fn wrong_behaviour_is_one_failure_except_in_a_users_code() {
    let [wrong, stray] = [FailureKind::WrongValue, FailureKind::OutOfBounds].map(behaviour);
    assert_eq!(same_under(&wrong, &stray), [SameBuild, Variant, PartOfBatch, OtherBuild]);
}

#[test]
fn a_crash_in_other_words_is_the_same_only_in_another_build() {
    assert_eq!(same_under(&crash("Cannot select: load"), &crash("Cannot select: store")), [OtherBuild]);
    assert_eq!(same_under(&crash("Cannot select: load"), &behaviour(FailureKind::WrongValue)), []);
}

#[test]
fn a_pass_that_dies_is_conclusive_only_at_one_site() {
    let died = |site| Symptom { site, ..vague(FailureKind::Crash, "the compiler died") };
    let sites = [(Some(1), Some(1)), (Some(1), Some(2)), (Some(1), None), (None, None)];
    let answers = sites.map(|(first, second)| {
        let (first, second) = (died(first), died(second));
        (is_same_failure(&first, &second, Conclusive), FailureKey::from(&first).dies_elsewhere_than((&second).into()))
    });
    assert_eq!(answers, [(true, false), (false, true), (false, false), (false, false)]);
    assert!(is_same_failure(&crash("Cannot select: load"), &crash("Cannot select: load"), Conclusive));
}

#[test]
fn a_variant_must_fail_between_the_same_sides() {
    let against_model = Symptom { pairing: Pairing::ModelCallee, ..behaviour(FailureKind::Abi) };
    assert_eq!(
        same_under(&behaviour(FailureKind::Abi), &against_model),
        [SameBuild, UsersCode, PartOfBatch, OtherBuild]
    );
}

#[test]
fn hangs_in_two_passes_are_one_in_a_batch_and_two_in_reduction() {
    let [first, second] = ["in pass 'Legalizer'", "in pass 'Sinking'"].map(|pass| vague(FailureKind::Hang, pass));
    assert_eq!(same_under(&first, &second), [PartOfBatch, OtherBuild]);
}

#[test]
fn code_that_never_returns_is_no_hang_of_the_compiler() {
    let (endless, hang) = (trapped(Trap::StepLimit, "b .LBB0_1"), vague(FailureKind::Hang, "it did not finish"));
    assert_eq!([endless.hangs_compiler(), hang.hangs_compiler()], [false, true]);
    assert_eq!(same_under(&endless, &hang), []);
}

#[test]
fn a_lost_register_is_one_failure_in_another_build_whether_named_or_not() {
    let named = trapped(Trap::Clobber("z16".to_owned()), "ret");
    assert_eq!(same_under(&named, &behaviour(FailureKind::Clobber)), [OtherBuild]);
    assert_eq!(same_under(&named, &behaviour(FailureKind::WrongValue)), []);
}

#[test]
fn traps_of_one_sort_in_a_users_code_differ_by_their_signatures() {
    let lost = |register: &str| trapped(Trap::Clobber(register.to_owned()), "ret");
    let fault = |what: &str| trapped(Trap::Fault(what.to_owned()), "ret");
    assert!(is_same_failure(&lost("x19"), &lost("x20"), UsersCode));
    assert!(!is_same_failure(&lost("x19"), &lost("d8"), UsersCode));
    assert!(!is_same_failure(&fault("misaligned access"), &fault("jump to what is not code"), UsersCode));
}

#[test]
fn a_broken_rule_goes_by_the_mnemonic_that_the_trap_has() {
    let alone = |mnemonic, code| trapped(Trap::invalid_instruction(mnemonic, "a rule"), code);
    let together = |code| trapped(Trap::invalid_group("a rule"), code);
    assert!(!is_same_failure(&alone("whilelt", "whilelt p0.b"), &alone("whilele", "whilele p0.b"), SameBuild));
    assert!(is_same_failure(&alone("ldrd", "ldrd r0, r0"), &alone("ldrd", "ldrdeq r0, r0"), SameBuild));
    assert!(is_same_failure(&together("r0 = r1"), &together("if (p0) r2 = r1"), SameBuild));
}

#[test]
fn a_record_admits_only_its_own_detail() {
    let recorded = |kind, detail| FailureKey { kind: Some(kind), detail, ..FailureKey::default() };
    let wrong = |detail| recorded(FailureKind::WrongValue, detail);
    let admits = |record| [Some("0x1"), Some("0x2"), None].map(|seen| is_same_failure(record, wrong(seen), Recorded));
    assert_eq!(admits(wrong(Some("0x1"))), [true, false, false]);
    assert_eq!(admits(wrong(None)), [true; 3]);
    assert_eq!(admits(recorded(FailureKind::OutOfBounds, None)), [false; 3]);
}

#[test]
fn a_target_names_the_instruction_without_its_condition() {
    let signature = |target, code: &str| {
        let text = format!("f:\n{}\n", code.replace("; ", "\n"));
        let stop = crate::target::named(target).unwrap().load(&[&text]).validate("f").unwrap_err();
        Verdict::of_stop(stop, None).symptom().and_then(|symptom| FailureKey::from(symptom).words_on_record()).unwrap()
    };
    assert_eq!(signature("mve", "it ne; ldrdne r0, r0, [r1]; bx lr"), "ldrd: ldrd writes one register twice");
    assert_eq!(signature("mve", "itt ne; bxne lr; movne r0, r1; bx lr"), "bx must be the last of its IT block");
    assert_eq!(
        signature("sve", "movprfx z0, z1; whilelt p0.b, x0, x1; ret"),
        "whilelt: MOVPRFX must be followed by a destructive instruction with the same destination"
    );
}
