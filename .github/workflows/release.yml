# Builds every package, with macOS's shared library, which needs Xcode. docs/reference/packages.md has the rest.
name: release

on: workflow_dispatch

permissions:
  contents: read

jobs:
  apple:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: make native
      - uses: actions/upload-artifact@v4
        with:
          name: apple-libraries
          path: build/native

  packages:
    needs: apple
    # This image has the NDK, and sets ANDROID_NDK_HOME, so the NDK links Android's shared libraries.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/download-artifact@v4
        with:
          name: apple-libraries
          path: build/native
      - run: make dist
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/dist
