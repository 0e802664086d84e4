//! The kernel, the forwarder and the callee of a wave's call in IR.

use std::fmt::Write;

use itertools::Itertools;

use super::{
    Declarations,
    call::{clobber_line, extension, type_name},
    wave,
};
use crate::program::{
    call::{
        Call, CallValue, Leaf, StackObject, ValueRole,
        wave::{HASH_FACTOR, HASH_ROTATION, Side},
    },
    emit::{
        Linkage,
        call::{Sides, called_by_caller, value_name},
    },
    kernel::Waves,
};

struct WaveCallWriter<'a> {
    out: &'a mut String,
    waves: &'a dyn Waves,
    call: &'a Call,
    name: &'a str,
    /// The operand that holds the current function's hash so far.
    hash: String,
    temporaries: usize,
}

/// The types that a leaf goes through on its way to or from words.
struct LeafTypes {
    own: String,
    /// The integer with the leaf's bits.
    integer: String,
    /// That integer, widened to whole words.
    padded: String,
    /// Those words as a vector, or `i32` for a single one.
    words: String,
}

/// Writes `sides` of a call. The caller is the kernel `name`.
pub fn call(
    out: &mut String,
    declarations: &mut Declarations,
    waves: &dyn Waves,
    name: &str,
    call: &Call,
    sides: Sides,
    linkage: Linkage,
) {
    declarations.insert("declare i32 @llvm.fshl.i32(i32, i32, i32)".to_owned());
    let mut writer = WaveCallWriter { out, waves, call, name, hash: String::new(), temporaries: 0 };
    let parameters = call.arguments().map(|(position, _)| format!("%{}", value_name(call, position))).collect_vec();
    if sides.has_callee() {
        writer.define("callee", &parameters, linkage);
        writer.out.push_str(&clobber_line(call));
        let result = call.as_callee(&mut writer, &parameters);
        writer.write_return(&result);
    } else {
        _ = writeln!(writer.out, "declare hidden {}", writer.signature("callee", &parameters));
    }
    if !sides.has_caller() {
        return;
    }
    if call.forwarder.is_some() {
        writer.define("forwarder", &parameters, Linkage::Opaque);
        let result = writer.compute(format!("tail call {}", writer.signature("callee", &parameters)));
        writer.write_return(&result);
    }
    writer.out.push('\n');
    wave::open(writer.out, declarations, waves, name);
    let pointer = wave::pointer(waves);
    let entry_end = writer.out.len();
    _ = writeln!(
        writer.out,
        "  %first = load i32, {pointer} %own
  %takes.part = icmp slt i32 %first, 0
  br i1 %takes.part, label %calling, label %done
calling:"
    );
    writer.start_function();
    call.as_caller(&mut writer);
    _ = writeln!(writer.out, "  store i32 {}, {pointer} %own\n  br label %done\ndone:\n  ret void\n}}", writer.hash);
    // An `alloca` outside the entry block would be a dynamic one, so all are moved there.
    let body = out.split_off(entry_end);
    let (objects, rest): (Vec<_>, Vec<_>) = body.split_inclusive('\n').partition(|line| line.contains("= alloca"));
    out.extend(objects.into_iter().chain(rest));
}

impl<'a> WaveCallWriter<'a> {
    /// Writes an instruction, and returns the name of its result.
    fn compute(&mut self, instruction: String) -> String {
        self.temporaries += 1;
        let name = format!("%t{}", self.temporaries);
        _ = writeln!(self.out, "  {name} = {instruction}");
        name
    }

    /// What follows `define` or `call`, with `arguments` in the callee's order.
    fn signature(&self, function: &str, arguments: &[String]) -> String {
        let call = self.call;
        let result = call.wave_result();
        let typed = call.arguments().zip(arguments).map(|((_, value), operand)| {
            let place = if value.uniform { "inreg " } else { "" };
            format!("{} {place}{}{operand}", type_name(call, &value.shape), extension(value))
        });
        let mut typed = typed.collect_vec();
        if function == "forwarder" && call.forwarder.is_some_and(|forwarder| forwarder.reversed) {
            typed.reverse();
        }
        let convention = call.convention.map_or(String::new(), |it| format!("{} ", it.ir));
        let returns = [convention.as_str(), extension(result), &type_name(call, &result.shape)].concat();
        format!("{returns} @{}_{function}({})", self.name, typed.join(", "))
    }

    fn define(&mut self, function: &str, parameters: &[String], linkage: Linkage) {
        let (weak, noinline) = linkage.ir_words();
        _ = writeln!(self.out, "\ndefine {weak}hidden {} nounwind{noinline} {{", self.signature(function, parameters));
        self.start_function();
    }

    fn start_function(&mut self) {
        self.hash = "0".to_owned();
        self.temporaries = 0;
    }

    fn write_return(&mut self, result: &str) {
        _ = writeln!(self.out, "  ret {} {result}\n}}", type_name(self.call, &self.call.wave_result().shape));
    }

    /// Casts `operand`, unless the two types are the same.
    fn cast(&mut self, opcode: &str, from: &str, operand: String, to: &str) -> String {
        if from == to { operand } else { self.compute(format!("{opcode} {from} {operand} to {to}")) }
    }

    fn types(&self, leaf: &Leaf) -> LeafTypes {
        let bits = leaf.shape.bits();
        let count = bits.div_ceil(32);
        LeafTypes {
            own: type_name(self.call, leaf.shape),
            integer: format!("i{bits}"),
            padded: format!("i{}", 32 * count),
            words: if count == 1 { "i32".to_owned() } else { format!("<{count} x i32>") },
        }
    }

