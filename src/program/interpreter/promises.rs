//! Holds a source to what its attributes and metadata promise of values, such as `noundef` and `range`.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::{
    Observations,
    meaning::floats::{class_of, classes_named},
    objects::{Access, ObjectKind},
    prepare::Builder,
    stopped::{StopReason, require, undefined},
    word::{Openness, Shape, Slot, Word, ones},
};
use crate::program::ir::{Attribute, Attributes, IrFunction, IrInstruction};

static BUNDLE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#""(\w+)"\(([^"]*)\)"#).expect("the pattern is valid"));

/// Whether the bits of a lane keep a promise.
type Test = Box<dyn Fn(u64) -> bool>;

/// The test for a list such as `i8 0, i8 4, i8 10, i8 -2`, which has the start and the end of each range.
fn within_ranges(list: &str, width: u32) -> Option<Test> {
    let bound = |text: &str| match text.split(' ').next_back()? {
        "true" => Some(1),
        "false" => Some(0),
        number => number.parse::<i128>().ok().map(|number| number as u64),
    };
    let bounds: Vec<_> = list.trim_matches(['!', '{', '}', ' ']).split(',').map(bound).collect::<Option<_>>()?;
    let above = move |value: u64, start: u64| value.wrapping_sub(start) & ones(width);
    Some(Box::new(move |value| bounds.iter().tuples().any(|(&start, &end)| above(value, start) < above(end, start))))
}

impl Builder<'_, '_> {
    fn test_for(&self, attribute: &Attribute, value: Slot) -> Option<Option<Test>> {
        let node = self.code.node(&attribute.value);
        let aligned = |alignment: u64| Box::new(move |address: u64| address.is_multiple_of(alignment)) as Test;
        Some(Some(match &*attribute.name {
            "range" | "!range" if value.shape.is_wide() => return None,
            "range" => within_ranges(&attribute.value, value.shape.bits)?,
            "!range" => within_ranges(node, value.shape.bits)?,
            "nonnull" | "!nonnull" => Box::new(|address| address != 0),
            "align" if value.shape.is_pointer => aligned(attribute.value.trim().parse().ok()?),
            "!align" => aligned(node.trim_end_matches('}').rsplit(' ').next()?.parse().ok()?),
            "nofpclass" if value.shape.lanes > 0 && !value.shape.is_wide() => {
                let (format, excluded) = (value.shape.float?, classes_named(&attribute.value)?);
                Box::new(move |bits| class_of(format, bits) & excluded == 0)
            }
            _ => return Some(None),
        }))
    }

    /// The value in `value` as it is under some attributes: poison in each lane that breaks their promise.
    pub fn promised(&mut self, value: Slot, attributes: &Attributes) -> Option<Slot> {
        let tests: Vec<_> =
            attributes.iter().map(|attribute| self.test_for(attribute, value)).collect::<Option<_>>()?;
        let tests = tests.into_iter().flatten().collect_vec();
        let result = if tests.is_empty() { value } else { self.temporary(value.shape) };
        if !tests.is_empty() {
            self.compute(move |frame, world| {
                for lane in 0..value.words {
                    let word = frame[value.start + lane];
                    let keeps_promise = tests.iter().all(|test| test(word.bits) && test(word.bits | word.open));
                    frame[result.start + lane] =
                        if keeps_promise || word.is_poison() { word } else { world.poison(value.shape.bits) };
                }
                Ok(())
            });
        }
        if attributes.has_any(&["noundef", "!noundef"]) {
            self.compute(move |frame, world| {
                if frame[result.range()].iter().any(|word| word.is_at_least(Openness::Undef)) {
                    if result.shape.lanes == 1 {
                        return undefined(StopReason::OPEN);
                    }
                    // C code often passes on a vector of which it has set only some lanes.
                    world.seen.doubt.get_or_insert(Observations::PARTLY_UNINITIALISED);
                }
                Ok(())
            });
        }
        let size = attributes.promised_bytes() as usize;
        if size > 0 {
            let may_be_null = !attributes.has("dereferenceable");
            self.compute(move |frame, world| match frame[result.start] {
                pointer if may_be_null && pointer == Word::default() => Ok(()),
                pointer => world.objects.read(pointer, Access::read(size)).map(drop),
            });
        }
        Some(result)
    }

    /// Holds a value to a promise in place.
    pub fn hold_to(&mut self, value: Slot, attributes: &Attributes) -> Option<()> {
        let held = self.promised(value, attributes)?;
        if held.start == value.start { Some(()) } else { self.copy(held, value) }
    }

