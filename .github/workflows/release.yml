# A tag such as v1.2.3 drafts a release with a wheel and an archive for each platform.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu}
          - {runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu}
          - {runner: macos-15-intel, target: x86_64-apple-darwin}
          - {runner: macos-15, target: aarch64-apple-darwin}
          - {runner: windows-2025, target: x86_64-pc-windows-msvc}
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          rust-toolchain: "1.95"
          manylinux: "2014"
          args: --release --out dist
      - name: Install the wheel, and see that it draws the gallery
        run: |
          pip install --no-index dist/*.whl
          mazereel check scenes
          python -c 'import mazereel; assert mazereel.Maze(grid="5x4").solve().cost == 7'
      - name: See that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$(mazereel --version)" = "mazereel ${GITHUB_REF_NAME#v}"
      - name: Put the same binary in an archive
        run: |
          name="mazereel-$TARGET"
          python -m zipfile --extract dist/*.whl "$RUNNER_TEMP/wheel"
          mkdir "$name"
          cp "$RUNNER_TEMP"/wheel/*.data/scripts/* README.md LICENSE docs/NotoSans-LICENSE.txt "$name"
          chmod +x "$name"/mazereel*
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile --create "$name.zip" "$name"
          else
            tar -czf "$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: |
            dist/*.whl
            mazereel-*.tar.gz
            mazereel-*.zip

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: files
      - run: find files -type f -exec gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes {} +

  # PyPI must know this workflow as a trusted publisher. Then set the variable PUBLISH_TO_PYPI to true.
  publish:
    if: github.ref_type == 'tag' && vars.PUBLISH_TO_PYPI == 'true'
    needs: build
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: files
      - run: mkdir dist && find files -name '*.whl' -exec mv {} dist \;
      - uses: pypa/gh-action-pypi-publish@release/v1
