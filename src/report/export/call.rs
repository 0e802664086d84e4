//! Frees a generated call of its record.
//!
//! The generator passes each value from one slot of a buffer to another, and the callee finds that buffer through a
//! global. Here each slot becomes a global of its own, so that little is left but the signature. A side that is stored as
//! assembly cannot be changed, and keeps the record for its own slots.

use std::collections::BTreeMap;

use itertools::Itertools;
use regex::Captures;

use super::trial::Verified;
use crate::{
    finding::{Finding, RecordedCall},
    judge::{FailureKind, JudgeError, Symptom},
    machine::{Buffer, Element, Expectation, Global, Invocation, Outcome, Span},
    program::{
        Language,
        ir::{DataLayout, IrInstruction, IrModule, IrOperand, IrType},
    },
};

/// How the names of the globals start that are read, and of those that are written.
pub const SENT: &str = "sent";
pub const RECEIVED: &str = "received";

/// The global through which assembly finds the record, once the callee's source no longer defines it.
const SHARED_IN_ASSEMBLY: &str = "\n.data\n.p2align 3\n.globl shared\nshared:\n.zero 8\n";

patterns! {
    // A slot in C: the alias of its type, its offset, and the assignment to it if there is one.
    C_SLOT = r"\*\((\w+) \*\)\(p \+ (\d+)\)( = )?";
    C_ALIAS = r"typedef (.*) MAY_ALIAS (\w+);\n";
    C_ALIASING = r"(?ms)^#ifdef __clang__$.*?^#endif\n+";
    // In C and in IR, the lines with which the caller hands the record on, and the caller's prototype.
    HANDING_ON = "(?m)^(?:extern uint8_t \\*shared;\n|@shared = external .*|  shared = p;|  store ptr %p, ptr @shared\
                  |void kernel\\(uint8_t \\*p\\);|declare void @kernel\\(ptr\\))\n";
    // The lines with which the callee and the forwarder get it.
    TAKING_OVER = r"(?m)^  (?:uint8_t \*p = shared;|%p = load ptr, ptr @shared)\n";
    SHARED_DEFINITION = r"(?m)^(?:uint8_t \*shared;|@shared = global .*)\n+";
}

/// The slots that the sources use, by their offsets in the record, with whether each is written.
struct Slots {
    is_written: BTreeMap<usize, bool>,
    record_bytes: usize,
}

impl Slots {
    fn name(&self, offset: usize) -> String {
        let is_written = self.is_written[&offset];
        let role = if is_written { RECEIVED } else { SENT };
        match self.is_written.range(..offset).filter(|(_, other)| **other == is_written).count() {
            0 => role.to_owned(),
            before => format!("{role}{}", before + 1),
        }
    }

    /// The bytes from a slot's start to the next slot, or to the end of the record.
    fn room(&self, offset: usize) -> usize {
        let next = self.is_written.range(offset..).nth(1).map(|(next, _)| *next);
        next.unwrap_or(self.record_bytes).saturating_sub(offset)
    }
}

/// A load or a store of a slot in IR.
struct IrAccess<'a> {
    offset: usize,
    instruction: &'a IrInstruction,
    address: &'a IrOperand,
    /// The instruction that adds the offset, unless that is zero.
    step: Option<&'a IrInstruction>,
}

fn ir_accesses(module: &IrModule) -> Vec<IrAccess<'_>> {
    let mut accesses = Vec::new();
    for function in module.definitions() {
        let is_record = |operand: &IrOperand| operand.local().is_some_and(|local| function.locals[local] == "p");
        let steps = function.instructions.iter().filter(|it| it.opcode == "getelementptr");
        let steps = steps.filter(|it| it.operands.len() == 2 && is_record(&it.operands[0])).collect_vec();
        let loads_and_stores = function.instructions.iter().filter(|it| it.opcode == "load" || it.opcode == "store");
        accesses.extend(loads_and_stores.filter_map(|instruction| {
            let address = instruction.operands.last()?;
            let step = steps.iter().copied().find(|step| step.result == address.local());
            let offset = step.map_or(is_record(address).then_some(0), |step| step.operands[1].integer())?;
            Some(IrAccess { offset: usize::try_from(offset).ok()?, instruction, address, step })
        }));
    }
    accesses
}

