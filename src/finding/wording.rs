//! Reads the types back out of a record's text, when it is loaded. No other code looks at the words of our own messages.
//!
//! A record of format 1 has a message and a signature, and nothing else on what stopped the code. The words here are those
//! of that format, so they must stay even if a message is reworded.

use super::{Finding, Seen};
use crate::judge::{Distinctness, Subject};

/// A trap is written `{description}, at line {number}: {instruction}`.
const PLACE: &str = ", at line ";
/// The description of a broken rule is `invalid code: {rule}`.
const BROKEN_RULE: &str = "invalid code: ";
/// Rejected code is written ``the assembler rejects `{code}`: {error}``.
const REJECTED: &str = "the assembler rejects `";

fn subject(text: &str, signature: &Distinctness) -> Subject {
    // A signature that names an instruction is `{mnemonic}: {rule or error}`.
    let mnemonic = match signature {
        Distinctness::Specific(signature) => signature.split_once(": ").map(|(mnemonic, _)| mnemonic),
        Distinctness::Vague(_) | Distinctness::Behaviour => None,
    };
    if let Some((code, _)) = text.strip_prefix(REJECTED).and_then(|rest| rest.split_once('`')) {
        if code.starts_with('{') {
            return Subject::RejectedGroup;
        }
        return Subject::RejectedInstruction {
            mnemonic: mnemonic.unwrap_or_default().to_owned(),
            code: code.to_owned(),
        };
    }
    match text.split_once(PLACE) {
        Some((description, _)) => {
            Subject::Trap { description: description.to_owned(), names_instruction: mnemonic.is_some() }
        }
        None => Subject::Other,
    }
}

/// The two signatures that a record may have for a rule that one instruction breaks.
struct Spellings {
    /// With the instruction's first word, less any `t` and `e` at its end: `whilel` for `whilelt`, `ldrdn` for `ldrdne`.
    trimmed: String,
    /// With the mnemonic, as a run computes it.
    computed: String,
}

impl Spellings {
    fn of(finding: &Finding) -> Option<Self> {
        let Subject::Trap { names_instruction: true, .. } = finding.message.subject else { return None };
        let (rule, place) = finding.message.text.strip_prefix(BROKEN_RULE)?.split_once(PLACE)?;
        let (_, instruction) = place.split_once(": ")?;
        let first_word = instruction.split(|letter: char| !letter.is_alphanumeric()).next()?;
        // Only MVE adds suffixes for predicates and conditions, and its rules begin with the plain mnemonic.
        let mnemonic = if finding.target == "mve" { rule.split(' ').next()? } else { first_word };
        let trimmed = first_word.trim_end_matches(['t', 'e']);
        Some(Self { trimmed: format!("{trimmed}: {rule}"), computed: format!("{mnemonic}: {rule}") })
    }

    fn correct(&self, signature: &mut String) {
        if *signature == self.trimmed {
            signature.clone_from(&self.computed);
        }
    }

    fn correct_detail(&self, seen: &mut Seen) {
        if let Seen::Fails { detail: Some(detail), .. } = seen {
            self.correct(detail);
        }
    }
}

impl Finding {
    /// Gives a record that was just parsed its message's subject, and the signature that a run computes for its failure.
    pub(super) fn read_wording(&mut self) {
        self.message.subject = subject(&self.message.text, &self.identity.signature);
        let Some(spellings) = Spellings::of(self) else { return };
        if let Distinctness::Specific(signature) = &mut self.identity.signature {
            spellings.correct(signature);
        }
        self.releases.0.values_mut().for_each(|seen| spellings.correct_detail(seen));
    }

