//! The edits that make a call simpler. None gives it a tag that it did not have.

use super::Reducible;
use crate::{
    machine::{Element, Lanes},
    program::{
        Program, Spelling,
        call::{Call, Forwarder, Object, Role, Shape, Value, tags},
        kernel::Id,
    },
};

#[derive(Clone, PartialEq)]
pub enum Edit {
    /// Values, and the parts that [`tags`] has ids for.
    Remove(Vec<Id>),
    /// Each of these positions gets these values.
    Replace(Vec<usize>, Vec<Value>),
    Forwarder(Forwarder),
    Written(Vec<usize>),
    Length(u32),
}

/// The same layout, with the plainest leaves.
fn plainest(shape: &Shape) -> Shape {
    match *shape {
        Shape::Array(ref element, count) => Shape::Array(plainest(element).into(), count),
        Shape::Struct { ref members, packed, alignment } => {
            Shape::Struct { members: members.iter().map(plainest).collect(), packed, alignment }
        }
        Shape::Integer { bits, .. } => Shape::Integer { bits, signed: false },
        Shape::Vector(element, lanes) if element.bits > 1 && shape.extent().count.is_multiple_of(8) => {
            Shape::Vector(Element::U32, Lanes { count: shape.extent().count / 4, ..lanes })
        }
        Shape::Pinned(element, bits) if element.bits > 1 => Shape::Pinned(Element::U32, bits),
        _ => shape.clone(),
    }
}

/// Types that could stand in for `shape`. Those that are not plainer are weeded out by their weight and their tags.
fn substitutes(shape: &Shape) -> Vec<Shape> {
    let unsigned = |bits| Shape::Integer { bits, signed: false };
    let mut options = vec![Shape::PLAIN, plainest(shape)];
    match shape {
        Shape::Array(element, count) => {
            options.extend(
                [1, count / 2, count - 1]
                    .into_iter()
                    .filter(|&count| count > 0)
                    .map(|count| Shape::Array(element.clone(), count)),
            );
            options.extend(substitutes(element).into_iter().map(|element| Shape::Array(element.into(), *count)));
            options.push(Shape::Struct {
                members: vec![(**element).clone(); *count as usize],
                packed: false,
                alignment: 1,
            });
        }
        &Shape::Struct { ref members, packed, alignment } => {
            options.extend([(false, alignment), (packed, 1)].map(|(packed, alignment)| Shape::Struct {
                members: members.clone(),
                packed,
                alignment,
            }));
            for (index, member) in members.iter().enumerate() {
                let others =
                    substitutes(member).into_iter().map(|other| vec![other]).chain((members.len() > 1).then(Vec::new));
                options.extend(others.map(|other| Shape::Struct {
                    members: [&members[..index], &other, &members[index + 1..]].concat(),
                    packed,
                    alignment,
                }));
            }
        }
        &Shape::Integer { bits, .. } => options.extend([8, 64, 128, bits].map(unsigned)),
        &Shape::BitInt { bits, .. } => options.extend([
            unsigned(8),
            unsigned(64),
            Shape::BitInt { bits, signed: false },
            Shape::BitInt { bits: bits.next_power_of_two(), signed: false },
        ]),
        _ if shape.is_predicate() && shape.is_scalable() => options.push(Shape::PREDICATE),
        _ => {
            options.extend([Element::F32, Element::F64].map(Shape::Float));
            options.extend([Shape::Vector(Element::U32, Lanes::fixed(4)), Shape::scalable(Element::U32)]);
            let resized = |lanes: Lanes, bytes: u32| Shape::Vector(Element::U32, Lanes { count: bytes / 4, ..lanes });
            options.extend(match *shape {
                Shape::Vector(element, lanes) if element.bits > 1 => {
                    vec![resized(lanes, 8), resized(lanes, 32), Shape::Vector(Element::U32, lanes)]
                }
                Shape::Pinned(_, bits) => vec![Shape::Pinned(Element::U32, bits)],
                Shape::Tuple(_, count) => vec![Shape::Tuple(Element::U32, count), Shape::Tuple(Element::U32, 2)],
                _ => Vec::new(),
            });
        }
    }
    options.extend(shape.children().iter().cloned());
    options
}

/// The lists of values that could stand in for `value`.
fn replacements(value: &Value) -> Vec<Vec<Value>> {
    let with_shape = |shape| Value { shape, ..value.clone() };
    let roles = match value.role {
        Role::Object(object) => {
            let plainer = [
                Object { dynamic: false, ..object },
                Object { over_aligned: false, ..object },
                Object { spread: false, ..object },
            ];
            plainer.map(Role::Object).to_vec()
        }
        _ => vec![Role::Argument],
    };
    let settings = [
        Value { extended: false, ..value.clone() },
        Value { forwarded: true, ..value.clone() },
        Value { uniform: false, ..value.clone() },
    ];
    let singles = roles.into_iter().map(|role| Value { role, ..value.clone() }).chain(settings);
    let mut options: Vec<_> =
        singles.chain(substitutes(&value.shape).into_iter().map(with_shape)).map(|it| vec![it]).collect();
    // What only fills registers should end up as plain arguments, so that its tags do not pass for needs.
    if value.is_argument() {
        options.extend(match value.shape {
            Shape::Array(ref element, count) => Some(vec![with_shape((**element).clone()); count as usize]),
            Shape::Struct { ref members, .. } => Some(members.iter().cloned().map(with_shape).collect()),
            Shape::Tuple(element, count) => Some(vec![with_shape(Shape::scalable(element)); count as usize]),
            Shape::Vector(_, lanes) => Some(vec![
                with_shape(Shape::Vector(Element::U32, Lanes { count: 4, ..lanes }));
                value.shape.extent().count.div_ceil(16) as usize
            ]),
            _ => None,
        });
        options.extend([2, 4].map(|count| vec![with_shape(Shape::PLAIN); count]));
    }
    options
}

