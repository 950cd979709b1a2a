// Two-colouring (a bipartite check) by breadth-first search. Each connected group can be split
// into two sides in at most one way, so move the smaller side of each group.
// O(n + m) time and space, for n animals and m pairs.

#include <bits/stdc++.h>
using namespace std;

/// Two different animals that must not share a pen.
struct Rivals {
    int a;
    int b;
};

optional<int> solve(int animals, const vector<Rivals>& rivals) {
    vector<vector<int>> graph(animals);
    for (auto [a, b] : rivals) {
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    vector<int> side(animals, -1);
    int moved = 0;
    for (int start = 0; start < animals; start++) {
        if (side[start] != -1) {
            continue;
        }
        array<int, 2> count{};
        queue<int> pending;
        side[start] = 0;
        pending.push(start);
        while (!pending.empty()) {
            int animal = pending.front();
            pending.pop();
            count[side[animal]]++;
            for (int rival : graph[animal]) {
                if (side[rival] == -1) {
                    side[rival] = 1 - side[animal];
                    pending.push(rival);
                } else if (side[rival] == side[animal]) {
                    return nullopt;
                }
            }
        }
        moved += min(count[0], count[1]);
    }
    return moved;
}
