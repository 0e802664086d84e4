//! Loads and stores: contiguous ones that follow the loop, and gathers and scatters with indices of many shapes.

use super::builder::KernelBuilder;
use crate::{
    machine::{Element, Type},
    program::{
        Language,
        kernel::{
            Op, Operand, Purpose, Var,
            arithmetic::{ADD, AND, MUL, OR, SHL, SHR, SUB, XOR},
        },
    },
};

/// A kernel that has so many pointers reuses them where it can, since an emulator may guard as few as 13 buffers.
const USUAL_POINTERS: usize = 7;

impl KernelBuilder<'_> {
    /// The element in memory for a value of `ty`: its own, or at times a narrower integer.
    fn stored_element(&mut self, ty: Type) -> Element {
        let element = ty.element();
        let narrower = element.with_bits(element.bits >> self.choices.weighted(&[16, 3, 2]));
        if element.is_float() || narrower.bits < 8 { element } else { narrower }
    }

    /// A pointer parameter: one of `known` in `reuse` percent of cases, and otherwise a new one.
    pub fn pointer(&mut self, element: Element, known: &[Var], reuse: u32) -> Var {
        let ty = Type::Pointer(element);
        let known = self.choices.among(known.iter().copied().filter(|&var| self.kernel.ty(var) == ty));
        let pointers = self.kernel.parameters.iter().filter(|&&var| self.kernel.ty(var).is_pointer()).count();
        let reuse = if pointers < USUAL_POINTERS { reuse } else { 100 };
        known.filter(|_| self.choices.chance(reuse)).unwrap_or_else(|| self.kernel.add_parameter(ty, Purpose::Data))
    }

    pub fn indexed_pointer(&mut self, element: Element) -> Var {
        let known = self.indexed.clone();
        let pointer = self.pointer(element, &known, 30);
        self.indexed.push(pointer);
        pointer
    }

    /// The pointer and index of this iteration's elements.
    pub fn contiguous(&mut self, element: Element) -> [Operand; 2] {
        if let Some(address) = self.lagged(element) {
            return address;
        }
        if let Some(stepped) = self.iteration.stepped.clone() {
            let pointer = self.pointer(element, &stepped, 25);
            if !stepped.contains(&pointer) {
                self.iteration.stepped.get_or_insert_default().push(pointer);
            }
            return [pointer.into(), Operand::immediate(0)];
        }
        let index = self.iteration.index.map_or(Operand::immediate(0), Operand::from);
        [self.indexed_pointer(element).into(), index]
    }

    /// The mask of an access to `ty`. In a tail-masked loop it nearly always stops at the tail, as real code does.
    fn access_mask(&mut self, ty: Type) -> Option<Operand> {
        let lanes = ty.lanes()?;
        let masked =
            if self.iteration.tail.is_some() { !self.dares(5) } else { self.choices.chance(self.swarm.masked / 2) };
        if masked { self.mask(lanes) } else { None }
    }

    pub fn load(&mut self, ty: Type) -> Option<Operand> {
        if ty.is_vector() && ty.lanes() != self.swarm.lanes {
            return None;
        }
        let element = self.stored_element(ty);
        let address = self.contiguous(element);
        self.load_from(address, ty)
    }

    fn load_from(&mut self, [pointer, index]: [Operand; 2], ty: Type) -> Option<Operand> {
        // Making a mask may need a load of its own. That load gets only the tail mask, so the recursion ends.
        let nested = std::mem::replace(&mut self.loading, true);
        let mask = if nested { ty.lanes().and_then(|lanes| self.tail(lanes)) } else { self.access_mask(ty) };
        let inactive = if !nested && mask.is_some() && self.dares(15) { self.inactive(ty, None) } else { None };
        self.loading = nested;
        let Some(mask) = mask else { return self.apply(Op::Load, &[pointer, index], ty) };
        let mut load = |inactive| self.apply(Op::Load, &[pointer.clone(), index.clone(), mask.clone(), inactive], ty);
        inactive.and_then(&mut load).or_else(|| load(Operand::constant(ty, 0)))
    }

    /// Stores `value` with this iteration's elements, under `mask` or one that suits the loop.
    pub fn store(&mut self, value: Operand, mask: Option<Operand>) -> Option<()> {
        let ty = self.type_of(&value);
        let element = self.stored_element(ty);
        let address = self.contiguous(element);
        let mask = mask.or_else(|| self.access_mask(ty));
        self.store_to(address, value, mask)
    }

    pub fn store_to(&mut self, address: [Operand; 2], value: Operand, mask: Option<Operand>) -> Option<()> {
        let operands: Vec<_> = address.into_iter().chain([value]).chain(mask).collect();
        self.perform(None, Op::Store, &operands)
    }

    /// Reads one place a few times, as a driver does a device's register. Most of the results are not used.
    pub fn volatile_loads(&mut self) -> Option<()> {
        let ty = Type::Scalar(self.element());
        let address = [self.indexed_pointer(ty.element()).into(), Operand::immediate(self.choices.below(3) as i128)];
        for _ in 0..=self.choices.below(3) {
            let value = self.kernel.declare(ty, Purpose::Volatile);
            self.perform(Some(value), Op::Load, &address)?;
            if self.choices.chance(30) {
                self.offer(value);
            }
        }
        Some(())
    }

    pub fn gather(&mut self) -> Option<Operand> {
        let ty = self.fresh_type();
        let address = self.scattered(ty)?;
        self.load_from(address, ty)
    }

    pub fn scatter(&mut self) -> Option<()> {
        let ty = self.fresh_type();
        let (value, address, mask) = (self.first_operand(ty)?, self.scattered(ty)?, self.access_mask(ty));
        self.store_to(address, value, mask)
    }

    /// A pointer with indices that are data, or a function of the elements' numbers.
    fn scattered(&mut self, ty: Type) -> Option<[Operand; 2]> {
        // SVE has a form of address for each width and sign of index.
        let is_scalable = ty.lanes().is_some_and(|lanes| lanes.scalable);
        let bits = match ty {
            _ if is_scalable && self.spelling.language == Language::Ir && self.choices.chance(45) => {
                self.choices.one_of([32, 32, 64])
            }
            Type::Vector(element, _) => element.bits,
            _ => 32,
        };
        let index_type = ty.with_element(if self.choices.chance(40) && (is_scalable || !ty.is_vector()) {
            Element::signed(bits)
        } else {
            Element::unsigned(bits)
        });
        let numbers = if self.choices.chance(35) { None } else { self.element_numbers(index_type) };
        let mut index = match numbers {
            Some(numbers) => numbers,
            None => {
                let (data, bound) = (self.first_operand(index_type)?, self.choices.one_of([15, 3, 7, 31]));
                self.arithmetic_with(AND, data, bound)?
            }
        };
        for _ in 0..self.choices.weighted(&[2, 6, 3]) {
            let row =
                self.choices.by_weight([(ADD, 5), (MUL, 5), (SHL, 3), (SHR, 1), (SUB, 1), (OR, 1), (XOR, 1), (AND, 1)]);
            let other = if self.choices.chance(25) {
                let small = self.small_parameter(Element::U32);
                self.hoisted(|builder| {
                    let small = builder.convert(small, index_type.element())?;
                    if ty.is_vector() { builder.apply(Op::Splat, &[small], index_type) } else { Some(small) }
                })?
            } else if row == SUB {
                Operand::constant(index_type, 70)
            } else {
                Operand::constant(index_type, 1 + self.choices.below(4) as i128)
            };
            index = if row == SUB || self.choices.chance(25) {
                self.arithmetic(row, other, index)?
            } else {
                self.arithmetic(row, index, other)?
            };
        }
        let element = self.stored_element(ty);
        Some([self.indexed_pointer(element).into(), index])
    }
}
