# The wire converts between words and sizes on purpose, and has many parameters of one type.
# `_GNU_SOURCE` is a reserved name that a program has to define.
Checks: >
  bugprone-*, clang-analyzer-*, performance-*,
  -bugprone-easily-swappable-parameters, -bugprone-narrowing-conversions, -bugprone-reserved-identifier
WarningsAsErrors: "*"
