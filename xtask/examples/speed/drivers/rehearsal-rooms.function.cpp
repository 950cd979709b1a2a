#include <algorithm>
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
