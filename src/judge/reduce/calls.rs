//! The edits that make a call simpler. No edit may give the call a tag that it did not have.

use super::Reducible;
use crate::{
    machine::{Element, LaneCount},
    program::{
        Program, Spelling,
        call::{Call, CallValue, Forwarder, StackObject, ValueRole, ValueShape, tags},
        kernel::Id,
    },
};

#[derive(Clone, PartialEq)]
pub enum CallEdit {
    /// Removes values by their position, and other parts of the call by the ids that [`tags`] has for them.
    Remove(Vec<Id>),
    /// Replaces the value at each of the positions with the whole list of values.
    Replace(Vec<usize>, Vec<CallValue>),
    /// Changes the forwarder, if the call still has one.
    Forwarder(Forwarder),
    /// Makes the callee write only these registers.
    Written(Vec<usize>),
    /// Keeps only this vector length, in bits.
    Length(u32),
}

/// A type with the same layout as `shape`, made of the plainest scalars and vectors.
fn plainest(shape: &ValueShape) -> ValueShape {
    match *shape {
        ValueShape::Array(ref element, count) => ValueShape::Array(plainest(element).into(), count),
        ValueShape::Struct { ref members, packed, alignment } => {
            ValueShape::Struct { members: members.iter().map(plainest).collect(), packed, alignment }
        }
        ValueShape::Integer { bits, .. } => ValueShape::Integer { bits, signed: false },
        ValueShape::Vector(element, lanes) if element.bits > 1 && shape.extent().count.is_multiple_of(8) => {
            ValueShape::Vector(Element::U32, LaneCount { count: shape.extent().count / 4, ..lanes })
        }
        ValueShape::Pinned(element, bits) if element.bits > 1 => ValueShape::Pinned(Element::U32, bits),
        _ => shape.clone(),
    }
}

/// The types that could stand in for `shape`. Some are not plainer, and those are dropped later for their weight or
/// their tags.
fn substitutes(shape: &ValueShape) -> Vec<ValueShape> {
    let unsigned = |bits| ValueShape::Integer { bits, signed: false };
    let mut options = vec![ValueShape::PLAIN, plainest(shape)];
    match shape {
        ValueShape::Array(element, count) => {
            options.extend(
                [1, count / 2, count - 1]
                    .into_iter()
                    .filter(|&count| count > 0)
                    .map(|count| ValueShape::Array(element.clone(), count)),
            );
            options.extend(substitutes(element).into_iter().map(|element| ValueShape::Array(element.into(), *count)));
            options.push(ValueShape::Struct {
                members: vec![(**element).clone(); *count as usize],
                packed: false,
                alignment: 1,
            });
        }
        &ValueShape::Struct { ref members, packed, alignment } => {
            options.extend([(false, alignment), (packed, 1)].map(|(packed, alignment)| ValueShape::Struct {
                members: members.clone(),
                packed,
                alignment,
            }));
            for (index, member) in members.iter().enumerate() {
                let others =
                    substitutes(member).into_iter().map(|other| vec![other]).chain((members.len() > 1).then(Vec::new));
                options.extend(others.map(|other| ValueShape::Struct {
                    members: [&members[..index], &other, &members[index + 1..]].concat(),
                    packed,
                    alignment,
                }));
            }
        }
        &ValueShape::Integer { bits, .. } => options.extend([8, 64, 128, bits].map(unsigned)),
        &ValueShape::BitInt { bits, .. } => options.extend([
            unsigned(8),
            unsigned(64),
            ValueShape::BitInt { bits, signed: false },
            ValueShape::BitInt { bits: bits.next_power_of_two(), signed: false },
        ]),
        _ if shape.is_predicate() && shape.is_scalable() => options.push(ValueShape::PREDICATE),
        _ => {
            options.extend([Element::F32, Element::F64].map(ValueShape::Float));
            options.extend([ValueShape::Vector(Element::U32, LaneCount::fixed(4)), ValueShape::scalable(Element::U32)]);
            let resized = |lanes: LaneCount, bytes: u32| {
                ValueShape::Vector(Element::U32, LaneCount { count: bytes / 4, ..lanes })
            };
            options.extend(match *shape {
                ValueShape::Vector(element, lanes) if element.bits > 1 => {
                    vec![resized(lanes, 8), resized(lanes, 32), ValueShape::Vector(Element::U32, lanes)]
                }
                ValueShape::Pinned(_, bits) => vec![ValueShape::Pinned(Element::U32, bits)],
                ValueShape::Tuple(_, count) => {
                    vec![ValueShape::Tuple(Element::U32, count), ValueShape::Tuple(Element::U32, 2)]
                }
                _ => Vec::new(),
            });
        }
    }
    options.extend(shape.children().iter().cloned());
    options
}

