//! Measures how near a run has come to some blocks of the optimised IR.
//!
//! The measure is first the length of the way from the nearest block that the run has entered. Then it is by how much
//! the compares that end that block have missed the way on.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    check::builds::optimised::BlockPlace,
    program::{
        interpreter::{IrInterpreter, Nearest, Visit},
        ir::{IrFunction, IrModule, IrOperand, Symbol},
    },
    support::hash::mix,
};

/// The distance of a branch that the run has not got to, or of which nothing is known.
const UNKNOWN: u64 = 1 << 40;
/// How many `and`s and `or`s are followed back from a branch.
const DEPTH: u32 = 6;

/// How far a run has stayed from its goal. The default is no gap.
#[derive(Clone, Default)]
pub struct Gap {
    pub way: u32,
    pub distance: u64,
    /// The compares that have led it astray.
    pub compares: Vec<Nearest>,
}

impl Gap {
    fn unknown() -> Self {
        Self { distance: UNKNOWN, ..Self::default() }
    }

    fn and(mut self, other: Self) -> Self {
        self.compares.extend(other.compares);
        Self { distance: self.distance.saturating_add(other.distance), ..self }
    }

    fn or(self, other: Self) -> Self {
        if other.distance < self.distance { other } else { self }
    }
}

/// The blocks of a module, with the jumps and the calls between them.
pub struct BlockGraph<'m> {
    module: &'m IrModule,
    successors: FxHashMap<BlockPlace, Vec<BlockPlace>>,
    /// For each function and local, the position of the instruction that defines it.
    definitions: FxHashMap<(usize, usize), usize>,
}

pub struct Route {
    /// The blocks from which a way leads to some goal, each with its length. The shortest come first.
    ways: Vec<(BlockPlace, u32)>,
    seed: u64,
}

/// What a block or a compare counts for. Without a seed, all count alike.
fn weight(seed: u64, position: usize) -> u32 {
    if seed == 0 { 1 } else { 1 << (mix(seed, position as u64) % 5) }
}

impl<'m> BlockGraph<'m> {
    /// The graph of `function` and of what it calls.
    pub fn of(module: &'m IrModule, function: &str) -> Self {
        let position = |name: &str| match module.symbol(&module.code_of(name)?.name)? {
            Symbol::Function(position) => Some(position),
            Symbol::Variable(_) => None,
        };
        let mut graph = Self { module, successors: FxHashMap::default(), definitions: FxHashMap::default() };
        for function in module.reached_symbols(function).into_iter().filter_map(position) {
            let code = &module.functions[function];
            let defined = code.instructions.iter().enumerate();
            graph.definitions.extend(defined.filter_map(|(position, it)| Some(((function, it.result?), position))));
            for (block, targets) in code.successors().into_iter().enumerate() {
                let instructions = &code.instructions[code.blocks[block].instructions.clone()];
                let callees = instructions.iter().filter_map(|instruction| position(instruction.callee()?));
                let entries = callees.map(|function| BlockPlace { function, block: 0 });
                let jumps = targets.into_iter().map(|block| BlockPlace { function, block });
                graph.successors.insert(BlockPlace { function, block }, jumps.chain(entries).collect());
            }
        }
        graph
    }

    /// The shortest way may be one that no run can take, and a step toward one compare may lead away from another. So each
    /// `seed` gives the blocks and the compares other weights.
    pub fn route_to(&self, goal: BlockPlace, seed: u64) -> Route {
        self.route([goal], seed, |_| true)
    }

    /// The route from a block to the return of its function.
    pub fn route_out_of(&self, start: BlockPlace) -> Route {
        let mut onward = vec![start];
        for done in 0.. {
            let Some(next) = onward.get(done).and_then(|place| self.successors.get(place)) else { break };
            let new = next.iter().filter(|next| next.function == start.function && !onward.contains(next));
            onward.extend(new.copied().collect::<Vec<_>>());
        }
        let code = &self.module.functions[start.function];
        let returns = |place: &BlockPlace| {
            code.instructions[code.blocks[place.block].instructions.clone()].iter().any(|it| it.opcode == "ret")
        };
        self.route(onward.iter().copied().filter(returns), 0, |place| onward.contains(&place))
    }

