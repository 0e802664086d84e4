//! The types of values that programs compute with and pass.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Element;

/// How many lanes a vector has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LaneCount {
    /// The number of lanes or, in a scalable vector, the number in each 128 bits of the machine's vector length.
    pub count: u32,
    pub scalable: bool,
}

impl LaneCount {
    pub const fn fixed(count: u32) -> Self {
        Self { count, scalable: false }
    }

    pub const fn scalable(count: u32) -> Self {
        Self { count, scalable: true }
    }

    /// The lanes on a machine whose vectors have `vector_bits`.
    pub const fn at(self, vector_bits: u32) -> usize {
        (if self.scalable { self.count * (vector_bits / 128) } else { self.count }) as usize
    }
}

/// The type of a value. It is printed as `u32`, `u32x4`, `u32x4n` (scalable) or `*u32`. A mask is a vector of
/// [`Element::BOOL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub enum Type {
    Scalar(Element),
    Vector(Element, LaneCount),
    Pointer(Element),
}

impl Type {
    pub const BOOL: Self = Self::Scalar(Element::BOOL);

    pub const fn mask(lanes: LaneCount) -> Self {
        Self::Vector(Element::BOOL, lanes)
    }

    /// The type of a lane, or of what a pointer points to.
    pub const fn element(self) -> Element {
        match self {
            Self::Scalar(element) | Self::Vector(element, _) | Self::Pointer(element) => element,
        }
    }

    /// The same shape with another element.
    pub(crate) const fn with_element(self, element: Element) -> Self {
        match self {
            Self::Scalar(_) => Self::Scalar(element),
            Self::Vector(_, lanes) => Self::Vector(element, lanes),
            Self::Pointer(_) => Self::Pointer(element),
        }
    }

    pub const fn lanes(self) -> Option<LaneCount> {
        match self {
            Self::Vector(_, lanes) => Some(lanes),
            _ => None,
        }
    }

    pub const fn is_vector(self) -> bool {
        matches!(self, Self::Vector(..))
    }

    pub(crate) const fn is_pointer(self) -> bool {
        matches!(self, Self::Pointer(_))
    }

    pub const fn is_mask(self) -> bool {
        self.is_vector() && self.element().bits == 1
    }

    /// The lanes on a machine whose vectors have `vector_bits`; a scalar has one.
    pub const fn lane_count(self, vector_bits: u32) -> usize {
        match self {
            Self::Vector(_, lanes) => lanes.at(vector_bits),
            _ => 1,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Scalar(element) => write!(out, "{element}"),
            Self::Vector(element, LaneCount { count, scalable }) => {
                write!(out, "{element}x{count}{}", if *scalable { "n" } else { "" })
            }
            Self::Pointer(element) => write!(out, "*{element}"),
        }
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(element) = text.strip_prefix('*') {
            return element.parse().map(Self::Pointer);
        }
        let Some((element, lanes)) = text.split_once('x') else { return text.parse().map(Self::Scalar) };
        match lanes.trim_end_matches('n').parse() {
            Ok(count @ 1..=256) => {
                Ok(Self::Vector(element.parse()?, LaneCount { count, scalable: lanes.ends_with('n') }))
            }
            _ => Err(format!("`{text}` is not a vector type such as u32x4")),
        }
    }
}
