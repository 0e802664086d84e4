//! Runs GPU kernels on this machine, one lane after another, with LLVM's `lli`.

use std::{fmt::Write, fs, path::PathBuf, process::Command, sync::atomic::AtomicBool, time::Duration};

use itertools::Itertools;

use crate::{
    machine::{Buffer, Invocation, Outcome, wave},
    program::{ir::edits::without_inline_assembly, kernel::Waves},
    support::process::{self, CpuAccount},
    toolchain::{
        Utility,
        emulator::{EmulatorError, Missing},
    },
};

const TIME_LIMIT: Duration = Duration::from_secs(600);

/// The fixed part of the main module. Its `wave` calls a kernel once for each lane, and then writes the buffer to
/// standard output.
const DRIVER: &str = "@lane = global i32 0
declare i64 @write(i32, ptr, i64)

define i32 @lane_number() {
  %lane = load i32, ptr @lane
  ret i32 %lane
}

define void @wave(ptr %kernel, ptr %buffer, i64 %bytes, i32 %lanes) {
entry:
  br label %loop
loop:
  %lane = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %lane, ptr @lane
  call void %kernel(ptr %buffer)
  %next = add i32 %lane, 1
  %more = icmp ult i32 %next, %lanes
  br i1 %more, label %loop, label %done
done:
  %written = call i64 @write(i32 1, ptr %buffer, i64 %bytes)
  ret void
}
";

/// Stands in for an emulator on a target that has none.
pub struct Host {
    lli: PathBuf,
    waves: &'static dyn Waves,
}

impl Host {
    pub fn find(waves: &'static dyn Waves) -> Result<Self, Missing> {
        Ok(Self { lli: Utility::INTERPRETER.require()?, waves })
    }

    /// A copy of a generated module that the host can run. What only the GPU target understands is removed.
    fn copy(&self, module: &str) -> String {
        let spaces = [self.waves.buffer_address_space(), self.waves.stack_address_space()];
        let spaces = spaces.map(|space| [", ", " "].map(|before| format!("{before}addrspace({space})")));
        let dropped = spaces.iter().flatten().map(String::as_str).chain([self.waves.kernel_convention(), " inreg"]);
        let text = without_inline_assembly(module);
        dropped.fold(text, |text, word| text.replace(word, "")).replace(self.waves.lane_intrinsic(), "lane_number")
    }

    /// Runs each call, and returns its outcome. Each call must have exactly one buffer.
    pub fn run(
        &self,
        modules: &[&str],
        calls: &[(&str, &Invocation)],
        cancel: &AtomicBool,
    ) -> Result<Vec<Outcome>, EmulatorError> {
        let mut driver = DRIVER.to_owned();
        let mut main = String::from("define i32 @main() {\n");
        calls.iter().map(|(name, _)| name).unique().for_each(|name| _ = writeln!(driver, "declare void @{name}(ptr)"));
        for (number, (name, invocation)) in calls.iter().enumerate() {
            let bytes = &invocation.buffers[0].bytes;
            let size = bytes.len();
            let lanes = wave::lanes(invocation.vector_bits);
            let text = bytes.iter().format_with("", |byte, put| put(&format_args!("\\{byte:02X}")));
            _ = writeln!(driver, "@buffer{number} = global [{size} x i8] c\"{text}\", align 64");
            _ = writeln!(main, "  call void @wave(ptr @{name}, ptr @buffer{number}, i64 {size}, i32 {lanes})");
        }
        let folder = tempfile::Builder::new().prefix("lanefuzz-").tempdir()?;
        let files = (0..modules.len()).map(|number| format!("{number}.ll")).collect_vec();
        for (file, module) in files.iter().zip(modules) {
            fs::write(folder.path().join(file), self.copy(module))?;
        }
        fs::write(folder.path().join("main.ll"), driver + &main + "  ret i32 0\n}\n")?;
        let mut command = Command::new(&self.lli);
        command.current_dir(folder.path()).args(Utility::interpreter_arguments("main.ll", &files));
        let finished = process::run(&mut command, TIME_LIMIT, CpuAccount::Emulator, cancel)?;

        let mut output = &finished.stdout[..];
        let outcomes = calls.iter().map(|(_, invocation)| {
            let Buffer { element, bytes } = &invocation.buffers[0];
            let buffer = Buffer { element: *element, bytes: output.split_off(..bytes.len())?.to_vec() };
            Some(Outcome { result: Vec::new(), buffers: vec![buffer] })
        });
        let outcomes: Option<_> = outcomes.collect();
        outcomes.ok_or_else(|| EmulatorError::Failed {
            program: self.lli.display().to_string(),
            message: finished.stderr.clone(),
        })
    }
}
