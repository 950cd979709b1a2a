// Runs the calls on the stack that the runner asks for. Appended to guard.c and wire.cpp.

#if defined(__linux__) || defined(__APPLE__)
#include <pthread.h>

namespace whetstone_driver {

// With a smaller gap below the stack, a large frame could reach into other memory.
constexpr size_t STACK_GAP_BYTES = size_t{64} << 20;

static void (*thread_work)();
static size_t thread_stack_bytes;

static void* run_thread(void*) {
    watch_this_stack(thread_stack_bytes);
    thread_work();
    return nullptr;
}

void with_large_stack(void (*work)()) {
    const char* wanted = getenv("XTASK_STACK_BYTES");
    if (!wanted) return work();
    thread_work = work;
    thread_stack_bytes = strtoull(wanted, nullptr, 10);

    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, thread_stack_bytes);
    pthread_attr_setguardsize(&attributes, STACK_GAP_BYTES);
    if (int error = pthread_create(&thread, &attributes, run_thread, nullptr)) fail(strerror(error));
    pthread_join(thread, nullptr);
}

}  // namespace whetstone_driver
#else
namespace whetstone_driver {

// On Windows the runner has written a large stack into the executable's header.
void with_large_stack(void (*work)()) { work(); }

}  // namespace whetstone_driver
#endif
