//! A loop that handles one element in each iteration, for the compiler to vectorise.

use super::builder::{Iteration, KernelBuilder};
use crate::{
    machine::Type,
    program::{
        Language,
        kernel::{Comparison, Operand, Purpose, Scope, arithmetic::SUB},
    },
};

/// What may follow `#pragma clang loop`. One is listed twice, so that it is drawn more often.
const PRAGMAS: [&str; 9] = [
    "vectorize_predicate(enable)",
    "vectorize_predicate(enable) interleave_count(1)",
    "vectorize_width(4) vectorize_predicate(enable)",
    "vectorize_predicate(enable)",
    "vectorize(enable) interleave_count(2)",
    "vectorize_width(4)",
    "vectorize_width(8) vectorize_predicate(enable)",
    "vectorize_width(16)",
    "unroll(disable)",
];

impl KernelBuilder<'_> {
    pub fn scalar_loop(&mut self) -> Option<()> {
        self.choices.next_part();
        // At times the loop is nested in another.
        if self.loop_depth == 0 && self.choices.chance(4) {
            return self.small_loop(Self::scalar_loop);
        }
        let ty = self.counter_type();
        if self.spelling.language == Language::C && self.depth() == 0 && self.choices.chance(6) {
            return self.search_loop(ty);
        }
        let number = |number| Operand::constant(ty, number);
        let count = self.control(|builder| builder.count(ty, 5))?;
        let (start, comparison, bound, by) = match self.choices.weighted(&[24, 2, 2, 2, 1, 1]) {
            // From the last element down.
            1 if ty.element().is_signed() => (
                self.control(|builder| builder.arithmetic_with(SUB, count.into(), 1))?,
                Comparison::AT_LEAST,
                number(0),
                -1,
            ),
            // From a start that the compiler does not know.
            2 => (self.small_parameter(ty.element()), Comparison::LESS, count.into(), 1),
            // Every second, third or fourth element.
            3 => (number(0), Comparison::LESS, count.into(), 2 + self.choices.below(3) as i128),
            4 => (number(1), Comparison::AT_MOST, count.into(), 1),
            5 => (number(0), Comparison::UNEQUAL, count.into(), 1),
            _ => (number(0), Comparison::LESS, count.into(), 1),
        };
        let pragma = (self.has_only_integers() && self.spelling.language == Language::C && self.choices.chance(45))
            .then(|| self.choices.one_of(PRAGMAS));
        let stepped = self.choices.chance(12).then(Vec::new);
        self.counted_loop(
            [start, bound, number(by)],
            comparison,
            Iteration { stepped, ..Iteration::default() },
            pragma,
            |builder| {
                builder.moves(usize::MAX);
                Some(())
            },
        )
    }

    /// A loop that stops at the first element with some property. The vectoriser takes one only if it writes nothing and
    /// may read ahead, so its arrays have a known size.
    fn search_loop(&mut self, ty: Type) -> Option<()> {
        let any = 20 + self.choices.below(200);
        let extent = self.choices.one_of([64, 128, any, any]);
        self.kernel.extent = Some(extent);
        let found = self.counter(Purpose::Accumulator, Operand::constant(ty, 0))?;
        self.kernel.result = Some(found);
        let bounds = [0, extent as i128, 1].map(|number| Operand::constant(ty, number));
        let pragma = self.choices.chance(40).then(|| self.choices.one_of(PRAGMAS)).filter(|_| self.has_only_integers());
        self.counted_loop(bounds, Comparison::LESS, Iteration::default(), pragma, |builder| {
            for _ in 0..builder.choices.below(3) {
                builder.choices.next_part();
                builder.lane_wise();
            }
            builder.choices.next_part();
            let element = builder.working_type();
            let [a, b] = builder.pair(element)?;
            // An equality holds late or never, where an ordering would hold at once.
            let stay = if builder.choices.chance(25) { None } else { builder.compare(Comparison::UNEQUAL, a, b) };
            let stay = stay.or_else(|| builder.comparison(element))?;
            builder.assign(found, builder.iteration.index?.into())?;
            builder.exit_unless(stay, Scope::Function);
            Some(())
        })?;
        self.assign(found, Operand::constant(ty, -1))
    }

    /// Only such a loop may have a pragma, since one that asks for vectors also lets clang reorder float arithmetic.
    fn has_only_integers(&self) -> bool {
        self.swarm.elements.iter().all(|element| !element.is_float())
    }
}