    /// The same for this finding's line in an expectations file, whose detail may be its signature.
    pub(super) fn read_expected(&self, line: &Seen) -> Seen {
        let mut seen = line.clone();
        if let Some(spellings) = Spellings::of(self) {
            spellings.correct_detail(&mut seen);
        }
        seen
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::{
        finding::corpus::built_in,
        judge::{FailureKind, Strictness, Symptom, Verdict, is_same_failure},
        machine::{Stop, Trap},
    };

    fn trapped(trap: Trap, instruction: &str) -> Symptom {
        let stop = Stop { trap, line: 3, instruction: instruction.to_owned() };
        Verdict::of_stop(stop, None).symptom().unwrap().clone()
    }

    fn line(detail: &str) -> Seen {
        Seen::Fails { kind: FailureKind::InvalidCode, detail: Some(detail.to_owned()) }
    }

    /// An entry of the corpus, given `symptom` and one release with `detail`, written as a record and loaded again.
    fn reloaded(target: &str, symptom: &Symptom, detail: &str) -> Finding {
        let mut finding = built_in().iter().find(|entry| entry.target == target).unwrap().clone();
        (finding.kind, finding.message) = (symptom.kind, symptom.message.clone());
        finding.identity.signature = symptom.signature.clone();
        finding.releases.0.insert(22, line(detail));
        let record = toml::to_string(&finding).unwrap();
        Finding::read_with(Path::new(""), |_| Ok(record.clone())).unwrap()
    }

    #[test]
    fn a_stored_message_has_the_subject_of_the_live_one() {
        let symptoms = [
            trapped(Trap::invalid_instruction("stp", "an immediate cannot be encoded"), "stp x1, x2, [sp, #512]"),
            trapped(Trap::invalid_group("a packet writes one register twice"), "r0 = r1"),
            trapped(Trap::Fault("misaligned access".to_owned()), "ldr x0, [x1]"),
            trapped(Trap::StepLimit, "b .LBB0_1"),
            Symptom::new(
                FailureKind::Crash,
                "Cannot select: load",
                Distinctness::Specific("Cannot select: load".into()),
            ),
        ];
        for symptom in symptoms {
            let stored = reloaded("sve", &symptom, "none");
            assert_eq!((stored.message, stored.identity.signature), (symptom.message, symptom.signature));
        }
    }

    #[test]
    fn rejected_code_is_read_from_a_record() {
        let read = |text, signature: &str| subject(text, &Distinctness::Specific(signature.to_owned()));
        assert_eq!(
            read("the assembler rejects `vshr.s8 q1, q1, #9`: no", "vshr.sN: no"),
            Subject::RejectedInstruction { mnemonic: "vshr.sN".to_owned(), code: "vshr.s8 q1, q1, #9".to_owned() }
        );
        assert_eq!(read("the assembler rejects `{ r0 = r1; r0 = r2 }`: no", "packet: no"), Subject::RejectedGroup);
    }

    #[test]
    fn a_record_with_a_trimmed_mnemonic_is_the_failure_that_a_run_finds() {
        let records = [
            ("sve", "whilelt", "a rule is broken", "whilelt p0.b, x0, x1", "whilel"),
            ("mve", "vmullt", "vmullt overwrites a source", "vmulltt.s32 q0, q0, q1", "vmull"),
            ("mve", "ldrd", "ldrd writes one register twice", "ldrdne r0, r0, [r1]", "ldrdn"),
        ];
        for (target, mnemonic, rule, instruction, trimmed) in records {
            let live = trapped(Trap::invalid_instruction(mnemonic, rule), instruction);
            let (trimmed, computed) = (format!("{trimmed}: {rule}"), format!("{mnemonic}: {rule}"));
            let stored = Symptom { signature: Distinctness::Specific(trimmed.clone()), ..live.clone() };
            let stored = reloaded(target, &stored, &trimmed);
            assert!(is_same_failure(&stored, &live, Strictness::Conclusive), "{instruction}");
            assert_eq!(stored.releases.0[&22], line(&computed));
            assert_eq!(stored.read_expected(&line(&trimmed)), line(&computed));
            assert_eq!(stored.read_expected(&line("another rule")), line("another rule"));
        }
    }
}
