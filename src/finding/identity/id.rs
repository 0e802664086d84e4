//! Derives a finding's id from the evidence of its cause.

use super::message::MessageDetail;
use crate::{finding::Finding, judge::Distinctness, toolchain::Pass};

impl Finding {
    /// An id that differs between two findings of one shape if anything that is known of their causes does. The
    /// finding's id so far must be that of its shape, and it stays so if the fault has not been looked for.
    pub(crate) fn id_by_cause(&self) -> String {
        let Some(fault) = &self.fault else { return self.id.clone() };
        // Releases differ in whether they print a pass's option.
        let pass = self.pass.as_deref().map(|pass| Pass::named(pass).name);
        let needs = (!self.is_named_by_message()).then_some(&self.identity.pattern.needs);
        let needs = needs.filter(|_| matches!(self.identity.signature, Distinctness::Specific(_)));
        let value = self.evidence.as_ref().and_then(|evidence| evidence.value);
        self.id_for(&(&self.id, self.compiler.flags.realm(&self.target), fault.stage, pass, needs, value))
    }

    /// Whether its message alone tells its cause from all others.
    pub(crate) fn is_named_by_message(&self) -> bool {
        let Distinctness::Specific(signature) = &self.identity.signature else { return false };
        matches!(MessageDetail::of(&self.message, signature), MessageDetail::Cause)
    }
}
