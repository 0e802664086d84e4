; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx90a -mllvm -global-isel -mllvm -global-isel-abort=0 case.ll
;   cured by  -opt-bisect-limit=0 (optional-passes)
;   needs     loop; lanes going different ways; icmp-uge or icmp-ult; sub
;   input     lane 2 of 64
;   lane               0           1           2           3           4           5           6           7   of buffer
;   expected  0x2a4ed54d  0xb170ee89  0x389307c5  0xbfb52101  0x46d73a3d  0xcdf95379  0x551b6cb5  0xdc3d85f1
;   actual    0x2a4ed54d  0xb170ee89  0xc76cf83a  0x404adefe  0x46d73a3d  0xcdf95379  0xaae4934a  0x23c27a0e
;                                     ^^^^^^^^^^  ^^^^^^^^^^                          ^^^^^^^^^^  ^^^^^^^^^^
;   run()     returns 0xc76cf83a, not 0x389307c5
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %acc.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %acc.at = getelementptr i64, ptr addrspace(1) %acc.row, i32 %lane
  %acc = load i64, ptr addrspace(1) %acc.at
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.1, %loop ]
  %i.1 = add i32 %i, 1
  %test = icmp ult i32 %i.1, %lane
  br i1 %test, label %loop, label %exit
exit:
  %test2 = icmp uge i64 %acc, -1
  %x = sub i64 %acc, -1
  %x2 = sub i64 -1, %acc
  %acc.1 = select i1 %test2, i64 %x, i64 %x2
  %high = lshr i64 %acc.1, 32
  %halves = add i64 %acc.1, %high
  %word = trunc i64 %halves to i32
  store i32 %word, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
