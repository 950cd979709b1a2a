// Sort, fix the smallest number, and find the other two with two pointers. Equal numbers are
// neighbours, so skipping them avoids duplicate trios. O(n²) time; O(1) space besides the result.

#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> solve(vector<int> charges) {
    sort(charges.begin(), charges.end());
    int n = ssize(charges);
    vector<vector<int>> trios;
    for (int i = 0; i < n; i++) {
        if (i > 0 && charges[i] == charges[i - 1]) continue;
        int left = i + 1, right = n - 1;
        while (left < right) {
            int sum = charges[i] + charges[left] + charges[right];
            if (sum < 0) {
                left++;
            } else if (sum > 0) {
                right--;
            } else {
                int second = charges[left];
                trios.push_back({charges[i], second, charges[right]});
                while (left < right && charges[left] == second) left++;
            }
        }
    }
    return trios;
}
