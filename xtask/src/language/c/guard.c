/* Linked into every C and C++ solution, and valid in both languages.
   The handler reports a fault at the end of the stack as a stack overflow. */
#if defined(__linux__) || defined(__APPLE__)
#define _GNU_SOURCE 1
#include <signal.h>
#include <stdint.h>
#include <sys/resource.h>
#include <unistd.h>

static uintptr_t stack_top, stack_size;
static char signal_stack[1 << 16];

static void on_fault(int number, siginfo_t *fault, void *context) {
    static const char message[] = "fatal error: stack overflow\n";
    uintptr_t depth = stack_top - (uintptr_t)fault->si_addr;
    (void)context;
    /* A large local array can reach far beyond the end of the stack. */
    if (depth > stack_size / 2 && depth < stack_size + (1 << 30)) {
        write(STDERR_FILENO, message, sizeof message - 1);
    }
    raise(number);
}

/* Makes the handler watch the calling thread, whose stack has `size` bytes. */
static void watch_this_stack(uintptr_t size) {
    stack_t alternate;

    stack_top = (uintptr_t)__builtin_frame_address(0);
    stack_size = size;
    alternate.ss_sp = signal_stack;
    alternate.ss_size = sizeof signal_stack;
    alternate.ss_flags = 0;
    sigaltstack(&alternate, 0);
}

/* GCC on macOS allows no priority here, so the order of linking makes this run first. */
__attribute__((constructor)) static void install_handler(void) {
    struct rlimit limit;
    struct sigaction action;

    getrlimit(RLIMIT_STACK, &limit);
    sigaction(SIGSEGV, 0, &action);
    if (action.sa_handler != SIG_DFL) {
        /* A sanitizer handles the signal. Leave it memory for its records and its report. */
        limit.rlim_cur = limit.rlim_cur / 3 * 2;
        setrlimit(RLIMIT_STACK, &limit);
        return;
    }
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, 0);
#if defined(__APPLE__)
    /* The end of a thread's stack gives this signal there. */
    sigaction(SIGBUS, &action, 0);
    watch_this_stack(BUILT_IN_STACK_BYTES);
#else
    watch_this_stack(limit.rlim_cur);
#endif
}
#endif
