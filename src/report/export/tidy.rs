//! Takes from a module of IR what a front end or the generator put there and the bug does not need.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::trial::Verified;
use crate::{
    check::without_unused_definitions,
    judge::JudgeError,
    program::ir::{Attribute, Attributes, IrModule, IrValue, TextSpan, quoted},
};

/// Words that only promise something, ask for a way of optimising, or say who sees a symbol. A source that is defined
/// with them means the same without.
const IDLE_WORDS: &str = "
    weak internal private hidden protected dso_local unnamed_addr local_unnamed_addr
    noinline optnone optsize minsize inlinehint cold hot uwtable vscale_range mustprogress nofree norecurse nosync
    willreturn nocallback speculatable nocreateundeforpoison noduplicate memory argmemonly inaccessiblememonly
    frame-pointer no-builtins nobuiltin no-trapping-math stack-protector-buffer-size min-legal-vector-width tune-cpu
    noundef nonnull noalias nocapture captures readonly readnone writeonly writable initializes dead_on_unwind
    dead_on_return dereferenceable range nofpclass returned immarg
    nsw nuw exact disjoint nneg samesign inbounds nusw tail";

/// Something that a module may do without.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Noise<'a> {
    /// An attribute, a flag or a kind of attached metadata, wherever it stands.
    Word(&'a str),
    /// The lines that start like this.
    Lines(&'a str),
}

impl Noise<'_> {
    /// The attributes in which each function names its CPU.
    pub const MACHINE: [Self; 2] = [Self::Word("target-cpu"), Self::Word("target-features")];
    const HEADER: [Self; 4] = [
        Self::Lines("source_filename"),
        Self::Lines("target datalayout"),
        Self::Lines("target triple"),
        Self::Lines("!llvm.module.flags"),
    ];
}

/// Every word around the module's functions, variables, instructions and operands.
fn words(module: &IrModule) -> impl Iterator<Item = &Attribute> {
    let of_functions = module.functions.iter().flat_map(|function| {
        let operands = function.parameters.iter().chain(function.operands()).map(|operand| &operand.attributes);
        let instructions = function.instructions.iter().map(|instruction| &instruction.attributes);
        [&function.prefix, &function.attributes].into_iter().chain(operands).chain(instructions)
    });
    of_functions.chain(module.variables.iter().map(|variable| &variable.attributes)).flat_map(|list| list.iter())
}

/// The span of a word, with the blank before it.
fn with_blank(ir: &str, word: &Attribute) -> TextSpan {
    word.span.start - usize::from(ir[..word.span.start].ends_with(' '))..word.span.end
}

/// `ir` without any of `noise`, and without the definitions that only it needed.
pub fn without(ir: &str, noise: &[Noise]) -> String {
    let module = IrModule::read(ir);
    let spans = words(&module).filter(|word| noise.contains(&Noise::Word(&word.name))).map(|word| with_blank(ir, word));
    let text = module.edited(spans.unique().map(|span| (span, String::new())));
    let is_noise = |line: &str| noise.iter().any(|it| matches!(it, Noise::Lines(start) if line.starts_with(start)));
    without_unused_definitions(&text.lines().filter(|line| !is_noise(line)).join("\n"))
}

/// `ir` with the attributes of each group in the place of its number, so that each can go by itself. An intrinsic's
/// declaration gets none, since LLVM knows them.
fn with_groups_written_out(ir: &str) -> String {
    let module = IrModule::read(ir);
    let is_group = |word: &&Attribute| word.name.starts_with('#');
    let intrinsics = module.functions.iter().filter(|function| function.name.starts_with("llvm."));
    let of_intrinsics = intrinsics.flat_map(|function| function.attributes.iter()).map(|it| &it.span).collect_vec();
    let replacements = words(&module).filter(is_group).map(|group| {
        let reference = Attributes(vec![group.clone()]);
        // On a call, `nounwind` only repeats what the callee says.
        let is_of_call = !module.functions.iter().any(|it| it.attributes.iter().any(|word| word.span == group.span));
        let members =
            module.with_groups(&reference).filter(|word| !(is_group(word) || (is_of_call && word.name == "nounwind")));
        let mut members = members.map(|word| format!(" {}", &ir[word.span.clone()]));
        let text = if of_intrinsics.contains(&&group.span) { String::new() } else { members.join("") };
        (with_blank(ir, group), text)
    });
    without_unused_definitions(&module.edited(replacements))
}

/// `ir` with `poison` in the place of `undef`, which LLVM does not want in new tests. That may change its meaning.
pub fn with_poison(ir: &str) -> String {
    let module = IrModule::read(ir);
    let mut spans = Vec::new();
    for operand in module.definitions().flat_map(|function| function.operands()) {
        operand.walk(&mut |inner| spans.extend(matches!(inner.value, IrValue::Undef).then(|| inner.span.clone())));
    }
    module.edited(spans.into_iter().map(|span| (span, "poison".to_owned())))
}

/// `ir` with `splat` for each long constant whose lanes are all alike. Releases before 18 cannot read that.
pub fn with_splats(ir: &str) -> String {
    const LONG: usize = 8;
    let module = IrModule::read(ir);
    let operands = module.definitions().flat_map(|function| function.operands());
    module.edited(operands.filter_map(|operand| {
        let (IrValue::Members(lanes), Some(_)) = (&operand.value, operand.ty.lanes()) else { return None };
        let lane = lanes.iter().map(|lane| &ir[lane.span.clone()]).all_equal_value().ok()?;
        (lanes.len() >= LONG).then(|| (operand.span.clone(), format!("splat ({} {lane})", operand.ty.lane())))
    }))
}

