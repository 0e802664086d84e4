//! Arguments, results, garbage, routines and traps are the same in the evaluator and under QEMU.

use itertools::Itertools;
use lanefuzz::{
    machine::{Argument, Buffer, Element, Guard, Invocation, Outcome, Trap, Type},
    target::sve::Sve,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    function,
    support::{emulate, evaluate, lanes, random, tool_output},
};

/// The results of `body` for each invocation, on which both must agree.
fn agreed(body: &str, invocations: &[Invocation]) -> Vec<Result<Outcome, Trap>> {
    let (text, calls) = (function("f", body), invocations.iter().map(|invocation| ("f", invocation)).collect_vec());
    let ours = evaluate(&Sve, &text, &calls);
    assert_eq!(ours, emulate(&Sve, &text, &calls), "{body}");
    ours
}

fn with_buffer(bytes: Vec<u8>, vector_bits: u32) -> Invocation {
    let (arguments, buffers) =
        (vec![Argument::Pointer { buffer: 0, offset: 0 }], vec![Buffer { element: Element::U8, bytes }]);
    Invocation { arguments, buffers, ..Invocation::entry(vector_bits, vector_bits) }
}

/// Stores every register and the flags at `x19`.
fn dump() -> String {
    let general = (0..19).map(|number| format!("str x{number}, [x19], 8"));
    let vectors = (0..32).map(|number| format!("str z{number}, [x19]\naddvl x19, x19, 1"));
    let predicates = (0..16).map(|number| format!("str p{number}, [x19]\naddpl x19, x19, 1"));
    general.chain(vectors).chain(predicates).join("\n") + "\nmrs x0, nzcv\nstr x0, [x19]"
}

const ENTER: &str = "stp x19, x30, [sp, -16]!\nmov x19, x0";
const LEAVE: &str = "ldp x19, x30, [sp], 16\nret";

#[test]
fn registers_and_stack_start_with_the_same_garbage() {
    let deep = "sub sp, sp, 9, lsl 12\nldr x0, [sp]\nldr x1, [sp, 30000]\neor x0, x0, x1\nadd sp, sp, 9, lsl 12";
    let invocations = [128, 2048, 512].map(|bits| with_buffer(vec![0; 9000], bits));
    let results = agreed(&format!("{ENTER}\n{}\n{deep}\n{LEAVE}", dump()), &invocations);
    assert!(results.into_iter().map(|result| result.unwrap().result).all_unique());
}

#[test]
fn routines_give_and_spoil_the_same() {
    let mut random = random();
    let invocations = (0..40).map(|_| with_buffer(lanes(Element::U64, 2048, &mut random), 256)).collect_vec();
    let wide = ["__divti3", "__udivti3", "__modti3", "__umodti3", "__ashlti3", "__ashrti3", "__lshrti3"];
    let wide = wide.map(|name| format!("ldp x2, x3, [x19, 16]\norr x2, x2, 1\nldp x0, x1, [x19]\nbl {name}"));
    // Only the sign of a comparison is fixed.
    let memory = ["memmove", "memset", "memcmp\ncmp w0, 0\ncset w0, gt\ncsinv w0, w0, wzr, ge"].map(|name| {
        format!("ldrb w1, [x19]\nldrb w2, [x19, 8]\nadd x0, x19, 1700\nadd x1, x1, 1500\nadd x1, x19, x1\nbl {name}")
    });
    let calls = wide.iter().chain(&memory).enumerate().map(|(index, call)| (format!("f{index}"), call)).collect_vec();
    let text: String =
        calls.iter().map(|(name, call)| function(name, &format!("{ENTER}\n{call}\n{}\n{LEAVE}", dump()))).collect();
    let calls = calls.iter().map(|(name, _)| &name[..]).cartesian_product(&invocations).collect_vec();
    let ours = evaluate(&Sve, &text, &calls);
    assert!(ours.iter().all(Result::is_ok) && ours == emulate(&Sve, &text, &calls));
}

