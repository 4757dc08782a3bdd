name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      # Ubuntu's Chromium is a snap, and its AppArmor keeps bubblewrap from making a sandbox.
      image: python:3.11-bookworm
      options: --privileged --init --shm-size=2g
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          generate-run-shell: false
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends npm
      # The checkout belongs to the runner's user, and the install tests ask git for its files.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  # What .ci/run cannot: a real Windows, and macOS.
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
        python: ["3.11", "3.x"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Students' code stays inside WebAssembly
        run: python start.py test tests/teach/grading/test_containment.py -k webassembly
      - run: python start.py test -m "not exhaustive"
      - name: The teacher's commands
        shell: bash
        run: |
          python start.py grade examples/made-up-class --out results --containment webassembly
          cmp results/grades.csv tests/released/format_1/results/grades.csv
          python start.py site public --lesson 04 --offline
