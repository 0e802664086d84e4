//! A target's intrinsic, as the generator, the reference and the emitter need to know it.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{NoSingleResult, Value};
use crate::machine::Type;

/// Computes an intrinsic's result from its operands and the vector length in bits. Immediates are given as scalars.
pub type Meaning = Box<dyn Fn(&[&Value], u32) -> Result<Value, NoSingleResult> + Send + Sync>;

/// One C intrinsic, at one type and in one predication form, or a few lines of MIR. It touches no memory.
pub struct Intrinsic {
    /// The name, which is unique among all targets: `vaddq_m_u32`.
    pub name: String,
    /// The part of the name that all its types and predication forms share: `vaddq`.
    pub family: &'static str,
    pub class: LaneMovement,
    /// The operands, in order.
    pub slots: Vec<IntrinsicOperand>,
    pub result: Type,
    /// A C expression in which `$0`, `$1`, … stand once each for the operands; `None` for a plain call of `name`. For
    /// MIR, this holds the machine instructions instead.
    pub c_template: Option<String>,
    /// The target feature that it needs beyond the target's base: `sve2`.
    pub feature: Option<&'static str>,
    pub meaning: Meaning,
}

impl fmt::Debug for Intrinsic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.name)
    }
}

impl PartialEq for Intrinsic {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct IntrinsicOperand {
    pub ty: Type,
    pub role: OperandRole,
}

/// What an operand is for, which tells the generator and the reducer what they may put there.
#[derive(Clone, Debug, PartialEq)]
pub enum OperandRole {
    Data,
    /// The source of the lanes that the predicate switches off. It may be read as data too, as an accumulator is.
    Inactive,
    /// The governing mask. It has as many lanes as the widest vector operand or result.
    Predicate,
    /// A constant in this range.
    Immediate(RangeInclusive<i64>),
}

/// How an operation moves data between lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LaneMovement {
    /// Each lane of the result depends on the same lane of the operands.
    LaneWise,
    /// Lane-wise, and gives a mask or a condition.
    Compare,
    /// Gives fewer, wider lanes than it reads.
    Widen,
    /// Writes narrow lanes from wider ones.
    Narrow,
    /// Moves data across lanes in any other way.
    Permute,
    /// Combines the lanes into a scalar.
    Reduce,
    /// Takes one lane out as a scalar.
    LaneRead,
    Load,
    Store,
    Gather,
    Scatter,
}
