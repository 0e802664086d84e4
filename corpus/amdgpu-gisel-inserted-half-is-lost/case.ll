; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx1200 case.ll
;   cured by  no transform's flag
;   needs     loop; lane-write
;   input     lane 0 of 32
;   lane               0           1           2           3           4           5           6           7   of buffer
;   expected  0x1bbcaefe  0xb9f4aefe  0x582baefe  0xf663aefe  0x949aaefe  0x32d2aefe  0xd109aefe  0x6f41aefe
;   actual    0x1bbcd880  0xb9f45231  0x582bcbe2  0xf6634593  0x949abf44  0x32d238f5  0xd109b2a6  0x6f412c57
;             ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^
;   run()     returns 0x1bbcd880, not 0x1bbcaefe
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %a.at = getelementptr <2 x i16>, ptr addrspace(1) %a.row, i32 %lane
  %a = load <2 x i16>, ptr addrspace(1) %a.at
  %u.row = getelementptr i8, ptr addrspace(1) %buffer, i32 376
  %u = load i16, ptr addrspace(1) %u.row
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.1, %loop ]
  %i.1 = add i32 %i, 1
  %test = icmp ult i32 %i.1, 4
  br i1 %test, label %loop, label %exit
exit:
  %v = insertelement <2 x i16> %a, i16 %u, i32 0
  %bits = bitcast <2 x i16> %v to i32
  store i32 %bits, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
