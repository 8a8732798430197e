# Tests every change. From main it publishes dist/ to Pages, and for a tag v* it attaches the zips to a release.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, because its packages hold all three browser engines and WordPress; Ubuntu's browsers are snaps.
    container:
      image: rust:1.96-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 60
    env:
      XDG_CACHE_HOME: /var/cache/tools
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: actions/cache@v6
        with:
          path: |
            /var/cache/tools/marabunta
            /usr/local/cargo/registry
            target
          key: build-${{ hashFiles('wasm-pack.toml', 'Cargo.lock') }}
          restore-keys: build-
      - run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: |
            release/*.zip
            release/*.tgz
          if-no-files-found: error
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./*.zip ./*.tgz --clobber
