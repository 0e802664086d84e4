//! HVX with vectors of 64 bytes, which QEMU lacks.
//!
//! Most instructions work within each word, so they must give the first half of what they give at 128 bytes. The others
//! are held against the formulas of the HVX manual.

use itertools::Itertools;
use lanefuzz::{
    machine::{Argument, Buffer, Element, Invocation, Trap},
    target::{
        Target,
        hexagon::{Hexagon, forms},
    },
};

use crate::{
    function,
    instructions::{instance, load_and_store, state},
    support,
};

const LENGTH: usize = 64;
/// Parts of the shapes of the instructions that move bytes between words, or that count them.
const ACROSS_WORDS: [&str; 14] = [
    "align", "vror(", "vshuff(", "vdeal", "delta", "vlut32", "vlut16", "vsetq", "vpack", "vunpack", "vextract", "vmem",
    "vgather", "vscatter",
];

/// The buffer that `body` leaves, if it starts from the registers in `call`.
fn state_after(body: &str, call: &Invocation) -> Vec<u8> {
    let text = function("f", &format!("r15 = r31\ncall load\n{body}\njump store"));
    let text = text + &load_and_store(call.vector_bits as usize / 8);
    let outcome = support::evaluate(&Hexagon, &text, &[("f", call)]).remove(0);
    let mut bytes = outcome.unwrap_or_else(|trap| panic!("{body}: {trap}")).buffers.remove(0).bytes;
    // This is an address within the state.
    bytes[56..60].fill(0);
    bytes
}

fn first_halves(bytes: &[u8]) -> Vec<u8> {
    bytes.chunks(LENGTH).step_by(2).flatten().copied().collect()
}

fn shortened(call: &Invocation) -> Invocation {
    let buffers = vec![Buffer { element: Element::U8, bytes: first_halves(&call.buffers[0].bytes) }];
    Invocation { buffers, vector_bits: 512, ..call.clone() }
}

#[test]
fn an_instruction_that_works_within_words_gives_half_of_its_longer_result() {
    let mut random = support::random();
    let is_within_words = |shape: &str| !ACROSS_WORDS.iter().any(|part| shape.contains(part));
    let shapes = forms().into_iter().filter(|shape| shape.starts_with(['V', 'W', 'Q']) && is_within_words(shape));
    let bodies = shapes.map(|shape| instance(shape, &mut random)).collect_vec();
    assert!(bodies.len() > 300, "{}", bodies.len());
    for body in bodies {
        let call = state(&mut random);
        assert!(state_after(&body, &shortened(&call)) == first_halves(&state_after(&body, &call)), "{body}");
    }
}

/// Gives a byte of v1:0 from its index, the sources v2 and v4, and r6.
type Formula = fn(usize, &[u8], &[u8], usize) -> u8;

/// The network of `vdelta` or `vrdelta`, followed backwards from byte `at` of its result.
fn through_stages(at: usize, control: &[u8], last_first: [usize; 6]) -> usize {
    last_first.into_iter().fold(at, |at, distance| at ^ (usize::from(control[at]) & distance))
}

/// The same for `vshuff` and `vdeal`. Each stage exchanges the bit of its distance with that of the register.
fn before_exchanges(at: usize, control: usize, last_first: [usize; 6]) -> usize {
    let stages = last_first.into_iter().filter(|distance| control & distance != 0);
    stages.fold(at, |at, distance| if (at & distance == 0) == (at < LENGTH) { at } else { at ^ distance ^ LENGTH })
}

const RISING: [usize; 6] = [1, 2, 4, 8, 16, 32];
const FALLING: [usize; 6] = [32, 16, 8, 4, 2, 1];

