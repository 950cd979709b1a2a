/* Linked into every C and C++ solution, and valid in both languages.
   The handler reports a segmentation fault at the end of the stack as a stack overflow. */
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
    /* A large local array can reach far beyond the end of the stack. */
    if (depth > stack_size / 2 && depth < stack_size + (1 << 30)) {
        write(STDERR_FILENO, message, sizeof message - 1);
    }
    raise(number);
}

__attribute__((constructor(101))) static void install_handler(void) {
    struct rlimit limit;
    struct sigaction action;
    stack_t alternate;

    getrlimit(RLIMIT_STACK, &limit);
    sigaction(SIGSEGV, 0, &action);
    if (action.sa_handler != SIG_DFL) {
        /* A sanitizer handles the signal. Leave it memory for its records and its report. */
        limit.rlim_cur = limit.rlim_cur / 3 * 2;
        setrlimit(RLIMIT_STACK, &limit);
        return;
    }
    stack_top = (uintptr_t)&limit;
    stack_size = limit.rlim_cur;

    alternate.ss_sp = signal_stack;
    alternate.ss_size = sizeof signal_stack;
    alternate.ss_flags = 0;
    sigaltstack(&alternate, 0);
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, 0);
}
#endif
