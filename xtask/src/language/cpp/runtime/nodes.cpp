// Reads and writes nodes that may point anywhere. Appended to codecs.cpp if the signature has them.

#include <string>
#include <unordered_map>
#include <unordered_set>

namespace whetstone_driver {

static std::vector<const void*> given_nodes;
// The nodes that were written last, with their values.
static std::vector<std::pair<const void*, Word>> written_nodes;

template <class Pointer, class Link> Pointer read_nodes(Link link) {
    std::vector<Pointer> nodes{nullptr};
    for (Word count = read_word(); count > 0; --count) nodes.push_back(read_node<Pointer>());
    std::vector<Pointer> targets;
    for (std::size_t number = 1; number < nodes.size(); ++number) {
        targets.clear();
        for (Word count = read_word(); count > 0; --count) targets.push_back(nodes[read_word()]);
        link(nodes[number], targets);
        given_nodes.push_back(nodes[number]);
    }
    return nodes.size() > 1 ? nodes[1] : nullptr;
}

template <class Pointer, class List> void write_nodes(Pointer first, List list_links) {
    std::vector<Pointer> nodes;
    std::unordered_map<Pointer, Word> numbers{{nullptr, 0}};
    auto number = [&](Pointer node) {
        auto [entry, is_new] = numbers.try_emplace(node, nodes.size() + 1);
        if (is_new) nodes.push_back(node);
        return entry->second;
    };
    number(first);
    written_nodes.clear();
    std::vector<Word> links;
    while (written_nodes.size() < nodes.size()) {
        Pointer node = nodes[written_nodes.size()];
        written_nodes.emplace_back(node, node->val);
        std::vector<Pointer> targets;
        list_links(node, targets);
        links.push_back(targets.size());
        for (Pointer target : targets) links.push_back(number(target));
    }
    write_word(nodes.size());
    for (const auto& written : written_nodes) write_word(written.second);
    for (Word word : links) write_word(word);
}

[[maybe_unused]] static void require_nodes(bool are_new) {
    std::unordered_set<const void*> given(given_nodes.begin(), given_nodes.end());
    for (const auto& [node, val] : written_nodes) {
        if ((given.count(node) == 0) == are_new) continue;
        std::string what = are_new ? "a copy that shares a node with its input" : "with a new node in its input";
        reject_result((what + ": the one with the value " + std::to_string(val)).c_str());
    }
}

}  // namespace whetstone_driver
