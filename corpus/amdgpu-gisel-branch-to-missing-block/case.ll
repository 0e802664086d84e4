; invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx1200 -mllvm -global-isel -mllvm -global-isel-abort=0 case.ll
;   symptom   the assembler rejects `s_branch .LBB0_7`: undefined label '.LBB0_7'
;   cured by  -global-isel=0 (global-isel)
;   needs     loop; branch; early exit; lanes going different ways
;   input     lane 0 of 32
;   run()     must return 0x1bbcd880
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %acc.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %acc.at = getelementptr i32, ptr addrspace(1) %acc.row, i32 %lane
  %acc = load i32, ptr addrspace(1) %acc.at
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 772
  %a.at = getelementptr i8, ptr addrspace(1) %a.row, i32 %lane
  %a.byte = load i8, ptr addrspace(1) %a.at
  %a = trunc i8 %a.byte to i1
  %u.row = getelementptr i8, ptr addrspace(1) %buffer, i32 256
  %u.byte = load i8, ptr addrspace(1) %u.row
  %u = trunc i8 %u.byte to i1
  %b.row = getelementptr i8, ptr addrspace(1) %buffer, i32 840
  %b.at = getelementptr i8, ptr addrspace(1) %b.row, i32 %lane
  %b.byte = load i8, ptr addrspace(1) %b.at
  %b = trunc i8 %b.byte to i1
  %u2.row = getelementptr i8, ptr addrspace(1) %buffer, i32 288
  %u2 = load i32, ptr addrspace(1) %u2.row
  br i1 %u, label %then, label %join
then:
  br i1 %b, label %next, label %return
next:
  br label %loop
loop:
  %test = icmp ult i32 0, %u2
  br i1 %test, label %loop, label %exit
exit:
  br label %join
join:
  %acc.1 = phi i32 [ %u2, %exit ], [ %acc, %entry ]
  br i1 %u, label %then2, label %join2
then2:
  br i1 %a, label %next2, label %return
next2:
  br label %join2
join2:
  br label %return
return:
  %acc.2 = phi i32 [ %acc, %then ], [ %acc.1, %then2 ], [ %acc.1, %join2 ]
  store i32 %acc.2, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
