//! The caller, the forwarder and the callee of a call in IR. Aggregates are taken apart, since not all can be stored.

use std::fmt::Write;

use itertools::Itertools;

use super::{IrType, element_name};
use crate::{
    machine::Type,
    program::{
        Language,
        call::{Call, CallValue, Record, StackObject, ValueRole, ValueShape},
        emit::{
            Linkage,
            call::{SHARED, Sides, called_by_caller, value_name},
        },
    },
};

struct IrCallWriter<'a> {
    out: &'a mut String,
    call: &'a Call,
    record: Record<'a>,
    name: &'a str,
    /// The type of each value.
    types: Vec<String>,
    temporaries: usize,
}

/// An element of a stack object, which its function reads back at the end.
struct ObjectElement<'a> {
    shape: &'a ValueShape,
    address: String,
    /// Where in the record the element is written.
    offset: usize,
}

/// Writes `sides` of a call. The caller is called `name`, and the names of the other functions start with that.
pub fn call(out: &mut String, name: &str, call: &Call, sides: Sides, linkage: Linkage) {
    let types = call.values.iter().map(|value| type_name(call, &value.shape)).collect();
    let mut writer = IrCallWriter { out, call, record: Record::of(call), name, types, temporaries: 0 };
    let head = writer.head("callee", &call.arguments().collect_vec(), call.variadic);
    if sides.has_callee() {
        writer.define(&head, linkage);
        writer.callee();
    } else {
        _ = writeln!(writer.out, "declare {head}");
    }
    if sides.has_caller() {
        writer.forwarder();
        writer.define(&format!("void @{name}(ptr %p)"), linkage);
        writer.caller();
    } else if linkage == Linkage::Opaque {
        _ = writeln!(writer.out, "\ndeclare void @{name}(ptr)");
    }
}

pub fn type_name(call: &Call, shape: &ValueShape) -> String {
    match *shape {
        ValueShape::Integer { bits, .. } | ValueShape::BitInt { bits, .. } => format!("i{bits}"),
        ValueShape::Float(element) => element_name(element).to_owned(),
        ValueShape::Vector(element, lanes) => IrType(Type::Vector(element, lanes)).to_string(),
        ValueShape::Array(ref element, count) => format!("[{count} x {}]", type_name(call, element)),
        ValueShape::Struct { ref members, .. } => {
            format!("{{ {} }}", members.iter().map(|it| type_name(call, it)).join(", "))
        }
        _ => call.model.type_name(shape, Language::Ir).expect("the target has the types that are generated for it"),
    }
}

/// The attribute that asks for `value` to be extended, with a space after it, or nothing.
pub fn extension(value: &CallValue) -> &'static str {
    match value.shape.integer().filter(|_| value.extended) {
        Some((_, true)) => "signext ",
        Some((_, false)) => "zeroext ",
        None => "",
    }
}

/// The line of inline assembly with which the callee writes its registers, or nothing if it writes none.
pub fn clobber_line(call: &Call) -> String {
    if call.written.is_empty() {
        return String::new();
    }
    let (names, instructions) = call.written_registers();
    let names = names.join("},~{");
    let code = instructions.join("\\0A");
    format!("  call void asm sideeffect \"{code}\", \"~{{{names}}},~{{memory}}\"()\n")
}

impl<'a> IrCallWriter<'a> {
    /// Writes an instruction, and returns the name of its result.
    fn compute(&mut self, instruction: std::fmt::Arguments) -> String {
        self.temporaries += 1;
        let name = format!("%t{}", self.temporaries);
        _ = writeln!(self.out, "  {name} = {instruction}");
        name
    }

