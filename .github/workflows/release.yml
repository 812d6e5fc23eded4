# Builds a wheel for each platform and a source archive, and tries each wheel. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64 }
          - { os: ubuntu-24.04-arm, target: aarch64 }
          - { os: macos-latest, target: universal2-apple-darwin }
          - { os: windows-latest, target: x64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - uses: PyO3/maturin-action@v1
        with:
          working-directory: src/python
          target: ${{ matrix.target }}
          manylinux: "2014"
          args: --out ../../target/wheels
      - name: Try the wheel
        shell: bash
        run: |
          pip install target/wheels/*.whl
          python -c "import doctest, sudoku_sat; raise SystemExit(doctest.testmod(sudoku_sat).failed)"
          sudoku-sat check docs/boards/killer.rules
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: target/wheels/*.whl

  source:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: PyO3/maturin-action@v1
        with:
          working-directory: src/python
          command: sdist
          args: --out ../../target/wheels
      - uses: actions/upload-artifact@v4
        with:
          name: source
          path: target/wheels/*.tar.gz
