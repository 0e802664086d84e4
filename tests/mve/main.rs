//! Holds the MVE evaluator against QEMU.

mod calls;
mod instructions;
mod intrinsics;

use std::{path::PathBuf, process::Command, sync::atomic::AtomicBool};

use lanefuzz::{
    emulator::Emulator,
    machine::{Element, Invocation, Kind, Outcome, Trap, Type},
    target::{Target, mve::Mve},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const STEPS: u64 = 100_000;
const HEADER: &str = ".syntax unified\n.thumb\n.eabi_attribute 28, 1\n";

type Results = Vec<Result<Outcome, Trap>>;

/// `LANEFUZZ_TEST_SEED` picks other cases.
fn random() -> Pcg64 {
    Pcg64::seed_from_u64(std::env::var("LANEFUZZ_TEST_SEED").map_or(0, |seed| seed.parse().expect("a number")))
}

fn function(name: &str, body: &str) -> String {
    format!(".globl {name}\n.p2align 2\n.thumb_func\n{name}:\n{body}\n.size {name}, . - {name}\n")
}

/// `LANEFUZZ_TEST_CLANG`, or else the newest on PATH.
fn clang() -> PathBuf {
    let versioned = (14..40).rev().map(|release| format!("clang-{release}"));
    let mut names = std::env::var("LANEFUZZ_TEST_CLANG").into_iter().chain(versioned).chain(["clang".into()]);
    names.find_map(|name| which::which(name).ok()).expect("clang is on PATH")
}

/// Assembly for a Cortex-M55, with hard floats unless `flags` say otherwise.
fn compile(source: &str, flags: &[&str]) -> String {
    let file = tempfile::Builder::new().suffix(".c").tempfile().unwrap();
    std::fs::write(&file, source).unwrap();
    let target = ["--target=arm-none-eabi", "-mcpu=cortex-m55", "-mfloat-abi=hard", "-ffreestanding", "-Werror"];
    let output = Command::new(clang())
        .args(target)
        .args(flags)
        .args(["-fno-crash-diagnostics", "-S", "-o", "-"])
        .arg(file.path())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn c_type(ty: Type) -> String {
    let Element { kind, bits } = ty.element();
    let name = match kind {
        Kind::Unsigned => "uint",
        Kind::Signed => "int",
        Kind::Float => "float",
    };
    match ty {
        _ if ty.is_mask() => "mve_pred16_t".into(),
        Type::Vector(_, lanes) => format!("{name}{bits}x{}_t", lanes.count),
        Type::Scalar(Element::F64) => "double".into(),
        _ => format!("{name}{bits}_t"),
    }
}

fn evaluate(text: &str, calls: &[(&str, &Invocation)]) -> Results {
    let mut evaluator = Mve.load(&[text]);
    calls.iter().map(|(name, call)| evaluator.call(name, call, STEPS, None).map_err(|stop| stop.trap)).collect()
}

fn emulate(text: &str, calls: &[(&str, &Invocation)]) -> Results {
    let emulator = Emulator::find(&Mve).unwrap_or_else(|missing| panic!("{missing}"));
    emulator.run(&[text], calls, STEPS, &AtomicBool::new(false)).unwrap_or_else(|error| panic!("{error}"))
}

/// Half of the time a value at which something changes.
fn lane(element: Element, random: &mut Pcg64) -> u64 {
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

fn lanes(element: Element, bytes: usize, random: &mut Pcg64) -> Vec<u8> {
    let mut filled = vec![0; bytes];
    for index in 0..bytes / element.bytes() {
        element.write(&mut filled, index, lane(element, random));
    }
    filled
}
