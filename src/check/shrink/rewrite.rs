//! The edits that make a module of IR simpler, and the text that some of them give together.
//!
//! Each function is written out anew, with a name for each value and without what the edits have made dead. The text
//! of an instruction stays as the user's compiler reads it, but for its operands.

use std::{fmt::Write, sync::LazyLock};

use itertools::Itertools;
use regex::{Captures, Regex};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    machine::assembly::spliced,
    program::ir::{Attribute, IrFunction, IrInstruction, IrModule, IrOperand, IrType, TextSpan, edits, quoted},
};

static GLOBAL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"@(?:"([^"]*)"|([\w.$-]+))|"[^"]*""#).expect("the pattern is valid"));
static REFERENCE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[!#]\d+\b").expect("the pattern is valid"));

/// The words of an instruction that only promise something.
const FLAGS: [&str; 11] =
    ["nsw", "nuw", "exact", "disjoint", "nneg", "samesign", "inbounds", "nusw", "tail", "noundef", "volatile"];

/// One change to the function with some position in its module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub function: usize,
    pub change: Change,
}

/// The first number in most is the position of an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    /// It goes, and its uses take zero.
    Remove(usize),
    /// It goes, and its uses take its operand with this position.
    UseOperand(usize, usize),
    /// It goes, and its uses take the parameter with this position.
    UseParameter(usize, usize),
    /// It goes with the conversions that lead to it, and its uses take the input of the first, which has this position.
    SkipConversions(usize, usize),
    /// The branch always goes to its operand with this position.
    AlwaysJump(usize, usize),
    /// The parameter with this position goes, from the function and from its calls.
    DropParameter(usize),
    /// All its instructions lose their flags and metadata.
    DropFlags,
}

impl Change {
    pub fn instruction(self) -> Option<usize> {
        match self {
            Self::Remove(at)
            | Self::UseOperand(at, _)
            | Self::UseParameter(at, _)
            | Self::SkipConversions(at, _)
            | Self::AlwaysJump(at, _) => Some(at),
            Self::DropParameter(_) | Self::DropFlags => None,
        }
    }
}

fn is_flag(word: &Attribute) -> bool {
    FLAGS.contains(&&*word.name) || word.name.starts_with('!')
}

/// The position of the first of several conversions that end at `last`, with the type that they start from.
fn round_trip_to(function: &IrFunction, last: usize) -> Option<usize> {
    let input = |at: usize| function.instructions[at].inputs().iter().exactly_one().ok();
    let before = |&at: &usize| {
        let local = input(at)?.local()?;
        function.instructions[..at].iter().rposition(|earlier| earlier.result == Some(local))
    };
    let mut chain = std::iter::successors(Some(last), before).skip(1);
    chain.find(|&at| input(at).is_some_and(|input| input.ty == function.instructions[last].ty))
}

/// Every change of one function. `may_lose_parameters` says whether its callers are all known.
pub fn changes_of(function: &IrFunction, may_lose_parameters: bool) -> Vec<Change> {
    let used: FxHashSet<_> = function.operands().filter_map(IrOperand::local).collect();
    let parameters = function.parameters.iter().enumerate();
    let unused = parameters
        .clone()
        .filter(|(_, it)| may_lose_parameters && it.local().is_none_or(|local| !used.contains(&local)));
    let mut changes = unused.map(|(position, _)| Change::DropParameter(position)).collect_vec();
    changes
        .extend(function.instructions.iter().any(|it| it.attributes.iter().any(is_flag)).then_some(Change::DropFlags));
    for (at, instruction) in function.instructions.iter().enumerate() {
        let operands = instruction.inputs().iter().enumerate();
        if ["br", "switch"].contains(&&*instruction.opcode) && operands.len() > 1 {
            changes
                .extend(operands.filter(|(_, it)| it.is_label()).map(|(position, _)| Change::AlwaysJump(at, position)));
        } else if !instruction.ends_block() {
            changes.push(Change::Remove(at));
            // What comes into a phi need not be there on its other edges.
            let is_everywhere =
                |operand: &IrOperand| operand.local().is_none_or(|local| local < function.parameters.len());
            let fitting = operands
                .filter(|(_, it)| it.ty == instruction.ty && (instruction.opcode != "phi" || is_everywhere(it)));
            changes.extend(fitting.map(|(position, _)| Change::UseOperand(at, position)));
            let parameter = parameters.clone().find(|(_, it)| it.ty == instruction.ty);
            changes.extend(parameter.map(|(position, _)| Change::UseParameter(at, position)));
            changes.extend(round_trip_to(function, at).map(|first| Change::SkipConversions(at, first)));
        }
    }
    changes
}

