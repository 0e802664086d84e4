//! Runs every row of the evaluator, and packets of every kind, from random registers in the evaluator and in QEMU.

use itertools::Itertools;
use lanefuzz::{
    machine::{Argument, Buffer, Element, Invocation},
    target::hexagon::{Hexagon, forms, later_forms},
};
use rand::{RngExt, seq::IteratorRandom};
use rand_pcg::Pcg64;

use crate::{ASSEMBLER, function, support};

/// r0 to r11, the predicates and `usr`; then v0 to v7, the Q registers, and three vectors of plain memory.
const STATE_BYTES: usize = 128 * (1 + 8 + 4 + 3);

/// r28 points to the state, and r14 to the middle of its plain memory. Each part of the state has the length of a vector.
pub fn load_and_store(vector_bytes: usize) -> String {
    let lines = |count: usize, line: fn(usize) -> String| (0..count).map(line).join("\n");
    let load = [
        &format!("r28 = r0\nr14 = add(r0,#14 * {vector_bytes})\nr13 = add(r28,#{vector_bytes})"),
        "r12 = memw(r28+#48)\np3:0 = r12\nr12 = ##0x01010101",
        &lines(4, |n| format!("v0 = vmem(r14+#{})\nq{n} = vand(v0,r12)", n as i32 - 5)),
        &lines(8, |n| format!("v{n} = vmem(r13+#{n})")),
        &lines(12, |n| format!("r{n} = memw(r28+#{})", 4 * n)),
        "jumpr r31",
    ];
    let store = [
        &format!("r13 = add(r28,#{vector_bytes})"),
        "r12 = p3:0\nmemw(r28+#48) = r12\nr12 = usr\nr12 = and(r12,#1)\nmemw(r28+#52) = r12",
        &lines(12, |n| format!("memw(r28+#{}) = r{n}", 4 * n)),
        &lines(8, |n| format!("vmem(r13++#1) = v{n}")),
        &lines(4, |n| format!("r12 = #-1\nv0 = vand(q{n},r12)\nvmem(r13++#1) = v0")),
        "memw(r28+#56) = r14\njumpr r15",
    ];
    function("load", &load.join("\n")) + &function("store", &store.join("\n"))
}

pub fn state(random: &mut Pcg64) -> Invocation {
    let mut part = |bytes| {
        let element = [8, 16, 32, 64]
            .map(Element::signed)
            .into_iter()
            .chain([Element::F32, Element::F64])
            .choose(random)
            .unwrap();
        support::lanes(element, bytes, random)
    };
    let sizes = [8; 16].into_iter().chain([128; STATE_BYTES / 128 - 1]);
    let buffers = vec![Buffer { element: Element::U8, bytes: sizes.flat_map(&mut part).collect() }];
    let arguments = vec![Argument::Pointer { buffer: 0, offset: 0 }];
    Invocation { arguments, buffers, result: None, ..Invocation::entry(1024, random.random()) }
}

fn compare(bodies: &[String], states: usize) {
    let mut random = support::random();
    let names = (0..bodies.len()).map(|number| format!("f{number}")).collect_vec();
    let functions = names.iter().zip(bodies);
    let functions = functions.map(|(name, body)| function(name, &format!("r15 = r31\ncall load\n{body}\njump store")));
    let text = functions.collect::<String>() + &load_and_store(128);
    let invocations = (0..bodies.len() * states).map(|_| state(&mut random)).collect_vec();
    let calls = invocations.iter().enumerate().map(|(at, call)| (&*names[at / states], call)).collect_vec();

    let results = support::evaluate(&Hexagon, &text, &calls).into_iter().zip(support::emulate(&Hexagon, &text, &calls));
    let wrong = results.enumerate().filter(|(_, (evaluated, emulated))| evaluated.is_err() || evaluated != emulated);
    let wrong = wrong.map(|(at, (evaluated, emulated))| (&bodies[at / states], evaluated.err().or(emulated.err())));
    let wrong = wrong.dedup().map(|(body, trap)| format!("{body}  {trap:?}")).join("\n");
    assert!(wrong.is_empty(), "the evaluator and QEMU differ on\n{wrong}");
}

