//! Writes kernels as machine IR (MIR), as it stands after instruction selection. The same text parses in every LLVM
//! release from 14 on. [`rows`] lists the instructions that a kernel may have.

mod rows;

use std::fmt::Write;

pub use self::rows::ROWS;
use crate::{
    machine::{Element, Type},
    program::{
        Features,
        kernel::{Intrinsic, Kernel, Op, Operand, OperandRole},
    },
};

/// The inputs that each kernel declines with an `amdgpu-no-` attribute. The only user SGPRs left are the address of the
/// arguments and, before it, any buffer descriptor of the stack.
const ATTRIBUTES: [&str; 9] = [
    "dispatch-ptr",
    "queue-ptr",
    "dispatch-id",
    "implicitarg-ptr",
    "flat-scratch-init",
    "workgroup-id-y",
    "workgroup-id-z",
    "workitem-id-y",
    "workitem-id-z",
];

/// The part of `machineFunctionInfo` for a CPU that reaches its stack through a buffer descriptor.
const BUFFER_SCRATCH: &str = "  scratchRSrcReg: '$sgpr0_sgpr1_sgpr2_sgpr3'
  argumentInfo:
    privateSegmentBuffer: { reg: '$sgpr0_sgpr1_sgpr2_sgpr3' }
    workGroupIDX: { reg: '$sgpr6' }
    privateSegmentWaveByteOffset: { reg: '$sgpr7' }";
/// The part of `machineFunctionInfo` for a CPU that reaches its stack with scratch instructions.
const FLAT_SCRATCH: &str = "  argumentInfo:
    workGroupIDX: { reg: '$sgpr2' }";

/// Writes a MIR file, and returns it with the offset at which each kernel's body starts.
pub fn module(features: &Features, kernels: &[(String, &Kernel)]) -> (String, Vec<usize>) {
    let mut out = String::from("--- |\n");
    for (name, kernel) in kernels {
        // LLVM 15 to 18 reserve all accumulators in a function whose IR cannot use one.
        let is_accumulating = |op| matches!(op, Op::Intrinsic(row) if row.feature == Some("accumulators"));
        let uses_accumulators = kernel.operations().any(|operation| is_accumulating(operation.op));
        let claim = if uses_accumulators { "    call void asm \"\", \"~{a0}\"()\n" } else { "" };
        _ = writeln!(
            out,
            "  define amdgpu_kernel void @{name}(ptr addrspace(1) %buffer) #0 {{\n{claim}    ret void\n  }}"
        );
    }
    _ = writeln!(out, "  attributes #0 = {{ \"amdgpu-no-{}\" }}\n...", ATTRIBUTES.join("\" \"amdgpu-no-"));
    let mut starts = Vec::with_capacity(kernels.len());
    for (name, kernel) in kernels {
        starts.push(out.len());
        let values = vec![String::new(); kernel.variables.len()];
        Writer { out: &mut out, features, values, constants: Vec::new(), registers: 0 }.function(name, kernel);
    }
    (out, starts)
}

/// Writes the body of one kernel.
struct Writer<'a> {
    out: &'a mut String,
    features: &'a Features,
    /// The virtual register or subregister that holds each variable.
    values: Vec<String>,
    /// The register of each constant so far, so that a constant that is used twice is made once.
    constants: Vec<(Operand, String)>,
    /// The number of templates written so far, which makes the names of their registers unique.
    registers: usize,
}

