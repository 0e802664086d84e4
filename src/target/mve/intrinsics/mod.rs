//! Expands the table of intrinsic families into one [`Intrinsic`] for each name, type and predicated form.

mod meaning;
mod table;

use std::sync::LazyLock;

use itertools::Itertools;

use meaning::IntrinsicMeaning;
use table::{FAMILIES, Family, Returns};

use super::{
    operand::element,
    scalar::long_shift::{LONG_SHIFTS, LongShift},
    vector,
};
use crate::{
    machine::{Element, LaneCount, NumberKind, Type},
    program::kernel::{Intrinsic, IntrinsicOperand, LaneMovement, NoSingleResult, OperandRole, Value},
};

pub static INTRINSICS: LazyLock<Vec<Intrinsic>> = LazyLock::new(|| {
    let mut rows = Vec::new();
    for family @ Family(names, types, forms, ..) in FAMILIES {
        for (name, types) in names.split(' ').cartesian_product(types.split(' ')) {
            let typed = TypedName::new(family, name, types);
            // The generator has its own operation for an unpredicated splat.
            let plain = (typed.stem != "vdupq").then_some("");
            for form in plain.into_iter().chain(forms.split_whitespace()) {
                rows.push(typed.row(form, false));
                if family.3.contains(['O', 'C']) {
                    rows.push(typed.row(form, true));
                }
            }
        }
    }
    for &shift in LONG_SHIFTS.iter().filter(|shift| shift.mnemonic != "lsrl") {
        rows.push(long_shift(shift, shift.element.bits));
        if shift.patterns == "rrir" {
            rows.push(long_shift(shift, 48));
        }
    }
    rows
});

fn vector_of(element: Element) -> Type {
    Type::Vector(element, LaneCount::fixed(128 / element.bits))
}

/// One name of a family, at one type.
struct TypedName {
    family: &'static Family,
    /// The part of the name before the predicated form, such as `vaddq` in `vaddq_m_n_s8`.
    stem: &'static str,
    /// The part of the name between the form and the types, such as `_n`.
    ending: &'static str,
    types: &'static str,
    /// The element type of the source vectors.
    source: Element,
    /// The meaning that all the forms share. Its list of operands is empty.
    call: IntrinsicMeaning,
}

impl TypedName {
    fn new(family: &'static Family, name: &'static str, types: &'static str) -> Self {
        let &Family(.., operands, returns, class) = family;
        let (name, mnemonic) = name.split_once('=').map_or((name, None), |(name, mnemonic)| (name, Some(mnemonic)));
        let (stem, ending) = name.split_once('*').unwrap_or((name, ""));
        let mnemonic = mnemonic.or_else(|| Some(stem.rsplit_once('q')?.0)).unwrap_or(stem);
        let (first, source) = types.split_once('_').unwrap_or((types, types));
        let first = element(first);
        let source = element(source);

        let resized = match class {
            _ if first != source => first,
            LaneMovement::Widen => first.with_bits(2 * first.bits),
            LaneMovement::Narrow => first.with_bits(first.bits / 2),
            _ => first,
        };
        let result = match returns {
            Returns::Same => vector_of(resized),
            Returns::Unsigned => vector_of(resized.with_kind(NumberKind::Unsigned)),
            Returns::Mask => Type::mask(LaneCount::fixed(128 / first.bits)),
            Returns::Scalar => Type::Scalar(first),
            Returns::UnsignedScalar => Type::Scalar(first.with_kind(NumberKind::Unsigned)),
            Returns::Word => Type::Scalar(first.with_bits(32)),
            Returns::UnsignedWord => Type::Scalar(Element::U32),
            Returns::Long => Type::Scalar(first.with_bits(64)),
        };
        let call = IntrinsicMeaning {
            mnemonic,
            apply: vector::meaning(mnemonic, &types.replace('_', "."), operands.contains('>')),
            element: first,
            rotation: stem.split_once("_rot").and_then(|(_, degrees)| degrees.parse().ok()).unwrap_or(0),
            class,
            group_bytes: resized.bytes().max(source.bytes()),
            operands: Vec::new(),
            result,
            has_undefined_lanes: false,
        };
        Self { family, stem, ending, types, source, call }
    }

