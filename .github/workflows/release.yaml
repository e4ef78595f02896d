# A tag such as v0.1.0 makes a draft release with each platform's packages, and pushes the image.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  packages:
    strategy:
      fail-fast: false
      matrix:
        runner:
          - ubuntu-24.04
          - ubuntu-24.04-arm
          - macos-15-intel
          - macos-15
          - windows-2025
          - windows-11-arm
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/setup-python@v6
        with: {python-version: "3.13"}
      - run: rustup default 1.95
      - name: Check that the tag is the crate's version
        run: '[[ $(cargo pkgid) == *[#@]"${GITHUB_REF_NAME#v}" ]] || exit 1'
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes debhelper
      - run: python -m pip install -r packaging/requirements.txt
      - run: python packaging/build.py
      - name: Install the wheel, and have two bots play
        run: |
          python -m pip install target/dist/*.whl
          snakeladder play --bots 2 </dev/null
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.runner }}
          path: target/dist/*
          if-no-files-found: error

  images:
    needs: packages
    strategy:
      matrix:
        include:
          - {runner: ubuntu-24.04, architecture: amd64}
          - {runner: ubuntu-24.04-arm, architecture: arm64}
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    env:
      ARCHITECTURE: ${{ matrix.architecture }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}-$ARCHITECTURE
          docker build --file deploy/Dockerfile --tag "$image" .
          docker run --rm "$image" play --bots 2
          docker push "$image"

  release:
    needs: images
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    steps:
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Give both images one name
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}
          docker buildx imagetools create --tag "$image" "$image"-{amd64,arm64}
      - uses: actions/download-artifact@v6
        with: {merge-multiple: true}
      - run: sha256sum -- snakeladder* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag -- SHA256SUMS snakeladder*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
