@shared = external global ptr

declare void @kernel_callee(float %argument1, [2 x <16 x i32>] %argument2)

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load float, ptr %t1, align 4
  %t3 = getelementptr i8, ptr %p, i32 32
  %t4 = load <16 x i32>, ptr %t3, align 16
  %t5 = insertvalue [2 x <16 x i32>] undef, <16 x i32> %t4, 0
  %t6 = getelementptr i8, ptr %p, i32 96
  %t7 = load <16 x i32>, ptr %t6, align 16
  %t8 = insertvalue [2 x <16 x i32>] %t5, <16 x i32> %t7, 1
  call void @kernel_callee(float %t2, [2 x <16 x i32>] %t8)
  ret void
}