fn slots_in(source: &str, language: Language) -> Vec<(usize, bool)> {
    if language == Language::C {
        return C_SLOT
            .captures_iter(source)
            .filter_map(|it| Some((it[2].parse().ok()?, it.get(3).is_some())))
            .collect();
    }
    ir_accesses(&IrModule::read(source)).iter().map(|it| (it.offset, it.instruction.opcode == "store")).collect()
}

/// IR with a global for each of its slots.
fn ir_with_globals(ir: &str, slots: &Slots, layout: &DataLayout) -> String {
    let module = IrModule::read(ir);
    let accesses = ir_accesses(&module);
    let steps = accesses.iter().filter_map(|access| Some((module.whole_lines(&access.step?.span), String::new())));
    let addresses =
        accesses.iter().map(|access| (access.address.span.clone(), format!("@{}", slots.name(access.offset))));
    let globals = accesses.iter().unique_by(|access| access.offset).sorted_by_key(|access| access.offset);
    let globals = globals.map(|&IrAccess { offset, instruction, .. }| {
        let ty = if instruction.opcode == "store" { &instruction.operands[0].ty } else { &instruction.ty };
        let contents = match ty.representation() {
            // No global can be scalable.
            IrType::Vector(_, lanes) if lanes.scalable => format!("[{} x i8] zeroinitializer", layout.stored_bytes(ty)),
            IrType::Integer(_) => format!("{ty} 0"),
            _ => format!("{ty} zeroinitializer"),
        };
        let alignment = instruction.attributes.number("align").map(|bytes| format!(", align {bytes}"));
        format!("@{} = global {contents}{}\n", slots.name(offset), alignment.unwrap_or_default())
    });
    globals.collect::<String>() + &module.edited(steps.unique().chain(addresses))
}

/// C with a global for each of its slots. `as_bytes` makes each an array of bytes, for types that no global can have.
fn c_with_globals(source: &str, slots: &Slots, as_bytes: bool) -> String {
    // A stack object's length adds the record's first byte, which is zero.
    let source = C_ALIASING.replace(source, "").replace("p[0]", "zero");
    let types: BTreeMap<_, _> = C_ALIAS.captures_iter(&source).map(|it| (it[2].to_owned(), it[1].to_owned())).collect();
    let mut globals = BTreeMap::new();
    let body = C_SLOT.replace_all(&source, |found: &Captures| {
        let (Ok(offset), Some(ty)) = (found[2].parse(), types.get(&found[1])) else { return found[0].to_owned() };
        let (name, assignment) = (slots.name(offset), found.get(3).map_or("", |it| it.as_str()));
        if as_bytes {
            globals.insert(offset, format!("_Alignas(64) char {name}[{}];\n", slots.room(offset)));
            format!("*({} *){name}{assignment}", &found[1])
        } else {
            globals.insert(offset, format!("{ty} {name};\n"));
            name + assignment
        }
    });
    let zero = source.contains(" + zero").then(|| "static volatile uint8_t zero;\n".to_owned());
    let body = C_ALIAS.replace_all(&body, if as_bytes { "typedef $1 __attribute__((may_alias)) $2;\n" } else { "" });
    let (types, functions) = body.split_at(body.find("__attribute__((weak").unwrap_or(0));
    format!("{types}{}\n{functions}", globals.into_values().chain(zero).format(""))
}

