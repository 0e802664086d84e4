// Calls each kind of routine. A function's result is the same wherever `long` has 32 or 64 bits.
typedef __SIZE_TYPE__ size_t;
typedef unsigned long long u64;
#define COUNT(array) (sizeof array / sizeof *array)
#define EACH(i, array) for (unsigned i = 0; i < COUNT(array); i++)

static unsigned hash;
static void mix(u64 value) { hash = (hash ^ (unsigned)value ^ (unsigned)(value >> 32) * 31) * 16777619 + (hash >> 9); }
static int sign(int value) { return (value > 0) - (value < 0); }
static u64 bits(double x) { return x != x ? 1 : (union { double x; u64 bits; }){x}.bits; }
// Leaves out the places that libraries differ in.
static u64 roughly(double x, int dropped) { return (bits(x) + (3ull << (dropped - 3))) >> dropped; }

void *memchr(const void *, int, size_t), *memrchr(const void *, int, size_t), *mempcpy(void *, const void *, size_t);
void *memmove(void *, const void *, size_t), *memset(void *, int, size_t);
int memcmp(const void *, const void *, size_t), strcmp(const char *, const char *), strncmp(const char *, const char *, size_t);
size_t strlen(const char *), strnlen(const char *, size_t), strspn(const char *, const char *), strcspn(const char *, const char *);
char *strchr(const char *, int), *strrchr(const char *, int), *strchrnul(const char *, int), *strdup(const char *);
char *strstr(const char *, const char *), *strpbrk(const char *, const char *), *strcpy(char *, const char *);
char *stpcpy(char *, const char *), *strcat(char *, const char *), *strncpy(char *, const char *, size_t);
char *stpncpy(char *, const char *, size_t), *strncat(char *, const char *, size_t);
void *malloc(size_t), *calloc(size_t, size_t), *realloc(void *, size_t), *aligned_alloc(size_t, size_t), free(void *);
int *__errno_location(void), posix_memalign(void **, size_t, size_t);

unsigned strings(void) {
  static const char *const texts[] = {"", "a", "abcabc", "abd", "cb", "\xe9" "ab"};
  hash = 0;
  EACH(i, texts) EACH(j, texts) {
    const char *a = texts[i], *b = texts[j];
    char out[24];
    memset(out, 'x', sizeof out);
    const char *found[] = {strchr(a, *b), strrchr(a, *b), strchrnul(a, *b), strstr(a, b), strpbrk(a, b),
                           memchr(a, *b, strlen(a)), memrchr(a, *b, strlen(a))};
    EACH(k, found) mix(found[k] ? found[k] - a : 99);
    mix(strnlen(a, j)), mix(strspn(a, b)), mix(strcspn(a, b));
    mix(sign(strcmp(a, b))), mix(sign(strncmp(a, b, 2))), mix(sign(memcmp(a, b, 1)));
    mix(strncat(strcat(strcpy(out, a), b), a, j) - out), mix(stpncpy(out + 14, b, i) - out);
    EACH(k, out) mix(out[k]);
    mix(stpcpy(out, b) - out), mix(strncpy(out + 8, a, j) - out), mix((char *)mempcpy(out + 20, a, 1) - out);
    memmove(out + 1, out, 9);
    EACH(k, out) mix(out[k]);
  }
  return hash;
}

unsigned heap(void) {
  hash = 0;
  char *text = realloc(strdup("heap"), 4000), *zeros = calloc(3, 5), *aligned = aligned_alloc(256, 256);
  void *other;
  mix(posix_memalign(&other, 64, 9)), mix((size_t)other % 64), mix((size_t)aligned % 256), mix((size_t)malloc(1) % 8);
  text[3999] = 7, *__errno_location() = 33;
  mix(text[3] + text[3999] + zeros[14]), mix(*__errno_location());
  free(text), free(zeros), free(0);
  return hash;
}

