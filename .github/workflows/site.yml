# Tests every change, and publishes the static site from main.
# Once, in the repository's Settings > Pages, choose "GitHub Actions" as the source.
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # a test has pip clone the checkout
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: .ci/run

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - run: make site URL="$SITE_URL" ROOMS="$ROOMS_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          ROOMS_URL: ${{ vars.ROOMS }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - id: deployment
        uses: actions/deploy-pages@v5
