#include <algorithm>
#include <iostream>
#include <vector>

struct Rehearsal {
    int start;
    int end;
};

int solve(const std::vector<Rehearsal>& rehearsals, int clearing) {
    std::vector<int> starts, frees;
    for (auto [start, end] : rehearsals) {
        starts.push_back(start);
        frees.push_back(end + clearing);
    }
    std::sort(starts.begin(), starts.end());
    std::sort(frees.begin(), frees.end());
    int reused = 0;
    for (int start : starts) {
        if (frees[reused] <= start) ++reused;
    }
    return starts.size() - reused;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count, clearing;
    std::cin >> count >> clearing;
    std::vector<Rehearsal> rehearsals(count);
    for (auto& [start, end] : rehearsals) std::cin >> start >> end;
    std::cout << solve(rehearsals, clearing) << '\n';
}