/// `text` with another name for each global for which `rename` has one.
pub fn with_globals_renamed(text: &str, rename: impl Fn(&str) -> Option<String>) -> String {
    let renamed = |found: &Captures| match (found.get(1), found.get(2)) {
        (Some(name), _) => rename(name.as_str()).map(|name| format!("@\"{name}\"")),
        (_, Some(name)) => rename(name.as_str()).map(|name| format!("@{}", quoted(&name))),
        _ => None,
    };
    GLOBAL.replace_all(text, |found: &Captures| renamed(found).unwrap_or(found[0].to_owned())).into_owned()
}

/// The module after some edits, with only what `root` reaches.
pub fn rewritten(module: &IrModule, root: &str, edits: &[Edit]) -> String {
    let functions = module.functions.iter().enumerate().filter(|(_, function)| function.is_defined());
    let text = module.edited(
        functions
            .map(|(position, function)| (function.span.clone(), FunctionWriter::new(module, position, edits).text())),
    );
    without_unused_definitions(&edits::without_unreached(&text, root))
}

/// `ir` without the metadata and the groups of attributes that no function or variable needs.
pub fn without_unused_definitions(ir: &str) -> String {
    let defined = |line: &'_ str| {
        line.trim_start_matches("attributes ")
            .split_once(" = ")
            .map(|(name, _)| name.to_owned())
            .filter(|name| name.starts_with(['!', '#']))
    };
    let definitions: FxHashMap<_, _> = ir.lines().filter_map(|line| Some((defined(line)?, line))).collect();
    // The flags of a module can change its code.
    let mut waiting =
        ir.lines().filter(|line| defined(line).is_none_or(|name| name == "!llvm.module.flags")).collect_vec();
    let mut used = FxHashSet::from_iter(["!llvm.module.flags"]);
    while let Some(line) = waiting.pop() {
        let new = REFERENCE.find_iter(line).filter(|name| used.insert(name.as_str()));
        waiting.extend(new.filter_map(|name| definitions.get(name.as_str()).copied()));
    }
    let kept = ir.lines().filter(|line| defined(line).is_none_or(|name| used.contains(&*name))).join("\n");
    format!("{}\n", kept.trim())
}

/// Writes one function under some edits.
struct FunctionWriter<'a> {
    module: &'a IrModule,
    function: &'a IrFunction,
    edits: &'a [Edit],
    changes: Vec<Change>,
    /// For each block, those that it now goes to. It is `None` for a block that nothing reaches any more.
    successors: Vec<Option<Vec<usize>>>,
    /// The operand that takes the place of a local, or `None` for zero.
    replaced: FxHashMap<usize, Option<&'a IrOperand>>,
    /// For each block, the block that it is written at the end of. That is itself unless it is merged into another.
    hosts: Vec<usize>,
    by_label: FxHashMap<usize, usize>,
}

impl<'a> FunctionWriter<'a> {
    fn new(module: &'a IrModule, position: usize, edits: &'a [Edit]) -> Self {
        let function = &module.functions[position];
        let mut writer = Self {
            changes: edits.iter().filter(|edit| edit.function == position).map(|edit| edit.change).collect(),
            successors: vec![None; function.blocks.len()],
            replaced: FxHashMap::default(),
            hosts: (0..function.blocks.len()).collect(),
            by_label: function.blocks.iter().map(|block| block.label).zip(0..).collect(),
            module,
            function,
            edits,
        };
        writer.follow_branches();
        writer.choose_replacements();
        writer
    }

    fn change_at(&self, at: usize) -> Option<Change> {
        self.changes.iter().copied().find(|change| change.instruction() == Some(at))
    }

    fn follow_branches(&mut self) {
        let mut waiting = vec![0];
        while let Some(block) = waiting.pop() {
            let Some(last) = self.function.blocks[block]
                .instructions
                .clone()
                .next_back()
                .filter(|_| self.successors[block].is_none())
            else {
                continue;
            };
            let branch = &self.function.instructions[last];
            let labels = match self.change_at(last) {
                Some(Change::AlwaysJump(_, position)) => branch.operands[position].local().into_iter().collect(),
                _ => branch.targets().collect_vec(),
            };
            let targets = labels.iter().filter_map(|label| self.by_label.get(label).copied()).collect_vec();
            waiting.extend(&targets);
            self.successors[block] = Some(targets);
        }
        for block in self.function.blocks_in_order() {
            if let [only] = self.predecessors(block)[..]
                && only != block
                && self.successors[only].as_deref() == Some(&[block])
            {
                self.hosts[block] = self.hosts[only];
            }
        }
    }

