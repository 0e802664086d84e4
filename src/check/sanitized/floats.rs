//! Rewrites the floating-point instructions of the sanitized build. Each result is stored to a port and loaded again,
//! so that lanefuzz can inspect it, and change it as far as relaxed floating point allows.

use super::{
    Port, Treatment,
    rewrite::{Rewriter, fitting},
};
use crate::{
    machine::Element,
    program::ir::{IrInstruction, typed_value},
    toolchain::FloatRelaxation,
};

impl Treatment {
    pub(super) fn of(instruction: &IrInstruction, relaxation: FloatRelaxation) -> Self {
        let is_loose = relaxation.fuses || relaxation.reorders || relaxation.approximates;
        match instruction.opcode {
            "fdiv" | "call" if relaxation.approximates && relaxation.estimated_bits.is_some() => Self::Estimate,
            _ if is_loose => Self::Round,
            _ if relaxation.ignores_sign_of_zero => Self::SignOfZero,
            _ => Self::Inspect,
        }
    }
}

/// The operands that are floats, each with its type, its value and its element.
fn float_operands<'a>(instruction: &IrInstruction<'a>) -> Vec<(&'a str, &'a str, Element)> {
    let mut last_type = "";
    let operands = instruction.operands().into_iter().filter_map(|operand| {
        let operand = operand.rsplit_once(" to ").map_or(operand, |(value, _)| value);
        // The second operand of an operator has the type of the first.
        let is_bare = instruction.opcode != "call" && !last_type.is_empty();
        let (ty, value) = if is_bare { (last_type, operand) } else { typed_value(operand)? };
        last_type = ty;
        let element = fitting(ty)?.element;
        (element.is_float() && !value.starts_with('!')).then_some((ty, value, element))
    });
    operands.collect()
}

impl Rewriter<'_> {
    /// Stores the operands to a port. An operand may be a denormal, a NaN or an infinity although no result is.
    pub(super) fn inspect_operands(&mut self, instruction: &IrInstruction, relaxation: FloatRelaxation) {
        if relaxation.flushes || (relaxation.is_finite && instruction.opcode == "fcmp") {
            for (ty, value, element) in float_operands(instruction) {
                self.store(Port::Float(element, Treatment::Inspect), ty, value);
            }
        }
    }

    /// Passes the operands of `instruction` through a port, and gives its `text` with the new operands. `result` is the
    /// type of its result.
    ///
    /// A sum that cancels to nothing would hide how large its terms were. Treating one term is enough to show that,
    /// unless the terms are the lanes of a vector that is reduced.
    pub(super) fn with_treated_operands(
        &mut self,
        mut text: String,
        instruction: &IrInstruction,
        result: &str,
        treatment: Treatment,
    ) -> String {
        let values = float_operands(instruction).into_iter().filter(|(_, value, _)| value.starts_with('%'));
        for (position, (ty, value, element)) in values.enumerate().filter(|_| treatment != Treatment::Inspect) {
            let is_whole_word = |(at, _): &(usize, &str)| {
                text[at + value.len()..].chars().next().is_none_or(|next| " ,)".contains(next))
            };
            let found = text.match_indices(value).find(is_whole_word).map(|(at, _)| at);
            if let Some(at) = found.filter(|_| position == 0 || ty != result || instruction.opcode == "fdiv") {
                let load = self.treated(element, treatment, ty, value);
                text.replace_range(at..at + value.len(), &self.value(load));
            }
        }
        text
    }

    /// Shows `value` to its port, and gives the instruction whose result stands in for it.
    pub(super) fn treated(&mut self, element: Element, treatment: Treatment, ty: &str, value: &str) -> String {
        self.store(Port::Float(element, treatment), ty, value);
        match treatment {
            Treatment::Inspect => format!("bitcast {ty} {value} to {ty}"),
            _ => self.load(Port::Float(element, treatment), ty),
        }
    }
}
