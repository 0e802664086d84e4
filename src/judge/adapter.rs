//! Calls a function whose parameters an invocation cannot pass by itself, such as a struct or a pair of vectors.
//!
//! The adapter is IR that loads each value, makes the call and stores the result. So the user's own compiler applies
//! the ABI, and every build gets the same caller.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::{
    machine::assembly::IN_FIRST_TEXT,
    program::{
        Dialect,
        ir::{IrFunction, IrModule, IrType, quoted},
    },
    target::Execution,
};

const PREFIX: &str = "lanefuzz.call.";

#[derive(Clone, Copy)]
pub struct Adapter<'a> {
    pub function: &'a IrFunction,
    /// The name of the function, or of an alias of it.
    pub callee: &'a str,
    /// The parameters that get the address of a global, by their positions.
    pub globals: &'a BTreeMap<usize, String>,
    /// The adapter takes a pointer for each parameter, and then one for the result if there is one.
    pub pointers: usize,
}

pub fn name(function: &str) -> String {
    let spelled = function.chars().map(|letter| match letter {
        '_' | '0'..='9' | 'A'..='Z' | 'a'..='z' => letter.to_string(),
        _ => format!(".{:x}.", u32::from(letter)),
    });
    format!("{PREFIX}{}", spelled.format(""))
}

/// The function that `adapter` calls, if that is the [`name`] of an adapter.
pub fn callee(adapter: &str) -> Option<String> {
    let letter = |code| Some(char::from_u32(u32::from_str_radix(code, 16).ok()?)?.to_string());
    let parts = adapter.strip_prefix(PREFIX)?.split('.').enumerate();
    parts.map(|(position, part)| if position % 2 == 0 { Some(part.to_owned()) } else { letter(part) }).collect()
}

/// A module of `adapters`, with the types and the target of the one that they call into.
pub fn module<'a>(
    called: &IrModule,
    dialect: &dyn Dialect,
    adapters: impl Iterator<Item = Adapter<'a>> + Clone,
) -> String {
    let shared = [called.target_lines()].into_iter();
    let globals = adapters.clone().flat_map(|adapter| adapter.globals.values()).unique();
    let globals = globals.map(|name| format!("@{} = external dso_local global i8", quoted(name)));
    let execution = Execution::of(dialect);
    let lane = execution.lane_intrinsic().map(|intrinsic| format!("declare i32 @{intrinsic}()"));
    let adapters = adapters.map(|adapter| definition(adapter, execution, called));
    shared.chain(globals).chain(lane).chain(adapters).join("\n")
}

/// The type in which a value lies in memory. Memory may hold any bits, and a narrow lane that is loaded from them may not.
fn stored_type(ty: &IrType) -> IrType {
    match *ty.lane() {
        IrType::Integer(bits) if bits < 64 => ty.with_lane(IrType::Integer(bits.next_power_of_two().max(8))),
        IrType::Integer(bits) => ty.with_lane(IrType::Integer(bits.next_multiple_of(8))),
        _ => ty.clone(),
    }
}

fn definition(adapter: Adapter, execution: Execution, called: &IrModule) -> String {
    let Adapter { function, callee, globals, pointers } = adapter;
    let parameters = &function.parameters;
    let (pointer, lane_intrinsic) = (execution.global_pointer_type(), execution.lane_intrinsic());
    let mut body = Vec::from_iter(lane_intrinsic.map(|intrinsic| format!("%lane = call i32 @{intrinsic}()")));
    // Where each lane runs the call, each has a value of its own, but for one that goes in a scalar register.
    let place = |body: &mut Vec<String>, name: &str, ty: &IrType, is_shared: bool| {
        if lane_intrinsic.is_none() || is_shared {
            return format!("{pointer} %{name}");
        }
        body.push(format!("%at.{name} = getelementptr {ty}, {pointer} %{name}, i32 %lane"));
        format!("{pointer} %at.{name}")
    };
    let arguments = parameters.iter().enumerate().map(|(position, parameter)| {
        let (name, ty, stored) = (format!("p{position}"), &parameter.ty, stored_type(&parameter.ty));
        let value = match globals.get(&position) {
            Some(global) => format!("@{}", quoted(global)),
            None if ty.is_pointer() => format!("%{name}"),
            None => {
                let from = place(&mut body, &name, &stored, parameter.attributes.has("inreg"));
                body.push(if stored == *ty {
                    format!("%v{position} = load {ty}, {from}")
                } else {
                    format!("%w{position} = load {stored}, {from}\n%v{position} = trunc {stored} %w{position} to {ty}")
                });
                format!("%v{position}")
            }
        };
        format!("{ty} {} {value}", parameter.attributes.passing())
    });
    let arguments = arguments.collect_vec().join(", ");
    let is_static = called.variable(callee).map_or(&function.prefix, |alias| &alias.attributes).is_internal();
    let place_of_symbol = if is_static { IN_FIRST_TEXT } else { "" };
    let (result, stored, symbol) =
        (&function.result, stored_type(&function.result), quoted(&format!("{place_of_symbol}{callee}")));
    let prefix = format!("{} {}", function.prefix.convention().iter().join(""), function.prefix.passing());
    let call = format!("notail call {prefix} {result} @{symbol}({arguments})");
    if *result == IrType::Void {
        body.push(call);
    } else {
        let to = place(&mut body, &format!("p{}", parameters.len()), &stored, false);
        body.push(if stored == *result {
            format!("%result = {call}\nstore {result} %result, {to}")
        } else {
            format!("%result = {call}\n%whole = zext {result} %result to {stored}\nstore {stored} %whole, {to}")
        });
    }
    let machine = called.machine_attributes(function);
    format!(
        "declare dso_local {prefix} {result} @{symbol}({}) {machine}\ndefine {} void @{}({}) nounwind {machine} {{\n{}\nret void\n}}\n",
        parameters.iter().map(|parameter| format!("{} {}", parameter.ty, parameter.attributes.passing())).join(", "),
        execution.kernel_convention().unwrap_or_default(),
        name(callee),
        (0..pointers).map(|position| format!("{pointer} %p{position}")).join(", "),
        body.join("\n"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_adapter_s_name_tells_its_callee() {
        for function in ["f", "caf\u{e9}.cold.1", "$$"] {
            assert_eq!(callee(&name(function)).as_deref(), Some(function));
        }
        assert_eq!(callee("kernel"), None);
    }
}
