# Builds Remi for the browser, and publishes it to GitHub Pages.
# This workflow has never been run. It has only been checked with actionlint. Read docs/browser.md before you publish.
name: Publish to GitHub Pages

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 150
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git zstd
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Keep Qt between runs
        uses: actions/cache@v4
        with:
          path: /var/cache/remi-web
          key: web-toolchain-${{ hashFiles('packaging/web/*.sh', 'packaging/web/patches/*') }}
      - run: scripts/web
        env:
          REMI_WEB_CACHE: /var/cache/remi-web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
