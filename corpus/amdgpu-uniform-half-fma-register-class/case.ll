; invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx1200 -mllvm -global-isel -mllvm -global-isel-abort=0 -mllvm -verify-machineinstrs case.ll
;   symptom   Bad machine code: Illegal virtual register for instruction
;   cured by  no transform's flag
;   needs     fma
;   input     lane 0 of 32
;   run()     must return 0x00003b3d
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %u.row = getelementptr i8, ptr addrspace(1) %buffer, i32 368
  %u = load half, ptr addrspace(1) %u.row
  %x = call half @llvm.fma.f16(half %u, half %u, half 0.0)
  %bits = bitcast half %x to i16
  %word = zext i16 %bits to i32
  store i32 %word, ptr addrspace(1) %own
  ret void
}

declare half @llvm.fma.f16(half, half, half)
declare i32 @llvm.amdgcn.workitem.id.x()
