; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx1100 case.ll
;   cured by  no transform's flag
;   needs     swap-bytes
;   input     lane 0 of 32
;   lane               0           1           2           3           4           5           6           7   of buffer
;   expected  0xb22bb0d4  0x76108f4e  0x39f86cc6  0xfdde4b40  0xc1c628b8  0x85ad0731  0x4992e4aa   0xe7ac222
;   actual    0xb22b3b3b  0x7610aa78  0x39f819b4  0xfdde88f1  0xc1c5f72d  0x85ad6669  0x4992d5a6   0xe7a44e2
;             ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^
;   run()     returns 0xb22b3b3b, not 0xb22bb0d4
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %acc.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %acc.at = getelementptr i64, ptr addrspace(1) %acc.row, i32 %lane
  %acc = load i64, ptr addrspace(1) %acc.at
  %acc.1 = call i64 @llvm.bswap.i64(i64 %acc)
  %high = lshr i64 %acc.1, 32
  %halves = add i64 %acc.1, %high
  %word = trunc i64 %halves to i32
  store i32 %word, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.bswap.i64(i64)
