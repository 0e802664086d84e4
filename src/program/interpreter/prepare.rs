//! Turns a function into steps, once for each vector length. Types, flags and names are all settled here.
//!
//! A method that gives `None` has met something that is not interpreted. The instruction then becomes a step that stops
//! the run, so it costs only the inputs that reach it.

use std::{ops::Range, rc::Rc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    alone::AloneStep,
    machine::Machine,
    stopped::{StopReason, Stopped, undefined, uninterpretable},
    word::{Openness, Shape, Slot, Word},
    world::World,
};
use crate::program::ir::{
    DataLayout, FloatRelaxation, IrFunction, IrInstruction, IrModule, IrOperand, IrType, IrValue,
};

/// The most words in the frame of one function.
const MOST_FRAME_WORDS: usize = 1 << 23;
/// An instruction counts as one more step for every so many words of its result.
const WORDS_FOR_A_STEP: usize = 4;

/// What one step does to its function's frame and to the world.
pub type Compute = Box<dyn Fn(&mut [Word], &mut World) -> Result<(), Stopped>>;

pub struct Step {
    pub action: Action,
    pub site: u32,
}

impl Step {
    /// Runs steps that only compute and copy.
    pub fn run_all(steps: &[Self], frame: &mut [Word], world: &mut World) -> Result<(), Stopped> {
        steps.iter().try_for_each(|step| match &step.action {
            Action::Compute(compute) => compute(frame, world),
            Action::Copy { from, to } => {
                frame.copy_within(from.clone(), *to);
                Ok(())
            }
            _ => uninterpretable("a call in this place"),
        })
    }
}

pub enum Action {
    Compute(Compute),
    Copy {
        from: Range<usize>,
        to: usize,
    },
    /// Takes the edge of the first case that has the value in the slot, or else the last edge.
    Branch {
        on: Slot,
        cases: Vec<Vec<Word>>,
        edges: Vec<Edge>,
    },
    Call {
        callee: Callee,
        arguments: Vec<Slot>,
        result: Slot,
    },
    Return(Slot),
    Alone(Box<AloneStep>),
    Barrier,
}

pub enum Callee {
    /// The function with this number.
    Direct(usize),
    /// The function that a pointer leads to. Each library routine that it may be has its object, and steps of its own.
    Indirect(Slot, Vec<(usize, Vec<Step>)>),
}

pub struct Edge {
    pub block: usize,
    /// What the phis there take on this edge, and where each puts it.
    pub moves: Vec<(Range<usize>, usize)>,
    /// The blocks of the loop that it closes, if it closes one and the code runs in waves.
    pub closes: Option<Rc<FxHashSet<usize>>>,
}

#[derive(Clone, Copy, Default)]
pub struct PreparedBlock {
    pub first_step: usize,
    /// The site of its first instruction.
    pub site: u32,
    pub cost: u64,
}

pub struct Prepared {
    /// Each call starts with a copy of this, which has the constants.
    pub frame: Vec<Word>,
    pub parameters: Vec<Slot>,
    pub result_words: usize,
    /// Each block comes before those that it leads to, unless it does so by a loop.
    pub steps: Vec<Step>,
    pub blocks: Vec<PreparedBlock>,
}

pub struct Builder<'m, 'a> {
    pub machine: &'m mut Machine<'a>,
    /// The position of the module that the code is in.
    pub module: usize,
    pub code: &'a IrModule,
    pub layout: Rc<DataLayout>,
    pub function: Option<&'a IrFunction>,
    pub frame: Vec<Word>,
    pub steps: Vec<Step>,
    /// The instruction at hand.
    pub site: u32,
    /// The locals that some instruction has as an operand.
    pub used: FxHashSet<usize>,
    /// The slot of each local, unless its type is not interpreted.
    pub locals: Vec<Option<Slot>>,
    /// The allocas that are only loaded and stored whole. Each has its contents in a slot, and no object.
    pub promoted: FxHashMap<usize, (Slot, Vec<Word>)>,
    /// The position of each block, and its rank in the order of the steps, by its label.
    blocks: FxHashMap<usize, (usize, usize)>,
}

impl<'m, 'a> Builder<'m, 'a> {
    pub fn new(machine: &'m mut Machine<'a>, module: usize) -> Self {
        Self {
            code: &machine.modules[module].module,
            layout: machine.layouts[module].clone(),
            machine,
            module,
            function: None,
            frame: Vec::new(),
            steps: Vec::new(),
            site: 0,
            used: FxHashSet::default(),
            locals: Vec::new(),
            promoted: FxHashMap::default(),
            blocks: FxHashMap::default(),
        }
    }

    pub fn parts(&self, ty: &IrType) -> Option<Vec<(usize, Shape)>> {
        Shape::parts_of(ty, &self.layout)
    }

