name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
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
