//! The flags that a stranger's record may have: those that only change what code is made.
//!
//! A flag passes only if it has one of the shapes here. Compilers have thousands of flags and gain more with each
//! release, so a list of the harmful ones would never be whole.

use std::sync::LazyLock;

use regex::Regex;

use super::command::FRONT_END;
use crate::toolchain::Driver;

/// A value that has no path in it.
const WORD: &str = r"[A-Za-z0-9_.+,:-]*";

/// What follows `-f` in the flags of clang and gcc that switch something on. A `*` stands for any further words.
const FEATURES: &str = "
    PIC PIE pic pie ropi rwpi plt common semantic-interposition direct-access-external-data visibility* tls-model
    emulated-tls function-sections data-sections unique-*-names addrsig zero-initialized-in-bss merge-all-constants
    freestanding hosted builtin* short-enums short-wchar signed-char unsigned-char signed-bitfields pack-struct
    gnu* asm blocks char8_t coroutines permissive rtti exceptions cxx-exceptions sized-deallocation aligned-*
    threadsafe-statics use-cxa-atexit use-init-array lax-vector-conversions enable-matrix fixed-* call-saved-*
    strict-* wrapv* trapv delete-null-pointer-checks finite-* trivial-auto-var-init zero-call-used-regs
    fast-math fp-* math-errno unsafe-math-optimizations associative-math reciprocal-math approx-func honor-* signed-zeros
    trapping-math rounding-math signaling-math denormal-fp-math* excess-precision cx-* complex-arithmetic protect-parens
    vectorize slp-vectorize tree-vectorize tree-slp-vectorize tree-loop-vectorize veclib openmp openmp-simd
    unroll-loops unroll-all-loops reroll-loops loop-interchange inline* align-* jump-tables optimize-sibling-calls
    omit-frame-pointer global-isel integrated-as unwind-tables asynchronous-unwind-tables verbose-asm ident
    stack-protector* stack-clash-protection stack-check cf-protection patchable-function-entry instrument-functions*
    sanitize sanitize-trap sanitize-recover sanitize-undefined-trap-on-error sanitize-minimal-runtime
    standalone-debug color-diagnostics diagnostics-color diagnostics-show-* message-length error-limit";

/// What follows `-cl-` in the options of OpenCL's compilers.
const OPENCL_OPTIONS: &str = "
    mad-enable no-signed-zeros unsafe-math-optimizations finite-math-only fast-relaxed-math denorms-are-zero opt-disable
    single-precision-constant fp32-correctly-rounded-divide-sqrt uniform-work-group-size strict-aliasing kernel-arg-info";

/// The first words of those of LLVM's own options that steer a back end or a pass.
const OPTION_FAMILIES: &str = "
    aarch64 arm thumb thumb2 t2 mve sve sme hexagon hexbit hvc hvx amdgpu riscv enable disable no allow force use prefer
    max min verify fast global globalisel gisel isel dag combiner cgp machine misched sched pre post regalloc greedy
    split join tail branch ifcvt early align stack frame float fp denormal relocation code function data emulated
    exception opaque pipeliner window rdf structurizecfg lower loop lsr licm unroll vectorize vectorizer vector slp
    scalable epilogue interleave runtime inline instcombine simplifycfg gvn sroa scev jump optimize start run asm";

/// Some options of those families print, draw, read or write. Each has one of these words in its name or its value.
const FILE_WORDS: &str = "
    file files filename path dir directory output dump dot dotcfg view print log plugin summary summaries replay channel
    profile list stats trace read write import export remarks dwarf";

/// A regular expression that matches only the whole of a word.
fn whole(pattern: &str) -> Regex {
    Regex::new(&format!("^(?:{pattern})$")).expect("the pattern is valid")
}

/// A pattern for any one of `words`.
fn any_of(words: &str) -> String {
    words.split_whitespace().map(|word| word.replace('*', "[a-z0-9-]*")).collect::<Vec<_>>().join("|")
}

