# Builds the program for small servers, which cannot compile it. A tag such as v0.2.0 publishes the
# archives as a release; a run by hand only keeps them as artifacts.
name: Release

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
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the crate's version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup update stable && rustup default stable
      - run: shellcheck deploy/install.sh deploy/wildclashctl deploy/wildclash-backup tests/systemd-trial.sh
      - run: .ci/run

  build:
    strategy:
      matrix:
        include:
          - { arch: x86_64, runner: ubuntu-24.04, page: 12 }
          - { arch: aarch64, runner: ubuntu-24.04-arm, page: 16 }
    runs-on: ${{ matrix.runner }}
    env:
      # Linked statically, so that it runs on any Linux.
      TARGET: ${{ matrix.arch }}-unknown-linux-musl
      # The allocator refuses a kernel with larger pages than it was built for, and ARM's go to 2^16.
      JEMALLOC_SYS_WITH_LG_PAGE: ${{ matrix.page }}
      # Otherwise the C code calls helpers in GCC's library that do not link against musl.
      CFLAGS_aarch64_unknown_linux_musl: -mno-outline-atomics
      NAME: wildclash-linux-${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install the tools
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy musl-tools
          rustup update stable
          rustup default stable
          rustup target add "$TARGET"
      - name: Build
        run: env "CC_${TARGET//-/_}=musl-gcc" cargo build --profile dist --locked --target "$TARGET"
      - name: Pack
        run: |
          mkdir "$NAME"
          cp -r "target/$TARGET/dist/wildclash" deploy docs .dockerignore .env.example CHANGELOG.md LICENSE README.md "$NAME"
          sed -i 's/target: source/target: prebuilt/' "$NAME/deploy/compose.yaml"
          tar --owner=0 --group=0 -czf "$NAME.tar.gz" "$NAME"
      - name: Try what was packed
        run: |
          DESTDIR="$RUNNER_TEMP/root" "$NAME/deploy/install.sh"
          cd "$RUNNER_TEMP"
          echo start | root/usr/local/bin/wildclash play --player Ada --fast --database trial.db
          DATABASE_URL=trial.db root/usr/local/bin/wildclash backup copy.db
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: ${{ env.NAME }}.tar.gz
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- *.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*.tar.gz SHA256SUMS
