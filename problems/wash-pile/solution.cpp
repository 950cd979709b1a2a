// Min stack. What lies under an item cannot change while it is there, so each item stores the
// index of the weakest item at or below it. On a tie, the item nearer to the top wins.
// O(1) amortised time for each call; O(n) space.

#include <bits/stdc++.h>
using namespace std;

/// A garment's rating, and how many garments lie on top of it.
struct Garment {
    int rating;
    int above;
};

class Pile {
public:
    Pile() = default;

    void put(int rating) {
        size_t index = ratings.size();
        if (!ratings.empty() && ratings[weakestAt.back()] < rating) {
            index = weakestAt.back();
        }
        ratings.push_back(rating);
        weakestAt.push_back(index);
    }

    optional<int> take() {
        if (ratings.empty()) {
            return nullopt;
        }
        int rating = ratings.back();
        ratings.pop_back();
        weakestAt.pop_back();
        return rating;
    }

    optional<Garment> weakest() {
        if (ratings.empty()) {
            return nullopt;
        }
        size_t index = weakestAt.back();
        return Garment{ratings[index], static_cast<int>(ratings.size() - 1 - index)};
    }

private:
    vector<int> ratings;
    vector<size_t> weakestAt;
};
