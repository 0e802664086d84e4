; invalid code from clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e), found by lanefuzz
;   clang-23 -cc1 -S -O2 -disable-llvm-passes -Wno-override-module -mrelocation-model static -triple amdgcn-amd-amdhsa -target-cpu gfx90a case.ll
;   symptom   fault: an access through a descriptor that is not that of the stack, at line 12: buffer_store_dword v1, off, s[0:3], s32
;   cured by  -target-feature +enable-flat-scratch (flat-scratch)
;   needs     callee writes registers; inreg
;   input     lane 0 of 64
;   run()     must return 0x00000000

define weak hidden i32 @run_callee(i32 inreg %argument1) nounwind noinline {
  call void asm sideeffect "s_mov_b32 s38, 0x5555", "~{s38},~{memory}"()
  %t1 = call i32 @llvm.fshl.i32(i32 0, i32 0, i32 7)
  %t2 = add i32 %t1, %argument1
  %t3 = mul i32 %t2, -1640531535
  %t4 = call i32 @llvm.fshl.i32(i32 %t3, i32 %t3, i32 7)
  %t5 = add i32 %t4, 1
  ret i32 %t5
}

define amdgpu_kernel void @run(ptr addrspace(1) %buffer) nounwind {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %buffer, i32 %lane
  %first = load i32, ptr addrspace(1) %own
  %takes.part = icmp slt i32 %first, 0
  br i1 %takes.part, label %calling, label %done
calling:
  %t1 = getelementptr i8, ptr addrspace(1) %buffer, i32 256
  %t2 = load i32, ptr addrspace(1) %t1, align 4
  %t3 = call i32 @run_callee(i32 inreg %t2)
  %t4 = call i32 @llvm.fshl.i32(i32 0, i32 0, i32 7)
  %t5 = add i32 %t4, %t3
  store i32 %t5, ptr addrspace(1) %own
  br label %done
done:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.fshl.i32(i32, i32, i32)
