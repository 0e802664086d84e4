//! Sorts the statements of one text into sections, and records its symbols.

use rustc_hash::FxHashMap;

use super::{
    AssemblyStatement, AssemblyText, Handling, LinkedAssembly, Location, MAX_IMAGE_BYTES, Section, SectionPiece,
    StatementKind, StatementRole, Symbol, WrittenStatement, constant, data::Data, names::typed_symbol, split_mnemonic,
    split_operands, statements,
};

/// The prefixes of those sections of every target that running code never reads.
const UNLOADED: &[&str] = &[".debug", ".note", ".comment", ".eh_frame", ".gcc_except_table", ".llvm", ".stack_sizes"];

pub(super) struct AssemblyReader<'module, 'text> {
    module: &'module mut LinkedAssembly<'text>,
    unit: AssemblyText<'text>,
    /// The index in the module of each section of this text, or `None` for one that is not loaded.
    sections: FxHashMap<&'text str, Option<usize>>,
    current: Option<usize>,
    previous: Option<usize>,
    pushed: Vec<Option<usize>>,
    /// Whether a directive has marked the next label as a function.
    function_is_next: bool,
    line: u32,
}

impl<'module, 'text> AssemblyReader<'module, 'text> {
    pub(super) fn read(module: &'module mut LinkedAssembly<'text>, text: &'text str) {
        let mut reader = Self {
            module,
            unit: AssemblyText { text, ..AssemblyText::default() },
            sections: FxHashMap::default(),
            current: None,
            previous: None,
            pushed: Vec::new(),
            function_is_next: false,
            line: 0,
        };
        reader.switch(".text", None);
        for statement in statements(text, reader.module.syntax) {
            reader.line = statement.line;
            if reader.statement(statement).is_none() && reader.unit.unreadable.is_none() {
                reader.unit.unreadable = Some(statement.text);
                // Code that falls through to the unreadable statement must stop there, so it counts as an instruction.
                reader.append(statement.text, StatementKind::Instruction, 4);
            }
        }
        reader.module.units.push(reader.unit);
    }

    /// Reads one label, assignment, directive or instruction. Like the methods that it calls, it returns `None` if it
    /// cannot.
    fn statement(&mut self, statement: WrittenStatement<'text>) -> Option<()> {
        let text = statement.text;
        match statement.role {
            StatementRole::Label(name) => {
                self.unit.labels.push(statement);
                self.label(name)
            }
            StatementRole::Assignment { name, expression } => self.assign(name, expression),
            StatementRole::Directive { name, arguments } => self.directive(text, name, arguments),
            StatementRole::Instruction => {
                self.append(text, StatementKind::Instruction, (self.module.syntax.instruction_bytes)(text).into())
            }
        }
    }

    fn directive(&mut self, statement: &'text str, name: &str, arguments: &'text str) -> Option<()> {
        match name {
            ".size" => {
                if let Some(section) = self.current {
                    self.module.sections[section].closed = true;
                }
            }
            ".globl" | ".global" | ".weak" => {
                for symbol in split_operands(arguments) {
                    let symbol = self.symbol(symbol);
                    symbol.exported = true;
                    symbol.weak |= name == ".weak";
                }
            }
            ".type" => {
                let (symbol, is_function) = typed_symbol(arguments)?;
                self.symbol(symbol).function = is_function;
            }
            ".p2align" | ".align" => self.align(statement, power_of_two(split_operands(arguments).first()?)?)?,
            ".balign" => self.align(statement, constant(split_operands(arguments).first()?)? as u64)?,
            ".text" | ".data" | ".bss" | ".rodata" if arguments.is_empty() => self.switch(statement, None),
            ".section" | ".pushsection" => {
                if name == ".pushsection" {
                    self.pushed.push(self.current);
                }
                let operands = split_operands(arguments);
                self.switch(operands.first()?.trim_matches('"'), operands.get(1).copied());
            }
            ".popsection" => self.current = self.pushed.pop()?,
            ".previous" => std::mem::swap(&mut self.current, &mut self.previous),
            ".set" | ".equ" | ".equiv" => {
                let (symbol, expression) = arguments.split_once(',')?;
                self.assign(symbol.trim_ascii(), expression)?;
            }
            ".comm" | ".lcomm" => self.common(statement, name == ".comm")?,
            // Noted so that a later `.comm` does not export the symbol.
            ".local" => self.unit.notes.push(statement),
            ".file" | ".ident" | ".loc" | ".addrsig" | ".addrsig_sym" | ".hidden" | ".protected" | ".internal"
            | ".prefalign" | ".cg_profile" => {}
            _ if name.starts_with(".cfi_") => {}
            _ => match (Data::named(name, self.module.syntax), self.current) {
                (Some(data), Some(_)) => self.append(statement, StatementKind::Data, data.size(arguments)?)?,
                (Some(_), None) => {}
                (None, None) if name.ends_with("leb128") => {}
                (None, _) => match (self.module.syntax.directive)(name, arguments) {
                    Handling::Ignore | Handling::SkipTo(_) => {}
                    Handling::Note => self.unit.notes.push(statement),
                    Handling::FunctionIsNext => self.function_is_next = true,
                    Handling::SetFunction => {
                        let (symbol, expression) = arguments.split_once(',')?;
                        self.symbol(symbol.trim_ascii()).function = true;
                        self.assign(symbol.trim_ascii(), expression)?;
                    }
                    Handling::Unknown => return None,
                },
            },
        }
        Some(())
    }