    /// Adds the steps that a function starts with, for the attributes of its parameters.
    pub fn enter(&mut self, function: &IrFunction, slots: &[Slot]) -> Option<()> {
        let pointers = slots.iter().filter(|slot| slot.shape.is_pointer).map(|slot| slot.start).collect_vec();
        for (parameter, &slot) in function.parameters.iter().zip(slots) {
            let attributes = &parameter.attributes;
            if let Some(ty) = attributes.get("byval").and_then(|byval| byval.ty.as_ref()) {
                let size = self.layout.stride(ty);
                let alignment = attributes.number("align").unwrap_or(self.layout.alignment(ty));
                self.compute(move |frame, world| {
                    let (original, offset) = world.objects.read(frame[slot.start], Access::read(size as usize))?;
                    let copy = original.copy_of(offset..offset + size as usize);
                    let index = world.objects.add_local(size, alignment, world.site)?;
                    world.objects.all[index].contents = copy;
                    world.locals.push(index);
                    frame[slot.start] = world.objects.pointer_to(index, 0);
                    Ok(())
                });
            }
            self.hold_to(slot, attributes)?;
            if attributes.has("noalias") {
                let others = pointers.iter().copied().filter(|&other| other != slot.start).collect_vec();
                let named = self.named_globals(function);
                self.compute(move |frame, world| {
                    let Some(index) = world.objects.of(frame[slot.start]) else { return Ok(()) };
                    let is_global = world.objects.all[index].kind == ObjectKind::Global;
                    world.seen.may_break_restrict |= (is_global
                        && named.as_ref().is_none_or(|named| named.contains(&index)))
                        || others.iter().any(|&other| world.objects.of(frame[other]) == Some(index));
                    world.restricted.push(index);
                    Ok(())
                });
            }
        }
        Some(())
    }

    /// The objects of the globals that a function may write or read by their names. `None` if it calls into another module,
    /// which may name any.
    fn named_globals(&mut self, function: &IrFunction) -> Option<Vec<usize>> {
        let mut objects = Vec::new();
        for name in self.code.reached_symbols(&function.name) {
            if self.code.variable(name).is_some_and(|variable| variable.is_writable() || variable.is_alias()) {
                let address = self.machine.address(self.module, name)?;
                objects.extend(self.machine.world.objects.of(address));
            } else if self.code.declaration(name).is_some()
                && self.machine.definition(self.module, name).is_some_and(|(module, _)| module != self.module)
            {
                return None;
            }
        }
        Some(objects)
    }

    /// An operand of a bundle, such as `ptr %p` or `i64 16`.
    fn bundled(&mut self, text: &str) -> Option<Slot> {
        let value = text.rsplit(' ').next()?;
        let word = match value.split_at_checked(1)? {
            ("%", name) => return self.locals[self.function?.locals.iter().position(|local| local == name)?],
            ("@", name) => self.machine.address(self.module, name)?,
            _ => Word::known(value.parse::<i64>().ok()? as u64),
        };
        Some(self.filled(Shape::integers(64, 1), word))
    }

    /// Adds the steps for the operand bundles of `llvm.assume`.
    pub fn assume_bundles(&mut self, call: &IrInstruction) -> Option<()> {
        for bundle in BUNDLE.captures_iter(call.attributes.value(Attribute::BUNDLES).unwrap_or_default()) {
            let operands = bundle[2].split(',').filter(|text| !text.is_empty()).map(|text| self.bundled(text.trim()));
            match (&bundle[1], &operands.collect::<Option<Vec<_>>>()?[..]) {
                ("align", &[pointer, alignment, ref offset @ ..]) => {
                    let offset = offset.first().copied();
                    self.compute(move |frame, _| {
                        let offset = offset.map_or(Ok(0), |offset| frame[offset.start].decided())?;
                        let address = frame[pointer.start].decided()?.wrapping_sub(offset);
                        require(address.is_multiple_of(frame[alignment.start].decided()?))
                    })
                }
                ("nonnull", &[pointer]) => self.compute(move |frame, _| require(frame[pointer.start].decided()? != 0)),
                ("dereferenceable", &[pointer, size]) => {
                    self.compute(move |frame, world| match frame[size.start].decided()? {
                        0 => Ok(()),
                        size => world.objects.read(frame[pointer.start], Access::read(size as usize)).map(drop),
                    })
                }
                ("separate_storage", &[one, other]) => self.compute(move |frame, world| {
                    require(world.objects.of(frame[one.start]) != world.objects.of(frame[other.start]))
                }),
                ("ignore" | "cold", _) => Some(()),
                _ => None,
            }?;
        }
        Some(())
    }
}
