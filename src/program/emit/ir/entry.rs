//! The `run` entry in IR.

use std::fmt::Write;

use itertools::Itertools;

use super::{IrType, element_name, literal, typed_lanes};
use crate::{
    machine::Element,
    program::emit::entry::{EntryFunction, HASH_PRIME, HASH_START},
};

/// Writes the globals and the entry that calls `function`.
pub fn entry(out: &mut String, entry: &EntryFunction, function: &str) {
    for global in &entry.globals {
        let length = global.lanes.len();
        let element = element_name(global.element);
        let lanes = if global.lanes.iter().all(|&lane| lane == 0) {
            "zeroinitializer".to_owned()
        } else {
            format!("[{}]", typed_lanes(global.element, global.lanes.iter().copied()))
        };
        _ = writeln!(out, "@{} = global [{length} x {element}] {lanes}, align {}", global.name, entry.alignment);
    }

    out.push_str("\ndefine i32 @run() nounwind {\n");
    let mut arguments = Vec::new();
    for passed in &entry.arguments {
        let ty = IrType(passed.ty);
        let global = &entry.globals[passed.global];
        let name = &global.name;
        arguments.push(match passed.offset {
            0 if passed.ty.is_pointer() => format!("ptr @{name}"),
            0 => {
                _ = writeln!(out, "  %{name} = load volatile {ty}, ptr @{name}");
                format!("{ty} %{name}")
            }
            offset => format!("ptr getelementptr ({}, ptr @{name}, i32 {offset})", element_name(global.element)),
        });
    }
    let call = format!("@{function}({})", arguments.join(", "));
    _ = match entry.result.as_ref().map(|result| IrType(result.ty)) {
        Some(ty) => writeln!(out, "  %result = call {ty} {call}\n  store volatile {ty} %result, ptr @result"),
        None => writeln!(out, "  call void {call}"),
    };
    if entry.record_alignment.is_some() {
        _ = writeln!(out, "  call void @keep_significant(i32 {})", entry.globals[0].lanes.len());
    }
    let mut hash = (HASH_START as i32).to_string();
    for global in entry.checked() {
        let (name, length) = (&global.name, global.lanes.len());
        if global.expects_nan() {
            _ = writeln!(out, "  call void @make_nans_alike_{}(ptr @{name}, i32 {length})", global.element);
        }
        _ = writeln!(
            out,
            "  %hash.{name} = call i32 @checksum(i32 {hash}, ptr @{name}, i32 {})",
            length * global.element.bytes()
        );
        hash = format!("%hash.{name}");
    }
    _ = writeln!(out, "  ret i32 {hash}\n}}");
    helpers(out, entry);
}

/// Writes the functions that the entry calls to mask and hash its globals.
fn helpers(out: &mut String, entry: &EntryFunction) {
    let step = format!(
        "  %before = phi i32 [ %start, %entry ], [ %after, %loop ]
  %at = getelementptr i8, ptr %data, i32 %i
  %byte = load volatile i8, ptr %at
  %word = zext i8 %byte to i32
  %mixed = xor i32 %before, %word
  %after = mul i32 %mixed, {HASH_PRIME}"
    );
    counted_loop(out, "i32 @checksum(i32 %start, ptr %data, i32 %count)", &step, "i32 %after");
    if entry.record_alignment.is_some() {
        let step = "  %at = getelementptr i64, ptr @record, i32 %i
  %beside = getelementptr i64, ptr @significant, i32 %i
  %bits = load volatile i64, ptr %at
  %mask = load volatile i64, ptr %beside
  %kept = and i64 %bits, %mask
  store volatile i64 %kept, ptr %at";
        counted_loop(out, "void @keep_significant(i32 %count)", step, "void");
    }
    for element in entry.checked().filter(|global| global.expects_nan()).map(|global| global.element).unique() {
        let ty = element_name(Element::unsigned(element.bits));
        let [magnitude, infinity, nan] = [element.sign_bit() - 1, element.infinity(), element.default_nan()]
            .map(|bits| literal(Element::unsigned(element.bits), bits));
        let step = format!(
            "  %at = getelementptr {ty}, ptr %data, i32 %i
  %bits = load volatile {ty}, ptr %at
  %magnitude = and {ty} %bits, {magnitude}
  %nan = icmp ugt {ty} %magnitude, {infinity}
  %alike = select i1 %nan, {ty} {nan}, {ty} %bits
  store volatile {ty} %alike, ptr %at"
        );
        counted_loop(out, &format!("void @make_nans_alike_{element}(ptr %data, i32 %count)"), &step, "void");
    }
}

/// Writes a function that runs the instructions `step` for each `%i` below `%count`, and at least once.
fn counted_loop(out: &mut String, signature: &str, step: &str, result: &str) {
    _ = writeln!(
        out,
        "
define internal {signature} nounwind noinline {{
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
{step}
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %exit
exit:
  ret {result}
}}"
    );
}
