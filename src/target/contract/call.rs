//! Makes one call of a routine, and notes what each instruction did.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Site,
    input::{EntryState, Hints, number, write_repeated},
    parts::{RegisterParts, restore, take_snapshot},
    stack::OutsideFrame,
};
use crate::{
    machine::{
        Access, Invocation, Memory, STACK_BYTES, Stop, Trap,
        assembly::{Destination, LinkedAssembly},
    },
    target::{
        packet::PacketTracker,
        traits::{Duty, Flow, RegisterContract},
        watch::RegisterClass,
    },
};

/// The most reads, and the most values, that a call keeps as hints.
const MOST_HINTS: usize = 48;

/// A routine that is ready to be called.
pub struct LoadedRoutine<'a, 'text, P: RegisterContract> {
    pub module: &'a LinkedAssembly<'text>,
    pub memory: &'a mut Memory,
    /// The decoded form of each of the module's instructions.
    pub operations: &'a [Result<P::Operation, Trap>],
    pub entry: usize,
    pub vector_bits: u32,
    pub parts: RegisterParts,
    /// The size of a pointer in bytes.
    pub word: u64,
}

/// One store of an instruction, which may make several.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StoreSite {
    /// The index of the instruction in the module.
    pub instruction: usize,
    /// The position of the store among the instruction's accesses.
    access: usize,
}

/// What one call of a routine did.
#[derive(Default)]
pub struct RoutineCall {
    /// Snapshots of the registers.
    pub before: Vec<u8>,
    pub after: Vec<u8>,
    /// Why the call stopped. `None` if it returned.
    pub stop: Option<Stop>,
    pub steps: u64,
    /// Each instruction that ran, with the one that came next.
    pub edges: FxHashSet<(usize, usize)>,
    /// The instructions that changed a register or touched memory.
    pub effective: FxHashSet<usize>,
    /// For each part, the instruction that changed it last.
    pub writers: Vec<usize>,
    pub hints: Hints,
    /// Each store with the address and the size that it wrote.
    pub stores: FxHashSet<(StoreSite, u64, usize)>,
    pub overwrites: FxHashSet<Overwrite>,
    pub outside: OutsideFrame,
    /// For each byte that was written and not read since, the last store to it and then the first.
    unread: FxHashMap<u64, [StoreSite; 2]>,
}

/// A load got bytes of `later`, which had overwritten those of `earlier` before anything read them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Overwrite {
    pub later: StoreSite,
    pub earlier: StoreSite,
    pub is_in_frame: bool,
}

impl RoutineCall {
    fn note(&mut self, store: StoreSite, access: Access, entry_pointer: u64) {
        let is_in_frame = (entry_pointer.saturating_sub(STACK_BYTES)..entry_pointer).contains(&access.address);
        let addresses = (access.address..u64::MAX).take(access.size.min(1 << 12));
        if access.write {
            self.stores.insert((store, access.address, access.size));
            addresses.for_each(|at| self.unread.entry(at).or_insert([store; 2])[0] = store);
            return;
        }
        let writers = addresses.filter_map(|at| self.unread.remove(&at)).filter(|[later, earlier]| later != earlier);
        self.overwrites.extend(writers.map(|[later, earlier]| Overwrite { later, earlier, is_in_frame }));
        if !is_in_frame && self.hints.reads.len() < MOST_HINTS {
            self.hints.reads.push(access);
        }
    }
}

impl<P: RegisterContract> LoadedRoutine<'_, '_, P> {
    /// The state on entry, with its snapshot.
    pub fn start(&mut self, input: &EntryState) -> Result<(P, Vec<u8>), Trap> {
        self.memory.reset(&Invocation::entry(self.vector_bits, 0))?;
        self.memory.open(input.contents(self.word));
        let mut state = P::called(self.module.source(self.entry), self.vector_bits, self.memory)?;
        let mut snapshot = Vec::new();
        take_snapshot(&mut state, &mut snapshot);
        input.fill(&self.parts, &mut snapshot, |_| true);
        for part in self.parts.iter() {
            if let Duty::StackPointer(alignment) = part.duty {
                let bytes = &mut snapshot[part.span.clone()];
                write_repeated(number(bytes) - input.stack_depth - alignment, bytes);
            }
        }
        restore(&mut state, &snapshot);
        take_snapshot(&mut state, &mut snapshot);
        self.memory.log = Some(Vec::new());
        Ok((state, snapshot))
    }

    /// Calls the routine once, for at most `limit` instructions.
    pub fn call(&mut self, input: &EntryState, limit: u64) -> RoutineCall {
        let mut call = RoutineCall { writers: vec![self.entry; self.parts.len()], ..RoutineCall::default() };
        let mut index = self.entry;
        let ended = self.run(input, limit, &mut index, &mut call);
        call.stop = ended.err().map(|trap| Site::of(self.module.source(index)).stop(trap));
        call
    }

