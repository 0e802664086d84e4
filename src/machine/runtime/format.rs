//! The format of `printf`, as far as it says which arguments follow.

use std::sync::LazyLock;

use regex::bytes::Regex;

use super::strings::string;
use crate::machine::{Memory, Trap};

static CONVERSION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"%([-+ #'0-9.*]*)([hljztL]*)([%a-zA-Z])").expect("the pattern is valid"));

/// Lists the arguments that the format at `address` takes: each one's type as a letter of a signature, and whether it
/// is recorded as a printed number. Characters and strings are not, since a compiler may print them with another
/// routine.
pub fn printed_arguments(memory: &mut Memory, address: u64) -> Result<Vec<(u8, bool)>, Trap> {
    let format = string(memory, address)?;
    let mut arguments = Vec::new();
    for found in CONVERSION.captures_iter(&format) {
        let (_, [flags, length, conversion]) = found.extract();
        // A `*` takes a width or a precision from an argument.
        arguments.extend(flags.iter().filter(|&&byte| byte == b'*').map(|_| (b'i', false)));
        let integer = match length {
            b"ll" | b"j" => b'X',
            b"l" | b"z" | b"t" => b'L',
            _ => b'I',
        };
        arguments.push(match (conversion[0], length) {
            (b'%', _) => continue,
            (b'd' | b'i', _) => (integer.to_ascii_lowercase(), true),
            (b'u' | b'x' | b'X' | b'o', _) => (integer, true),
            (b'a' | b'A' | b'e' | b'E' | b'f' | b'F' | b'g' | b'G', b"" | b"l") => (b'd', true),
            (b'c', _) => (b'i', false),
            (b's' | b'p', _) => (b'L', false),
            _ => return Err(Trap::Unsupported(format!("{} in a format", String::from_utf8_lossy(&found[0])).into())),
        });
    }
    Ok(arguments)
}
