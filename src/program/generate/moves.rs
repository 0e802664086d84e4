//! The table of moves. A move is one step of the generator: it adds a few statements that do one kind of thing.
//!
//! A kernel's body is a sequence of moves, each drawn by its weight. A move that the language cannot spell returns
//! `None`, and leaves at most some values for later moves to read.

use self::Adjustment::*;
use super::{
    ProgramKind::{self, *},
    builder::KernelBuilder,
    swarm::Swarm,
};
use crate::program::{Language, Spelling};

pub struct Move {
    /// Adds the statements.
    make: fn(&mut KernelBuilder) -> Option<()>,
    /// How often the move is drawn, relative to the others.
    weight: usize,
    /// The share of cases that never make this move, so that the others make their few moves more often.
    pub percent_left_out: u32,
    /// How the weight depends on the case. They apply in order.
    adjustments: &'static [Adjustment],
}

/// One way in which a move's weight depends on the case. [`Swarm::daring`] says what a tame case is.
#[derive(Clone, Copy)]
enum Adjustment {
    /// The weight in C with vectors, where the target's intrinsics do most of the work of generic operations.
    BesideIntrinsics(usize),
    NeedsVectors,
    /// Left out where a vector would be taken apart lane by lane, which is slow to compile and tests little.
    NeedsGathers,
    /// A loop transform may refuse the move, so a tame case makes it about a third as often.
    RarerWhenTame,
    /// A loop transform mostly refuses the move, so a tame case makes it about an eighth as often.
    RareWhenTame,
    NeverWhenTame,
    NeverInTameVectorCode,
    /// In vector code, only programs of the kind [`Branches`] have the move.
    NeedsScalarsOrBranches,
    /// The move adds a branch or a loop. The kinds of program that are about those make it much more often.
    ControlFlow,
    AtMost(usize),
    OnlyIn(ProgramKind),
    OnlyInIr,
}

/// The moves that any kind of kernel may make.
#[rustfmt::skip]
pub static MOVES: &[Move] = &[
    Move { make: |builder| builder.lane_wise(), weight: 30, percent_left_out: 10, adjustments: &[BesideIntrinsics(6)] },
    Move { make: |builder| builder.intrinsic(), weight: 0, percent_left_out: 3, adjustments: &[BesideIntrinsics(70)] },
    Move { make: |builder| builder.select(), weight: 8, percent_left_out: 50, adjustments: &[BesideIntrinsics(4), RarerWhenTame] },
    Move { make: |builder| builder.conversion(), weight: 8, percent_left_out: 55, adjustments: &[BesideIntrinsics(0)] },
    Move { make: |builder| builder.widened_idiom(), weight: 14, percent_left_out: 55, adjustments: &[BesideIntrinsics(0), RarerWhenTame] },
    Move { make: |builder| builder.compared_idiom(), weight: 6, percent_left_out: 65, adjustments: &[BesideIntrinsics(0), RarerWhenTame] },
    Move { make: |builder| builder.reduction(), weight: 10, percent_left_out: 55, adjustments: &[BesideIntrinsics(0), NeedsVectors] },
    Move { make: |builder| builder.shuffle(), weight: 8, percent_left_out: 70, adjustments: &[NeedsVectors, RarerWhenTame] },
    Move { make: |builder| builder.single_lane(), weight: 7, percent_left_out: 70, adjustments: &[NeedsVectors, RarerWhenTame] },
    Move { make: |builder| builder.reinterpretation(), weight: 5, percent_left_out: 75, adjustments: &[NeedsVectors, RarerWhenTame] },
    Move { make: |builder| builder.mask_logic(), weight: 5, percent_left_out: 70, adjustments: &[RarerWhenTame] },
    Move { make: |builder| builder.gather().map(drop), weight: 10, percent_left_out: 65, adjustments: &[NeedsGathers] },
    Move { make: |builder| builder.scatter(), weight: 7, percent_left_out: 75, adjustments: &[NeedsGathers] },
    Move { make: |builder| builder.observe_latest(), weight: 5, percent_left_out: 60, adjustments: &[] },
    Move { make: |builder| builder.branch(), weight: 5, percent_left_out: 30, adjustments: &[ControlFlow, AtMost(36), NeverInTameVectorCode] },
    Move { make: |builder| builder.early_exit(), weight: 2, percent_left_out: 40, adjustments: &[ControlFlow, RareWhenTame] },
    Move { make: |builder| builder.inner_loop(), weight: 1, percent_left_out: 40, adjustments: &[ControlFlow, NeverWhenTame, NeedsScalarsOrBranches] },
];

