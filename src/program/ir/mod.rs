//! The one reader of LLVM IR. It reads the text of releases 14 to 23 into a typed [`IrModule`], without linking LLVM.
//!
//! - `read` has the lexer and the parser. `types`, `instruction` and `attributes` have what they make.
//! - `layout` gives the sizes and offsets of types, and [`debug`] the types of the source.
//! - `graph`, `flow`, `contents`, `relaxed` and `dead_blocks` answer questions about a module. The last computes with `ranges`.
//! - [`edits`] makes changed copies. Each part knows its span in the text, so an edit keeps all else as it is written.
//!
//! Reading never fails, since the compiler has accepted the text already. What is not understood is kept as unknown, with
//! its name.

mod attributes;
mod contents;
mod dead_blocks;
pub mod debug;
pub mod edits;
mod flow;
mod graph;
mod instruction;
mod layout;
mod ranges;
mod read;
mod relaxed;
mod types;

use std::ops::Range;

use compact_str::CompactString;
use itertools::Itertools;
use rustc_hash::FxHashMap;

pub use self::{
    attributes::{Attribute, Attributes, RequestedCpu},
    contents::{machine_code_words, target_triple},
    flow::Definitions,
    instruction::{IrInstruction, IrOperand, IrValue, without_type_suffixes},
    layout::DataLayout,
    relaxed::{FloatRelaxation, ModuleRelaxations},
    types::{FloatFormat, IrType},
};

pub type Name = CompactString;
/// Some bytes of a module's text.
pub type TextSpan = Range<usize>;

#[derive(Default)]
pub struct IrModule {
    pub text: String,
    /// Those that it defines, and those that it only declares.
    pub functions: Vec<IrFunction>,
    pub variables: Vec<IrVariable>,
    /// The lines that name its target.
    target_lines: Vec<TextSpan>,
    data_layout: Option<Name>,
    symbols: FxHashMap<Name, Symbol>,
    /// By names such as `#0`.
    attribute_groups: FxHashMap<Name, Attributes>,
    /// The text of each metadata node, by a name such as `!12`.
    metadata: FxHashMap<Name, TextSpan>,
}

/// The position of a function or a variable in its module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Function(usize),
    Variable(usize),
}

pub struct IrFunction {
    /// As in assembly, without quotes or escapes.
    pub name: Name,
    /// The words before the result's type: the linkage, the convention and the attributes of the result.
    pub prefix: Attributes,
    pub result: IrType,
    /// The value of each is a local.
    pub parameters: Vec<IrOperand>,
    pub is_variadic: bool,
    /// The words after the parameters.
    pub attributes: Attributes,
    /// Its personality routine, and any data that is placed before its code.
    pub references: Vec<IrOperand>,
    /// There is none in a declaration.
    pub blocks: Vec<IrBlock>,
    pub instructions: Vec<IrInstruction>,
    /// The name of each value and label, without its `%`.
    pub locals: Vec<Name>,
    pub span: TextSpan,
}

pub struct IrBlock {
    /// Its index among the function's locals.
    pub label: usize,
    /// The positions of its instructions in the function. The last one ends the block.
    pub instructions: Range<usize>,
}

/// A global variable, an alias or an ifunc.
pub struct IrVariable {
    pub name: Name,
    /// The words before its type, which end with `global`, `constant`, `alias` or `ifunc`, and those after its value.
    pub attributes: Attributes,
    pub ty: IrType,
    /// Its first value, or what it is an alias of. `None` if another module defines it.
    pub value: Option<IrOperand>,
    pub span: TextSpan,
}

impl IrModule {
    pub fn is_empty(&self) -> bool {
        self.symbols.is_empty() && self.target_lines.is_empty()
    }

    pub fn symbol(&self, name: &str) -> Option<Symbol> {
        self.symbols.get(name).copied()
    }

    /// The function of this name, whether it is defined or only declared.
    pub fn declaration(&self, name: &str) -> Option<&IrFunction> {
        match self.symbol(name)? {
            Symbol::Function(position) => Some(&self.functions[position]),
            Symbol::Variable(_) => None,
        }
    }

    /// The function of this name, if the module defines it.
    pub fn function(&self, name: &str) -> Option<&IrFunction> {
        self.declaration(name).filter(|function| function.is_defined())
    }

    pub fn definitions(&self) -> impl Iterator<Item = &IrFunction> {
        self.functions.iter().filter(|function| function.is_defined())
    }

    pub fn variable(&self, name: &str) -> Option<&IrVariable> {
        match self.symbol(name)? {
            Symbol::Variable(position) => Some(&self.variables[position]),
            Symbol::Function(_) => None,
        }
    }

    /// The text of a metadata node such as `!12`. It is empty if there is none.
    pub fn node(&self, name: &str) -> &str {
        self.metadata.get(name).map_or("", |span| &self.text[span.clone()])
    }

    /// The lines that name its target. A module that calls into it needs them too.
    pub fn target_lines(&self) -> String {
        self.target_lines.iter().map(|span| &self.text[span.clone()]).join("\n")
    }

    pub fn data_layout(&self) -> Option<&str> {
        self.data_layout.as_deref()
    }
}

impl IrFunction {
    pub fn is_defined(&self) -> bool {
        !self.blocks.is_empty()
    }
}

impl IrVariable {
    pub fn is_alias(&self) -> bool {
        self.attributes.has("alias")
    }

    /// Whether code may write to it.
    pub fn is_writable(&self) -> bool {
        self.attributes.has("global")
    }
}

/// A name as IR spells it after `@` or `%`.
pub fn quoted(name: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"._$-".contains(&byte);
    if name.bytes().all(is_plain) && name.starts_with(|first: char| !first.is_ascii_digit()) {
        return name.to_owned();
    }
    let spelled =
        name.bytes().map(|byte| if is_plain(byte) { char::from(byte).into() } else { format!("\\{byte:02X}") });
    format!("\"{}\"", spelled.format(""))
}
