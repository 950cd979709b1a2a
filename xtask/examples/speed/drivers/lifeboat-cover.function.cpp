#include <queue>
#include <string>
#include <vector>

enum class Tile { land, water, lifeboat };

struct Cover {
    int longest_wait;
    int cut_off;
};

Cover solve(const std::vector<std::vector<Tile>>& chart) {
    auto left = chart;
    int rows = chart.size(), columns = chart[0].size();
    struct Visit {
        int row, column, wait;
    };
    std::queue<Visit> visits;
    Cover cover{0, 0};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (chart[row][column] == Tile::lifeboat) visits.push({row, column, 0});
            if (chart[row][column] == Tile::water) ++cover.cut_off;
        }
    }
    auto reach = [&](int row, int column, int wait) {
        if (row < 0 || row >= rows || column < 0 || column >= columns) return;
        if (left[row][column] != Tile::water) return;
        left[row][column] = Tile::land;
        cover = {wait, cover.cut_off - 1};
        visits.push({row, column, wait});
    };
    for (; !visits.empty(); visits.pop()) {
        auto [row, column, wait] = visits.front();
        reach(row - 1, column, wait + 1);
        reach(row + 1, column, wait + 1);
        reach(row, column - 1, wait + 1);
        reach(row, column + 1, wait + 1);
    }
    return cover;
}
