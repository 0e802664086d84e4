//! Writes cases as source text: many to a module for fuzzing, or one with a `run` entry for a person.

mod c;
mod call;
mod entry;
mod ir;
mod names;

use self::entry::EntryFunction;
pub use self::ir::later_intrinsics;
pub use self::{
    call::{SHARED, Sides, counterparts},
    names::VariableNames,
};
use crate::{
    machine::{Element, Type, wave},
    program::{
        Language, Program, Spelling, Style,
        call::{Call, Pairing, Record, ValueShape},
        kernel::{Kernel, Launch, Op, Operand},
        reference::Trial,
    },
};

/// The function under test in a standalone source.
pub const FUNCTION: &str = "kernel";
/// The entry of a standalone source: `uint32_t run(void)`.
pub const ENTRY: &str = "run";
/// The global in which a source for waves may have its own copy of the buffer, from the parameters on.
pub const WAVE_INPUT: &str = "input";

#[derive(Clone, Copy, PartialEq)]
enum Linkage {
    Plain,
    /// Keeps the compiler from specialising the function for its one call, or folding that call away.
    Opaque,
    /// A kernel for a wave that reads its parameters from a global.
    WithInput,
}

pub fn can_spell(spelling: &Spelling, op: Op, operands: &[Operand], types: &[Type], result: Option<Type>) -> bool {
    match spelling.language {
        _ if matches!(op, Op::Arithmetic(row) if spelling.lacks(row.name)) => false,
        Language::Ir => ir::can_spell(spelling, op, result),
        Language::Mir => matches!(op, Op::Intrinsic(_) | Op::Copy),
        Language::C => c::template(spelling.dialect, op, false, operands, types, result).is_some(),
    }
}

/// The name of a module's function.
pub fn function_name(position: usize) -> String {
    format!("f{position}")
}

/// The position of the function that [`function_name`] calls `name`, or that `name` belongs to.
pub fn function_position(name: &str) -> Option<usize> {
    name.strip_prefix('f')?.split('_').next()?.parse().ok()
}

/// What a standalone source calls the parameters of [`FUNCTION`].
pub fn parameter_names(program: &Program) -> Vec<String> {
    match program {
        Program::Kernel(kernel) if kernel.launch != Launch::Call => vec!["buffer".to_owned()],
        Program::Kernel(kernel) => {
            let names = VariableNames::of(kernel);
            kernel.parameters.iter().map(|&parameter| names[parameter].to_owned()).collect()
        }
        Program::Call(_) => vec!["p".to_owned()],
    }
}

pub struct SourceModule {
    pub text: String,
    pub sides: Sides,
    /// Where in the text each function starts.
    starts: Vec<usize>,
}

impl SourceModule {
    /// One module for kernels. For calls, that of the callees and then that of the callers.
    pub fn of(spelling: &Spelling, programs: &[&Program]) -> Vec<Self> {
        let calls: Vec<_> = programs.iter().filter_map(|program| program.call()).collect();
        if !calls.is_empty() {
            return [Sides::Callee, Sides::Caller]
                .map(|sides| {
                    let mut writer = ModuleWriter::for_calls(spelling, &calls, sides);
                    let starts = calls
                        .iter()
                        .enumerate()
                        .map(|(position, call)| writer.call(&function_name(position), call, sides, Linkage::Plain));
                    Self { starts: starts.collect(), text: writer.finish(), sides }
                })
                .into();
        }
        let kernels = programs.iter().filter_map(|program| program.kernel()).enumerate();
        vec![Self::of_kernels(
            spelling,
            &kernels.map(|(position, kernel)| (function_name(position), kernel)).collect::<Vec<_>>(),
        )]
    }

    fn of_kernels(spelling: &Spelling, kernels: &[(String, &Kernel)]) -> Self {
        if let Some(waves) = spelling.dialect.waves().filter(|_| spelling.language == Language::Mir) {
            let (text, starts) = waves.machine_ir(&spelling.features, kernels);
            return Self { text, starts, sides: Sides::Both };
        }
        let mut writer = ModuleWriter::new(spelling, &kernels.iter().map(|(_, kernel)| *kernel).collect::<Vec<_>>());
        let starts = kernels.iter().map(|(name, kernel)| writer.function(name, kernel, Linkage::Plain)).collect();
        Self { starts, text: writer.finish(), sides: Sides::Both }
    }

    /// The position of the function that holds a line, counted from 1.
    pub fn function_at(&self, line: usize) -> Option<usize> {
        let offset: usize = self.text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
        self.starts.partition_point(|&start| start <= offset).checked_sub(1)
    }
}

/// The side of a call that a standalone source leaves to a second file.
pub enum Other {
    Source(String),
    Assembly(String),
}

