//! Calls a function whose parameters an invocation cannot pass by itself, such as a struct or a pair of vectors.
//!
//! The adapter is IR that loads each value, makes the call and stores the result. So the user's own compiler applies
//! the ABI, and every build gets the same caller.

use itertools::Itertools;

use super::{InputPlan, signature::Signature};
use crate::{
    program::{
        Dialect,
        ir::{IrModule, NumericType, calling_convention, passing_attributes},
    },
    target::Execution,
};

pub fn name(function: &str) -> String {
    let spelled = function.chars().map(|letter| match letter {
        '_' | '0'..='9' | 'A'..='Z' | 'a'..='z' => letter.to_string(),
        _ => format!(".{:x}.", u32::from(letter)),
    });
    format!("lanefuzz.call.{}", spelled.format(""))
}

/// A module of `adapters`, with the types and the target of the one that they call into.
pub fn module<'a>(
    called: &IrModule,
    dialect: &dyn Dialect,
    adapters: impl Iterator<Item = (&'a Signature<'a>, &'a InputPlan)> + Clone,
) -> String {
    let shared = called.target_and_types().map(str::to_owned);
    let globals = adapters.clone().flat_map(|(_, plan)| plan.globals.values()).unique();
    let globals = globals.map(|name| format!("@\"{}\" = external dso_local global i8", name.replace(['"', '\\'], "")));
    let execution = Execution::of(dialect);
    let lane = execution.lane_intrinsic().map(|intrinsic| format!("declare i32 @{intrinsic}()"));
    let adapters = adapters.map(|(signature, plan)| adapter(signature, plan, execution, called));
    shared.chain(globals).chain(lane).chain(adapters).join("\n")
}

fn adapter(signature: &Signature, plan: &InputPlan, execution: Execution, called: &IrModule) -> String {
    let Signature { function, result, parameters, .. } = signature;
    let (pointer, lane_intrinsic) = (execution.global_pointer_type(), execution.lane_intrinsic());
    let mut body = Vec::from_iter(lane_intrinsic.map(|intrinsic| format!("%lane = call i32 @{intrinsic}()")));
    // Where each lane runs the call, each has a value of its own, but for one that goes in a scalar register.
    let place = |body: &mut Vec<String>, name: &str, ty: &str, is_shared: bool| {
        if lane_intrinsic.is_none() || is_shared {
            return format!("{pointer} %{name}");
        }
        body.push(format!("%at.{name} = getelementptr {ty}, {pointer} %{name}, i32 %lane"));
        format!("{pointer} %at.{name}")
    };

    let arguments = parameters.iter().enumerate().map(|(position, parameter)| {
        let (name, ty) = (format!("p{position}"), parameter.ty);
        let value = match plan.globals.get(&position) {
            Some(global) => format!("@\"{}\"", global.replace(['"', '\\'], "")),
            None if parameter.is_pointer() => format!("%{name}"),
            None => {
                let from = place(&mut body, &name, ty, parameter.attributes.contains("inreg"));
                // Memory may hold any bits, and a narrow integer that is loaded from them may not.
                let scalar =
                    NumericType::read(ty).filter(|numeric| numeric.lanes.is_none() && numeric.element.bits % 8 != 0);
                body.push(match scalar.map(|numeric| numeric.element.bits.next_multiple_of(8)) {
                    Some(bits) => format!(
                        "%w{position} = load i{bits}, {from}\n%v{position} = trunc i{bits} %w{position} to {ty}"
                    ),
                    None => format!("%v{position} = load {ty}, {from}"),
                });
                format!("%v{position}")
            }
        };
        format!("{ty} {} {value}", parameter.attributes)
    });
    let arguments = arguments.collect_vec().join(", ");
    let prefix = calling_convention(signature.prefix).chain(passing_attributes(signature.prefix)).join(" ");
    let call = format!("notail call {prefix} {result} @{}({arguments})", signature.symbol);
    if *result == "void" {
        body.push(call);
    } else {
        let to = place(&mut body, &format!("p{}", parameters.len()), result, false);
        body.push(format!("%result = {call}\nstore {result} %result, {to}"));
    }

    let machine = called.machine_attributes(function).join(" ");
    format!(
        "declare dso_local {prefix} {result} @{}({}) {machine}\ndefine {} void @{}({}) nounwind {machine} {{\n{}\nret void\n}}\n",
        signature.symbol,
        parameters.iter().map(|parameter| format!("{} {}", parameter.ty, parameter.attributes)).join(", "),
        execution.kernel_convention().unwrap_or_default(),
        name(&signature.name),
        (0..plan.parameters.len()).map(|position| format!("{pointer} %p{position}")).join(", "),
        body.join("\n"),
    )
}
