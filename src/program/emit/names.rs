//! Names for a kernel's variables, the same in C and in IR.

use crate::program::kernel::{Kernel, Op, Purpose, Var, walk};

/// A unique name for each variable that a kernel uses, chosen by the variable's purpose and type.
pub struct VariableNames(Vec<String>);

impl VariableNames {
    pub fn of(kernel: &Kernel) -> Self {
        let assignments = kernel.assignment_counts();
        let mut names = vec![String::new(); kernel.variables.len()];
        let mut taken: Vec<(&str, u32)> = Vec::new();
        let mut letters = ["a", "b", "c", "d", "e", "g", "h"].into_iter().cycle();
        let locals = walk(&kernel.body).filter_map(|statement| statement.target());
        for (position, var) in kernel.parameters.iter().copied().chain(locals).enumerate() {
            if !names[var.0].is_empty() {
                continue;
            }
            let ty = kernel.ty(var);
            let is_parameter = position < kernel.parameters.len();
            let stem = match kernel.purpose(var) {
                _ if ty.is_pointer() && is_written(kernel, var) => "dst",
                _ if ty.is_pointer() => "src",
                Purpose::Count if assignments[var.0] > 1 => "left",
                Purpose::Count => "n",
                Purpose::Small if assignments[var.0] > 1 => "trips",
                Purpose::Small => "k",
                Purpose::Index => "i",
                Purpose::Tail => "tail",
                Purpose::Lagged => "j",
                Purpose::Limit => "limit",
                Purpose::Accumulator if assignments[var.0] > 1 => "acc",
                Purpose::Uniform => "u",
                _ if is_parameter => letters.next().unwrap_or_default(),
                _ if ty.is_mask() => "mask",
                _ if ty.element().bits == 1 => "test",
                _ if ty.is_vector() => "v",
                _ => "x",
            };
            names[var.0] = numbered(&mut taken, stem);
        }
        Self(names)
    }
}

impl std::ops::Index<Var> for VariableNames {
    type Output = str;

    fn index(&self, var: Var) -> &str {
        &self.0[var.0]
    }
}

/// Makes a unique name: `stem` the first time, then `stem2`, `stem3` and so on. `taken` counts the uses of each stem.
pub fn numbered(taken: &mut Vec<(&'static str, u32)>, stem: &'static str) -> String {
    let Some((_, count)) = taken.iter_mut().find(|(other, _)| *other == stem) else {
        taken.push((stem, 1));
        return stem.to_owned();
    };
    *count += 1;
    format!("{stem}{count}")
}

/// Whether the kernel stores through `pointer`.
pub fn is_written(kernel: &Kernel, pointer: Var) -> bool {
    kernel.operations().any(|operation| operation.op == Op::Store && operation.operands[0].var() == Some(pointer))
}
