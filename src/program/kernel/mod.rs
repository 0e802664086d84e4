//! A kernel is one function made of typed variables, loops, branches and exits.
//!
//! Its rules, which [`Kernel::is_well_formed`] checks:
//!
//! - Control flow is structured, so that C prints as a person would write it and a reduction step is a small edit of a
//!   tree. An exit leaves a loop or region that encloses it, or the function. Every loop has an exit of its own.
//! - A variable is in scope from its first assignment to the end of that block. It may be assigned again, so a kernel
//!   is not in SSA form.
//!
//! A well-formed kernel may still have undefined behaviour on some inputs, or an operation that a language cannot
//! spell. The reference refuses such inputs, and [`can_spell`](super::emit::can_spell) tells of such operations.

pub(crate) mod arithmetic;
mod intrinsic;
mod op;
mod tidy;
mod value;
pub(crate) mod wave;

use smallvec::SmallVec;

pub(crate) use self::{
    arithmetic::Arithmetic,
    intrinsic::{IntrinsicOperand, LaneMovement, Meaning},
    op::Comparison,
    wave::{Launch, Waves},
};
pub use self::{
    intrinsic::{Intrinsic, OperandRole},
    op::Op,
    value::{NoSingleResult, Value},
};
use crate::machine::{Element, LaneCount, Type};

/// An index into [`Kernel::variables`]. Reduction never renumbers, so an input means the same before and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Var(pub usize);

/// The number of a statement, which stays the same when the kernel is edited.
pub type Id = u32;

/// A function with its variables, and the promises that its source makes to the compiler.
#[derive(Clone, Debug, PartialEq)]
pub struct Kernel {
    pub launch: Launch,
    pub variables: Vec<Variable>,
    pub parameters: Vec<Var>,
    pub body: Vec<Statement>,
    /// The variable that is returned, at the end and by every exit from the function.
    pub result: Option<Var>,
    /// Whether the pointer parameters are `restrict` in C, or `noalias` in IR.
    pub restrict: bool,
    /// The `N` of `p[static N]` on every pointer parameter in C. The compiler may read all those elements.
    pub extent: Option<usize>,
    /// The bytes to which every buffer is aligned. In IR, a contiguous vector access promises to be aligned to its
    /// size, up to this many bytes.
    pub alignment: Option<usize>,
    /// The bytes that each buffer has after the furthest address that the kernel computes.
    pub padding: usize,
    /// Whether the function has `minsize optsize` in IR, since llc has no flag that asks for small code.
    pub small: bool,
    /// The elements that one iteration handles. Inputs take element counts around multiples of it.
    pub stride: LaneCount,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variable {
    pub ty: Type,
    pub purpose: Purpose,
}

/// What a variable is for. That decides its name and, for a parameter, the values that inputs give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Data,
    /// A number of elements.
    Count,
    /// A number of iterations, or an offset: 0 to 5.
    Small,
    /// A loop's index.
    Index,
    /// A value that is carried from one iteration to the next.
    Accumulator,
    /// The mask of the elements that remain.
    Tail,
    /// The index of an element that another iteration handles.
    Lagged,
    /// The result of a volatile load, which is made even if nothing reads it.
    Volatile,
    /// A loop's start or bound that may be any number.
    Limit,
    /// A parameter that is the same in all lanes of a wave.
    Uniform,
    /// A parameter that is the lane's number.
    Lane,
}

/// One node of the tree that is a kernel's body.
#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    Compute(Operation),
    If {
        id: Id,
        condition: Operand,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    /// A block that repeats until an exit leaves it. `pragma` is what follows `#pragma clang loop`.
    Loop {
        id: Id,
        body: Vec<Statement>,
        pragma: Option<&'static str>,
    },
    /// A block whose end an exit can jump to from any depth. Nested regions give any reducible control flow.
    Region {
        id: Id,
        body: Vec<Statement>,
    },
    /// A jump out of `scope`, which is taken if `stay` is false.
    Exit {
        id: Id,
        stay: Operand,
        scope: Scope,
    },
}

/// What an exit leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The innermost loop around the exit.
    Loop,
    Region(Id),
    Function,
}

/// The statement `target = op(operands)`.
#[derive(Clone, Debug, PartialEq)]
pub struct Operation {
    pub id: Id,
    /// The variable that gets the result; `None` for a store.
    pub target: Option<Var>,
    pub op: Op,
    pub operands: SmallVec<[Operand; 4]>,
    /// Whether the source promises no overflow: `nsw` on a signed type, `nuw` on an unsigned one, `inbounds` on an
    /// address.
    pub no_wrap: bool,
    /// Whether the operation counts iterations or steps a pointer, and so is no part of what the kernel computes.
    pub control: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    Var(Var),
    /// A type and the bits of each lane. A vector with a single lane listed is a splat of that lane.
    Constant(Type, SmallVec<[u64; 2]>),
}

