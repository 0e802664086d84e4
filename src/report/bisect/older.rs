//! Asks whether a release that passes a source in C has its fault all the same.
//!
//! Such a release may only hand other IR to the faulty stage. So it is given the very IR that the stage got wrong.

use std::sync::{Arc, LazyLock};

use regex::Regex;

use super::{TriedRelease, lower::with_ir};
use crate::{
    finding::{Finding, Releases, Seen, corpus::observe_on},
    judge::{Fault, JudgeError, Stage},
    program::Language,
    toolchain::{Toolchain, stock_release},
};

/// Promises that newer releases add to IR, and that older ones cannot read. IR means the same without them.
static NEWER_PROMISES: LazyLock<Regex> = LazyLock::new(|| {
    let with_arguments = r"(?:captures|range|initializes|memory|nofpclass)\((?:[^()]|\([^()]*\))*\)";
    let plain = r"(?:nneg|disjoint|samesign|nocreateundeforpoison|dead_on_unwind|dead_on_return|writable)\b";
    let of_wrapping = r"(getelementptr(?: inbounds)?|trunc)(?: nusw| nuw| nsw)+";
    Regex::new(&format!(" {with_arguments}| {plain}|{of_wrapping}")).expect("the pattern is valid")
});
static SPLAT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(<([0-9]+) x \w+>(?: [^,<\n]*,)?) splat \(([^()]*)\)").expect("the pattern is valid")
});

/// `ir` in words that more releases can read.
fn plainer(ir: &str) -> String {
    let ir = NEWER_PROMISES.replace_all(ir, "$1");
    let lanes = |found: &regex::Captures| {
        format!("{} <{}>", &found[1], vec![&found[3]; found[2].parse().unwrap_or(1)].join(", "))
    };
    let ir = SPLAT.replace_all(&ir, lanes);
    // A group of attributes may not be empty.
    ir.replace("= { }", "= { nounwind }")
}

/// What `toolchain` makes of the finding if its faulty stage starts from `ir`. `None` if that cannot be tried.
fn seen_from(
    finding: &Finding,
    fault: &Fault,
    ir: &str,
    toolchain: &Arc<Toolchain>,
) -> Result<Option<Seen>, JudgeError> {
    let option = fault.pass.as_ref().and_then(|pass| pass.option.as_ref());
    let ir = match (fault.stage, option) {
        (Stage::Optimiser, Some(option)) => match toolchain.run_pass(option, &finding.compiler.flags, ir)? {
            Some(Ok(ir)) => ir,
            Some(Err(refusal)) if refusal.is_failure() && finding.stops_compiler() => {
                return Ok(Some(Seen::Fails { kind: finding.kind, detail: None }));
            }
            _ => return Ok(None),
        },
        (Stage::BackEnd, _) => ir.to_owned(),
        _ => return Ok(None),
    };
    let observation = observe_on(&with_ir(finding, ir), toolchain)?;
    let is_clear = observation.passes() || observation.symptom_of(finding).is_some();
    Ok(observation.seen().filter(|_| is_clear))
}

/// What those of `older` that pass the source make of the IR that `searched` got wrong.
pub fn releases_on_ir(
    finding: &Finding,
    fault: &Fault,
    searched: &Arc<Toolchain>,
    older: &[TriedRelease],
) -> Result<Releases, JudgeError> {
    let ir = if fault.stage == Stage::Optimiser { &fault.ir_before } else { &fault.back_end_ir };
    let passing = older.iter().filter(|release| release.observation.passes());
    let passing: Vec<_> =
        passing.filter_map(|it| Some((stock_release(it.toolchain.version())?, &it.toolchain))).collect();
    let is_one_file = finding.other_side.as_ref().is_none_or(|other| other.is_assembled);
    let mut releases = Releases::default();
    let Some(ir) = ir.as_ref().filter(|_| finding.language == Language::C && is_one_file && !passing.is_empty()) else {
        return Ok(releases);
    };
    for ir in [ir.clone(), plainer(ir)] {
        // A pass on this IR means something only if the faulty release is seen to fail on it. A failure always does.
        let is_telling = seen_from(finding, fault, &ir, searched)?.is_some_and(|seen| seen.is_failure());
        for &(major, toolchain) in &passing {
            if !releases.0.contains_key(&major) {
                let seen = seen_from(finding, fault, &ir, toolchain)?.filter(|seen| is_telling || seen.is_failure());
                releases.0.extend(seen.map(|seen| (major, seen)));
            }
        }
    }
    Ok(releases)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plainer_ir_lacks_newer_promises_and_spells_splats_out() {
        let ir = "define range(i32 0, 2) i32 @f(ptr captures(none) initializes((0, 4)) %p) {\n\
                  %q = getelementptr inbounds nuw i8, ptr %p, i32 4\n%s = add nuw <2 x i32> %v, splat (i32 1)\n\
                  %t = select <2 x i1> %m, <2 x i8> splat (i8 3), <2 x i8> %u\n%z = zext nneg i8 %a to i32";
        let expected = "define i32 @f(ptr %p) {\n\
                  %q = getelementptr inbounds i8, ptr %p, i32 4\n%s = add nuw <2 x i32> %v, <i32 1, i32 1>\n\
                  %t = select <2 x i1> %m, <2 x i8> <i8 3, i8 3>, <2 x i8> %u\n%z = zext i8 %a to i32";
        assert_eq!(plainer(ir), expected);
    }
}
