//! Where a function's inputs go: its arguments, and the regions of memory that they lead to.

use std::{
    collections::{BTreeMap, VecDeque},
    rc::Rc,
};

use itertools::Itertools;

use super::cells::{Cell, Content, ElementLayout};
use crate::{
    check::inputs::{
        description::{Amount, Details, Pointee},
        signature::{Parameter, Signature},
    },
    machine::{Element, MAX_BUFFERS, Type, assembly::evaluate},
    program::{
        Dialect,
        ir::{
            Attributes, IrType,
            debug::{Field, MemoryShape},
        },
    },
    target::Execution,
};

/// Attributes under which a value goes elsewhere than its type alone would.
const MOVING: [&str; 9] =
    ["sret", "byval", "byref", "inreg", "nest", "swiftself", "swifterror", "swiftasync", "inalloca"];

/// The most bytes of a global that gets made-up data.
const MOST_VARIABLE_BYTES: usize = 1 << 16;

/// What all the inputs of one function have in common.
pub struct InputPlan {
    pub parameters: Vec<(String, PassedAs)>,
    pub regions: Vec<Region>,
    pub result: Option<Type>,
    /// The function is called through an adapter, which takes each value by its address and stores the result.
    pub is_adapted: bool,
    /// The parameters that are the address of a global, which the adapter supplies.
    pub globals: BTreeMap<usize, String>,
    /// The user's rules, by the name of a parameter or a field.
    pub rules: BTreeMap<String, Details>,
    pub constants: Vec<i64>,
    pub offsets: Vec<usize>,
    pub allows_overlap: bool,
    pub pointer: Element,
    pub variables: Vec<Variable>,
    /// The pairs of regions of which a description says that the first is the end of the second.
    pub ends: Vec<(usize, usize)>,
    /// The sizes of work-group to launch it with. There is none if it is not launched.
    pub group_sizes: Vec<[u32; 3]>,
}

/// A global that the function names, and that its callers may have set.
pub struct Variable {
    pub name: String,
    pub layout: ElementLayout,
    pub bytes: usize,
    /// It has only numbers, and is not too large to make up.
    pub may_be_set: bool,
}

/// How one parameter is passed.
pub enum PassedAs {
    /// A value. The type is that of its register, and may be wider than the cell.
    Value(Type, Cell),
    /// The address of the region with this index.
    Address(usize),
    /// A kernel's struct, with its size and its alignment. It is made up as the region with this index.
    Aggregate(usize, (usize, usize)),
    /// The address of some of a work-group's local memory.
    Local,
}

/// One buffer of each input.
pub struct Region {
    pub name: String,
    pub layout: ElementLayout,
    /// The buffer holds one argument for the adapter, or one for each lane of a wave.
    pub is_value: bool,
    /// The pointer needs only the alignment of one element, so it may be moved into its buffer.
    pub may_be_offset: bool,
    /// The bytes that the compiler may take to be there.
    pub promised_bytes: usize,
    /// How many of its elements count as output.
    pub observed: usize,
}

/// Why a function has no plan.
pub enum Unplanned {
    NotJudged(String),
    /// What is wrong with the function's description.
    Misfit(String),
}

/// The type in which an invocation passes a value as IR would, if there is one.
fn direct_type(ty: &IrType, attributes: &Attributes, dialect: &dyn Dialect) -> Option<Type> {
    let numeric = ty.numeric()?;
    match numeric.lanes() {
        None if attributes.has("signext") && numeric.element().bits < 32 => Some(Type::Scalar(Element::S32)),
        None if attributes.has("zeroext") && numeric.element().bits < 32 => Some(Type::Scalar(Element::U32)),
        None => ty.with_whole_lanes(),
        Some(lanes) if numeric.is_mask() => (lanes.scalable && [2, 4, 8, 16].contains(&lanes.count)).then_some(numeric),
        Some(_) => ty.with_whole_lanes().filter(|&ty| dialect.can_be_invoked_with(ty)),
    }
}

/// `ty` with the signedness that the source declares, which IR does not record.
fn with_sign(ty: Type, shape: &MemoryShape) -> Type {
    match shape {
        MemoryShape::Number(element)
            if element.bits == ty.element().bits && element.is_float() == ty.element().is_float() =>
        {
            ty.with_element(*element)
        }
        MemoryShape::Array(lane, _) if ty.is_vector() => with_sign(ty, lane),
        _ => ty,
    }
}

