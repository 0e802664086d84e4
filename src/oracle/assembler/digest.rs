//! Shortens the assembly of a batch to what can be wrong with its instructions. Nearly every batch is sound, and the
//! assembler says so of its digest in a fraction of the time. Nothing is reported from a digest.

use rustc_hash::FxHashSet;

/// The beginnings of comments, and of directives on which no instruction depends.
const IDLE: [&str; 21] = [
    "@",
    ";",
    "//",
    ".cfi_",
    ".globl",
    ".protected",
    ".type",
    ".size",
    ".fnstart",
    ".fnend",
    ".save",
    ".vsave",
    ".pad",
    ".setfp",
    ".movsp",
    ".cantunwind",
    ".eabi_attribute",
    ".amdhsa_",
    ".end_amdhsa_",
    ".amdgcn_",
    ".set",
];

/// `text` must be laid out as a compiler does it: a statement a line, and each brace of a packet on its own.
pub fn digest(text: &str, drops_repeats: bool) -> String {
    let (mut digest, mut seen) = (String::new(), FxHashSet::default());
    let mut rest = text.split_once(".amdgpu_metadata").map_or(text, |(code, _)| code);
    while !rest.is_empty() {
        let packet = rest.starts_with("\t{\n").then(|| rest.find("\t}")).flatten().unwrap_or(0);
        let (part, after) = rest.split_at(rest[packet..].find('\n').map_or(rest.len(), |end| packet + end + 1));
        rest = after;
        let statement = part.trim_ascii_start();
        let is_idle = statement.is_empty() || IDLE.iter().any(|start| statement.starts_with(start));
        let is_code = part.starts_with('\t') && !statement.starts_with('.');
        let is_repeat = drops_repeats && is_code && !seen.insert(part);
        if !is_idle && !is_repeat {
            digest.push_str(part);
        }
    }
    digest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_and_one_of_each_packet_stay() {
        let packet = "\t{\n\t\tr0 = #1\n\t\tnop\n\t} :endloop0\n";
        let other = "\t{\n\t\tr0 = #1\n\t}\n";
        let text = format!("\t.globl f0\nf0:\n// %bb.0:\n{packet}.LBB0_1:\n{packet}{other}\t.size f0, 4\n");
        assert_eq!(digest(&text, true), format!("f0:\n{packet}.LBB0_1:\n{other}"));
        assert_eq!(digest(&text, false), format!("f0:\n{packet}.LBB0_1:\n{packet}{other}"));
    }
}
