// Fast exponentiation (repeated squaring): the first light has `colours` choices and each later
// light has one fewer, so the count is colours * (colours - 1)^(footlights - 1).
// O(log footlights) time; O(1) space.

class Solution {
    private long power(long base, long exponent, long modulus) {
        long result = 1 % modulus;
        for (; exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) {
                result = result * base % modulus;
            }
            base = base * base % modulus;
        }
        return result;
    }

    public long solve(long footlights, long colours, long divisor) {
        return colours * power(colours - 1, footlights - 1, divisor) % divisor;
    }
}