/// A source with an entry, which needs no file but `other`.
pub struct Standalone {
    pub text: String,
    /// What its entry must return.
    pub checksum: u32,
    /// For a wave, the same for each lane, and the lane that `checksum` is of.
    pub lanes: Vec<u32>,
    pub lane: Option<usize>,
    /// The function that trials call. A wave's entry is that function itself.
    pub function: &'static str,
    /// The one trial's data is written into that function, so it suits no other.
    pub is_bound: bool,
    pub other: Option<Other>,
}

impl Standalone {
    /// `program` with an entry that calls it as `trial` does. `neighbours` are other functions to put in the same file, and
    /// `slack` is the spare room after each buffer, in elements.
    pub fn of(spelling: &Spelling, program: &Program, neighbours: &[&Program], trial: &Trial, slack: usize) -> Self {
        let neighbours: Vec<_> = neighbours.iter().filter_map(|neighbour| neighbour.kernel()).collect();
        match program {
            Program::Kernel(kernel) if kernel.launch != Launch::Call => {
                Self::of_wave_kernel(spelling, kernel, &neighbours, trial)
            }
            Program::Kernel(kernel) => Self::of_kernel(spelling, kernel, &neighbours, trial, slack),
            Program::Call(call) => Self::of_call(spelling, call, trial, Sides::Both, Pairing::Compiled),
        }
    }

    /// `sides` of a call with an entry. The rest is a second source, or assembly if `pairing` has it made from the model.
    pub fn of_call(spelling: &Spelling, call: &Call, trial: &Trial, sides: Sides, pairing: Pairing) -> Self {
        let is_for_waves = call.model.is_for_waves();
        let source = |sides| {
            let mut writer = ModuleWriter::for_calls(spelling, &[call], sides);
            writer.call(if is_for_waves { ENTRY } else { FUNCTION }, call, sides, Linkage::Opaque);
            writer
        };
        let other = match (sides, call.placement().filter(|_| pairing != Pairing::Compiled)) {
            (_, Some(placement)) => Some(Other::Assembly(counterparts(
                call.model.0,
                pairing,
                [(FUNCTION, &Record::of(call), &placement)].into_iter(),
            ))),
            (Sides::Caller, _) => Some(Other::Source(source(Sides::Callee).finish())),
            (Sides::Callee, _) => Some(Other::Source(source(Sides::Caller).finish())),
            (Sides::Both, _) => None,
        };
        if is_for_waves {
            return Self { other, ..Self::of_wave(source(sides).finish(), trial) };
        }
        Self {
            other,
            ..source(sides).with_entry(&EntryFunction::of_record(&trial.call, Record::of(call).alignment), false)
        }
    }

    fn of_wave(text: String, trial: &Trial) -> Self {
        let words = Element::U32.lanes(&trial.call.expected.buffers[0].bytes).map(|word| word as u32);
        let lanes: Vec<_> = words.take(wave::lanes(trial.input.vector_bits)).collect();
        let is_bound = trial.input.style != Style::Standard;
        Self { text, checksum: lanes[0], lanes, lane: Some(0), function: ENTRY, is_bound, other: None }
    }

    /// What the entry gave in `outcome`. For a wave, it first turns to the lowest lane that is wrong.
    pub fn actual(&mut self, values: &[u32]) -> u32 {
        if let Some(lane) = values.iter().zip(&self.lanes).position(|(actual, expected)| actual != expected) {
            (self.lane, self.checksum) = (Some(lane), self.lanes[lane]);
        }
        values.get(self.lane.unwrap_or(0)).copied().unwrap_or_default()
    }

    fn of_wave_kernel(spelling: &Spelling, kernel: &Kernel, neighbours: &[&Kernel], trial: &Trial) -> Self {
        let neighbours =
            neighbours.iter().enumerate().map(|(position, kernel)| (format!("neighbour{position}"), *kernel));
        let kernels: Vec<_> = [(ENTRY.to_owned(), kernel)].into_iter().chain(neighbours).collect();
        let Some(waves) = spelling.dialect.waves().filter(|_| trial.input.style != Style::Standard) else {
            return Self::of_wave(SourceModule::of_kernels(spelling, &kernels).text, trial);
        };
        let mut writer = ModuleWriter::new(spelling, &[]);
        for (name, kernel) in &kernels {
            writer.function(name, kernel, if name == ENTRY { Linkage::WithInput } else { Linkage::Plain });
        }
        writer.declarations.insert(ir::wave::input(waves, &trial.call.invocation.buffers[0]));
        Self::of_wave(writer.finish(), trial)
    }

