// Keeps a solution's own calls of memset apart from those by which GCC fills its local arrays. See filling.c.
#ifdef JUDGE_REFILLS
#pragma redefine_extname memset __real_memset
// NOLINTNEXTLINE(bugprone-reserved-identifier): std::fill calls it, and only the low byte counts
#define __builtin_memset(to, byte, size) __builtin_memset(to, (byte) | 0x100, size)
#endif
