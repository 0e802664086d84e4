; invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx1100 -mllvm -global-isel -mllvm -global-isel-abort=0 -mllvm -verify-machineinstrs case.ll
;   symptom   Bad machine code: G_UNMERGE_VALUES source operand does not match vector destination operands
;   cured by  -global-isel=0 (global-isel)
;   needs     abs, add, add-overflows or 16 others; convert; reinterpret
;   input     lane 0 of 32
;   run()     must return 0x8f700852
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %u.row = getelementptr i8, ptr addrspace(1) %buffer, i32 456
  %u = load i64, ptr addrspace(1) %u.row
  %acc.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %acc.at = getelementptr <4 x i8>, ptr addrspace(1) %acc.row, i32 %lane
  %acc = load <4 x i8>, ptr addrspace(1) %acc.at
  %x = trunc i64 %u to i32
  %v = bitcast i32 %x to <4 x i8>
  %acc.1 = add <4 x i8> %v, %acc
  %bits = bitcast <4 x i8> %acc.1 to i32
  store i32 %bits, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
