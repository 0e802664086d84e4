//! Makes LLVM print which passes it runs and what each does, and runs one pass alone.

use super::{brief, dumps::optional_pass, pipeline::Pipeline};
use crate::{
    program::Language,
    toolchain::{Build, Flags, Refusal, Source, Tool, Toolchain, ToolchainError, Version},
};

patterns! {
    ERROR = r"(?m)^(?:LLVM ERROR|(?:\S+: )?(?:fatal )?error): ";
    BROKEN_IR = "^Broken (?:function|module) found";
}

/// The limit -1 stands for none, but with it some releases list no pass.
const NO_LIMIT: u32 = i32::MAX as u32 - 1;

/// Asks a compiler about the passes that it runs on one source. Each question costs a compilation.
#[derive(Clone, Copy)]
pub struct PassInspector<'a> {
    pub toolchain: &'a Toolchain,
    pub flags: &'a Flags,
    pub source: Source<'a>,
    /// Only the passes over these functions are listed. If there are none, all are.
    pub functions: &'a [String],
}

impl PassInspector<'_> {
    /// What the compiler writes to standard error under more of LLVM's options, up to its first error. It announces
    /// each pass that can be left out.
    fn log(&self, options: &[String]) -> Result<String, ToolchainError> {
        let flags = if self.flags.limits_passes() { self.flags } else { &self.flags.stopping_after_pass(NO_LIMIT) };
        let mut log = self.toolchain.probe(&flags.with_llvm_options(options), self.source)?.warnings;
        if let Some(error) = ERROR.find(&log) {
            log.truncate(error.start());
        }
        Ok(log)
    }

    /// The log with the dumps that `options` ask for.
    fn dumps(&self, options: &[&str]) -> Result<String, ToolchainError> {
        let mut options = Vec::from_iter(options.iter().chain(&["-print-module-scope"]).map(|&it| it.to_owned()));
        if !self.functions.is_empty() {
            options.push(format!("-filter-print-funcs={}", self.functions.join(",")));
        }
        self.log(&options)
    }

    pub fn pipeline(&self) -> Result<Pipeline, ToolchainError> {
        Ok(Pipeline::read(&self.dumps(&["-print-before-all", "-print-after-all"])?))
    }

    /// A pipeline that [is brief](Pipeline::is_brief) if the compiler can print one, which takes a fifth of the time.
    pub fn brief_pipeline(&self) -> Result<Pipeline, ToolchainError> {
        let version = self.toolchain.tool_for(self.flags.driver).map_or("", |tool| &tool.version);
        let is_too_old = Version::of(version).major < brief::FIRST_RELEASE;
        if is_too_old || matches!(self.source, Source::Text(_, Language::Mir)) {
            return self.pipeline();
        }
        Pipeline::read_brief(&self.dumps(&brief::OPTIONS)?).map_or_else(|| self.pipeline(), Ok)
    }

    /// The passes that can be left out, in order, each after its number for [`Flags::stopping_after_pass`].
    pub fn optional_passes(&self) -> Result<Vec<(u32, String)>, ToolchainError> {
        let log = self.log(&[])?;
        Ok(log.lines().filter_map(optional_pass).map(|(number, name)| (number, name.to_owned())).collect())
    }
}

impl Refusal {
    /// Whether the verifier of IR has objected to what some earlier pass did.
    pub(crate) fn is_of_broken_ir(&self) -> bool {
        BROKEN_IR.is_match(&self.message)
    }

    /// The intrinsic for which the compiler has no instruction, if that is why it stops. The name lacks `llvm.`.
    pub(crate) fn unselected_intrinsic(&self) -> Option<&str> {
        self.message.strip_prefix("Cannot select: intrinsic %llvm.")
    }
}

type PassOutput = Result<String, Refusal>;

impl Toolchain {
    /// The IR after one pass of the optimiser alone, with LLVM's own options among `flags`. `None` if no `opt` is
    /// installed with the compiler.
    pub fn run_pass(&self, option: &str, flags: &Flags, ir: &str) -> Result<Option<PassOutput>, ToolchainError> {
        Ok(self.run_pass_as_typed(option, flags, ir)?.unzip().1)
    }

    /// The same, after the pass as `opt` was given it.
    pub(crate) fn run_pass_as_typed(
        &self,
        option: &str,
        flags: &Flags,
        ir: &str,
    ) -> Result<Option<(String, PassOutput)>, ToolchainError> {
        let beside = |tool: &Tool| {
            let path = tool.path.canonicalize().ok()?.with_file_name("opt");
            path.is_file().then(|| Tool { path, contents: Default::default(), ..tool.clone() })
        };
        let Some(optimiser) = self.llc.iter().chain(&self.clang).find_map(beside) else { return Ok(None) };
        let run = |pass: &str| {
            let arguments = [vec!["-S".to_owned(), format!("-passes={pass}")], flags.options_for_llc()].concat();
            let build = Build::new(&optimiser, arguments, self.cancel.clone());
            let compiled = build.compile(Source::Text(ir, Language::Ir), Build::PROBE_LIMIT)?;
            Ok::<_, ToolchainError>((pass.to_owned(), compiled.assembly))
        };
        // By itself, InstCombine stops with an error unless a second round would change nothing.
        Ok(Some(match run(option)? {
            (_, Err(refusal)) if refusal.stderr.contains("fixpoint") => run(&format!("{option}<no-verify-fixpoint>"))?,
            result => result,
        }))
    }
}
