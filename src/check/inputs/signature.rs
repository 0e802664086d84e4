//! What a function takes and gives, and what its code says about the inputs worth trying.

use std::{rc::Rc, sync::LazyLock};

use itertools::Itertools;
use regex::Regex;
use rustc_hash::FxHashSet;

use crate::{
    machine::Element,
    program::{
        Dialect,
        ir::{
            IrFunction, IrInstruction, IrModule, LOCAL, NumericType, assembly_name,
            debug::{DebugInfo, MemoryShape},
            first_simple, has_word, is_pointer, promised_bytes, split_last_type, split_list, split_type,
        },
    },
    target::Execution,
};

/// The lowest address that is taken for a device's, and not for a marker such as `(void *)1`.
const LOWEST_DEVICE: i64 = 4;
const MOST_CONSTANTS: usize = 32;

/// The names of C++ destructors, whose stores to their own object are dead.
static DESTRUCTOR: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^_ZN.*D[012]Ev$").expect("the pattern is valid"));

pub struct Signature<'a> {
    pub function: &'a IrFunction,
    /// The name of the function or of an alias of it, as IR spells it.
    pub symbol: &'a str,
    pub name: String,
    /// The words before the result's type, which give its convention and its attributes.
    pub prefix: &'a str,
    pub result: &'a str,
    pub result_shape: Rc<MemoryShape>,
    pub parameters: Vec<Parameter<'a>>,
    /// The numbers that its code compares with.
    pub constants: Vec<i64>,
    /// Nothing in its code takes two pointers to be apart.
    pub allows_overlap: bool,
    /// A fixed address that its code uses, which is taken to be a device.
    pub device: Option<u64>,
}

pub struct Parameter<'a> {
    pub name: String,
    pub ty: &'a str,
    pub attributes: &'a str,
    /// The shape of the value, or for a pointer of what it points to. `None` for a pointer to code.
    pub shape: Option<Rc<MemoryShape>>,
    /// The shape comes from the source, whose rules of alignment the sanitizer checks.
    pub is_declared: bool,
    /// The caller may not look at what the function leaves there.
    pub is_dead_afterwards: bool,
}

impl Parameter<'_> {
    pub fn is_pointer(&self) -> bool {
        is_pointer(self.ty)
    }

    /// The bytes that the compiler may take to be there.
    pub fn promised_bytes(&self) -> usize {
        promised_bytes(self.attributes)
    }
}

/// The shape of an IR type, where no debug information gives a better one.
pub fn shape_of(ty: &str) -> Rc<MemoryShape> {
    let number = first_simple(ty)
        .filter(|numeric| numeric.has_whole_lanes())
        .map(|numeric| Rc::new(MemoryShape::Number(numeric.element)));
    match number {
        _ if ty == "i1" => Rc::new(MemoryShape::Choice(Element::U8, vec![0, 1])),
        _ if is_pointer(ty) => Rc::new(MemoryShape::Pointer(Some(MemoryShape::unknown()))),
        Some(number) if !ty.starts_with('i') => Rc::new(MemoryShape::Array(number, 0)),
        number => number.unwrap_or_else(MemoryShape::unknown),
    }
}

/// What a function first loads or stores through an address that it derives from the parameter `name`.
fn accessed_shape(function: &IrFunction, name: &str) -> Option<Rc<MemoryShape>> {
    let mut derived = FxHashSet::from_iter([name]);
    function.body.iter().find_map(|line| {
        let instruction = IrInstruction::read(line);
        let uses = |text: &str| LOCAL.find_iter(text).any(|local| derived.contains(local.as_str()));
        let call = instruction.call().filter(|call| call.symbol.starts_with("llvm."));
        let ty = match instruction.opcode {
            _ if !uses(instruction.rest) => None,
            "getelementptr" | "phi" | "select" | "bitcast" | "addrspacecast" => {
                derived.extend(instruction.name);
                None
            }
            "load" => split_type(instruction.rest).map(|(ty, _)| ty),
            "store" => split_list(instruction.rest)
                .first()
                .filter(|value| !uses(value))
                .and_then(|operand| Some(split_type(operand)?.0)),
            _ => call.and_then(|call| {
                let types = [call.result]
                    .into_iter()
                    .chain(call.arguments.into_iter().filter_map(|argument| Some(split_type(argument)?.0)));
                types.into_iter().find(|ty| {
                    NumericType::read(ty).is_some_and(|numeric| numeric.lanes.is_some() && numeric.has_whole_lanes())
                })
            }),
        };
        ty.map(shape_of)
    })
}

