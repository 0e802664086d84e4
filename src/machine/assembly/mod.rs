//! Assembly texts as sections, symbols, data and instruction lines, for every target.
//!
//! Every question about such a text is answered here, from what [`statements`] reads. [`LinkedAssembly`] is for code that
//! is to run. [`SymbolNames`], [`Listing`] and the free functions need no addresses, and cost less.
//!
//! Reading never fails and understands no instruction. What it cannot read becomes `Trap::Unsupported` for the code
//! that reaches it. Instructions are not encoded, so their addresses need not be those that an assembler would give.

mod data;
mod edit;
mod expression;
mod fingerprint;
mod labels;
mod link;
mod listing;
mod names;
mod operand;
mod parts;
mod read;
mod shapes;
mod statements;

use std::{cell::RefCell, ops::Range};

use rustc_hash::FxHashMap;

pub use edit::{spliced, without_directives};
pub use expression::{constant, evaluate, evaluate_with_functions};
pub use link::{Destination, LinkedInstruction};
pub use listing::{Listing, ListingLine, ListingRow};
pub use names::SymbolNames;
pub use operand::{Operands, enclosed, mnemonic, split_mnemonic, split_operands};
pub use parts::{StatementLine, directives, function_text, lines_from, statement_lines, with_whole_packets};
pub use shapes::{CodeShape, SHAPES, add_shapes};
pub use statements::{StatementRole, WrittenStatement, statements};

/// What differs between the targets' assembly languages.
pub struct Syntax {
    /// Starts a comment anywhere on a line, as `//` and `/*` do on every target.
    pub comment: Option<u8>,
    /// The size of `.word`.
    pub word_bytes: usize,
    /// The room that an instruction takes.
    pub instruction_bytes: fn(&str) -> u32,
    /// Set in the value of a function's symbol: 1 for Thumb.
    pub function_bit: u64,
    /// Tells an instruction that starts `r0 =` or `r1:0` from an assignment or a label.
    pub is_register: fn(&str) -> bool,
    /// Braces group instructions. An opening one is then a statement, and so is a closing one with its suffixes.
    pub packets: bool,
    /// Says what to do with a directive of this target, given its name and its arguments.
    pub directive: fn(&str, &str) -> Handling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    Ignore,
    /// Keep it for [`LinkedInstruction::notes`].
    Note,
    /// Ignore everything up to this directive.
    SkipTo(&'static str),
    /// It may change the meaning of all that follows.
    Unknown,
}

/// Where a module's sections go. Each has room for [`MAX_IMAGE_BYTES`].
#[derive(Clone, Copy, Debug)]
pub struct Bases {
    pub read_only: u64,
    pub writable: u64,
    /// Symbols that no text defines get addresses from here on.
    pub external: u64,
}

/// The limit on a module's read-only part, and on its writable part.
pub const MAX_IMAGE_BYTES: u64 = 1 << 24;

/// Several texts, linked.
pub struct LinkedAssembly<'text> {
    syntax: &'static Syntax,
    bases: Bases,
    units: Vec<AssemblyText<'text>>,
    sections: Vec<Section<'text>>,
    pieces: Vec<Atom>,
    /// The unit that exports each name; `None` if two do.
    exports: FxHashMap<&'text str, Option<usize>>,
    externals: RefCell<Vec<String>>,
    /// Whether a branch may name any undefined symbol, and not just the routines that the evaluator has.
    pub admits_any_routine: bool,
    /// In the order of their addresses.
    pub instructions: Vec<Instruction<'text>>,
}

/// A module's memory before any code has run.
#[derive(Default)]
pub struct Image {
    pub read_only: Vec<u8>,
    pub writable: Vec<u8>,
    /// Data whose value is unknown, and the directive that should have given it. In order, and without overlaps.
    pub holes: Vec<(Range<u64>, String)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Instruction<'text> {
    /// Without labels, comments and outer blanks.
    pub text: &'text str,
    pub address: u64,
    pub bytes: u32,
    /// From 1.
    pub line: u32,
    /// Whether the instruction before it runs on into it, with at most padding between them.
    pub follows: bool,
    /// The bytes that alignment puts before it. In code they do nothing, so a jump there comes to this instruction.
    pub padding: u32,
    /// The index of its function; see [`LinkedAssembly::piece`].
    pub piece: u32,
}

/// One text.
#[derive(Default)]
struct AssemblyText<'text> {
    text: &'text str,
    symbols: FxHashMap<&'text str, Symbol<'text>>,
    /// Labels such as `1:`, by their number and then in the order of the text.
    numbered: FxHashMap<&'text str, Vec<(&'text str, Location)>>,
    /// All of its labels, in the order of the text.
    labels: Vec<WrittenStatement<'text>>,
    notes: Vec<&'text str>,
    /// The first statement that could not be read. Nothing from there on is trusted.
    unreadable: Option<&'text str>,
}

#[derive(Clone, Copy, Default)]
struct Symbol<'text> {
    /// Where the label, or the assignment, stands.
    location: Option<Location>,
    assigned: Option<&'text str>,
    exported: bool,
    weak: bool,
    function: bool,
}

#[derive(Clone, Copy)]
struct Location {
    piece: u32,
    /// The next of the section's statements.
    statement: u32,
    offset: u32,
}

#[derive(Default)]
struct Section<'text> {
    unit: usize,
    code: bool,
    writable: bool,
    /// Whether it lists functions that run before `main`.
    constructors: bool,
    alignment: u64,
    address: u64,
    size: u64,
    statements: Vec<AssemblyStatement<'text>>,
    /// The piece that the next statement belongs to.
    piece: u32,
    /// Whether `.size` has ended that piece, so that the next label starts another.
    closed: bool,
    /// An alignment directive that applies to the next statement.
    aligned_by: Option<&'text str>,
}

#[derive(Clone, Copy)]
struct AssemblyStatement<'text> {
    text: &'text str,
    kind: StatementKind,
    line: u32,
    offset: u32,
    bytes: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum StatementKind {
    Instruction,
    Data,
    Alignment,
}

/// A function with its literal pools, or one data object.
struct Atom {
    section: usize,
    statements: Range<usize>,
    instructions: Range<usize>,
}

#[cfg(test)]
mod tests;