static LEVEL: LazyLock<Regex> = LazyLock::new(|| whole("-O(?:=?[0-9]|[szg]|fast)?"));
static PLAIN_VALUE: LazyLock<Regex> = LazyLock::new(|| whole(WORD));
static MACHINE_OPTION: LazyLock<Regex> = LazyLock::new(|| whole("--?(?:mtriple|march|mcpu|mtune|mattr|target-abi)"));
static OPTION: LazyLock<Regex> = LazyLock::new(|| {
    let families = any_of(OPTION_FAMILIES);
    whole(&format!(
        "--?(?:(?:{families})-[A-Za-z0-9-]+|[a-z0-9-]+-(?:threshold|limit)|regalloc|stackrealign)(?:={WORD})?"
    ))
});
static DRIVER_FLAG: LazyLock<Regex> = LazyLock::new(|| {
    let shapes = [
        format!("-f(?:no-[A-Za-z0-9_+-]+|{})(?:={WORD})?", any_of(FEATURES)),
        "-f(?:file|macro|debug)-prefix-map=.*".to_owned(),
        format!("-m[a-zA-Z0-9][a-z0-9.-]*(?:={WORD})?"),
        format!("--?(?:target|std|stdlib|rtlib)={WORD}|--param=[a-z-]+=[0-9]+"),
        format!("-cl-(?:std={WORD}|{})", any_of(OPENCL_OPTIONS)),
        "-W[a-z0-9+#=-]*|-Wp,-[DU][A-Za-z0-9_=]+".to_owned(),
        "-g(?:[0-3]|gdb[0-3]?|dwarf(?:-[0-9])?|line-tables-only|no-[a-z-]+)?|-G=?[0-9]+".to_owned(),
        "-(?:S|w|ansi|pedantic|pthread|static|Qunused-arguments|nostd(?:inc|inc[+][+]|lib|libinc)|nogpu(?:lib|inc))"
            .to_owned(),
    ];
    whole(&shapes.join("|"))
});
/// These start with `-m`, as the flags that describe a machine do, but they do other things.
static NOT_OF_MACHINE: LazyLock<Regex> =
    LazyLock::new(|| whole("-m(?:llvm|mlir|odule|ulti-lib|link|igrat|ain-file|t-migrate).*"));
/// The flags of `clang -cc1` that stand for those of llc.
static FRONT_END_FLAG: LazyLock<Regex> = LazyLock::new(|| {
    whole("-(?:S|w|disable-llvm-passes|disable-O0-optnone|no-integrated-as|Wno-override-module|ffp-contract=[a-z-]+)")
});
static FRONT_END_SETTING: LazyLock<Regex> =
    LazyLock::new(|| whole("-(?:triple|target-(?:cpu|feature|abi)|tune-cpu|mfloat-abi|mrelocation-model)"));

/// The flags that name a folder of headers.
const HEADER_FOLDERS: [&str; 4] = ["-I", "-iquote", "-isystem", "-idirafter"];
const SYSTEM_ROOTS: [&str; 2] = ["--sysroot", "-isysroot"];
const WORKING_FOLDER: [&str; 1] = ["-working-directory"];

/// What allowed flags do beyond choosing code. A source may use these to read files, so it is checked under them.
#[derive(Default)]
pub struct FlagEffects {
    pub header_folders: Vec<String>,
    /// The flags without those that name these folders.
    pub without_header_folders: Vec<String>,
    pub system_root: Option<String>,
    pub working_folder: Option<String>,
    /// The flags define a macro whose value is more than a name or a number.
    pub defines_code: bool,
    /// The flags say what language the source is in.
    pub names_language: bool,
}

impl FlagEffects {
    /// Whether the flags can bring no text into the source.
    pub fn is_none(&self) -> bool {
        self.header_folders.is_empty() && self.system_root.is_none() && !self.defines_code
    }
}

fn is_allowed_option(word: &str) -> bool {
    let is_about_files = word.split(['-', '=', ',']).any(|part| FILE_WORDS.split_whitespace().any(|it| it == part));
    match word.split_once('=') {
        Some((name, value)) if MACHINE_OPTION.is_match(name) => PLAIN_VALUE.is_match(value),
        _ => OPTION.is_match(word) && !is_about_files,
    }
}

/// The words of a command line that are still to be checked.
struct RemainingWords<'a> {
    rest: &'a [String],
}