#[rustfmt::skip]
const FORMULAS: &[(&str, Formula)] = &[
    ("v0 = valign(v2,v4,r6)", |i, u, v, r| [v, u].concat()[i + r % 64]),
    ("v0 = vlalign(v2,v4,r6)", |i, u, v, r| [v, u].concat()[i + 64 - r % 64]),
    ("v0 = vror(v2,r6)", |i, u, _, r| u[(i + r) % 64]),
    ("v0 = vdelta(v2,v4)", |i, u, v, _| u[through_stages(i, v, RISING)]),
    ("v0 = vrdelta(v2,v4)", |i, u, v, _| u[through_stages(i, v, FALLING)]),
    ("v1:0 = vshuff(v2,v4,r6)", |i, u, v, r| [v, u].concat()[before_exchanges(i, r, FALLING)]),
    ("v1:0 = vdeal(v2,v4,r6)", |i, u, v, r| [v, u].concat()[before_exchanges(i, r, RISING)]),
    ("v0.b = vshuff(v2.b)", |i, u, _, _| u[i / 2 + i % 2 * 32]),
    ("v0.b = vdeal(v2.b)", |i, u, _, _| u[i % 32 * 2 + i / 32]),
    ("v0.b = vdeale(v2.b,v4.b)", |i, u, v, _| [v, u][i / 32][i % 16 * 4 + i / 16 % 2 * 2]),
    ("v0.b = vpacko(v2.h,v4.h)", |i, u, v, _| [v, u].concat()[2 * i + 1]),
    ("v1:0.uh = vunpack(v2.ub)", |i, u, _, _| [u[i / 2], 0][i % 2]),
    ("v0.b = vlut32(v2.b,v4.b,r6):nomatch", |i, u, v, r| v[usize::from(u[i]) % 32 * 2 + r % 2]),
    ("v0.b = vlut32(v2.b,v4.b,r6)", |i, u, v, r| if usize::from(u[i]) / 32 == r % 8 { v[usize::from(u[i]) % 32 * 2 + r % 2] } else { 0 }),
    ("v1:0.h = vlut16(v2.b,v4.h,r6):nomatch", |i, u, v, r| v[usize::from(u[i % 64 / 2 * 2 + i / 64]) % 16 * 4 + r % 2 * 2 + i % 2]),
    ("q0 = vsetq(r6)\nv0 = vand(q0,v2)", |i, u, _, r| if i < r % 64 { u[i] } else { 0 }),
    ("q0 = vsetq2(r6)\nv0 = vand(q0,v2)", |i, u, _, r| if i <= (r + 63) % 64 { u[i] } else { 0 }),
    ("r0 = vextract(v2,r6)\nv0 = vsplat(r0)", |i, u, _, r| u[r % 64 / 4 * 4 + i % 4]),
    ("vmem(r14+#0) = v4\nvmem(r14+#1) = v2\nr0 = and(r6,#63)\nr0 = add(r0,r14)\nv0 = vmemu(r0+#0)", |i, u, v, r| [v, u].concat()[i + r % 64]),
    ("vmem(r14++#1) = v4\nvmem(r14+#0) = v2\nr0 = add(r14,#63)\nv1 = vmem(r0+#0)\nv0 = vmem(r0+#-1)\nv1:0 = v1:0", |i, u, v, _| [v, u].concat()[i]),
];

#[test]
fn the_other_instructions_follow_the_manual() {
    let mut random = support::random();
    for (&(body, formula), scalar) in FORMULAS.iter().cartesian_product([0, 1, 2, 37, 64, 95, 127, 200]) {
        let call = shortened(&state(&mut random));
        let source = |number: usize| &call.buffers[0].bytes[LENGTH * (1 + number)..][..LENGTH];
        let bytes = if body.contains("v1:0") { 2 * LENGTH } else { LENGTH };
        let expected = (0..bytes).map(|at| formula(at, source(2), source(4), scalar)).collect_vec();
        assert_eq!(state_after(&format!("r6 = #{scalar}\n{body}"), &call)[LENGTH..][..bytes], expected, "{body}");
    }
}

#[test]
fn a_load_may_stray_only_within_64_bytes_and_qemu_is_not_asked() {
    let call = Invocation {
        arguments: vec![Argument::Pointer { buffer: 0, offset: 0 }],
        buffers: vec![Buffer { element: Element::U8, bytes: vec![7; 40] }],
        ..Invocation::entry(512, 1)
    };
    let text = |offset| function("f", &format!("v0 = vmem(r0+#{offset})\njumpr r31"));
    let run = |offset| support::evaluate(&Hexagon, &text(offset), &[("f", &call)]).remove(0);
    assert!(run(0).is_ok());
    assert!(matches!(run(-1), Err(Trap::OutOfBounds { .. })));
    assert!(matches!(support::emulate(&Hexagon, &text(0), &[("f", &call)])[0], Err(Trap::Unsupported(_))));
}

#[test]
fn flags_and_attributes_choose_the_length() {
    let lengths = |flags: &str, source| Hexagon.lengths_for(&flags.split(' ').map_into().collect_vec(), source);
    let attribute = r#"attributes #0 = { "target-features"="+hvxv60,+hvx-length64b" }"#;
    assert_eq!(lengths("-mv66", "; RUN: llc -mattr=+hvx-length64b"), [1024]);
    assert_eq!(lengths("-mhvx-length=128b -mhvx-length=64B", ""), [512]);
    assert_eq!(lengths("-mattr=+hvx-length64b,-hvx-length64b,+hvx-length128b", ""), [1024]);
    assert_eq!(lengths("-O2", attribute), [512]);
    assert!(lengths("-mattr=+hvx-length128b", attribute).is_empty());
}