#[test]
fn each_argument_arrives_where_clang_looks_for_it() {
    const TYPES: &[(&str, &str)] = &[
        ("u8", "uint8_t"),
        ("u32", "uint32_t"),
        ("u64", "uint64_t"),
        ("f16", "float16_t"),
        ("f64", "double"),
        ("u16x4", "Short"),
        ("u16x8", "Long"),
        ("u32x4n", "svuint32_t"),
        ("u1x16n", "svbool_t"),
    ];
    let mut random = random();
    let mut source = "#include <arm_sve.h>\ntypedef uint16_t Short __attribute__((vector_size(8))), Long __attribute__((vector_size(16)));\n".to_owned();
    let mut cases = Vec::new();
    for index in 0..150 {
        let vector_bits = 128 << (index % 5);
        let types = (0..random.random_range(1..40)).map(|_| *TYPES.choose(&mut random).unwrap()).collect_vec();
        let chosen = random.random_range(types.len() / 2..types.len());
        let parameters = types.iter().enumerate().map(|(at, (_, name))| format!("{name} a{at}")).join(", ");
        source += &format!("{} f{index}({parameters}) {{ return a{chosen}; }}\n", types[chosen].1);
        let values = types.iter().map(|(name, _)| {
            let ty: Type = name.parse().unwrap();
            let bytes = (0..ty.lane_count(vector_bits) * ty.element().bytes())
                .map(|_| random.random::<u8>() & ty.element().ones() as u8);
            (ty, bytes.collect_vec())
        });
        let values = values.collect_vec();
        let (result, expected) = values[chosen].clone();
        let arguments = values.into_iter().map(|(r#type, bytes)| Argument::Value { r#type, bytes }).collect();
        cases.push((
            format!("f{index}"),
            Invocation { arguments, result: Some(result), ..Invocation::entry(vector_bits, index) },
            expected,
        ));
    }
    let flags = ["--target=aarch64-linux-gnu", "-ffreestanding", "-O1", "-march=armv8.2-a+sve", "-S", "-o-", "-xc"];
    let text = tool_output("clang", &flags, &source);
    let calls = cases.iter().map(|(name, invocation, _)| (&name[..], invocation)).collect_vec();
    for results in [evaluate(&Sve, &text, &calls), emulate(&Sve, &text, &calls)] {
        for (result, (name, _, expected)) in results.into_iter().zip(&cases) {
            assert_eq!(result.map(|outcome| outcome.result).as_ref(), Ok(expected), "{name}");
        }
    }
}

#[test]
fn more_is_preserved_when_an_sve_register_is_passed() {
    let plain = Invocation { result: None, ..Invocation::entry(256, 1) };
    let scalable = Invocation { result: "u8x16n".parse().ok(), ..plain.clone() };
    for (line, expected) in [
        ("mov x18, 0", [None, None]),
        ("mov w29, w29", [Some("x29"); 2]),
        ("sub sp, sp, 16", [Some("sp"); 2]),
        ("movi d15, 0", [Some("d15"), Some("z15")]),
        ("mov v8.16b, v8.16b", [None, Some("z8")]),
        ("mov z23.b, 0", [None, Some("z23")]),
        ("ptrue p4.b", [None, Some("p4")]),
    ] {
        let traps = agreed(&format!("{line}\nret"), &[plain.clone(), scalable.clone()]).into_iter().map(Result::err);
        assert_eq!(traps.collect_vec(), expected.map(|name| name.map(|name| Trap::Clobber(name.into()))), "{line}");
    }
}

#[test]
fn code_that_runs_past_its_end_faults() {
    let (text, calls) = (function("f", "nop"), [("f", &Invocation::entry(128, 0))]);
    for results in [evaluate(&Sve, &text, &calls), emulate(&Sve, &text, &calls)] {
        assert!(matches!(results[..], [Err(Trap::Fault(_))]));
    }
}

/// Has a jump table, constant pools, globals, a variadic call, a large frame and calls of routines.
const PROGRAM: &str = "
    #include <arm_sve.h>
    #include <stdarg.h>
    #define OPAQUE __attribute__((weak, noinline))
    volatile int three = 3;
    int counts[16];
    struct Large { long words[70]; };
    OPAQUE int pick(int x, int y) {
        switch (x) {
        case 0: return y * 3; case 1: return counts[y]++; case 2: return y ^ 9; case 3: counts[2] = y;
        case 4: return y / 7; case 6: return \"abc\"[y % 3]; case 7: return y * 1.2345678; default: return 0;
        }
    }
    OPAQUE int add(int n, ...) {
        va_list list;
        va_start(list, n);
        return n + va_arg(list, double);
    }
    OPAQUE struct Large copy(struct Large large) { large.words[three]++; return large; }
    OPAQUE svint32_t negate(svbool_t active, svint32_t v) { return svneg_m(v, active, v); }
    uint32_t run(void) {
        _Alignas(64) volatile char aligned[9000], dynamic[three];
        uint32_t sum = (aligned[8999] = 1) + (dynamic[2] = 2) + add(2, 4.5) + copy((struct Large){{1, 2, 3, 4}}).words[3];
        for (int i = 0; i < 9; i++) sum = sum * 31 + pick(i, i + three);
        svint32_t v = svindex_s32(sum, 2), w = negate(svptrue_b64(), v);
        return svaddv(svptrue_b32(), svadd_x(svptrue_b32(), v, w)) + ((__int128)sum << 70) / (three + 4);
    }";

#[test]
fn a_program_gives_one_result_however_it_is_compiled() {
    let levels = ["-O0", "-O0 -fno-global-isel", "-Oz -fPIC", "-O2 -fno-pic -mcmodel=large", "-O2 -mcmodel=tiny"];
    let results = levels.into_iter().chain(["-O3 -g -mbranch-protection=standard"]).flat_map(|flags| {
        let flags = format!("--target=aarch64-linux-gnu -ffreestanding -march=armv8.5-a+sve {flags} -S -o- -xc");
        let text = tool_output("clang", &flags.split(' ').collect_vec(), PROGRAM);
        let calls = [("run", &Invocation::entry(512, 1))];
        [evaluate(&Sve, &text, &calls), emulate(&Sve, &text, &calls)].concat()
    });
    let results = results.collect_vec();
    assert!(results[0].is_ok() && results.iter().all_equal(), "{results:?}");
}

#[test]
fn a_trap_costs_only_its_own_call() {
    let bodies = [
        ("past", "ptrue p0.b, vl8\nld1b {z0.b}, p0/z, [x0]"),
        ("before", "sturb w0, [x0, -1]"),
        ("endless", "1: b 1b"),
        ("trap", "brk 1"),
        ("undefined", "b elsewhere"),
        ("inactive", "ptrue p0.b, vl7\nld1b {z0.b}, p0/z, [x0]\nuaddv d0, p0, z0.b\nfmov x0, d0"),
        ("count", "adrp x1, :got:n\nldr x1, [x1, :got_lo12:n]\nldr w0, [x1]\nadd w0, w0, 1\nstr w0, [x1]"),
    ];
    let text = bodies.map(|(name, body)| function(name, &format!("{body}\nret"))).concat() + ".data\nn: .word 41\n";
    let after = with_buffer(vec![6; 7], 128);
    let before = Invocation { guard: Guard::Before, ..after.clone() };
    let calls =
        bodies.iter().chain(bodies.last()).map(|&(name, _)| (name, if name == "before" { &before } else { &after }));
    let calls = calls.collect_vec();
    for results in [evaluate(&Sve, &text, &calls), emulate(&Sve, &text, &calls)] {
        assert!(matches!(results[0], Err(Trap::OutOfBounds { near: Some((0, 7)), .. })), "{results:?}");
        assert!(matches!(results[1], Err(Trap::OutOfBounds { near: Some((0, -1)), .. })));
        assert!(matches!(results[2..5], [Err(Trap::StepLimit), Err(Trap::Fault(_)), Err(Trap::Unsupported(_))]));
        assert!(results[5..].iter().all(|result| result.as_ref().unwrap().result == [42, 0, 0, 0]));
    }
}