fn described_shape(contents: &Pointee, pointer_bytes: usize) -> Rc<MemoryShape> {
    let shape = |ty: &Type| {
        let number = Rc::new(MemoryShape::Number(ty.element()));
        if ty.is_pointer() { Rc::new(MemoryShape::Pointer(Some(number))) } else { number }
    };
    let types = match contents {
        Pointee::Element(ty) => return shape(ty),
        Pointee::Fields(types) => types,
    };
    let (mut end, mut alignment) = (0_usize, 1);
    let fields = types.iter().enumerate().map(|(position, ty)| {
        let (shape, bytes) = (shape(ty), shape(ty).bytes(pointer_bytes));
        end = end.next_multiple_of(bytes) + bytes;
        alignment = alignment.max(bytes);
        Field { name: position.to_string(), offset_bits: 8 * (end - bytes), bits: None, shape }
    });
    let fields = fields.collect();
    Rc::new(MemoryShape::Record { bytes: end.next_multiple_of(alignment), fields })
}

impl InputPlan {
    /// Plans the inputs of a function. Each rule has a flag that says whether it is an error if the rule fits nothing.
    pub fn of(
        signature: &Signature,
        dialect: &dyn Dialect,
        rules: BTreeMap<String, (Details, bool)>,
    ) -> Result<Self, Unplanned> {
        let refuse = |reason: &str| Err(Unplanned::NotJudged(reason.to_owned()));
        let (is_kernel, execution) = (signature.is_kernel(dialect), Execution::of(dialect));
        let can_be_started = is_kernel || execution.can_start_functions();
        if signature.function.is_variadic {
            return refuse("its signature does not say what follows its named arguments; give the file a `run` entry");
        } else if !can_be_started && signature.parameters.iter().any(Parameter::is_pointer) {
            return refuse("it takes a pointer and is not a kernel, so it is judged only through its callers");
        } else if signature.parameters.iter().filter(|it| !is_kernel || it.ty.with_whole_lanes().is_none()).count()
            >= MAX_BUFFERS
        {
            return refuse("it has too many parameters; give the file a `run` entry");
        }
        let strict = rules.iter().filter(|(_, (_, is_strict))| *is_strict).map(|(name, _)| name.clone()).collect_vec();
        let mut plan = Self {
            parameters: Vec::new(),
            regions: Vec::new(),
            result: None,
            is_adapted: false,
            globals: BTreeMap::new(),
            rules: rules.into_iter().map(|(name, (details, _))| (name, details)).collect(),
            offsets: signature.offsets.clone(),
            constants: signature.constants.clone(),
            allows_overlap: signature.allows_overlap && !execution.can_race(),
            pointer: Element::unsigned(dialect.pointer_bits()),
            variables: Vec::new(),
            ends: Vec::new(),
            group_sizes: if is_kernel { signature.group_sizes.clone() } else { Vec::new() },
        };
        for (name, shape, bytes) in &signature.variables {
            let (layout, _) = ElementLayout::of(name, shape, plan.pointer, true);
            let has_numbers = layout.cells.iter().all(|cell| !matches!(cell.content, Content::Pointer(_)));
            let may_be_set = has_numbers && (1..=MOST_VARIABLE_BYTES).contains(bytes);
            plan.variables.push(Variable { name: (*name).to_owned(), layout, bytes: *bytes, may_be_set });
        }
        for (position, parameter) in
            signature.parameters.iter().enumerate().filter(|(_, parameter)| parameter.is_pointer())
        {
            plan.globals
                .extend(plan.rules.get(&parameter.name).and_then(|rule| Some((position, rule.global.clone()?))));
        }
        let direct = |parameter: &Parameter| {
            let is_plain = !parameter.attributes.has_any(&MOVING)
                && !matches!(parameter.shape.as_deref(), Some(MemoryShape::Record { .. }) if !parameter.is_pointer());
            // A kernel takes anything else as it lies in memory, so that is made up as a region.
            let in_memory = Type::Pointer(Element::U8);
            match parameter.ty {
                IrType::Pointer(_) => Some(in_memory).filter(|_| is_plain || is_kernel),
                ty if is_kernel => ty.with_whole_lanes().or(Some(in_memory).filter(|_| ty.lane() != &IrType::BOOL)),
                ty => direct_type(ty, parameter.attributes, dialect).filter(|_| is_plain),
            }
        };
        // The outer `None` means that the result cannot be taken directly, and the inner that there is none.
        let prefix = &signature.function.prefix;
        let result = match &signature.function.result {
            IrType::Void => Some(None),
            _ if matches!(*signature.result_shape, MemoryShape::Record { .. }) => None,
            IrType::Pointer(_) => Some(Some(Type::Scalar(plan.pointer))),
            IrType::Integer(1) if prefix.has("zeroext") => Some(Some(Type::Scalar(Element::U8))),
            ty => {
                direct_type(ty, &Attributes::default(), dialect).map(|ty| Some(with_sign(ty, &signature.result_shape)))
            }
        };
        let mut passed = signature.parameters.iter().map(|it| it.ty).chain([&signature.function.result]);
        let passes_unusually =
            prefix.convention().is_some() || (signature.lacks_vector_unit && passed.any(|ty| ty.lanes().is_some()));
        let types: Option<Vec<_>> = signature.parameters.iter().map(direct).collect();
        let types = types.filter(|_| {
            result.is_some() && plan.globals.is_empty() && can_be_started && (is_kernel || !passes_unusually)
        });
        if is_kernel && types.is_none() {
            return refuse("no inputs can be made for such a kernel's parameters; give the file a `run` entry");
        }
        plan.is_adapted = types.is_none();
        plan.result = result.flatten().filter(|_| types.is_some());
        plan.lay_out(signature, types.as_deref(), dialect);
        plan.check_rules(&strict).map_err(Unplanned::Misfit)?;
        Ok(plan)
    }

