//! Judges the functions of one file that compiles: which they are, and how each is called.

use std::sync::Arc;

use itertools::Itertools;

use super::{
    CheckError, CheckResult, Checked, Request, adapter,
    description::DescriptionError,
    expect::Expected,
    inputs::{Plan, Unplanned},
    ir::{Module, debug::DebugInfo},
    judge::{Judge, Subject},
    program::{Builds, Program, Shelf},
    referee::{Referee, lacking},
    setup::lengths,
    signature::Signature,
    unit::{Built, Unit, Variation},
};
use crate::{
    case::Language,
    emit::ENTRY,
    finding::Finding,
    machine::{Trap, wave},
    oracle::{BenchError, Verdict, blame},
    toolchain::{Refusal, RefusalKind},
};

/// What is to be said of a file for which the user's own build gives no code.
pub fn refused(unit: &Unit, refusal: &Refusal) -> Result<CheckResult, CheckError> {
    if refusal.kind == RefusalKind::Rejected {
        return Err(CheckError::DoesNotCompile {
            path: unit.path.clone(),
            message: refusal.stderr.trim_end().to_owned(),
        });
    }
    let Verdict::Fail(symptom) = Verdict::of_refusal(refusal) else {
        return Ok(CheckResult::NotJudged(format!("the compiler deliberately refuses it: {}", refusal.message)));
    };
    // A hang has had the user's patience once.
    let bench = unit.bench().patient(Default::default());
    let blame = blame(&bench, &unit.setup.suspects, |flipped| Ok(unit.compile(flipped)?.is_ok()))?;
    let finding = Finding::new(unit.bench(), &symptom, blame, unit.bench().target.vector_lengths()[0]);
    Ok(CheckResult::Found(vec![unit.finding("", finding, &Vec::new())?]))
}

/// A function, with its inputs or the reason why it has none. An entry needs none.
struct Candidate<'a> {
    function: &'a str,
    planned: Option<(&'a Signature<'a>, Result<Plan, String>)>,
}

/// `None` if the file lacks the function that was asked for.
pub fn judge(program: &Program, unit: &Unit, request: &Request) -> Result<Option<Vec<Checked>>, CheckError> {
    let whole = |reason: &str| Ok(Some(vec![Checked::whole(CheckResult::NotJudged(reason.to_owned()))]));
    let (bench, dialect) = (unit.bench(), unit.bench().target.dialect());
    let lengths = lengths(bench.target, request, &bench.flags.flags, &unit.text)?;
    let Some(&shortest) = lengths.first() else {
        return whole("its flags and attributes allow no vector length that the evaluator has");
    };
    let lanes = dialect.waves().map(|_| wave::lanes(shortest));
    if let Some(lane) = request.lane.filter(|&lane| lanes.is_none_or(|lanes| lane >= lanes)) {
        return Err(CheckError::Lane(lane));
    } else if let Some(reason) = unit.setup.obstacle {
        return whole(reason);
    }

    let own = unit.own()?.unwrap_or_default();
    let plain = request.function.as_deref().or((!request.is_project).then_some(ENTRY));
    // C++ adds the parameters to a name.
    let is_meant =
        |name: &str| plain.is_some_and(|plain| name == plain || name.starts_with(&format!("_Z{}{plain}", plain.len())));
    let labels = own
        .assembly
        .lines()
        .filter(|_| plain.is_some())
        .filter_map(|line| Some(line.split_once(':')?.0.trim_matches('"')));
    let meant = labels.filter(|label| is_meant(label) && !label.contains(['$', '.'])).collect_vec();
    if meant.is_empty() && (request.function.is_some() || request.expect.is_some()) {
        return Ok(None);
    }
    if let Some(value) = request.expect {
        let (shelf, function) = (Shelf::new(program, unit, None), meant[0]);
        let mut builds = shelf.builds();
        let expected =
            Expected { function, value, lane: lanes.map(|_| request.lane.unwrap_or(0)), steps: request.steps };
        let (fired, result) = match invalid(&mut builds, function, shortest)? {
            Some(result @ CheckResult::Found(_)) => (false, result),
            _ => expected.judge(&mut builds, &lengths)?,
        };
        return Ok(Some(vec![Checked { function: function.to_owned(), fired, result }]));
    }

    let (module, _) =
        rayon::join(|| unit.ir().and_then(|ir| unit.build(&Variation::Witness).map(|_| ir)), || prepare(unit));
    let module = module?;
    let debug = DebugInfo::of(&module);
    let exports: rustc_hash::FxHashSet<_> = own.exports().collect();
    let signatures = module.functions.iter().filter_map(|function| {
        let name = super::ir::assembly_name(&function.symbol);
        let is_chosen =
            if meant.is_empty() { function.is_exported() && exports.contains(name) } else { meant.contains(&name) };
        is_chosen.then(|| Signature::of(function, &module, &debug))
    });
    let signatures = signatures.collect_vec();
    let candidates = signatures.iter().map(|signature| {
        let is_entry = is_meant(signature.name) && signature.is_entry(dialect) && signature.device.is_none();
        let plan = (!is_entry).then(|| plan(signature, unit, request)).transpose()?;
        Ok(Candidate { function: signature.name, planned: plan.map(|plan| (signature, plan)) })
    });
    let mut candidates = candidates.collect::<Result<Vec<_>, CheckError>>()?;
    if module.is_empty() {
        let Some(&function) = meant.first() else {
            return whole("the compiler gives no IR for it, to read signatures from");
        };
        candidates.push(Candidate { function, planned: None });
    }

    let shelf = Shelf::new(program, unit, adapters(unit, &module, &mut candidates)?);
    let (mut builds, mut referee) = (shelf.builds(), Referee::default());
    let checked = candidates.iter().map(|Candidate { function, planned }| {
        let plan = planned.as_ref().map(|(_, plan)| plan.as_ref()).transpose();
        let (fired, result) = match (invalid(&mut builds, function, shortest)?, plan) {
            (Some(result), _) => (false, result),
            (None, Err(reason)) => (false, CheckResult::NotJudged(reason.clone())),
            (None, Ok(plan)) => {
                let is_adapted = plan.is_some_and(|plan| plan.is_adapted);
                let callee = if is_adapted { adapter::name(function) } else { (*function).to_owned() };
                let subject = Subject { function, callee, plan, lengths: &lengths };
                Judge::new(&mut builds, &mut referee, &subject, request).judge()?
            }
        };
        Ok(Checked { function: (*function).to_owned(), fired, result })
    });
    Ok(Some(checked.collect::<Result<_, BenchError>>()?))
}

