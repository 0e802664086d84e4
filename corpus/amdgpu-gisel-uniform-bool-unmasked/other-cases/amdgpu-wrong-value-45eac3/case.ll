; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx1200 -mllvm -global-isel -mllvm -global-isel-abort=0 case.ll
;   cured by  -mllvm -global-isel=0 (global-isel)
;   needs     mask-or or mask-xor
;   input     lane 0 of 32
;   lane        0    1    2    3    4    5    6    7   of buffer
;   expected  0x0  0x0  0x0  0x0  0x0  0x0  0x0  0x0
;   actual    0x1  0x1  0x1  0x1  0x1  0x1  0x1  0x1
;             ^^^  ^^^  ^^^  ^^^  ^^^  ^^^  ^^^  ^^^
;   run()     returns 0x00000001, not 0x00000000
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %u.row = getelementptr i8, ptr addrspace(1) %buffer, i32 272
  %u.byte = load i8, ptr addrspace(1) %u.row
  %u = trunc i8 %u.byte to i1
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %a.at = getelementptr i8, ptr addrspace(1) %a.row, i32 %lane
  %a = load i8, ptr addrspace(1) %a.at
  %b.row = getelementptr i8, ptr addrspace(1) %buffer, i32 580
  %b.at = getelementptr i8, ptr addrspace(1) %b.row, i32 %lane
  %b = load i8, ptr addrspace(1) %b.at
  %test = icmp eq i8 %a, %b
  %test2 = xor i1 %u, %test
  %word = zext i1 %test2 to i32
  store i32 %word, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
