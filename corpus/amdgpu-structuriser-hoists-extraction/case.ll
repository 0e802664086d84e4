; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx90a -mllvm -global-isel -mllvm -global-isel-abort=0 case.ll
;   cured by  -amdgpu-scalar-ir-passes=0 (scalar-ir-passes)
;   needs     branch; early exit; lanes going different ways; add, add-overflows, and or 13 others
;   input     lane 1 of 64
;   lane               0           1           2           3           4           5           6           7   of buffer
;   expected  0xe192b7d9  0x1ecd37ab  0x5a709e9d  0x96df91ff  0xaec07ee4   0xfbd78c3  0x640d590a  0x889b5f87
;   actual    0xe192b7d9  0x250bc896  0x5a709e9d  0x96df91ff  0xffb235a9   0xfbd78c3  0x3c21290b  0x889b5f87
;                         ^^^^^^^^^^                          ^^^^^^^^^^              ^^^^^^^^^^
;   run()     returns 0x250bc896, not 0x1ecd37ab
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %a.at = getelementptr i16, ptr addrspace(1) %a.row, i32 %lane
  %a = load i16, ptr addrspace(1) %a.at
  %b.row = getelementptr i8, ptr addrspace(1) %buffer, i32 648
  %b.at = getelementptr <2 x i32>, ptr addrspace(1) %b.row, i32 %lane
  %b = load <2 x i32>, ptr addrspace(1) %b.at
  %u.row = getelementptr i8, ptr addrspace(1) %buffer, i32 456
  %u.byte = load i8, ptr addrspace(1) %u.row
  %u = trunc i8 %u.byte to i1
  %c.row = getelementptr i8, ptr addrspace(1) %buffer, i32 1164
  %c.at = getelementptr i8, ptr addrspace(1) %c.row, i32 %lane
  %c.byte = load i8, ptr addrspace(1) %c.at
  %c = trunc i8 %c.byte to i1
  %acc.row = getelementptr i8, ptr addrspace(1) %buffer, i32 1232
  %acc.at = getelementptr i32, ptr addrspace(1) %acc.row, i32 %lane
  %acc = load i32, ptr addrspace(1) %acc.at
  %acc2.row = getelementptr i8, ptr addrspace(1) %buffer, i32 1492
  %acc2.at = getelementptr i32, ptr addrspace(1) %acc2.row, i32 %lane
  %acc2 = load i32, ptr addrspace(1) %acc2.at
  br i1 %u, label %then, label %else
then:
  %acc2.1 = sext i16 %a to i32
  br label %join
else:
  br i1 %c, label %then2, label %join2
then2:
  br i1 %u, label %next, label %done
next:
  br label %join2
join2:
  br label %join
join:
  %acc2.2 = phi i32 [ %acc2.1, %then ], [ %acc2, %join2 ]
  %acc.1 = extractelement <2 x i32> %b, i32 1
  br label %done
done:
  %acc2.3 = phi i32 [ %acc2, %then2 ], [ %acc2.2, %join ]
  %acc.2 = phi i32 [ %acc, %then2 ], [ %acc.1, %join ]
  %acc2.4 = add i32 %acc2.3, %acc.2
  store i32 %acc2.4, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