    fn of_kernel(spelling: &Spelling, kernel: &Kernel, neighbours: &[&Kernel], trial: &Trial, slack: usize) -> Self {
        let mut writer = ModuleWriter::new(spelling, &[&[kernel], neighbours].concat());
        writer.function(FUNCTION, kernel, Linkage::Opaque);
        for (position, neighbour) in neighbours.iter().enumerate() {
            writer.function(&format!("neighbour{position}"), neighbour, Linkage::Plain);
        }
        writer.with_entry(&EntryFunction::new(kernel, trial, slack), c::uses_vectors(kernel))
    }
}

/// `lines` as a comment at the head of a source.
pub fn comment(language: Language, lines: &[String]) -> String {
    let marker = match language {
        Language::C => "//",
        Language::Ir => ";",
        Language::Mir => "#",
    };
    // A line break or a trailing backslash in a path or a message would move the comment's end.
    lines
        .iter()
        .map(|line| format!("{marker} {}\n", line.replace(char::is_control, " ").trim_end_matches(['\\', ' '])))
        .collect()
}

struct ModuleWriter<'a> {
    spelling: &'a Spelling,
    text: String,
    declarations: ir::Declarations,
}

impl<'a> ModuleWriter<'a> {
    fn new(spelling: &'a Spelling, kernels: &[&Kernel]) -> Self {
        let uses_vectors = spelling.language == Language::C && kernels.iter().any(|kernel| c::uses_vectors(kernel));
        Self::with_header(spelling, kernels.len(), uses_vectors)
    }

    fn with_header(spelling: &'a Spelling, programs: usize, uses_vectors: bool) -> Self {
        let mut text = String::with_capacity(1024 * programs);
        if spelling.language == Language::C {
            text.extend(["#include <", if uses_vectors { spelling.dialect.c_header() } else { "stdint.h" }, ">\n\n"]);
        }
        Self { spelling, text, declarations: ir::Declarations::new() }
    }

    fn for_calls(spelling: &'a Spelling, calls: &[&Call], sides: Sides) -> Self {
        let uses_vectors =
            calls.iter().flat_map(|call| &call.values).any(|value| value.shape.holds(&ValueShape::is_scalable));
        let mut writer = Self::with_header(spelling, calls.len(), uses_vectors);
        if spelling.language == Language::C {
            writer.text.push_str(c::ALIASING);
        }
        writer.text.extend(match (spelling.language, sides.has_callee()) {
            _ if spelling.dialect.waves().is_some() => [""; 3],
            (Language::C, true) => ["uint8_t *", SHARED, ";\n\n"],
            (Language::C, false) => ["extern uint8_t *", SHARED, ";\n\n"],
            (_, true) => ["@", SHARED, " = global ptr null\n"],
            (_, false) => ["@", SHARED, " = external global ptr\n\n"],
        });
        writer
    }

    /// Returns where the call's functions start.
    fn call(&mut self, name: &str, call: &Call, sides: Sides, linkage: Linkage) -> usize {
        let start = self.text.len();
        let Self { spelling, text, declarations } = self;
        match (spelling.language, spelling.dialect.waves()) {
            (_, Some(waves)) => ir::wave_call::call(text, declarations, waves, name, call, (sides, linkage)),
            (Language::C, _) => c::call(text, spelling.dialect, name, call, sides, linkage),
            _ => ir::call(text, name, call, sides, linkage),
        }
        self.text.push('\n');
        start
    }

    fn with_entry(mut self, entry: &EntryFunction, uses_vectors: bool) -> Standalone {
        match self.spelling.language {
            Language::Ir | Language::Mir => ir::entry(&mut self.text, entry, FUNCTION),
            Language::C => c::entry(&mut self.text, self.spelling.dialect, uses_vectors, entry, FUNCTION),
        }
        let (text, checksum) = (self.finish(), entry.checksum());
        Standalone { text, checksum, lanes: Vec::new(), lane: None, function: FUNCTION, is_bound: false, other: None }
    }

    /// Returns where the function starts.
    fn function(&mut self, name: &str, kernel: &Kernel, linkage: Linkage) -> usize {
        let start = self.text.len();
        match self.spelling.language {
            Language::Ir | Language::Mir => {
                if kernel.operations().any(|operation| operation.op == Op::Probe) {
                    let own = self.spelling.features.handler.clone();
                    let handler = own.or_else(|| Some(self.spelling.dialect.probe()?.1));
                    self.declarations.extend(handler.as_ref().map(ir::handler));
                }
                ir::function(&mut self.text, &mut self.declarations, self.spelling.dialect, name, kernel, linkage)
            }
            Language::C => c::function(&mut self.text, self.spelling.dialect, name, kernel, linkage),
        }
        self.text.push('\n');
        start
    }

    fn finish(mut self) -> String {
        if !self.declarations.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
        self.declarations.iter().for_each(|line| self.text.extend([line, "\n"]));
        self.text
    }
}
