//! Finds a value of a type among those in scope, or makes one.

use super::builder::KernelBuilder;
use crate::{
    machine::{Element, LaneCount, Type},
    program::{
        input,
        kernel::{
            Comparison, Op, Operand, Purpose, Var,
            arithmetic::{ADD, AND, XOR},
        },
    },
    support::hash::mix,
};

impl KernelBuilder<'_> {
    /// One of the case's element types.
    pub fn element(&mut self) -> Element {
        self.choices.pick(&self.swarm.elements).unwrap_or(self.swarm.element)
    }

    pub fn integer_element(&mut self) -> Element {
        let element = self.element();
        if element.is_float() { Element::signed(element.bits) } else { element }
    }

    /// The type for a new operation: mostly that of the value made last, so that operations chain.
    pub fn working_type(&mut self) -> Type {
        let is_data = |ty: &Type| ty.element().bits > 1 && ty.is_vector() == self.swarm.lanes.is_some();
        let latest = self.values.iter().rev().map(|&var| self.kernel.ty(var)).find(is_data);
        match latest {
            Some(ty) if !self.choices.chance(25) => ty,
            _ => self.fresh_type(),
        }
    }

    /// One of the case's element types, with the kernel's lane count, if the language has that type.
    pub fn fresh_type(&mut self) -> Type {
        let element = self.element();
        let ty = self.shaped(element);
        if self.spelling.has_type(ty) { ty } else { self.shaped(self.swarm.element) }
    }

    /// One of `options`, mostly from the few that this case favours.
    pub fn favourite<T>(&mut self, mut options: impl Iterator<Item = T> + Clone) -> Option<T> {
        let number = self.choices.pick(&self.swarm.favourites)?;
        options.nth(number.checked_rem(options.clone().count())?)
    }

    /// A value in scope whose type `fits`. Unread values are preferred, and then recent ones.
    pub fn existing(&mut self, fits: impl Fn(Type) -> bool) -> Option<Var> {
        self.existing_among(|builder, var| fits(builder.kernel.ty(var)))
    }

    fn existing_among(&mut self, fits: impl Fn(&Self, Var) -> bool) -> Option<Var> {
        if !self.choices.chance(25)
            && let Some(&unread) = self.unread.iter().rfind(|&&var| fits(self, var))
        {
            return Some(unread);
        }
        let options: smallvec::SmallVec<[Var; 16]> =
            self.values.iter().rev().copied().filter(|&var| fits(self, var)).collect();
        options.get(self.choices.below(options.len()).min(self.choices.below(options.len()))).copied()
    }

    /// What an operation mainly works on: a value that the compiler can neither fold nor move out of the loop.
    pub fn first_operand(&mut self, ty: Type) -> Option<Operand> {
        if ty.element() == Element::BOOL || self.choices.chance(6) {
            return self.operand(ty);
        }
        if !self.choices.chance(15)
            && let Some(var) = self.existing_among(|builder, var| builder.kernel.ty(var) == ty && builder.varies(var))
        {
            return Some(var.into());
        }
        let in_loop = usize::from(self.loop_depth > 0);
        let made = match self.choices.weighted(&[2 + 10 * in_loop, 3, 2 * in_loop, 6 * (1 - in_loop)]) {
            1 => self.adapted(ty),
            2 => self.recurrence(ty),
            3 => self.invariant(ty),
            _ => None,
        };
        made.or_else(|| self.load(ty))
            .or_else(|| self.adapted(ty))
            .or_else(|| self.loaded_as(ty))
            .or_else(|| self.invariant(ty))
    }

    /// Loads this iteration's elements as unsigned integers, and adapts them to `ty`.
    fn loaded_as(&mut self, ty: Type) -> Option<Operand> {
        let own = Some(self.shaped(Element::unsigned(self.swarm.element.bits)))
            .filter(|_| ty.is_vector() && !ty.element().is_float())?;
        let loaded = self.load(own)?;
        self.adapt(loaded, ty)
    }

    /// Runs `choose`, mostly with `first` hidden from it, since an operation on one value twice mostly folds away.
    pub fn apart_from(
        &mut self,
        first: &Operand,
        choose: impl FnOnce(&mut Self) -> Option<Operand>,
    ) -> Option<Operand> {
        let Some(position) =
            self.values.iter().position(|&var| Some(var) == first.var()).filter(|_| !self.choices.chance(12))
        else {
            return choose(self);
        };
        let hidden = self.values.remove(position);
        self.unread.retain(|&var| var != hidden);
        let chosen = choose(self);
        self.values.insert(position, hidden);
        chosen
    }

    /// Two operands for one operation.
    pub fn pair(&mut self, ty: Type) -> Option<[Operand; 2]> {
        let first = self.first_operand(ty)?;
        let second = self.apart_from(&first, |builder| builder.second_operand(ty))?;
        Some([first, second])
    }

    /// Any value of `ty`: one in scope, or a new load, constant, parameter or conversion.
    pub fn operand(&mut self, ty: Type) -> Option<Operand> {
        match ty {
            Type::BOOL => return self.condition(),
            Type::Vector(Element::BOOL, lanes) => return self.mask(lanes),
            _ if self.swarm.anchor.is_some() && self.choices.chance(60) => return Some(self.constant(ty)),
            _ => {}
        }
        if !self.choices.chance(35)
            && let Some(var) = self.existing(|other| other == ty)
        {
            return Some(var.into());
        }
        // Beside vectors, scalars mostly come from outside the loop.
        let in_loop =
            usize::from(self.loop_depth > 0 && (ty.is_vector() == self.swarm.lanes.is_some() || self.dares(50)));
        let made = match self.choices.weighted(&[1 + 7 * in_loop, 4, 3, 2 * in_loop, 1 + 2 * in_loop, in_loop]) {
            0 => self.load(ty),
            1 => None,
            2 => Some(self.constant(ty)),
            3 => self.recurrence(ty),
            4 => self.adapted(ty),
            _ => self.element_numbers(ty),
        };
        made.or_else(|| self.invariant(ty))
    }

    /// Like [`Self::operand`], but more often a constant or a splat, which instructions take as their last operand.
    pub fn second_operand(&mut self, ty: Type) -> Option<Operand> {
        match self.choices.weighted(&[7, 2, usize::from(ty.is_vector())]) {
            1 => Some(self.constant(ty)),
            2 => self.splat(ty),
            _ => self.operand(ty),
        }
    }

    /// A value for the inactive lanes of a masked operation whose first operand is `first`.
    pub fn inactive(&mut self, ty: Type, first: Option<&Operand>) -> Option<Operand> {
        match (self.choices.weighted(&[4, 3, 2, 2, 2]), first) {
            (0, Some(first)) if self.type_of(first) == ty => Some(first.clone()),
            (0 | 1, _) if self.loop_depth > 0 => self.recurrence(ty).or_else(|| self.operand(ty)),
            (2, _) => self.invariant(ty),
            (3, _) => Some(Operand::constant(ty, 0)),
            _ => self.operand(ty),
        }
    }

    pub fn constant(&mut self, ty: Type) -> Operand {
        let element = ty.element();
        if let Some(anchor) = self.swarm.anchor.filter(|_| self.choices.chance(75)) {
            let distance = if element.is_float() { 0 } else { self.choices.one_of([0, 0, 0, 0, -1, 1, -2]) };
            let lane = input::edge(element, anchor).wrapping_add_signed(distance) & element.ones();
            return Operand::Constant(ty, smallvec::smallvec![lane]);
        }
        let bits = self.choices.bits();
        let style = self.choices.weighted(&[4, 4, 2, 1]);
        let lane = |index: u64| match (style, mix(bits, index)) {
            (0, bits) if element.is_float() => element.nearest((bits % 9) as f64),
            (0, bits) => (bits % 9) & element.ones(),
            (1, bits) => input::edge(element, bits),
            // One byte at any position, among zeros or ones, is what immediate fields tend to hold.
            (2, bits) if !element.is_float() => {
                (((bits & 0xff) << (8 * ((bits >> 8) % element.bytes() as u64))) ^ ((bits >> 63) * u64::MAX))
                    & element.ones()
            }
            (_, bits) => input::random(element, bits),
        };
        let lanes = match (ty.lanes().filter(|lanes| !lanes.scalable), self.choices.weighted(&[14, 2, 2, 2])) {
            (Some(lanes), 1) => (0..lanes.count).map(|number| lane(number.into())).collect(),
            (Some(lanes), 2) => (0..lanes.count).map(|number| lane(u64::from(number) % (2 << (bits % 2)))).collect(),
            (Some(lanes), 3) if !element.is_float() => {
                (0..lanes.count).map(|number| element.wrap(number.into())).collect()
            }
            _ => smallvec::smallvec![lane(0)],
        };
        Operand::Constant(ty, lanes)
    }

    pub fn parameter(&mut self, ty: Type) -> Var {
        let var = self.kernel.add_parameter(ty, Purpose::Data);
        self.offer(var);
        var
    }

    pub fn small_parameter(&mut self, element: Element) -> Operand {
        self.kernel.add_parameter(Type::Scalar(element), Purpose::Small).into()
    }

    /// A loop-invariant value: a new parameter, or a splat or conversion of one.
    pub fn invariant(&mut self, ty: Type) -> Option<Operand> {
        let element = ty.element();
        if self.spelling.can_pass(ty) && !(ty.is_vector() && self.choices.chance(20)) {
            return Some(self.parameter(ty).into());
        }
        self.hoisted(|builder| {
            let source =
                builder.invariant(Type::Scalar(if ty.is_vector() { element } else { element.with_bits(32) }))?;
            builder.apply(if ty.is_vector() { Op::Splat } else { Op::Convert }, &[source], ty)
        })
    }

    pub fn splat(&mut self, ty: Type) -> Option<Operand> {
        let scalar = self.operand(Type::Scalar(ty.element()))?;
        self.apply(Op::Splat, &[scalar], ty)
    }

    /// A new variable that is observed at the end.
    pub fn accumulator(&mut self, ty: Type) -> Option<Var> {
        let var = if self.spelling.can_pass(ty) && !self.choices.chance(30) {
            self.kernel.add_parameter(ty, Purpose::Accumulator)
        } else {
            let start = if self.choices.chance(30) { self.invariant(ty)? } else { Operand::constant(ty, 0) };
            let var = self.kernel.declare(ty, Purpose::Accumulator);
            self.hoisted(|builder| builder.assign(var, start))?;
            var
        };
        self.hoisted(|builder| builder.offer(var));
        self.accumulators.push(var);
        self.unassigned.push(var);
        Some(var)
    }

    /// A value from the previous iteration. The vectoriser takes few of these that are not plain reductions.
    fn recurrence(&mut self, ty: Type) -> Option<Operand> {
        if self.swarm.lanes.is_none() && !self.dares(100) {
            return None;
        }
        self.accumulator(ty).map(Operand::from)
    }

    /// A value in scope that has another type, made into one of `ty`.
    pub fn adapted(&mut self, ty: Type) -> Option<Operand> {
        let source =
            self.existing(|other| other != ty && other.element().bits > 1 && (other.is_vector() || !ty.is_vector()))?;
        self.adapt(source.into(), ty)
    }

    /// `value` as a `ty`: converted, reinterpreted or read from a lane. `None` if none of those is possible.
    pub fn adapt(&mut self, value: Operand, ty: Type) -> Option<Operand> {
        let from = self.type_of(&value);
        let size = |ty: Type| ty.lanes().map(|lanes| (lanes.scalable, lanes.count * ty.element().bits));
        if from == ty {
            return Some(value);
        }
        if from.is_vector() && !ty.is_vector() {
            let lane = self.lane_read(value)?;
            return self.adapt(lane, ty);
        }
        if from.lanes() == ty.lanes() {
            let to_integer = from.element().is_float() && !ty.element().is_float();
            // Between floats and 64-bit integers, and from double to half, 32-bit targets call a library.
            let (old, new) = (from.element(), ty.element());
            let is_native = match (old.is_float(), new.is_float()) {
                (false, false) => true,
                (true, true) => old.bits.abs_diff(new.bits) < 64 - 16,
                (false, true) => old.bits != 64,
                (true, false) => new.bits != 64,
            };
            let op = if to_integer && !self.choices.chance(15) { Op::SaturatingConvert } else { Op::Convert };
            if is_native && let Some(converted) = self.apply(op, std::slice::from_ref(&value), ty) {
                return Some(converted);
            }
        }
        if size(from).is_none() || size(from) != size(ty) {
            return None;
        }
        self.apply(Op::Reinterpret, &[value], ty)
    }

    pub fn lane_read(&mut self, vector: Operand) -> Option<Operand> {
        let ty = self.type_of(&vector);
        let lane = self.lane_number(ty)?;
        self.apply(Op::LaneRead, &[vector, lane], Type::Scalar(ty.element()))
    }

    pub fn lane_number(&mut self, vector: Type) -> Option<Operand> {
        Some(Operand::immediate(self.choices.below(vector.lanes()?.count as usize) as i128))
    }

    /// The vector 0, 1, 2, …
    pub fn lane_numbers(&mut self, ty: Type) -> Option<Operand> {
        match ty.lanes()? {
            LaneCount { scalable: true, .. } => self.hoisted(|builder| builder.apply(Op::LaneNumbers, &[], ty)),
            LaneCount { count, .. } => Some(Operand::Constant(ty, (0..count.into()).collect())),
        }
    }

    /// The numbers of the elements that this iteration handles.
    pub fn element_numbers(&mut self, ty: Type) -> Option<Operand> {
        let index = self.iteration.index.filter(|_| !ty.element().is_float())?;
        let index = self.convert(index.into(), ty.element())?;
        if !ty.is_vector() {
            return Some(index);
        }
        let (first, numbers) = (self.apply(Op::Splat, &[index], ty)?, self.lane_numbers(ty)?);
        self.arithmetic(ADD, first, numbers)
    }

    /// A new compare of two values of `ty`.
    pub fn comparison(&mut self, ty: Type) -> Option<Operand> {
        let mut pair = self.pair(ty)?;
        if ty.is_vector() && !ty.element().is_float() && self.choices.chance(10) {
            pair = [self.lane_numbers(ty)?, self.splat(ty)?];
        }
        if self.choices.chance(30) {
            pair.reverse();
        }
        let comparisons: Vec<_> = Comparison::all(ty.element().is_float()).collect();
        let comparison = self.choices.pick(&comparisons)?;
        let [a, b] = pair;
        self.compare(comparison, a.clone(), b.clone()).or_else(|| self.compare(Comparison::GREATER, a, b))
    }

    /// A scalar truth value: a compare, or a test of a mask.
    pub fn condition(&mut self) -> Option<Operand> {
        let is_waiting = self.unread.iter().any(|&var| self.kernel.ty(var).element() == Element::BOOL);
        if let Some(lanes) = self.swarm.lanes.filter(|_| !is_waiting && self.choices.chance(40)) {
            let mask = self.mask(lanes)?;
            return self.tested(mask);
        }
        if (is_waiting || self.choices.chance(30))
            && let Some(known) = self.existing(|ty| ty.element() == Element::BOOL)
        {
            return if self.kernel.ty(known) == Type::BOOL { Some(known.into()) } else { self.tested(known.into()) };
        }
        let element = self.element();
        self.comparison(Type::Scalar(element))
    }

    /// The loop's tail mask, for vectors of `lanes`.
    pub fn tail(&mut self, lanes: LaneCount) -> Option<Operand> {
        self.recast(self.iteration.tail?.into(), lanes)
    }

    /// `mask`, made fit to govern vectors with another lane count.
    pub fn recast(&mut self, mask: Operand, lanes: LaneCount) -> Option<Operand> {
        let (from, operands) = (self.type_of(&mask).lanes()?, [mask.clone()]);
        if from == lanes {
            return Some(mask);
        }
        let spread =
            if from.count < lanes.count { self.apply(Op::SpreadMask, &operands, Type::mask(lanes)) } else { None };
        spread.or_else(|| self.apply(Op::Reinterpret, &operands, Type::mask(lanes)))
    }

    /// A mask for vectors of `lanes`. In a tail-masked loop it is mostly the tail mask, or a part of that.
    pub fn mask(&mut self, lanes: LaneCount) -> Option<Operand> {
        let tail = self.tail(lanes);
        if tail.is_some() && !self.choices.chance(self.swarm.other_masks) {
            return tail;
        }
        let (ty, tail) = (Type::mask(lanes), tail.filter(|_| !self.dares(60)));
        if let Some(tail) = &tail
            && !self.dares(60)
            && let Some(mask) = self.compared_under(tail.clone())
        {
            return Some(mask);
        }
        let sources = if self.swarm.likes_masks { [3, 5, 6, 2, 2] } else { [6, 6, 1, 1, 1] };
        let mask = match self.choices.weighted(&sources) {
            // A mask that is in scope.
            1 => self.existing(Type::is_mask).and_then(|mask| self.recast(mask.into(), lanes)),
            // The first few lanes.
            2 => {
                let count = self.small_parameter(Element::U32);
                let start = if self.choices.chance(35) {
                    self.small_parameter(Element::U32)
                } else {
                    Operand::constant(self.type_of(&count), 0)
                };
                let first = start.is_zero().then(|| self.apply(Op::FirstLanes, std::slice::from_ref(&count), ty));
                first.flatten().or_else(|| self.apply(Op::LanesBelow, &[start, count], ty))
            }
            // A constant.
            3 if lanes.scalable => Some(Operand::constant(ty, i128::from(!self.choices.chance(20)))),
            3 => {
                let bits = self.choices.bits();
                Some(Operand::Constant(ty, (0..lanes.count).map(|lane| (bits >> (lane % 64)) & 1).collect()))
            }
            // The inverse of a mask that is in scope.
            4 => self.existing(|other| other == ty).and_then(|mask| self.arithmetic_with(XOR, mask.into(), 1)),
            _ => None,
        };
        let mask = mask.or_else(|| self.compared_lanes(lanes))?;
        match tail {
            Some(tail) => self.arithmetic(AND, tail, mask),
            None => Some(mask),
        }
    }

    fn compared_lanes(&mut self, lanes: LaneCount) -> Option<Operand> {
        let working = Some(self.working_type()).filter(|ty| ty.lanes() == Some(lanes));
        let native = Type::Vector(Element::signed(self.native_bits(lanes)), lanes);
        working.and_then(|ty| self.comparison(ty)).or_else(|| self.comparison(native))
    }

    /// The mask or condition for an operation on `ty`.
    pub fn predicate(&mut self, ty: Type) -> Option<Operand> {
        self.operand(ty.with_element(Element::BOOL))
    }
}
