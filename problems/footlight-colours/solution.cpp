// Fast exponentiation (repeated squaring): the first light has `colours` choices and each later
// light has one fewer, so the count is colours * (colours - 1)^(footlights - 1).
// O(log footlights) time; O(1) space.

#include <bits/stdc++.h>
using namespace std;

long long mod_pow(long long base, long long exponent, long long modulus) {
    long long result = 1 % modulus;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result = result * base % modulus;
        base = base * base % modulus;
    }
    return result;
}

long long solve(long long footlights, long long colours, long long divisor) {
    return colours * mod_pow(colours - 1, footlights - 1, divisor) % divisor;
}
