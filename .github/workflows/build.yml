name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: ./scripts/test
      # The window can be driven only on Linux.
      - if: runner.os != 'Linux'
        run: cargo test --workspace --locked

  desktop:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu with WebKitGTK 4.1: its packages run wherever glibc is 2.35 or newer.
          - { os: ubuntu-22.04, arguments: "--bundles deb,rpm,appimage" }
          - { os: macos-15, arguments: "--bundles dmg --target universal-apple-darwin" }
          - { os: windows-2025, arguments: "--bundles nsis" }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - if: runner.os == 'macOS'
        run: rustup target add x86_64-apple-darwin aarch64-apple-darwin
      - name: Build, and sign if there are secrets
        env:
          ARGUMENTS: ${{ matrix.arguments }}
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          # Tauri takes an empty variable for a given one.
          for name in "${!APPLE_@}"; do [[ -n ${!name} ]] || unset "$name"; done
          read -ra arguments <<<"$ARGUMENTS"
          if [[ $RUNNER_OS == Windows && -n $WINDOWS_CERTIFICATE ]]; then
            base64 -d <<<"$WINDOWS_CERTIFICATE" >"$RUNNER_TEMP/signing.pfx"
            # shellcheck disable=SC2016
            thumbprint=$(pwsh -c '(Import-PfxCertificate "$env:RUNNER_TEMP/signing.pfx" Cert:/CurrentUser/My -Password (ConvertTo-SecureString $env:WINDOWS_CERTIFICATE_PASSWORD -AsPlainText)).Thumbprint' | tr -d '\r')
            signing='{"certificateThumbprint":"'$thumbprint'","digestAlgorithm":"sha256","timestampUrl":"http://timestamp.digicert.com"}'
            arguments+=(--config '{"bundle":{"windows":'"$signing"'}}')
          fi
          ./scripts/package "${arguments[@]}"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          if-no-files-found: error
          path: |
            target/**/bundle/*/*.deb
            target/**/bundle/*/*.rpm
            target/**/bundle/*/*.AppImage
            target/**/bundle/dmg/*.dmg
            target/**/bundle/nsis/*.exe

  android:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17 }
      - name: Build, and sign if there are secrets
        env:
          ANDROID_KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          export NDK_HOME=$ANDROID_NDK_LATEST_HOME
          rustup update stable --no-self-update
          npm ci
          npx tauri android init --ci
          sed -i '/android.permission.INTERNET/r src-tauri/packaging/android-permissions.xml' src-tauri/gen/android/app/src/main/AndroidManifest.xml
          npx tauri icon ui/icon.svg
          npx tauri android build --ci --apk
          cp src-tauri/gen/android/app/build/outputs/apk/universal/release/*.apk Dipan.apk
          if [[ -n $ANDROID_KEYSTORE ]]; then
            base64 -d <<<"$ANDROID_KEYSTORE" >"$RUNNER_TEMP/signing.jks"
            signers=("$ANDROID_HOME"/build-tools/*/apksigner)
            "${signers[-1]}" sign --ks "$RUNNER_TEMP/signing.jks" --ks-pass env:ANDROID_KEYSTORE_PASSWORD Dipan.apk
          fi
      - uses: actions/upload-artifact@v4
        with: { name: Android, path: Dipan.apk, if-no-files-found: error }

  ios:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - name: Build for phones if there are secrets, and otherwise for the simulator
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          for name in "${!IOS_@}" APPLE_DEVELOPMENT_TEAM; do [[ -n ${!name} ]] || unset "$name"; done
          rustup update stable --no-self-update
          npm ci
          npx tauri ios init --ci
          npx tauri icon ui/icon.svg --ios-color '#f3e3c2'
          if [[ -n ${IOS_CERTIFICATE:-} ]]; then
            npx tauri ios build --ci --export-method app-store-connect
            cp src-tauri/gen/apple/build/arm64/Dipan.ipa .
          else
            npx tauri ios build --ci --target aarch64-sim
            ditto -c -k --keepParent src-tauri/gen/apple/build/arm64-sim/Dipan.app Dipan-simulator.zip
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: iOS
          if-no-files-found: error
          path: |
            Dipan.ipa
            Dipan-simulator.zip

  release:
    needs: [desktop, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - env:
          GH_TOKEN: ${{ github.token }}
        run: find . -type f -exec gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft {} +
