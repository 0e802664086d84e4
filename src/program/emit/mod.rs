//! Writes programs as source text, in C, LLVM IR or MIR.
//!
//! - A [`SourceModule`] holds many programs, so that fuzzing starts a compiler once for all of them.
//! - A [`Standalone`] source holds one program and one input, and its `run` entry returns a checksum. It is what a
//!   person reads and reports.
//!
//! The text has no undefined behaviour on any input that the reference accepts. Not every operation can be written in
//! every language: whoever builds a kernel must ask [`can_spell`] first, since the writers panic on the others.

mod c;
mod call;
mod entry;
mod ir;
mod names;

pub use self::call::Sides;
use self::entry::EntryFunction;
pub(crate) use self::ir::later_intrinsics;
pub(crate) use self::{
    call::{SHARED, counterparts},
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
pub(crate) const WAVE_INPUT: &str = "input";

/// How a function is defined.
#[derive(Clone, Copy, PartialEq)]
enum Linkage {
    Plain,
    /// The function is `weak` and `noinline`, so that the compiler cannot specialise it for its one call or fold that
    /// call away.
    Opaque,
    /// The function is a kernel for a wave, and reads its parameters from the global [`WAVE_INPUT`].
    WithInput,
}

impl Linkage {
    /// The line before a function's definition in C.
    fn c_attributes(self) -> &'static str {
        if self == Self::Opaque { "__attribute__((weak, noinline))\n" } else { "" }
    }

    /// The linkage and the attribute of a function's definition in IR.
    fn ir_words(self) -> (&'static str, &'static str) {
        if self == Self::Opaque { ("weak ", " noinline") } else { ("", "") }
    }
}