/// `ir` with one instruction in the place of two in a block that compute the same.
pub fn without_repeats(ir: &str) -> String {
    const NOT_REPEATABLE: [&str; 6] = ["load", "alloca", "freeze", "atomicrmw", "cmpxchg", "va_arg"];
    let module = IrModule::read(ir);
    let (mut renamed, mut removed) = (Vec::new(), Vec::new());
    for function in module.definitions() {
        for block in &function.blocks {
            let mut earlier = FxHashMap::default();
            for instruction in &function.instructions[block.instructions.clone()] {
                let is_pure = instruction.call().is_none() && !NOT_REPEATABLE.contains(&&*instruction.opcode);
                let Some(local) = instruction.result.filter(|_| is_pure && instruction.opcode != "phi") else {
                    continue;
                };
                let first = *earlier.entry(&ir[instruction.after_name(&module)]).or_insert(local);
                if first != local {
                    let uses = function.operands().filter(|operand| operand.local() == Some(local));
                    renamed.extend(uses.map(|it| (it.span.clone(), format!("%{}", quoted(&function.locals[first])))));
                    removed.push(module.whole_lines(&instruction.span));
                }
            }
        }
    }
    renamed.retain(|(operand, _)| !removed.iter().any(|line| line.contains(&operand.start)));
    module.edited(renamed.into_iter().chain(removed.into_iter().map(|line| (line, String::new()))))
}

/// `ir` without the calls that mark the lifetimes of its objects. Those then live until their function returns.
fn without_lifetimes(ir: &str) -> String {
    ir.split_inclusive('\n').filter(|line| !line.contains("@llvm.lifetime.")).collect()
}

impl Verified {
    /// Tries what `opt` makes of each source with one pass, once the words `obstacles` are gone.
    fn adopt_output_of(&mut self, pass: &str, obstacles: &[Noise]) -> Result<(), JudgeError> {
        let (mut outputs, flags) = (FxHashMap::default(), self.tester.flags.without_level());
        for ir in self.finding.own_sources() {
            let Some(Ok(output)) = self.tester.toolchain.run_pass(pass, &flags, &without(ir, obstacles))? else {
                return Ok(());
            };
            outputs.insert(ir.to_owned(), output);
        }
        self.adopt_edited(|ir| outputs[ir].clone()).map(drop)
    }

    /// Has `opt` print a module with typed pointers anew, since LLVM's tests have none any more.
    pub fn drop_pointer_types(&mut self) -> Result<(), JudgeError> {
        if self.finding.source.contains("* ") { self.adopt_output_of("verify", &[]) } else { Ok(()) }
    }

    /// Takes the variables of unoptimised C out of memory, which the reducer cannot do.
    pub fn promote_variables(&mut self) -> Result<(), JudgeError> {
        let has_variables = self.finding.own_sources().any(|ir| ir.contains("optnone") && ir.contains("alloca"));
        if has_variables { self.adopt_output_of("mem2reg", &[Noise::Word("optnone")]) } else { Ok(()) }
    }

    pub fn write_out_groups(&mut self) -> Result<(), JudgeError> {
        self.adopt_edited(with_groups_written_out).map(drop)
    }

    /// Drops each attribute, flag, marker, kind of metadata and line of the header that the failure does not need.
    pub fn drop_noise(&mut self) -> Result<(), JudgeError> {
        self.adopt_edited(without_lifetimes)?;
        let modules = self.finding.own_sources().map(IrModule::read).collect_vec();
        let is_idle = |name: &&str| name.starts_with('!') || IDLE_WORDS.split_whitespace().contains(name);
        let present = modules.iter().flat_map(words).map(|word| &*word.name).filter(is_idle).unique().map(Noise::Word);
        self.adopt_most(&Noise::HEADER.into_iter().chain(present).collect_vec(), &without)
    }

    /// LLVM's tests have `nounwind` only to keep the directives for unwinding out of their checks.
    pub fn drop_idle_nounwind(&mut self) -> Result<(), JudgeError> {
        let candidate = self.finding.with_sources(|ir| without(ir, &[Noise::Word("nounwind")]));
        let has_checks_of_code = self.pass.is_none() && !self.finding.stops_compiler();
        let describes_frame = |text: &String| text.contains(".cfi_def_cfa") || text.contains(".cfi_offset");
        let is_useful =
            has_checks_of_code && candidate.compile(&self.tester)?.is_ok_and(|texts| texts.iter().any(describes_frame));
        if is_useful { Ok(()) } else { self.adopt(candidate).map(drop) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_computation_goes_and_a_repeated_load_stays() {
        let start = "define i8 @f(ptr %p) {\n  %a = load i8, ptr %p\n  %b = load i8, ptr %p\n  %c = add i8 %a, %b\n";
        assert_eq!(
            without_repeats(&format!(
                "{start}  %d = add i8 %a, %b\n  %e = mul i8 %d, 3\n  %f = mul i8 %d, 3\n  ret i8 %f\n}}\n"
            )),
            format!("{start}  %e = mul i8 %c, 3\n  ret i8 %e\n}}\n")
        );
    }

    #[test]
    fn a_word_goes_from_its_group_and_metadata_goes_with_its_nodes() {
        let ir = "define dso_local i8 @f(ptr noundef %p) #0 {\n  %a = load i8, ptr %p, !tbaa !0\n  ret i8 %a\n}\n\
                  declare void @llvm.trap() #0\nattributes #0 = { nounwind memory(argmem: read) }\n!0 = !{}\n";
        let noise = ["dso_local", "noundef", "memory", "!tbaa"].map(Noise::Word);
        assert_eq!(
            without(&with_groups_written_out(ir), &noise),
            "define i8 @f(ptr %p) nounwind {\n  %a = load i8, ptr %p\n  ret i8 %a\n}\ndeclare void @llvm.trap()\n"
        );
    }
}
