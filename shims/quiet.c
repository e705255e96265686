/* Linked into programs on Windows. A crash would otherwise wait for the error reporter, and look like a time-out. */
#ifdef __cplusplus
extern "C"
#endif
    unsigned __stdcall SetErrorMode(unsigned mode);

__attribute__((constructor)) static void crash_quietly(void) {
    const unsigned fail_critical_errors = 0x1, no_fault_box = 0x2;
    SetErrorMode(fail_critical_errors | no_fault_box);
}
