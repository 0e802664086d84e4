//! Expands the table of [`rows`] into one [`Intrinsic`] for each name, type and form.

mod meaning;
mod rows;

use std::{ops::RangeInclusive, sync::LazyLock};

use itertools::{Itertools, iproduct};
use smallvec::SmallVec;

use self::{
    meaning::{Definition, Predication},
    rows::IntrinsicShape,
};
use super::{lanewise, operand::condition};
use crate::{
    machine::{Element, LaneCount, NumberKind, Type},
    program::kernel::{Intrinsic, IntrinsicOperand, LaneMovement, Meaning, NoSingleResult, OperandRole, Value},
};

const SIZES: [u32; 4] = [8, 16, 32, 64];
/// The letter of each kind of number, in the order in which a row lists its mnemonics.
const KINDS: [(char, NumberKind); 3] =
    [('s', NumberKind::Signed), ('u', NumberKind::Unsigned), ('f', NumberKind::Float)];

pub static ALL: LazyLock<Vec<Intrinsic>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for (rows, feature) in [(rows::SVE, None), (rows::SVE2, Some("sve2"))] {
        for &(names, types, shape) in rows {
            let has_size = shape.suffix.contains('B');
            for (element, size) in
                iproduct!(elements(types), SIZES).filter(|(element, size)| has_size || element.bits == *size)
            {
                expand(names, shape, TypeBinding { element, size }, feature, &mut all);
            }
        }
    }
    all.extend(repetitions());
    all
});

fn vector(element: Element) -> Type {
    Type::Vector(element, LaneCount::scalable(128 / element.bits))
}

fn mask(bits: u32) -> Type {
    Type::mask(LaneCount::scalable(128 / bits))
}

/// Parses a range such as `16-64`, or a single number.
fn range(text: &str) -> RangeInclusive<i64> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let [low, high] = [low, high].map(|number| number.parse().expect("a row has numbers in its ranges"));
    low..=high
}

/// The element types that a row's types column stands for.
fn elements(types: &str) -> impl Iterator<Item = Element> {
    types.split(' ').flat_map(|group| {
        let sizes = range(group.trim_start_matches(char::is_alphabetic));
        let kinds = KINDS.into_iter().filter(|&(letter, _)| group.contains(letter));
        let elements = iproduct!(kinds, SIZES).map(|((_, kind), bits)| Element { kind, bits });
        elements.filter(move |element| sizes.contains(&element.bits.into()) && *element != Element::float(8))
    })
}

/// What `T` and `B` stand for in one expansion of a row.
#[derive(Clone, Copy)]
struct TypeBinding {
    element: Element,
    size: u32,
}

impl TypeBinding {
    /// The element type that a word of a signature, such as `uT/2`, stands for.
    fn element(self, word: &str) -> Element {
        let Some((sign, size)) = word.split_once('T') else { return word.parse().expect("a row names a type") };
        let kind = KINDS.iter().find(|(letter, _)| sign.contains(*letter)).map_or(self.element.kind, |&(_, kind)| kind);
        let bits = match size {
            "/2" => self.element.bits / 2,
            "/4" => self.element.bits / 4,
            "64" => 64,
            _ => self.element.bits,
        };
        Element { kind, bits }
    }

    /// The operand that a word of a signature stands for.
    fn slot(self, word: &str) -> IntrinsicOperand {
        let data = |ty| IntrinsicOperand { ty, role: OperandRole::Data };
        match (word, word.split_at(1)) {
            ("pg", _) => IntrinsicOperand { ty: mask(self.size), role: OperandRole::Predicate },
            ("PG", _) => IntrinsicOperand { ty: mask(8), role: OperandRole::Predicate },
            ("mask", _) => data(mask(self.size)),
            ("MASK", _) => data(mask(8)),
            ("bool", _) => data(Type::BOOL),
            (_, ("." | "_", element)) => data(Type::Scalar(self.element(element))),
            (_, ("#", name)) => {
                let bits = i64::from(self.element.bits) / if name.ends_with("/2") { 2 } else { 1 };
                let range = match name.trim_end_matches("/2") {
                    "left" => 0..=bits - 1,
                    "right" => 1..=bits,
                    "lane" => 0..=128 / bits - 1,
                    "extent" => 0..=2048 / bits - 1,
                    _ => range(name),
                };
                IntrinsicOperand { ty: Type::Scalar(Element::U32), role: OperandRole::Immediate(range) }
            }
            _ => data(vector(self.element(word))),
        }
    }
}

/// The mnemonic of an intrinsic's instruction, by the rules at the top of `rows.rs`.
fn mnemonic(family: &str, given: Option<&str>, kind: NumberKind) -> String {
    let position = KINDS.iter().position(|&(_, other)| other == kind).unwrap_or(0);
    if let Some(given) = given {
        return given.split('/').nth(position).unwrap_or(given).to_owned();
    }
    let prefixed = format!("{}{}", KINDS[position].0, &family[2..]);
    if lanewise::arity(&prefixed).is_some() { prefixed } else { family[2..].to_owned() }
}

