// Prints the user's lines when a call crashes, if `addr2line` is installed. Appended to wire.cpp.

#if defined(__linux__)
#include <link.h>
#include <signal.h>
#include <unistd.h>
#include <unwind.h>

namespace whetstone_user {
extern const char* file;
extern int last_line;
}

namespace whetstone_driver {

constexpr int MAX_FRAMES = 40;
constexpr int MAX_LINES = 8;

// The heap may be corrupt after a crash, so nothing is allocated.
static char addresses[MAX_FRAMES][24];
static int frames;
static uintptr_t load_address;
static struct sigaction previous_actions[NSIG];

static int record_load_address(dl_phdr_info* program, size_t, void*) {
    load_address = program->dlpi_addr;
    return 1;
}

static _Unwind_Reason_Code record_frame(_Unwind_Context* frame, void*) {
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact) - load_address;
    // A return address lies just after its call.
    snprintf(addresses[frames++], sizeof addresses[0], "%zx", is_exact ? address : address - 1);
    return frames < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// Returns a `path:line` for each frame, innermost first.
static char* locate_frames() {
    static char program[40], locations[1 << 16];
    snprintf(program, sizeof program, "/proc/%d/exe", getpid());
    const char* words[MAX_FRAMES + 4] = {"addr2line", "-ise", program};
    for (int frame = 0; frame < frames; ++frame) words[3 + frame] = addresses[frame];

    int ends[2];
    if (frames == 0 || pipe(ends) != 0) return locations;
    if (fork() == 0) {
        dup2(ends[1], STDOUT_FILENO);
        close(STDERR_FILENO);
        execvp(words[0], const_cast<char**>(words));
        _exit(1);
    }
    close(ends[1]);
    ssize_t length = 0, more;
    while ((more = read(ends[0], locations + length, sizeof locations - 1 - length)) > 0) length += more;
    return locations;
}

static void print_user_lines() {
    dl_iterate_phdr(record_load_address, nullptr);
    _Unwind_Backtrace(record_frame, nullptr);
    const char* slash = strrchr(whetstone_user::file, '/');
    const char* name = slash ? slash + 1 : whetstone_user::file;
    size_t length = strlen(name);

    int last_line = 0, printed = 0;
    for (char* location = strtok(locate_frames(), "\n"); location; location = strtok(nullptr, "\n")) {
        if (strncmp(location, name, length) != 0 || location[length] != ':') continue;
        int line = atoi(location + length + 1);
        if (line == 0 || line > whetstone_user::last_line) continue;
        if (line == last_line || printed == MAX_LINES) continue;
        fprintf(stderr, "%s %s:%d\n", printed++ == 0 ? "crashed at" : "called from", name, line);
        last_line = line;
    }
}

static void on_crash(int number, siginfo_t* fault, void* context) {
    flush_results();
    if (flush_cout) flush_cout();
    fflush(stdout);
    // The handler in guard.c reports a stack overflow. Its signal waits until this handler returns.
    if (previous_actions[number].sa_flags & SA_SIGINFO) {
        previous_actions[number].sa_sigaction(number, fault, context);
    }
    print_user_lines();
    raise(number);
}

void watch_for_crashes() {
    // A sanitizer's own report is better.
#if !defined(__SANITIZE_ADDRESS__)
    struct sigaction action = {};
    action.sa_sigaction = on_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    const int fatal_signals[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGBUS};
    for (int number : fatal_signals) sigaction(number, &action, &previous_actions[number]);
#endif
}

}  // namespace whetstone_driver
#else
void whetstone_driver::watch_for_crashes() {}
#endif
