//! What a kernel does, in the terms that tell one bug from another: how masks, lanes and loop control relate.
//!
//! Plain lane-wise work and tail-masked loads and stores are in nearly every kernel, so they make no fact.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::kernel::{
    Id, Kernel, LaneMovement, Launch, Op, Operand, OperandRole, Operation, Purpose, Scope, Statement, Var,
    arithmetic::AND, assigns, walk,
};
use crate::machine::{Element, LaneCount, Type};

/// One thing that is true of a kernel, or of the input that it ran on. Its `Display` says it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    Loop,
    TailMask,
    NestedLoop,
    Branch,
    EarlyExit,
    /// This fact and the next three say how the loop control behaved on one input.
    StartsEmpty,
    EndsEarly,
    RunsPastEnd,
    UnevenStep,
    InactiveFrom(ValueOrigin),
    Unpredicated(LaneMovement),
    TailMasked(LaneMovement),
    OtherMask(LaneMovement),
    /// Computes on lanes that are wider than those of the tail mask.
    WiderLanes,
    /// A vector that a tail-masked loop assigned is read after the loop.
    VectorLiveOut,
    /// Computes with floats or 64-bit integers.
    Uses(Element),
    /// Has a vector whose lane count is no power of two.
    OddLanes,
    /// Loads or stores an element that another iteration handles too.
    Recurrence,
    /// A loop's start or bound may be any number.
    FreeLimit,
    /// Lanes of a wave may go different ways.
    Divergence,
    /// A condition is read in a later iteration than the one that computed it.
    CarriedCondition,
    /// Accesses single elements of memory that it also moves as whole registers.
    MixedAccess,
    /// Some lanes may leave a loop while others have the rest of the iteration to run.
    DivergesWithinLoop,
}

/// Where a value in a loop comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ValueOrigin {
    Constant,
    Invariant,
    /// The previous iteration.
    Carried,
    Computed,
}

impl Fact {
    pub(crate) fn is_of_input(self) -> bool {
        matches!(self, Self::StartsEmpty | Self::EndsEarly | Self::RunsPastEnd | Self::UnevenStep)
    }

    pub(crate) fn is_of_type(self) -> bool {
        matches!(self, Self::Uses(_) | Self::OddLanes)
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let noun = |class: &LaneMovement| match class {
            LaneMovement::LaneWise => "lane-wise operation",
            LaneMovement::Compare => "compare",
            LaneMovement::Widen => "widening operation",
            LaneMovement::Narrow => "narrowing operation",
            LaneMovement::Permute => "lane-crossing operation",
            LaneMovement::Reduce => "reduction",
            LaneMovement::LaneRead => "lane read",
            LaneMovement::Load => "load",
            LaneMovement::Store => "store",
            LaneMovement::Gather => "gather",
            LaneMovement::Scatter => "scatter",
        };
        out.write_str(match self {
            Self::Loop => "loop",
            Self::TailMask => "tail mask",
            Self::NestedLoop => "nested loop",
            Self::Branch => "branch",
            Self::Recurrence => "access to another iteration's element",
            Self::MixedAccess => "scalar access among vector ones",
            Self::FreeLimit => "start or bound of any size",
            Self::Divergence => "lanes going different ways",
            Self::CarriedCondition => "condition from the previous iteration",
            Self::DivergesWithinLoop => "lanes leaving a loop before its end",
            Self::EarlyExit => "early exit",
            Self::StartsEmpty => "entered with a count of zero or less",
            Self::EndsEarly => "ends while elements remain",
            Self::RunsPastEnd => "goes on after the last element",
            Self::UnevenStep => "the count does not step by the lane count",
            Self::InactiveFrom(ValueOrigin::Constant) => "inactive lanes from a constant",
            Self::InactiveFrom(ValueOrigin::Invariant) => "inactive lanes from a loop invariant",
            Self::InactiveFrom(ValueOrigin::Carried) => "inactive lanes from the previous iteration",
            Self::InactiveFrom(ValueOrigin::Computed) => "inactive lanes computed in the loop",
            Self::Unpredicated(class) => return write!(out, "unpredicated {}", noun(class)),
            Self::TailMasked(class) => return write!(out, "tail-masked {}", noun(class)),
            Self::OtherMask(class) => return write!(out, "{} under a mask other than the tail", noun(class)),
            Self::Uses(element) => return write!(out, "{element} arithmetic"),
            Self::OddLanes => "odd lane count",
            Self::WiderLanes => "lanes wider than the tail mask's",
            Self::VectorLiveOut => "vector read after the loop",
        })
    }
}

