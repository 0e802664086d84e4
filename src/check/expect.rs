//! Holds an entry to a value that the user gives. Other builds only name the transform.

use super::{CheckResult, program::Builds, referee::lacking, unit::Variation};
use crate::{
    finding::{Checksum, Finding},
    machine::{Invocation, Outcome, Stop, Trap},
    oracle::{BenchError, Kind, Signature, Symptom, Verdict, judge_calls},
};

pub struct Expected<'a> {
    pub function: &'a str,
    pub value: Checksum,
    /// The one lane of a wave that is judged.
    pub lane: Option<usize>,
    pub steps: u64,
}

impl Expected<'_> {
    /// What a build gives if that is not the value, with two kinds of garbage in the registers and on the stack.
    fn fault(
        &self,
        builds: &mut Builds,
        variation: &Variation,
        bits: u32,
    ) -> Result<Option<(Verdict, Option<Checksum>)>, BenchError> {
        let Some(loaded) = builds.get(variation)? else { return Ok(Some((Verdict::Unsupported(String::new()), None))) };
        let checksum = |outcome: Outcome| Checksum(outcome.of_lane(self.lane.unwrap_or(0)).checksum());
        let [first, second] = [0, 1].map(|garbage| {
            loaded.evaluator.call(self.function, &Invocation::entry(bits, garbage), self.steps, None).map(checksum)
        });
        let wrong = |message: &str| Symptom::new(Kind::WrongValue, message.to_owned(), Signature::Behaviour).into();
        Ok(match (first, second) {
            (Err(Stop { trap: Trap::Unsupported(what), instruction, .. }), _) => {
                Some((Verdict::Unsupported(lacking(&what, &instruction)), None))
            }
            (Err(stop), _) => Some((Verdict::of_stop(stop, None), None)),
            (Ok(first), second) if second != Ok(first) => {
                Some((wrong("the result depends on garbage in registers or on the stack"), Some(first)))
            }
            (Ok(first), _) => (first != self.value).then(|| (wrong("the result is not the expected one"), Some(first))),
        })
    }

    /// The value is for the first length. It holds for another if any build gives it there.
    pub fn judge(&self, builds: &mut Builds, lengths: &[u32]) -> Result<(bool, CheckResult), BenchError> {
        let root = builds.shelf.root;
        for (position, &bits) in lengths.iter().enumerate() {
            let (symptom, actual) = match self.fault(builds, &Variation::Own, bits)? {
                Some((Verdict::Fail(symptom), actual)) => (symptom, actual),
                Some((Verdict::Unsupported(reason), _)) => return Ok((false, CheckResult::NotJudged(reason))),
                _ => continue,
            };
            let mut cure = None;
            for variation in root.flips().chain([Variation::OtherLevel]) {
                if cure.is_none() && self.fault(builds, &variation, bits)?.is_none() {
                    cure = Some(variation);
                }
            }
            if position > 0 && cure.is_none() {
                continue;
            }
            let blame = cure.and_then(|cure| root.blame(&cure));
            let mut finding = Finding {
                expected: Some(self.value),
                actual,
                lane: self.lane,
                ..Finding::new(root.bench(), &symptom, blame, bits)
            };
            if let Some(own) = builds.get(&Variation::Own)?.filter(|_| self.lane.is_some()) {
                let entry = finding.calls().pop().map(|(_, entry)| entry);
                let verdict = judge_calls(&mut *own.evaluator, self.function, &entry);
                finding.rests_on_estimate = verdict.symptom().is_some_and(|symptom| symptom.rests_on_estimate);
            }
            let (fired, linked) = (finding.transform.is_some(), builds.shelf.linked(&Variation::Own)?);
            return Ok((
                fired,
                CheckResult::Found(vec![root.finding(self.function, finding, linked.unwrap_or(&Vec::new()))?]),
            ));
        }
        Ok((false, CheckResult::Passed("returns the expected value".to_owned())))
    }
}
