//! Assembly that a compiler made, loaded into an evaluator and held against the toolchain's assembler.

use super::{
    Bench, BenchError, Verdict,
    assembler::{Rejection, first_on, rejections},
    judge_calls,
};
use crate::{
    machine::{Expectation, Trap},
    profile::TargetSettings,
    target::Evaluator,
};

impl Bench {
    pub fn load<'a>(&'a self, assembly: &'a str) -> Loaded<'a> {
        self.link([assembly])
    }

    pub fn link<'a, T: AsRef<str> + ?Sized + 'a>(&'a self, texts: impl IntoIterator<Item = &'a T>) -> Loaded<'a> {
        let texts: Vec<_> = texts.into_iter().map(AsRef::as_ref).collect();
        Loaded { bench: self, evaluator: self.target.load(&texts), objections: vec![None; texts.len()], texts }
    }
}

/// Assembly from a bench, ready to be judged.
pub struct Loaded<'a> {
    bench: &'a Bench,
    texts: Vec<&'a str>,
    pub evaluator: Box<dyn Evaluator + 'a>,
    /// For each text, what the toolchain's assembler says of it, once it has been asked.
    objections: Vec<Option<Vec<Rejection>>>,
}

impl Loaded<'_> {
    pub fn judge<'c>(
        &mut self,
        function: &str,
        calls: impl Iterator<Item = &'c Expectation>,
    ) -> Result<Verdict, BenchError> {
        let Err(stop) = self.evaluator.validate(function) else {
            return Ok(match self.rejection(function)? {
                Some(rejection) => rejection.symptom(rejection.subject()).into(),
                None => judge_calls(&mut *self.evaluator, function, calls),
            });
        };
        // Only the assembler can tell a line that the evaluator lacks from one that is no instruction.
        if matches!(stop.trap, Trap::Unsupported(_)) {
            let unit = self.texts.iter().position(|text| stop.is_in(text)).unwrap_or(0);
            self.assemble(unit)?;
            if let Some(objection) = self.objections[unit].iter().flatten().find(|it| it.line == stop.line) {
                let mnemonic = stop.instruction.split_whitespace().next().unwrap_or_default();
                return Ok(Rejection { code: stop.instruction.clone(), ..objection.clone() }.symptom(mnemonic).into());
            }
        }
        Ok(Verdict::of_stop(stop, None))
    }

    fn assemble(&mut self, unit: usize) -> Result<(), BenchError> {
        if self.objections[unit].is_none() {
            self.objections[unit] = Some(rejections(&self.bench.toolchain, self.bench.target, self.texts[unit])?);
        }
        Ok(())
    }

    /// Code that `function` reaches and the evaluator would run, but that has no encoding.
    pub fn rejection(&mut self, function: &str) -> Result<Option<Rejection>, BenchError> {
        let is_sought = self.bench.seeks_invalid_code() && TargetSettings::of(self.bench.target).assembles_all;
        for unit in (0..self.texts.len()).filter(|_| is_sought) {
            self.assemble(unit)?;
            let objections = self.objections[unit].as_deref().unwrap_or_default();
            let lines = match unit {
                _ if objections.is_empty() => continue,
                0 => self.evaluator.lines(function),
                _ => self.bench.target.load(&[&self.texts[unit..], &self.texts[..unit]].concat()).lines(function),
            };
            if let Some(rejection) = first_on(objections, &lines) {
                return Ok(Some(rejection.clone()));
            }
        }
        Ok(None)
    }
}
