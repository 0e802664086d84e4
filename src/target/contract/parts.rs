//! Lays a processor's registers out as one row of bytes, a snapshot, so that any target's state can be compared.

use std::ops::Range;

use itertools::Itertools;

use crate::target::{
    traits::{Duty, RegisterContract},
    watch::{Register, RegisterClass, Visitor},
};

/// One register, flag or mode field.
pub struct RegisterPart {
    pub name: String,
    pub register: Register,
    pub duty: Duty,
    /// Its place in a snapshot.
    pub span: Range<usize>,
}

/// All the parts of a processor, in the order of a snapshot.
pub struct RegisterParts(Vec<RegisterPart>);

impl RegisterPart {
    /// Where the given bytes of this part lie in a snapshot.
    pub fn within(&self, bytes: Range<usize>) -> Range<usize> {
        let at = |offset: usize| self.span.start + offset.min(self.span.len());
        at(bytes.start)..at(bytes.end)
    }

    /// Whether a caller may leave any value in it.
    pub fn is_free(&self) -> bool {
        !matches!(self.duty, Duty::Fixed | Duty::Given | Duty::StackPointer(_) | Duty::Link)
    }

    /// Whether the routine must preserve any of its bytes. `kept` has a flag for each byte of a snapshot.
    pub fn is_kept(&self, kept: &[bool]) -> bool {
        kept[self.span.clone()].contains(&true)
    }

    pub fn is_scalar(&self) -> bool {
        self.register.class == RegisterClass::Scalar
    }
}

fn visit<P: RegisterContract>(state: &mut P, visit: &mut dyn FnMut(Register, &mut [u8])) {
    state.visit_registers(&mut Visitor(visit));
    state.visit_others(&mut Visitor(visit));
}

pub fn take_snapshot<P: RegisterContract>(state: &mut P, snapshot: &mut Vec<u8>) {
    snapshot.clear();
    visit(state, &mut |_, bytes| snapshot.extend_from_slice(bytes));
}

pub fn restore<P: RegisterContract>(state: &mut P, mut snapshot: &[u8]) {
    visit(state, &mut |_, bytes| bytes.copy_from_slice(snapshot.split_off(..bytes.len()).unwrap_or_default()));
}

impl RegisterParts {
    pub fn of<P: RegisterContract>(state: &mut P, duty: fn(Register) -> Duty) -> Self {
        let mut parts = Self(Vec::new());
        visit(state, &mut |register, bytes| {
            let span = parts.bytes()..parts.bytes() + bytes.len();
            parts.0.push(RegisterPart { name: register.to_string(), register, duty: duty(register), span });
        });
        parts
    }

    pub fn bytes(&self) -> usize {
        self.0.last().map_or(0, |last| last.span.end)
    }

    /// The positions of the parts in which two snapshots differ.
    pub fn changed<'a>(&'a self, before: &'a [u8], after: &'a [u8]) -> impl Iterator<Item = usize> {
        let parts = if before == after { &[] } else { &self.0[..] };
        parts.iter().positions(|part| before[part.span.clone()] != after[part.span.clone()])
    }

    /// The positions of the parts in which two snapshots differ in a byte that must be kept.
    pub fn lost<'a>(&'a self, kept: &'a [bool], before: &'a [u8], after: &'a [u8]) -> impl Iterator<Item = usize> {
        let is_lost = |position: &usize| self.0[*position].span.clone().any(|at| kept[at] && before[at] != after[at]);
        self.changed(before, after).filter(is_lost)
    }

    /// The names of the parts as a message shows them, with each bank as a range.
    pub fn listing(&self) -> String {
        let banks = self.0.chunk_by(|a, b| a.register.bank == b.register.bank);
        banks.map(|bank| [&bank[0].name, &bank[bank.len() - 1].name].into_iter().dedup().join("-")).join(", ")
    }
}

impl std::ops::Deref for RegisterParts {
    type Target = [RegisterPart];

    fn deref(&self) -> &[RegisterPart] {
        &self.0
    }
}
