; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx942 -mllvm -global-isel -mllvm -global-isel-abort=0 case.ll
;   symptom   illegal VGPR to SGPR copy
;   cured by  -global-isel=0 (global-isel)
;   needs     branch; early exit; lanes going different ways; and or min; icmp-ne
;   input     lane 0 of 64
;   run()     must return 0x00000000
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %u.row = getelementptr i8, ptr addrspace(1) %buffer, i32 488
  %u = load i64, ptr addrspace(1) %u.row
  %acc.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %acc.at = getelementptr i8, ptr addrspace(1) %acc.row, i32 %lane
  %acc.byte = load i8, ptr addrspace(1) %acc.at
  %acc = trunc i8 %acc.byte to i1
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 580
  %a.at = getelementptr i8, ptr addrspace(1) %a.row, i32 %lane
  %a.byte = load i8, ptr addrspace(1) %a.at
  %a = trunc i8 %a.byte to i1
  %b.row = getelementptr i8, ptr addrspace(1) %buffer, i32 648
  %b.at = getelementptr i8, ptr addrspace(1) %b.row, i32 %lane
  %b.byte = load i8, ptr addrspace(1) %b.at
  %b = trunc i8 %b.byte to i1
  br i1 %b, label %next, label %return
next:
  br i1 %a, label %then, label %join
then:
  %x = and i64 %u, 1
  %test = icmp ne i64 %x, 0
  br i1 %test, label %next2, label %return
next2:
  br label %join
join:
  br label %return
return:
  %acc.1 = phi i1 [ %acc, %entry ], [ %a, %then ], [ %a, %join ]
  %word = zext i1 %acc.1 to i32
  store i32 %word, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
