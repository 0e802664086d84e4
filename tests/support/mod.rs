//! What the tests of every target need: seeded values, both ways to run assembly, and LLVM's tools.

pub mod near_misses;

use std::{
    io::{Seek, Write},
    process::{Command, Output},
    sync::atomic::AtomicBool,
};

use itertools::Itertools;
use lanefuzz::{
    machine::{Element, Invocation, NumberKind, Outcome, Trap, Type},
    program::kernel::{Intrinsic, OperandRole},
    target::Target,
    toolchain::emulator::Emulator,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

pub const STEPS: u64 = 100_000;

pub type Results = Vec<Result<Outcome, Trap>>;

/// `LANEFUZZ_TEST_SEED` picks other cases.
pub fn random() -> Pcg64 {
    Pcg64::seed_from_u64(std::env::var("LANEFUZZ_TEST_SEED").map_or(0, |seed| seed.parse().expect("a number")))
}

pub fn evaluate(target: &dyn Target, text: &str, calls: &[(&str, &Invocation)]) -> Results {
    let mut evaluator = target.load(&[text]);
    calls.iter().map(|(name, call)| evaluator.call(name, call, STEPS, None).map_err(|stop| stop.trap)).collect()
}

pub fn emulate(target: &dyn Target, text: &str, calls: &[(&str, &Invocation)]) -> Results {
    let emulator = Emulator::find(target).unwrap_or_else(|missing| panic!("{missing}"));
    emulator.run(&[text], calls, STEPS, &AtomicBool::new(false)).unwrap_or_else(|error| panic!("{error}"))
}

/// Runs the newest release of an LLVM tool on `input`. `LANEFUZZ_TEST_CLANG` names another clang.
pub fn tool(name: &str, arguments: &[&str], input: &str) -> Output {
    let chosen = std::env::var("LANEFUZZ_TEST_CLANG").ok().filter(|_| name == "clang");
    let mut names =
        chosen.into_iter().chain((14..40).rev().map(|release| format!("{name}-{release}"))).chain([name.into()]);
    let program = names.find_map(|name| which::which(name).ok()).unwrap_or_else(|| panic!("{name} is not on PATH"));
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    Command::new(program).args(arguments).arg("-").stdin(file).output().unwrap()
}

pub fn tool_output(name: &str, arguments: &[&str], input: &str) -> String {
    let output = tool(name, arguments, input);
    assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The stem of a C type's name: `uint8`.
pub fn c_element(element: Element) -> String {
    let name = match element.kind {
        NumberKind::Unsigned => "uint",
        NumberKind::Signed => "int",
        NumberKind::Float => "float",
    };
    format!("{name}{}", element.bits)
}

/// A value for each slot that is an immediate, often at an end of its range.
pub fn immediates(row: &Intrinsic, random: &mut Pcg64) -> Vec<Option<i64>> {
    let values = row.slots.iter().map(|slot| {
        let OperandRole::Immediate(range) = &slot.role else { return None };
        // No release can select a predicated `vshrq` by the whole width, and one crash would cost all rows.
        let last = range.end() - i64::from(row.family == "vshrq");
        Some([*range.start(), last, random.random_range(*range.start()..=last)][random.random_range(0..3)])
    });
    values.collect()
}

/// A C function, `f_` and the row's name, that takes all but the immediates.
pub fn definition(row: &Intrinsic, immediates: &[Option<i64>], c_type: fn(Type) -> String) -> String {
    let operands = immediates.iter().enumerate().map(|(at, known)| known.map_or(format!("a{at}"), |it| it.to_string()));
    let call = match &row.c_template {
        Some(template) => {
            operands.enumerate().fold(template.clone(), |text, (at, it)| text.replace(&format!("${at}"), &it))
        }
        None => format!("{}({})", row.name, operands.format(", ")),
    };
    let parameters = row.slots.iter().enumerate().filter(|&(at, _)| immediates[at].is_none());
    let parameters = parameters.map(|(at, slot)| format!("{} a{at}", c_type(slot.ty))).pad_using(1, |_| "void".into());
    format!("{} f_{}({}) {{ return {call}; }}\n", c_type(row.result), row.name, parameters.format(", "))
}

/// Half of the time a value at which something changes.
pub fn lane(element: Element, random: &mut Pcg64) -> u64 {
    let nudge = random.random_range(-2..=2_i64) as u64;
    let value = match random.random_range(0..8) {
        0 => nudge,
        1 => element.sign_bit().wrapping_add(nudge),
        2 if element.is_float() => {
            element.infinity().wrapping_add(nudge) ^ (random.random::<u64>() & element.sign_bit())
        }
        3 if element.is_float() => [element.smallest_normal(), element.default_nan(), element.nearest(1.0)]
            [random.random_range(0..3)]
        .wrapping_add(nudge),
        4 | 5 if element.is_float() => element.nearest(f64::from(random.random_range(-40..40)) / 4.0),
        6 if element.is_float() => element.nearest(random.random_range(-300.0..300.0)),
        2 => (1_u64 << random.random_range(0..element.bits)).wrapping_add(nudge),
        3 => random.random_range(-70..70_i64) as u64,
        _ => random.random(),
    };
    value & element.ones()
}

pub fn lanes(element: Element, bytes: usize, random: &mut Pcg64) -> Vec<u8> {
    let mut filled = vec![0; bytes];
    for index in 0..bytes / element.bytes() {
        element.write(&mut filled, index, lane(element, random));
    }
    filled
}