    /// Makes room in the frame for a value.
    pub fn slot(&mut self, ty: &IrType) -> Option<Slot> {
        let words = self.parts(ty)?.iter().map(|(_, shape)| shape.words()).sum();
        let slot = Slot { start: self.frame.len(), words, shape: Shape::of(ty, &self.layout).unwrap_or_default() };
        (slot.start + words <= MOST_FRAME_WORDS).then(|| self.frame.resize(slot.start + words, Word::default()))?;
        Some(slot)
    }

    /// Makes room for a value of this shape, which starts with `word` in each of its words.
    pub fn filled(&mut self, shape: Shape, word: Word) -> Slot {
        let slot = Slot { start: self.frame.len(), words: shape.words(), shape };
        self.frame.resize(slot.start + slot.words, word);
        slot
    }

    pub fn temporary(&mut self, shape: Shape) -> Slot {
        self.filled(shape, Word::default())
    }

    pub fn operand(&mut self, operand: &IrOperand) -> Option<Slot> {
        if let IrValue::Local(local) = operand.value {
            return *self.locals.get(local)?;
        }
        let (words, slot) = (self.constant(operand)?, self.slot(&operand.ty)?);
        self.frame[slot.range()].copy_from_slice(&words);
        Some(slot)
    }

    pub fn push(&mut self, action: Action) -> Option<()> {
        self.steps.push(Step { action, site: self.site });
        Some(())
    }

    pub fn compute(
        &mut self,
        compute: impl Fn(&mut [Word], &mut World) -> Result<(), Stopped> + 'static,
    ) -> Option<()> {
        self.push(Action::Compute(Box::new(compute)))
    }

    pub fn copy(&mut self, from: Slot, to: Slot) -> Option<()> {
        (from.words == to.words).then_some(())?;
        self.push(Action::Copy { from: from.range(), to: to.start })
    }

    /// Adds a step that always stops the run.
    pub fn lack(&mut self, what: String) -> Option<()> {
        self.compute(move |_, _| uninterpretable(what.clone()))
    }

    pub fn function(
        mut self,
        function: &'a IrFunction,
        first_site: u32,
        relaxations: &[FloatRelaxation],
    ) -> Result<Prepared, Stopped> {
        if self.layout.is_big_endian {
            return uninterpretable("big-endian memory");
        }
        self.function = Some(function);
        self.used = function.operands().filter_map(IrOperand::local).collect();
        self.locals = vec![None; function.locals.len()];
        let parameters = function.parameters.iter().map(|parameter| (parameter.local(), &parameter.ty));
        for (local, ty) in parameters.chain(function.instructions.iter().map(|it| (it.result, &it.ty))) {
            if let Some(local) = local {
                self.locals[local] = self.slot(ty);
            }
        }
        self.promote_allocas(function, first_site);
        let parameters: Option<Vec<_>> = function.parameters.iter().map(|parameter| self.operand(parameter)).collect();
        let entered = parameters.and_then(|parameters| self.enter(function, &parameters).map(|()| parameters));
        let Some((parameters, result)) = entered.zip(self.slot(&function.result)) else {
            return uninterpretable(format!("a type in the signature of `{}`", function.name));
        };

        let order = function.blocks_in_order();
        self.blocks =
            order.iter().enumerate().map(|(rank, &block)| (function.blocks[block].label, (block, rank))).collect();
        let mut blocks = vec![PreparedBlock::default(); function.blocks.len()];
        for block in order {
            // The entry has no predecessor, so it starts with the steps for the parameters.
            blocks[block].first_step = if block == 0 { 0 } else { self.steps.len() };
            blocks[block].site = first_site + function.blocks[block].instructions.start as u32;
            for position in function.blocks[block].instructions.clone() {
                let (instruction, steps_before) = (&function.instructions[position], self.steps.len());
                self.site = first_site + position as u32;
                if self.instruction(instruction, function.blocks[block].label, relaxations[position]).is_none() {
                    self.steps.truncate(steps_before);
                    self.lack(lacking(instruction));
                }
                let result = instruction.result.and_then(|local| self.locals[local]);
                self.record_value(result);
                let words = result.map_or(0, |slot| slot.words);
                blocks[block].cost += (1 + words / WORDS_FOR_A_STEP) as u64;
            }
            if !function.instructions[function.blocks[block].instructions.clone()]
                .last()
                .is_some_and(|it| it.ends_block())
            {
                self.lack("a block without an end".to_owned());
            }
        }
        Ok(Prepared { frame: self.frame, parameters, result_words: result.words, steps: self.steps, blocks })
    }