    /// Adds the parameters and all the regions that they lead to. `types` are those of the arguments, or `None` if
    /// there is an adapter.
    fn lay_out(&mut self, signature: &Signature, types: Option<&[Type]>, dialect: &dyn Dialect) {
        let local = dialect.waves().map(|waves| IrType::Pointer(waves.local_address_space()));
        let mut waiting = VecDeque::new();
        for (position, parameter) in signature.parameters.iter().enumerate() {
            let name = &parameter.name;
            let is_null = parameter.shape.is_none() || self.rules.get(name).is_some_and(|rule| rule.null);
            let shape = parameter.shape.clone().unwrap_or_else(MemoryShape::unknown);
            let passed = match types.map(|types| types[position]) {
                _ if Some(parameter.ty) == local.as_ref() => PassedAs::Local,
                Some(Type::Pointer(_)) if !parameter.is_pointer() || parameter.attributes.has("byref") => {
                    PassedAs::Aggregate(self.add_region(name, shape, true, &mut waiting), parameter.size)
                }
                _ if parameter.is_pointer() && is_null => PassedAs::Value(
                    Type::Scalar(self.pointer),
                    Cell::scalar(name, self.pointer, Content::Pointer(None)),
                ),
                Some(ty) if !ty.is_pointer() => {
                    let own = with_sign(parameter.ty.numeric().unwrap_or(ty), &shape);
                    // How a narrow integer is extended says whether it has a sign.
                    let is_extended = own.element().bits != ty.element().bits;
                    let element = if is_extended { own.element().with_kind(ty.element().kind) } else { own.element() };
                    let content = if let MemoryShape::Choice(_, values) = &*shape {
                        Content::Choice(values.clone())
                    } else {
                        Content::Number
                    };
                    let cell = Cell { is_scalar: !ty.is_vector(), ..Cell::scalar(name, element, content) };
                    PassedAs::Value(if is_extended { ty } else { own }, cell)
                }
                _ => {
                    let index = self.add_region(name, shape, !parameter.is_pointer(), &mut waiting);
                    let region = &mut self.regions[index];
                    region.may_be_offset &= !parameter.attributes.has("align");
                    region.promised_bytes = parameter.attributes.promised_bytes() as usize;
                    region.observed = if parameter.is_dead_afterwards { 0 } else { region.observed };
                    PassedAs::Address(index)
                }
            };
            self.parameters.push((name.clone(), passed));
        }
        if self.is_adapted && signature.function.result != IrType::Void {
            let index = self.add_region("the result", signature.result_shape.clone(), true, &mut VecDeque::new());
            // The ABI may widen a struct, and what it adds has no value.
            let is_whole = !matches!(*signature.result_shape, MemoryShape::Record { .. });
            self.regions[index].observed = if is_whole { usize::MAX } else { 1 };
            self.parameters.push(("the result".to_owned(), PassedAs::Address(index)));
        }
        // Breadth first, so that it is the far pointers that stay null when the buffers run out.
        while let Some((region, cell, shape)) = waiting.pop_front().filter(|_| self.regions.len() < MAX_BUFFERS) {
            let pointer: &Cell = &self.regions[region].layout.cells[cell];
            let name = pointer.name.clone();
            // A pointer that a pointer leads to has no name of its own.
            let name = if name == self.regions[region].name { format!("{name}.0") } else { name };
            if !self.rules.get(&name).is_some_and(|rule| rule.null) {
                let target = self.add_region(&name, shape, false, &mut waiting);
                self.regions[region].layout.cells[cell].content = Content::Pointer(Some(target));
            }
        }
    }

