//! The shapes of a function's code. A stock compiler reports no coverage, so these stand in for it.
//!
//! A shape is an instruction with its operands' classes, or two operations of which the second reads what the first wrote.
//! Text is all that is read, and the first operand is taken for the result: a wrong guess only adds a shape.

use std::hash::{Hash, Hasher};

use itertools::Itertools;
use rustc_hash::FxHasher;
use smallvec::SmallVec;

use super::{Syntax, operand::tokens, statements};

/// A hash of a shape. It is always even, so that a user can set the lowest bit to tell two contexts apart.
pub type CodeShape = u16;
pub const SHAPES: usize = 1 << 16;

/// How far back the writer of a register is looked for.
const WINDOW: usize = 16;

fn shape(value: impl Hash) -> CodeShape {
    let mut hasher = FxHasher::default();
    value.hash(&mut hasher);
    hasher.finish() as CodeShape & !1
}

/// The class and the name of a register such as `q3` or `z0.s`.
fn register(token: &str) -> Option<(&str, &str)> {
    let name = token.split('.').next()?;
    let class = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    ((1..=2).contains(&class.len()) && class.len() < name.len()).then_some((class, name))
}

/// Adds the shapes of each function in `assembly` to its list. `position` says which list a label starts.
///
/// Shapes steer the generator, so a change in what counts here changes the cases that a seed gives.
pub fn add_shapes(
    assembly: &str,
    syntax: &Syntax,
    position: impl Fn(&str) -> Option<usize>,
    lists: &mut [Vec<CodeShape>],
) {
    let starts_with_letter = |text: &str| text.starts_with(|first: char| first.is_ascii_alphabetic());
    let mut function = None;
    // The registers written so far in this function, each with the operation that wrote it.
    let mut written: Vec<(&str, CodeShape)> = Vec::new();
    // Only the first statement of a line counts. A second one is the jump of a compound instruction.
    for statement in statements(assembly, syntax).dedup_by(|one, next| one.line == next.line) {
        if let Some(label) = statement.label().filter(|label| starts_with_letter(label)) {
            function = position(label);
            written.clear();
        }
        // A relocation, as in `table@rel32@lo`, is no part of a shape.
        let code = statement.text.split(['@', '/']).next().unwrap_or_default();
        let is_instruction = statement.is_instruction() && starts_with_letter(code);
        let Some(list) = function.filter(|_| is_instruction).and_then(|function| lists.get_mut(function)) else {
            continue;
        };
        let mut form = FxHasher::default();
        let mut operation = None;
        let mut registers: SmallVec<[&str; 8]> = SmallVec::new();
        for token in tokens(code).filter(|token| starts_with_letter(token)) {
            if let Some((class, name)) = register(token) {
                // Lists of registers come in every length, so only the first four registers count.
                if registers.len() < 4 {
                    (class, &token[name.len()..]).hash(&mut form);
                }
                registers.push(name);
            } else if operation.is_none() || !token.contains('_') {
                token.hash(&mut form);
                operation.get_or_insert_with(|| shape(token.split('.').next()));
            }
        }
        list.push(shape(form.finish()));
        let (Some(operation), Some((&result, read))) = (operation, registers.split_first()) else { continue };
        let writers =
            read.iter().filter_map(|&name| written.iter().rev().take(WINDOW).find(|(other, _)| *other == name));
        list.extend(writers.map(|(_, writer)| shape((writer, operation))));
        written.push((result, operation));
    }
}

#[cfg(test)]
mod tests {
    use super::{super::tests::SYNTAX, *};

    fn shapes(body: &str) -> Vec<CodeShape> {
        let mut lists = [Vec::new()];
        add_shapes(&format!("f:\n{body}\nother:\n\tnop\n"), &SYNTAX, |label| (label == "f").then_some(0), &mut lists);
        lists[0].clone()
    }

    #[test]
    fn numbers_and_comments_do_not_count() {
        let one = shapes("\tvadd.i32 q0, q1, q2 @ sum\n\t.p2align 2\n\tvshl.i32 q3, q0, #1");
        assert_eq!(one, shapes("\tvadd.i32 q4, q5, q5\n.LBB0_1:\n\tvshl.i32 q1, q4, #7"));
        assert_eq!(one.len(), 3);
    }

    #[test]
    fn types_operand_classes_and_dependences_do() {
        let plain = shapes("\tvadd.i32 q0, q1, q2\n\tvneg.s32 q3, q0");
        assert_ne!(plain, shapes("\tvadd.i16 q0, q1, q2\n\tvneg.s32 q3, q0"));
        assert_ne!(plain, shapes("\tvadd.i32 q0, q1, r2\n\tvneg.s32 q3, q0"));
        assert_ne!(plain, shapes("\tvadd.i32 q0, q1, q2\n\tvneg.s32 q3, q1"));
    }
}