impl Operand {
    /// The constant with `value` in every lane, wrapped or rounded to fit `ty`.
    pub(crate) fn constant(ty: Type, value: i128) -> Self {
        let element = ty.element();
        let lane = if element.is_float() { element.nearest(value as f64) } else { element.wrap(value) };
        Self::Constant(ty, smallvec::smallvec![lane])
    }

    /// An `i32` constant, as lane numbers and other immediates are given.
    pub(crate) fn immediate(value: i128) -> Self {
        Self::constant(Type::Scalar(Element::S32), value)
    }

    pub fn var(&self) -> Option<Var> {
        match self {
            Self::Var(var) => Some(*var),
            Self::Constant(..) => None,
        }
    }

    pub(crate) fn is_zero(&self) -> bool {
        matches!(self, Self::Constant(_, lanes) if lanes.iter().all(|&lane| lane == 0))
    }
}

impl From<Var> for Operand {
    fn from(var: Var) -> Self {
        Self::Var(var)
    }
}

impl Statement {
    pub fn id(&self) -> Id {
        match self {
            Self::Compute(Operation { id, .. })
            | Self::If { id, .. }
            | Self::Loop { id, .. }
            | Self::Region { id, .. }
            | Self::Exit { id, .. } => *id,
        }
    }

    /// The scope that this statement opens, if it is a loop or a region.
    pub(crate) fn scope(&self) -> Option<Scope> {
        match self {
            Self::Loop { .. } => Some(Scope::Loop),
            Self::Region { id, .. } => Some(Scope::Region(*id)),
            _ => None,
        }
    }

    /// The operands of the statement itself, without those in its blocks.
    pub(crate) fn operands(&self) -> &[Operand] {
        match self {
            Self::Compute(operation) => &operation.operands,
            Self::If { condition: operand, .. } | Self::Exit { stay: operand, .. } => std::slice::from_ref(operand),
            Self::Loop { .. } | Self::Region { .. } => &[],
        }
    }

    pub(crate) fn operands_mut(&mut self) -> &mut [Operand] {
        match self {
            Self::Compute(operation) => &mut operation.operands,
            Self::If { condition: operand, .. } | Self::Exit { stay: operand, .. } => std::slice::from_mut(operand),
            Self::Loop { .. } | Self::Region { .. } => &mut [],
        }
    }

    pub(crate) fn reads(&self) -> impl Iterator<Item = Var> {
        self.operands().iter().filter_map(Operand::var)
    }

    pub fn target(&self) -> Option<Var> {
        self.operation()?.target
    }

    pub fn operation(&self) -> Option<&Operation> {
        match self {
            Self::Compute(operation) => Some(operation),
            _ => None,
        }
    }

    /// The blocks directly inside the statement, in source order.
    pub(crate) fn blocks(&self) -> impl DoubleEndedIterator<Item = &Vec<Statement>> {
        let blocks = match self {
            Self::If { then, otherwise, .. } => [Some(then), Some(otherwise)],
            Self::Loop { body, .. } | Self::Region { body, .. } => [Some(body), None],
            _ => [None, None],
        };
        blocks.into_iter().flatten()
    }

    pub(crate) fn blocks_mut(&mut self) -> impl Iterator<Item = &mut Vec<Statement>> {
        let blocks = match self {
            Self::If { then, otherwise, .. } => [Some(then), Some(otherwise)],
            Self::Loop { body, .. } | Self::Region { body, .. } => [Some(body), None],
            _ => [None, None],
        };
        blocks.into_iter().flatten()
    }
}

/// Every statement of a block and of the blocks inside it, in source order.
pub fn walk(block: &[Statement]) -> impl Iterator<Item = &Statement> {
    let mut open: SmallVec<[_; 8]> = smallvec::smallvec![block.iter()];
    std::iter::from_fn(move || {
        loop {
            if let Some(statement) = open.last_mut()?.next() {
                open.extend(statement.blocks().rev().map(|block| block.iter()));
                return Some(statement);
            }
            open.pop();
        }
    })
}

/// Whether a statement at any depth of `block` assigns to `var`.
pub(crate) fn assigns(block: &[Statement], var: Var) -> bool {
    walk(block).any(|statement| statement.target() == Some(var))
}

/// Whether a loop with this body has an exit. The exits of an inner loop do not count.
fn has_loop_exit(body: &[Statement]) -> bool {
    body.iter().any(|statement| match statement {
        Statement::Exit { scope, .. } => *scope == Scope::Loop,
        Statement::If { .. } | Statement::Region { .. } => statement.blocks().any(|arm| has_loop_exit(arm)),
        _ => false,
    })
}

