// x86-64 counts bits in single instructions, and compares 32 bytes at once, only from AVX2's
// generation on. Code that gains from that is compiled for both, and the processor picks.
#pragma once

#if defined(__GNUC__) && defined(__x86_64__) && defined(__OPTIMIZE__) && !defined(_WIN32)
#define KILN_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#define KILN_HAS_AVX2() (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
#else
#define KILN_AVX2
#define KILN_HAS_AVX2() false
#endif