#define CLASSES(X) X(isalnum) X(isalpha) X(isblank) X(iscntrl) X(isdigit) X(isgraph) X(islower) X(isprint) X(ispunct) X(isspace) X(isupper) X(isxdigit)
#define DECLARE_CLASS(name) int name(int);
#define MIX_CLASS(name) mix(!name(c));
CLASSES(DECLARE_CLASS)
int tolower(int), toupper(int), abs(int);
long labs(long);
long long llabs(long long);
struct { int quot, rem; } div(int, int);
struct { long quot, rem; } ldiv(long, long);
struct { long long quot, rem; } lldiv(long long, long long);

unsigned integers(void) {
  static volatile long long values[] = {1, -1, 7, -100, 0x7fffffff, -0x123456789abc, 0x7fffffffffffffff};
  hash = 0;
  for (int c = -1; c < 130; c++) { CLASSES(MIX_CLASS) mix(tolower(c)), mix(toupper(c)); }
  EACH(i, values) EACH(j, values) {
    long long a = values[i], b = values[j], product;
    mix(abs(a)), mix(labs((int)a)), mix(llabs(a)), mix(div(a, b).quot), mix(div(a, b).rem);
    mix(ldiv((int)a, (int)b).quot), mix(ldiv((int)a, (int)b).rem), mix(lldiv(a, b).quot), mix(lldiv(a, b).rem);
    mix(a / b), mix(a % b), mix((u64)a / b), mix((u64)a % b), mix((int)a / (int)b), mix((unsigned)a % (unsigned)b);
    mix(__builtin_mul_overflow(a, b, &product)), mix(bits(a)), mix(bits((float)(u64)a));
  }
  return hash;
}

static volatile double numbers[] = {0.0, -0.0, 0.3, -0.7, 1.0, 2.5, -3.5, 11.1, 1e-40, __builtin_inf(), __builtin_nan("")};

#define EXACT(X) X(sqrt) X(floor) X(ceil) X(trunc) X(round) X(rint) X(nearbyint) X(roundeven) X(logb) X(fabs)
#define INEXACT(X) X(acos) X(acosh) X(asin) X(asinh) X(atan) X(atanh) X(cbrt) X(cos) X(cosh) X(erf) X(erfc) X(exp) X(exp10) \
  X(exp2) X(expm1) X(lgamma) X(log) X(log10) X(log1p) X(log2) X(sin) X(sinh) X(tan) X(tanh) X(tgamma)
#define EXACT_OF_TWO(X) X(fmod) X(remainder) X(fdim) X(fmax) X(fmin) X(nextafter)
#define INEXACT_OF_TWO(X) X(atan2) X(hypot) X(pow)
#define DECLARE(name) double name(double); float name##f(float);
#define DECLARE_TWO(name) double name(double, double); float name##f(float, float);
EXACT(DECLARE) INEXACT(DECLARE) EXACT_OF_TWO(DECLARE_TWO) DECLARE_TWO(copysign) INEXACT_OF_TWO(DECLARE_TWO)
#define MIX_EXACT(name) mix(bits(name(x))), mix(bits(name##f(x)));
#define MIX_INEXACT(name) mix(roughly(name(x), 16)), mix(roughly(name##f(x), 42));
#define MIX_EXACT_OF_TWO(name) mix(bits(name(x, y))), mix(bits(name##f(x, y)));
#define MIX_INEXACT_OF_TWO(name) mix(roughly(name(x, y), 16)), mix(roughly(name##f(x, y), 42));
double fma(double, double, double), ldexp(double, int), frexp(double, int *), modf(double, double *), remquo(double, double, int *);
float fmaf(float, float, float), scalbnf(float, int), frexpf(float, int *), modff(float, float *);
void sincos(double, double *, double *), sincosf(float, float *, float *);
long lround(double), lrintf(float);
long long llroundf(float), llrint(double);
int ilogb(double);

