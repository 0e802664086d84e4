//! The kernel, the forwarder and the callee of a wave's call in IR.

use std::fmt::Write;

use itertools::Itertools;

use super::{
    Declarations,
    call::{clobbering, extension, type_name},
    wave,
};
use crate::program::{
    call::{
        Call, CallValue, Leaf, StackObject, ValueRole,
        wave::{HASH_FACTOR, HASH_ROTATION, Side},
    },
    emit::{
        Linkage,
        call::{Sides, value_name},
    },
    kernel::Waves,
};

struct WaveCallWriter<'a> {
    out: &'a mut String,
    waves: &'a dyn Waves,
    call: &'a Call,
    name: &'a str,
    hash: String,
    temporaries: usize,
}

pub fn call(
    out: &mut String,
    declarations: &mut Declarations,
    waves: &dyn Waves,
    name: &str,
    call: &Call,
    (sides, linkage): (Sides, Linkage),
) {
    declarations.insert("declare i32 @llvm.fshl.i32(i32, i32, i32)".to_owned());
    let mut writer = WaveCallWriter { out, waves, call, name, hash: String::new(), temporaries: 0 };
    let parameters = call.arguments().map(|(position, _)| format!("%{}", value_name(call, position))).collect_vec();
    if sides.has_callee() {
        writer.define("callee", &parameters, linkage);
        writer.out.push_str(&clobbering(call));
        let result = call.as_callee(&mut writer, &parameters);
        writer.give(&result);
    } else {
        _ = writeln!(writer.out, "declare hidden {}", writer.signature("callee", &parameters));
    }
    if !sides.has_caller() {
        return;
    }
    if call.forwarder.is_some() {
        writer.define("forwarder", &parameters, Linkage::Opaque);
        let result = writer.compute(format!("tail call {}", writer.signature("callee", &parameters)));
        writer.give(&result);
    }
    writer.out.push('\n');
    wave::open(writer.out, declarations, waves, name);
    let (pointer, entry_end) = (wave::pointer(waves), writer.out.len());
    _ = writeln!(
        writer.out,
        "  %first = load i32, {pointer} %own
  %takes.part = icmp slt i32 %first, 0
  br i1 %takes.part, label %calling, label %done
calling:"
    );
    (writer.hash, writer.temporaries) = ("0".to_owned(), 0);
    call.as_caller(&mut writer);
    _ = writeln!(writer.out, "  store i32 {}, {pointer} %own\n  br label %done\ndone:\n  ret void\n}}", writer.hash);
    // An object outside the entry block would be a dynamic one.
    let body = out.split_off(entry_end);
    let (objects, rest): (Vec<_>, Vec<_>) = body.split_inclusive('\n').partition(|line| line.contains("= alloca"));
    out.extend(objects.into_iter().chain(rest));
}

impl<'a> WaveCallWriter<'a> {
    fn compute(&mut self, instruction: String) -> String {
        self.temporaries += 1;
        let name = format!("%t{}", self.temporaries);
        _ = writeln!(self.out, "  {name} = {instruction}");
        name
    }

    /// What follows `define` or `call`, with `arguments` in the callee's order.
    fn signature(&self, function: &str, arguments: &[String]) -> String {
        let (call, result) = (self.call, self.call.wave_result());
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
        let (weak, noinline) = if linkage == Linkage::Opaque { ("weak ", " noinline") } else { ("", "") };
        _ = writeln!(self.out, "\ndefine {weak}hidden {} nounwind{noinline} {{", self.signature(function, parameters));
        (self.hash, self.temporaries) = ("0".to_owned(), 0);
    }

    fn give(&mut self, result: &str) {
        _ = writeln!(self.out, "  ret {} {result}\n}}", type_name(self.call, &self.call.wave_result().shape));
    }

    fn cast(&mut self, verb: &str, from: &str, operand: String, to: &str) -> String {
        if from == to { operand } else { self.compute(format!("{verb} {from} {operand} to {to}")) }
    }

    /// A leaf's own type, the integer of its bits, that integer in whole words, and those words as a vector.
    fn types(&self, leaf: &Leaf) -> [String; 4] {
        let (bits, words) = (leaf.shape.bits(), leaf.shape.bits().div_ceil(32));
        let vector = if words == 1 { "i32".to_owned() } else { format!("<{words} x i32>") };
        [type_name(self.call, leaf.shape), format!("i{bits}"), format!("i{}", 32 * words), vector]
    }

    /// A value whose leaves are cut from the vectors of words that `words` gives.
    fn assemble(&mut self, value: &CallValue, mut words: impl FnMut(&mut Self, usize, &Leaf) -> String) -> String {
        let (ty, mut whole) = (type_name(self.call, &value.shape), "undef".to_owned());
        for (number, leaf) in self.call.model.sizes(0).leaves(&value.shape).iter().enumerate() {
            let ([own, bits, padded, vector], mut part) = (self.types(leaf), words(self, number, leaf));
            if bits == padded {
                part = self.cast("bitcast", &vector, part, &own);
            } else {
                for (verb, from, to) in
                    [("bitcast", &vector, &padded), ("trunc", &padded, &bits), ("bitcast", &bits, &own)]
                {
                    part = self.cast(verb, from, part, to);
                }
            }
            whole = match leaf.path.is_empty() {
                true => part,
                false => {
                    self.compute(format!("insertvalue {ty} {whole}, {own} {part}, {}", leaf.path.iter().join(", ")))
                }
            };
        }
        whole
    }