    /// Runs the call to its end. If it traps, `index` is left at the instruction that did.
    fn run(&mut self, input: &EntryState, limit: u64, index: &mut usize, call: &mut RoutineCall) -> Result<(), Trap> {
        let (mut state, snapshot) = self.start(input)?;
        (call.before, call.after) = (snapshot.clone(), snapshot);
        let span =
            self.parts.iter().find(|part| matches!(part.duty, Duty::StackPointer(_))).map(|part| part.span.clone());
        let stack_pointer = |snapshot: &[u8]| span.clone().map_or(0, |span| number(&snapshot[span]));
        let entry_pointer = stack_pointer(&call.before);
        let mut earlier = Vec::new();
        let mut in_packet = Vec::new();
        let mut packet = PacketTracker::default();
        while call.steps < limit {
            call.steps += 1;
            let operation = self.operations[*index].as_ref().map_err(Trap::clone)?;
            let flow = state.execute(operation, self.memory);
            let next = flow.and_then(|flow| self.follow(&mut state, *index, flow, call));

            std::mem::swap(&mut earlier, &mut call.after);
            take_snapshot(&mut state, &mut call.after);
            for position in self.parts.changed(&earlier, &call.after) {
                let part = &self.parts[position];
                call.writers[position] = *index;
                call.effective.insert(*index);
                if part.register.class != RegisterClass::Mask && call.hints.values.len() < MOST_HINTS {
                    call.hints.values.push(number(&call.after[part.span.clone()]));
                }
            }
            for (position, access) in self.memory.log.iter_mut().flat_map(|log| log.drain(..)).enumerate() {
                call.effective.insert(*index);
                let site = StoreSite { instruction: *index, access: position };
                call.note(site, access, entry_pointer);
                in_packet.push((site, access, stack_pointer(&earlier)));
            }
            // The instruction that makes room on the stack may come later in the packet than the store.
            packet.pass(self.module.instructions[*index].text);
            if !packet.is_open {
                for (store, access, before) in in_packet.drain(..).filter(|_| P::STACK_GROWS_DOWN) {
                    call.outside.note(store, access, entry_pointer, before.min(stack_pointer(&call.after)));
                }
            }
            let next = next?;
            call.edges.insert((*index, next.unwrap_or(*index)));
            let Some(next) = next else { return Ok(()) };
            *index = next;
        }
        Err(Trap::StepLimit)
    }

    /// The instruction after `index`, or `None` on the return to the caller.
    fn follow(
        &mut self,
        state: &mut P,
        index: usize,
        flow: Flow,
        call: &mut RoutineCall,
    ) -> Result<Option<usize>, Trap> {
        let destination = match flow {
            Flow::Next if self.module.instructions.get(index + 1).is_some_and(|next| next.follows) => {
                return Ok(Some(index + 1));
            }
            Flow::Next => return Err(Trap::Fault("ran past the end of the code".into())),
            Flow::Jump(address) => self.module.destination(address),
            Flow::Branch(destination) => destination,
        };
        let destination = match destination {
            Destination::Outside(address) if self.is_call_out(state, index, address) => {
                call.outside.calls_out = true;
                self.module.destination(self.call_out(state, address, call.steps)?)
            }
            destination => destination,
        };
        match destination {
            Destination::Instruction(next) => Ok(Some(next as usize)),
            Destination::Outside(address) if address == P::LAYOUT.return_address => Ok(None),
            Destination::Outside(_) => Err(Trap::Fault("jump to what is not code".into())),
        }
    }

    /// Whether a jump to `address` goes to a function that the text does not have, by its name or through a pointer.
    pub fn is_call_out(&self, state: &P, index: usize, address: u64) -> bool {
        let instruction = &self.module.instructions[index];
        let links =
            state.return_address() & !P::SYNTAX.function_bit == instruction.address + u64::from(instruction.bytes);
        self.module.external(address).is_some() || (links && address != P::LAYOUT.return_address)
    }

    /// Stands in for a call to a function outside the text, and gives the address that it returns to. A function that
    /// the evaluator knows is run. Any other overwrites every register that the ABI lets it.
    fn call_out(&mut self, state: &mut P, address: u64, salt: u64) -> Result<u64, Trap> {
        let back = state.return_address() & !P::SYNTAX.function_bit;
        match self.module.external(address).map(|name| state.routine(&name, self.memory)) {
            Some(Ok(Flow::Jump(back))) => return Ok(back),
            Some(Err(trap)) if !matches!(trap, Trap::Unsupported(_)) => return Err(trap),
            _ => {}
        }
        let mut before = Vec::new();
        take_snapshot(state, &mut before);
        let mut after = before.clone();
        let seed = before.iter().take(64).fold(salt, |seed, &byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
        EntryState::new(seed).fill(&self.parts, &mut after, |_| true);
        // A function that is called through a pointer may well have the routine's own convention.
        let convention = self.module.external(address).map(|name| P::convention(self.module.source(self.entry), &name));
        for part in self.parts.iter() {
            let duty = convention.map_or(part.duty.clone(), |duty| duty(part.register));
            let span = part.within(if let Duty::Preserved(bytes) = duty { bytes } else { 0..0 });
            after[span.clone()].copy_from_slice(&before[span]);
        }
        restore(state, &after);
        Ok(back)
    }
}