    fn symbol(&mut self, name: &'text str) -> &mut Symbol<'text> {
        self.unit.symbols.entry(name.trim_matches('"')).or_default()
    }

    /// Makes the section `name` the current one, and adds it to the module if it is new.
    fn switch(&mut self, name: &'text str, flags: Option<&str>) {
        let has = |flag, prefixes: &[&str]| {
            prefixes.iter().any(|prefix| name.starts_with(prefix)) || flags.is_some_and(|flags| flags.contains(flag))
        };
        let code = has('x', &[".text"]);
        let writable = has('w', &[".data", ".bss", ".sdata", ".sbss"]);
        let constructors = [".init_array", ".preinit_array", ".ctors"].iter().any(|prefix| name.starts_with(prefix));
        let mut unloaded = UNLOADED.iter().chain(self.module.syntax.unloaded_sections);
        let module = &mut *self.module;
        let section = *self.sections.entry(name).or_insert_with(|| {
            unloaded.all(|prefix| !name.starts_with(prefix)).then(|| {
                let section = module.sections.len();
                let piece = module.pieces.len() as u32;
                let unit = module.units.len();
                module.sections.push(Section {
                    unit,
                    code,
                    writable,
                    constructors,
                    alignment: 4,
                    piece,
                    ..Section::default()
                });
                module.pieces.push(SectionPiece { section, statements: 0..0, instructions: 0..0 });
                section
            })
        });
        self.previous = std::mem::replace(&mut self.current, section);
    }

    fn location(&self) -> Option<Location> {
        let section = &self.module.sections[self.current?];
        Some(Location { piece: section.piece, statement: section.statements.len() as u32, offset: section.size as u32 })
    }

    /// Defines a label at the current position, and starts a new piece if the label begins a function or a data object.
    fn label(&mut self, name: &'text str) -> Option<()> {
        let Some(index) = self.current else { return Some(()) };
        let section = &mut self.module.sections[index];
        let next = section.statements.len();
        // Constant pools and jump tables have no `.size`.
        let is_pool = !section.code && (name.starts_with(".LCPI") || name.starts_with(".LJTI"));
        // Many hand-written functions have no `.size` either.
        let is_function = section.code && self.unit.symbols.get(name).is_some_and(|it| it.exported || it.function);
        if (section.closed || is_pool || is_function)
            && !self.module.pieces[section.piece as usize].statements.is_empty()
        {
            section.piece = self.module.pieces.len() as u32;
            self.module.pieces.push(SectionPiece { section: index, statements: next..next, instructions: 0..0 });
        }
        section.closed = false;

        let location = self.location()?;
        if name.bytes().all(|byte| byte.is_ascii_digit()) {
            self.unit.numbered.entry(name).or_default().push((name, location));
            return Some(());
        }
        let function = std::mem::take(&mut self.function_is_next);
        let symbol = self.symbol(name);
        symbol.function |= function;
        let earlier = symbol.location.replace(location);
        if earlier.is_some() { None } else { Some(()) }
    }

    /// Assigns an expression to a symbol. A second assignment is not supported, since the value would depend on the
    /// place.
    fn assign(&mut self, name: &'text str, expression: &'text str) -> Option<()> {
        let location = self.location().unwrap_or(Location { piece: 0, statement: 0, offset: 0 });
        let symbol = self.symbol(name);
        if symbol.location.is_some() || name == "." {
            return None;
        }
        symbol.location = Some(location);
        symbol.assigned = Some(expression);
        Some(())
    }

    /// Reads `.comm` or `.lcomm`, which reserves zeroed data outside the current section.
    fn common(&mut self, statement: &'text str, may_export: bool) -> Option<()> {
        let operands = split_operands(split_mnemonic(statement).1);
        let name = *operands.first()?;
        let size = constant(operands.get(1)?)? as u64;
        let alignment = operands.get(2).map_or(Some(16), |text| constant(text))? as u64;
        let outside = (self.current, self.previous);
        self.switch(".bss.common", None);
        self.module.sections[self.current?].closed = true;
        let placed = self.align(statement, alignment).and_then(|()| self.label(name));
        let placed = placed.and_then(|()| self.append(statement, StatementKind::Data, size));
        (self.current, self.previous) = outside;

        let is_local = self.unit.notes.pop_if(|note| split_mnemonic(note) == (".local", name)).is_some();
        let symbol = self.symbol(name);
        symbol.exported = may_export && !is_local;
        symbol.weak = true;
        placed
    }

    fn align(&mut self, statement: &'text str, alignment: u64) -> Option<()> {
        let Some(section) = self.current else { return Some(()) };
        let section = &mut self.module.sections[section];
        if !alignment.is_power_of_two() || alignment > 1 << 16 {
            return None;
        }
        section.alignment = section.alignment.max(alignment);
        section.size = section.size.next_multiple_of(alignment);
        section.aligned_by = Some(statement).filter(|text| !text.contains("comm"));
        Some(())
    }

    /// Adds a statement of `bytes` bytes to the current section.
    fn append(&mut self, text: &'text str, kind: StatementKind, bytes: u64) -> Option<()> {
        let Some(section) = self.current else { return Some(()) };
        let section = &mut self.module.sections[section];
        let end = section.size.checked_add(bytes).filter(|&end| end <= MAX_IMAGE_BYTES)?;
        let statement =
            AssemblyStatement { text, kind, line: self.line, offset: section.size as u32, bytes: bytes as u32 };
        // Alignment is part of what data means, and only a matter of speed for code.
        if let (Some(text), StatementKind::Data) = (section.aligned_by.take(), kind) {
            section.statements.push(AssemblyStatement { text, kind: StatementKind::Alignment, bytes: 0, ..statement });
        }
        section.statements.push(statement);
        section.size = end;
        self.module.pieces[section.piece as usize].statements.end = section.statements.len();
        Some(())
    }
}

fn power_of_two(exponent: &str) -> Option<u64> {
    1_u64.checked_shl(constant(exponent)?.try_into().ok()?)
}
