; crash from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O0 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx90a case.ll
;   symptom   the compiler died in pass 'AMDGPU DAG->DAG Pattern Instruction Selection'
;   cured by  no transform's flag
;   needs     icmp-eq or icmp-ne; or or xor
;   input     lane 0 of 64
;   run()     must return 0x8608c275
define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %a.row = getelementptr i8, ptr addrspace(1) %buffer, i32 512
  %a.at = getelementptr <2 x i32>, ptr addrspace(1) %a.row, i32 %lane
  %a = load <2 x i32>, ptr addrspace(1) %a.at
  %b.row = getelementptr i8, ptr addrspace(1) %buffer, i32 1032
  %b.at = getelementptr <2 x i32>, ptr addrspace(1) %b.row, i32 %lane
  %b = load <2 x i32>, ptr addrspace(1) %b.at
  %v = xor <2 x i32> %b, <i32 -2147483648, i32 -2147483648>
  %mask = icmp ne <2 x i32> %v, %a
  %v2 = select <2 x i1> %mask, <2 x i32> %v, <2 x i32> %a
  %bits = bitcast <2 x i32> %v2 to i64
  %high = lshr i64 %bits, 32
  %halves = add i64 %bits, %high
  %word = trunc i64 %halves to i32
  store i32 %word, ptr addrspace(1) %own
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
