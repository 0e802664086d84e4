//! Writes cases as source text: many to a module for fuzzing, or one with a `run` entry for a person.

mod c;
mod entry;
mod ir;
mod names;

use self::entry::Entry;
pub use self::names::Names;
use crate::{
    case::{Kernel, Language, Op, Operand, Program, Spelling},
    machine::Type,
    reference::Trial,
};

/// The function under test in a standalone source.
pub const FUNCTION: &str = "kernel";
/// The entry of a standalone source: `uint32_t run(void)`.
pub const ENTRY: &str = "run";

#[derive(Clone, Copy, PartialEq)]
enum Linkage {
    Plain,
    /// Keeps the compiler from specialising the function for its one call, or folding that call away.
    Opaque,
}

pub fn can_spell(spelling: &Spelling, op: Op, operands: &[Operand], types: &[Type], result: Option<Type>) -> bool {
    match spelling.language {
        Language::Ir => ir::can_spell(spelling.dialect, op, result),
        Language::C => c::template(spelling.dialect, op, false, operands, types, result).is_some(),
    }
}

/// The name of a module's function.
pub fn function_name(position: usize) -> String {
    format!("f{position}")
}

/// The position of the function that [`function_name`] calls `name`.
pub fn function_position(name: &str) -> Option<usize> {
    name.strip_prefix('f')?.parse().ok()
}

/// What a standalone source calls the parameters of [`FUNCTION`].
pub fn parameter_names(program: &Program) -> Vec<String> {
    match program {
        Program::Kernel(kernel) => {
            let names = Names::of(kernel);
            kernel.parameters.iter().map(|&parameter| names[parameter].to_owned()).collect()
        }
    }
}

pub struct Module {
    pub text: String,
    /// Where in the text each function starts.
    starts: Vec<usize>,
}

impl Module {
    pub fn of(spelling: &Spelling, programs: &[&Program]) -> Self {
        let kernels: Vec<_> = programs.iter().filter_map(|program| program.kernel()).collect();
        let mut writer = Writer::new(spelling, &kernels);
        let starts = kernels
            .iter()
            .enumerate()
            .map(|(position, kernel)| writer.function(&function_name(position), kernel, Linkage::Plain));
        Self { starts: starts.collect(), text: writer.finish() }
    }

    /// The position of the function that holds a line, counted from 1.
    pub fn function_at(&self, line: usize) -> Option<usize> {
        let offset: usize = self.text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
        self.starts.partition_point(|&start| start <= offset).checked_sub(1)
    }
}

/// A source that needs no other file.
pub struct Standalone {
    pub text: String,
    /// What its entry must return.
    pub checksum: u32,
}

impl Standalone {
    /// `program` with an entry that calls it as `trial` does. `neighbours` are other functions to put in the same file, and
    /// `slack` is the spare room after each buffer, in elements.
    pub fn of(spelling: &Spelling, program: &Program, neighbours: &[&Program], trial: &Trial, slack: usize) -> Self {
        let neighbours: Vec<_> = neighbours.iter().filter_map(|neighbour| neighbour.kernel()).collect();
        match program {
            Program::Kernel(kernel) => Self::of_kernel(spelling, kernel, &neighbours, trial, slack),
        }
    }

    fn of_kernel(spelling: &Spelling, kernel: &Kernel, neighbours: &[&Kernel], trial: &Trial, slack: usize) -> Self {
        let mut writer = Writer::new(spelling, &[&[kernel], neighbours].concat());
        writer.function(FUNCTION, kernel, Linkage::Opaque);
        for (position, neighbour) in neighbours.iter().enumerate() {
            writer.function(&format!("neighbour{position}"), neighbour, Linkage::Plain);
        }
        let entry = Entry::new(kernel, trial, slack);
        match spelling.language {
            Language::Ir => ir::entry(&mut writer.text, &entry, FUNCTION),
            Language::C => c::entry(&mut writer.text, spelling.dialect, c::uses_vectors(kernel), &entry, FUNCTION),
        }
        Self { text: writer.finish(), checksum: entry.checksum() }
    }
}

/// `lines` as a comment at the head of a source.
pub fn comment(language: Language, lines: &[String]) -> String {
    let marker = if language == Language::C { "//" } else { ";" };
    // A line break or a trailing backslash in a path or a message would move the comment's end.
    lines
        .iter()
        .map(|line| format!("{marker} {}\n", line.replace(char::is_control, " ").trim_end_matches(['\\', ' '])))
        .collect()
}

struct Writer<'a> {
    spelling: &'a Spelling,
    text: String,
    declarations: ir::Declarations,
}

impl<'a> Writer<'a> {
    fn new(spelling: &'a Spelling, kernels: &[&Kernel]) -> Self {
        let mut text = String::with_capacity(1024 * kernels.len());
        if spelling.language == Language::C {
            let header = if kernels.iter().any(|kernel| c::uses_vectors(kernel)) {
                spelling.dialect.c_header()
            } else {
                "stdint.h"
            };
            text.extend(["#include <", header, ">\n\n"]);
        }
        Self { spelling, text, declarations: ir::Declarations::new() }
    }

    /// Returns where the function starts.
    fn function(&mut self, name: &str, kernel: &Kernel, linkage: Linkage) -> usize {
        let start = self.text.len();
        match self.spelling.language {
            Language::Ir => {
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
