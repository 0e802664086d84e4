//! Code from clang: the calling standard, and ordinary C at each level.

use itertools::Itertools;
use lanefuzz::machine::{Argument, Invocation, Type};
use rand::{RngExt, seq::IndexedRandom};

use crate::{c_type, compile, emulate, evaluate, lanes, random};

#[test]
fn every_argument_arrives_and_every_result_returns() {
    let names = ["s8", "u16", "u32", "s32", "u64", "f16", "f32", "f32", "f64", "u32x4", "f16x8"];
    let (types, mut random) = (names.map(|name| name.parse::<Type>().unwrap()), random());
    let mut source = String::from("#include <arm_mve.h>\n");
    let cases = (0..300).map(|index| {
        let signature = (0..random.random_range(1..20)).map(|_| *types.choose(&mut random).unwrap()).collect_vec();
        let chosen = random.random_range(0..signature.len());
        let parameters = signature.iter().enumerate().map(|(at, &ty)| format!("{} a{at}", c_type(ty))).join(", ");
        source += &format!("{} f{index}({parameters}) {{ return a{chosen}; }}\n", c_type(signature[chosen]));

        let sizes = signature.iter().map(|ty| ty.element().bytes() * ty.lane_count(128));
        let values = signature.iter().zip(sizes).map(|(ty, size)| lanes(ty.element(), size, &mut random)).collect_vec();
        let arguments = signature.iter().zip(values.clone()).map(|(&r#type, bytes)| Argument::Value { r#type, bytes });
        let call = Invocation {
            arguments: arguments.collect(),
            result: Some(signature[chosen]),
            ..Invocation::entry(128, index)
        };
        (format!("f{index}"), call, values[chosen].clone())
    });
    let cases = cases.collect_vec();
    let calls = cases.iter().map(|(name, call, _)| (&**name, call)).collect_vec();
    for variant in ["-mfloat-abi=hard", "-mfloat-abi=softfp"] {
        let text = compile(&source, &["-O2", variant]);
        for results in [evaluate(&text, &calls), emulate(&text, &calls)] {
            for (result, (name, call, expected)) in results.into_iter().zip(&cases) {
                assert_eq!(result.map(|outcome| outcome.result).as_ref(), Ok(expected), "{variant} {name} {call:?}");
            }
        }
    }
}

#[test]
fn ordinary_c_gives_one_result_at_every_level() {
    let builds: [&[&str]; 6] = [
        &["-O0"],
        &["-O2"],
        &["-O3", "-mcpu=cortex-m55+nomve.fp+nofp", "-mfloat-abi=softfp"],
        &["-Os", "-fPIC", "-g"],
        &["-Oz", "-ffunction-sections", "-fdata-sections"],
        &["-O1", "-mcpu=cortex-m55+nofp.dp"],
    ];
    let call = Invocation::entry(128, 5);
    let results = builds.iter().flat_map(|flags| {
        let text = compile(include_str!("loops.c"), &[flags, &["-ffp-contract=off"][..]].concat());
        [evaluate, emulate].map(|run| run(&text, &[("run", &call)]).remove(0).map(|outcome| outcome.result))
    });
    let results = results.collect_vec();
    assert!(results[0].is_ok() && results.iter().all_equal(), "{results:x?}");
}
