# Tests the course and publishes it to GitHub Pages, with your own exercises and labs if there is a folder `mine/`.
# Anyone can read a public repository: its sealed solutions and private tests too. See docs/hosting/static-site.md.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    permissions:
      contents: read
      pages: read
    steps:
      - name: Check that Pages is turned on (Settings, Pages, Source, GitHub Actions)
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Warn that your own folder is public
        if: ${{ !github.event.repository.private && hashFiles('mine/**') != '' }}
        run: >
          echo "::warning title=Students can read mine/::This repository is public, so anyone can read
          every file in mine/, sealed solutions and private tests included. See docs/hosting/static-site.md."
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - name: Build and test
        run: npm test
      - name: Write the site
        run: |
          own=()
          if [ -d mine ]; then own=(--exercises mine); fi
          node bin/stepwise.js site "$RUNNER_TEMP/site" "${own[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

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
        uses: actions/deploy-pages@v5