impl Writer<'_> {
    fn has(&self, extension: &str) -> bool {
        self.features.extensions.iter().any(|own| own == extension)
    }

    /// The register class for a value of type `ty`.
    fn class(&self, ty: Type) -> &'static str {
        match (ty.is_vector(), ty.element().bits) {
            (false, 64) => "sreg_64",
            (false, _) => "sreg_32",
            // The CPUs that have accumulators want pairs at even numbers.
            (true, 64) if self.has("accumulators") => "vreg_64_align2",
            (true, 64) => "vreg_64",
            (true, _) => "vgpr_32",
        }
    }

    /// Writes the lines of a template, which has semicolons between them, and returns the register with the result.
    ///
    /// | placeholder | stands for |
    /// |---|---|
    /// | `$0` to `$3` | the operands |
    /// | `$d` | a new register for the result, with its class |
    /// | `$t` to `$w` | new temporary registers |
    /// | `$m` | the register class of a lane mask |
    ///
    /// A template without `$d` may end in a line that only names the result, such as `$t.sub2`.
    fn write(&mut self, template: &str, operands: &[String], ty: Type) -> String {
        self.registers += 1;
        let mut result = format!("%r{}", self.registers);
        let mask = if self.features.vector_bits == [32 * 32] { "sreg_32_xm0_xexec" } else { "sreg_64_xexec" };
        let mut parts = template.split('$');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            _ = match part.split_at(1) {
                ("d", rest) => write!(text, "{result}:{}{rest}", self.class(ty)),
                ("m", rest) => write!(text, "{mask}{rest}"),
                (letter @ ("t" | "u" | "v" | "w"), rest) => write!(text, "%{letter}{}{rest}", self.registers),
                (digit, rest) => match digit.parse::<usize>() {
                    Ok(position) => write!(text, "{}{rest}", operands[position]),
                    Err(_) => write!(text, "${part}"),
                },
            };
        }
        for line in text.split(';').map(str::trim) {
            match line.contains(' ') {
                true => self.out.extend(["    ", line, "\n"]),
                false => result = line.to_owned(),
            }
        }
        result
    }

    /// The register that holds an operand. A constant is first moved into one.
    fn register(&mut self, operand: &Operand) -> String {
        let (ty, bits) = match operand {
            Operand::Var(var) => return self.values[var.0].clone(),
            Operand::Constant(ty, lanes) => (*ty, lanes[0]),
        };
        if let Some((_, register)) = self.constants.iter().find(|(known, _)| known == operand) {
            return register.clone();
        }
        let number = Element::signed(ty.element().bits).value(bits);
        let template = match (ty.is_vector(), ty.element().bits) {
            (false, 64) if (-16..=64).contains(&number) => "$d = S_MOV_B64 $0",
            (false, 64) => "$d = S_MOV_B64_IMM_PSEUDO $0",
            (false, _) => "$d = S_MOV_B32 $0",
            (true, 64) => "$d = V_MOV_B64_PSEUDO $0, implicit $exec",
            (true, _) => "$d = V_MOV_B32_e32 $0, implicit $exec",
        };
        let register = self.write(template, &[number.to_string()], ty);
        self.constants.push((operand.clone(), register.clone()));
        register
    }

    /// Writes one of the [`ROWS`], and returns the register with its result.
    fn instruction(&mut self, row: &Intrinsic, operands: &[Operand]) -> String {
        let operands = row.slots.iter().zip(operands).map(|(slot, operand)| match (&slot.role, operand) {
            (OperandRole::Immediate(_), Operand::Constant(ty, lanes)) => ty.element().value(lanes[0]).to_string(),
            _ => self.register(operand),
        });
        let operands: Vec<_> = operands.collect();
        self.write(row.c_template.as_deref().unwrap_or_default(), &operands, row.result)
    }

    /// Writes a kernel, which loads its inputs from the buffer, computes, and stores one word for each lane.
    fn function(&mut self, name: &str, kernel: &Kernel) {
        let (scratch, arguments) =
            if self.has("buffer-scratch") { (BUFFER_SCRATCH, "$sgpr4_sgpr5") } else { (FLAT_SCRATCH, "$sgpr0_sgpr1") };
        _ = writeln!(
            self.out,
            "---
name: {name}
tracksRegLiveness: true
machineFunctionInfo:
  isEntryFunction: true
  explicitKernArgSize: 8
  maxKernArgAlign: 8
  stackPtrOffsetReg: '$sgpr32'
{scratch}
    kernargSegmentPtr: {{ reg: '{arguments}' }}
    workItemIDX: {{ reg: '$vgpr0' }}
body: |
  bb.0:
    liveins: $vgpr0, {arguments}

    %arguments:sgpr_64 = COPY {arguments}
    %lane:vgpr_32 = COPY $vgpr0
    %buffer:sgpr_64 = S_LOAD_DWORDX2_IMM %arguments, 0, 0 :: (invariant load (s64), addrspace 4)
    %own:vgpr_32 = V_LSHLREV_B32_e64 2, %lane, implicit $exec"
        );
        for (var, place) in kernel.parameter_sources() {
            let template = match (place.is_per_lane, place.bytes) {
                (false, 8) => "$t:sreg_64_xexec = S_LOAD_DWORDX2_IMM %buffer, $0, 0 :: (load (s64), addrspace 1); $t",
                (false, _) => "$t:sreg_32_xm0_xexec = S_LOAD_DWORD_IMM %buffer, $0, 0 :: (load (s32), addrspace 1); $t",
                (true, 8) => {
                    "$t:vgpr_32 = V_LSHLREV_B32_e64 3, %lane, implicit $exec; \
                     $d = GLOBAL_LOAD_DWORDX2_SADDR %buffer, $t, $0, 0, implicit $exec :: (load (s64), addrspace 1)"
                }
                (true, _) => {
                    "$d = GLOBAL_LOAD_DWORD_SADDR %buffer, %own, $0, 0, implicit $exec :: (load (s32), addrspace 1)"
                }
            };
            self.values[var.0] = self.write(template, &[place.offset.to_string()], kernel.ty(var));
        }
        for operation in kernel.operations() {
            let value = match operation.op {
                Op::Intrinsic(row) => self.instruction(row, &operation.operands),
                _ => self.register(&operation.operands[0]),
            };
            if let Some(target) = operation.target {
                self.values[target.0] = value;
            }
        }
        if let Some((result, ty)) = kernel.result.zip(kernel.result_type()) {
            let sum = ROWS.iter().find(|row| row.family == "sum" && row.slots[0].ty == ty && row.result != ty);
            let word = match sum {
                Some(sum) => self.instruction(sum, &[result.into(), Operand::constant(sum.result, 0)]),
                None => self.register(&result.into()),
            };
            let store =
                "GLOBAL_STORE_DWORD_SADDR %own, $0, %buffer, 0, 0, implicit $exec :: (store (s32), addrspace 1)";
            self.write(store, &[word], ty);
        }
        self.out.push_str("    S_ENDPGM 0\n...\n");
    }
}
