//! The sanitized build's checks for integer operations that are undefined or give poison, as LLVM's language reference
//! defines them.
//!
//! Poison counts as undefined at once, though the code may never use it. That drops some valid inputs, but raises no
//! false alarm.

use itertools::Itertools;

use super::{Port, rewrite::Rewriter};
use crate::{
    machine::Element,
    program::ir::{IrInstruction, NumericType, has_word, split_type, typed_value},
};

/// The flags that make a result poison if what they promise is false.
const PROMISES: [&str; 6] = ["nsw", "nuw", "exact", "disjoint", "nneg", "samesign"];

impl Rewriter<'_> {
    /// An integer of the shape of `like`, with `value` in each lane.
    fn splat(&mut self, like: NumericType, value: i64) -> String {
        let lane = format!("i{}", like.element.bits);
        if like.lanes.is_none() {
            return value.to_string();
        }
        let ty = like.with_lane(&lane);
        let first = self.value(format!("insertelement {ty} zeroinitializer, {lane} {value}, i32 0"));
        self.value(format!(
            "shufflevector {ty} {first}, {ty} zeroinitializer, {} zeroinitializer",
            like.with_lane("i32")
        ))
    }

    /// Adds `line`, with the checks that it needs.
    pub(super) fn integers(&mut self, line: &str, instruction: IrInstruction) {
        let IrInstruction { name, opcode, flags, rest } = instruction;
        let call = instruction.call();
        let operands = instruction.operands();
        let symbol = call.as_ref().map_or("", |call| call.symbol);
        let first = operands.first().copied().unwrap_or_default();
        let second = operands.get(1).copied().unwrap_or_default();
        match opcode {
            "unreachable" if !self.has_sanitizer_checks => self.store(Port::Undefined, "i8", "1"),
            "load" | "store" if !self.has_sanitizer_checks => {
                self.alignment(line, split_type(first).map_or("", |(ty, _)| ty), second)
            }
            _ => {}
        }
        let (first, to) = first.rsplit_once(" to ").filter(|_| call.is_none()).unwrap_or((first, ""));
        let typed = typed_value(first).and_then(|(ty, value)| Some((ty, value, NumericType::read(ty)?)));
        let Some((ty, a, like)) =
            typed.filter(|(.., like)| !self.has_sanitizer_checks || like.lanes.is_some() || call.is_some())
        else {
            self.line(line.to_owned());
            // The type has no check here, such as an integer of over 64 bits, so only a doubt can be raised.
            let can_fail = has_word(flags, &PROMISES)
                || ["shl", "lshr", "ashr", "udiv", "sdiv", "urem", "srem"].contains(&opcode) && second.starts_with('%');
            if can_fail && !self.has_sanitizer_checks {
                self.store(Port::Doubtful, "i8", "1");
            }
            return;
        };
        let undefined = |this: &mut Self, condition| this.forbid(Port::Undefined, like, condition);
        let has = |flag| has_word(flags, &[flag]);
        let b = second;
        let bits = like.element.bits;
        let zero = "zeroinitializer";
        let is_poison_at_edge = second == "i1 true" || second == "i1 1";

        match (opcode, symbol.split('.').nth(1).unwrap_or_default()) {
            ("shl" | "lshr" | "ashr", _) if b.parse::<u32>().ok().is_none_or(|amount| amount >= bits) => {
                let width = self.splat(like, bits.into());
                undefined(self, format!("icmp uge {ty} {b}, {width}"));
            }
            ("udiv" | "urem", _) => undefined(self, format!("icmp eq {ty} {b}, {zero}")),
            ("sdiv" | "srem", _) => {
                undefined(self, format!("icmp eq {ty} {b}, {zero}"));
                let [ones, lowest] = [-1, i64::MIN >> (64 - bits)].map(|value| self.splat(like, value));
                let differences =
                    [(a, lowest), (b, ones)].map(|(value, edge)| self.value(format!("xor {ty} {value}, {edge}")));
                let either = self.value(format!("or {ty} {}", differences.join(", ")));
                undefined(self, format!("icmp eq {ty} {either}, {zero}"));
            }
            ("fptosi" | "fptoui", _) => self.conversion(opcode == "fptosi", like, ty, a, to),
            ("extractelement" | "insertelement", _) => {
                let index =
                    operands.get(1 + usize::from(opcode == "insertelement")).and_then(|operand| typed_value(operand));
                if let (Some((ty, index)), Some(lanes)) =
                    (index.filter(|(_, index)| index.starts_with('%')), like.lanes)
                {
                    let port = if lanes.scalable { Port::Doubtful } else { Port::Undefined };
                    let scalar = NumericType { element: Element::U8, lanes: None };
                    self.forbid(port, scalar, format!("icmp ugt {ty} {index}, {}", lanes.count.saturating_sub(1)));
                }
            }
            ("call", "assume") => undefined(self, format!("xor i1 {a}, true")),
            ("call", "ctlz" | "cttz") if is_poison_at_edge => undefined(self, format!("icmp eq {ty} {a}, {zero}")),
            ("call", "abs") if is_poison_at_edge => {
                let lowest = self.splat(like, i64::MIN >> (64 - bits));
                undefined(self, format!("icmp eq {ty} {a}, {lowest}"));
            }
            ("call", "experimental") if is_poison_at_edge => self.store(Port::Doubtful, "i8", "1"),
            ("or", _) if has("disjoint") => {
                let common = self.value(format!("and {ty} {a}, {b}"));
                undefined(self, format!("icmp ne {ty} {common}, {zero}"));
            }
            ("icmp", _) if has("samesign") => {
                let signs = self.value(format!("xor {ty} {a}, {b}"));
                undefined(self, format!("icmp slt {ty} {signs}, {zero}"));
            }
            _ if has("nneg") => undefined(self, format!("icmp slt {ty} {a}, {zero}")),
            _ => {}
        }

        let Some(result) = name.filter(|_| has_word(flags, &PROMISES)) else { return self.line(line.to_owned()) };
        // With the promises still on it, the checks could be folded away.
        let flags = flags.split(' ').filter(|flag| !PROMISES.contains(flag)).join(" ");
        self.line(format!("{result} = {opcode} {flags} {rest}"));
        for (promise, extension, shift) in [("nsw", "sext", "ashr"), ("nuw", "zext", "lshr"), ("exact", "", "")] {
            let undone = match opcode {
                _ if !has(promise) => continue,
                "shl" => format!("{shift} {ty} {result}, {b}"),
                "lshr" | "ashr" => format!("shl {ty} {result}, {b}"),
                "udiv" | "sdiv" => format!("mul {ty} {result}, {b}"),
                "trunc" => format!("{extension} {to} {result} to {ty}"),
                _ if bits > 32 && like.lanes.is_some() => return self.store(Port::Doubtful, "i8", "1"),
                _ => {
                    let wide = like.with_lane(&format!("i{}", 2 * bits));
                    let [a, b, result] =
                        [a, b, result].map(|value| self.value(format!("{extension} {ty} {value} to {wide}")));
                    let exact = self.value(format!("{opcode} {wide} {a}, {b}"));
                    undefined(self, format!("icmp ne {wide} {exact}, {result}"));
                    continue;
                }
            };
            let undone = self.value(undone);
            undefined(self, format!("icmp ne {ty} {undone}, {a}"));
        }
    }

    /// Checks that a float is in the range of the integer type that it is converted to.
    fn conversion(&mut self, is_signed: bool, like: NumericType, ty: &str, value: &str, to: &str) {
        let Some(integer) = NumericType::read(to) else { return self.store(Port::Doubtful, "i8", "1") };
        let power = self.splat(integer, i64::MIN >> (64 - integer.element.bits));
        let lowest = self.value(format!("sitofp {to} {power} to {ty}"));
        let half = self.value(format!("fneg {ty} {lowest}"));
        let (lowest, end) = if is_signed {
            (lowest, half)
        } else {
            ("zeroinitializer".to_owned(), self.value(format!("fadd {ty} {half}, {half}")))
        };
        self.forbid(Port::Undefined, like, format!("fcmp ult {ty} {value}, {lowest}"));
        self.forbid(Port::Undefined, like, format!("fcmp uge {ty} {value}, {end}"));
    }
}
