// Linked into a student's program when the compiler has sanitizers; compiled as C or as C++.
#ifdef __cplusplus
extern "C" {
#endif

// Leaks and a base class with no virtual destructor change no answer. An abort shows its place.
const char *__asan_default_options(void) {
    return "detect_leaks=0:new_delete_type_mismatch=0:alloc_dealloc_mismatch=0:handle_abort=1:"
           "hard_rss_limit_mb=1024";
}

const char *__ubsan_default_options(void) {
    return "print_stacktrace=1";
}

#ifdef __cplusplus
}
#endif