/// Adds to `all` every intrinsic that one row gives at one type.
fn expand(
    names: &'static str,
    shape: IntrinsicShape,
    binding: TypeBinding,
    feature: Option<&'static str>,
    all: &mut Vec<Intrinsic>,
) {
    let (result, operands) = shape.signature.split_once(" =").expect("a signature has a result");
    let result = binding.slot(result).ty;
    // A conversion is governed by the wider of its two types.
    let binding =
        TypeBinding { size: binding.size.max(if result.is_vector() { result.element().bits } else { 0 }), ..binding };
    let slots: Vec<IntrinsicOperand> = operands.split_whitespace().map(|word| binding.slot(word)).collect();
    let suffix = shape.suffix.replace('T', &binding.element.to_string()).replace('B', &format!("b{}", binding.size));

    let forms = [(Predication::Merging, "_m"), (Predication::Zeroing, "_z"), (Predication::Undefined, "_x")];
    let mut forms: SmallVec<[_; 3]> = forms.into_iter().filter(|(_, name)| shape.forms.contains(&name[1..])).collect();
    if forms.is_empty() {
        forms.push((Predication::Whole, ""));
    }
    let scalars = if shape.forms.contains('n') { &["", "_n"][..] } else { &[""] };
    let constants = shape.constants.iter().copied().map(Some).pad_using(1, |_| None);

    for entry in names.split(' ') {
        let (stem, given) = entry.split_once('=').map_or((entry, None), |(stem, given)| (stem, Some(given)));
        let (family, variant) = stem.split_once('_').unwrap_or((stem, ""));
        let mnemonic = mnemonic(family, given, binding.element.kind);
        for (&(form, ending), &scalar, constant) in iproduct!(&forms, scalars, constants.clone()) {
            let mut slots = slots.clone();
            if let (Some(last), "_n") = (slots.last_mut(), scalar) {
                last.ty = Type::Scalar(last.ty.element());
            }
            let definition = Definition {
                mnemonic: mnemonic.clone(),
                shape,
                form,
                slots: slots.iter().map(|slot| slot.ty).collect(),
                predicate: slots.iter().position(|slot| slot.role == OperandRole::Predicate),
                splats_last: scalar == "_n" || operands.contains('_'),
                result,
                size: binding.size,
                constant,
                condition: condition(variant),
            };
            match (form, definition.tied_slot()) {
                (Predication::Merging, Some(tied)) => slots[tied].role = OperandRole::Inactive,
                (Predication::Merging, None) => {
                    slots.insert(0, IntrinsicOperand { ty: result, role: OperandRole::Inactive })
                }
                _ => {}
            }
            let mut name = [stem, scalar, &suffix, ending].concat();
            let c_template = constant.map(|constant| {
                let template = format!("{name}({}{constant})", (0..slots.len()).map(|at| format!("${at}, ")).join(""));
                name = format!("{name}_{constant}");
                template
            });
            let meaning = Box::new(move |operands: &[&Value], vector_bits| definition.apply(operands, vector_bits));
            all.push(Intrinsic { name, family, class: shape.class, slots, result, c_template, feature, meaning });
        }
    }
}

/// The `svdup` and `svdupq` intrinsics that repeat a Boolean or 128 bits. No single instruction defines them.
fn repetitions() -> impl Iterator<Item = Intrinsic> {
    let intrinsic = |name: String, family, operands: Vec<Type>, result, meaning: Meaning| {
        let slots = operands.into_iter().map(|ty| IntrinsicOperand { ty, role: OperandRole::Data }).collect();
        Intrinsic {
            name,
            family,
            class: LaneMovement::Permute,
            slots,
            result,
            c_template: None,
            feature: None,
            meaning,
        }
    };
    let repeated = move |name, family, scalar: Element, count: u32, result: Type| {
        let meaning = move |operands: &[&Value], vector_bits| {
            let lanes: Value =
                operands.iter().map(|operand| operand[0]).cycle().take(result.lane_count(vector_bits)).collect();
            if result.is_mask() && lanes.contains(&None) { Err(NoSingleResult::UndefinedLane) } else { Ok(lanes) }
        };
        intrinsic(name, family, vec![Type::Scalar(scalar); count as usize], result, Box::new(meaning))
    };
    let masks = SIZES.into_iter().flat_map(move |bits| {
        [("svdup", 1), ("svdupq", 128 / bits)]
            .map(|(family, count)| repeated(format!("{family}_n_b{bits}"), family, Element::BOOL, count, mask(bits)))
    });
    let vectors = elements("suf8-64").flat_map(move |element| {
        let count = 128 / element.bits;
        let ty = vector(element);
        // `svdupq_lane` doubles the index in 64 bits and looks it up with TBL, so an index from 2^63 up would wrap.
        let quadword = move |operands: &[&Value], _| {
            let index = operands[1][0].ok_or(NoSingleResult::UndefinedLane)?;
            let index = usize::try_from(index).ok().filter(|_| index < 1 << 63).ok_or(NoSingleResult::Range)?;
            let chosen = operands[0].chunks(count as usize).nth(index).unwrap_or(&[Some(0)]);
            Ok(chosen.iter().copied().cycle().take(operands[0].len()).collect())
        };
        let operands = vec![ty, Type::Scalar(Element::U64)];
        [
            repeated(format!("svdupq_n_{element}"), "svdupq", element, count, ty),
            intrinsic(format!("svdupq_lane_{element}"), "svdupq", operands, ty, Box::new(quadword)),
        ]
    });
    masks.chain(vectors)
}
