//! The types that a call can pass, and how they lie in memory.

use smallvec::SmallVec;

use super::{CallTerms, Extent, RegisterFile};
use crate::machine::{Element, LaneCount, Type};

/// The type of a value in a call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ValueShape {
    /// An integer, of any width in IR. In C, it is `_Bool` or has a standard width.
    Integer {
        bits: u32,
        signed: bool,
    },
    /// C's `_BitInt`.
    BitInt {
        bits: u32,
        signed: bool,
    },
    Float(Element),
    /// A vector or, with [`Element::BOOL`], a predicate.
    Vector(Element, LaneCount),
    /// A scalable vector or predicate that C pins to a vector length of this many bits, so that it has a size
    /// (`arm_sve_vector_bits`).
    Pinned(Element, u32),
    /// A predicate that holds a count (`svcount_t`).
    Counter,
    /// This many scalable vectors as one C type.
    Tuple(Element, u32),
    Array(Box<ValueShape>, u32),
    /// A struct. `alignment` is the least that an attribute asks for, or 1.
    Struct {
        members: Vec<ValueShape>,
        packed: bool,
        alignment: usize,
    },
}

/// A part of a value that is no array or struct.
#[derive(Clone, Debug)]
pub struct Leaf<'a> {
    pub shape: &'a ValueShape,
    /// The index of the member or element that holds the leaf, at each level from the outside in.
    pub path: SmallVec<[u32; 4]>,
    /// The bytes from the start of the whole value.
    pub offset: usize,
}

/// The sizes of types on one target, with vectors of one length.
#[derive(Clone, Copy)]
pub struct TypeSizes {
    pub terms: &'static CallTerms,
    pub vector_bits: u32,
}

impl ValueShape {
    /// The plainest type, `uint32_t`.
    pub const PLAIN: Self = Self::Integer { bits: 32, signed: false };
    /// The predicate with a bit for each byte of a vector.
    pub const PREDICATE: Self = Self::Vector(Element::BOOL, LaneCount::scalable(16));

    /// A scalable vector that fills a register.
    pub const fn scalable(element: Element) -> Self {
        Self::Vector(element, LaneCount::scalable(128 / element.bits))
    }

    /// The shape in which a kernel's type is passed. A pointer is an unsigned word.
    pub fn of(ty: Type, terms: &CallTerms) -> Self {
        match ty {
            Type::Pointer(_) => Self::Integer { bits: 8 * terms.word as u32, signed: false },
            Type::Scalar(element) if element.is_float() => Self::Float(element),
            Type::Scalar(element) => Self::Integer { bits: element.bits, signed: element.is_signed() },
            Type::Vector(element, lanes) => Self::Vector(element, lanes),
        }
    }

    /// The width of an integer, and whether it is signed.
    pub(crate) fn integer(&self) -> Option<(u32, bool)> {
        match *self {
            Self::Integer { bits, signed } | Self::BitInt { bits, signed } => Some((bits, signed)),
            _ => None,
        }
    }

    pub(crate) fn is_signed(&self) -> bool {
        self.integer().is_some_and(|(_, signed)| signed)
    }

    /// A struct's members, or an array's element once.
    pub(crate) fn children(&self) -> &[Self] {
        match self {
            Self::Array(element, _) => std::slice::from_ref(element),
            Self::Struct { members, .. } => members,
            _ => &[],
        }
    }

    pub(crate) fn is_aggregate(&self) -> bool {
        !self.children().is_empty()
    }

    /// Whether `test` is true of this type or of any type inside it.
    pub(crate) fn holds(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.children().iter().any(|child| child.holds(test))
    }

    /// The sum of `measure` over the type's leaves.
    pub fn sum(&self, measure: &impl Fn(&Self) -> usize) -> usize {
        match self {
            Self::Array(element, count) => *count as usize * element.sum(measure),
            Self::Struct { members, .. } => members.iter().map(|member| member.sum(measure)).sum(),
            leaf => measure(leaf),
        }
    }

    /// Whether the type is a leaf whose size depends on the machine's vector length.
    pub(crate) fn is_sizeless(&self) -> bool {
        matches!(self, Self::Vector(_, LaneCount { scalable: true, .. }) | Self::Counter | Self::Tuple(..))
    }

    /// Whether the type is a scalable leaf, pinned to a length or not.
    pub(crate) fn is_scalable(&self) -> bool {
        self.is_sizeless() || matches!(self, Self::Pinned(..))
    }

    pub(crate) fn is_predicate(&self) -> bool {
        matches!(self, Self::Vector(Element::BOOL, _) | Self::Pinned(Element::BOOL, _) | Self::Counter)
    }

    /// The type in which a predicate is stored if it has no form of its own in memory: the integer vector with as many
    /// lanes.
    pub(crate) fn stored_as(&self) -> Option<Type> {
        match *self {
            Self::Vector(Element::BOOL, lanes) if *self != Self::PREDICATE => {
                Some(Type::Vector(Element::unsigned(128 / lanes.count), lanes))
            }
            _ => None,
        }
    }