    fn define(&mut self, head: &str, linkage: Linkage) {
        let (weak, noinline) = linkage.ir_words();
        let frame = if self.call.frame_pointer { r#" "frame-pointer"="all""# } else { "" };
        _ = writeln!(self.out, "\ndefine {weak}{head} nounwind{noinline}{frame} {{");
        self.temporaries = 0;
    }

    /// The calling convention and the result's type, as they stand before a function's name.
    fn returns(&self) -> String {
        let result = self.call.result().map(|(position, value)| [extension(value), &self.types[position]].concat());
        self.call.convention.map(|it| it.ir).into_iter().chain([result.as_deref().unwrap_or("void")]).join(" ")
    }

    /// `operand` with the type and the attribute of the value at `position`.
    fn typed(&self, position: usize, operand: &str) -> String {
        [&self.types[position], " ", extension(&self.call.values[position]), operand].concat()
    }

    fn parameter(&self, position: usize) -> String {
        format!("%{}", value_name(self.call, position))
    }

    /// The prototype of the callee or the forwarder, whichever `suffix` names.
    fn head(&self, suffix: &str, parameters: &[(usize, &CallValue)], variadic: bool) -> String {
        let parameters = parameters.iter().map(|&(position, _)| self.typed(position, &self.parameter(position)));
        format!(
            "{} @{}_{suffix}({})",
            self.returns(),
            self.name,
            parameters.chain(variadic.then(|| "...".to_owned())).join(", ")
        )
    }

    /// The type that a leaf has in the record.
    fn stored_type(&self, leaf: &ValueShape) -> String {
        match (leaf.integer(), leaf.stored_as()) {
            (Some(_), _) => format!("i{}", 8 * leaf.extent().count),
            (_, Some(vector)) => IrType(vector).to_string(),
            _ => type_name(self.call, leaf),
        }
    }

    /// Computes the address of a leaf at `offset` in the record, and returns it as the last operands of a load or
    /// store.
    fn address(&mut self, leaf: &ValueShape, offset: usize) -> String {
        let address = self.compute(format_args!("getelementptr i8, ptr %p, i32 {offset}"));
        format!("ptr {address}, align {}", self.record.sizes.alignment(leaf))
    }

    fn load_leaf(&mut self, leaf: &ValueShape, offset: usize) -> String {
        let ty = type_name(self.call, leaf);
        let stored = self.stored_type(leaf);
        let address = self.address(leaf, offset);
        let loaded = self.compute(format_args!("load {stored}, {address}"));
        if ty == stored { loaded } else { self.compute(format_args!("trunc {stored} {loaded} to {ty}")) }
    }

    fn store_leaf(&mut self, leaf: &ValueShape, offset: usize, mut operand: String, is_widened: bool) {
        let ty = type_name(self.call, leaf);
        let stored = if is_widened { "i64".to_owned() } else { self.stored_type(leaf) };
        if ty != stored {
            let opcode = if leaf.is_signed() { "sext" } else { "zext" };
            operand = self.compute(format_args!("{opcode} {ty} {operand} to {stored}"));
        }
        let address = self.address(leaf, offset);
        _ = writeln!(self.out, "  store {stored} {operand}, {address}");
    }

    /// Loads the value at `position` from the record's first half.
    fn load(&mut self, position: usize) -> String {
        let call = self.call;
        let mut whole = "undef".to_owned();
        for leaf in self.record.sizes.leaves(&call.values[position].shape) {
            let part = self.load_leaf(leaf.shape, self.record.sent(position) + leaf.offset);
            if leaf.path.is_empty() {
                return part;
            }
            let ty = self.types[position].clone();
            let inner = type_name(call, leaf.shape);
            let path = leaf.path.iter().join(", ");
            whole = self.compute(format_args!("insertvalue {ty} {whole}, {inner} {part}, {path}"));
        }
        whole
    }

    /// Stores `whole` as the value at `position` in the record's second half.
    fn store(&mut self, position: usize, whole: &str) {
        let value = &self.call.values[position];
        let ty = self.types[position].clone();
        for leaf in self.record.sizes.leaves(&value.shape) {
            let part = if leaf.path.is_empty() {
                whole.to_owned()
            } else {
                self.compute(format_args!("extractvalue {ty} {whole}, {}", leaf.path.iter().join(", ")))
            };
            self.store_leaf(leaf.shape, self.record.seen(position) + leaf.offset, part, value.is_widened());
        }
    }

    /// Allocates and fills one side's stack objects, and returns the elements that are used.
    fn objects(&mut self, in_callee: bool) -> Vec<ObjectElement<'a>> {
        let call = self.call;
        let mut elements = Vec::new();
        for (position, value, object) in call.stack_objects(in_callee) {
            let leaves = self.record.sizes.leaves(&value.shape);
            let ty = type_name(call, leaves[0].shape);
            let name = self.parameter(position);
            let mut count = (leaves.len() * object.stride()).to_string();
            if object.dynamic {
                let zero = self.compute(format_args!("load i32, ptr %p"));
                count = self.compute(format_args!("add i32 {zero}, {count}"));
            }
            let aligned =
                if object.over_aligned { format!(", align {}", StackObject::ALIGNMENT) } else { String::new() };
            _ = writeln!(self.out, "  {name} = alloca {ty}, i32 {count}{aligned}");
            for (index, leaf) in leaves.iter().enumerate() {
                let address =
                    self.compute(format_args!("getelementptr {ty}, ptr {name}, i32 {}", index * object.stride()));
                let sent = self.load_leaf(leaf.shape, self.record.sent(position) + leaf.offset);
                _ = writeln!(self.out, "  store volatile {ty} {sent}, ptr {address}");
                elements.push(ObjectElement {
                    shape: leaf.shape,
                    address,
                    offset: self.record.seen(position) + leaf.offset,
                });
            }
        }
        elements
    }

