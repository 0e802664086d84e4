//! Picks the operations that say most about a function, and puts them into words.

use itertools::Itertools;

use crate::program::ir::{Definitions, IrFunction, IrInstruction, IrType, IrValue};

/// The most operations that a title names.
pub const MOST_NAMED: usize = 3;
/// Operations that only carry values or count iterations. A title names them if there is nothing else.
const PLUMBING: &str = "
    load store bitcast freeze insertelement insertvalue extractvalue
    vscale stepvector active.lane.mask lifetime.start lifetime.end assume workitem.id.x
    vctp8 vctp16 vctp32 vctp64 pred.i2v pred.v2i ptrue dup.x convert.to.svbool convert.from.svbool";
/// Operations that most programs have.
const COMMON: [&str; 5] = ["add", "sub", "icmp", "masked.load", "masked.store"];
const CONVERSIONS: &str = "trunc zext sext bitcast fptrunc fpext fptoui fptosi uitofp sitofp";
const PREDICATES: &str = "eq ne ugt uge ult ule sgt sge slt sle oeq ogt oge olt ole one ord ueq une uno";

/// An intrinsic's name without the words that many have, such as its target: `shr.imm` for `arm.mve.shr.imm.predicated`.
pub fn short_intrinsic_name(name: &str) -> &str {
    let starts = "arm. mve. aarch64. sve. neon. amdgcn. hexagon. V6. experimental. vector. get.".split(' ');
    starts.fold(name, |name, start| name.trim_start_matches(start)).trim_end_matches(".predicated")
}

fn name_of(instruction: &IrInstruction) -> &str {
    instruction.intrinsic().map_or(&instruction.opcode, short_intrinsic_name)
}

fn is_among(words: &str, instruction: &IrInstruction) -> bool {
    words.split_whitespace().contains(&name_of(instruction))
}

/// The type that an instruction works on. A vector says more than a scalar, and data more than a mask.
fn type_of(instruction: &IrInstruction) -> Option<&IrType> {
    most_telling([&instruction.ty].into_iter().chain(instruction.inputs().iter().map(|operand| &operand.ty)))
}

fn most_telling<'a>(types: impl Iterator<Item = &'a IrType>) -> Option<&'a IrType> {
    let numbers = types.filter(|ty| matches!(ty.representation().lane(), IrType::Integer(_) | IrType::Float(_)));
    numbers.min_by_key(|ty| (ty.representation().lanes().is_none(), *ty.lane() == IrType::BOOL))
}

/// A `bitcast` between a mask and an integer. Unlike other bitcasts, it needs code.
fn moves_mask(instruction: &IrInstruction) -> bool {
    instruction.opcode == "bitcast" && type_of(instruction).is_some_and(|ty| *ty.lane() == IrType::BOOL)
}

/// How little an instruction says. The least is named first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_plumbing: bool,
    is_scalar: bool,
    is_common: bool,
    is_no_intrinsic: bool,
}

fn rank(instruction: &IrInstruction) -> Rank {
    let is_splat = instruction.opcode == "shufflevector"
        && instruction.operands.last().is_some_and(|mask| matches!(mask.value, IrValue::Zero));
    let is_scalar = type_of(instruction).is_none_or(|ty| ty.lanes().is_none());
    let is_common = COMMON.contains(&name_of(instruction));
    let only_carries = is_splat || (is_among(PLUMBING, instruction) && !moves_mask(instruction));
    Rank {
        is_plumbing: only_carries || (is_scalar && is_common),
        is_scalar,
        is_common,
        is_no_intrinsic: instruction.intrinsic().is_none() && !moves_mask(instruction),
    }
}

/// One instruction with its types, such as `trunc of i8 to i1` or `icmp ult on i32`.
fn in_words(instruction: &IrInstruction) -> String {
    let (name, first) = (name_of(instruction), instruction.inputs().first());
    if let Some(input) = first.filter(|_| is_among(CONVERSIONS, instruction)) {
        return format!("{name} of {} to {}", input.ty, instruction.ty);
    }
    let predicate = PREDICATES.split(' ').find(|word| instruction.attributes.has(word));
    let joint = if matches!(name, "load" | "store") { "of" } else { "on" };
    let ty = type_of(instruction).map(|ty| format!("{joint} {ty}"));
    [Some(name), predicate, ty.as_deref()].into_iter().flatten().join(" ")
}

/// The instructions that say most about a function, the most telling first.
pub struct Operations<'a>(Vec<&'a IrInstruction>);

impl<'a> Operations<'a> {
    pub fn of(function: &'a IrFunction) -> Self {
        Self::among(function.instructions.iter())
    }

    fn among(instructions: impl Iterator<Item = &'a IrInstruction>) -> Self {
        let is_silent =
            |it: &IrInstruction| it.ends_block() || ["phi", "getelementptr", "alloca", "call"].contains(&name_of(it));
        let mut ranked =
            instructions.filter(|it| type_of(it).is_some() && !is_silent(it)).sorted_by_key(|it| rank(it)).peekable();
        let Some(best) = ranked.peek().map(|it| rank(it)) else { return Self(Vec::new()) };
        let named = ranked.take_while(|it| match rank(it) {
            own if best.is_plumbing => own.is_common == best.is_common,
            own => !own.is_plumbing && own.is_scalar == best.is_scalar,
        });
        // Two stores may differ only in their types, and then that is all there is to tell.
        Self(named.unique_by(|it| (name_of(it), type_of(it).filter(|_| best.is_plumbing))).take(MOST_NAMED).collect())
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(|it| name_of(it)).unique()
    }