    /// The size of a leaf without its padding. It is zero for an aggregate.
    pub(crate) fn extent(&self) -> Extent {
        match *self {
            Self::Integer { bits, .. } | Self::BitInt { bits, .. } => {
                Extent::fixed(bits.div_ceil(8).next_power_of_two())
            }
            Self::Float(element) => Extent::fixed(element.bits / 8),
            Self::Vector(_, lanes) if self.stored_as().is_some() => Extent { count: 16, ..lanes },
            Self::Vector(element, lanes) => Extent { count: lanes.count * element.bits / 8, ..lanes },
            // A predicate has a bit for each byte of a vector.
            Self::Pinned(Element::BOOL, bits) => Extent::fixed(bits / 8 / 8),
            Self::Pinned(_, bits) => Extent::fixed(bits / 8),
            Self::Counter => Extent::scalable(2),
            Self::Tuple(_, count) => Extent::scalable(16 * count),
            Self::Array(..) | Self::Struct { .. } => Extent::fixed(0),
        }
    }

    /// About how many registers of `file` a value of this type would fill, under any convention.
    pub(crate) fn registers_needed(&self, file: RegisterFile, terms: &CallTerms) -> usize {
        self.sum(&|leaf| {
            let bytes = leaf.extent().count as usize;
            let (own_file, count) = match leaf {
                _ if leaf.integer().is_some() || bytes < terms.least_in_vector_register => {
                    (RegisterFile::General, bytes.div_ceil(terms.word))
                }
                _ if leaf.is_predicate() && leaf.is_scalable() => (RegisterFile::Predicate, 1),
                Self::Pinned(..) => (RegisterFile::Vector, 1),
                _ => (RegisterFile::Vector, bytes.div_ceil(terms.vector_register)),
            };
            if own_file == file { count } else { 0 }
        })
    }
}

impl TypeSizes {
    pub(crate) fn size(self, shape: &ValueShape) -> usize {
        match shape {
            ValueShape::Array(element, count) => *count as usize * self.size(element),
            ValueShape::Struct { members, packed, .. } => {
                let end =
                    members.iter().fold(0, |end, member| self.member_offset(member, end, *packed) + self.size(member));
                end.next_multiple_of(self.alignment(shape))
            }
            leaf => leaf.extent().at(self.vector_bits).next_multiple_of(self.alignment(leaf)),
        }
    }

    /// Where a member starts, if the one before it ends at `end`.
    fn member_offset(self, member: &ValueShape, end: usize, packed: bool) -> usize {
        if packed { end } else { end.next_multiple_of(self.alignment(member)) }
    }

    pub(crate) fn alignment(self, shape: &ValueShape) -> usize {
        match shape {
            ValueShape::Struct { alignment, .. } => self.natural_alignment(shape).max(*alignment),
            _ => self.natural_alignment(shape),
        }
    }

    /// The alignment of a type, leaving aside an attribute on the type itself.
    pub(crate) fn natural_alignment(self, shape: &ValueShape) -> usize {
        match shape {
            ValueShape::Struct { packed: true, .. } => 1,
            ValueShape::Struct { .. } | ValueShape::Array(..) => {
                shape.children().iter().map(|child| self.alignment(child)).max().unwrap_or(1)
            }
            ValueShape::Pinned(Element::BOOL, _) => 2,
            ValueShape::Vector(..) => {
                (shape.extent().count as usize).next_power_of_two().min(self.terms.largest_vector_alignment)
            }
            leaf => (leaf.extent().count as usize).next_power_of_two().min(self.terms.largest_alignment),
        }
    }

    /// The leaves of a type, in the order of their offsets.
    pub(crate) fn leaves(self, shape: &ValueShape) -> SmallVec<[Leaf<'_>; 2]> {
        let mut leaves = SmallVec::new();
        self.collect_leaves(Leaf { shape, path: SmallVec::new(), offset: 0 }, &mut leaves);
        leaves
    }

    fn collect_leaves<'a>(self, part: Leaf<'a>, leaves: &mut SmallVec<[Leaf<'a>; 2]>) {
        let (count, packed) = match part.shape {
            ValueShape::Array(_, count) => (*count as usize, true),
            ValueShape::Struct { members, packed, .. } => (members.len(), *packed),
            _ => return leaves.push(part),
        };
        let mut end = 0;
        // An array lists its element once, so the list is repeated.
        let children = part.shape.children().iter().cycle().take(count);
        for (index, shape) in (0..).zip(children) {
            let start = self.member_offset(shape, end, packed);
            let path = part.path.iter().copied().chain([index]).collect();
            self.collect_leaves(Leaf { shape, path, offset: part.offset + start }, leaves);
            end = start + self.size(shape);
        }
    }

    /// The size of each member and the number of members, if both Arm standards call the type homogeneous. That is a
    /// float, a short vector, or an aggregate of up to four of one such kind with no padding.
    pub(crate) fn homogeneous(self, shape: &ValueShape) -> Option<(u32, u32)> {
        // Whether a leaf is a float, and its size.
        let kind = |leaf: &Leaf| match (leaf.shape, leaf.shape.extent()) {
            (ValueShape::Float(_), extent) => Some((true, extent.count)),
            (ValueShape::Vector(..), Extent { count: count @ (8 | 16), scalable: false }) => Some((false, count)),
            _ => None,
        };
        let leaves = self.leaves(shape);
        let first = kind(&leaves[0])?;
        let (_, bytes) = first;
        let is_uniform = leaves.len() <= 4 && leaves.iter().all(|leaf| kind(leaf) == Some(first));
        (is_uniform && self.size(shape) == bytes as usize * leaves.len()).then_some((bytes, leaves.len() as u32))
    }
}
