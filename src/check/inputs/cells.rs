//! A type as a flat list of the numbers and pointers in it. What no cell covers is padding.

use std::rc::Rc;

use itertools::Itertools;

use crate::{machine::Element, program::ir::debug::MemoryShape};

/// The most cells in one type. The rest of a larger type is left as zeros, and is not compared.
const MOST_CELLS: usize = 4096;

/// One number or pointer, or an array of them.
#[derive(Clone)]
pub struct Cell {
    /// The parameter's name, and those of the fields on the way, with dots between them.
    pub name: String,
    pub offset_bits: usize,
    /// The width of each number. For a bit-field it is less than the element's.
    pub bits: u32,
    pub count: usize,
    pub element: Element,
    pub content: Content,
    /// The number is not part of an array, so it may well be a count, a stride or a shift.
    pub is_scalar: bool,
}

/// What a cell holds.
#[derive(Clone, PartialEq)]
pub enum Content {
    Number,
    /// One of these values.
    Choice(Vec<i64>),
    /// A pointer to the region with this index, or null.
    Pointer(Option<usize>),
}

/// The layout of one element of a buffer.
#[derive(Clone)]
pub struct ElementLayout {
    pub stride: usize,
    pub cells: Vec<Cell>,
}

impl Cell {
    /// Whether it has integers that may have any value.
    pub fn is_integer(&self) -> bool {
        !self.element.is_float() && self.element != Element::BOOL && self.content == Content::Number
    }

    /// Whether it is such an integer that stands alone.
    pub fn is_size(&self) -> bool {
        self.is_scalar && self.is_integer()
    }

    pub fn scalar(name: &str, element: Element, content: Content) -> Self {
        Self { name: name.to_owned(), offset_bits: 0, bits: element.bits, count: 1, element, content, is_scalar: true }
    }
}

/// One number in a buffer.
#[derive(Clone, Copy)]
pub struct NumberSlot {
    pub offset_bits: usize,
    pub bits: u32,
    pub element: Element,
}

impl NumberSlot {
    pub fn bytes(self) -> std::ops::Range<usize> {
        self.offset_bits / 8..(self.offset_bits + self.bits as usize).div_ceil(8)
    }

    fn word(self, bytes: &[u8]) -> u128 {
        bytes[self.bytes()].iter().rfold(0, |word, &byte| word << 8 | u128::from(byte))
    }

    pub fn read(self, bytes: &[u8]) -> u64 {
        (self.word(bytes) >> (self.offset_bits % 8)) as u64 & Element::unsigned(self.bits).ones()
    }

    pub fn write(self, bytes: &mut [u8], value: u64) {
        if self.bits == self.element.bits && self.offset_bits.is_multiple_of(8) {
            return self.element.write(&mut bytes[self.offset_bits / 8..], 0, value);
        }
        let changes = u128::from((self.read(bytes) ^ value) & Element::unsigned(self.bits).ones());
        let word = self.word(bytes) ^ changes << (self.offset_bits % 8);
        bytes[self.bytes()].iter_mut().zip(word.to_le_bytes()).for_each(|(byte, new)| *byte = new);
    }
}

impl ElementLayout {
    pub fn of_lanes(element: Element) -> Self {
        let element = if element == Element::BOOL { Element::U8 } else { element };
        Self { stride: element.bytes(), cells: vec![Cell::scalar("", element, Content::Number)] }
    }

    /// The layout of `shape`, and for each cell that is a pointer its index and what it points to.
    pub fn of(
        name: &str,
        shape: &MemoryShape,
        pointer: Element,
        is_scalar: bool,
    ) -> (Self, Vec<(usize, Rc<MemoryShape>)>) {
        let mut shape = shape;
        let mut is_scalar = is_scalar;
        while let MemoryShape::Array(element, 0) = shape {
            (shape, is_scalar) = (element, false);
        }
        let mut layout = Self { stride: shape.bytes(pointer.bytes()).max(1), cells: Vec::new() };
        let mut targets = Vec::new();
        layout.add(Cell { is_scalar, ..Cell::scalar(name, pointer, Content::Number) }, None, shape, &mut targets);
        (layout, targets)
    }

    /// Adds the cells of `shape`. `at` gives their name and offset, and its element is that of a pointer.
    fn add(&mut self, at: Cell, bits: Option<u32>, shape: &MemoryShape, targets: &mut Vec<(usize, Rc<MemoryShape>)>) {
        let bytes = shape.bytes(at.element.bytes());
        if self.cells.len() >= MOST_CELLS || bytes == 0 || bits == Some(0) {
            return;
        }
        let number = |element: Element, content| Cell {
            element,
            bits: bits.unwrap_or(element.bits).min(element.bits),
            content,
            ..at.clone()
        };
        match shape {
            MemoryShape::Number(element) => self.cells.push(number(*element, Content::Number)),
            MemoryShape::Choice(element, values) => self.cells.push(number(*element, Content::Choice(values.clone()))),
            MemoryShape::Pointer(target) => {
                targets.extend(target.clone().map(|target| (self.cells.len(), target)));
                self.cells.push(Cell { is_scalar: false, ..number(at.element, Content::Pointer(None)) });
            }
            MemoryShape::Record { fields, .. } => {
                // A struct of one short number only gives that a type of its own, as `bfloat16` often is.
                let is_scalar = fields.len() > 1 || bytes > 2 || at.is_scalar;
                for field in fields {
                    let name = [&at.name, &field.name].into_iter().filter(|part| !part.is_empty()).join(".");
                    let offset_bits = at.offset_bits.saturating_add(field.offset_bits);
                    self.add(Cell { name, offset_bits, is_scalar, ..at.clone() }, field.bits, &field.shape, targets);
                }
            }
            MemoryShape::Array(element, count) if matches!(**element, MemoryShape::Record { .. }) => {
                for index in 0..MOST_CELLS.min(*count) {
                    let offset_bits = at.offset_bits.saturating_add((bytes / count).saturating_mul(8 * index));
                    self.add(
                        Cell { name: format!("{}.{index}", at.name), offset_bits, ..at.clone() },
                        None,
                        element,
                        targets,
                    );
                }
            }
            MemoryShape::Array(element, count) => self.add(
                Cell { count: at.count.saturating_mul(*count), is_scalar: false, ..at },
                None,
                element,
                targets,
            ),
        }
    }

    /// Where a cell's numbers lie in a buffer of this many bytes.
    pub fn slots_of(&self, cell: &Cell, bytes: usize) -> impl Iterator<Item = NumberSlot> {
        let (&Cell { offset_bits, bits, count, element, .. }, stride) = (cell, self.stride);
        let places = (0..bytes.div_ceil(stride)).flat_map(move |index| {
            let start = offset_bits.saturating_add(8 * index * stride);
            (0..count).map(move |lane| start.saturating_add(lane * element.bits as usize))
        });
        let places = places.take_while(move |offset| offset.saturating_add(bits as usize) <= 8 * bytes);
        places.map(move |offset_bits| NumberSlot { offset_bits, bits, element })
    }

    pub fn slots(&self, bytes: usize) -> impl Iterator<Item = (&Cell, NumberSlot)> {
        self.cells.iter().flat_map(move |cell| self.slots_of(cell, bytes).map(move |slot| (cell, slot)))
    }

    /// The type of the lanes in which a report shows the buffer.
    pub fn element(&self) -> Element {
        let common = self.cells.iter().map(|cell| cell.element).all_equal_value().ok();
        let fits = |element: &Element| self.stride.is_multiple_of(element.bytes());
        common.into_iter().chain([Element::U32]).find(fits).unwrap_or(Element::U8)
    }
}