    pub fn ty(&self) -> Option<&'a IrType> {
        most_telling(self.0.iter().filter_map(|it| type_of(it)))
    }

    fn is_plumbing(&self) -> bool {
        self.0.iter().all(|it| rank(it).is_plumbing)
    }

    fn in_words(&self) -> Option<String> {
        Some(match self.0[..] {
            [] => return None,
            [only] => in_words(only),
            [first, ..] if moves_mask(first) => in_words(first),
            _ if self.is_plumbing() && !self.0.iter().map(|it| type_of(it)).all_equal() => {
                self.0.iter().take(2).map(|it| in_words(it)).join(" and ")
            }
            // Some operations are called `and` and `or`, so no word can join them.
            _ => format!("{} on {}", self.names().join("/"), self.ty()?),
        })
    }
}

fn loop_in_words(function: &IrFunction, latch: usize) -> String {
    let mask = function.instructions.iter().map(name_of).find(|it| it.starts_with("vctp") || *it == "active.lane.mask");
    let noun = match mask {
        None => "a loop".to_owned(),
        Some("active.lane.mask") => "a tail-folded loop".to_owned(),
        Some(vctp) => format!("a {vctp} loop"),
    };
    let operations = Operations::of(function);
    // A loop that does little else is about its count, unless it copies memory.
    let stores = function.instructions.iter().any(|it| it.opcode == "store");
    let test = function.condition_of(latch).and_then(|condition| Definitions::of(function).of_value(condition));
    match (test.filter(|_| operations.is_plumbing() && !stores), operations.in_words()) {
        (Some(test), _) => format!("{noun} that ends by {}", in_words(test)),
        (None, Some(operations)) => format!("{noun} with {operations}"),
        (None, None) => noun,
    }
}

/// `None` if no computed condition decides a branch.
fn branch_in_words(function: &IrFunction) -> Option<String> {
    let definitions = Definitions::of(function);
    let conditions = (0..function.blocks.len()).filter_map(|block| function.condition_of(block)).collect_vec();
    let test = conditions.iter().find_map(|condition| definitions.of_value(condition))?;
    let is_divergent =
        conditions.iter().any(|it| definitions.comes_from(it, |it| name_of(it).starts_with("workitem.id")));
    let noun = match (conditions.len(), is_divergent) {
        (1, false) => "a branch",
        (1, true) => "a divergent branch",
        (_, false) => "branches",
        (_, true) => "divergent branches",
    };
    let is_condition = |it: &IrInstruction| conditions.iter().any(|condition| condition.local() == it.result);
    let others = function.instructions.iter().filter(|it| !is_condition(it) && !is_among(CONVERSIONS, it));
    Some(match Some(Operations::among(others)).filter(|others| !others.is_plumbing()).and_then(|it| it.in_words()) {
        Some(others) => format!("{others} with {noun}"),
        None => format!("{noun} on {}", in_words(test)),
    })
}

/// What a function does, as a noun phrase. `None` if it has nothing to name.
pub fn function_in_words(function: &IrFunction) -> Option<String> {
    match function.back_edges().first() {
        Some(&(latch, _)) => Some(loop_in_words(function, latch)),
        None => branch_in_words(function).or_else(|| Operations::of(function).in_words()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::ir::IrModule;

    fn words(body: &str) -> String {
        let ir = format!("define void @f(ptr %p, i32 %n, <4 x i32> %v) {{\nentry:\n{}\n}}\n", body.replace("; ", "\n"));
        function_in_words(&IrModule::read(&ir).functions[0]).unwrap()
    }

    #[test]
    fn straight_code_is_named_by_what_needs_instructions() {
        let to_bits = "%m = icmp eq <4 x i32> %v, zeroinitializer; %b = bitcast <4 x i1> %m to i4; ret void";
        assert_eq!(words(to_bits), "bitcast of <4 x i1> to i4");
        let stores = "store <4 x i32> %v, ptr %p; store i8 0, ptr %p; ret void";
        assert_eq!(words(stores), "store of <4 x i32> and store of i8");
        let counter = r#"target("aarch64.svcount")"#;
        let stores = stores.replace("<4 x i32> %v", &format!("{counter} zeroinitializer"));
        assert_eq!(words(&stores), format!("store of {counter} and store of i8"));
    }

    #[test]
    fn a_loop_is_named_by_its_mask_or_by_its_test() {
        let counted = "br label %l; l:; %i = phi i32 [ 0, %entry ], [ %j, %l ]; %j = add i32 %i, 1; \
                       %c = icmp ule i32 %j, %n; br i1 %c, label %l, label %e; e:; ret void";
        assert_eq!(words(counted), "a loop that ends by icmp ule on i32");
        let masked = "%t = call <4 x i1> @llvm.arm.mve.vctp32(i32 %i); %u = xor <4 x i1> %t, %t; \
                      %s = select <4 x i1> %u, <4 x i32> %v, <4 x i32> %v; %j = add";
        assert_eq!(words(&counted.replace("%j = add", masked)), "a vctp32 loop with xor/select on <4 x i32>");
    }

    #[test]
    fn a_branch_is_named_by_its_condition() {
        let branch = "%id = call i32 @llvm.amdgcn.workitem.id.x(); %c = trunc i32 %id to i1; \
                      br i1 %c, label %a, label %e; a:; store i32 %n, ptr %p; br label %e; e:; ret void";
        assert_eq!(words(branch), "a divergent branch on trunc of i32 to i1");
        assert_eq!(words(&branch.replace("%id to", "%n to")), "a branch on trunc of i32 to i1");
    }
}
