#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    // For example: int n; std::cin >> n;
    std::cerr << "to do: read the input and print the answer\n";
    return 1;
}
