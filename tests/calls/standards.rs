//! Placements worked out by hand from the rules of AAPCS64 and AAPCS.

use itertools::Itertools;
use lanefuzz::{
    machine::{Element, LaneCount},
    profile::TargetSettings,
    program::call::{Passing, Prototype, ValueShape},
    target,
};

const WORD: ValueShape = ValueShape::PLAIN;
const LONG: ValueShape = ValueShape::Integer { bits: 64, signed: false };
const WIDE: ValueShape = ValueShape::Integer { bits: 128, signed: false };
const FLOAT: ValueShape = ValueShape::Float(Element::F32);
const DOUBLE: ValueShape = ValueShape::Float(Element::F64);
const SHORT: ValueShape = ValueShape::Vector(Element::U32, LaneCount::fixed(4));
const SCALABLE: ValueShape = ValueShape::scalable(Element::U32);

fn aligned(members: &[ValueShape], alignment: usize) -> ValueShape {
    ValueShape::Struct { members: members.to_vec(), packed: false, alignment }
}

fn plain(members: &[ValueShape]) -> ValueShape {
    aligned(members, 1)
}

/// The result's places and then each argument's.
fn places(target: &str, result: Option<ValueShape>, arguments: &[ValueShape], named: Option<usize>) -> String {
    let target = target::named(target).unwrap();
    let abi = target.dialect().abi(&TargetSettings::of(target).cpus[0].features);
    let placement =
        abi.place(&Prototype { arguments: &arguments.iter().collect_vec(), named, result: result.as_ref() });
    let text = |passing: &Passing| match passing {
        Passing::Pieces(pieces) => pieces.iter().map(|piece| piece.place).join(":"),
        Passing::Reference(place, _) => format!("*{place}"),
    };
    placement.result.iter().chain(&placement.arguments).map(text).join(" ")
}

#[test]
fn aapcs64_places_as_its_rules_say() {
    let of = |arguments: &[ValueShape]| places("sve", None, arguments, None);
    let (four, tuple) = (plain(&[FLOAT, FLOAT, FLOAT, FLOAT]), ValueShape::Tuple(Element::U8, 3));
    assert_eq!(
        of(&[WORD, WIDE, aligned(&[WORD], 16), plain(&[LONG, LONG, WORD]), WIDE, WORD]),
        "x0 x2:x3 x4:x5 *x6 [sp+0] [sp+16]"
    );
    assert_eq!(of(&[four.clone(), SHORT, four, FLOAT, SHORT]), "s0:s1:s2:s3 q4 [sp+0] [sp+16] [sp+32]");
    assert_eq!(of(&[tuple.clone(), tuple.clone(), tuple, SCALABLE, DOUBLE]), "z0:z1:z2 z3:z4:z5 *x0 z6 d7");
    assert_eq!(of(&[plain(&[ValueShape::Pinned(Element::BOOL, 256), ValueShape::Pinned(Element::U8, 256)])]), "p0:z0");
    assert_eq!(of(&[aligned(&[FLOAT], 8), plain(&[FLOAT, DOUBLE])]), "x0 x1:x2");
    assert_eq!(places("sve", Some(plain(&[WIDE, WORD])), &[WORD], None), "*x8 x0");
}

#[test]
fn aapcs_places_as_its_rules_say() {
    let of = |arguments: &[ValueShape]| places("mve", None, arguments, None);
    let three = plain(&[WORD, WORD, WORD]);
    assert_eq!(of(&[FLOAT, DOUBLE, FLOAT, SHORT]), "s0 d1 s1 q1");
    assert_eq!(of(&[WORD, LONG, WORD]), "r0 r2:r3 [sp+0]");
    assert_eq!(of(&[LONG, three.clone()]), "r0:r1 r2:r3:[sp+0]");
    assert_eq!(
        of(&[FLOAT, plain(&[SHORT, SHORT, SHORT, SHORT]), FLOAT, LONG, three.clone()]),
        "s0 [sp+0] [sp+64] r0:r1 [sp+68]"
    );
    assert_eq!(places("mve", Some(three), &[WORD], None), "*r0 r1");
    assert_eq!(places("mve", Some(DOUBLE), &[FLOAT, DOUBLE], Some(1)), "r0:r1 r0 r2:r3");
}

#[test]
fn hexagon_places_pairs_vectors_and_unnamed_arguments() {
    let of = |arguments: &[ValueShape]| places("hexagon", None, arguments, None);
    let [vector, pair] = [32, 64].map(|count| ValueShape::Vector(Element::U32, LaneCount::fixed(count)));
    let three = plain(&[WORD, WORD, WORD]);
    assert_eq!(of(&[WORD, LONG, FLOAT, DOUBLE, WORD]), "r0 r2:r3 r4 [sp+0] [sp+8]");
    assert_eq!(of(&[three.clone(), WORD, plain(&[WORD, WORD]), three.clone()]), "[sp+0] r0 r2:r3 [sp+12]");
    assert_eq!(of(&[vector.clone(), pair, WORD, vector]), "v0 v2:v3 r0 v1");
    assert_eq!(places("hexagon", Some(three), &[WORD, WORD, LONG], Some(1)), "*r0 r1 [sp+0] [sp+8]");
}