    /// The type and role of the operand that `letter` stands for.
    fn slot(&self, letter: char, form: &str) -> IntrinsicOperand {
        let source = self.source;
        let result = self.call.result;
        let bits = i64::from(source.bits);
        let immediate = |range| (Type::Scalar(Element::S32), OperandRole::Immediate(range));
        let (ty, role) = match letter {
            'i' | 'd' if form == "m" => (result, OperandRole::Inactive),
            'd' | 'a' => (result, OperandRole::Data),
            'p' => (Type::mask(LaneCount::fixed(16 / self.call.group_bytes as u32)), OperandRole::Predicate),
            'n' | 'm' => (vector_of(source), OperandRole::Data),
            'M' => (vector_of(source.with_kind(NumberKind::Signed)), OperandRole::Data),
            'r' => (Type::Scalar(source), OperandRole::Data),
            'R' => (Type::Scalar(Element::S32), OperandRole::Data),
            'l' | 'u' => (Type::Scalar(Element::U64), OperandRole::Data),
            '<' => immediate(0..=bits - 1),
            '>' => immediate(1..=bits),
            'h' => immediate(1..=bits / 2),
            'b' => immediate(0..=255),
            '@' => immediate(0..=bits / 8 - 1),
            's' => immediate(0..=3),
            'c' => immediate(1..=32),
            _ => (Type::Scalar(Element::U32), OperandRole::Data),
        };
        IntrinsicOperand { ty, role }
    }

    /// Builds the intrinsic for one predicated form. With `scalar_out`, its result is the word that the C function
    /// stores through its pointer argument, and not the vector.
    fn row(&self, form: &str, scalar_out: bool) -> Intrinsic {
        let &Family(.., operands, returns, class) = self.family;
        let merges = form == "m" && returns != Returns::Mask;
        let mut letters = Vec::new();
        if merges && !operands.contains('d') {
            letters.push('i');
        }
        letters.extend(operands.chars());
        if !form.is_empty() {
            letters.push('p');
        }
        let given = letters.iter().copied().filter(|&letter| letter != 'C');
        let slots = given.clone().map(|letter| self.slot(letter, form)).collect_vec();

        let name = [self.stem, if form.is_empty() { "" } else { "_" }, form, self.ending, "_", self.types].concat();
        let c_template = operands.contains(['O', 'C', 'b', 's']).then(|| self.template(&name, &letters, scalar_out));
        let call = IntrinsicMeaning {
            operands: given.zip(&slots).map(|(letter, slot)| (letter, slot.ty.element())).collect(),
            result: if scalar_out { Type::Scalar(Element::U32) } else { self.call.result },
            has_undefined_lanes: form == "x",
            ..self.call
        };
        Intrinsic {
            name: if scalar_out { name + "_out" } else { name },
            family: self.stem.split('_').next().unwrap_or(self.stem),
            class: if scalar_out { LaneMovement::Reduce } else { class },
            slots,
            result: call.result,
            c_template,
            feature: self.types.contains('f').then_some("mve.fp"),
            meaning: Box::new(move |operands, _| call.evaluate(operands)),
        }
    }

    /// The C expression for an intrinsic whose arguments are not simply its operands in order.
    fn template(&self, name: &str, letters: &[char], scalar_out: bool) -> String {
        let mut arguments = Vec::new();
        let mut next = 0;
        let mut initial = String::new();
        for &letter in letters {
            let operand = format!("${next}");
            next += usize::from(letter != 'C');
            arguments.push(match letter {
                'O' | 'C' => {
                    initial = if letter == 'O' { operand } else { "0".into() };
                    if scalar_out { "&out_".into() } else { format!("&(uint32_t){{{initial}}}") }
                }
                'b' => {
                    let sign = if self.source.is_signed() { "" } else { "u" };
                    format!("({sign}int{}_t)((uint32_t){operand} << 8 * ${next})", self.source.bits)
                }
                '@' => continue,
                's' => format!("1 << {operand}"),
                _ => operand,
            });
        }
        let call = format!("{name}({})", arguments.join(", "));
        if scalar_out { format!("({{ uint32_t out_ = {initial}; (void){call}; out_; }})") } else { call }
    }
}

/// The intrinsic for a scalar shift, with a result that saturates to `bits` bits.
fn long_shift(shift: LongShift, bits: u32) -> Intrinsic {
    let result = Type::Scalar(shift.element);
    let amount = if shift.patterns.ends_with('r') { OperandRole::Data } else { OperandRole::Immediate(1..=32) };
    let meaning = move |operands: &[&Value], _| {
        let Some((value, amount)) = operands[0][0].zip(operands[1][0]) else {
            return Err(NoSingleResult::UndefinedLane);
        };
        // QEMU differs from the manual for such a shift of a 48-bit value, so no finding could be confirmed.
        if bits == 48 && (amount as i8).unsigned_abs() >= 48 {
            return Err(NoSingleResult::Range);
        }
        let limit = shift.element.with_bits(bits);
        let saturated = shift.exact(value, amount as u32).clamp(limit.smallest(), limit.largest());
        Ok(Value::from_elem(Some(shift.element.wrap(saturated)), 1))
    };
    Intrinsic {
        name: [shift.mnemonic, if bits == 48 { "_sat48" } else { "" }].concat(),
        family: shift.mnemonic,
        class: LaneMovement::LaneWise,
        slots: vec![
            IntrinsicOperand { ty: result, role: OperandRole::Data },
            IntrinsicOperand { ty: Type::Scalar(Element::S32), role: amount },
        ],
        result,
        c_template: None,
        feature: None,
        meaning: Box::new(meaning),
    }
}