unsigned exact_math(void) {
  hash = 0;
  EACH(i, numbers) {
    double x = numbers[i], whole;
    float narrow;
    int exponent;
    EXACT(MIX_EXACT)
    EACH(j, numbers) {
      double y = numbers[j];
      EXACT_OF_TWO(MIX_EXACT_OF_TWO)
      // Targets differ in the sign of a NaN.
      if (y == y) { MIX_EXACT_OF_TWO(copysign) }
      mix(bits(fma(x, y, 0.1))), mix(bits(fmaf(x, y, 0.1f)));
    }
    mix(bits(ldexp(x, -1060))), mix(bits(scalbnf(x, 126))), mix(bits(modf(x, &whole))), mix(bits(whole));
    mix(bits(modff(x, &narrow))), mix(bits(narrow));
    if (x - x != 0 || x == 0) continue;
    mix(bits(frexp(x, &exponent))), mix(exponent), mix(bits(frexpf(x, &exponent))), mix(exponent), mix(ilogb(x));
    mix(bits(remquo(x, 0.4, &exponent))), mix(exponent % 8), mix(lround(x)), mix(lrintf(x)), mix(llroundf(x)), mix(llrint(x));
  }
  return hash;
}

unsigned inexact_math(void) {
  hash = 0;
  EACH(i, numbers) {
    double x = numbers[i], wide[2];
    float narrow[2];
    INEXACT(MIX_INEXACT)
    EACH(j, numbers) {
      double y = numbers[j];
      INEXACT_OF_TWO(MIX_INEXACT_OF_TWO)
    }
    sincos(x, wide, wide + 1), sincosf(x, narrow, narrow + 1);
    EACH(k, wide) mix(roughly(wide[k], 16)), mix(roughly(narrow[k], 42));
  }
  return hash;
}

#define ARITHMETIC(Type) { \
    Type a = numbers[i], b = numbers[j]; \
    mix(bits(a + b)), mix(bits(a - b)), mix(bits(a * b)), mix(bits(a / numbers[j])), mix(bits((float)a)); \
    mix(a < b), mix(a <= b), mix(a == b), mix(a != b), mix(a > b), mix(a >= b), mix(__builtin_isunordered(a, b)); \
    if (a - a == 0) mix((int)a), mix((long long)(a * 0x1p40f)), mix((unsigned)(a * a)), mix((u64)(a * a * 0x1p56f)); \
    mix(bits((Type)(i - 5))), mix(bits((Type)(int)(i - 5))), mix(bits((Type)(-1ull >> j))), mix(bits((Type)(-1ll * i))); \
  }

unsigned soft_floats(void) {
  hash = 0;
  EACH(i, numbers) EACH(j, numbers) {
    ARITHMETIC(float) ARITHMETIC(double)
    mix(bits(__builtin_powi(numbers[i], j - 5)));
  }
  return hash;
}

#ifdef __aarch64__
unsigned wide_types(void) {
  hash = 0;
  EACH(i, numbers) EACH(j, numbers) {
    ARITHMETIC(long double)
    __int128 wide = (__int128)-0x123456789 * 0x987654321987 * (i + 1) * (1 << j);
    mix(bits(wide)), mix(bits((float)(unsigned __int128)wide)), mix((__int128)(double)wide >> 40);
    mix((__int128)((long double)wide / 3) >> 9), mix(wide / (j + 3)), mix((unsigned __int128)wide % (j + 3));
  }
  return hash;
}

static __thread int own = 5;
__thread long shared[700];

unsigned one_thread(void) {
  static struct { char byte; short half; int word; long wide; } atoms;
  hash = 0;
#define ATOMIC(atom) { \
    __typeof__(atom) expected = i & 2 ? atom : 3; \
    mix(__atomic_fetch_add(&atom, 200 * i, __ATOMIC_RELAXED)), mix(__atomic_fetch_and(&atom, ~4, __ATOMIC_ACQUIRE)); \
    mix(__atomic_compare_exchange_n(&atom, &expected, -i, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)), mix(expected); \
    mix(__atomic_fetch_or(&atom, 9, __ATOMIC_RELEASE)), mix(__atomic_fetch_xor(&atom, i, __ATOMIC_ACQ_REL)); \
    mix(__atomic_exchange_n(&atom, __atomic_load_n(&atom, __ATOMIC_ACQUIRE) * 3, __ATOMIC_SEQ_CST)); \
  }
  for (int i = 0; i < 5; i++) {
    ATOMIC(atoms.byte) ATOMIC(atoms.half) ATOMIC(atoms.word) ATOMIC(atoms.wide)
    mix(shared[699 - i % 2] += own++);
  }
  return hash;
}
#endif
