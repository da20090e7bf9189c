# Checks every board, builds the site and publishes it. docs/hosting.md explains the one-time setup.
name: Publish to GitHub Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

# A newer push waits for the deployment under way, so the site is never left half published.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    env:
      # Another compiler makes other bytes, and could put the game over its weight budget.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v5

      - name: Find the site's address
        id: pages
        uses: actions/configure-pages@v5

      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown

      - name: Keep tools and compiled libraries between runs
        uses: actions/cache@v4
        with:
          path: |
            ~/.cache/pinbloom
            ~/.cargo/registry
            target
          key: site-${{ runner.os }}-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', 'scripts/lib/*.sh') }}
          restore-keys: site-${{ runner.os }}-${{ env.RUSTUP_TOOLCHAIN }}-

      - name: Check the boards
        run: cargo run --locked --bin pinbloom -- check levels

      - name: Build the site
        run: scripts/build
        env:
          PINBLOOM_ADDRESS: ${{ steps.pages.outputs.base_url }}

      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - name: Publish
        id: deployment
        uses: actions/deploy-pages@v4