    fn extract(&mut self, value: &CallValue, whole: &str, leaf: &Leaf) -> String {
        let (ty, path) = (type_name(self.call, &value.shape), leaf.path.iter().join(", "));
        if path.is_empty() { whole.to_owned() } else { self.compute(format!("extractvalue {ty} {whole}, {path}")) }
    }

    fn mix(&mut self, word: &str) {
        let rotated =
            self.compute(format!("call i32 @llvm.fshl.i32(i32 {0}, i32 {0}, i32 {HASH_ROTATION})", self.hash));
        self.hash = self.compute(format!("add i32 {rotated}, {word}"));
    }

    /// The address of a stack object's element, with its type.
    fn element(&mut self, value: &CallValue, object: &str, index: usize) -> String {
        let pointer = format!("ptr addrspace({})", self.waves.address_spaces()[1]);
        let stride = if let ValueRole::Object(object) = value.role { object.stride() } else { 1 };
        let address = self.compute(format!("getelementptr i32, {pointer} {object}, i32 {}", index * stride));
        format!("{pointer} {address}")
    }
}

impl Side for WaveCallWriter<'_> {
    type Whole = String;

    fn read(&mut self, position: usize, value: &CallValue) -> String {
        let (pointer, base) = (wave::pointer(self.waves), if value.uniform { "%buffer" } else { "%own" });
        self.assemble(value, |writer, number, leaf| {
            let offset = Call::source_offset(position, number);
            let address = writer.compute(format!("getelementptr i8, {pointer} {base}, i32 {offset}"));
            writer.compute(format!("load {}, {pointer} {address}, align 4", writer.types(leaf)[3]))
        })
    }

    fn invent(&mut self, value: &CallValue) -> String {
        self.hash = self.compute(format!("mul i32 {}, {}", self.hash, HASH_FACTOR as i32));
        self.assemble(value, |writer, _, leaf| {
            let ([.., vector], words) = (writer.types(leaf), leaf.shape.bits().div_ceil(32));
            (0..words).fold("undef".to_owned(), |whole, index| {
                writer.mix("1");
                let word = writer.hash.clone();
                if words == 1 {
                    word
                } else {
                    writer.compute(format!("insertelement {vector} {whole}, i32 {word}, i32 {index}"))
                }
            })
        })
    }

    fn absorb(&mut self, value: &CallValue, whole: &String) {
        for leaf in self.call.model.sizes(0).leaves(&value.shape) {
            let ([own, bits, padded, vector], mut part) = (self.types(&leaf), self.extract(value, whole, &leaf));
            let widen = if leaf.shape.integer().is_some_and(|(_, signed)| signed) { "sext" } else { "zext" };
            if bits == padded {
                part = self.cast("bitcast", &own, part, &vector);
            } else {
                for (verb, from, to) in
                    [("bitcast", &own, &bits), (widen, &bits, &padded), ("bitcast", &padded, &vector)]
                {
                    part = self.cast(verb, from, part, to);
                }
            }
            let words = leaf.shape.bits().div_ceil(32);
            for index in 0..words {
                let word = if words == 1 {
                    part.clone()
                } else {
                    self.compute(format!("extractelement {vector} {part}, i32 {index}"))
                };
                self.mix(&word);
            }
        }
    }

    fn park(&mut self, value: &CallValue, whole: String) -> String {
        let (ValueRole::Object(object), leaves) = (value.role, self.call.model.sizes(0).leaves(&value.shape)) else {
            return whole;
        };
        let (count, alignment) =
            (leaves.len() * object.stride(), if object.over_aligned { StackObject::ALIGNMENT } else { 4 });
        let space = self.waves.address_spaces()[1];
        let name = self.compute(format!("alloca [{count} x i32], align {alignment}, addrspace({space})"));
        for (index, leaf) in leaves.iter().enumerate() {
            let (word, address) = (self.extract(value, &whole, leaf), self.element(value, &name, index));
            _ = writeln!(self.out, "  store volatile i32 {word}, {address}");
        }
        name
    }

    fn fetch(&mut self, value: &CallValue, object: String) -> String {
        self.assemble(value, |writer, index, _| {
            let address = writer.element(value, &object, index);
            writer.compute(format!("load volatile i32, {address}"))
        })
    }

    fn invoke(&mut self, arguments: Vec<String>) -> String {
        let function = if self.call.forwarder.is_some() { "forwarder" } else { "callee" };
        self.compute(format!("call {}", self.signature(function, &arguments)))
    }
}
