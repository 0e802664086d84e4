; wrong value from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx1100 case.ll
;   cured by  -mattr=-dot1-insts,-dot7-insts,-dot8-insts (dot-products)
;   needs     add; and, max, min or 5 others; mul
;   input     lane 0 of 32
;   lane               0           1           2           3           4           5           6           7   of buffer
;   expected  0x1bbd1b42  0xb9f56c39  0x582c13ea  0xf66369d3  0x949ac044  0x32d240f5  0xd109b326  0x6f42b197
;   actual    0x1bbd3c42  0xb9f56c39  0x582d246a  0xf6636cf5  0x949ac84c  0x32d25175  0xd109b36e  0x6f42c99f
;             ^^^^^^^^^^              ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^  ^^^^^^^^^^
;   run()     returns 0x1bbd3c42, not 0x1bbd1b42
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %a.at = getelementptr i32, ptr addrspace(1) %a.row, i32 %lane
  %a = load i32, ptr addrspace(1) %a.at
  %b.row = getelementptr i8, ptr addrspace(1) %buffer, i32 772
  %b.at = getelementptr i8, ptr addrspace(1) %b.row, i32 %lane
  %b = load i8, ptr addrspace(1) %b.at
  %x = zext i8 %b to i32
  %x2 = zext i8 %b to i32
  %x3 = mul i32 %x2, %x
  %x4 = xor i32 %x3, %a
  %x5 = add i32 %x4, %x3
  store i32 %x5, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
