//! The [adapters](crate::judge::adapter) for the functions whose inputs an invocation cannot pass by itself.

use super::{InputPlan, signature::Signature};
pub use crate::judge::adapter::name;
use crate::{
    judge::adapter::{self, Adapter},
    program::{Dialect, ir::IrModule},
};

pub fn module<'a>(
    called: &IrModule,
    dialect: &dyn Dialect,
    functions: impl Iterator<Item = (&'a Signature<'a>, &'a InputPlan)> + Clone,
) -> String {
    let adapters = functions.map(|(signature, plan)| Adapter {
        function: signature.function,
        callee: &signature.name,
        globals: &plan.globals,
        pointers: plan.parameters.len(),
    });
    adapter::module(called, dialect, adapters)
}