impl<'a> RemainingWords<'a> {
    fn next(&mut self) -> Option<&'a str> {
        self.rest.split_off_first().map(String::as_str)
    }

    /// The value of `word`, if it is one of `names` with its value joined to it or in the next word. A value that
    /// looks like a flag or a response file might be taken for one.
    fn value_of(&mut self, word: &'a str, names: &[&str]) -> Option<&'a str> {
        let joined = names.iter().find_map(|name| word.strip_prefix(name))?;
        let value = if joined.is_empty() { self.next()? } else { joined.strip_prefix('=').unwrap_or(joined) };
        (!value.starts_with(['-', '@'])).then_some(value)
    }

    /// Takes the next word, and says whether it is a value without a path.
    fn takes_plain_value(&mut self) -> bool {
        self.next().is_some_and(|value| PLAIN_VALUE.is_match(value) && !value.starts_with('-'))
    }

    /// Takes the value of a front end's setting. It may start with a dash, as a feature does that is switched off.
    fn takes_setting(&mut self) -> bool {
        self.next().is_some_and(|value| PLAIN_VALUE.is_match(value) && !value.starts_with("-O"))
    }

    fn allows_for_llc(&mut self, word: &str) -> bool {
        match word {
            "-mllvm" => self.next().is_some_and(is_allowed_option),
            _ if MACHINE_OPTION.is_match(word) => self.takes_plain_value(),
            _ => LEVEL.is_match(word) || is_allowed_option(word),
        }
    }

    fn allows_for_front_end(&mut self, word: &str) -> bool {
        match word {
            "-mllvm" => self.next().is_some_and(is_allowed_option),
            _ if FRONT_END_SETTING.is_match(word) => self.takes_setting(),
            _ => LEVEL.is_match(word) || FRONT_END_FLAG.is_match(word),
        }
    }

    fn allows_for_driver(&mut self, word: &'a str, effects: &mut FlagEffects) -> bool {
        let starts = |names: &[&str]| names.iter().any(|name| word.starts_with(name));
        match word {
            "-mllvm" => self.next().is_some_and(is_allowed_option),
            "-Xclang" => match self.next() {
                Some(inner) if FRONT_END_SETTING.is_match(inner) => {
                    self.next() == Some("-Xclang") && self.takes_setting()
                }
                inner => inner.is_some_and(|inner| FRONT_END_FLAG.is_match(inner)),
            },
            "-target" | "-meabi" | "-mthread-model" | "-G" => self.takes_plain_value(),
            _ if starts(&["-mllvm="]) => is_allowed_option(&word["-mllvm=".len()..]),
            _ if starts(&["-x"]) => {
                effects.names_language = true;
                matches!(self.value_of(word, &["-x"]), Some("c" | "c++" | "cl"))
            }
            _ if starts(&["-D", "-U"]) => self.value_of(word, &["-D", "-U"]).is_some_and(|definition| {
                let is_simple =
                    definition.chars().all(|letter| letter.is_ascii_alphanumeric() || "_=.".contains(letter));
                effects.defines_code |= !is_simple || definition.contains("asm") || definition.contains("_Pragma");
                true
            }),
            _ if starts(&HEADER_FOLDERS) => {
                let folder = self.value_of(word, &HEADER_FOLDERS);
                effects.header_folders.extend(folder.map(str::to_owned));
                folder.is_some()
            }
            _ if starts(&SYSTEM_ROOTS) => {
                effects.system_root = self.value_of(word, &SYSTEM_ROOTS).map(str::to_owned);
                effects.system_root.is_some()
            }
            _ if starts(&WORKING_FOLDER) => {
                effects.working_folder = self.value_of(word, &WORKING_FOLDER).map(str::to_owned);
                effects.working_folder.is_some()
            }
            _ => {
                effects.defines_code |= starts(&["-Wp,"]);
                LEVEL.is_match(word) || (DRIVER_FLAG.is_match(word) && !NOT_OF_MACHINE.is_match(word))
            }
        }
    }
}

