name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # Copy this job to judge a workspace of your own.
  judge:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask test --shard ${{ matrix.shard }}/${{ strategy.job-total }} --junit target/junit.xml
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: junit-${{ matrix.shard }}
          path: target/junit.xml

  all:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/run

  # The project's own tests are written for Linux, so these judge the catalogue.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: cargo clippy -p xtask --all-targets --locked -- -D warnings
      - run: cargo xtask test
      - run: cargo xtask test gift-voucher --solution problems/gift-voucher/solution.py