/// An instruction of this shape, in which every operand is another register.
pub fn instance(shape: &str, random: &mut Pcg64) -> String {
    let mut position = 0;
    let spelt = shape.chars().map(|letter| {
        let (low, high) = (2 * position, 2 * position + 1);
        let operand = match letter {
            'R' => format!("r{low}"),
            'D' => format!("r{high}:{low}"),
            'V' => format!("v{low}"),
            'W' => format!("v{high}:{low}"),
            'P' => format!("p{position}"),
            'Q' => format!("q{position}"),
            'C' => "m0".to_owned(),
            'E' => "m1:0".to_owned(),
            '#' if shape.starts_with("V=#") => "#0".to_owned(),
            '#' if shape.contains("(W.") => {
                format!("#{}", if shape.contains("vdmpy") { 1 } else { random.random_range(0..2) })
            }
            '#' if shape == "R=add(R,mpyi(#,R))" => format!("#{}", 4 * random.random_range(1..8)),
            '#' => format!("#{}", random.random_range(1..8)),
            _ => return letter.to_string(),
        };
        position += 1;
        operand
    });
    let text: String = spelt.collect();
    match shape {
        "R=add(#,#)" => "{ r0 = add(pc,##load@PCREL); r1 = ##load }\nr0 = sub(r0,r1)\nr1 = #0".to_owned(),
        "R=add(R,mpyi(R,R))" => text.replace("mpyi(r4", "mpyi(r0"),
        "R=or(R,and(R,#))" => text.replace("and(r4", "and(r0"),
        _ if shape.starts_with("V.h=vmp") && shape.contains(",D.") => text.replace("(v2", "(v0"),
        _ if shape.contains("(#,asl") || shape.contains("(#,lsr") => text.replace("r4", "r0"),
        _ if shape.starts_with("V.") && !shape.contains('(') => format!("if (!q3) {text}"),
        _ => text,
    }
}

#[test]
fn every_row_computes_what_qemu_does() {
    let mut random = support::random();
    let later = later_forms();
    let forms = forms().into_iter().filter(|shape| !later.iter().any(|it| it == shape)).collect_vec();
    let candidates = forms.iter().flat_map(|shape| {
        let operators = if shape.contains("add(#,#)") || shape.contains(",P=") {
            &[""][..]
        } else {
            &["", "+", "-", "&", "|", "^"]
        };
        operators.iter().map(move |operator| (shape, shape.replacen('=', &format!("{operator}="), 1)))
    });
    let candidates = candidates.map(|(row, shape)| (row, instance(&shape, &mut random))).collect_vec();
    let listing = candidates.iter().map(|(_, text)| if text.contains('\n') { "nop" } else { text }).join("\n") + "\n";
    let errors = support::tool("llvm-mc", &ASSEMBLER, &listing).stderr;
    let errors = String::from_utf8(errors).unwrap();
    let lines = errors.lines().filter(|line| line.contains("error:"));
    let rejected = lines.filter_map(|line| line.split(':').nth(1)?.parse::<usize>().ok()).collect_vec();
    let (rows, bodies): (Vec<_>, Vec<_>) =
        candidates.into_iter().zip(1..).filter(|(_, line)| !rejected.contains(line)).map(|(it, _)| it).unzip();
    let invented = forms.iter().filter(|shape| !rows.contains(shape)).collect_vec();
    assert!(invented.is_empty(), "the assembler knows no {invented:?}");

    // The evaluator leaves out some forms that saturate or round after they accumulate.
    let is_left_out = |body: &String| {
        let text = function("f", &format!("{body}\njumpr r31"));
        lanefuzz::target::Target::load(&Hexagon, &[&text]).validate("f").is_err()
    };
    let (left_out, bodies): (Vec<_>, Vec<_>) = bodies.into_iter().partition(is_left_out);
    assert!(left_out.iter().all(|body| body.contains(":sat") && !body.starts_with('v')), "{left_out:?}");
    // The assembler puts these constants in small data, which lld cannot link.
    let bodies = bodies.into_iter().filter(|body| !body.contains("const"));
    // QEMU 7.2 loses a denormal that it should scale, which 11.1 does not. So that addend is made a normal number.
    let with_addend =
        |body: String| if body.ends_with(":scale") { format!("r0 = setbit(r0,#23)\n{body}") } else { body };
    let bodies = bodies.map(with_addend).collect_vec();
    assert!(bodies.len() >= 1250, "{}", bodies.len());
    compare(&bodies, 12);
}

#[test]
fn packets_memory_and_loops_do_what_qemu_does() {
    let bodies = include_str!("packets.txt").lines().filter(|line| !line.is_empty() && !line.starts_with("//"));
    compare(&bodies.map(|line| line.replace(" | ", "\n")).collect_vec(), 12);
}