/// Makes, side by side, the builds that every function needs. An error comes again when one is asked for.
fn prepare(unit: &Unit) {
    use rayon::prelude::*;
    [Variation::AllFlipped, Variation::OtherLevel, Variation::Baseline].par_iter().for_each(|it| _ = unit.build(it));
}

fn plan(signature: &Signature, unit: &Unit, request: &Request) -> Result<Result<Plan, String>, DescriptionError> {
    if let Some(address) = signature.device {
        return Ok(Err(format!("it touches a device, or other memory at the fixed address {address:#x}")));
    }
    match Plan::of(signature, unit.bench().target.dialect(), request.descriptions.of(signature.name)) {
        Ok(plan) => Ok(Ok(plan)),
        Err(Unplanned::NotJudged(reason)) => Ok(Err(reason)),
        Err(Unplanned::Misfit(problem)) => {
            Err(DescriptionError::Misfit { function: signature.name.to_owned(), problem })
        }
    }
}

/// Compiles the adapters that the candidates need. One that the compiler refuses costs only its own function.
fn adapters(unit: &Unit, module: &Module, candidates: &mut [Candidate]) -> Result<Option<Arc<Built>>, BenchError> {
    let bench = unit.bench();
    let compile = |candidates: &[Candidate]| {
        let plans = candidates
            .iter()
            .filter_map(|it| it.planned.as_ref().and_then(|(signature, plan)| Some((*signature, plan.as_ref().ok()?))));
        let adapted = plans.filter(|(_, plan)| plan.is_adapted);
        match (adapted.clone().next(), bench.language) {
            (None, _) => Ok(Ok(None)),
            (_, Language::Mir) => Ok(Err("it is MIR".to_owned())),
            _ => {
                let compiled =
                    unit.compile_ir(&bench.flags, &adapter::module(module, bench.target.dialect(), adapted))?;
                Ok::<_, BenchError>(
                    compiled.map(|assembly| Some(Arc::new(Built::of(assembly)))).map_err(|refusal| refusal.message),
                )
            }
        }
    };
    if let Ok(all) = compile(candidates)? {
        return Ok(all);
    }
    for candidate in candidates.iter_mut() {
        if let (Err(message), Some((_, plan))) = (compile(std::slice::from_ref(candidate))?, &mut candidate.planned) {
            *plan = Err(format!("no caller can be compiled for it: {message}"));
        }
    }
    Ok(compile(candidates)?.unwrap_or_default())
}

/// What can be said of a function without running it. Whatever its source does, no code may break the architecture's rules.
fn invalid(builds: &mut Builds, function: &str, vector_bits: u32) -> Result<Option<CheckResult>, BenchError> {
    let (root, linked) = (builds.shelf.root, builds.shelf.linked(&Variation::Own)?);
    let (Some(linked), Some(own)) = (linked, builds.get(&Variation::Own)?) else { return Ok(None) };
    // The file that has it reports it. A function without code is one whose source is undefined.
    let stop = own.evaluator.validate(function).err();
    if stop.as_ref().is_some_and(|stop| matches!(stop.trap, Trap::Fault(_)) || !stop.is_in(&linked[0].1.assembly)) {
        return Ok(None);
    }
    let symptom = match (own.judge(function, std::iter::empty())?, stop) {
        (Verdict::Fail(symptom), _) => symptom,
        (Verdict::Unsupported(what), Some(stop)) if what.starts_with("system instruction") => {
            return Ok(Some(CheckResult::NotJudged(lacking(&what, &stop.instruction))));
        }
        _ => return Ok(None),
    };
    let blame = blame(root.bench(), &root.setup.suspects, |flipped| {
        let Ok(assembly) = root.compile(flipped)? else { return Ok(false) };
        Ok(flipped
            .load(&assembly)
            .compiled_from(root.source(), 1)
            .judge(function, std::iter::empty())?
            .symptom()
            .is_none())
    })?;
    let finding = Finding::new(root.bench(), &symptom, blame, vector_bits);
    Ok(Some(CheckResult::Found(vec![root.finding(function, finding, &Vec::new())?])))
}
