; Each function's builds may differ on some inputs, and none may be blamed on the compiler.
define i32 @wraps(i32 %a) {
  %b = add nsw i32 %a, 2147483640
  %c = icmp sgt i32 %b, %a
  %d = zext i1 %c to i32
  ret i32 %d
}

define <4 x i32> @shifts(<4 x i32> %a, <4 x i32> %n) {
  %b = shl nuw <4 x i32> %a, %n
  %c = lshr <4 x i32> %b, %n
  ret <4 x i32> %c
}

define i32 @inexact(i32 %a) {
  %b = sdiv exact i32 %a, 6
  ret i32 %b
}

define <4 x i32> @leaves_lanes(i32 %a) {
  %v = insertelement <4 x i32> poison, i32 %a, i32 1
  ret <4 x i32> %v
}

define i32 @indexes(<4 x i32> %v, i32 %i) {
  %x = extractelement <4 x i32> %v, i32 %i
  ret i32 %x
}

define i32 @has_a_range(ptr %p) {
  %x = load i32, ptr %p, !range !0
  %y = and i32 %x, 255
  ret i32 %y
}

define { i8, <8 x i32> } @is_adapted([2 x i16] %a, i1 %c, <8 x i32> %v) {
  %x = extractvalue [2 x i16] %a, 1
  %y = trunc i16 %x to i8
  %z = select i1 %c, i8 %y, i8 3
  %r = insertvalue { i8, <8 x i32> } undef, i8 %z, 0
  %s = insertvalue { i8, <8 x i32> } %r, <8 x i32> %v, 1
  ret { i8, <8 x i32> } %s
}

!0 = !{i32 0, i32 256}
