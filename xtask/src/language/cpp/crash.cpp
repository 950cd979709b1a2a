// Names the user's lines when a call crashes, where there is `addr2line`. It follows runtime.cpp.

#if defined(__linux__)
#include <link.h>
#include <signal.h>
#include <unistd.h>
#include <unwind.h>

namespace whetstone_user {
extern const char* file;
}

namespace whetstone_driver {

constexpr int MAX_FRAMES = 40;
constexpr int MAX_LINES = 8;

// The heap may be broken by then, so nothing is allocated.
static char addresses[MAX_FRAMES][24];
static int frames;
static uintptr_t load_address;
static struct sigaction earlier_actions[NSIG];

static int note_load_address(dl_phdr_info* program, size_t, void*) {
    load_address = program->dlpi_addr;
    return 1;
}

static _Unwind_Reason_Code note_frame(_Unwind_Context* frame, void*) {
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact) - load_address;
    // A return address lies just after its call.
    snprintf(addresses[frames++], sizeof addresses[0], "%zx", is_exact ? address : address - 1);
    return frames < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// Gives a `path:line` for each frame, innermost first.
static char* places_of_frames() {
    static char program[40], places[1 << 16];
    snprintf(program, sizeof program, "/proc/%d/exe", getpid());
    const char* words[MAX_FRAMES + 4] = {"addr2line", "-ise", program};
    for (int frame = 0; frame < frames; ++frame) words[3 + frame] = addresses[frame];

    int ends[2];
    if (frames == 0 || pipe(ends) != 0) return places;
    if (fork() == 0) {
        dup2(ends[1], STDOUT_FILENO);
        close(STDERR_FILENO);
        execvp(words[0], const_cast<char**>(words));
        _exit(1);
    }
    close(ends[1]);
    ssize_t length = 0, more;
    while ((more = read(ends[0], places + length, sizeof places - 1 - length)) > 0) length += more;
    return places;
}

static void print_own_lines() {
    dl_iterate_phdr(note_load_address, nullptr);
    _Unwind_Backtrace(note_frame, nullptr);
    const char* slash = strrchr(whetstone_user::file, '/');
    const char* name = slash ? slash + 1 : whetstone_user::file;
    size_t length = strlen(name);

    int last_line = 0, printed = 0;
    for (char* place = strtok(places_of_frames(), "\n"); place; place = strtok(nullptr, "\n")) {
        if (strncmp(place, name, length) != 0 || place[length] != ':') continue;
        int line = atoi(place + length + 1);
        if (line == 0 || line == last_line || printed == MAX_LINES) continue;
        fprintf(stderr, "%s %s:%d\n", printed++ == 0 ? "crashed at" : "called from", name, line);
        last_line = line;
    }
}

static void on_crash(int number, siginfo_t* fault, void* context) {
    write_out();
    fflush(stdout);
    // The guard names a stack overflow. The signal that it raises waits until this returns.
    if (earlier_actions[number].sa_flags & SA_SIGINFO) {
        earlier_actions[number].sa_sigaction(number, fault, context);
    }
    print_own_lines();
    raise(number);
}

void watch_for_crashes() {
    // A sanitizer's own report is better.
#if !defined(__SANITIZE_ADDRESS__)
    struct sigaction action = {};
    action.sa_sigaction = on_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    const int fatal_signals[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGBUS};
    for (int number : fatal_signals) sigaction(number, &action, &earlier_actions[number]);
#endif
}

}  // namespace whetstone_driver
#else
void whetstone_driver::watch_for_crashes() {}
#endif