    /// Builds a value leaf by leaf. `words_of` is told the number of a leaf, and gives the words that it is cut from.
    fn assemble(&mut self, value: &CallValue, mut words_of: impl FnMut(&mut Self, usize, &Leaf) -> String) -> String {
        let ty = type_name(self.call, &value.shape);
        let mut whole = "undef".to_owned();
        for (number, leaf) in self.call.model.sizes(0).leaves(&value.shape).iter().enumerate() {
            let LeafTypes { own, integer, padded, words } = self.types(leaf);
            let mut part = words_of(self, number, leaf);
            if integer == padded {
                part = self.cast("bitcast", &words, part, &own);
            } else {
                part = self.cast("bitcast", &words, part, &padded);
                part = self.cast("trunc", &padded, part, &integer);
                part = self.cast("bitcast", &integer, part, &own);
            }
            whole = if leaf.path.is_empty() {
                part
            } else {
                self.compute(format!("insertvalue {ty} {whole}, {own} {part}, {}", leaf.path.iter().join(", ")))
            };
        }
        whole
    }

    /// Takes one leaf out of the value `whole`.
    fn extract(&mut self, value: &CallValue, whole: &str, leaf: &Leaf) -> String {
        let ty = type_name(self.call, &value.shape);
        let path = leaf.path.iter().join(", ");
        if path.is_empty() { whole.to_owned() } else { self.compute(format!("extractvalue {ty} {whole}, {path}")) }
    }

    /// Adds one word to the hash.
    fn mix(&mut self, word: &str) {
        let rotated =
            self.compute(format!("call i32 @llvm.fshl.i32(i32 {0}, i32 {0}, i32 {HASH_ROTATION})", self.hash));
        self.hash = self.compute(format!("add i32 {rotated}, {word}"));
    }

    /// The address of a stack object's element, with its type.
    fn element(&mut self, value: &CallValue, object: &str, index: usize) -> String {
        let pointer = format!("ptr addrspace({})", self.waves.stack_address_space());
        let stride = if let ValueRole::Object(object) = value.role { object.stride() } else { 1 };
        let address = self.compute(format!("getelementptr i32, {pointer} {object}, i32 {}", index * stride));
        format!("{pointer} {address}")
    }
}

impl Side for WaveCallWriter<'_> {
    type Value = String;

    fn read(&mut self, position: usize, value: &CallValue) -> String {
        let pointer = wave::pointer(self.waves);
        let base = if value.uniform { "%buffer" } else { "%own" };
        self.assemble(value, |writer, number, leaf| {
            let offset = Call::source_offset(position, number);
            let address = writer.compute(format!("getelementptr i8, {pointer} {base}, i32 {offset}"));
            writer.compute(format!("load {}, {pointer} {address}, align 4", writer.types(leaf).words))
        })
    }

    fn derive_from_hash(&mut self, value: &CallValue) -> String {
        self.hash = self.compute(format!("mul i32 {}, {}", self.hash, HASH_FACTOR as i32));
        self.assemble(value, |writer, _, leaf| {
            let words = writer.types(leaf).words;
            let count = leaf.shape.bits().div_ceil(32);
            let mut whole = "undef".to_owned();
            for index in 0..count {
                writer.mix("1");
                let word = writer.hash.clone();
                whole = if count == 1 {
                    word
                } else {
                    writer.compute(format!("insertelement {words} {whole}, i32 {word}, i32 {index}"))
                };
            }
            whole
        })
    }

    fn add_to_hash(&mut self, value: &CallValue, whole: &String) {
        for leaf in self.call.model.sizes(0).leaves(&value.shape) {
            let LeafTypes { own, integer, padded, words } = self.types(&leaf);
            let mut part = self.extract(value, whole, &leaf);
            if integer == padded {
                part = self.cast("bitcast", &own, part, &words);
            } else {
                let extension = if leaf.shape.is_signed() { "sext" } else { "zext" };
                part = self.cast("bitcast", &own, part, &integer);
                part = self.cast(extension, &integer, part, &padded);
                part = self.cast("bitcast", &padded, part, &words);
            }
            let count = leaf.shape.bits().div_ceil(32);
            for index in 0..count {
                let word = if count == 1 {
                    part.clone()
                } else {
                    self.compute(format!("extractelement {words} {part}, i32 {index}"))
                };
                self.mix(&word);
            }
        }
    }

    fn store_object(&mut self, value: &CallValue, whole: String) -> String {
        let ValueRole::Object(object) = value.role else { return whole };
        let leaves = self.call.model.sizes(0).leaves(&value.shape);
        let count = leaves.len() * object.stride();
        let alignment = if object.over_aligned { StackObject::ALIGNMENT } else { 4 };
        let space = self.waves.stack_address_space();
        let name = self.compute(format!("alloca [{count} x i32], align {alignment}, addrspace({space})"));
        for (index, leaf) in leaves.iter().enumerate() {
            let word = self.extract(value, &whole, leaf);
            let address = self.element(value, &name, index);
            _ = writeln!(self.out, "  store volatile i32 {word}, {address}");
        }
        name
    }

    fn load_object(&mut self, value: &CallValue, object: String) -> String {
        self.assemble(value, |writer, index, _| {
            let address = writer.element(value, &object, index);
            writer.compute(format!("load volatile i32, {address}"))
        })
    }

    fn make_call(&mut self, arguments: Vec<String>) -> String {
        let function = called_by_caller(self.call);
        self.compute(format!("call {}", self.signature(function, &arguments)))
    }
}
