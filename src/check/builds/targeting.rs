//! Asks a compiler which machine its flags are for. A triple has many spellings, and it may also come from a
//! configuration file or from the compiler's own name.

use crate::{
    judge::JudgeError,
    machine::assembly::{directives, split_mnemonic, split_operands},
    profile::TargetSettings,
    program::Language,
    target::{self, Target},
    toolchain::{Driver, Flags, Refusal, Source, Toolchain},
};

/// What a compiler makes of some flags.
pub struct FlagMeaning {
    pub target: &'static dyn Target,
    /// The `#define` lines of the macros that are there before the first file is read. Empty for llc.
    pub predefined: Result<String, Refusal>,
    /// The flags as clang's driver hands them to its front end, with those of configuration files. For llc, its own.
    pub expanded: Flags,
}

/// Asks the compiler what `flags` mean. The inner error says why no evaluator runs code for that machine.
pub fn ask(toolchain: &Toolchain, flags: &Flags) -> Result<Result<FlagMeaning, String>, JudgeError> {
    let expanded = toolchain.expanded(flags)?;
    let name = expanded.front_end_triple().or(flags.triple()).unwrap_or("these flags");
    let (target, predefined) = match probe(toolchain, flags)? {
        Ok(Probed { target, predefined }) => (target, Ok(predefined)),
        // Flags that are wrong for one of our targets are an error, and the first compilation reports it.
        Err(refusal) => {
            let bare = Flags::none(flags.driver).with_triple(name);
            match probe(toolchain, &bare)? {
                Ok(probed) => (probed.target, Err(refusal)),
                Err(_) => return Ok(Err(format!("no evaluator runs code for {name}: {}", refusal.message))),
            }
        }
    };
    Ok(match target {
        Ok(target) => Ok(FlagMeaning { target, predefined, expanded }),
        Err(detail) => Err(format!("no evaluator runs code for {name}{detail}")),
    })
}

/// Like [`ask`], for hand-written assembly, whose text does not say which part of the architecture it is for.
pub fn ask_for_assembly(toolchain: &Toolchain, flags: &Flags) -> Result<Result<FlagMeaning, String>, JudgeError> {
    let empty = toolchain.probe(flags, Source::Text("", Language::C))?;
    let assembly = empty.assembly.unwrap_or_default();
    Ok(ask(toolchain, flags)?
        .and_then(|flag_meaning| obstacle_in(&assembly, flag_meaning.target).map_or(Ok(flag_meaning), Err)))
}

/// Why the evaluator cannot run `assembly`, though it is for the target's architecture.
pub fn obstacle_in(assembly: &str, target: &dyn Target) -> Option<String> {
    let is_in_assembly = |directive: &str| {
        let (name, arguments) = split_mnemonic(directive);
        let mut all = directives(assembly, target.syntax());
        all.any(|(other, given)| other == name && split_operands(given).starts_with(&split_operands(arguments)))
    };
    let mut foreign = TargetSettings::of(target).foreign_directives.iter();
    foreign.find_map(|(directive, meaning)| {
        is_in_assembly(directive).then(|| format!("no evaluator runs code for {meaning}"))
    })
}

struct Probed {
    /// The target, or a remark on why there is none.
    target: Result<&'static dyn Target, &'static str>,
    predefined: String,
}

const BIG_ENDIAN: &str = ", which is not little-endian";

fn target_with(is_it: impl Fn(&TargetSettings) -> bool) -> Result<&'static dyn Target, &'static str> {
    target::all().iter().copied().find(|&target| is_it(TargetSettings::of(target))).ok_or("")
}

fn probe(toolchain: &Toolchain, flags: &Flags) -> Result<Result<Probed, Refusal>, JudgeError> {
    let flags = flags.running_whole_back_end();
    Ok(match flags.driver {
        Driver::Clang => toolchain.predefined_macros(&flags)?.map(of_macros),
        Driver::Llc => toolchain
            .empty_object(&flags)?
            .map(|object| Probed { target: of_object(&object), predefined: String::new() }),
    })
}

fn of_macros(predefined: String) -> Probed {
    let target = match target_with(|settings| predefined.contains(&format!("#define {} ", settings.predefined_macro))) {
        Ok(_) if predefined.contains("#define __BYTE_ORDER__ __ORDER_BIG_ENDIAN__") => Err(BIG_ENDIAN),
        target => target,
    };
    Probed { target, predefined }
}

/// The target of an object file, by `EI_CLASS`, `EI_DATA` and `e_machine` in its ELF header.
fn of_object(object: &[u8]) -> Result<&'static dyn Target, &'static str> {
    let Some(&[0x7f, b'E', b'L', b'F', class, data, .., low, high]) = object.get(..20) else {
        return Err(", whose objects are not ELF");
    };
    if data != 1 {
        return Err(BIG_ENDIAN);
    }
    let target = target_with(|settings| settings.elf_machine == u16::from_le_bytes([low, high]))?;
    if 32 * u32::from(class) == target.dialect().pointer_bits() { Ok(target) } else { Err("") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_foreign_directive_counts_however_it_is_spaced_but_not_in_a_comment() {
        let is_foreign = |text| obstacle_in(text, target::named("mve").unwrap()).is_some();
        assert!(is_foreign("\t.eabi_attribute\t7, 65\t@ Tag_CPU_arch_profile") && is_foreign(".eabi_attribute 7,65"));
        assert!(!is_foreign(".eabi_attribute 7, 77") && !is_foreign("/*\n.eabi_attribute 7, 65\n*/"));
    }
}
