// Reads and writes values as words. The runner's `calls::wire` describes the format.
//
// This file is appended to the user's. Each codec works on whatever type it is given, so a result
// may be a `long long` in place of an `int`. A type that cannot stand in does not compile.

#include <type_traits>
#include <utility>
#include <vector>

namespace whetstone_driver {

using Word = long long;

// Defined in wire.cpp and stack.cpp.
extern void (*flush_cout)();
void with_large_stack(void (*work)());
bool open_files(char** paths, Word calls_flushed);
Word read_word();
void read_bytes(char* bytes, Word length);
void write_word(Word word);
void write_bytes(const char* bytes, Word length);
void end_result();
[[noreturn]] void finish();
[[noreturn]] void reject_result(const char* what);
[[noreturn]] void fail(const char* why);

static void start(char** paths, Word calls_flushed) {
    [[maybe_unused]] bool is_small = open_files(paths, calls_flushed);
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
    // After `sync_with_stdio(false)`, `cout` has a buffer of its own.
    if (is_small) std::cout << std::unitbuf;
    flush_cout = [] { std::cout.flush(); };
#endif
}

// Owns an argument until the next one takes its place. The last one is never freed, to save time.
template <class T> struct Slot {
    T* value = nullptr;

    template <class Codec> T& read() {
        delete value;
        value = new T(Codec::template read<T>());
        return *value;
    }
};

// Builds a struct to which the user has added a constructor.
template <class T, class... Fields> T construct(Fields&... fields) {
    return T(std::move(fields)...);
}

struct Bool {
    template <class T> static T read() { return read_word() != 0; }

    template <class T> static void write(const T& truth) {
        static_assert(std::is_same_v<T, bool>);
        write_word(truth);
    }
};

struct Integer {
    template <class T> static T read() { return static_cast<T>(read_word()); }

    template <class T> static void write(const T& number) {
        static_assert(std::is_integral_v<T>);
        Word word = static_cast<Word>(number);
        if (static_cast<T>(word) != number || (word < 0 && number > T{})) {
            reject_result("a number that does not fit in a `long long`");
        }
        write_word(word);
    }
};

struct Float {
    template <class T> static T read() { return __builtin_bit_cast(double, read_word()); }

    template <class T> static void write(const T& number) {
        static_assert(std::is_arithmetic_v<T>);
        write_word(__builtin_bit_cast(Word, static_cast<double>(number)));
    }
};

struct Char {
    template <class T> static T read() {
        Word letter = read_word();
        if (letter > 127) fail("an argument has a character that a `char` cannot hold");
        return static_cast<T>(letter);
    }

    static void write(char letter) {
        if (letter & 128) reject_result("a `char` that is not ASCII");
        write_word(letter);
    }
};

struct Text {
    template <class T> static T read() {
        T text(read_word(), '\0');
        read_bytes(text.data(), text.size());
        return text;
    }

    template <class T> static void write(const T& text) { write_bytes(text.data(), text.size()); }
};

struct PlainEnum {
    template <class T> static T read() { return static_cast<T>(read_word()); }

    template <class T> static void write(const T& choice) {
        static_assert(std::is_enum_v<T>);
        write_word(static_cast<Word>(choice));
    }
};

template <class Item> struct List {
    template <class T> static T read() {
        T items;
        Word length = read_word();
        items.reserve(length);
        while (length-- > 0) items.push_back(Item::template read<typename T::value_type>());
        return items;
    }

    template <class T> static void write(const T& items) {
        write_word(items.size());
        for (const typename T::value_type& item : items) Item::write(item);
    }
};

template <class Item> struct Option {
    template <class T> static T read() {
        if (read_word() == 0) return T();
        return Item::template read<typename T::value_type>();
    }

    template <class T> static void write(const T& maybe) {
        write_word(maybe.has_value());
        if (maybe.has_value()) Item::write(*maybe);
    }
};

// Each node is allocated by itself and never freed here, so that the user may `delete` it.
template <class Pointer> Pointer read_node() {
    using Node = std::remove_pointer_t<Pointer>;
    return new Node{Integer::read<decltype(Node::val)>()};
}

struct LinkedList {
    template <class T> static T read() {
        T head = nullptr;
        T* link = &head;
        for (Word length = read_word(); length > 0; --length) {
            *link = read_node<T>();
            link = &(*link)->next;
        }
        *link = nullptr;
        return head;
    }

    template <class Node> static void write(const Node* head) {
        Word length = 0;
        // Floyd's cycle detection: `slow` moves at half speed, so in a cycle `node` catches up.
        const Node* slow = head;
        for (const Node* node = head; node; node = node->next) {
            if (++length % 2 == 0) slow = slow->next;
            if (node->next == slow) reject_result("a list with a cycle");
        }
        write_word(length);
        for (const Node* node = head; node; node = node->next) Integer::write(node->val);
    }
};

struct Tree {
    template <class T> static T read() {
        T root = nullptr;
        Word length = read_word();
        std::vector<T*> links(length + 1);
        links[0] = &root;
        for (Word filled = 0, known = 1; filled < length; ++filled) {
            T node = *links[filled] = read_node<T>();
            node->left = node->right = nullptr;
            Word children = read_word();
            if (children & 1) links[known++] = &node->left;
            if (children & 2) links[known++] = &node->right;
        }
        return root;
    }

    // Brent's cycle detection on each path: `mark` is its node at the last power of two.
    template <class Node> static void require_finite(const Node* root) {
        struct Step {
            const Node* node;
            const Node* mark;
            Word depth;
        };
        std::vector<Step> steps{{root, nullptr, 1}};
        for (Word count = 1; !steps.empty(); ++count) {
            auto [node, mark, depth] = steps.back();
            steps.pop_back();
            if (node == mark) reject_result("a tree with a cycle");
            if (count > 5'000'000) reject_result("a tree of over 5,000,000 nodes");
            if ((depth & (depth - 1)) == 0) mark = node;
            if (node->left) steps.push_back({node->left, mark, depth + 1});
            if (node->right) steps.push_back({node->right, mark, depth + 1});
        }
    }

    template <class Node> static void write(const Node* root) {
        std::vector<const Node*> nodes;
        if (root) {
            require_finite(root);
            nodes.push_back(root);
        }
        for (std::size_t done = 0; done < nodes.size(); ++done) {
            if (nodes[done]->left) nodes.push_back(nodes[done]->left);
            if (nodes[done]->right) nodes.push_back(nodes[done]->right);
        }
        write_word(nodes.size());
        for (const Node* node : nodes) {
            Integer::write(node->val);
            write_word((node->left ? 1 : 0) + (node->right ? 2 : 0));
        }
    }
};

}  // namespace whetstone_driver
