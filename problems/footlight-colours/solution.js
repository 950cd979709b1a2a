// Fast exponentiation (repeated squaring): the first light has `colours` choices and each later
// light has one fewer, so the count is colours * (colours - 1)^(footlights - 1).
// O(log footlights) time; O(1) space.

function power(base, exponent, modulus) {
  let result = 1n % modulus;
  for (; exponent > 0n; exponent /= 2n) {
    if (exponent % 2n === 1n) result = (result * base) % modulus;
    base = (base * base) % modulus;
  }
  return result;
}

function solve(footlights, colours, divisor) {
  // BigInt, because a product can reach 10^18, and a number is exact only up to 2^53.
  const modulus = BigInt(divisor);
  const rest = power(BigInt(colours - 1), BigInt(footlights - 1), modulus);
  return Number((BigInt(colours) * rest) % modulus);
}
