# Builds every download. For a tag such as v0.2.0, it also drafts a release for a person to publish.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install build && python -m build
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test -f "dist/roundkeeper-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel
          path: dist/*

  app:
    needs: wheel
    strategy:
      fail-fast: false
      matrix:
        # An app runs on no older Linux than built it, so this is the oldest runner.
        system: [windows-2022, macos-15, macos-15-intel, ubuntu-22.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v5
        with:
          name: wheel
          path: wheel
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes
      - name: Install the wheel
        run: |
          wheels=(wheel/*.whl)
          python -m pip install --only-binary=:all: --constraint .ci/constraints.txt "${wheels[0]}[app]"
      - run: python -m scripts.app
      - uses: actions/upload-artifact@v4
        with:
          name: app-${{ matrix.system }}
          path: dist/Roundkeeper-*
          if-no-files-found: error

  release:
    needs: app
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release, with what to do at an unsigned app's warning
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd dist && sha256sum -- * > ../SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" dist/* SHA256SUMS --draft --verify-tag \
            --title "Roundkeeper ${GITHUB_REF_NAME#v}" --notes-file scripts/app/first-start.txt
