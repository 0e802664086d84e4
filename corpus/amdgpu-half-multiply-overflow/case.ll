; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx90a case.ll
;   cured by  no transform's flag
;   needs     mul-overflows
;   input     lane 0 of 64
;   lane        0    1    2    3    4    5    6    7   of buffer
;   expected  0x1  0x1  0x1  0x1  0x1  0x1  0x1  0x1
;   actual    0x0  0x0  0x0  0x1  0x0  0x1  0x1  0x0
;             ^^^  ^^^  ^^^       ^^^            ^^^
;   run()     returns 0x00000000, not 0x00000001
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %a.at = getelementptr i16, ptr addrspace(1) %a.row, i32 %lane
  %a = load i16, ptr addrspace(1) %a.at
  %t = call {i16, i1} @llvm.smul.with.overflow.i16(i16 %a, i16 %a)
  %t2 = extractvalue {i16, i1} %t, 1
  %x = zext i1 %t2 to i16
  %word = zext i16 %x to i32
  store i32 %word, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare {i16, i1} @llvm.smul.with.overflow.i16(i16, i16)