/// Whether `op` can be written for these operands, whose types are `types`, and is not known to be missing from the
/// toolchain.
pub(crate) fn can_spell(
    spelling: &Spelling,
    op: Op,
    operands: &[Operand],
    types: &[Type],
    result: Option<Type>,
) -> bool {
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

fn neighbour_name(position: usize) -> String {
    format!("neighbour{position}")
}

/// The position of the function that [`function_name`] calls `name`, or that `name` belongs to.
pub(crate) fn function_position(name: &str) -> Option<usize> {
    name.strip_prefix('f')?.split('_').next()?.parse().ok()
}

/// What a standalone source calls the parameters of [`FUNCTION`].
pub(crate) fn parameter_names(program: &Program) -> Vec<String> {
    match program {
        Program::Kernel(kernel) if kernel.launch != Launch::Call => vec!["buffer".to_owned()],
        Program::Kernel(kernel) => {
            let names = VariableNames::of(kernel);
            kernel.parameters.iter().map(|&parameter| names[parameter].to_owned()).collect()
        }
        Program::Call(_) => vec!["p".to_owned()],
    }
}

/// The text of one source file with many programs.
pub struct SourceModule {
    pub text: String,
    /// The sides of its calls that the file holds.
    pub sides: Sides,
    /// Where in the text each function starts.
    starts: Vec<usize>,
}

impl SourceModule {
    /// The modules for `programs`, which must be all kernels or all calls. Kernels make one module. Calls make two:
    /// that of the callees, and then that of the callers.
    pub fn of(spelling: &Spelling, programs: &[&Program]) -> Vec<Self> {
        let calls: Vec<_> = programs.iter().filter_map(|program| program.call()).collect();
        if !calls.is_empty() {
            return vec![
                Self::of_calls(spelling, &calls, Sides::Callee),
                Self::of_calls(spelling, &calls, Sides::Caller),
            ];
        }
        let kernels = programs.iter().filter_map(|program| program.kernel()).enumerate();
        let named: Vec<_> = kernels.map(|(position, kernel)| (function_name(position), kernel)).collect();
        vec![Self::of_kernels(spelling, &named)]
    }

    fn of_calls(spelling: &Spelling, calls: &[&Call], sides: Sides) -> Self {
        let mut writer = ModuleWriter::for_calls(spelling, calls, sides);
        let mut starts = Vec::with_capacity(calls.len());
        for (position, call) in calls.iter().enumerate() {
            starts.push(writer.call(&function_name(position), call, sides, Linkage::Plain));
        }
        Self { starts, text: writer.finish(), sides }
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

    /// The position of the function that holds `line`. Lines count from 1.
    pub(crate) fn function_at(&self, line: usize) -> Option<usize> {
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
    /// For a wave, what the entry must give in each lane.
    pub lanes: Vec<u32>,
    /// For a wave, the lane that `checksum` belongs to.
    pub lane: Option<usize>,
    /// The function that trials call. A wave's entry is that function itself.
    pub function: &'static str,
    /// Whether one trial's data is written into `function`, which then suits no other trial.
    pub is_bound: bool,
    pub other: Option<Other>,
}

impl Standalone {
    /// The source of `program`, with an entry that calls it as `trial` does. `neighbours` are other functions to put in
    /// the same file, and `slack` is the spare room after each buffer, in elements.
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

    /// The source of `sides` of a call, with an entry. Any other side becomes a second source, or assembly if `pairing`
    /// has it made from the model.
    pub fn of_call(spelling: &Spelling, call: &Call, trial: &Trial, sides: Sides, pairing: Pairing) -> Self {
        let is_for_waves = call.model.is_for_waves();
        let source = |sides| {
            let mut writer = ModuleWriter::for_calls(spelling, &[call], sides);
            writer.call(if is_for_waves { ENTRY } else { FUNCTION }, call, sides, Linkage::Opaque);
            writer
        };
        let other = match (sides, call.placement().filter(|_| pairing != Pairing::Compiled)) {
            (_, Some(placement)) => {
                let record = Record::of(call);
                let assembly = counterparts(call.model.0, pairing, [(FUNCTION, &record, &placement)].into_iter());
                Some(Other::Assembly(assembly))
            }
            (Sides::Caller, _) => Some(Other::Source(source(Sides::Callee).finish())),
            (Sides::Callee, _) => Some(Other::Source(source(Sides::Caller).finish())),
            (Sides::Both, _) => None,
        };
        if is_for_waves {
            return Self { other, ..Self::of_wave(source(sides).finish(), trial) };
        }
        let entry = EntryFunction::of_record(&trial.call, Record::of(call).alignment);
        Self { other, ..source(sides).with_entry(&entry, false) }
    }

    fn of_wave(text: String, trial: &Trial) -> Self {
        let words = Element::U32.lanes(&trial.call.expected.buffers[0].bytes).map(|word| word as u32);
        let lanes: Vec<_> = words.take(wave::lanes(trial.input.vector_bits)).collect();
        let is_bound = trial.input.style != Style::Standard;
        Self { text, checksum: lanes[0], lanes, lane: Some(0), function: ENTRY, is_bound, other: None }
    }

    /// The checksum that the entry gave in `outcome`. If a lane of a wave is wrong, `lane` and `checksum` are first set
    /// to the lowest such lane.
    pub(crate) fn actual(&mut self, values: &[u32]) -> u32 {
        if let Some(lane) = values.iter().zip(&self.lanes).position(|(actual, expected)| actual != expected) {
            self.lane = Some(lane);
            self.checksum = self.lanes[lane];
        }
        values.get(self.lane.unwrap_or(0)).copied().unwrap_or_default()
    }

    fn of_wave_kernel(spelling: &Spelling, kernel: &Kernel, neighbours: &[&Kernel], trial: &Trial) -> Self {
        let neighbours = neighbours.iter().enumerate().map(|(position, kernel)| (neighbour_name(position), *kernel));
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
            writer.function(&neighbour_name(position), neighbour, Linkage::Plain);
        }
        writer.with_entry(&EntryFunction::new(kernel, trial, slack), c::uses_vectors(kernel))
    }
}

/// Writes `lines` as a comment for the head of a source.
pub(crate) fn comment(language: Language, lines: &[String]) -> String {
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

/// Collects the functions of one source file, and the declarations that follow them.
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

    /// Starts a file of calls, with the definition or the declaration of the global [`SHARED`].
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

    /// Writes the functions of a call, and returns where in the text they start.
    fn call(&mut self, name: &str, call: &Call, sides: Sides, linkage: Linkage) -> usize {
        let start = self.text.len();
        let Self { spelling, text, declarations } = self;
        match (spelling.language, spelling.dialect.waves()) {
            (_, Some(waves)) => ir::wave_call::call(text, declarations, waves, name, call, sides, linkage),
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
        let text = self.finish();
        let checksum = entry.checksum();
        Standalone { text, checksum, lanes: Vec::new(), lane: None, function: FUNCTION, is_bound: false, other: None }
    }

    /// Writes a kernel, and returns where in the text it starts.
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
        for line in &self.declarations {
            self.text.extend([line, "\n"]);
        }
        self.text
    }
}