/// The moves of only some kinds of kernel. A case in which one has no weight reads no bytes for it, so a row that is
/// added here leaves the seeds of the other kinds as they are.
#[rustfmt::skip]
pub static SPECIAL_MOVES: &[Move] = &[
    Move { make: |builder| builder.mask_bits(), weight: 14, percent_left_out: 50, adjustments: &[OnlyIn(MixedVectors)] },
    Move { make: |builder| builder.variable_lane(), weight: 10, percent_left_out: 65, adjustments: &[OnlyIn(MixedVectors)] },
    Move { make: |builder| builder.overlapping_accesses(), weight: 14, percent_left_out: 55, adjustments: &[OnlyIn(MixedVectors)] },
    Move { make: |builder| builder.probe(), weight: 45, percent_left_out: 0, adjustments: &[OnlyIn(Instrumented)] },
    Move { make: |builder| builder.interleaved_accesses(), weight: 25, percent_left_out: 75, adjustments: &[OnlyIn(ScalarLoops)] },
    Move { make: |builder| builder.summed_terms(), weight: 25, percent_left_out: 70, adjustments: &[OnlyIn(ScalarLoops)] },
    Move { make: |builder| builder.by_active_lanes(), weight: 6, percent_left_out: 70, adjustments: &[BesideIntrinsics(0), NeedsVectors, RareWhenTame] },
    Move { make: |builder| builder.chain_through_memory(), weight: 40, percent_left_out: 45, adjustments: &[OnlyIn(Recurrences)] },
    Move { make: |builder| builder.volatile_loads(), weight: 50, percent_left_out: 80, adjustments: &[OnlyIn(Branches), OnlyInIr] },
];

impl Move {
    /// The move's weight in one case.
    pub fn weight_in(&self, swarm: &Swarm, spelling: &Spelling, kind: ProgramKind) -> usize {
        let has_vectors = swarm.lanes.is_some();
        let daring = swarm.daring as usize;
        let mut weight = self.weight;
        for &adjustment in self.adjustments {
            let only_if = |condition: bool| if condition { weight } else { 0 };
            weight = match adjustment {
                BesideIntrinsics(other) if has_vectors && spelling.language == Language::C => other,
                BesideIntrinsics(_) => weight,
                NeedsVectors => only_if(has_vectors),
                NeedsGathers => only_if(!has_vectors || !spelling.dialect.moves_whole_registers()),
                RarerWhenTame => weight * (daring + 40) / 140,
                RareWhenTame => weight * daring / 100,
                NeverWhenTame => only_if(!swarm.is_tame()),
                NeverInTameVectorCode => only_if(!has_vectors || !swarm.is_tame()),
                NeedsScalarsOrBranches => only_if(!has_vectors || kind == Branches),
                ControlFlow => match kind {
                    Branches => 12 * weight,
                    Instrumented => 3 * weight,
                    ScalarLoops | VectorChains | VectorLoops | Recurrences => weight,
                    FixedVectors | MixedVectors | WaveBranches | WaveIdioms | MachineInstructions | Calls => 0,
                },
                AtMost(limit) => weight.min(limit),
                OnlyIn(only) => only_if(kind == only),
                OnlyInIr => only_if(spelling.language == Language::Ir),
            };
        }
        weight
    }
}

impl KernelBuilder<'_> {
    /// Makes up to `count` moves, as far as the case's budget goes. Then it stores or returns each value that they left
    /// unread, so that the compiler cannot delete their work.
    pub fn moves(&mut self, count: usize) {
        for _ in 0..count {
            let Some(budget) = self.budget.checked_sub(1) else { break };
            self.budget = budget;
            self.choices.next_part();
            let chosen = self.choices.weighted(&self.swarm.weights);
            let row = MOVES.get(chosen).unwrap_or_else(|| &SPECIAL_MOVES[chosen - MOVES.len()]);
            let known = self.values.len();
            let gave_up = (row.make)(self).is_none();
            if gave_up && self.unread.is_empty() {
                self.lane_wise();
            }
            // Hide what the move computed, so that the next move reads the same operands again.
            if self.swarm.sharing > 0 && self.choices.chance(self.swarm.sharing) {
                self.observe_unread();
                let made = self.values.split_off(known.min(self.values.len()));
                let sources: Vec<_> = made.into_iter().filter(|&var| !self.is_computed(var)).collect();
                self.values.extend(sources);
            }
        }
        self.observe_unread();
    }
}
