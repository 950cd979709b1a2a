#include <algorithm>
#include <optional>
#include <vector>

std::optional<int> solve(const std::vector<int>& tins, int wanted) {
    auto rank = [&](int code) { return std::pair(code < tins[0], code); };
    auto is_before = [&](int a, int b) { return rank(a) < rank(b); };
    auto found = std::lower_bound(tins.begin(), tins.end(), wanted, is_before);
    if (found == tins.end() || *found != wanted) return std::nullopt;
    return found - tins.begin();
}