    fn route(
        &self,
        goals: impl IntoIterator<Item = BlockPlace>,
        seed: u64,
        is_open: impl Fn(BlockPlace) -> bool,
    ) -> Route {
        let mut predecessors = FxHashMap::<_, Vec<_>>::default();
        for (&from, targets) in self.successors.iter().filter(|(from, _)| is_open(**from)) {
            targets.iter().for_each(|&to| predecessors.entry(to).or_default().push(from));
        }
        let mut waiting: BTreeSet<_> = goals.into_iter().map(|goal| (0, goal)).collect();
        let (mut ways, mut done) = (Vec::new(), FxHashSet::default());
        while let Some((way, place)) = waiting.pop_first() {
            if done.insert(place) {
                ways.push((place, way));
                waiting.extend(
                    predecessors.get(&place).into_iter().flatten().map(|&from| (way + weight(seed, from.block), from)),
                );
            }
        }
        Route { ways, seed }
    }

    /// The most times in a row that the latest run of `interpreter` has gone through a block. `None` if it is no loop.
    pub fn turns(&self, place: BlockPlace, interpreter: &mut IrInterpreter) -> Option<u64> {
        let code = &self.module.functions[place.function];
        let visit = interpreter.visits(&code.name).get(code.blocks[place.block].instructions.start);
        self.successors.get(&place)?.contains(&place).then(|| visit.map_or(0, |visit| visit.turns))
    }

    /// How near the latest run of `interpreter` has come to the goal of a route.
    pub fn gap(&self, Route { ways, seed }: &Route, interpreter: &mut IrInterpreter) -> Gap {
        let mut nearest: Option<Gap> = None;
        for (count, &(place, way)) in ways.iter().enumerate() {
            if nearest.as_ref().is_some_and(|gap| gap.way < way) {
                break;
            }
            let code = &self.module.functions[place.function];
            let visits = interpreter.visits(&code.name);
            let instructions = code.blocks[place.block].instructions.clone();
            if visits.get(instructions.start).is_none_or(|visit| visit.turns == 0) {
                continue;
            } else if way == 0 {
                return Gap::default();
            }
            let is_nearer = |target: &IrOperand| {
                let mut nearer =
                    ways[..count].iter().filter(|(it, length)| it.function == place.function && *length < way);
                nearer.any(|(it, _)| Some(code.blocks[it.block].label) == target.local())
            };
            let last = &code.instructions[instructions.end - 1];
            let gap = match (&*last.opcode, &last.operands[..]) {
                ("br", [condition, then, _]) => {
                    self.gap_of_condition((place.function, code, visits, *seed), condition, is_nearer(then), DEPTH)
                }
                _ => Gap::unknown(),
            };
            let gap = Gap { way, ..gap };
            nearest = Some(nearest.map_or(gap.clone(), |other| other.or(gap)));
        }
        nearest.unwrap_or(Gap { way: u32::MAX, ..Gap::unknown() })
    }

    /// How far a condition has been from being `wanted`.
    fn gap_of_condition(
        &self,
        run @ (function, code, visits, seed): (usize, &IrFunction, &[Visit], u64),
        condition: &IrOperand,
        wanted: bool,
        depth: u32,
    ) -> Gap {
        let position = condition.local().and_then(|local| self.definitions.get(&(function, local)));
        let Some(&position) = position.filter(|_| depth > 0) else { return Gap::unknown() };
        let part = |operand, wanted| self.gap_of_condition(run, operand, wanted, depth - 1);
        let joined = |one, other, is_and: bool| {
            let join = if is_and == wanted { Gap::and } else { Gap::or };
            join(part(one, wanted), part(other, wanted))
        };
        let instruction = &code.instructions[position];
        match (&*instruction.opcode, &instruction.operands[..]) {
            ("icmp", _) => match visits.get(position).and_then(|visit| visit.nearest[usize::from(wanted)]) {
                Some(Nearest { distance: 0, .. }) => Gap::default(),
                Some(it) => {
                    let distance = it.distance.saturating_mul(weight(seed, position).into());
                    Gap { way: 0, distance: distance.min(UNKNOWN - 1), compares: vec![it] }
                }
                None => Gap::unknown(),
            },
            ("and", [one, other]) => joined(one, other, true),
            ("or", [one, other]) => joined(one, other, false),
            ("select", [one, other, no]) if no.integer() == Some(0) => joined(one, other, true),
            ("select", [one, yes, other]) if yes.integer() == Some(-1) => joined(one, other, false),
            ("xor", [one, ones]) if ones.integer() == Some(-1) => part(one, !wanted),
            ("freeze", [one]) => part(one, wanted),
            _ => Gap::unknown(),
        }
    }
}