    /// One for each edge.
    fn predecessors(&self, block: usize) -> Vec<usize> {
        let edges = self
            .successors
            .iter()
            .enumerate()
            .flat_map(|(from, targets)| targets.iter().flatten().map(move |&to| (from, to)));
        edges.filter(|&(_, to)| to == block).map(|(from, _)| from).collect()
    }

    /// What a phi in `block` takes from each edge that is left, with the block that the edge comes from.
    fn incoming(&self, phi: &'a IrInstruction, block: usize) -> Vec<(&'a IrOperand, usize)> {
        let value_from = |from: usize| {
            phi.operands.chunks_exact(2).find(|pair| pair[1].local() == Some(self.function.blocks[from].label))
        };
        self.predecessors(block).into_iter().filter_map(|from| Some((&value_from(from)?[0], from))).collect()
    }

    /// The instructions of the blocks that are reached, each with its position and its block.
    fn reached(&self) -> Vec<(usize, usize, &'a IrInstruction)> {
        let blocks = self.function.blocks_in_order().into_iter().filter(|&block| self.successors[block].is_some());
        let positions =
            blocks.flat_map(|block| self.function.blocks[block].instructions.clone().map(move |at| (at, block)));
        positions.map(|(at, block)| (at, block, &self.function.instructions[at])).collect()
    }

    fn choose_replacements(&mut self) {
        for (at, block, instruction) in self.reached() {
            let replacement = match self.change_at(at) {
                _ if instruction.opcode == "phi" && self.predecessors(block).len() == 1 => {
                    self.incoming(instruction, block).first().map(|(value, _)| *value)
                }
                Some(Change::Remove(_)) => None,
                Some(Change::UseOperand(_, position)) => Some(&instruction.operands[position]),
                Some(Change::SkipConversions(_, first)) => self.function.instructions[first].inputs().first(),
                Some(Change::UseParameter(_, position)) if !self.changes.contains(&Change::DropParameter(position)) => {
                    Some(&self.function.parameters[position])
                }
                _ => continue,
            };
            self.replaced.extend(instruction.result.map(|local| (local, replacement)));
        }
    }