impl Kernel {
    /// The kernel that takes two values of `ty` and returns the second.
    pub fn returning_argument(ty: Type) -> Self {
        let copy = Operation {
            id: 0,
            target: Some(Var(0)),
            op: Op::Copy,
            operands: smallvec::smallvec![Var(1).into()],
            no_wrap: false,
            control: false,
        };
        Self {
            launch: Launch::Call,
            variables: vec![Variable { ty, purpose: Purpose::Data }; 2],
            parameters: vec![Var(0), Var(1)],
            body: vec![Statement::Compute(copy)],
            result: Some(Var(0)),
            restrict: false,
            extent: None,
            alignment: None,
            padding: 0,
            small: false,
            stride: LaneCount::fixed(1),
        }
    }

    /// Adds a variable, which no statement assigns yet.
    pub fn declare(&mut self, ty: Type, purpose: Purpose) -> Var {
        self.variables.push(Variable { ty, purpose });
        Var(self.variables.len() - 1)
    }

    pub(crate) fn add_parameter(&mut self, ty: Type, purpose: Purpose) -> Var {
        let var = self.declare(ty, purpose);
        self.parameters.push(var);
        var
    }

    pub(crate) fn ty(&self, var: Var) -> Type {
        self.variables[var.0].ty
    }

    pub(crate) fn purpose(&self, var: Var) -> Purpose {
        self.variables[var.0].purpose
    }

    pub(crate) fn type_of(&self, operand: &Operand) -> Type {
        match operand {
            Operand::Var(var) => self.ty(*var),
            Operand::Constant(ty, _) => *ty,
        }
    }

    pub(crate) fn types_of(&self, operands: &[Operand]) -> SmallVec<[Type; 4]> {
        operands.iter().map(|operand| self.type_of(operand)).collect()
    }

    /// The element of an operation's first operand, or of its result if it has none.
    pub(crate) fn element_of(&self, operation: &Operation) -> Element {
        let first = operation.operands.first().map(|first| self.type_of(first));
        first.or(operation.target.map(|target| self.ty(target))).map_or(Element::BOOL, Type::element)
    }

    /// The name under which findings know `operation`.
    pub fn family_of(&self, operation: &Operation) -> &'static str {
        operation.op.family(self.element_of(operation))
    }

    /// The bytes to which a contiguous access to a value that is stored as `ty` is aligned.
    pub(crate) fn alignment_of(&self, ty: Type) -> usize {
        let element_bytes = ty.element().bytes();
        let Some(alignment) = self.alignment else { return element_bytes };
        // The largest power of two that divides the lane count.
        let lanes = ty.lanes().map_or(1, |lanes| 1 << lanes.count.trailing_zeros());
        (lanes * element_bytes).min(alignment)
    }

    pub(crate) fn result_type(&self) -> Option<Type> {
        self.result.map(|var| self.ty(var))
    }

    pub(crate) fn operations(&self) -> impl Iterator<Item = &Operation> {
        walk(&self.body).filter_map(Statement::operation)
    }

    /// For each variable, how often it is given a value; being a parameter counts as once.
    pub(crate) fn assignment_counts(&self) -> Vec<u32> {
        self.tally(self.parameters.iter().copied().chain(walk(&self.body).filter_map(Statement::target)))
    }

    /// For each variable, how often it is read; being the result counts as once.
    pub(crate) fn read_counts(&self) -> Vec<u32> {
        self.tally(walk(&self.body).flat_map(Statement::reads).chain(self.result))
    }

    fn tally(&self, vars: impl Iterator<Item = Var>) -> Vec<u32> {
        let mut counts = vec![0; self.variables.len()];
        for var in vars {
            counts[var.0] += 1;
        }
        counts
    }

    /// Whether every variable is in scope where it is read, every exit has something to leave, and every loop has an
    /// exit of its own.
    pub fn is_well_formed(&self) -> bool {
        let mut variables = self.parameters.clone();
        self.is_scoped(&self.body, &mut variables, &mut Vec::new()) && self.has_result_among(&variables)
    }

    fn has_result_among(&self, variables: &[Var]) -> bool {
        self.result.is_none_or(|result| variables.contains(&result))
    }

    /// Checks one block for [`Self::is_well_formed`]. `variables` are those in scope, to which the block's own are
    /// added. `open` has the loops and regions around the block.
    fn is_scoped(&self, block: &[Statement], variables: &mut Vec<Var>, open: &mut Vec<Scope>) -> bool {
        for statement in block {
            let can_leave = match statement {
                Statement::Exit { scope: Scope::Function, .. } => self.has_result_among(variables),
                Statement::Exit { scope, .. } => open.contains(scope),
                Statement::Loop { body, .. } => has_loop_exit(body),
                _ => true,
            };
            if !can_leave || !statement.reads().all(|var| variables.contains(&var)) {
                return false;
            }
            variables.extend(statement.target());
            let outer_variables = variables.len();
            let outer_depth = open.len();
            open.extend(statement.scope());
            for inner in statement.blocks() {
                if !self.is_scoped(inner, variables, open) {
                    return false;
                }
                variables.truncate(outer_variables);
            }
            open.truncate(outer_depth);
        }
        true
    }
}
