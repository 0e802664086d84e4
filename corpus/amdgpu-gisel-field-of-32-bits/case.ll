; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx942 -mllvm -global-isel -mllvm -global-isel-abort=0 case.ll
;   cured by  -global-isel=0 (global-isel)
;   needs     and; shr
;   input     lane 0 of 64
;   lane               0           1           2           3           4           5           6           7   of buffer
;   expected  0x8dde6c40  0xac15e5f1  0xca4d5fa2  0xe884d953  0x86bc5304  0xa4f3ccb5  0xc32b4666  0xe162c017
;   actual           0x0         0x0         0x0         0x0         0x0         0x0         0x0         0x0
;             ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^
;   run()     returns 0x00000000, not 0x8dde6c40
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %a.at = getelementptr i64, ptr addrspace(1) %a.row, i32 %lane
  %a = load i64, ptr addrspace(1) %a.at
  %x = lshr i64 %a, 1
  %x2 = and i64 %x, 4294967295
  %high = lshr i64 %x2, 32
  %halves = add i64 %x2, %high
  %word = trunc i64 %halves to i32
  store i32 %word, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
