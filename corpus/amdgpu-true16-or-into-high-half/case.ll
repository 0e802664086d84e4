; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx1100 case.ll
;   cured by  -opt-bisect-limit=0 (optional-passes)
;   needs     add or or or saturating-add or xor; and or leading-zeros or trailing-zeros; saturating-shl or shl
;   input     lane 0 of 32
;   lane            0        1        2        3        4        5        6        7   of buffer
;   expected      0x1      0x1  0x10001      0x1      0x1  0x10001  0x10001  0x10001
;   actual    0x10001  0x10001  0x10001  0x10001  0x10001  0x10001  0x10001  0x10001
;             ^^^^^^^  ^^^^^^^           ^^^^^^^  ^^^^^^^
;   run()     returns 0x00010001, not 0x00000001
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %a.at = getelementptr i16, ptr addrspace(1) %a.row, i32 %lane
  %a = load i16, ptr addrspace(1) %a.at
  %acc.row = getelementptr i8, ptr addrspace(1) %buffer, i32 644
  %acc.at = getelementptr i32, ptr addrspace(1) %acc.row, i32 %lane
  %acc = load i32, ptr addrspace(1) %acc.at
  %x = and i16 %a, 1
  %x2 = trunc i16 %x to i8
  %x3 = zext i8 %x2 to i32
  %x4 = shl i32 %x3, 16
  %acc.1 = add i32 1, %x4
  store i32 %acc.1, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
