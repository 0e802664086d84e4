//! Compiles the intrinsics, and holds their meanings, the evaluator and QEMU against each other.

use itertools::Itertools;
use lanefuzz::{
    machine::{Argument, Invocation, LaneCount, Type},
    program::kernel::{Intrinsic, NoSingleResult, OperandRole, Value},
    target::{Target, sve::Sve},
};
use rand::{
    RngExt,
    seq::{IndexedMutRandom, IndexedRandom},
};
use rand_pcg::Pcg64;

use crate::support::{c_element, definition, emulate, evaluate, immediates, lane, random, tool_output};

fn c_type(ty: Type) -> String {
    match ty {
        _ if ty.is_mask() => "svbool_t".into(),
        Type::BOOL => "_Bool".into(),
        _ => format!("{}{}_t", if ty.is_vector() { "sv" } else { "" }, c_element(ty.element())),
    }
}

fn value(ty: Type, vector_bits: u32, random: &mut Pcg64) -> Value {
    let (element, density) = (ty.element(), *[0.0, 0.1, 0.5, 0.5, 0.9, 1.0].choose(random).unwrap());
    let lanes = std::iter::repeat_with(|| {
        if element.bits == 1 { random.random_bool(density).into() } else { lane(element, random) }
    });
    let portable = lanes.filter(|&lane| !element.is_float() || NoSingleResult::unless_portable(element, lane).is_ok());
    portable.take(ty.lane_count(vector_bits)).map(Some).collect()
}

