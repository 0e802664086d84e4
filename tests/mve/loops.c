// Loops for the vectoriser, a jump table, and arithmetic that needs run-time routines.

#include <stdint.h>

#define COUNT 37
#define KERNEL __attribute__((noinline)) static
#define EACH for (int i = 0; i < n; i++)

static uint8_t bytes[4 * COUNT], order[COUNT];
static int16_t halves[2 * COUNT];
static int32_t words[COUNT];
static float floats[COUNT];
static const char message[] = "a \"quoted\"; string @ \001\377";
static volatile int count = COUNT;

KERNEL void saturate(int16_t *restrict out, const int32_t *in, int n) {
    EACH out[i] = in[i] > 32767 ? 32767 : in[i] < -32768 ? -32768 : in[i];
}

KERNEL int64_t dot(const int16_t *a, const int16_t *b, int n) {
    int64_t sum = 0;
    EACH sum += a[i] * b[i];
    return sum;
}

KERNEL void gather(int32_t *restrict out, const int16_t *in, const uint8_t *index, int n) {
    EACH if (index[i] & 1) out[i] ^= in[index[i]];
}

KERNEL void average(uint8_t *restrict out, const uint8_t *in, int n) {
    EACH out[i] = (in[2 * i] + in[2 * i + 1] + 1) >> 1;
}

KERNEL void scale(float *restrict out, const int16_t *in, float factor, int n) {
    EACH out[i] = in[i] > 0 ? in[i] * factor : -out[i];
}

KERNEL uint32_t choose(uint32_t a, uint64_t b) {
    switch (a % 8) {
    case 0: return b / (a | 1);
    case 1: return (int64_t)b % -(int64_t)(a % 1000 + 2);
    case 2: return b >> a % 64;
    case 3: return (uint64_t)((double)(b >> 3) / 3.0);
    case 4: return (int64_t)((float)(int64_t)b * 0.25f) >> 30;
    case 5: return message[b % sizeof message];
    case 6: return __builtin_clz(a | 1) + __builtin_popcount(a);
    default: return (float)a < (double)b;
    }
}

uint32_t run(void) {
    int n = count;
    uint32_t hash = 1;
    EACH {
        hash = hash * 1664525 + 1013904223;
        words[i] = (int32_t)hash >> 14;
        order[i] = hash % COUNT;
        __builtin_memcpy(bytes + 4 * i, &hash, 4);
    }
    saturate(halves, words, n);
    __builtin_memcpy(halves + n, bytes, 2 * n);
    gather(words, halves, order, n);
    average(order, bytes, n);
    scale(floats, halves, 1.5f, n);
    uint64_t sum = dot(halves, halves + n, n);
    EACH {
        sum = sum * 6364136223846793005 + words[i] + order[i] + (int)floats[i];
        hash = hash * 31 + choose(sum >> 32, sum);
    }
    return hash;
}
