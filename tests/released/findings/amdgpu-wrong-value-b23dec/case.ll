; wrong value from Debian LLVM version 19.1.7, found by lanefuzz
;   llc-19 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 case.ll
;   cured by  -amdgpu-codegenprepare-disable-idiv-expansion (division-expansion)
;   needs     and or count-ones or trailing-zeros; rem
;   input     lane 3 of 32
;   lane           0       1       2       3       4       5       6       7   of buffer
;   expected   0x1aa  0x1bbc  0x5231  0x304c  0x9276  0x582b  0x4593  0x8c73
;   actual     0x1aa  0x1bbc  0x5231  0x8aec  0x7926  0x582b  0x4593  0x2193
;                                     ^^^^^^  ^^^^^^                  ^^^^^^
;   run()     returns 0x00008aec, not 0x0000304c
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %a.at = getelementptr i16, ptr addrspace(1) %a.row, i32 %lane
  %a = load i16, ptr addrspace(1) %a.at
  %b.row = getelementptr i8, ptr addrspace(1) %buffer, i32 648
  %b.at = getelementptr i64, ptr addrspace(1) %b.row, i32 %lane
  %b = load i64, ptr addrspace(1) %b.at
  %x = sext i16 %a to i64
  %x2 = and i64 %b, 65535
  %x3 = urem i64 %x, %x2
  %high = lshr i64 %x3, 32
  %halves = add i64 %x3, %high
  %word = trunc i64 %halves to i32
  store i32 %word, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
