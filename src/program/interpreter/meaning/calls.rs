//! Calls, and the intrinsics that are hints, markers or other names for plain operations.

use super::{Operation, integers::on_known};
use crate::program::{
    interpreter::{
        prepare::{Action, Builder, Callee, Step},
        stopped::{StopReason, require, undefined},
        word::{Shape, Slot, Word, ones},
    },
    ir::{Attributes, IrFunction, IrValue},
};

/// The intrinsics that do nothing that a result could show.
const HINTS: [&str; 16] = [
    "dbg.declare",
    "dbg.value",
    "dbg.assign",
    "dbg.label",
    "donothing",
    "sideeffect",
    "prefetch",
    "fake.use",
    "experimental.noalias.scope.decl",
    "invariant.start",
    "invariant.end",
    "var.annotation",
    "pseudoprobe",
    "stackrestore",
    "codeview.annotation",
    "set.loop.iterations",
];

/// The intrinsics that give their first operand.
const IDENTITIES: [&str; 9] = [
    "expect",
    "expect.with.probability",
    "ssa.copy",
    "annotation",
    "ptr.annotation",
    "launder.invariant.group",
    "strip.invariant.group",
    "threadlocal.address",
    "start.loop.iterations",
];

impl Builder<'_, '_> {
    pub(super) fn call(&mut self, mut operation: Operation) -> Option<()> {
        let (instruction, result) = (operation.instruction, operation.result);
        let (_, callee) = instruction.call()?;
        if let Some(name) = instruction.intrinsic() {
            operation.name = name;
            if self.machine.dialect.intrinsic_kind(name).is_some() {
                self.target_call(&operation)
            } else {
                self.operation(&operation)
            }?;
            return self.hold_to(result, &instruction.attributes);
        }
        let number = callee.global().and_then(|name| self.machine.function_named(self.module, name));
        let function = number.map(|number| self.machine.function(number).0);
        for (position, (input, operand)) in operation.inputs.iter_mut().zip(operation.operands).enumerate() {
            // Clang repeats the promises of each parameter at each call, and they need to be checked only once.
            let own =
                function.and_then(|function| function.parameters.get(position)).map(|parameter| &parameter.attributes);
            if !operand.attributes.iter().all(|word| own.and_then(|own| own.value(&word.name)) == Some(&word.value)) {
                *input = self.promised(*input, &operand.attributes)?;
            }
        }
        let arguments = operation.inputs.clone();
        match (number.zip(function), &callee.value) {
            (Some((number, function)), _) if fits(&operation, function) => {
                self.push(Action::Call { callee: Callee::Direct(number), arguments, result })
            }
            (Some(_), _) => None,
            (None, IrValue::InlineAssembly) => self.target_call(&operation),
            (None, IrValue::Global(name)) => self.library_call(&Operation { name, ..operation.clone() }),
            (None, _) => {
                let callee = Callee::Indirect(self.operand(callee)?, self.routines_for(&operation));
                self.push(Action::Call { callee, arguments, result })
            }
        }?;
        self.relax_result(result, operation.relaxation)?;
        self.hold_to(result, &instruction.attributes)
    }

    /// The steps of an indirect call for each library routine that the module declares, with that routine's object.
    fn routines_for(&mut self, call: &Operation) -> Vec<(usize, Vec<Step>)> {
        let (code, first_step) = (self.code, self.steps.len());
        let declared =
            code.functions.iter().filter(|it| !it.is_defined() && !it.name.starts_with("llvm.") && fits(call, it));
        let routines = declared.filter_map(|routine| {
            self.machine.definition(self.module, &routine.name).is_none().then_some(())?;
            let is_understood = self.library_call(&Operation { name: &routine.name, ..call.clone() }).is_some();
            let (steps, address) =
                (self.steps.split_off(first_step), self.machine.address(self.module, &routine.name)?);
            Some((self.machine.world.objects.of(address).filter(|_| is_understood)?, steps))
        });
        routines.collect()
    }

    pub(super) fn other_intrinsic(&mut self, operation: &Operation) -> Option<()> {
        let (instruction, result) = (operation.instruction, operation.result);
        // A hardware loop runs as often as it is told to, whatever its branch tests.
        if let (true, &[count]) = (operation.name.ends_with(".loop.iterations"), &operation.inputs[..]) {
            self.compute(move |frame, world| {
                if frame[count.start].bits > world.most_steps { Err(Box::new(StopReason::TooLong)) } else { Ok(()) }
            })?;
        }
        match (operation.name, &operation.inputs[..]) {
            (name, _) if HINTS.contains(&name) => Some(()),
            (name, &[value, ..]) if IDENTITIES.contains(&name) => self.copy(value, result),
            // The locals of a scope live on until their function returns.
            ("stacksave", []) => Some(()),
            ("trap" | "debugtrap" | "ubsantrap", _) => self.compute(|_, _| undefined(StopReason::BEHAVIOUR)),
            ("assume", &[condition]) => {
                self.compute(move |frame, _| require(frame[condition.start].decided()? != 0))?;
                self.assume_bundles(instruction)
            }
            _ if instruction.asks_optimiser() => {
                let answer = self.filled(
                    result.shape,
                    Word::known(instruction.answer_of_ignorance() as u64 & ones(result.shape.bits)),
                );
                self.copy(answer, result)
            }
            ("loop.decrement.reg", inputs @ [_, _]) => self.operation(&operation.turned("sub", inputs, result)),
            ("test.set.loop.iterations", &[count]) => self.is_not_zero(count, result),
            ("test.start.loop.iterations", &[count]) if result.words == 2 => {
                self.copy(count, Slot { start: result.start, ..count })?;
                self.is_not_zero(count, Slot { start: result.start + 1, words: 1, shape: Shape::integers(1, 1) })
            }
            (name, inputs) => {
                // Nothing that is interpreted changes the rounding mode, so only a promise of another one matters.
                let name = name.strip_prefix("experimental.constrained.")?;
                let modes = ["round.upward", "round.downward", "round.towardzero", "round.tonearestaway"];
                operation.predicate(&modes).is_none().then_some(())?;
                self.lanewise_operation(&operation.turned(name, inputs, result))
            }
        }
    }

    fn is_not_zero(&mut self, value: Slot, result: Slot) -> Option<()> {
        self.lanewise(on_known(1, |[value, ..]| Some((value != 0).into())), &[value], result)
    }
}

/// Whether a call has the types and the convention of the function that it goes to.
fn fits(call: &Operation, function: &IrFunction) -> bool {
    let convention = |words: &Attributes| words.convention().map(ToString::to_string);
    let (arguments, parameters) = (call.operands.iter().map(|it| &it.ty), function.parameters.iter().map(|it| &it.ty));
    let named = if function.is_variadic { function.parameters.len() } else { usize::MAX };
    arguments.take(named).eq(parameters)
        && call.instruction.ty == function.result
        && convention(call.flags()) == convention(&function.prefix)
}
