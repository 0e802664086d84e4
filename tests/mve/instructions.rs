//! Runs every form in forms.txt from random states, and compares every register and a buffer.

use itertools::Itertools;
use lanefuzz::machine::{Argument, Buffer, Element, Invocation};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg64;
use regex::{Captures, Regex};

use crate::{HEADER, emulate, evaluate, function, lanes, random};

const STATES: usize = 12;

/// The state in the first buffer is q0 to q7, r0 to r12, lr, APSR, FPSCR and P0. r0 starts as the second pointer.
const FRAME: &str = "
enter:
    str r0, [sp]
    str r1, [r0, #128]
    vldmia r0!, {d0-d15}
    ldr r1, [r0, #56]
    msr apsr_nzcvqg, r1
    vldr fpscr_nzcvqc, [r0, #60]
    vldr p0, [r0, #64]
    ldm r0, {r0-r12, lr}
    ldr pc, [sp, #4]
leave:
    str r0, [sp, #4]
    ldr r0, [sp]
    vstmia r0!, {d0-d15}
    stm r0, {r0-r12, lr}
    ldr r1, [sp, #4]
    mrs r2, apsr
    str r1, [r0]
    str r2, [r0, #56]
    vstr fpscr_nzcvqc, [r0, #60]
    vstr p0, [r0, #64]
return:
    add sp, #12
    vpop {d8-d15}
    pop {r4-r11, pc}
.size enter, . - enter
";
const STATE_BYTES: usize = 196;

/// Each choice among the alternatives in `form`.
fn expand(form: &str) -> Vec<String> {
    let Some((before, (choices, after))) = form.split_once('(').and_then(|(a, b)| Some((a, b.split_once(')')?))) else {
        return vec![form.to_owned()];
    };
    choices.split('|').flat_map(|choice| expand(&format!("{before}{choice}{after}"))).collect()
}

pub struct Drawer {
    placeholder: Regex,
    size: Regex,
    random: Pcg64,
}

impl Drawer {
    /// The element of the last type in `form`.
    fn element(&self, form: &str) -> Option<Element> {
        let found = self.size.captures_iter(form).last()?;
        let bits = found[2].parse().unwrap();
        Some(if &found[1] == "f" { Element::float(bits) } else { Element::unsigned(bits) })
    }

    fn fill(&mut self, form: &str) -> String {
        let (bits, random) = (self.element(form).map_or(32, |element| element.bits), &mut self.random);
        let [mut vectors, mut registers] = [0..8, 1..13].map(Vec::from_iter);
        vectors.shuffle(random);
        registers.shuffle(random);
        let filled = self.placeholder.replace_all(form, |found: &Captures| match &found[1] {
            "q" => format!("q{}", random.random_range(0..8)),
            "d" => format!("d{}", random.random_range(0..16)),
            "s" => format!("s{}", random.random_range(0..32)),
            "r" => format!("r{}", random.random_range(1..13)),
            "L" => format!("r{}", random.random_range(1..8)),
            "E" => format!("r{}", 2 * random.random_range(1..7)),
            "O" => format!("r{}", 2 * random.random_range(0..6) + 1),
            "Q" => format!("q{}", vectors.pop().unwrap()),
            "R" => format!("r{}", registers.pop().unwrap()),
            "c" => (*["eq", "lo", "mi", "vc", "hi", "ge", "le"].choose(random).unwrap()).into(),
            "w" => random.random_range(0..bits).to_string(),
            "n" => random.random_range(1..=bits).to_string(),
            "h" => random.random_range(1..=bits / 2).to_string(),
            _ => random.random_range(found[2].parse::<u32>().unwrap()..=found[3].parse().unwrap()).to_string(),
        });
        // Brackets in a table's entries stand for the parentheses that this file uses otherwise.
        filled.replace("[2f", "(2f").replace("[3f", "(3f").replace("]/2", ")/2")
    }

    fn invocation(&mut self, form: &str) -> Invocation {
        let any = [Element::U32, Element::U16, Element::F32, Element::F64, Element::U64];
        let element = self.element(form).unwrap_or_else(|| *any.choose(&mut self.random).unwrap());
        let mut state = lanes(element, STATE_BYTES, &mut self.random);
        // Clear the sticky saturation flags, so that setting one shows.
        for flags in [184, 188] {
            let word = self.random.random::<u32>() & !(1 << 27);
            state[flags..][..4].copy_from_slice(&word.to_le_bytes());
        }
        self.random.fill(&mut state[192..]);
        let buffers = [state, lanes(element, 256, &mut self.random)];
        Invocation {
            arguments: vec![Argument::Pointer { buffer: 0, offset: 0 }, Argument::Pointer { buffer: 1, offset: 128 }],
            buffers: buffers.map(|bytes| Buffer { element: Element::U32, bytes }).into(),
            result: None,
            ..Invocation::entry(128, self.random.random())
        }
    }
}

/// A vector instruction comes plain, in a VPT block, and in one under tail predication.
fn predications(form: &str) -> Vec<String> {
    let Some(mark) = form.find('?') else { return vec![form.to_owned()] };
    let (setup, instruction) = form.split_at(form[..mark].rfind(';').map_or(0, |at| at + 1));
    let predicated = format!("vpst; {}", instruction.replace('?', "t"));
    let tail = format!("{setup} movs r1, #%1-15; dlstp.8 lr, r1; {predicated}; lctp");
    vec![form.replace('?', ""), format!("{setup} {predicated}"), tail]
}

fn program(body: &str) -> String {
    let body = match body.split_once("keep ") {
        // A routine's arguments come from q0, unless it needs the pointer.
        Some((call, kept)) => {
            let arguments = if call.contains("mem") { "" } else { "vmov r0, r1, d0; vmov r2, r3, d1" };
            format!("{arguments}\n{call}\nldr r4, [sp]; stm r4!, {{{kept}}}; b return")
        }
        None => format!("{body}\nb leave"),
    };
    format!(
        "push {{r4-r11, lr}}; vpush {{d8-d15}}; sub sp, #12; adr r2, 9f; adds r2, #1; str r2, [sp, #4]; b enter\n.p2align 2\n9: {body}\n.ltorg"
    )
}

/// Every form, with its registers and immediates drawn.
pub fn bodies() -> (Vec<String>, Drawer) {
    let placeholder = Regex::new(r"%((\d+)-(\d+)|\w)").unwrap();
    let mut drawer = Drawer { placeholder, size: Regex::new(r"\.([a-z]?)(8|16|32|64) ").unwrap(), random: random() };
    let forms = include_str!("forms.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let bodies =
        forms.flat_map(expand).flat_map(|form| predications(&form)).map(|form| drawer.fill(&form)).collect_vec();
    (bodies, drawer)
}

#[test]
fn every_form_agrees_with_qemu() {
    let (bodies, mut drawer) = bodies();
    let names = (0..bodies.len()).map(|index| format!("form{index}")).collect_vec();
    let functions = names.iter().zip(&bodies).map(|(name, body)| function(name, &program(body)));
    let text = format!("{HEADER}{FRAME}{}", functions.format(""));

    let inputs = bodies.iter().flat_map(|body| [body; STATES]).map(|body| drawer.invocation(body)).collect_vec();
    let calls = inputs.iter().enumerate().map(|(index, input)| (&*names[index / STATES], input)).collect_vec();
    let results = evaluate(&text, &calls).into_iter().zip(emulate(&text, &calls)).enumerate();
    let differences = results.filter_map(|(index, results)| {
        let difference = match results {
            (Ok(ours), Ok(theirs)) => {
                let words =
                    |buffers: &[Buffer]| buffers.iter().flat_map(|it| Element::U32.lanes(&it.bytes)).collect_vec();
                let all =
                    itertools::izip!(0.., words(&inputs[index].buffers), words(&ours.buffers), words(&theirs.buffers));
                let (word, before, ours, theirs) = all.into_iter().find(|(_, _, ours, theirs)| ours != theirs)?;
                format!("word {word} was {before:#x}, is {ours:#x} and should be {theirs:#x}")
            }
            (ours, theirs) => format!("{:?} against {:?}", ours.err(), theirs.err()),
        };
        Some((&bodies[index / STATES], difference))
    });
    let report =
        differences.unique_by(|found| found.0).map(|(body, difference)| format!("{body}: {difference}")).join("\n");
    assert!(report.is_empty(), "{report}");
    assert!(bodies.len() >= 3400);
}

#[test]
fn a_mangled_instruction_runs_or_is_refused() {
    let (bodies, mut drawer) = bodies();
    let word = Regex::new(r"[\w-]+|\S").unwrap();
    let odd =
        ["", "pc", "sp", "zr", "-1", "0", "64", "4294967296", "-9223372036854775808", "[]", "{}", "s31", "d15", "é"];
    let input = drawer.invocation("");
    let (mut ran, mut refused) = (0, 0);
    for body in bodies.iter().cycle().take(40_000) {
        let random = &mut drawer.random;
        let mut pick =
            |text: &str| word.find_iter(text).map(|found| found.range()).collect_vec().choose(random).cloned().unwrap();
        let other = &bodies[(ran * 7 + refused) % bodies.len()];
        let (place, borrowed) = (pick(body), &other[pick(other)]);
        let mut mangled = body.clone();
        mangled.replace_range(place, if random.random() { borrowed } else { odd.choose(random).unwrap() });
        let text = format!("{HEADER}{FRAME}{}", function("f", &program(&mangled)));
        let result =
            std::panic::catch_unwind(|| evaluate(&text, &[("f", &input)])).unwrap_or_else(|_| panic!("{mangled}"));
        *if result[0].is_ok() { &mut ran } else { &mut refused } += 1;
    }
    assert!(ran > 2000 && refused > 37_000, "{ran} ran");
}
