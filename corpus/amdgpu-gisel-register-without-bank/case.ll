; invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx1200 -mllvm -global-isel -mllvm -global-isel-abort=0 -mllvm -verify-machineinstrs case.ll
;   symptom   Bad machine code: Generic virtual register must have a bank in a RegBankSelected function
;   cured by  -global-isel=0 (global-isel)
;   needs     or or xor; xor
;   input     lane 0 of 32
;   run()     must return 0x0000d880
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %a.at = getelementptr i16, ptr addrspace(1) %a.row, i32 %lane
  %a = load i16, ptr addrspace(1) %a.at
  %b.row = getelementptr i8, ptr addrspace(1) %buffer, i32 644
  %b.at = getelementptr i16, ptr addrspace(1) %b.row, i32 %lane
  %b = load i16, ptr addrspace(1) %b.at
  %x = sext i16 %b to i64
  %x2 = zext i16 %a to i64
  %x3 = xor i64 %x, %x2
  %x4 = xor i64 %x3, %x
  %high = lshr i64 %x4, 32
  %halves = add i64 %x4, %high
  %word = trunc i64 %halves to i32
  store i32 %word, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