impl<'a> Signature<'a> {
    pub fn of(symbol: &'a str, function: &'a IrFunction, module: &'a IrModule, debug: &DebugInfo<'a>) -> Self {
        let (prefix, result) = split_last_type(&function.head).unwrap_or(("", "void"));
        let name = assembly_name(symbol);
        let is_result = |text: &str| has_word(text, &["sret"]);
        let passed = function.parameters.iter().filter(|text| !is_result(text)).count();
        let declaration = debug.declaration(&function.tail);
        let result_shape = declaration.as_ref().and_then(|declaration| declaration.result.clone());
        // An ABI that drops or splits a parameter leaves no way to match the others.
        let mut declared = declaration
            .map(|declaration| declaration.parameters)
            .filter(|list| list.len() == passed)
            .into_iter()
            .flatten();

        let parameters = function.parameters.iter().enumerate().map(|(position, text)| {
            let (ty, rest) = split_type(text).unwrap_or((text, ""));
            let local = LOCAL.find_iter(rest).last().filter(|local| local.end() == rest.len());
            let attributes = rest[..local.map_or(rest.len(), |local| local.start())].trim();
            let local = local.map_or(format!("%{position}"), |local| local.as_str().to_owned());
            let (source_name, shape) = if is_result(text) {
                (Some("the result".to_owned()), result_shape.clone())
            } else {
                declared.next().map_or((None, None), |(name, shape)| (name, Some(shape)))
            };
            let is_copy = is_pointer(ty)
                && !is_result(text)
                && shape.as_ref().is_some_and(|shape| !matches!(**shape, MemoryShape::Pointer(_)));
            let own_name = local[1..].trim_matches('"');
            Parameter {
                name: source_name.unwrap_or_else(|| {
                    own_name.parse::<u32>().map_or(own_name.to_owned(), |_| format!("arg{position}"))
                }),
                is_declared: shape.is_some(),
                is_dead_afterwards: is_copy
                    || has_word(attributes, &["byval", "dead_on_return"])
                    || (position == 0 && DESTRUCTOR.is_match(&name)),
                shape: match shape.as_deref() {
                    Some(MemoryShape::Pointer(target)) if is_pointer(ty) && !is_result(text) => target.clone(),
                    Some(_) => shape,
                    None if is_pointer(ty) => {
                        Some(accessed_shape(function, &local).unwrap_or_else(MemoryShape::unknown))
                    }
                    None => Some(shape_of(ty)),
                },
                ty,
                attributes,
            }
        });
        let parameters = parameters.collect();

        let reached = module.reached(function);
        let constants = reached.iter().flat_map(|function| function.compared_constants());
        let mut addresses = reached.iter().flat_map(|function| function.fixed_addresses());
        let device = addresses.find(|address| address.abs() >= LOWEST_DEVICE);
        Self {
            constants: constants.unique().take(MOST_CONSTANTS).collect(),
            device: device
                .filter(|_| reached.iter().any(|function| function.has_volatile_access()))
                .map(|address| u64::try_from(address).unwrap_or(address as u32 as u64)),
            allows_overlap: !reached.iter().any(|function| module.may_keep_pointers_apart(function)),
            result_shape: result_shape.unwrap_or_else(|| shape_of(result)),
            function,
            symbol,
            name,
            prefix,
            result,
            parameters,
        }
    }

    pub fn is_kernel(&self, dialect: &dyn Dialect) -> bool {
        Execution::of(dialect).kernel_convention().is_some_and(|convention| has_word(self.prefix, &[convention]))
    }

    /// Whether it has the form of a standalone source's `run`.
    pub fn is_entry(&self, dialect: &dyn Dialect) -> bool {
        match &self.parameters[..] {
            [buffer] => self.is_kernel(dialect) && buffer.ty.contains("addrspace"),
            parameters => Execution::of(dialect).can_start_functions() && parameters.is_empty() && self.result == "i32",
        }
    }
}
