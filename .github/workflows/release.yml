# Makes and tries the bundle on each system. For a tag, drafts a release that holds them and the one-file game.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # No Windows on ARM: libsql has no build for it, and it runs the x64 bundle.
        system: [windows-2025, macos-15, macos-15-intel, ubuntu-24.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      # The test runs `npm run bundle`, so what is uploaded is what was tried.
      - run: npx vitest run test/full/bundle.test.ts
        env:
          FULL: "true"
      - uses: actions/upload-artifact@v7
        with:
          name: bundle-${{ matrix.system }}
          path: bundles/*.zip
          compression-level: 0
          if-no-files-found: error
      - if: runner.os == 'Linux'
        uses: actions/upload-artifact@v7
        with:
          name: single-file
          path: dist/one-hundred.html
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip one-hundred.html --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