fn shape_weight(shape: &Shape) -> usize {
    match *shape {
        Shape::Array(ref element, count) => 12 + count as usize * shape_weight(element),
        Shape::Struct { ref members, .. } => 8 + members.iter().map(shape_weight).sum::<usize>(),
        Shape::Integer { bits, signed } | Shape::BitInt { bits, signed } => {
            10 + usize::from(signed) + usize::from(bits != 32)
        }
        Shape::Float(element) => 11 + usize::from(element != Element::F32),
        Shape::Vector(element, _) | Shape::Pinned(element, _) | Shape::Tuple(element, _) => {
            13 + usize::from(element != Element::U32) + shape.extent().count as usize / 32
        }
        Shape::Counter => 15,
    }
}

pub fn without(call: &Call, ids: &[Id]) -> Call {
    apply(call, &[Edit::Remove(ids.to_vec())])
}

fn apply(original: &Call, edits: &[Edit]) -> Call {
    let mut call = original.clone();
    let mut replaced: Vec<Option<&[Value]>> = vec![None; call.values.len()];
    // The first edit of a value counts.
    for edit in edits.iter().rev() {
        match edit {
            Edit::Remove(ids) => ids.iter().for_each(|&id| match id {
                tags::VARIADIC => call.variadic = false,
                tags::CONVENTION => call.convention = None,
                tags::FORWARDER => call.forwarder = None,
                tags::FRAME_POINTER => call.frame_pointer = false,
                tags::WRITTEN => call.written.clear(),
                position => replaced[position as usize] = Some(&[]),
            }),
            Edit::Replace(positions, values) => {
                positions.iter().for_each(|&position| replaced[position] = Some(values))
            }
            Edit::Forwarder(forwarder) => call.forwarder = call.forwarder.and(Some(*forwarder)),
            Edit::Written(written) => call.written.clone_from(written),
            Edit::Length(bits) => call.lengths = vec![*bits],
        }
    }
    let values =
        original.values.iter().zip(replaced).flat_map(|(value, new)| new.unwrap_or(std::slice::from_ref(value)));
    call.values = values.cloned().collect();
    call.settle();
    call
}

impl Reducible for Call {
    type Edit = Edit;

    /// Nested structs have thousands of edits, and most of those go with the first few removals.
    fn tried_at_once(&self, _: &Spelling) -> usize {
        48
    }

    fn edits(&self, _: &Spelling) -> Vec<Edit> {
        let parts = [tags::VARIADIC, tags::CONVENTION, tags::FORWARDER, tags::WRITTEN, tags::FRAME_POINTER];
        let ids: Vec<Id> = (0..self.values.len() as Id).chain(parts).collect();
        // A crash ends a round at its first success, so large steps save many compiler processes.
        let all_but = |kept: &[Id]| Edit::Remove(ids.iter().copied().filter(|id| !kept.contains(id)).collect());
        let mut edits: Vec<_> = ids.chunks(1).map(all_but).collect();
        for size in [16, 8, 4, 2, 1] {
            edits.extend(ids.chunks(size).map(|chunk| Edit::Remove(chunk.to_vec())));
        }
        for (position, value) in self.values.iter().enumerate() {
            let alike: Vec<_> = (0..self.values.len()).filter(|&other| self.values[other] == *value).collect();
            if alike[0] != position && alike[alike.len() - 1] != position {
                continue;
            }
            let others = alike.iter().copied().filter(|&other| other != position).collect::<Vec<_>>();
            for positions in [vec![position], others, alike].into_iter().filter(|positions| !positions.is_empty()) {
                edits.extend(replacements(value).into_iter().map(|values| Edit::Replace(positions.clone(), values)));
            }
        }
        let forwarders =
            self.forwarder.map(|it| [Forwarder { reversed: false, ..it }, Forwarder { must_tail: false, ..it }]);
        edits.extend(forwarders.into_iter().flatten().map(Edit::Forwarder));
        for parts in [2, 8] {
            let chunks = self.written.chunks(self.written.len().div_ceil(parts).max(1));
            edits.extend(
                chunks.map(|chunk| {
                    Edit::Written(self.written.iter().copied().filter(|it| !chunk.contains(it)).collect())
                }),
            );
        }
        edits.extend(self.lengths.iter().copied().map(Edit::Length));
        edits
    }

    fn edited(&self, spelling: &Spelling, edits: &[Edit]) -> Option<Self> {
        let call = apply(self, edits);
        let is_allowed = |value: &Value| {
            let is_missing_float =
                |shape: &Shape| matches!(shape, Shape::Float(it) if !spelling.features.floats.contains(it));
            call.admits(value)
                && !value.shape.holds(&is_missing_float)
                && (call.documents(value) || !spelling.lacks(tags::UNDOCUMENTED))
        };
        let had = self.traits().families;
        let gains_nothing = || call.traits().families.iter().all(|(tag, _)| had.iter().any(|(old, _)| old == tag));
        (call.values.iter().all(is_allowed) && gains_nothing()).then_some(call)
    }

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
