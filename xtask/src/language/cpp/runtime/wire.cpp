// Reads the file of arguments and writes the file of results. This is compiled apart from the user's
// code, and uses only C's headers, which compile quickly.

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace whetstone_driver {

using Word = long long;

// The size of a buffer in words. Arguments that fit in one buffer count as small.
constexpr Word BLOCK = 8192;

static FILE* arguments;
static Word block[BLOCK];
static Word block_read, block_length;

static FILE* results;
// Results not yet written. The first `pending_ended` words belong to calls that have ended.
static Word* pending;
static Word pending_ended, pending_length, pending_capacity;
static Word calls_to_flush;

// Set if the solution may use `cout`, so that a crash loses nothing that was printed.
void (*flush_cout)();

void watch_for_crashes();

[[noreturn]] void fail(const char* why) {
    fprintf(stderr, "%s\n", why);
    exit(1);
}

static void read_block() {
    block_length = fread(block, sizeof(Word), BLOCK, arguments);
    block_read = 0;
    if (block_length == 0) fail("the file of calls ends early");
}

// Returns whether the arguments are small. Printing is then unbuffered, to be seen if a call hangs.
bool open_files(char** paths, Word calls_flushed) {
    if (!paths[1] || !paths[2]) fail("give a file of calls, and a file for their results");
    arguments = fopen(paths[1], "rb");
    results = fopen(paths[2], "wb");
    if (!arguments || !results) fail(strerror(errno));
    setvbuf(results, nullptr, _IONBF, 0);
    calls_to_flush = calls_flushed;
    watch_for_crashes();

    read_block();
    bool is_small = block_length < BLOCK;
    if (is_small) setvbuf(stdout, nullptr, _IONBF, 0);
    return is_small;
}

Word read_word() {
    if (block_read == block_length) read_block();
    return block[block_read++];
}

void read_bytes(char* bytes, Word length) {
    for (Word at = 0; at < length; at += 8) {
        Word word = read_word();
        memcpy(bytes + at, &word, length - at < 8 ? length - at : 8);
    }
}

void write_word(Word word) {
    if (pending_length == pending_capacity) {
        pending_capacity = 2 * pending_capacity + BLOCK;
        pending = static_cast<Word*>(realloc(pending, pending_capacity * sizeof(Word)));
        if (!pending) fail(strerror(ENOMEM));
    }
    pending[pending_length++] = word;
}

void write_bytes(const char* bytes, Word length) {
    write_word(length);
    for (Word at = 0; at < length; at += 8) {
        Word word = 0;
        memcpy(&word, bytes + at, length - at < 8 ? length - at : 8);
        write_word(word);
    }
}

// Writes the results of the calls that have ended, and drops any unfinished one.
static void flush_results() {
    size_t length = pending_ended;
    if (length > 0 && fwrite(pending, sizeof(Word), length, results) != length) {
        fail(strerror(errno));
    }
    pending_ended = pending_length = 0;
}

void end_result() {
    pending_ended = pending_length;
    if (calls_to_flush-- > 0 || pending_ended >= BLOCK) flush_results();
}

[[noreturn]] void finish() {
    flush_results();
    exit(0);
}

[[noreturn]] void reject_result(const char* what) {
    pending_length = pending_ended;
    write_word(1);
    write_bytes(what, strlen(what));
    end_result();
    finish();
}

}  // namespace whetstone_driver
