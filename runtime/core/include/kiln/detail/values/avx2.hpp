// x86-64 counts bits in single instructions, and works on 32 bytes at once, only from AVX2's
// generation on. Code that gains from that is compiled for both, and the processor picks.
#pragma once

#if defined(__GNUC__) && defined(__x86_64__) && defined(__OPTIMIZE__) && !defined(_WIN32)
#define KILN_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#define KILN_HAS_AVX2() (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))

// The user's code is not compiled twice if it has AVX2 already or is meant to be small. Nor is it
// if sums may be reordered, since they would then depend on the processor.
#if !defined(__AVX2__) && !defined(__OPTIMIZE_SIZE__) && !defined(__FAST_MATH__) && \
    !defined(__ASSOCIATIVE_MATH__)
#define KILN_AVX2_BODIES true
#endif
#else
#define KILN_AVX2
#define KILN_HAS_AVX2() false
#endif

#ifndef KILN_AVX2_BODIES
#define KILN_AVX2_BODIES false
#endif