/// The facts and operation families of a program. Each comes with the statement that causes it, if removing one
/// statement could take it away.
#[derive(Clone, Debug, Default)]
pub struct Traits {
    pub facts: Vec<(Fact, Option<Id>)>,
    pub families: Vec<(&'static str, Id)>,
}

impl Traits {
    pub fn of(kernel: &Kernel) -> Self {
        let count = kernel.variables.len();
        let mut reader = FactReader {
            kernel,
            traits: Self::default(),
            origins: vec![ValueOrigin::Invariant; count],
            tailed: vec![false; count],
            tail_lanes: None,
            live_out: Vec::new(),
            divergent: if kernel.launch == Launch::EachLane { kernel.divergent_variables() } else { Vec::new() },
        };
        reader.block(&kernel.body, LoopContext::Outside);
        kernel.result.iter().for_each(|&result| reader.read_after_loop(result));
        reader.traits
    }

    pub(crate) fn has(&self, fact: Fact) -> bool {
        self.facts.iter().any(|(other, _)| *other == fact)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum LoopContext {
    Outside,
    Loop,
    TailMaskedLoop,
}

struct FactReader<'a> {
    kernel: &'a Kernel,
    traits: Traits,
    origins: Vec<ValueOrigin>,
    /// For each variable, whether it is a mask that is off wherever the tail mask is.
    tailed: Vec<bool>,
    tail_lanes: Option<LaneCount>,
    /// The vectors that tail-masked loops have assigned, with the statements that did.
    live_out: Vec<(Var, Id)>,
    /// Empty unless the kernel is for each lane of a wave.
    divergent: Vec<bool>,
}

impl FactReader<'_> {
    fn note(&mut self, fact: Fact, site: Option<Id>) {
        self.traits.facts.push((fact, site));
    }

    fn block(&mut self, block: &[Statement], place: LoopContext) {
        let mut exits = 0;
        for statement in block {
            if place != LoopContext::TailMaskedLoop {
                statement.reads().for_each(|var| self.read_after_loop(var));
            }
            if statement.operation().is_none() && statement.reads().any(|var| self.divergent.get(var.0) == Some(&true))
            {
                self.note(Fact::Divergence, Some(statement.id()));
            }
            match statement {
                Statement::Compute(operation) => self.operation(operation, place),
                Statement::If { id, .. } => {
                    // A guard around a loop is part of that loop.
                    if !walk(std::slice::from_ref(statement)).any(|inner| matches!(inner, Statement::Loop { .. })) {
                        self.note(Fact::Branch, Some(*id));
                    }
                    statement.blocks().for_each(|inner| self.block(inner, place));
                }
                Statement::Loop { body, .. } => self.repeat(body, place),
                Statement::Region { body, .. } => self.block(body, place),
                Statement::Exit { id, scope: Scope::Region(_), .. } => self.note(Fact::EarlyExit, Some(*id)),
                Statement::Exit { id, .. } => {
                    exits += 1;
                    if exits > 1 || place == LoopContext::Outside {
                        self.note(Fact::EarlyExit, Some(*id));
                    }
                }
            }
        }
    }

    fn repeat(&mut self, body: &[Statement], outer: LoopContext) {
        self.note(if outer == LoopContext::Outside { Fact::Loop } else { Fact::NestedLoop }, None);
        let is_tail =
            |statement: &Statement| statement.operation().is_some_and(|operation| self.is_tail_mask(operation));
        let place = if body.iter().any(is_tail) { LoopContext::TailMaskedLoop } else { LoopContext::Loop };
        if place == LoopContext::TailMaskedLoop {
            self.note(Fact::TailMask, None);
        }
        for (var, origin) in self.origins.iter_mut().enumerate() {
            *origin = if assigns(body, Var(var)) { ValueOrigin::Carried } else { ValueOrigin::Invariant };
        }
        if self.kernel.launch == Launch::EachLane {
            self.carried_conditions(body);
            for exit in body.iter().rev().skip(1).filter(|it| matches!(it, Statement::Exit { .. })) {
                if exit.reads().any(|var| self.divergent[var.0]) {
                    self.note(Fact::DivergesWithinLoop, Some(exit.id()));
                }
            }
        }
        self.block(body, place);
    }

    fn carried_conditions(&mut self, body: &[Statement]) {
        let mut read = Vec::new();
        for statement in walk(body) {
            read.extend(statement.reads().filter(|&var| self.kernel.ty(var) == Type::BOOL));
            if statement.target().is_some_and(|target| read.contains(&target)) {
                self.note(Fact::CarriedCondition, Some(statement.id()));
            }
        }
    }

    fn is_tail_mask(&self, operation: &Operation) -> bool {
        matches!(operation.op, Op::FirstLanes | Op::LanesBelow)
            && operation.target.is_some_and(|target| self.kernel.purpose(target) == Purpose::Tail)
    }

    fn read_after_loop(&mut self, var: Var) {
        let sites = self.live_out.iter().filter(|(assigned, _)| *assigned == var);
        self.traits.facts.extend(sites.map(|&(_, site)| (Fact::VectorLiveOut, Some(site))));
    }

