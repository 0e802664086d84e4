; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx950 -mllvm -global-isel -mllvm -global-isel-abort=0 case.ll
;   cured by  -mllvm -global-isel=0 (global-isel)
;   needs     branch; early exit; lanes going different ways
;   input     lane 0 of 64
;   lane               0           1           2           3           4           5           6           7   of buffer
;   expected  0x47d2be71  0xe60a3822  0x8441b1d3  0xf6634593  0x949abf44  0x5ee81ee6  0xfd1f9897  0x9b571248
;   actual    0x1bbcd880  0xb9f45231  0x582bcbe2  0x22792b84  0xc0b0a535  0x32d238f5  0xd109b2a6  0x6f412c57
;             ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^
;   run()     returns 0x1bbcd880, not 0x47d2be71
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %acc.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %acc.at = getelementptr i32, ptr addrspace(1) %acc.row, i32 %lane
  %acc = load i32, ptr addrspace(1) %acc.at
  %u.row = getelementptr i8, ptr addrspace(1) %buffer, i32 272
  %u.byte = load i8, ptr addrspace(1) %u.row
  %u = trunc i8 %u.byte to i1
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 772
  %a.at = getelementptr i32, ptr addrspace(1) %a.row, i32 %lane
  %a = load i32, ptr addrspace(1) %a.at
  %b.row = getelementptr i8, ptr addrspace(1) %buffer, i32 1032
  %b.at = getelementptr i8, ptr addrspace(1) %b.row, i32 %lane
  %b.byte = load i8, ptr addrspace(1) %b.at
  %b = trunc i8 %b.byte to i1
  %test = xor i1 %u, %b
  br i1 %test, label %then, label %join
then:
  br i1 %u, label %next, label %done
next:
  br label %join
join:
  br label %done
done:
  %acc.1 = phi i32 [ %acc, %then ], [ %a, %join ]
  store i32 %acc.1, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
