//! Thumb-2, DSP and scalar floating-point instructions.

mod arithmetic;
pub mod branch;
mod dsp;
pub mod float;
pub mod long_shift;
pub mod memory;
mod transfer;

use super::decode::InstructionSet;

pub fn define(set: &mut InstructionSet) {
    arithmetic::define(set);
    branch::define(set);
    dsp::define(set);
    float::define(set);
    long_shift::define(set);
    memory::define(set);
    transfer::define(set);
}
