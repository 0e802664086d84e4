//! The IR instructions for each operation.

use std::fmt::Write;

use itertools::Itertools;

use super::{HANDLER_NAME, IrType, Mangled, constant, function::IrKernelWriter, literal};
use crate::{
    machine::{Element, Type},
    program::{
        Spelling,
        kernel::{Arithmetic, Comparison, Op, Operand, Operation, Purpose, arithmetic::IrForm},
    },
};

const TRAILING_ZERO_LANES: &str = "llvm.experimental.cttz.elts";
const COMPRESS: &str = "llvm.experimental.vector.compress";

/// The names of the intrinsics that some releases lack, and a module that calls them. A release that lacks one takes it
/// for an ordinary function, so its name shows in the assembly.
pub fn later_intrinsics() -> ([&'static str; 2], String) {
    let (count, compress) = (format!("i32 @{TRAILING_ZERO_LANES}.i32.v2i1"), format!("<2 x i32> @{COMPRESS}.v2i32"));
    let module = format!(
        "declare {count}(<2 x i1>, i1)
declare {compress}(<2 x i32>, <2 x i1>, <2 x i32>)
define i32 @probe(ptr %at) {{
  %v = load <2 x i32>, ptr %at
  %mask = icmp eq <2 x i32> %v, zeroinitializer
  %packed = call {compress}(<2 x i32> %v, <2 x i1> %mask, <2 x i32> %v)
  store <2 x i32> %packed, ptr %at
  %count = call {count}(<2 x i1> %mask, i1 false)
  ret i32 %count
}}
"
    );
    ([TRAILING_ZERO_LANES, COMPRESS], module)
}

/// Whether `op` can be written in IR for this target and toolchain.
pub fn can_spell(spelling: &Spelling, op: Op, result: Option<Type>) -> bool {
    let dialect = spelling.dialect;
    let lanes = result.and_then(Type::lanes);
    match op {
        Op::TrailingZeroLanes => !spelling.lacks(TRAILING_ZERO_LANES),
        // LLVM has no general lowering of a scalable compress, and SVE has an instruction only for words and doublewords.
        Op::Compress if lanes.is_some_and(|it| it.scalable) => {
            !spelling.lacks(COMPRESS) && result.is_some_and(|ty| spelling.fills_register(ty) && ty.element().bits >= 32)
        }
        Op::Compress => !spelling.lacks(COMPRESS) && lanes.is_some_and(|it| it.count <= 16),
        Op::Intrinsic(_) | Op::SpreadMask => false,
        Op::Reinterpret => !result.is_some_and(Type::is_mask),
        Op::FirstLanes => lanes.and_then(|lanes| dialect.first_lanes_intrinsic(lanes)).is_some(),
        Op::Probe => dialect.probe().is_some(),
        Op::Shuffle => lanes.is_some_and(|lanes| !lanes.scalable),
        _ => true,
    }
}

/// A value with its type, as an instruction takes it.
#[derive(Clone)]
struct Typed {
    ty: String,
    value: String,
}

impl Typed {
    fn new(ty: impl ToString, value: impl Into<String>) -> Self {
        Self { ty: ty.to_string(), value: value.into() }
    }
}

impl std::fmt::Display for Typed {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} {}", self.ty, self.value)
    }
}

/// The instruction that converts between two types of one shape, or `None` if IR does not tell them apart.
fn cast(from: Element, to: Element) -> Option<&'static str> {
    Some(match (from.is_float(), to.is_float()) {
        (true, false) if to.is_signed() => "fptosi",
        (true, false) => "fptoui",
        (false, true) if from.is_signed() => "sitofp",
        (false, true) => "uitofp",
        _ if from.bits == to.bits => return None,
        (true, true) if from.bits < to.bits => "fpext",
        (true, true) => "fptrunc",
        _ if from.bits > to.bits => "trunc",
        _ if from.is_signed() => "sext",
        _ => "zext",
    })
}

