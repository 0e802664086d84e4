; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O1 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx1200 case.ll
;   cured by  -mllvm -opt-bisect-limit=0 (optional-passes)
;   needs     reinterpret; shuffle
;   input     lane 0 of 32
;   lane              0          1          2          3          4          5          6          7   of buffer
;   expected        0x1  0x1000001  0x2000001  0x3000001  0x4000001  0x5000001  0x6000001  0x7000001
;   actual      0x10001  0x1010001  0x2010001  0x3010001  0x4010001  0x5010001  0x6010001  0x7010001
;             ^^^^^^^^^  ^^^^^^^^^  ^^^^^^^^^  ^^^^^^^^^  ^^^^^^^^^  ^^^^^^^^^  ^^^^^^^^^  ^^^^^^^^^
;   run()     returns 0x00010001, not 0x00000001
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %v = bitcast i32 %lane to <4 x i8>
  %v2 = shufflevector <4 x i8> %v, <4 x i8> <i8 1, i8 1, i8 1, i8 1>, <4 x i32> <i32 7, i32 2, i32 1, i32 0>
  %bits = bitcast <4 x i8> %v2 to i32
  store i32 %bits, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
