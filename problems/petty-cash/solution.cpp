// Parsing digit by digit, with saturating arithmetic. Check the form first. Then build the size
// of the amount, and hold it at a cap just outside the range, so that it cannot overflow.
// O(L) time and O(L) space for each entry of L characters.
#include <bits/stdc++.h>
using namespace std;

/// The entry is well formed, and its value fits.
struct Amount {
    int pence;
};

/// The entry is well formed, but its value does not fit.
struct Overflow {};

/// The entry is not well formed.
struct Unreadable {};

/// What the accounts program makes of one entry.
using Reading = variant<Amount, Overflow, Unreadable>;

constexpr long long CAP = (1LL << 31) + 1;  // Out of range with either sign.

bool isDigits(const string& text) {
    return !text.empty() && text.find_first_not_of("0123456789") == string::npos;
}

Reading readEntry(string entry) {
    long long sign = entry[0] == '-' ? -1 : 1;
    if (entry[0] == '-' || entry[0] == '+') {
        entry.erase(0, 1);
    }
    size_t point = entry.find('.');
    string pounds = entry.substr(0, point);
    string fraction = point == string::npos ? "00" : entry.substr(point + 1);
    if (!isDigits(pounds) || !isDigits(fraction) || fraction.size() > 2) {
        return Unreadable{};
    }
    fraction.resize(2, '0');
    long long size = 0;
    for (char digit : pounds + fraction) {
        size = min(CAP, size * 10 + (digit - '0'));
    }
    long long pence = sign * size;
    if (pence < INT_MIN || pence > INT_MAX) {
        return Overflow{};
    }
    return Amount{static_cast<int>(pence)};
}

vector<Reading> solve(const vector<string>& entries) {
    vector<Reading> readings;
    readings.reserve(entries.size());
    for (const string& entry : entries) {
        readings.push_back(readEntry(entry));
    }
    return readings;
}
