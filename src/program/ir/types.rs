//! Types in the text of IR.

use std::sync::LazyLock;

use regex::Regex;

use super::{LOCAL, bracketed, find_outside};
use crate::machine::{Element, LaneCount, Type};

static WORD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:i\d+|ptr|void|half|bfloat|float|double|fp128|metadata|label|token|target)\b")
        .expect("the pattern is valid")
});
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b(?:i\d+|half|float|double)\b").expect("the pattern is valid"));
static VECTOR: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"<(?:vscale x )?[0-9]+ x [a-z0-9]+>").expect("the pattern is valid"));

/// The type that `text` starts with, and the rest.
pub fn split_type(text: &str) -> Option<(&str, &str)> {
    let mut rest = match text.bytes().next()? {
        b'<' | b'[' | b'{' => bracketed(text)?.1,
        b'%' => &text[LOCAL.find(text).filter(|name| name.start() == 0)?.end()..],
        _ => &text[WORD.find(text)?.end()..],
    };
    // What makes a pointer or a function of it.
    loop {
        let next = rest.trim_start();
        rest = match next.strip_prefix("addrspace").unwrap_or(next) {
            after if after.starts_with('(') => bracketed(after)?.1,
            after if after.starts_with('*') => &after[1..],
            _ => return Some((&text[..text.len() - rest.len()], next)),
        };
    }
}

/// The words before the type that `text` ends with, and that type.
pub fn split_last_type(text: &str) -> Option<(&str, &str)> {
    let mut rest = text.trim();
    while split_type(rest).is_none_or(|(_, after)| !after.is_empty()) {
        rest = rest[find_outside(rest, b" ")?..].trim_start();
    }
    Some((text.trim_end()[..text.trim_end().len() - rest.len()].trim(), rest))
}

/// The first kind of number in a type of any shape.
pub fn first_simple(ty: &str) -> Option<NumericType> {
    NumericType::read(NUMBER.find(ty)?.as_str())
}

/// The first vector type in `text`, if its lanes are numbers.
pub fn first_vector(text: &str) -> Option<NumericType> {
    NumericType::read(VECTOR.find(text)?.as_str())
}

pub fn is_pointer(ty: &str) -> bool {
    ty.starts_with("ptr") || ty.ends_with('*')
}

/// An integer or a float of up to 64 bits, or a vector of them. Integers count as signed.
#[derive(Clone, Copy, PartialEq)]
pub struct NumericType {
    pub element: Element,
    pub lanes: Option<LaneCount>,
}

impl NumericType {
    pub fn read(ty: &str) -> Option<Self> {
        let (lanes, lane) = match ty.strip_prefix('<').map(|inner| inner.trim_end_matches('>')) {
            Some(inner) => match inner.split_whitespace().collect::<Vec<_>>()[..] {
                [count, "x", lane] => (Some(LaneCount::fixed(count.parse::<u16>().ok()?.into())), lane),
                ["vscale", "x", count, "x", lane] => {
                    (Some(LaneCount::scalable(count.parse::<u16>().ok()?.into())), lane)
                }
                _ => return None,
            },
            None => (None, ty),
        };
        let element = match lane {
            "half" => Element::F16,
            "float" => Element::F32,
            "double" => Element::F64,
            "i1" => Element::BOOL,
            _ => Element::signed(lane.strip_prefix('i')?.parse().ok().filter(|bits| (2..=64).contains(bits))?),
        };
        Some(Self { element, lanes })
    }

    pub fn ty(self) -> Type {
        self.lanes.map_or(Type::Scalar(self.element), |lanes| Type::Vector(self.element, lanes))
    }

    /// Whether each lane is 1, 2, 4 or 8 whole bytes.
    pub fn has_whole_lanes(self) -> bool {
        self.element.bits >= 8 && self.element.bits.is_power_of_two()
    }

    /// The type of the same shape with other lanes.
    pub fn with_lane(self, lane: &str) -> String {
        match self.lanes {
            Some(LaneCount { count, scalable }) => {
                format!("<{}{count} x {lane}>", if scalable { "vscale x " } else { "" })
            }
            None => lane.to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_end_where_their_attributes_start() {
        for ty in ["ptr addrspace(1)", "i32 (i8*, ...)*", "%\"a b\"*", "<{ i8, [2 x i32] }>", "target(\"t\")"] {
            assert_eq!(split_type(&format!("{ty} noundef %x")), Some((ty, "noundef %x")));
            assert_eq!(split_last_type(&format!("range(i32 0, 4) fastcc {ty}")), Some(("range(i32 0, 4) fastcc", ty)));
        }
        assert_eq!(split_type("inbounds i32"), None);
    }
}
