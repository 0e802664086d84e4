; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx950 case.ll
;   cured by  -disable-machine-cse (machine-cse)
;   needs     early exit; icmp-uge or icmp-ugt
;   input     lane 0 of 64
;   lane               0           1           2           3           4           5           6           7   of buffer
;   expected  0xbc092d2a  0xbc092d2a  0xbc092d2a  0xbc092d2a  0xbc092d2a  0xbc092d2a  0xbc092d2a  0xbc092d2a
;   actual           0x0         0x0         0x0         0x0         0x0         0x0         0x0         0x0
;             ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^
;   run()     returns 0x00000000, not 0xbc092d2a
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %acc.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %acc.at = getelementptr i32, ptr addrspace(1) %acc.row, i32 %lane
  %acc = load i32, ptr addrspace(1) %acc.at
  %u.row = getelementptr i8, ptr addrspace(1) %buffer, i32 272
  %u = load i64, ptr addrspace(1) %u.row
  %u2.row = getelementptr i8, ptr addrspace(1) %buffer, i32 280
  %u2 = load i64, ptr addrspace(1) %u2.row
  %u3.row = getelementptr i8, ptr addrspace(1) %buffer, i32 296
  %u3 = load i32, ptr addrspace(1) %u3.row
  %test = icmp uge i64 %u, %u2
  %acc.1 = select i1 %test, i32 0, i32 %u3
  br i1 %test, label %next, label %return
next:
  br label %return
return:
  %acc.2 = phi i32 [ %acc.1, %entry ], [ %u3, %next ]
  store i32 %acc.2, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
