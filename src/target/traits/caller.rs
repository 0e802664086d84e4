//! What a target supplies so that its code can call the shared library routines, such as `memcpy` and `sin`.

use crate::program::call::AbiRegister;

/// The registers of a processor that has reached a routine.
pub trait Caller {
    fn stack_pointer(&self) -> u64;

    fn register(&self, register: AbiRegister) -> u128;

    /// Replaces the low `bytes` of a register with those of `value`.
    fn set_register(&mut self, register: AbiRegister, bytes: usize, value: u128);

    /// Overwrites every register that a routine need not preserve, but for the return address.
    fn scramble(&mut self);
}
