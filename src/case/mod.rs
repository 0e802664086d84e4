//! The program model.

mod intrinsic;
mod value;

pub use intrinsic::{Class, Intrinsic, Meaning, Role, Slot};
pub use value::{Dropped, Lane, Value};
