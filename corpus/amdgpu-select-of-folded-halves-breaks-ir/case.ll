; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx1100 case.ll
;   symptom   Broken function found, compilation aborted!
;   cured by  -amdgpu-scalar-ir-passes=0 (scalar-ir-passes)
;   needs     add, and, or or 2 others; div, rem, saturating-sub or 3 others
;   input     lane 0 of 32
;   run()     must return 0x00000002
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %a.at = getelementptr <2 x i16>, ptr addrspace(1) %a.row, i32 %lane
  %a = load <2 x i16>, ptr addrspace(1) %a.at
  %b.row = getelementptr i8, ptr addrspace(1) %buffer, i32 772
  %b.at = getelementptr i16, ptr addrspace(1) %b.row, i32 %lane
  %b = load i16, ptr addrspace(1) %b.at
  %x = xor i16 %b, %b
  %x2 = zext i16 %x to i32
  %v = bitcast i32 %x2 to <2 x i16>
  %mask = icmp sle <2 x i16> %v, %a
  %v2 = select <2 x i1> %mask, <2 x i16> %v, <2 x i16> <i16 1, i16 1>
  %x3 = bitcast <2 x i16> %v2 to i32
  %acc = add i32 1, %x3
  store i32 %acc, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
