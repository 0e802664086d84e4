@shared = external global ptr

declare void @kernel_callee([2 x <5 x i64>] %argument1)

define weak void @kernel(ptr %p) nounwind noinline {
  store ptr %p, ptr @shared
  %t1 = getelementptr i8, ptr %p, i32 16
  %t2 = load <5 x i64>, ptr %t1, align 16
  %t3 = insertvalue [2 x <5 x i64>] undef, <5 x i64> %t2, 0
  %t4 = getelementptr i8, ptr %p, i32 64
  %t5 = load <5 x i64>, ptr %t4, align 16
  %t6 = insertvalue [2 x <5 x i64>] %t3, <5 x i64> %t5, 1
  call void @kernel_callee([2 x <5 x i64>] %t6)
  ret void
}

