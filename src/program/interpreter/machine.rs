//! The modules as they are linked at one vector length: their functions, their globals, and the state of a run.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    ReferenceOutcome, SourceIr, WrittenGlobal,
    objects::{Contents, ObjectKind},
    prepare::{Builder, Prepared},
    stopped::Stopped,
    word::{Openness, Word},
    world::World,
};
use crate::{
    machine::{Buffer, Element, Invocation, Layout, Library, Routines, assembly::IN_FIRST_TEXT},
    program::{
        Dialect,
        ir::{
            DataLayout, IrFunction, IrInstruction, IrModule, IrVariable, ModuleRelaxations, Symbol, debug::source_line,
        },
    },
};

/// A symbol, with the position of the module that defines it.
pub type Definition = (usize, Symbol);

/// A function that has been named, and its steps once it has been called.
struct KnownFunction<'a> {
    module: usize,
    function: &'a IrFunction,
    /// Each instruction is a site with a number. This is the number of the first.
    first_site: u32,
    prepared: Option<Rc<Prepared>>,
}

pub struct Machine<'a> {
    pub modules: &'a [SourceIr],
    pub dialect: &'static dyn Dialect,
    pub layouts: Vec<Rc<DataLayout>>,
    pub routines: Option<Routines>,
    pub world: World,
    /// What the latest run has returned.
    pub result: Contents,
    relaxations: FxHashMap<usize, ModuleRelaxations>,
    functions: Vec<KnownFunction<'a>>,
    function_numbers: FxHashMap<(usize, usize), usize>,
    /// The object of each symbol whose address has been taken.
    placed: FxHashMap<Definition, usize>,
    /// The variables that have an object, but not yet their first value.
    unfilled: Vec<(usize, usize, &'a IrVariable)>,
}

impl<'a> Machine<'a> {
    pub fn new(
        modules: &'a [SourceIr],
        dialect: &'static dyn Dialect,
        layout: Layout,
        vector_bits: u32,
        placement: u32,
    ) -> Self {
        let layout_of = |source: &SourceIr| {
            let text = source.module.data_layout().filter(|text| !text.is_empty());
            Rc::new(DataLayout::new(text.unwrap_or(dialect.data_layout()), vector_bits))
        };
        Self {
            modules,
            dialect,
            layouts: modules.iter().map(layout_of).collect(),
            routines: None,
            world: World::new(layout, placement),
            result: Contents::default(),
            relaxations: FxHashMap::default(),
            functions: Vec::new(),
            function_numbers: FxHashMap::default(),
            placed: FxHashMap::default(),
            unfilled: Vec::new(),
        }
    }

    /// The definition that `name` stands for in the module at `user`, as a linker would choose it.
    pub fn definition(&self, user: usize, name: &str) -> Option<Definition> {
        let candidates = [user].into_iter().chain(0..self.modules.len()).filter_map(|position| {
            let module = &self.modules[position].module;
            let symbol = module.symbol(name)?;
            let linkage = match symbol {
                Symbol::Function(at) => &Some(&module.functions[at]).filter(|it| it.is_defined())?.prefix,
                Symbol::Variable(at) => &Some(&module.variables[at]).filter(|it| it.value.is_some())?.attributes,
            };
            let may_be_replaced = ["weak", "weak_odr", "linkonce", "linkonce_odr", "common", "available_externally"];
            (position == user || !linkage.is_internal())
                .then(|| (linkage.has_any(&may_be_replaced), (position, symbol)))
        });
        let mut first_weak = None;
        for (is_weak, definition) in candidates {
            if !is_weak {
                return Some(definition);
            }
            first_weak = first_weak.or(Some(definition));
        }
        first_weak
    }

    /// The number of the function that `name` stands for, also through an alias.
    pub fn function_named(&mut self, user: usize, name: &str) -> Option<usize> {
        let (user, name) = name.strip_prefix(IN_FIRST_TEXT).map_or((user, name), |own| (0, own));
        let (module, _) = self.definition(user, name)?;
        let code = &self.modules[module].module;
        let Some(Symbol::Function(position)) = code.symbol(&code.code_of(name)?.name) else { return None };
        Some(*self.function_numbers.entry((module, position)).or_insert_with(|| {
            let first_site =
                self.functions.last().map_or(1, |last| last.first_site + last.function.instructions.len() as u32);
            self.functions.push(KnownFunction {
                module,
                function: &code.functions[position],
                first_site,
                prepared: None,
            });
            self.functions.len() - 1
        }))
    }