    /// The operand that stands in the end for `operand`. `None` for zero.
    fn resolved(&self, operand: &'a IrOperand) -> Option<&'a IrOperand> {
        let next = |operand: &Option<&'a IrOperand>| self.replaced.get(&(*operand)?.local()?).copied();
        std::iter::successors(Some(Some(operand)), next).take(self.replaced.len() + 1).last()?
    }

    /// A number would have to change with each removal, so it becomes a name. That of a parameter is the one under which
    /// its inputs were made up.
    fn name(&self, local: usize) -> String {
        let name = &self.function.locals[local];
        let prefix = if local < self.function.parameters.len() { "arg" } else { "t." };
        if name.starts_with(|first: char| first.is_ascii_digit()) { format!("{prefix}{name}") } else { quoted(name) }
    }

    fn spelled(&self, operand: &'a IrOperand) -> String {
        match (self.resolved(operand), &operand.ty) {
            (Some(operand), _) => operand
                .local()
                .map_or(self.module.text[operand.span.clone()].to_owned(), |local| format!("%{}", self.name(local))),
            (None, IrType::Integer(1)) => "false".to_owned(),
            (None, IrType::Integer(_)) => "0".to_owned(),
            (None, _) => "zeroinitializer".to_owned(),
        }
    }

    /// The positions of the parameters that the function of this name loses.
    fn dropped_parameters(&self, name: Option<&str>) -> Vec<usize> {
        let edits = self.edits.iter().filter(|edit| Some(&*self.module.functions[edit.function].name) == name);
        edits
            .filter_map(|edit| if let Change::DropParameter(position) = edit.change { Some(position) } else { None })
            .collect()
    }

    /// The operands that an instruction still has.
    fn operands(&self, at: usize, block: usize, instruction: &'a IrInstruction) -> Vec<&'a IrOperand> {
        let dropped = self.dropped_parameters(instruction.callee());
        match self.change_at(at) {
            Some(Change::AlwaysJump(..)) => Vec::new(),
            _ if instruction.opcode == "phi" => {
                self.incoming(instruction, block).into_iter().map(|(value, _)| value).collect()
            }
            _ => instruction
                .operands
                .iter()
                .enumerate()
                .filter(|(position, _)| !dropped.contains(position))
                .map(|(_, it)| it)
                .collect(),
        }
    }

    /// The instructions that have an effect, or that lead to one.
    fn live(&self) -> Vec<(usize, usize, &'a IrInstruction)> {
        let is_hint = |it: &IrInstruction| {
            it.intrinsic().is_some_and(|name| name.starts_with("dbg.")) || it.attributes.has(Attribute::BUNDLES)
        };
        let mut kept = self.reached();
        kept.retain(|(at, _, it)| {
            !is_hint(it)
                && self.change_at(*at) != Some(Change::Remove(*at))
                && it.result.is_none_or(|local| !self.replaced.contains_key(&local))
        });
        let has_effect = |it: &IrInstruction| {
            it.result.is_none()
                || it.ends_block()
                || ["atomicrmw", "cmpxchg"].contains(&&*it.opcode)
                || (it.call().is_some() && it.intrinsic().is_none())
        };
        let by_result: FxHashMap<_, _> = kept.iter().filter_map(|item| Some((item.2.result?, *item))).collect();
        let mut waiting = kept.iter().copied().filter(|(.., it)| has_effect(it)).collect_vec();
        let mut live: FxHashSet<_> = waiting.iter().map(|(at, ..)| *at).collect();
        while let Some((at, block, instruction)) = waiting.pop() {
            let locals =
                self.operands(at, block, instruction).into_iter().filter_map(|operand| self.resolved(operand)?.local());
            waiting.extend(locals.filter_map(|local| by_result.get(&local)).filter(|(at, ..)| live.insert(*at)));
        }
        kept.retain(|(at, ..)| live.contains(at));
        kept
    }

    /// The text in `span`, with each of `operands` as it is now and without `words`. `list` has the parameters or the
    /// arguments among them, of which those at the positions `dropped` go.
    fn edited(
        &self,
        span: TextSpan,
        operands: &[&'a IrOperand],
        words: &[&Attribute],
        (list, dropped): (&[IrOperand], &[usize]),
    ) -> String {
        let text = &self.module.text;
        let mut changes = words
            .iter()
            .map(|word| {
                (word.span.start - usize::from(text[..word.span.start].ends_with(' '))..word.span.end, String::new())
            })
            .collect_vec();
        for operand in operands.iter().filter(|operand| operand.local().is_some()) {
            changes.push((
                operand.span.clone(),
                format!("{}{}", if operand.span.is_empty() { " " } else { "" }, self.spelled(operand)),
            ));
        }
        let first_kept = (0..list.len()).find(|position| !dropped.contains(position));
        for (position, item) in list.iter().enumerate() {
            // Each item but the first starts with the comma before it.
            let start = position.checked_sub(1).map_or_else(|| list_start(text, &span), |before| list[before].span.end);
            if dropped.contains(&position) {
                changes.push((start..item.span.end, String::new()));
            } else if position > 0 && Some(position) == first_kept {
                changes.push((
                    start..item.span.start - text[start..item.span.start].trim_start_matches([',', ' ']).len(),
                    String::new(),
                ));
            }
        }
        changes.retain(|(part, _)| part.start >= span.start && part.end <= span.end);
        spliced(
            &text[span.clone()],
            changes.into_iter().map(|(part, new)| (part.start - span.start..part.end - span.start, new)).collect(),
        )
    }

    fn instruction(&self, at: usize, block: usize, instruction: &'a IrInstruction) -> Option<String> {
        let label = |block: usize| self.name(self.function.blocks[self.hosts[block]].label);
        let span = instruction.after_name(self.module);
        let body = match self.successors[block].as_deref() {
            Some(&[next]) if instruction.ends_block() && self.hosts[next] != next => return None,
            Some(&[next]) if matches!(self.change_at(at), Some(Change::AlwaysJump(..))) => {
                format!("br label %{}", label(next))
            }
            _ if instruction.opcode == "phi" => {
                let head = self.module.text[span.start..instruction.operands.first()?.span.start]
                    .trim_end()
                    .trim_end_matches('[');
                let edges = self
                    .incoming(instruction, block)
                    .into_iter()
                    .map(|(value, from)| format!("[ {}, %{} ]", self.spelled(value), label(from)));
                format!("{head}{}", edges.format(", "))
            }
            _ => {
                let drops_flags = self.changes.contains(&Change::DropFlags);
                let words = instruction
                    .attributes
                    .iter()
                    .filter(|word| word.name == "!dbg" || (drops_flags && is_flag(word)))
                    .collect_vec();
                let list = (instruction.inputs(), &self.dropped_parameters(instruction.callee())[..]);
                self.edited(span, &self.operands(at, block, instruction), &words, list)
            }
        };
        Some(instruction.result.map_or(body.clone(), |local| format!("%{} = {body}", self.name(local))))
    }

    fn text(&self) -> String {
        let function = self.function;
        let first = function.instructions.first().map_or(function.span.end, |first| first.span.start);
        let header = function.span.start..self.module.text[..first].rfind('{').unwrap_or(first);
        let dropped = self.dropped_parameters(Some(&function.name));
        let kept = function
            .parameters
            .iter()
            .enumerate()
            .filter(|(position, _)| !dropped.contains(position))
            .map(|(_, it)| it);
        let words = function.attributes.iter().filter(|word| ["!dbg", "comdat"].contains(&&*word.name)).collect_vec();
        let mut text = self.edited(header, &kept.collect_vec(), &words, (&function.parameters, &dropped)) + "{\n";

        let by_host = self.live().into_iter().into_group_map_by(|(_, block, _)| self.hosts[*block]);
        for (host, instructions) in by_host.into_iter().sorted_by_key(|(host, _)| *host) {
            _ = writeln!(text, "{}:", self.name(function.blocks[host].label));
            let lines = instructions
                .into_iter()
                .filter_map(|(at, block, instruction)| self.instruction(at, block, instruction));
            lines.for_each(|line| _ = writeln!(text, "  {line}"));
        }
        text + "}"
    }
}

/// Where the list of parameters or arguments starts, in a function's header or in a call by name.
fn list_start(text: &str, span: &TextSpan) -> usize {
    let name = GLOBAL.find_iter(&text[span.clone()]).find(|found| found.as_str().starts_with('@'));
    span.start + name.map_or(0, |name| name.end() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MODULE: &str = "define i32 @f(i32, i32, i1) #0 {\nbr i1 %2, label %4, label %6\n4:\n%5 = call i32 @g(i32 %0, i32 %1)\n\
                          br label %6\n6:\n%7 = phi i32 [ %5, %4 ], [ 9, %3 ]\nret i32 %7\n}\n\
                          define i32 @g(i32 %unused, i32 %b) {\n%c = add nsw i32 %b, 1, !note !0\nret i32 %c\n}\n\
                          attributes #0 = { nounwind }\n!0 = !{}\n";

    fn after(edits: &[(usize, Change)]) -> String {
        let edits = edits.iter().map(|&(function, change)| Edit { function, change }).collect_vec();
        rewritten(&IrModule::read(MODULE), "f", &edits)
    }

    #[test]
    fn a_fixed_branch_takes_its_phi_its_blocks_and_what_those_call_with_it() {
        assert_eq!(
            after(&[(0, Change::AlwaysJump(0, 2))]),
            "define i32 @f(i32 %arg0, i32 %arg1, i1 %arg2) #0 {\nt.3:\n  ret i32 9\n}\nattributes #0 = { nounwind }\n"
        );
    }

    #[test]
    fn a_value_that_is_converted_and_converted_back_is_used_as_it_was() {
        let module =
            IrModule::read("define i8 @f(i8 %a) {\n%b = zext i8 %a to i16\n%c = trunc i16 %b to i8\nret i8 %c\n}\n");
        let change = Change::SkipConversions(1, 0);
        assert!(changes_of(&module.functions[0], false).contains(&change));
        assert!(rewritten(&module, "f", &[Edit { function: 0, change }]).ends_with(":\n  ret i8 %a\n}\n"));
    }

    #[test]
    fn a_parameter_goes_from_its_function_and_from_each_call() {
        let text = after(&[(1, Change::DropParameter(0)), (1, Change::DropFlags)]);
        assert!(
            text.contains("call i32 @g(i32 %arg1)\n") && text.contains("@g(i32 %b) {\nt.0:\n  %c = add i32 %b, 1\n"),
            "{text}"
        );
    }
}
