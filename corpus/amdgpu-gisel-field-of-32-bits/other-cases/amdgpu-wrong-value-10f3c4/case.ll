; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx1100 -mllvm -global-isel -mllvm -global-isel-abort=0 case.ll
;   cured by  -mllvm -global-isel=0 (global-isel)
;   needs     shl; shr
;   input     lane 0 of 32
;   lane               0           1           2           3           4           5           6           7   of buffer
;   expected  0x73e8a462  0xecc68b25  0x65a471eb  0xde8258ae  0x57603f72  0xd03e2635  0x491c0cfb  0xc1f9f3be
;   actual           0x0         0x0         0x0         0x0         0x0         0x0         0x0         0x0
;             ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^
;   run()     returns 0x00000000, not 0x73e8a462
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %a.at = getelementptr i64, ptr addrspace(1) %a.row, i32 %lane
  %a = load i64, ptr addrspace(1) %a.at
  %x = shl i64 %a, 1
  %x2 = ashr i64 %x, 32
  %high = lshr i64 %x2, 32
  %halves = add i64 %x2, %high
  %word = trunc i64 %halves to i32
  store i32 %word, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
