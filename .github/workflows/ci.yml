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
      - uses: actions/checkout@v7
      - run: cargo xtask test --shard ${{ matrix.shard }}/${{ strategy.job-total }} --junit target/junit.xml
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: junit-${{ matrix.shard }}
          path: target/junit.xml

  all:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: bash .ci/run

  # The project's own tests are written for Linux, so these judge the catalogue, and practise.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: cargo clippy -p xtask --all-targets --locked -- -D warnings
      - run: cargo xtask test
      - run: bash .ci/submit-deep-tree
