//! The C expression for each operation, free of undefined behaviour wherever the reference accepts the input.

use super::Types;
use crate::{
    machine::{Element, Type},
    program::{
        Dialect,
        kernel::{
            Op, Operand,
            arithmetic::{MUL, SHL},
        },
    },
};

/// An operation as a template in the notation of [`Dialect::c_operation`], or `None` if C cannot say it. `$t` is the
/// result's type. A template whose result is a narrow scalar may give a wider one, which its user casts.
pub fn template(
    dialect: &dyn Dialect,
    op: Op,
    no_wrap: bool,
    operands: &[Operand],
    types: &[Type],
    result: Option<Type>,
) -> Option<String> {
    if let Op::Intrinsic(intrinsic) = op {
        let plain_call = || {
            let slots: Vec<_> = (0..operands.len()).map(|slot| format!("${slot}")).collect();
            format!("{}({})", intrinsic.name, slots.join(", "))
        };
        return Some(intrinsic.c_template.clone().unwrap_or_else(plain_call));
    }
    if types.iter().chain(&result).any(|ty| ty.is_vector()) || matches!(op, Op::LaneCount(_)) {
        // C has types only for masks and whole registers. A shuffle's lane numbers are written as a list, and need none.
        let has_c_type =
            |ty: &Type| !ty.is_vector() || ty.is_mask() || ty.lanes() == Some(dialect.register(ty.element()));
        let typed_operands = if op == Op::Shuffle { &types[..2] } else { types };
        return match op {
            _ if !typed_operands.iter().chain(&result).all(has_c_type) => None,
            Op::Copy => Some("$0".to_owned()),
            Op::Load if operands.get(3).is_some_and(|inactive| !inactive.is_zero()) => None,
            _ => dialect.c_operation(op, types, result),
        };
    }
    let element = types[0].element();
    Some(match op {
        Op::Copy => "$0".to_owned(),
        Op::Arithmetic(row) => {
            let text = row.c.filter(|text| element != Element::F16 || !text.contains("$f"))?;
            let text =
                text.replace("$b", &element.bits.to_string()).replace("$f", if element.bits == 32 { "f" } else { "" });
            // Signed arithmetic must not overflow, which includes narrow types once they are promoted to `int`.
            let overflows = match element.bits {
                _ if row == SHL => element.is_signed() || element.bits < 32,
                ..32 => row == MUL && element == Element::U16,
                _ => row.exact.is_some() && element.is_signed() && !no_wrap,
            };
            if overflows {
                let unsigned_first = format!("(uint{}_t)$0", element.bits.max(32));
                format!("($t)({})", text.replacen("$0", &unsigned_first, 1))
            } else if element.is_signed() && text.starts_with("__builtin") {
                format!("($t){text}")
            } else {
                text
            }
        }
        Op::Compare(comparison) => format!("$0 {} $1", comparison.c_operator(element.is_float())?),
        Op::Select => "$0 ? $1 : $2".to_owned(),
        Op::Convert if result == Some(Type::BOOL) && element.is_float() => return None,
        // The conversion keeps the lowest bit, where a plain cast would ask whether any bit is set.
        Op::Convert if result == Some(Type::BOOL) => "($t)($0 & 1)".to_owned(),
        Op::Convert => "($t)$0".to_owned(),
        Op::Advance => "$0 + $1".to_owned(),
        Op::Load if result.map(Type::element) != Some(element) => "($t)$0[$1]".to_owned(),
        Op::Load => "$0[$1]".to_owned(),
        Op::Store => "$0[$1] = $2".to_owned(),
        _ => return None,
    })
}

/// How often a template names the operand at `position`.
pub fn uses_of_operand(template: &str, position: usize) -> usize {
    template.split('$').skip(1).filter(|piece| piece[..leading_digits(piece)].parse() == Ok(position)).count()
}

fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Puts `operands` into a template, in brackets where they need them.
pub fn fill(template: &str, operands: &[String], result: Option<Type>, types: Types) -> String {
    let mut text = String::with_capacity(template.len() + 32);
    let mut pieces = template.split('$');
    text.push_str(pieces.next().unwrap_or_default());
    for piece in pieces {
        // What follows `$` is a number or a single letter.
        let (key, rest) = piece.split_at(leading_digits(piece).max(1));
        match key {
            "t" => text.push_str(&result.map(|ty| types.name(ty)).unwrap_or_default()),
            "p" if matches!(&*operands[1], "0" | "0u") => text.push_str(&operands[0]),
            "p" => text.push_str(&fill("$0 + $1", operands, None, types)),
            "l" => text.push_str(&operands[2]),
            digit => {
                let operand = &operands[digit.parse::<usize>().unwrap_or_default()];
                // An operand that stands alone between two delimiters needs no brackets.
                let opens =
                    text.is_empty() || text.ends_with(['(', '[', '{']) || text.ends_with(", ") || text.ends_with(" = ");
                let closes =
                    rest.starts_with([')', ']', '}', ',', ';']) || (rest.is_empty() && template.ends_with(piece));
                let needs_brackets = has_operator(operand) || (rest.starts_with('[') && operand.starts_with('('));
                if needs_brackets && !(opens && closes) {
                    text.extend(["(", operand, ")"]);
                } else {
                    text.push_str(operand);
                }
            }
        }
        text.push_str(rest);
    }
    text
}

/// Whether there is a binary operator outside all brackets; this emitter sets each of them between spaces.
pub fn has_operator(expression: &str) -> bool {
    let mut depth = 0;
    for byte in expression.bytes() {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            b' ' if depth == 0 => return true,
            _ => {}
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::target;

    #[test]
    fn operands_are_bracketed_only_where_needed_and_may_be_more_than_ten() {
        let types = Types { dialect: target::all()[0].dialect(), header: false };
        let mut operands: Vec<_> = (0..12).map(|number| format!("x{number}")).collect();
        operands[0] = "a + b".to_owned();
        assert_eq!(fill("f($0, $1, $10, $11) * $0", &operands, None, types), "f(a + b, x1, x10, x11) * (a + b)");
    }
}
