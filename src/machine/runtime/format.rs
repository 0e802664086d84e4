//! The format of `printf`, as far as it says which arguments follow.

use std::sync::LazyLock;

use regex::bytes::Regex;

use super::strings::string;
use crate::machine::{Memory, Trap};

static CONVERSION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"%([-+ #'0-9.*]*)([hljztL]*)([%a-zA-Z])").expect("the pattern is valid"));

/// The type of each argument that the format at `address` takes, as a letter of a signature, and whether it is a number that
/// is printed. Characters and strings are not: a compiler may print those with another routine.
pub fn printed_arguments(memory: &mut Memory, address: u64) -> Result<Vec<(u8, bool)>, Trap> {
    let (format, mut arguments) = (string(memory, address)?, Vec::new());
    for found in CONVERSION.captures_iter(&format) {
        arguments.extend(found[1].iter().filter(|&&byte| byte == b'*').map(|_| (b'i', false)));
        let integer = match &found[2] {
            b"ll" | b"j" => b'X',
            b"l" | b"z" | b"t" => b'L',
            _ => b'I',
        };
        arguments.push(match (found[3][0], &found[2]) {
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