    /// Finds the allocas that need no object. Unoptimised IR has one for each variable, so this saves most of its time.
    fn promote_allocas(&mut self, function: &IrFunction, first_site: u32) {
        let entry = function.instructions[function.blocks[0].instructions.clone()].iter().zip(first_site..);
        let allocas = entry.filter(|(it, _)| it.opcode == "alloca" && it.operands.is_empty());
        let allocas = allocas.filter_map(|(alloca, site)| Some((alloca.result?, (alloca.element.as_ref()?, site))));
        let mut allocas: FxHashMap<_, _> = allocas.collect();
        for instruction in &function.instructions {
            let is_marker = instruction.intrinsic().is_some_and(|name| name.starts_with("lifetime."));
            for (position, operand) in instruction.operands.iter().enumerate().filter(|_| !is_marker) {
                let accessed = match (&*instruction.opcode, position) {
                    ("load", 0) => Some(&instruction.ty),
                    ("store", 1) => Some(&instruction.operands[0].ty),
                    _ => None,
                };
                if let Some(local) = operand.local().filter(|local| allocas.get(local).map(|it| it.0) != accessed) {
                    allocas.remove(&local);
                }
            }
        }
        for (local, (ty, site)) in allocas {
            let Some((slot, parts)) = self.slot(ty).zip(self.parts(ty)) else { continue };
            let undef: Vec<_> = parts.iter().flat_map(|(_, shape)| shape.wholly_open(Openness::Undef, site)).collect();
            self.frame[slot.range()].copy_from_slice(&undef);
            self.promoted.insert(local, (slot, undef));
        }
    }

    /// Adds the steps of one instruction of the block with the label `block`.
    fn instruction(&mut self, instruction: &IrInstruction, block: usize, relaxation: FloatRelaxation) -> Option<()> {
        instruction.is_understood.then_some(())?;
        let result = instruction.result.map_or(Some(Slot::default()), |local| self.locals[local])?;
        match (&*instruction.opcode, &instruction.operands[..]) {
            ("phi", _) => self.relax_result(result, relaxation),
            ("unreachable", _) => self.compute(|_, _| undefined(StopReason::BEHAVIOUR)),
            ("ret", []) => self.push(Action::Return(Slot::default())),
            ("ret", [value]) => {
                let value = self.operand(value)?;
                let value = self.promised(value, &self.function?.prefix)?;
                self.push(Action::Return(value))
            }
            ("br", [target]) => self.branch(Slot::default(), Vec::new(), &[target], block),
            ("br", [condition, then, otherwise]) => {
                let condition = self.operand(condition)?;
                self.branch(condition, vec![vec![Word::known(1)]], &[then, otherwise], block)
            }
            ("switch", [value, default, cases @ ..]) => {
                let value = self.operand(value)?;
                let values = cases.iter().step_by(2).map(|case| self.constant(case)).collect::<Option<_>>()?;
                let targets: Vec<_> = cases.iter().skip(1).step_by(2).chain([default]).collect();
                self.branch(value, values, &targets, block)
            }
            ("invoke", [.., normal, _]) => {
                self.compute_instruction(instruction, result, relaxation)?;
                self.branch(Slot::default(), Vec::new(), &[normal], block)
            }
            _ => self.compute_instruction(instruction, result, relaxation),
        }
    }

    fn branch(&mut self, on: Slot, cases: Vec<Vec<Word>>, targets: &[&IrOperand], from: usize) -> Option<()> {
        let edges = targets.iter().map(|target| self.edge(from, target.local()?)).collect::<Option<_>>()?;
        self.push(Action::Branch { on, cases, edges })
    }

    fn edge(&mut self, from: usize, to: usize) -> Option<Edge> {
        let (function, &(block, rank)) = (self.function?, self.blocks.get(&to)?);
        let instructions = &function.instructions[function.blocks[block].instructions.clone()];
        let moves = instructions.iter().take_while(|instruction| instruction.opcode == "phi").map(|phi| {
            let incoming = phi.operands.chunks_exact(2).find(|incoming| incoming[1].local() == Some(from))?;
            let (value, result) = (self.operand(&incoming[0])?, self.locals[phi.result?]?);
            (value.words == result.words).then(|| (value.range(), result.start))
        });
        let moves = moves.collect::<Option<_>>()?;
        let goes_back = |label: usize| self.blocks.get(&label).is_some_and(|&(_, from)| rank <= from);
        let counts_turns = goes_back(from) && self.machine.dialect.waves().is_some();
        Some(Edge {
            block,
            moves,
            closes: counts_turns
                .then(|| Rc::new(function.blocks_of_loop(block, |latch| goes_back(function.blocks[latch].label)))),
        })
    }
}

/// Names an instruction that is not interpreted.
fn lacking(instruction: &IrInstruction) -> String {
    match (instruction.intrinsic(), instruction.callee()) {
        (Some(intrinsic), _) => format!("`llvm.{intrinsic}`"),
        (None, Some(callee)) => format!("this call of `{callee}`"),
        (None, None) if instruction.ty == IrType::Void => format!("this form of `{}`", instruction.opcode),
        (None, None) => format!("this form of `{}`, which gives `{}`", instruction.opcode, instruction.ty),
    }
}
