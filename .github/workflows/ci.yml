name: CI

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The oldest Node on which a fresh clone is promised to work.
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          package-manager-cache: false
      - run: .ci/run
