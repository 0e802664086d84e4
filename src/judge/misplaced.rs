//! Says which value of a call went wrong, where it belongs, and where it was instead.

use std::ops::Range;

use super::{FailureKind, Message};
use crate::{
    machine::Outcome,
    program::{
        call::{ArgumentLocation, Leaf, Pairing, Passing, Placement, Record, ValuePiece, ValueRole, ValueShape},
        reference::Trial,
    },
};

/// The most bytes of a value that a message shows.
const BYTES_SHOWN: usize = 8;

/// The bytes of a call's record, before and after one run.
struct RecordContents<'a> {
    record: &'a Record<'a>,
    before: &'a [u8],
    after: &'a [u8],
    vector_bits: u32,
}

/// Describes the first value that went wrong, or returns `None` if nothing differs. `placement` is given if one side
/// was made from it.
pub fn explain(
    record: &Record,
    placement: Option<&Placement>,
    pairing: Pairing,
    trial: &Trial,
    actual: &Outcome,
) -> Option<(FailureKind, Message)> {
    let call = &trial.call;
    let before = &call.invocation.buffers[0].bytes;
    let expected = &call.expected.buffers[0].bytes;
    let after = &actual.buffers[0].bytes;
    let differs = |&at: &usize| after[at] & call.significant[at] != expected[at];
    let wrong = (record.seen(0)..after.len()).chain(0..record.seen(0)).find(differs)?;
    let is_original = wrong < record.seen(0);
    let start = |position| if is_original { record.sent(position) } else { record.seen(position) };
    let position = (0..record.call.values.len()).rfind(|&position| start(position) <= wrong)?;
    let value = &record.call.values[position];
    let offset = wrong - start(position);
    let leaf = record.sizes.leaves(&value.shape).into_iter().rfind(|leaf| leaf.offset <= offset)?;
    let what = record.call.describe(position) + &path(&value.shape, &leaf);

    let shown = offset.saturating_sub(BYTES_SHOWN / 2).max(leaf.offset);
    let vector_bits = trial.input.vector_bits;
    let end = leaf.offset + leaf.shape.extent().at(vector_bits);
    let span =
        start(position) + shown..start(position) + (shown + BYTES_SHOWN).min(if value.is_widened() { 8 } else { end });
    let bytes = format!(
        "has the bytes {} from byte {shown}, not {}",
        hex::encode(&after[span.clone()]),
        hex::encode(&expected[span])
    );
    let index = record.call.arguments().position(|(other, _)| other == position);
    let passing =
        placement.and_then(|placement| index.map_or(placement.result.as_ref(), |index| placement.arguments.get(index)));
    let (kind, text) = match (value.role, placement.zip(passing)) {
        _ if is_original => (FailureKind::Abi, format!("{what}: the call changed the memory that it was read from")),
        (ValueRole::Live, _) => (FailureKind::Clobber, format!("{what}: did not survive the call, and {bytes}")),
        (ValueRole::Object(_), _) => (FailureKind::WrongValue, format!("{what}: {bytes}")),
        (_, None) => (FailureKind::Abi, format!("{what}: caller and callee disagree; it {bytes}")),
        (_, Some((_, Passing::Reference(place, _)))) => {
            (FailureKind::Abi, format!("{what}: belongs in memory whose address is in {place}, and {bytes}"))
        }
        (_, Some((placement, Passing::Pieces(pieces)))) => {
            let piece = pieces.iter().rfind(|piece| piece.offset.at(vector_bits) <= offset)?;
            let first = piece.offset.at(vector_bits);
            let part = first.max(leaf.offset)..end.min(first + piece.size.at(vector_bits));
            let evidence = RecordContents { record, before, after, vector_bits };
            let is_in_extension =
                leaf.shape.integer().is_some_and(|(bits, _)| 8 * (offset - leaf.offset) >= bits as usize);
            let instead = if is_in_extension {
                "and is there, but is not extended as it must be".to_owned()
            } else if pairing.receives(value) {
                let place = evidence.put_in(position, piece, part);
                place.map_or("was not put there".to_owned(), |place| format!("was put in {place}"))
            } else {
                let place = evidence.read_from(placement, position, piece, part);
                place.map_or("was not read from there".to_owned(), |place| format!("was read from {place}"))
            };
            (FailureKind::Abi, format!("{what}: belongs in {}, {instead}", piece.place))
        }
    };
    Some((kind, text.into()))
}

/// Names the way from a value to one of its leaves, as in `, member 1, element 0`.
fn path(mut shape: &ValueShape, leaf: &Leaf) -> String {
    let steps = leaf.path.iter().map(|&index| {
        let is_array = matches!(shape, ValueShape::Array(..));
        shape = &shape.children()[if is_array { 0 } else { index as usize }];
        format!(", {} {index}", if is_array { "element" } else { "member" })
    });
    steps.collect()
}

impl RecordContents<'_> {
    /// The register in `bank` that has `bytes` where `piece`'s own should; one named as that is comes first.
    fn search(&self, bank: &[u8], piece: &ValuePiece, part: &Range<usize>, bytes: &[u8]) -> Option<ArgumentLocation> {
        let (model, skipped) = (self.record.call.model, part.start - piece.offset.at(self.vector_bits));
        let mut registers = model.argument_registers();
        registers
            .sort_by_key(|register| !matches!(piece.place, ArgumentLocation::Register(own) if own.0 == register.0));
        let holds = |register: &_| {
            bank.get(model.bank_offset(*register, self.vector_bits) + skipped..)
                .is_some_and(|rest| rest.starts_with(bytes))
        };
        registers.into_iter().filter(holds).map(ArgumentLocation::Register).find(|place| *place != piece.place)
    }

    fn put_in(&self, position: usize, piece: &ValuePiece, part: Range<usize>) -> Option<ArgumentLocation> {
        let bytes = &self.before[self.record.sent(position)..][part.clone()];
        self.search(&self.after[self.record.notes()..], piece, &part, bytes)
    }

    fn read_from(
        &self,
        placement: &Placement,
        position: usize,
        piece: &ValuePiece,
        part: Range<usize>,
    ) -> Option<ArgumentLocation> {
        let Self { record, vector_bits, .. } = *self;
        let bytes = &self.after[record.seen(position)..][part.clone()];
        let sent: Vec<_> = match record.call.values[position].role {
            ValueRole::Result => placement.result.iter().map(|passing| (position, passing)).collect(),
            _ => record.call.arguments().map(|(position, _)| position).zip(&placement.arguments).collect(),
        };
        // What the model's side had in the registers: the decoys, under the values that it sent.
        let mut bank = self.before[record.decoys()..record.notes()].to_vec();
        for (position, passing) in sent {
            let Passing::Pieces(pieces) = passing else { continue };
            for other in pieces {
                let held =
                    &self.before[record.sent(position) + other.offset.at(vector_bits)..][..other.size.at(vector_bits)];
                match other.place {
                    ArgumentLocation::Register(register) => {
                        bank[record.call.model.bank_offset(register, vector_bits)..][..held.len()].copy_from_slice(held)
                    }
                    ArgumentLocation::Stack(at) => {
                        if let Some(skipped) =
                            held.windows(bytes.len()).position(|window| bytes.len() > 1 && window == bytes)
                        {
                            return Some(ArgumentLocation::Stack(at + skipped));
                        }
                    }
                }
            }
        }
        self.search(&bank, piece, &part, bytes)
    }
}
