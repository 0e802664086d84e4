//! The operations of a kernel. Types come from the operands and the target variable.

use std::cmp::Ordering;

use super::{Arithmetic, Intrinsic, LaneMovement, OperandRole};
use crate::machine::{Element, LaneCount, NumberKind, Type};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Copy,
    /// Lane by lane, on operands of the result's type.
    Arithmetic(&'static Arithmetic),
    Compare(Comparison),
    /// `[condition or mask, if true, if false]`
    Select,
    /// Keeps each lane's number. A float that the integer type cannot hold is undefined.
    Convert,
    /// Float to integer, where out of range gives the nearest limit and NaN gives zero.
    SaturatingConvert,
    /// Keeps the bits. Between masks, a lane stands for the lowest of the narrower lanes that it covers.
    Reinterpret,
    /// To a mask of more lanes, where a lane stands for all the narrower lanes that it covers.
    SpreadMask,
    Splat,
    /// 0, 1, 2, …
    LaneNumbers,
    /// How many lanes a scalable vector has on the machine.
    LaneCount(LaneCount),
    /// `[vector, lane]`
    LaneRead,
    /// `[vector, scalar, lane]`
    LaneWrite,
    /// As the two before, with a lane that is known only at run time.
    LaneReadAt,
    LaneWriteAt,
    /// From a mask to the integer with a bit for each lane, lowest first, or back.
    MaskBits,
    /// `[value, identifier]`: calls the instrumentation handler, and gives the value as it was.
    Probe,
    /// `[low, high, constant lane numbers]`
    Shuffle,
    Reverse,
    /// `[low, high, constant]`: the lanes of both from that one on. A negative number counts back from the end of `low`.
    Splice,
    /// `[vector, mask, rest]`: the active lanes, moved down. The lanes after them are those of `rest`.
    Compress,
    /// `[mask]`: the number of lanes before the first that is on.
    CountOff,
    /// Folds the lanes from the lowest up.
    Reduce(&'static Arithmetic),
    /// `[count]`: the mask of that many lanes, the count taken as unsigned.
    FirstLanes,
    /// `[index, bound]`: the mask of the lanes where `index + lane < bound`, both taken as unsigned.
    LanesBelow,
    /// `[pointer, elements]`
    Advance,
    /// `[pointer, index]` or `[pointer, index, mask, inactive lanes]`. A vector of indices makes a gather, and a result
    /// wider than the pointer's element is extended.
    Load,
    /// `[pointer, index, value]` or `[pointer, index, value, mask]`. A vector of indices makes a scatter, which writes in
    /// lane order, and a value wider than the pointer's element is truncated.
    Store,
    Intrinsic(&'static Intrinsic),
}

impl Op {
    pub fn role(self, operand: usize) -> OperandRole {
        match (self, operand) {
            (Self::Intrinsic(intrinsic), _) => intrinsic.slots[operand].role.clone(),
            (Self::Select, 0) | (Self::Load, 2) | (Self::Store, 3) => OperandRole::Predicate,
            (Self::Select, 2) | (Self::Load, 3) => OperandRole::Inactive,
            (Self::LaneRead | Self::Probe, 1) | (Self::LaneWrite | Self::Shuffle | Self::Splice, 2) => {
                OperandRole::Immediate(0..=0)
            }
            _ => OperandRole::Data,
        }
    }

    /// The position, among `operands` operands, of the one with this role.
    pub fn position(self, role: &OperandRole, operands: usize) -> Option<usize> {
        (0..operands).find(|&operand| self.role(operand) == *role)
    }

    pub fn class(self, operands: &[Type]) -> LaneMovement {
        match self {
            Self::Intrinsic(intrinsic) => intrinsic.class,
            Self::Compare(_) => LaneMovement::Compare,
            Self::LaneRead => LaneMovement::LaneRead,
            Self::LaneWrite | Self::Shuffle | Self::Reverse | Self::Splice | Self::Compress => LaneMovement::Permute,
            Self::Reduce(_) | Self::CountOff => LaneMovement::Reduce,
            Self::Load if operands[1].is_vector() => LaneMovement::Gather,
            Self::Load => LaneMovement::Load,
            Self::Store if operands[1].is_vector() => LaneMovement::Scatter,
            Self::Store => LaneMovement::Store,
            _ => LaneMovement::LaneWise,
        }
    }

    /// The name under which findings know the operation, given its first operand's element.
    pub fn family(self, element: Element) -> &'static str {
        match self {
            Self::Arithmetic(row) if element == Element::BOOL => match row.name {
                "and" => "mask-and",
                "or" => "mask-or",
                _ => "mask-xor",
            },
            Self::Arithmetic(row) => row.name,
            Self::Reduce(row) => row.reduction.map_or(row.name, |reduction| reduction.name),
            Self::Compare(comparison) => comparison.name(element),
            Self::Intrinsic(intrinsic) => intrinsic.family,
            Self::Convert if element == Element::BOOL => "mask-to-integer",
            Self::Convert if element.is_float() => "float-convert",
            Self::Convert => "convert",
            Self::SaturatingConvert => "saturating-convert",
            Self::FirstLanes | Self::LanesBelow => "lane-mask",
            Self::LaneWrite => "lane-write",
            Self::Shuffle | Self::Reverse => "shuffle",
            Self::Splice => "splice",
            Self::Compress => "compress",
            Self::CountOff => "first-active-lane",
            Self::LaneRead => "lane-read",
            Self::LaneReadAt => "variable-lane-read",
            Self::LaneWriteAt => "variable-lane-write",
            Self::MaskBits if element == Element::BOOL => "mask-to-bits",
            Self::MaskBits => "bits-to-mask",
            Self::Probe => "probe",
            Self::Select => "select",
            Self::Reinterpret | Self::SpreadMask => "reinterpret",
            Self::Splat => "splat",
            Self::LaneNumbers | Self::LaneCount(_) => "lane-numbers",
            Self::Load | Self::Advance => "load",
            Self::Store => "store",
            Self::Copy => "copy",
        }
    }

    /// Whether it is arithmetic, a compare or a conversion.
    pub fn is_lane_wise(self) -> bool {
        matches!(self, Self::Arithmetic(_) | Self::Compare(_) | Self::Convert | Self::SaturatingConvert)
    }

    /// Whether it computes nothing. Such operations are in most kernels, and seldom what a bug needs.
    pub fn only_moves_data(self) -> bool {
        !matches!(
            self,
            Self::Arithmetic(_)
                | Self::Reduce(_)
                | Self::Compare(_)
                | Self::Intrinsic(_)
                | Self::Convert
                | Self::SaturatingConvert
                | Self::LaneReadAt
                | Self::LaneWriteAt
                | Self::MaskBits
                | Self::Splice
                | Self::Compress
                | Self::CountOff
                | Self::Probe
        )
    }
}

/// The families of the compares, in the order of their encodings.
const FLOAT_COMPARES: [&str; 14] = [
    "fcmp-oeq", "fcmp-ogt", "fcmp-oge", "fcmp-olt", "fcmp-ole", "fcmp-one", "fcmp-ord", "fcmp-uno", "fcmp-ueq",
    "fcmp-ugt", "fcmp-uge", "fcmp-ult", "fcmp-ule", "fcmp-une",
];
const SIGNED_COMPARES: [&str; 6] = ["icmp-eq", "icmp-sgt", "icmp-sge", "icmp-slt", "icmp-sle", "icmp-ne"];
const UNSIGNED_COMPARES: [&str; 6] = ["icmp-eq", "icmp-ugt", "icmp-uge", "icmp-ult", "icmp-ule", "icmp-ne"];

/// The set of orderings for which a compare is true, in the encoding of LLVM's `fcmp` predicates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison(u8);

impl Comparison {
    pub const EQUAL: Self = Self(1);
    pub const GREATER: Self = Self(2);
    pub const AT_LEAST: Self = Self(3);
    pub const LESS: Self = Self(4);
    pub const AT_MOST: Self = Self(5);
    pub const UNEQUAL: Self = Self(6);
    const UNORDERED: u8 = 8;

    /// Every comparison that means something of its own on floats, or on integers.
    pub fn all(float: bool) -> impl ExactSizeIterator<Item = Self> {
        (1..if float { 15 } else { 7 }).map(Self)
    }

    /// `None` stands for a NaN operand.
    pub fn accepts(self, ordering: Option<Ordering>) -> bool {
        let bit = match ordering {
            Some(Ordering::Equal) => Self::EQUAL.0,
            Some(Ordering::Greater) => Self::GREATER.0,
            Some(Ordering::Less) => Self::LESS.0,
            None => Self::UNORDERED,
        };
        self.0 & bit != 0
    }

    pub fn accepts_nan(self) -> bool {
        self.accepts(None)
    }

    /// `eq`, `gt`, `ge`, `lt`, `le` or `ne`, whatever it makes of NaN; `None` if it tests for NaN alone.
    pub fn relation(self) -> Option<&'static str> {
        ["eq", "gt", "ge", "lt", "le", "ne"].get(usize::from(self.0 & 7).wrapping_sub(1)).copied()
    }

    fn name(self, element: Element) -> &'static str {
        let names: &[_] = match element.kind {
            NumberKind::Float => &FLOAT_COMPARES,
            NumberKind::Signed => &SIGNED_COMPARES,
            NumberKind::Unsigned => &UNSIGNED_COMPARES,
        };
        names[usize::from(self.0) - 1]
    }

    /// Whether `family`, as a stored pattern has it, is that of a compare of integers.
    pub fn is_integer_family(family: &str) -> bool {
        SIGNED_COMPARES.contains(&family) || UNSIGNED_COMPARES.contains(&family)
    }

    pub fn is_float_family(family: &str) -> bool {
        FLOAT_COMPARES.contains(&family)
    }

    /// The C operator that means the same, if one does.
    pub fn c_operator(self, float: bool) -> Option<&'static str> {
        match (self.0, float) {
            (1..=5, _) => Some(["==", ">", ">=", "<", "<="][usize::from(self.0) - 1]),
            (6, false) | (14, true) => Some("!="),
            _ => None,
        }
    }
}
