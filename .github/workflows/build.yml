name: Build, test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  PACKAGE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

jobs:
  ubuntu:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: tests/run.sh
      - run: cpack --config build/CPackConfig.cmake
      - name: Install the package, and use it
        run: |
          sudo apt-get install --yes ./build/rea-bridge_*.deb
          tests/packaging/session.sh /usr/bin/rea-bridge "$PWD/build/tests/bin/demo-server"
      - uses: actions/upload-artifact@v5
        with:
          name: ubuntu-24.04
          path: build/rea-bridge_*.deb
          if-no-files-found: error

  fedora:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      image: fedora:latest
      # Something must reap the hosts that the tests start in the background.
      options: --init
    steps:
      - uses: actions/checkout@v5
      - run: tests/run.sh
      - run: cpack --config build/CPackConfig.cmake
      - name: Install the package, and use it
        run: |
          dnf install --assumeyes ./build/rea-bridge-*.rpm
          tests/packaging/session.sh /usr/bin/rea-bridge "$PWD/build/tests/bin/demo-server"
      - uses: actions/upload-artifact@v5
        with:
          name: fedora
          path: build/rea-bridge-*.rpm
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - name: Run the tests that need no Linux
        run: tests/run.sh
      - run: cpack --config build/CPackConfig.cmake
      - name: Start the programs in the disk image, with Homebrew out of reach
        run: |
          homebrew=$(brew --prefix)
          sudo mv "$homebrew" "$homebrew.hidden"
          trap 'sudo mv "$homebrew.hidden" "$homebrew"' EXIT
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" build/rea-bridge-*.dmg
          bundle="$RUNNER_TEMP/image/REA Bridge.app"
          codesign --verify --deep "$bundle"
          "$bundle/Contents/MacOS/rea-bridge" --version
          "$bundle/Contents/MacOS/rea-bridge-tray" --version
      - uses: actions/upload-artifact@v5
        with:
          name: macos
          path: build/rea-bridge-*.dmg
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 60
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: pwsh
      - uses: actions/checkout@v5
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - name: Run the tests that need no Linux
        run: tests/run.sh
      - run: cpack --config build/CPackConfig.cmake
      - name: Install the package, use it without MSYS2, and uninstall it
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          Start-Process (Get-Item build/rea-bridge-*-windows-x64.exe) /S -Wait
          $folder = "$env:LOCALAPPDATA\Programs\REA Bridge"
          $env:PATH = "$env:SystemRoot\System32"
          & "$folder\bin\rea-bridge.exe" headers | Out-Null
          & "$folder\bin\rea-bridge.exe" status
          Start-Process "$folder\uninstall.exe" /S -Wait
          if (Test-Path "$folder\bin") { throw 'The uninstaller left files behind.' }
      - uses: actions/upload-artifact@v5
        with:
          name: windows
          path: build/rea-bridge-*-windows-x64.exe
          if-no-files-found: error
