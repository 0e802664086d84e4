//! Kernels that a wave of lanes runs together, and where in the wave's one buffer their parameters lie.
//!
//! The buffer has a word for each lane's result, then the wave-wide parameters, then a row for each other parameter.
//! Nothing writes a parameter, and a lane touches no other lane's word, so the order of the lanes does not matter.

use std::ops::Range;

use super::{Kernel, Operand, Purpose, Statement, Var, walk};
use crate::{
    machine::{
        Buffer, Type,
        wave::{self, BUFFER_BYTES, MOST_LANES},
    },
    program::{Input, Style},
};

pub const UNIFORM_BYTES: Range<usize> = 4 * MOST_LANES..8 * MOST_LANES;

/// How a kernel is started.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Launch {
    /// As a function, by the target's ABI.
    #[default]
    Call,
    /// It says what one lane does. No value is wider than 64 bits, and a pointer is the address of the lane's own word.
    EachLane,
    /// It says what the wave does: a vector has an element for each lane, and a scalar is wave-wide.
    WholeWave,
}

/// How a target spells kernels for waves.
pub trait Waves: Sync {
    /// The calling convention of a kernel in IR.
    fn kernel_convention(&self) -> &'static str;

    /// The IR intrinsic that gives a lane its number.
    fn lane_intrinsic(&self) -> &'static str;

    /// The address spaces of the buffer and of the stack.
    fn address_spaces(&self) -> [u32; 2];

    /// A MIR file of these [`Launch::WholeWave`] kernels, and where in it each starts.
    fn machine_ir(&self, features: &crate::program::Features, kernels: &[(String, &Kernel)]) -> (String, Vec<usize>);
}

/// Where a parameter is read from.
#[derive(Clone, Copy, Debug)]
pub struct ParameterSource {
    pub offset: usize,
    pub bytes: usize,
    /// Each lane has its own, one after another.
    pub is_per_lane: bool,
}

impl ParameterSource {
    pub fn of_lane(self, lane: usize) -> usize {
        self.offset + if self.is_per_lane { lane * self.bytes } else { 0 }
    }
}

impl Kernel {
    /// The bytes of one lane's value.
    fn lane_bytes(ty: Type) -> usize {
        let count = ty.lanes().filter(|lanes| !lanes.scalable).map_or(1, |lanes| lanes.count as usize);
        count * ty.element().bytes()
    }

    /// The parameters that are read from the buffer. A wave-wide one keeps its place, and so its value, when others go.
    pub fn places(&self) -> impl Iterator<Item = (Var, ParameterSource)> {
        let mut end = UNIFORM_BYTES.end;
        let stored =
            self.parameters.iter().filter(|&&var| !self.ty(var).is_pointer() && self.purpose(var) != Purpose::Lane);
        stored.map(move |&var| {
            let bytes = Self::lane_bytes(self.ty(var));
            let is_per_lane = match self.launch {
                Launch::WholeWave => self.ty(var).is_vector(),
                _ => self.purpose(var) != Purpose::Uniform,
            };
            let offset = if is_per_lane {
                end.next_multiple_of(bytes)
            } else {
                UNIFORM_BYTES.start + 8 * var.0 % UNIFORM_BYTES.len()
            };
            // Words of the standard buffer that are a whole row apart have the same low bits.
            end = if is_per_lane { offset + MOST_LANES * bytes + 4 } else { end };
            (var, ParameterSource { offset, bytes, is_per_lane })
        })
    }

    /// As much of the buffer as the kernel may read, before it runs; `None` if its parameters do not fit.
    pub fn buffer(&self, input: &Input) -> Option<Buffer> {
        let ends = self.places().map(|(_, place)| place.of_lane(MOST_LANES));
        let end =
            Some(ends.fold(UNIFORM_BYTES.end, usize::max).next_multiple_of(64)).filter(|&end| end <= BUFFER_BYTES)?;
        let mut buffer = wave::standard_buffer();
        buffer.bytes.truncate(end);
        for (var, place) in self.places().filter(|_| input.style != Style::Standard) {
            let element = self.ty(var).element();
            let lanes = if place.is_per_lane { wave::lanes(input.vector_bits) } else { 1 };
            for index in 0..lanes * place.bytes / element.bytes() {
                element.write(&mut buffer.bytes[place.offset..], index, input.lane(element, var, index));
            }
        }
        Some(buffer)
    }

    /// For each variable of a [`Launch::EachLane`] kernel, whether it is computed from anything that differs between
    /// lanes, or is chosen by a branch on such a thing.
    pub fn divergent_variables(&self) -> Vec<bool> {
        let mut divergent = vec![false; self.variables.len()];
        self.parameters.iter().for_each(|var| divergent[var.0] = self.purpose(*var) != Purpose::Uniform);
        let (assignments, mut changed) = (self.assignment_counts(), self.launch == Launch::EachLane);
        while std::mem::take(&mut changed) {
            for statement in walk(&self.body) {
                if statement.reads().any(|var| divergent[var.0]) {
                    let chosen = statement.blocks().flat_map(|block| walk(block)).filter_map(Statement::target);
                    for var in chosen.filter(|var| assignments[var.0] > 1).chain(statement.target()) {
                        changed |= !std::mem::replace(&mut divergent[var.0], true);
                    }
                }
            }
        }
        divergent
    }

    /// A new parameter to stand in for `operand`, which is wave-wide if that is.
    pub fn parameter_like(&mut self, operand: &Operand) -> Var {
        let is_uniform =
            self.launch == Launch::EachLane && operand.var().is_none_or(|var| !self.divergent_variables()[var.0]);
        self.add_parameter(self.type_of(operand), if is_uniform { Purpose::Uniform } else { Purpose::Data })
    }
}