    pub fn first_site(&self, number: usize) -> u32 {
        self.functions[number].first_site
    }

    /// A function, and the position of its module.
    pub fn function(&self, number: usize) -> (&'a IrFunction, usize) {
        (self.functions[number].function, self.functions[number].module)
    }

    pub fn prepared(&mut self, number: usize) -> Result<Rc<Prepared>, Stopped> {
        let KnownFunction { module, function, first_site, ref prepared } = self.functions[number];
        if let Some(prepared) = prepared {
            return Ok(prepared.clone());
        }
        let source = &self.modules[module];
        let of_module = self.relaxations.entry(module);
        let of_module = of_module.or_insert_with(|| ModuleRelaxations::of(&source.module, source.relaxation));
        let relaxations = of_module.of_instructions(&source.module, function);
        let prepared = Rc::new(Builder::new(self, module).function(function, first_site, &relaxations)?);
        self.fill_globals();
        Ok(self.functions[number].prepared.insert(prepared).clone())
    }

    /// The address of a symbol that the module at `user` names. Call [`Machine::fill_globals`] before it is used.
    pub fn address(&mut self, user: usize, name: &str) -> Option<Word> {
        let own = self.modules[user].module.symbol(name).map(|symbol| (user, symbol));
        let (module, symbol) = self.definition(user, name).or(own)?;
        if let Some(&index) = self.placed.get(&(module, symbol)) {
            return Some(self.world.objects.pointer_to(index, 0));
        }
        let (code, layout) = (&self.modules[module].module, self.layouts[module].clone());
        let index = match (self.function_named(user, name), code.variable(name)) {
            (Some(number), _) => self.world.objects.add(ObjectKind::Function(number), 0, 4).ok()?,
            (None, Some(variable)) if variable.is_alias() => {
                let aliasee = variable.value.as_ref().filter(|value| value.global() != Some(name))?;
                return Builder::new(self, module).constant(aliasee)?.first().copied();
            }
            (None, Some(variable)) if variable.value.is_some() && !variable.attributes.has("ifunc") => {
                let kind = if variable.is_writable() { ObjectKind::Global } else { ObjectKind::Constant };
                let size = layout.stride(&variable.ty);
                let usual = layout.alignment(&variable.ty).max(if size > 16 { 16 } else { 1 });
                let alignment = variable.attributes.number("align").unwrap_or(usual);
                let index = self.world.objects.add(kind, size, alignment).ok()?;
                self.unfilled.push((index, module, variable));
                index
            }
            // A weak symbol that nothing defines is null, but a file that the check was not given may define it.
            _ if code.variable(name).is_some_and(|it| it.attributes.has("extern_weak")) => return None,
            _ if code.declaration(name).is_some_and(|it| it.prefix.has("extern_weak")) => return None,
            _ => self.world.objects.add(ObjectKind::Missing(name.into()), 0, 256).ok()?,
        };
        self.placed.insert((module, symbol), index);
        Some(self.world.objects.pointer_to(index, 0))
    }

    /// Gives each new global its first value. One whose value is not understood cannot be accessed.
    pub fn fill_globals(&mut self) {
        while let Some((index, module, variable)) = self.unfilled.pop() {
            let mut contents = std::mem::take(&mut self.world.objects.all[index].contents);
            let filled =
                variable.value.as_ref().and_then(|value| Builder::new(self, module).fill(&mut contents, 0, value));
            let object = &mut self.world.objects.all[index];
            match filled {
                Some(()) => object.contents = contents,
                None => object.kind = ObjectKind::Missing(variable.name.clone()),
            }
        }
    }

    /// The address of a variable that an invocation names.
    pub fn exported(&mut self, name: &str) -> Option<Word> {
        let user = (0..self.modules.len()).find(|&user| self.definition(user, name).is_some())?;
        let address = self.address(user, name);
        self.fill_globals();
        address
    }