    fn origin(&self, operand: &Operand) -> ValueOrigin {
        operand.var().map_or(ValueOrigin::Constant, |var| self.origins[var.0])
    }

    fn operation(&mut self, operation: &Operation, place: LoopContext) {
        let Operation { id, op, operands, .. } = operation;
        let is_tailed = |operand: &Operand| operand.var().is_some_and(|var| self.tailed[var.0]);
        let types = self.kernel.types_of(operands);
        let class = op.class(&types);
        let mask = op.position(&OperandRole::Predicate, operands.len()).filter(|&mask| types[mask].is_vector());
        let under_tail = mask.map(|mask| is_tailed(&operands[mask]));
        let narrows_mask = matches!(op, Op::Copy | Op::SpreadMask | Op::Reinterpret)
            || *op == Op::Arithmetic(AND)
            || class == LaneMovement::Compare;
        let tailed = self.is_tail_mask(operation) || (narrows_mask && operands.iter().any(is_tailed));

        if !operation.control && *op != Op::Copy {
            self.traits.families.push((self.kernel.family_of(operation), *id));
            let element = self.kernel.element_of(operation);
            if element.bits == 64 || element.is_float() {
                self.note(Fact::Uses(element), None);
            }
            if types.iter().filter_map(|ty| ty.lanes()).any(|lanes| !lanes.count.is_power_of_two()) {
                self.note(Fact::OddLanes, None);
            }
        }
        let reads = |purpose| operands.iter().filter_map(Operand::var).any(|var| self.kernel.purpose(var) == purpose);
        if reads(Purpose::Lagged) {
            self.note(Fact::Recurrence, Some(*id));
        }
        if reads(Purpose::Limit) {
            self.note(Fact::FreeLimit, Some(*id));
        }
        let on_vectors = types.iter().any(|ty| ty.is_vector())
            || operation.target.is_some_and(|var| self.kernel.ty(var).is_vector());
        // Only a vector unit that moves whole registers has kernels with padding.
        if matches!(op, Op::Load | Op::Store) && !on_vectors && self.kernel.padding > 0 {
            let may_alias = |pointer: &Operand| {
                *pointer == operands[0] || (!self.kernel.restrict && self.kernel.type_of(pointer) == types[0])
            };
            let mut stores = self.kernel.operations().filter(|other| other.op == Op::Store);
            if stores.any(|store| may_alias(&store.operands[0]) && self.kernel.type_of(&store.operands[2]).is_vector())
            {
                self.note(Fact::MixedAccess, Some(*id));
            }
        }
        let plain = matches!(class, LaneMovement::LaneWise | LaneMovement::Compare);
        let contiguous = matches!(class, LaneMovement::Load | LaneMovement::Store);
        match (place, under_tail) {
            _ if !on_vectors || self.kernel.launch != Launch::Call => {}
            (LoopContext::TailMaskedLoop, Some(true)) if !plain && !contiguous => {
                self.note(Fact::TailMasked(class), Some(*id))
            }
            (LoopContext::TailMaskedLoop, Some(false)) => self.note(Fact::OtherMask(class), Some(*id)),
            (LoopContext::TailMaskedLoop, None) if !plain => self.note(Fact::Unpredicated(class), Some(*id)),
            (LoopContext::Outside | LoopContext::Loop, None) if !plain && !contiguous => {
                self.note(Fact::Unpredicated(class), Some(*id))
            }
            (LoopContext::Outside | LoopContext::Loop, Some(_)) if !plain => {
                self.note(Fact::OtherMask(class), Some(*id))
            }
            _ => {}
        }
        if place == LoopContext::TailMaskedLoop
            && under_tail == Some(true)
            && let Some(inactive) = op.position(&OperandRole::Inactive, operands.len())
            && types[inactive].is_vector()
            && !(*op == Op::Load && operands[inactive].is_zero())
        {
            self.note(Fact::InactiveFrom(self.origin(&operands[inactive])), Some(*id));
        }

        let Some(target) = operation.target else { return };
        let lanes = self.kernel.ty(target).lanes();
        if self.is_tail_mask(operation) {
            self.tail_lanes = lanes;
        } else if place == LoopContext::TailMaskedLoop
            && !op.only_moves_data()
            && lanes.is_some_and(|lanes| Some(lanes) < self.tail_lanes)
        {
            self.note(Fact::WiderLanes, Some(*id));
        }
        self.tailed[target.0] = tailed && self.kernel.ty(target).is_mask();
        self.origins[target.0] = match operands.iter().map(|operand| self.origin(operand)).max() {
            Some(origin) if matches!(op, Op::Copy | Op::Reinterpret) => origin,
            Some(origin @ (ValueOrigin::Constant | ValueOrigin::Invariant)) if *op != Op::Load => origin,
            _ => ValueOrigin::Computed,
        };
        if place == LoopContext::TailMaskedLoop && self.kernel.ty(target).is_vector() {
            self.live_out.push((target, *id));
        }
    }
}
