//! Compiles every intrinsic, and holds its meaning, the evaluator and QEMU against each other.

use std::collections::BTreeMap;

use itertools::Itertools;
use lanefuzz::{
    machine::{Argument, Element, Invocation, Type},
    program::kernel::{Intrinsic, NoSingleResult, Value},
    target::{Target, mve::Mve},
};
use rand::RngExt;
use rand_pcg::Pcg64;

use crate::{
    c_type, compile, emulate, evaluate, lane, random,
    support::{definition, immediates},
};

const INPUTS: usize = 12;

fn named(name: &str) -> &'static Intrinsic {
    Mve.intrinsics().iter().find(|row| row.name == name).unwrap()
}

/// As C passes it: a mask has a bit for each byte.
fn passed(ty: Type, value: &Value) -> (Type, Value) {
    if !ty.is_mask() {
        return (ty, value.clone());
    }
    let bits = (0..16).map(|byte| value[byte * value.len() / 16].unwrap() << byte).sum();
    (Type::Scalar(Element::U16), [Some(bits)].into_iter().collect())
}

/// Every other input has only small numbers for floats, which no meaning drops.
fn input(row: &Intrinsic, immediates: &[Option<i64>], tame: bool, random: &mut Pcg64) -> (Vec<Value>, Invocation) {
    let mut invocation = Invocation::entry(128, random.random());
    invocation.result = Some(if row.result.is_mask() { Type::Scalar(Element::U16) } else { row.result });
    let operands = row.slots.iter().zip(immediates).map(|(slot, immediate)| {
        let element = slot.ty.element();
        let draw = |_| match immediate {
            Some(value) => Some(*value as u64),
            None if tame && element.is_float() => Some(element.nearest(f64::from(random.random_range(1..99)) / 8.0)),
            None => Some(lane(element, random)),
        };
        let value: Value = (0..slot.ty.lane_count(128)).map(draw).collect();
        let (ty, lanes) = passed(slot.ty, &value);
        let bytes = lanes.iter().flat_map(|lane| lane.unwrap().to_le_bytes().into_iter().take(ty.element().bytes()));
        invocation
            .arguments
            .extend(immediate.is_none().then(|| Argument::Value { r#type: ty, bytes: bytes.collect() }));
        value
    });
    (operands.collect(), invocation)
}

fn agrees(row: &Intrinsic, expected: &Value, actual: &[u8]) -> bool {
    let (ty, expected) = passed(row.result, expected);
    let element = ty.element();
    let same = |expected, actual| expected == actual || (element.is_nan(expected) && element.is_nan(actual));
    expected.iter().zip_eq(element.lanes(actual)).all(|(lane, actual)| lane.is_none_or(|lane| same(lane, actual)))
}

/// Before release 20, clang makes these false for a NaN.
fn is_known_miscompile(row: &Intrinsic, release: u32) -> bool {
    release < 20 && matches!(row.family, "vcmpleq" | "vcmpltq") && row.slots[0].ty.element().is_float()
}

#[test]
fn every_row_means_what_its_code_does() {
    let (rows, mut random) = (Mve.intrinsics(), random());
    assert!(rows.iter().map(|row| &row.name).all_unique());
    let immediates = rows.iter().map(|row| immediates(row, &mut random)).collect_vec();
    let definitions = rows.iter().zip(&immediates).map(|(row, immediates)| definition(row, immediates, c_type));
    let text = compile(&format!("#include <arm_mve.h>\n{}", definitions.format("")), &["-O1"]);

    let version = text.split_once("clang version ").and_then(|(_, rest)| rest.split_once('.'));
    let release = version.and_then(|(major, _)| major.parse().ok()).expect("clang names its version");

    let names = rows.iter().map(|row| format!("f_{}", row.name)).collect_vec();
    let inputs = (0..rows.len() * INPUTS)
        .map(|at| input(&rows[at / INPUTS], &immediates[at / INPUTS], at % 2 == 0, &mut random));
    let inputs = inputs.collect_vec();
    let calls = inputs.iter().enumerate().map(|(at, input)| (&*names[at / INPUTS], &input.1)).collect_vec();
    let (evaluated, emulated) = (evaluate(&text, &calls), emulate(&text, &calls));

    let (mut wrong, mut judged) = (BTreeMap::new(), vec![0; rows.len()]);
    for (at, (operands, _)) in inputs.iter().enumerate() {
        let row = &rows[at / INPUTS];
        let meaning = (row.meaning)(&operands.iter().collect_vec(), 128);
        // The meaning drops the amounts for which QEMU departs from the manual.
        if row.name.ends_with("_sat48") && meaning.is_err() {
            continue;
        }
        assert_eq!(evaluated[at], emulated[at], "{} of {operands:x?}", row.name);
        let actual = &evaluated[at].as_ref().unwrap_or_else(|trap| panic!("{}: {trap}", row.name)).result;
        if let Ok(expected) = meaning {
            judged[at / INPUTS] += 1;
            if !agrees(row, &expected, actual) && !is_known_miscompile(row, release) {
                wrong.insert(&row.name, format!("{operands:x?} means {expected:x?} and gives {actual:x?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    let unjudged = rows.iter().zip(judged).filter(|&(_, judged)| judged == 0).map(|(row, _)| row).collect_vec();
    assert!(unjudged.is_empty(), "{unjudged:?}");
}

#[test]
fn undefined_lanes_spread_as_far_as_they_are_used() {
    let apply = |name, operands: &[&[Option<u64>]]| {
        let values = operands.iter().map(|lanes| Value::from_slice(lanes)).collect_vec();
        (named(name).meaning)(&values.iter().collect_vec(), 128).map(|value| value.to_vec())
    };
    let (ones, holed) = ([Some(1); 4], [Some(1), None, Some(1), Some(1)]);
    let mask = [1, 0, 0, 1].map(Some);
    assert_eq!(apply("vaddq_u32", &[&ones, &holed]), Ok(vec![Some(2), None, Some(2), Some(2)]));
    assert_eq!(apply("vaddq_m_u32", &[&ones, &ones, &holed, &mask]), Ok([2, 1, 1, 2].map(Some).into()));
    assert_eq!(apply("vaddq_x_u32", &[&ones, &ones, &mask]), Ok(vec![Some(2), None, None, Some(2)]));
    assert_eq!(apply("vrev64q_u32", &[&holed]), Ok(vec![None; 4]));
    assert_eq!(apply("vmovntq_u32", &[&[None; 8], &ones]), Ok([None, Some(1)].repeat(4)));
    assert_eq!(apply("vaddvq_p_u32", &[&holed, &mask]), Ok(vec![Some(2)]));
    assert_eq!(apply("vmladavxq_p_s32", &[&holed, &ones, &mask]), Err(NoSingleResult::UndefinedLane));
    assert_eq!(apply("vcmpeqq_u32", &[&holed, &ones]), Err(NoSingleResult::UndefinedLane));

    let floats = |number| [Some(Element::F32.nearest(number)); 4];
    assert_eq!(apply("vmulq_f32", &[&floats(1e-20), &floats(1e-20)]), Err(NoSingleResult::Float));
    assert_eq!(apply("vminnmq_f32", &[&floats(0.0), &floats(-0.0)]), Err(NoSingleResult::Float));
    assert_eq!(apply("vcvtq_u32_f32", &[&floats(-1.0)]), Err(NoSingleResult::Range));
}
