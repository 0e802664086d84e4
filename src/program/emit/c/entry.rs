//! The `run` entry in C.

use std::fmt::Write;

use itertools::Itertools;

use super::{Types, expression::fill, literal};
use crate::{
    machine::{Element, Type},
    program::{
        Dialect,
        emit::entry::{EntryArgument, EntryFunction, HASH_PRIME, HASH_START},
        kernel::Op,
    },
};

/// Writes the globals and the entry that calls `function`. `header` says whether the source includes the target's
/// header.
pub fn entry(out: &mut String, dialect: &dyn Dialect, header: bool, entry: &EntryFunction, function: &str) {
    let types = Types { dialect, header };
    let values: Vec<&EntryArgument> = entry.arguments.iter().chain(&entry.result).collect();
    for (index, global) in entry.globals.iter().enumerate() {
        let ty = types.element(global.element);
        let name = &global.name;
        // An initialiser is converted to the element's type, so it needs no suffix.
        let initialiser = |&lane: &u64| literal(global.element, lane).trim_end_matches(['u', 'l']).to_owned();
        let lanes = global.lanes.iter().map(initialiser).collect_vec();
        let is_scalar = values.iter().any(|passed| passed.global == index && matches!(passed.ty, Type::Scalar(_)));
        out.extend(entry.record_alignment.map(|alignment| format!("_Alignas({alignment}) ")));
        _ = match lanes.len() {
            _ if is_scalar => writeln!(out, "volatile {ty} {name} = {};", lanes[0]),
            length if global.lanes.iter().all(|&lane| lane == 0) => writeln!(out, "{ty} {name}[{length}];"),
            length => writeln!(
                out,
                "{ty} {name}[{length}] = {{{}}};",
                lanes.chunks(8).map(|line| line.join(", ")).format(",\n    ")
            ),
        };
    }

    _ = writeln!(
        out,
        "
static uint32_t checksum(uint32_t hash, const volatile void *data, int size) {{
  for (int i = 0; i < size; i++) hash = (hash ^ ((const volatile uint8_t *)data)[i]) * {HASH_PRIME:#x};
  return hash;
}}

uint32_t run(void) {{"
    );
    // Scalable vectors cannot be globals, so all vectors go through the target's own loads and stores.
    let access = |op, passed: &EntryArgument, value: Option<String>| {
        let operand_types = [Type::Pointer(passed.ty.element()), Type::Scalar(Element::S32), passed.ty];
        let operands =
            [entry.globals[passed.global].name.clone(), "0".to_owned()].into_iter().chain(value).collect_vec();
        let template = dialect.c_operation(op, &operand_types[..operands.len()], (op == Op::Load).then_some(passed.ty));
        fill(&template.expect("every register type can be loaded and stored"), &operands, Some(passed.ty), types)
    };
    let arguments = entry.arguments.iter().map(|passed| match (passed.offset, &entry.globals[passed.global].name) {
        _ if passed.ty.is_vector() => access(Op::Load, passed, None),
        (0, name) if entry.record_alignment.is_some() => format!("(uint8_t *){name}"),
        (0, name) => name.clone(),
        (offset, name) => format!("{name} + {offset}"),
    });
    let call = format!("{function}({})", arguments.format(", "));
    _ = match &entry.result {
        Some(result) if result.ty.is_vector() => writeln!(out, "  {};", access(Op::Store, result, Some(call))),
        Some(_) => writeln!(out, "  result = {call};"),
        None => writeln!(out, "  {call};"),
    };
    if entry.record_alignment.is_some() {
        let length = entry.globals[0].lanes.len();
        _ = writeln!(out, "  for (volatile int i = 0; i < {length}; i++) record[i] &= significant[i];");
    }
    _ = writeln!(out, "  uint32_t hash = {HASH_START:#x};");
    for global in entry.checked() {
        let name = &global.name;
        if global.expects_nan() {
            let ty = types.element(global.element);
            let length = global.lanes.len();
            let nan = literal(global.element, global.element.default_nan());
            _ = writeln!(
                out,
                "  for (volatile {ty} *lane = (volatile {ty} *)&{name}, *end = lane + {length}; lane < end; lane++)"
            );
            _ = writeln!(out, "    if (*lane != *lane) *lane = {nan};");
        }
        _ = writeln!(out, "  hash = checksum(hash, &{name}, sizeof {name});");
    }
    out.push_str("  return hash;\n}\n");
}