/// The call that gives each global the bytes of its slot, and expects of it what is expected of the slot. With
/// `keeps_record`, the other slots stay in the record.
fn call_with_globals(
    record: &Expectation,
    slots: &Slots,
    size_of: impl Fn(&str) -> Option<usize>,
    keeps_record: bool,
) -> Option<Expectation> {
    let (before, after) = (&record.invocation.buffers.first()?.bytes, &record.expected.buffers.first()?.bytes);
    let invocation = Invocation { arguments: Vec::new(), buffers: Vec::new(), ..record.invocation.clone() };
    let mut call =
        if keeps_record { record.clone() } else { Expectation::new(invocation, Outcome::default(), record.steps) };
    for (&offset, &is_written) in &slots.is_written {
        let name = slots.name(offset);
        let bytes = size_of(&name)?.min(slots.room(offset));
        let of_slot = |record: &[u8]| record.get(offset..offset + bytes).map(<[u8]>::to_vec);
        let (buffer, expected) = (Some(call.expected.buffers.len()), of_slot(after)?);
        let open = of_slot(&record.significant)?.into_iter().positions(|mask| mask != u8::MAX);
        call.ignored.extend(open.map(|start| Span { buffer, start, end: start + 1 }));
        call.ignored.extend(keeps_record.then_some(Span { buffer: Some(0), start: offset, end: offset + bytes }));
        let initial = if is_written { Vec::new() } else { of_slot(before)? };
        let element =
            if bytes.is_power_of_two() && bytes <= 8 { Element::unsigned(8 * bytes as u32) } else { Element::U8 };
        call.invocation.globals.push(Global { name, element, bytes, initial });
        call.expected.buffers.push(Buffer { element, bytes: expected });
    }
    Some(call)
}

impl Verified {
    /// Does nothing to a source that is no generated call.
    pub fn drop_record(&mut self) -> Result<(), JudgeError> {
        if !self.finding.is_of_call() {
            return Ok(());
        }
        // An array of bytes reaches to the next slot of a source, so it might cover one of the assembly's.
        let has_assembly = self.finding.other_side.as_ref().is_some_and(|other| other.is_assembled);
        let may_use_bytes =
            self.finding.language == Language::C && !(has_assembly && self.finding.kind == FailureKind::WrongValue);
        // With other code around it, a broken frame may show as a lost register in the place of a wild jump.
        let both_run = |own: &Symptom, other: &Symptom| own.call.is_some() && other.call.is_some();
        for as_bytes in [false].into_iter().chain(may_use_bytes.then_some(true)) {
            let Some(candidate) = self.with_globals(as_bytes, has_assembly)? else { continue };
            // An array of bytes must not make a wrong value of another failure.
            if self.adopt(candidate.clone())? || (!as_bytes && self.adopt_if(candidate, both_run)?) {
                break;
            }
        }
        Ok(())
    }

    fn with_globals(&self, as_bytes: bool, has_assembly: bool) -> Result<Option<Finding>, JudgeError> {
        let mut candidate = self.finding.clone();
        let Finding { source, other_side, call: Some(call), language, .. } = &mut candidate else { return Ok(None) };
        if let Some(other) = other_side.as_mut().filter(|_| has_assembly && SHARED_DEFINITION.is_match(source)) {
            other.assembly += SHARED_IN_ASSEMBLY;
        }
        let other = other_side.iter_mut().filter(|_| !has_assembly).map(|other| &mut other.source);
        let sources = [source].into_iter().chain(other).collect_vec();
        let is_written = sources.iter().flat_map(|source| slots_in(source, *language)).collect();
        let slots = Slots { is_written, record_bytes: call.expectation.significant.len() };
        let layout = DataLayout::new(self.tester.target.dialect().data_layout(), self.finding.vector_bits);

        let mut modules = Vec::new();
        for source in sources {
            let text = match language {
                Language::C => c_with_globals(source, &slots, as_bytes),
                Language::Ir | Language::Mir => ir_with_globals(source, &slots, &layout),
            };
            *source = SHARED_DEFINITION.replace(&TAKING_OVER.replace_all(&text, ""), "").into_owned();
            if !has_assembly {
                *source =
                    HANDING_ON.replace_all(source, "").replace("(uint8_t *p)", "(void)").replace("(ptr %p)", "()");
            }
            modules.push(self.module_of(source)?);
        }
        let size_of = |name: &str| {
            let variable = modules.iter().find_map(|module| module.variable(name))?;
            usize::try_from(layout.stored_bytes(&variable.ty)).ok()
        };
        let Some(expectation) = call_with_globals(&call.expectation, &slots, size_of, has_assembly) else {
            return Ok(None);
        };
        let globals = expectation.invocation.globals.iter().map(|global| global.name.clone());
        let buffer_names = has_assembly.then(|| "record".to_owned()).into_iter().chain(globals).collect();
        call.parameters.truncate(expectation.invocation.arguments.len());
        *call = RecordedCall { buffer_names, expectation, actual: None, ..call.clone() };
        Ok(Some(candidate))
    }
}
