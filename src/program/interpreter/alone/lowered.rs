//! The intrinsics that a GPU's back end puts into IR before it selects instructions.
//!
//! They stand for a kernel's arguments, and for branches that only some lanes take. A mask of lanes is here only the
//! running lane's own bit of it. That is enough for the back end's use of a mask, but not for a person's, so the run must
//! say that its IR [is from a back end](crate::program::interpreter::Perturbation::is_from_back_end).

use crate::program::interpreter::{
    meaning::{Operation, integers::on_known},
    prepare::Builder,
    stopped::uninterpretable,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoweredIntrinsic {
    /// The address of the kernel's arguments, which lie in order, each at its own alignment.
    Arguments,
    /// Gives whether the lane is among those of its operand, and the mask of the others.
    SplitLanes,
    /// Adds the lanes for which a condition holds to a mask.
    AddLanes,
    /// Gives whether the lane is in a mask.
    HasLane,
}

impl Builder<'_, '_> {
    pub(super) fn lowered_call(&mut self, intrinsic: LoweredIntrinsic, operation: &Operation) -> Option<()> {
        let (result, name) = (operation.result, operation.name.to_owned());
        self.compute(move |_, world| {
            if world.perturbation.is_from_back_end { Ok(()) } else { uninterpretable(format!("`llvm.{name}`")) }
        })?;
        let is_set = on_known(1, |[value, ..]| Some((value != 0).into()));
        match (intrinsic, &operation.inputs[..]) {
            (LoweredIntrinsic::Arguments, []) => self.compute(move |frame, world| {
                let Some(address) = world.kernel_arguments else { return uninterpretable("a kernel's arguments") };
                frame[result.start] = address;
                Ok(())
            }),
            (LoweredIntrinsic::SplitLanes, &[lanes]) => {
                let [taken, others] = result.split(&self.parts(&operation.instruction.ty)?)[..] else { return None };
                self.lanewise(is_set, &[lanes], taken)?;
                self.lanewise(on_known(others.shape.bits, |[value, ..]| Some((value == 0).into())), &[lanes], others)
            }
            (LoweredIntrinsic::AddLanes, inputs @ [_, _]) => {
                self.lanewise(on_known(result.shape.bits, |[lane, mask, ..]| Some(lane | mask)), inputs, result)
            }
            (LoweredIntrinsic::HasLane, &[mask]) => self.lanewise(is_set, &[mask], result),
            _ => None,
        }
    }
}