/// The bits between a mask's lanes are garbage in an argument, and are returned so that they can be seen to be clear.
fn invocation(intrinsic: &Intrinsic, operands: &[Value], vector_bits: u32, garbage: u32) -> Invocation {
    let passed =
        intrinsic.slots.iter().zip(operands).filter(|(slot, _)| !matches!(slot.role, OperandRole::Immediate(_)));
    let arguments = passed.map(|(slot, value)| {
        let bytes =
            value.iter().flat_map(|lane| lane.unwrap().to_le_bytes().into_iter().take(slot.ty.element().bytes()));
        Argument::Value { r#type: slot.ty, bytes: bytes.collect() }
    });
    let result = Some(if intrinsic.result.is_mask() { Type::mask(LaneCount::scalable(16)) } else { intrinsic.result });
    Invocation { arguments: arguments.collect(), result, ..Invocation::entry(vector_bits, garbage) }
}

fn matches(ty: Type, expected: &Value, bytes: &[u8]) -> bool {
    let (element, actual) = (ty.element(), ty.element().lanes(bytes).collect_vec());
    actual.chunks(actual.len() / expected.len()).zip(expected).all(|(actual, expected)| {
        let is_same = |lane| lane == actual[0] || (element.is_nan(lane) && element.is_nan(actual[0]));
        expected.is_none_or(is_same) && actual[1..].iter().all(|&between| between == 0)
    })
}

fn meaning(intrinsic: &Intrinsic, operands: &[Value], vector_bits: u32) -> Result<Value, NoSingleResult> {
    (intrinsic.meaning)(&operands.iter().collect_vec(), vector_bits)
}

/// Before release 16, clang's permutes of masks clear the bits between the lanes.
fn is_known_miscompile(row: &Intrinsic, text: &str) -> bool {
    let permutes = ["svzip", "svuzp", "svtrn", "svrev"].iter().any(|family| row.family.starts_with(family));
    permutes && row.result.is_mask() && ["clang version 14.", "clang version 15."].iter().any(|old| text.contains(old))
}

#[test]
fn meaning_evaluator_and_qemu_agree() {
    let mut random = random();
    let mut wrong = Vec::new();
    assert!(Sve.intrinsics().iter().map(|row| &row.name).all_unique());
    for (feature, rows) in
        Sve.intrinsics().iter().into_group_map_by(|it| it.feature).into_iter().sorted_by_key(|it| it.0)
    {
        let immediates = rows.iter().map(|row| immediates(row, &mut random)).collect_vec();
        let functions: String = rows.iter().zip(&immediates).map(|(row, it)| definition(row, it, c_type)).collect();
        let march = format!("-march=armv8.2-a+{}", feature.unwrap_or("sve"));
        let flags = [
            "--target=aarch64-linux-gnu",
            "-ffreestanding",
            "-O1",
            &march,
            "-Werror",
            "-fno-crash-diagnostics",
            "-S",
            "-o-",
            "-xc",
        ];
        let text = tool_output("clang", &flags, &format!("#include <arm_sve.h>\n{functions}"));

        let mut cases = Vec::new();
        for ((row, immediates), vector_bits) in rows.iter().zip(&immediates).cartesian_product([128, 128, 256, 2048]) {
            // QEMU 7.2 gets UQXTNB and UQXTNT wrong for long vectors of 64-bit lanes.
            let vector_bits = if row.family.starts_with("svqxtn") { vector_bits.min(256) } else { vector_bits };
            let operands = row.slots.iter().zip(immediates).map(|(slot, &immediate)| match immediate {
                Some(value) => Value::from_iter([Some(value as u64)]),
                None => value(slot.ty, vector_bits, &mut random),
            });
            let operands = operands.collect_vec();
            let invocation = invocation(row, &operands, vector_bits, random.random());
            cases.push((row, format!("f_{}", row.name), meaning(row, &operands, vector_bits), invocation));
        }
        assert!(cases.iter().filter(|case| case.2.is_ok()).count() > cases.len() * 99 / 100);
        let calls = cases.iter().map(|(_, name, _, invocation)| (&name[..], invocation)).collect_vec();
        let results = evaluate(&Sve, &text, &calls).into_iter().zip(emulate(&Sve, &text, &calls));
        for ((row, _, expected, invocation), (ours, theirs)) in cases.iter().zip(results) {
            let is_whole =
                |value: &Value| row.name.ends_with("_x") || row.name.contains("_x_") || !value.contains(&None);
            let is_right = |result: &[u8]| expected.iter().all(|it| is_whole(it) && matches(row.result, it, result));
            if ours != theirs {
                wrong.push(format!("{row:?} differs from QEMU at {} bits", invocation.vector_bits));
            } else if !ours.as_ref().is_ok_and(|outcome| is_right(&outcome.result)) && !is_known_miscompile(row, &text)
            {
                wrong.push(format!("{row:?} differs from its meaning at {} bits", invocation.vector_bits));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Whatever an undefined lane holds, it changes no lane that the meaning calls defined.
#[test]
fn undefined_lanes_reach_no_defined_lane() {
    let mut random = random();
    for (row, _) in Sve.intrinsics().iter().cartesian_product(0..4) {
        let operands = row.slots.iter().map(|slot| match &slot.role {
            OperandRole::Immediate(range) => Value::from_iter([Some(random.random_range(range.clone()) as u64)]),
            _ => value(slot.ty, 256, &mut random),
        });
        let whole = operands.collect_vec();
        let vectors = row.slots.iter().positions(|slot| slot.ty.is_vector() && !slot.ty.is_mask()).collect_vec();
        let Some(&slot) = vectors.choose(&mut random) else { continue };
        let mut with_gap = whole.clone();
        *with_gap[slot].choose_mut(&mut random).unwrap() = None;
        if let (Ok(whole), Ok(with_gap)) = (meaning(row, &whole, 256), meaning(row, &with_gap, 256)) {
            assert!(
                whole.iter().zip(&with_gap).all(|(whole, with_gap)| with_gap.is_none() || whole == with_gap),
                "{row:?}"
            );
        }
    }
}

#[test]
fn an_undefined_lane_counts_only_where_it_is_active() {
    let apply = |name: &str, operands: &[[Option<u64>; 2]]| {
        let row = Sve.intrinsics().iter().find(|row| row.name == name).unwrap();
        meaning(row, &operands.iter().map(|lanes| Value::from_slice(lanes)).collect_vec(), 128).map(Value::into_vec)
    };
    let (first, both, gap, whole) = ([Some(1), Some(0)], [Some(1); 2], [Some(5), None], [Some(1), Some(2)]);
    assert_eq!(apply("svadd_u64_m", &[first, whole, gap]), Ok(vec![Some(6), Some(2)]));
    assert_eq!(apply("svadd_u64_z", &[first, gap, gap]), Ok(vec![Some(10), Some(0)]));
    assert_eq!(apply("svadd_u64_x", &[first, whole, whole]), Ok(vec![Some(2), None]));
    assert_eq!(apply("svaddv_u64", &[first, gap]), Ok(vec![Some(5)]));
    assert_eq!(apply("svcmpgt_u64", &[first, gap, whole]), Ok(vec![Some(1), Some(0)]));
    assert_eq!(apply("svaddv_u64", &[both, gap]), Err(NoSingleResult::UndefinedLane));
    assert_eq!(apply("svadd_f64_z", &[first, whole, whole]), Err(NoSingleResult::Float));
}