    fn read_back(&mut self, elements: Vec<ObjectElement>) {
        for ObjectElement { shape, address, offset } in elements {
            let element = self.compute(format_args!("load volatile {}, ptr {address}", type_name(self.call, shape)));
            self.store_leaf(shape, offset, element, false);
        }
    }

    /// Calls the function that `suffix` names, and returns its result if it has one. `marker` is `tail `, `musttail `
    /// or nothing.
    fn write_call(&mut self, marker: &str, suffix: &str, arguments: &[String]) -> Option<String> {
        let types = self.call.arguments().map(|(position, _)| &self.types[position]);
        let prototype = if self.call.variadic && suffix == "callee" {
            format!(" ({}, ...)", types.format(", "))
        } else {
            String::new()
        };
        let instruction =
            format!("{marker}call {}{prototype} @{}_{suffix}({})", self.returns(), self.name, arguments.join(", "));
        if self.call.result().is_none() {
            _ = writeln!(self.out, "  {instruction}");
            return None;
        }
        Some(self.compute(format_args!("{instruction}")))
    }

    fn write_return(&mut self, result: Option<String>) {
        let result =
            self.call.result().zip(result).map(|((position, _), result)| format!("{} {result}", self.types[position]));
        _ = writeln!(self.out, "  ret {}\n}}", result.as_deref().unwrap_or("void"));
    }

    fn callee(&mut self) {
        let call = self.call;
        _ = writeln!(self.out, "  %p = load ptr, ptr @{SHARED}");
        let elements = self.objects(true);
        self.out.push_str(&clobber_line(call));
        for (position, _) in call.arguments() {
            self.store(position, &self.parameter(position));
        }
        self.read_back(elements);
        let result = call.result().map(|(position, _)| self.load(position));
        self.write_return(result);
    }

    fn forwarder(&mut self) {
        let call = self.call;
        let Some(forwarder) = call.forwarder else { return };
        self.define(&self.head("forwarder", &call.forwarded(), false), Linkage::Opaque);
        _ = writeln!(self.out, "  %p = load ptr, ptr @{SHARED}");
        let arguments = call.arguments().map(|(position, value)| {
            let operand = if value.forwarded { self.parameter(position) } else { self.load(position) };
            self.typed(position, &operand)
        });
        let arguments = arguments.collect_vec();
        let result = self.write_call(if forwarder.must_tail { "musttail " } else { "tail " }, "callee", &arguments);
        self.write_return(result);
    }

    fn caller(&mut self) {
        let call = self.call;
        _ = writeln!(self.out, "  store ptr %p, ptr @{SHARED}");
        let elements = self.objects(false);
        let mut live = Vec::new();
        for position in call.values.iter().positions(|value| value.role == ValueRole::Live) {
            live.push((position, self.load(position)));
        }
        let mut arguments = Vec::new();
        for (position, _) in call.passed_by_caller() {
            let operand = self.load(position);
            arguments.push(self.typed(position, &operand));
        }
        let result = self.write_call("", called_by_caller(call), &arguments);
        if let Some(((position, _), result)) = call.result().zip(result) {
            self.store(position, &result);
        }
        for (position, operand) in live {
            self.store(position, &operand);
        }
        self.read_back(elements);
        self.write_return(None);
    }
}