/// The `icmp` or `fcmp` instruction for two operands with lanes of `element`.
fn compare(comparison: Comparison, element: Element, operands: &[Typed]) -> String {
    let relation = comparison.relation();
    let opcode = if element.is_float() { "fcmp" } else { "icmp" };
    let prefix = match relation {
        Some(_) if element.is_float() && comparison.accepts_nan() => "u",
        Some(_) if element.is_float() => "o",
        None if comparison.accepts_nan() => "uno",
        None => "ord",
        Some("eq" | "ne") => "",
        Some(_) if element.is_signed() => "s",
        Some(_) => "u",
    };
    format!("{opcode} {prefix}{} {}, {}", relation.unwrap_or_default(), operands[0], operands[1].value)
}

impl IrKernelWriter<'_> {
    pub fn operation(&mut self, operation: &Operation) {
        let types = self.kernel.types_of(&operation.operands);
        let mut operands = Vec::with_capacity(types.len());
        for (operand, &ty) in operation.operands.iter().zip(&types) {
            let value = self.value(operand);
            operands.push(match self.dialect.waves() {
                Some(waves) if ty.is_pointer() => Typed::new(super::wave::pointer(waves), &*value),
                _ => Typed::new(IrType(ty), &*value),
            });
        }
        let Some(target) = operation.target else {
            let text = self.store(operation, &operands, &types);
            _ = writeln!(self.out, "  {text}");
            return;
        };
        match self.instruction(operation, &operands, &types, self.kernel.ty(target)) {
            Some(text) => {
                let name = self.define(target);
                _ = writeln!(self.out, "  {name} = {text}");
            }
            None => self.alias(target, &operation.operands[0]),
        }
    }

    /// Writes any instructions that lead up to an operation's result, and returns the text of the last, without `%name
    /// =`. Returns `None` if the result is the first operand itself.
    fn instruction(
        &mut self,
        operation: &Operation,
        operands: &[Typed],
        types: &[Type],
        result: Type,
    ) -> Option<String> {
        let ty = IrType(result);
        let suffix = Mangled(result);
        let source = types.first().copied().unwrap_or(result);
        let element = source.element();
        let all = operands.iter().format(", ");
        Some(match operation.op {
            Op::Arithmetic(row) => self.arithmetic(row, operation.no_wrap, operands, element, result),
            Op::Compare(comparison) => compare(comparison, element, operands),
            Op::Select => format!("select {all}"),
            Op::Convert => format!("{} {all} to {ty}", cast(source.element(), result.element())?),
            Op::SaturatingConvert => {
                let name = cast(source.element(), result.element())?;
                self.call(Some(result), &format!("llvm.{name}.sat.{suffix}.{}", Mangled(source)), operands)
            }
            Op::Reinterpret if operands[0].ty == ty.to_string() => return None,
            Op::Probe => {
                let call =
                    self.call(None, self.dialect.probe()?.0, &[Typed::new("ptr", HANDLER_NAME), operands[1].clone()]);
                _ = writeln!(self.out, "  {call}");
                return None;
            }
            Op::Reinterpret | Op::MaskBits => format!("bitcast {all} to {ty}"),
            Op::Splat => {
                let first = self.temporary(&ty, format!("insertelement {ty} poison, {all}, i32 0"));
                format!(
                    "shufflevector {first}, {ty} poison, {} zeroinitializer",
                    IrType(result.with_element(Element::S32))
                )
            }
            Op::LaneNumbers => self.call(Some(result), &format!("llvm.experimental.stepvector.{suffix}"), &[]),
            Op::LaneCount(lanes) => {
                let call = self.call(Some(result), &format!("llvm.vscale.{suffix}"), &[]);
                format!("mul nuw {}, {}", self.temporary(&ty, call), lanes.count)
            }
            Op::LaneRead | Op::LaneReadAt => format!("extractelement {all}"),
            Op::LaneWrite | Op::LaneWriteAt => format!("insertelement {all}"),
            Op::Shuffle => format!("shufflevector {all}"),
            Op::Reverse => self.call(Some(result), &format!("llvm.experimental.vector.reverse.{suffix}"), operands),
            Op::Splice => self.call(Some(result), &format!("llvm.experimental.vector.splice.{suffix}"), operands),
            Op::Compress => self.call(Some(result), &format!("{COMPRESS}.{suffix}"), operands),
            Op::TrailingZeroLanes => {
                let arguments = [operands[0].clone(), Typed::new("i1", "false")];
                self.call(Some(result), &format!("{TRAILING_ZERO_LANES}.{suffix}.{}", Mangled(source)), &arguments)
            }
            Op::Reduce(row) => {
                let reduction = row.reduction?;
                // Only the sum of floats takes a start value.
                let start = (reduction.ir.of(element) == "fadd")
                    .then(|| Typed::new(&ty, literal(result.element(), (reduction.neutral)(result.element()))));
                let arguments = start.into_iter().chain(operands.iter().cloned()).collect_vec();
                self.call(
                    Some(result),
                    &format!("llvm.vector.reduce.{}.{}", reduction.ir.of(element), Mangled(source)),
                    &arguments,
                )
            }
            Op::FirstLanes => self.call(Some(result), self.dialect.first_lanes_intrinsic(result.lanes()?)?, operands),
            Op::LanesBelow => {
                self.call(Some(result), &format!("llvm.get.active.lane.mask.{suffix}.{}", Mangled(source)), operands)
            }
            Op::Advance => self.element_pointer(operation, operands, types),
            Op::Load => self.load(operation, operands, types, result),
            Op::Copy | Op::Store | Op::SpreadMask | Op::Intrinsic(_) => {
                unreachable!("{:?} has no instruction", operation.op)
            }
        })
    }

    /// The instruction for a row of arithmetic on lanes of `element`.
    fn arithmetic(
        &mut self,
        row: &Arithmetic,
        no_wrap: bool,
        operands: &[Typed],
        element: Element,
        result: Type,
    ) -> String {
        let ty = IrType(result);
        let suffix = Mangled(result);
        match row.ir {
            IrForm::Instruction(name) => {
                let flag = if element.is_signed() { " nsw" } else { " nuw" };
                let flag = if no_wrap && row.exact.is_some() { flag } else { "" };
                let values = operands.iter().map(|operand| &operand.value).format(", ");
                format!("{}{flag} {ty} {values}", name.of(element))
            }
            IrForm::Overflow(name) => {
                let flag = IrType(result.with_element(Element::BOOL));
                let pair = format!("{{{ty}, {flag}}}");
                let name = format!("@llvm.{}.with.overflow.{suffix}", name.of(element));
                self.declarations.insert(format!("declare {pair} {name}({ty}, {ty})"));
                let both = self.temporary(&pair, format!("call {pair} {name}({})", operands.iter().format(", ")));
                format!("zext {} to {ty}", self.temporary(flag, format!("extractvalue {both}, 1")))
            }
            IrForm::Call(name, positions) => {
                let argument = |&position: &usize| match position {
                    IrForm::FALSE => Typed::new("i1", "false"),
                    _ => operands[position].clone(),
                };
                let arguments = positions.iter().map(argument).collect_vec();
                self.call(Some(result), &format!("llvm.{}.{suffix}", name.of(element)), &arguments)
            }
        }
    }

    /// Writes the instruction `text` under a new name, and returns its result.
    fn temporary(&mut self, ty: impl ToString, text: String) -> Typed {
        let name = self.fresh(if text.starts_with("getelementptr") { "%at" } else { "%t" });
        _ = writeln!(self.out, "  {name} = {text}");
        Typed::new(ty, name)
    }

    /// Declares the function `name`, and returns the text of a call of it.
    fn call(&mut self, result: Option<Type>, name: &str, arguments: &[Typed]) -> String {
        let result = result.map_or("void".to_owned(), |ty| IrType(ty).to_string());
        self.declarations.insert(format!(
            "declare {result} @{name}({})",
            arguments.iter().map(|argument| &argument.ty).format(", ")
        ));
        format!("call {result} @{name}({})", arguments.iter().format(", "))
    }

    /// Converts the lanes of `value` to `to`, if that takes an instruction.
    fn converted(&mut self, value: &Typed, from: Type, to: Element) -> Typed {
        let ty = IrType(from.with_element(to));
        cast(from.element(), to)
            .map_or_else(|| value.clone(), |name| self.temporary(&ty, format!("{name} {value} to {ty}")))
    }

    /// The text of the `getelementptr` for the operands `[pointer, index]`.
    fn element_pointer(&mut self, operation: &Operation, operands: &[Typed], types: &[Type]) -> String {
        let index = self.converted(&operands[1], types[1], Element::signed(self.dialect.pointer_bits()));
        // An inactive lane of a gather may point anywhere.
        let inbounds = if operation.no_wrap && !types[1].is_vector() { " inbounds" } else { "" };
        format!("getelementptr{inbounds} {}, {}, {index}", IrType(Type::Scalar(types[0].element())), operands[0])
    }

    /// The address or addresses of an access to `stored`, and the suffix of the masked intrinsic for them.
    fn address(&mut self, operation: &Operation, operands: &[Typed], types: &[Type], stored: Type) -> (Typed, String) {
        let (ty, lanes) = match types[1].lanes() {
            Some(lanes) if lanes.scalable => {
                (format!("<vscale x {} x ptr>", lanes.count), format!("nxv{}", lanes.count))
            }
            Some(lanes) => (format!("<{} x ptr>", lanes.count), format!("v{}", lanes.count)),
            None => (operands[0].ty.clone(), String::new()),
        };
        let suffix = format!("{}.{lanes}p0", Mangled(stored));
        if !types[1].is_vector() && operation.operands[1].is_zero() {
            return (operands[0].clone(), suffix);
        }
        let text = self.element_pointer(operation, operands, types);
        (self.temporary(ty, text), suffix)
    }

    fn alignment(&self, types: &[Type], stored: Type) -> usize {
        if types[1].is_vector() { stored.element().bytes() } else { self.kernel.alignment_of(stored) }
    }

    fn load(&mut self, operation: &Operation, operands: &[Typed], types: &[Type], result: Type) -> String {
        let stored = result.with_element(types[0].element());
        let (address, suffix) = self.address(operation, operands, types, stored);
        let alignment = self.alignment(types, stored);
        let extension = cast(stored.element(), result.element());
        let text = if operands.len() == 2 && !types[1].is_vector() {
            let is_volatile = operation.target.is_some_and(|var| self.kernel.purpose(var) == Purpose::Volatile);
            format!(
                "load {}{}, {address}, align {alignment}",
                if is_volatile { "volatile " } else { "" },
                IrType(stored)
            )
        } else {
            let mask = operands.get(2).cloned().unwrap_or_else(|| all_lanes(result));
            let inactive = operands.get(3).filter(|_| extension.is_none()).cloned();
            let arguments = [
                address,
                Typed::new("i32", alignment.to_string()),
                mask,
                inactive.unwrap_or_else(|| Typed::new(IrType(stored), "zeroinitializer")),
            ];
            let kind = if types[1].is_vector() { "gather" } else { "load" };
            self.call(Some(stored), &format!("llvm.masked.{kind}.{suffix}"), &arguments)
        };
        let Some(extension) = extension else { return text };
        // An extending load has zeros in its inactive lanes, so a select puts any other values there afterwards.
        let text = format!("{extension} {} to {}", self.temporary(IrType(stored), text), IrType(result));
        if operation.operands.get(3).is_none_or(Operand::is_zero) {
            return text;
        }
        format!("select {}, {}, {}", operands[2], self.temporary(IrType(result), text), operands[3])
    }

    fn store(&mut self, operation: &Operation, operands: &[Typed], types: &[Type]) -> String {
        let element = types[0].element();
        let value = self.converted(&operands[2], types[2], element);
        let (address, suffix) = self.address(operation, operands, types, types[2].with_element(element));
        let alignment = self.alignment(types, types[2].with_element(element));
        if operands.len() == 3 && !types[1].is_vector() {
            return format!("store {value}, {address}, align {alignment}");
        }
        let mask = operands.get(3).cloned().unwrap_or_else(|| all_lanes(types[2]));
        let kind = if types[1].is_vector() { "scatter" } else { "store" };
        self.call(
            None,
            &format!("llvm.masked.{kind}.{suffix}"),
            &[value, address, Typed::new("i32", alignment.to_string()), mask],
        )
    }
}

/// The mask in which every lane of `vector` is active.
fn all_lanes(vector: Type) -> Typed {
    let mask = vector.with_element(Element::BOOL);
    Typed::new(IrType(mask), constant(mask, &[1]))
}