/// The lists of values that could stand in for `value`.
fn replacements(value: &CallValue) -> Vec<Vec<CallValue>> {
    let with_shape = |shape| CallValue { shape, ..value.clone() };
    let roles = match value.role {
        ValueRole::Object(object) => {
            let plainer = [
                StackObject { dynamic: false, ..object },
                StackObject { over_aligned: false, ..object },
                StackObject { spread: false, ..object },
            ];
            plainer.map(ValueRole::Object).to_vec()
        }
        _ => vec![ValueRole::Argument],
    };
    let settings = [
        CallValue { extended: false, ..value.clone() },
        CallValue { forwarded: true, ..value.clone() },
        CallValue { uniform: false, ..value.clone() },
    ];
    let singles = roles.into_iter().map(|role| CallValue { role, ..value.clone() }).chain(settings);
    let mut options: Vec<_> =
        singles.chain(substitutes(&value.shape).into_iter().map(with_shape)).map(|single| vec![single]).collect();
    // An argument that only serves to fill registers should become plain arguments. Its tags would otherwise be taken
    // for needs of the bug.
    if value.is_argument() {
        options.extend(match value.shape {
            ValueShape::Array(ref element, count) => Some(vec![with_shape((**element).clone()); count as usize]),
            ValueShape::Struct { ref members, .. } => Some(members.iter().cloned().map(with_shape).collect()),
            ValueShape::Tuple(element, count) => Some(vec![with_shape(ValueShape::scalable(element)); count as usize]),
            ValueShape::Vector(_, lanes) => {
                Some(vec![
                    with_shape(ValueShape::Vector(Element::U32, LaneCount { count: 4, ..lanes }));
                    value.shape.extent().count.div_ceil(16) as usize
                ])
            }
            _ => None,
        });
        options.extend([2, 4].map(|count| vec![with_shape(ValueShape::PLAIN); count]));
    }
    options
}

/// A measure of how complicated a type is. An unsigned 32-bit integer is the lightest.
fn shape_weight(shape: &ValueShape) -> usize {
    match *shape {
        ValueShape::Array(ref element, count) => 12 + count as usize * shape_weight(element),
        ValueShape::Struct { ref members, .. } => 8 + members.iter().map(shape_weight).sum::<usize>(),
        ValueShape::Integer { bits, signed } | ValueShape::BitInt { bits, signed } => {
            10 + usize::from(signed) + usize::from(bits != 32)
        }
        ValueShape::Float(element) => 11 + usize::from(element != Element::F32),
        ValueShape::Vector(element, _) | ValueShape::Pinned(element, _) | ValueShape::Tuple(element, _) => {
            13 + usize::from(element != Element::U32) + shape.extent().count as usize / 32
        }
        ValueShape::Counter => 15,
    }
}

/// The call without the values and parts that have these ids.
pub fn without(call: &Call, ids: &[Id]) -> Call {
    apply(call, &[CallEdit::Remove(ids.to_vec())])
}

fn apply(original: &Call, edits: &[CallEdit]) -> Call {
    let mut call = original.clone();
    let mut replaced: Vec<Option<&[CallValue]>> = vec![None; call.values.len()];
    // The edits are applied last to first, so that the first edit of a value wins.
    for edit in edits.iter().rev() {
        match edit {
            CallEdit::Remove(ids) => ids.iter().for_each(|&id| match id {
                tags::VARIADIC => call.variadic = false,
                tags::CONVENTION => call.convention = None,
                tags::FORWARDER => call.forwarder = None,
                tags::FRAME_POINTER => call.frame_pointer = false,
                tags::WRITTEN => call.written.clear(),
                position => replaced[position as usize] = Some(&[]),
            }),
            CallEdit::Replace(positions, values) => {
                positions.iter().for_each(|&position| replaced[position] = Some(values))
            }
            CallEdit::Forwarder(forwarder) => call.forwarder = call.forwarder.and(Some(*forwarder)),
            CallEdit::Written(written) => call.written.clone_from(written),
            CallEdit::Length(bits) => call.lengths = vec![*bits],
        }
    }
    let values =
        original.values.iter().zip(replaced).flat_map(|(value, new)| new.unwrap_or(std::slice::from_ref(value)));
    call.values = values.cloned().collect();
    call.normalize();
    call
}