/// What `flags` do beyond choosing code. The error is the first of them that is not allowed, with its value.
pub fn allowed_effects(driver: Driver, flags: &[String]) -> Result<FlagEffects, String> {
    let (mut words, mut effects) = (RemainingWords { rest: flags }, FlagEffects::default());
    // Without an llc, its flags are given to clang's back end.
    let is_front_end = driver == Driver::Llc && flags.first().is_some_and(|first| first == FRONT_END);
    if is_front_end {
        words.next();
    }
    loop {
        let start = words.rest;
        let Some(word) = words.next() else { return Ok(effects) };
        let is_allowed = match driver {
            Driver::Llc if is_front_end => words.allows_for_front_end(word),
            Driver::Llc => words.allows_for_llc(word),
            Driver::Clang => words.allows_for_driver(word, &mut effects),
        };
        let flag = &start[..start.len() - words.rest.len()];
        if !is_allowed || flag.iter().any(|word| word.contains(char::is_control)) {
            return Err(flag.join(" "));
        }
        if !HEADER_FOLDERS.iter().any(|name| word.starts_with(name)) {
            effects.without_header_folders.extend_from_slice(flag);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{profile::TargetSettings, target};

    fn refused(driver: Driver, line: &str) -> Option<String> {
        allowed_effects(driver, &line.split(' ').map(str::to_owned).collect::<Vec<_>>()).err()
    }

    #[test]
    fn what_builds_usually_pass_is_allowed() {
        let clang = "--target=arm-none-eabi -target thumbv8.1m.main -mcpu=cortex-m55+nofp -mthumb -Os -g3 -std=gnu11 \
            -Wall -Wno-error=unused -ffunction-sections -fno-builtin-memcpy -ffp-contract=fast -fstack-protector-strong \
            -DA -D B=(1+2) -I inc -I/opt/x -iquote/src --sysroot=/opt/arm -isystem sys -working-directory=/build -x c++ \
            -x cl -cl-std=CL2.0 -cl-mad-enable \
            -mllvm -force-vector-width=4 -mllvm=-disable-lsr -Xclang -target-feature -Xclang -sve -fPIC -S";
        assert_eq!(refused(Driver::Clang, clang), None);
        let llc = "-mtriple aarch64 --mattr=-sve,+neon -O3 -relocation-model=pic -start-after=finalize-isel -fast-isel";
        assert_eq!(refused(Driver::Llc, llc), None);
        assert_eq!(refused(Driver::Llc, "-cc1 -S -O2 -triple hexagon -target-feature -hvx -mllvm -disable-lsr"), None);
    }

    #[test]
    fn every_flag_of_the_built_in_targets_is_allowed() {
        for settings in target::all().iter().map(|&target| TargetSettings::of(target)) {
            for driver in [Driver::Clang, Driver::Llc] {
                for flags in settings.cpus.iter().map(|cpu| cpu.flags(driver)) {
                    let flips = settings.transforms.iter().flat_map(|transform| {
                        [transform.flip(&flags), flags.spell(transform.or_flags.as_deref().unwrap_or_default())]
                            .concat()
                    });
                    assert_eq!(allowed_effects(driver, &flags.with(flips).flags).err(), None);
                }
            }
        }
    }

    #[test]
    fn what_reads_writes_or_runs_is_named() {
        let clang = "-fplugin=p -fpass-plugin=p @words --config=c -Bbin -o -MD -MFdeps -include -imacros -save-temps \
            -ftime-trace -fprofile-use=p -fsanitize-ignorelist=l -fmodules -fembed-offload-object=o -Wp,-MD,deps \
            -Wa,-al -module-dependency-dir -mllvm=-load=p -specs=s -wrapper -gsplit-dwarf -xir other.c -cc1 -mllvm -D";
        for flag in clang.split(' ') {
            assert_eq!(refused(Driver::Clang, &format!("-O2 {flag}")).as_deref(), Some(flag));
        }
        for pair in ["-Xclang -load", "-mllvm -info-output-file=1", "-I @words", "-meabi -I", "-Xclang -O2", "-D A\nB"]
        {
            assert_eq!(refused(Driver::Clang, pair).as_deref(), Some(pair));
        }
        let llc = "-load=p --load-pass-plugin=p -o=1 -time-trace -pass-remarks-output=r -split-dwarf-output=1 \
            -run-pass=dot-machine-cfg -amdgpu-module-splitting-log-dir=d -view-isel-dags -exec-on-ir-change=sh @words";
        for flag in llc.split(' ') {
            assert_eq!(refused(Driver::Llc, flag).as_deref(), Some(flag));
        }
    }
}
