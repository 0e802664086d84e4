; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx1200 -mllvm -global-isel -mllvm -global-isel-abort=0 case.ll
;   cured by  -mllvm -global-isel=0 (global-isel)
;   needs     select
;   input     lane 0 of 32
;   lane               0           1           2           3           4           5           6           7   of buffer
;   expected         0x0         0x0         0x0         0x0         0x0         0x0         0x0         0x0
;   actual    0xd5b12ab1  0x4e8f1175  0xc76cf839  0x404adefd  0xb928c5c1  0x3206ac85  0xaae49349  0x23c27a0d
;             ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^
;   run()     returns 0xd5b12ab1, not 0x00000000
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %u.row = getelementptr i8, ptr addrspace(1) %buffer, i32 272
  %u.byte = load i8, ptr addrspace(1) %u.row
  %u = trunc i8 %u.byte to i1
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %a.at = getelementptr i64, ptr addrspace(1) %a.row, i32 %lane
  %a = load i64, ptr addrspace(1) %a.at
  %x = select i1 %u, i64 %a, i64 0
  %high = lshr i64 %x, 32
  %halves = add i64 %x, %high
  %word = trunc i64 %halves to i32
  store i32 %word, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