    pub fn written_globals(&self) -> Vec<WrittenGlobal> {
        let written = self.placed.iter().filter_map(|(&(module, symbol), &index)| {
            let (Symbol::Variable(position), object) = (symbol, &self.world.objects.all[index]) else { return None };
            let variable = &self.modules[module].module.variables[position];
            let space = variable.attributes.number("addrspace").unwrap_or(0) as u32;
            // What a work-group has in its local memory ends with it.
            let lasts = self.dialect.waves().is_none_or(|waves| [0, waves.buffer_address_space()].contains(&space));
            Some(WrittenGlobal {
                written: object.written.clone().filter(|_| lasts)?,
                name: variable.name.to_string(),
                module,
                bytes: object.contents.bytes.len(),
                is_exported: !variable.attributes.is_internal(),
            })
        });
        let mut written: Vec<_> = written.collect();
        written.sort_by(|one, other| one.name.cmp(&other.name));
        written
    }

    pub fn outcome(&mut self, invocation: &Invocation) -> ReferenceOutcome {
        let mut parts = vec![(Element::U8, self.result.bytes.len(), self.result.clone())];
        for (buffer, object) in invocation.buffers.iter().zip(&self.world.objects.all) {
            let mut contents = Contents::known(buffer.bytes.clone());
            contents.paste(0, &object.contents.copy_of(0..buffer.bytes.len().min(object.contents.bytes.len())));
            parts.push((buffer.element, buffer.bytes.len(), contents));
        }
        for global in &invocation.globals {
            let contents = match Library::PRINTED.iter().position(|(name, _)| *name == global.name) {
                Some(kind) => {
                    Contents::known(global.element.to_bytes(self.world.library.library.printed[kind].iter().copied()))
                }
                None => {
                    let index = self.exported(&global.name).and_then(|pointer| self.world.objects.of(pointer));
                    index.map(|index| self.world.objects.all[index].contents.clone()).unwrap_or_default()
                }
            };
            parts.push((global.element, global.bytes, contents));
        }

        let mut reference = ReferenceOutcome::default();
        for (position, (element, length, Contents { mut bytes, mut open, notes })) in parts.into_iter().enumerate() {
            let first_open = open.iter().position(|&bits| bits != 0);
            reference.origins.push(first_open.map(|at| Word { note: notes[at], ..Word::default() }.site()));
            // Compiled code has its own addresses for all but the buffers.
            for (open, &tag) in open.iter_mut().zip(&notes).filter(|(open, tag)| **open == 0 && **tag != 0) {
                *open = if self.world.objects.all[tag as usize - 1].kind == ObjectKind::Buffer { 0 } else { 0xff };
            }
            bytes.resize(length, 0);
            open.resize(length, 0);
            for (outcome, bytes) in [(&mut reference.outcome, bytes), (&mut reference.open, open)] {
                match position {
                    0 => outcome.result = bytes,
                    _ => outcome.buffers.push(Buffer { element, bytes }),
                }
            }
        }
        reference
    }

    /// Names an operation and its place in the source.
    pub fn describe(&self, site: u32) -> Option<String> {
        let (module, function, instruction) = self.instruction_at(site)?;
        let what = match (instruction.callee(), instruction.result) {
            (Some(callee), _) => format!("`{callee}`"),
            (None, Some(local)) if instruction.opcode == "alloca" => {
                format!("the uninitialised local `{}`", function.locals[local])
            }
            _ => format!("`{}`", instruction.opcode),
        };
        let line = source_line(module, instruction).map(|line| format!(", line {line}")).unwrap_or_default();
        Some(format!("{what} in `{}`{line}", function.name))
    }

    pub fn instruction_at(&self, site: u32) -> Option<(&'a IrModule, &'a IrFunction, &'a IrInstruction)> {
        let known = self.functions.iter().rfind(|known| known.first_site <= site)?;
        let instruction = known.function.instructions.get((site - known.first_site) as usize)?;
        Some((&self.modules[known.module].module, known.function, instruction))
    }
}

impl Contents {
    /// Memory that has been given no value.
    pub fn undefined(size: usize, site: u32) -> Self {
        let mut contents = Self::known(vec![0; size]);
        contents.fill(0..size, Word::wholly_open(8, Openness::Undef, site));
        contents
    }
}
