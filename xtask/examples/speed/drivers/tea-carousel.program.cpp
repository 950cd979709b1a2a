#include <algorithm>
#include <iostream>
#include <optional>
#include <vector>

std::optional<int> solve(const std::vector<int>& tins, int wanted) {
    auto rank = [&](int code) { return std::pair(code < tins[0], code); };
    auto is_before = [&](int a, int b) { return rank(a) < rank(b); };
    auto found = std::lower_bound(tins.begin(), tins.end(), wanted, is_before);
    if (found == tins.end() || *found != wanted) return std::nullopt;
    return found - tins.begin();
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count, requests;
    std::cin >> count >> requests;
    std::vector<int> tins(count);
    for (int& tin : tins) std::cin >> tin;
    for (int wanted; std::cin >> wanted;) {
        if (auto index = solve(tins, wanted)) {
            std::cout << *index + 1 << '\n';
        } else {
            std::cout << "none\n";
        }
    }
}