    fn add_region(
        &mut self,
        name: &str,
        shape: Rc<MemoryShape>,
        is_value: bool,
        waiting: &mut VecDeque<(usize, usize, Rc<MemoryShape>)>,
    ) -> usize {
        let described = self.rules.get(name).and_then(|rule| rule.r#type.as_ref());
        let shape = described.map_or(shape, |contents| described_shape(contents, self.pointer.bytes()));
        let (layout, targets) = ElementLayout::of(name, &shape, self.pointer, is_value);
        let index = self.regions.len();
        waiting.extend(targets.into_iter().map(|(cell, shape)| (index, cell, shape)));
        self.regions.push(Region {
            name: name.to_owned(),
            may_be_offset: matches!(*shape, MemoryShape::Number(_)) && !is_value,
            observed: if is_value { 0 } else { usize::MAX },
            promised_bytes: 0,
            layout,
            is_value,
        });
        index
    }

    /// Whether two inputs can differ in more than their vector length.
    pub fn has_inputs(&self) -> bool {
        !self.parameters.is_empty() || self.variables.iter().any(|variable| variable.may_be_set)
    }

    /// The number of threads that run most of its inputs.
    pub fn threads(&self) -> u64 {
        self.group_sizes.first().map_or(1, |size| size.iter().product::<u32>().into())
    }

    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        let values = self.parameters.iter().filter_map(|(_, passed)| match passed {
            PassedAs::Value(_, cell) => Some(cell),
            _ => None,
        });
        let variables = self.variables.iter().filter(|variable| variable.may_be_set).map(|variable| &variable.layout);
        values.chain(self.regions.iter().map(|region| &region.layout).chain(variables).flat_map(|layout| &layout.cells))
    }

    /// Checks the user's rules against the function. A rule that names nothing is dropped, or is an error if it is
    /// among `strict`.
    fn check_rules(&mut self, strict: &[String]) -> Result<(), String> {
        if self.rules.is_empty() {
            return Ok(());
        }
        let names = self.cells().map(|cell| &cell.name).chain(self.regions.iter().map(|region| &region.name));
        let names = names.filter(|name| !name.contains(' ')).unique().cloned().collect_vec();
        if let Some(name) = strict.iter().find(|name| !names.contains(name)) {
            return Err(format!("names `{name}`, but the function has only: {}", names.join(", ")));
        }
        self.rules.retain(|name, _| names.contains(name));
        for (name, Details { min, max, values, length, global, end_of, .. }) in &self.rules {
            if let Some(begin) = end_of {
                let region =
                    |name: &str| self.regions.iter().position(|region| region.name == name && !region.is_value);
                let pair = region(name).zip(region(&begin.replace("->", "."))).filter(|(end, begin)| end != begin);
                self.ends.push(
                    pair.ok_or_else(|| format!("makes `{name}` the end of `{begin}`, but those are not two pointers"))?,
                );
            }
            if global.is_some() && !self.globals.values().any(|known| Some(known) == global.as_ref()) {
                return Err(format!("gives `{name}` a global, which only a pointer parameter can have"));
            }
            for amount in [min, max, length].into_iter().flatten().chain(values) {
                // Only the form of the formula is checked, so each name stands for an arbitrary number.
                let mut number =
                    |name: &str| self.cells().any(|cell| cell.is_scalar && cell.name == name).then_some(7919);
                if let Amount::Formula(formula) = amount
                    && evaluate(&formula.replace("->", "."), &mut number).is_none()
                {
                    let numbers = self.cells().filter(|cell| cell.is_scalar).map(|cell| &cell.name).join(", ");
                    return Err(format!("has `{formula}` for `{name}`, which is no integer arithmetic on: {numbers}"));
                }
            }
        }
        Ok(())
    }
}