impl Reducible for Call {
    type Edit = CallEdit;

    /// The number is small because nested structs have thousands of edits, and the first few removals make most of them
    /// irrelevant.
    fn tried_at_once(&self, _: &Spelling) -> usize {
        48
    }

    fn edits(&self, _: &Spelling) -> Vec<CallEdit> {
        let parts = [tags::VARIADIC, tags::CONVENTION, tags::FORWARDER, tags::WRITTEN, tags::FRAME_POINTER];
        let ids: Vec<Id> = (0..self.values.len() as Id).chain(parts).collect();
        // A crash ends a round at its first success, so large steps save many compiler processes.
        let all_but = |kept: &[Id]| CallEdit::Remove(ids.iter().copied().filter(|id| !kept.contains(id)).collect());
        let mut edits: Vec<_> = ids.chunks(1).map(all_but).collect();
        for size in [16, 8, 4, 2, 1] {
            edits.extend(ids.chunks(size).map(|chunk| CallEdit::Remove(chunk.to_vec())));
        }
        for (position, value) in self.values.iter().enumerate() {
            let alike: Vec<_> = (0..self.values.len()).filter(|&other| self.values[other] == *value).collect();
            // Of several equal values, only the first and the last get edits.
            if alike[0] != position && alike[alike.len() - 1] != position {
                continue;
            }
            let others = alike.iter().copied().filter(|&other| other != position).collect::<Vec<_>>();
            for positions in [vec![position], others, alike].into_iter().filter(|positions| !positions.is_empty()) {
                edits
                    .extend(replacements(value).into_iter().map(|values| CallEdit::Replace(positions.clone(), values)));
            }
        }
        let forwarders =
            self.forwarder.map(|old| [Forwarder { reversed: false, ..old }, Forwarder { must_tail: false, ..old }]);
        edits.extend(forwarders.into_iter().flatten().map(CallEdit::Forwarder));
        for parts in [2, 8] {
            let chunks = self.written.chunks(self.written.len().div_ceil(parts).max(1));
            edits.extend(chunks.map(|chunk| {
                CallEdit::Written(self.written.iter().copied().filter(|kept| !chunk.contains(kept)).collect())
            }));
        }
        edits.extend(self.lengths.iter().copied().map(CallEdit::Length));
        edits
    }

    fn edited(&self, spelling: &Spelling, edits: &[CallEdit]) -> Option<Self> {
        let call = apply(self, edits);
        let is_allowed = |value: &CallValue| {
            let is_missing_float = |shape: &ValueShape| match shape {
                ValueShape::Float(element) => !spelling.features.floats.contains(element),
                _ => false,
            };
            call.allows(value)
                && !value.shape.holds(&is_missing_float)
                && (call.standard_covers(value) || !spelling.lacks(tags::Tag::Undocumented.name()))
        };
        let had = self.traits().families;
        let gains_nothing = || call.traits().families.iter().all(|(tag, _)| had.iter().any(|(old, _)| old == tag));
        (call.values.iter().all(is_allowed) && gains_nothing()).then_some(call)
    }

    /// The number of different tags counts most, since the tags of the reduced call are taken to be what its bug needs.
    fn weight(&self) -> usize {
        let mut kinds: Vec<_> = self.traits().families.into_iter().collect();
        let uses = kinds.len();
        kinds.sort_unstable();
        kinds.dedup_by_key(|(tag, _)| *tag);
        let values: usize =
            self.values.iter().map(|value| shape_weight(&value.shape) + usize::from(!value.forwarded)).sum();
        let reversed = usize::from(self.forwarder.is_some_and(|forwarder| forwarder.reversed));
        100 * kinds.len()
            + 2 * uses
            + values
            + reversed
            + self.written.len()
            + self.lengths.iter().sum::<u32>() as usize / 128
    }

    fn program(&self) -> Program {
        Program::Call(self.clone())
    }
}
