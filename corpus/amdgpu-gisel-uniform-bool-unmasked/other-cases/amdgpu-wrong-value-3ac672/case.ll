; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx1200 -target-feature +wavefrontsize64 -mllvm -global-isel -mllvm -global-isel-abort=0 case.ll
;   cured by  -mllvm -global-isel=0 (global-isel)
;   needs     branch
;   input     lane 3 of 64
;   lane        0    1    2    3    4    5    6    7   of buffer
;   expected  0x0  0x0  0x0  0x0  0x0  0x0  0x0  0x0
;   actual    0x0  0x0  0x0  0x1  0x1  0x0  0x0  0x1
;                            ^^^  ^^^            ^^^
;   run()     returns 0x00000001, not 0x00000000
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %u.row = getelementptr i8, ptr addrspace(1) %buffer, i32 264
  %u.byte = load i8, ptr addrspace(1) %u.row
  %u = trunc i8 %u.byte to i1
  %acc.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %acc.at = getelementptr i8, ptr addrspace(1) %acc.row, i32 %lane
  %acc.byte = load i8, ptr addrspace(1) %acc.at
  %acc = trunc i8 %acc.byte to i1
  %acc.1 = and i1 %acc, %u
  br i1 %u, label %join, label %else
else:
  br label %done
done:
  br label %join
join:
  %word = zext i1 %acc.1 to i32
  store i32 %word, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
