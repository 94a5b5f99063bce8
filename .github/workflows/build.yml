name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # A newer clippy has new warnings, and those are errors here.
  RUSTUP_TOOLCHAIN: 1.95.0
  DEBIAN_FRONTEND: noninteractive

defaults:
  run:
    shell: bash

# No package waits on a test or on another package. Each is uploaded before its smoke test, and the
# draft release says which jobs failed.
jobs:
  test-linux:
    runs-on: ubuntu-24.04
    # Ubuntu's Chromium is a snap.
    container: { image: "debian:12", options: --init --shm-size=2g }
    steps:
      - run: apt-get update && apt-get install -y ca-certificates curl git xz-utils zstd
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
      - uses: Swatinem/rust-cache@v2
      - run: ./scripts/test ${{ github.event_name == 'push' && '--full' || '' }}

  # The window can be driven only on Linux.
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-26, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --workspace --locked --no-fail-fast

  linux:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    # The oldest Ubuntu with WebKitGTK 4.1: its packages run wherever glibc is 2.35 or newer.
    container: { image: "ubuntu:22.04", options: --init --shm-size=2g }
    env:
      # A container has no FUSE.
      APPIMAGE_EXTRACT_AND_RUN: 1
    steps:
      - run: >
          apt-get update && apt-get install -y ca-certificates curl file git librsvg2-dev patchelf
          xdg-utils xvfb xauth gstreamer1.0-plugins-base gstreamer1.0-plugins-good gstreamer1.0-pulseaudio
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
      - run: ./scripts/transformer
      - run: ./scripts/package --bundles deb,rpm
      - run: ./scripts/package --bundles appimage
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: Linux
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm
            target/release/bundle/appimage/*.AppImage
      - name: Smoke test
        run: |
          apt-get install -y ./target/release/bundle/deb/*.deb
          xvfb-run -a ./scripts/smoke-test desktop /usr/bin/dipan
          xvfb-run -a ./scripts/smoke-test desktop target/release/bundle/appimage/*.AppImage

  windows:
    if: github.ref_type == 'tag'
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
      - run: ./scripts/transformer
      - name: Build, and sign if there are secrets
        env:
          WINDOWS_SIGN_SETUP: ${{ secrets.WINDOWS_SIGN_SETUP }}
          WINDOWS_SIGN_COMMAND: ${{ secrets.WINDOWS_SIGN_COMMAND }}
          WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          arguments=(--bundles nsis)
          if [[ -n $WINDOWS_SIGN_COMMAND ]]; then
            bash -ec "$WINDOWS_SIGN_SETUP"
            jq -n '{bundle: {windows: {signCommand: env.WINDOWS_SIGN_COMMAND}}}' >"$RUNNER_TEMP/signing.json"
            arguments+=(--config "$RUNNER_TEMP/signing.json")
          elif [[ -n $WINDOWS_CERTIFICATE ]]; then
            base64 -d <<<"$WINDOWS_CERTIFICATE" >"$RUNNER_TEMP/signing.pfx"
            # shellcheck disable=SC2016
            thumbprint=$(pwsh -c '(Import-PfxCertificate "$env:RUNNER_TEMP/signing.pfx" Cert:/CurrentUser/My -Password (ConvertTo-SecureString $env:WINDOWS_CERTIFICATE_PASSWORD -AsPlainText)).Thumbprint' | tr -d '\r')
            signing='{"certificateThumbprint":"'$thumbprint'","digestAlgorithm":"sha256","timestampUrl":"http://timestamp.digicert.com"}'
            echo '{"bundle":{"windows":'"$signing"'}}' >"$RUNNER_TEMP/signing.json"
            arguments+=(--config "$RUNNER_TEMP/signing.json")
          fi
          ./scripts/package "${arguments[@]}"
      - uses: actions/upload-artifact@v4
        with: { name: Windows, path: target/release/bundle/nsis/*.exe, if-no-files-found: error }
      - name: Install
        shell: pwsh
        run: Start-Process -Wait (Get-Item target/release/bundle/nsis/*.exe).FullName /S
      - name: Smoke test
        run: ./scripts/smoke-test desktop "$(cygpath "$LOCALAPPDATA")/Dipan/dipan.exe"

  macos:
    if: github.ref_type == 'tag'
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
        with: { targets: "x86_64-apple-darwin,aarch64-apple-darwin" }
      - run: ./scripts/transformer
      - name: Build, and sign if there are secrets
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          # Tauri takes an empty variable for a given one.
          for name in "${!APPLE_@}"; do [[ -n ${!name} ]] || unset "$name"; done
          # macOS calls an app without any signature damaged.
          if [[ -z ${APPLE_CERTIFICATE:-} ]]; then
            unset "${!APPLE_@}"
            export APPLE_SIGNING_IDENTITY=-
          fi
          ./scripts/package --bundles dmg --target universal-apple-darwin
      - uses: actions/upload-artifact@v4
        with: { name: macOS, path: target/*/release/bundle/dmg/*.dmg, if-no-files-found: error }
      - name: Smoke test
        run: |
          # The image shows the licence, and waits for a yes.
          PAGER=true hdiutil attach -mountpoint "$RUNNER_TEMP/image" target/*/release/bundle/dmg/*.dmg <<<Y
          codesign --verify --deep --strict "$RUNNER_TEMP/image/Dipan.app"
          ./scripts/smoke-test desktop "$RUNNER_TEMP/image/Dipan.app/Contents/MacOS/dipan"

  android:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17 }
      - uses: ./.github/actions/tools
        with:
          targets: aarch64-linux-android,armv7-linux-androideabi,i686-linux-android,x86_64-linux-android
      - run: ./scripts/transformer
      - name: Build, and sign with the secret key or a throwaway one
        env:
          ANDROID_KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          export NDK_HOME=$ANDROID_NDK_LATEST_HOME
          ./scripts/phone-project android
          npm run tauri -- android build --ci --config src-tauri/packaging/transformer.json --apk
          apk=Dipan.apk keys=$RUNNER_TEMP/signing.jks
          if [[ -n $ANDROID_KEYSTORE ]]; then
            base64 -d <<<"$ANDROID_KEYSTORE" >"$keys"
          else
            apk=Dipan-throwaway-key.apk ANDROID_KEYSTORE_PASSWORD=$(openssl rand -hex 16)
            export ANDROID_KEYSTORE_PASSWORD
            keytool -genkeypair -keystore "$keys" -storepass:env ANDROID_KEYSTORE_PASSWORD \
              -alias dipan -keyalg RSA -validity 10000 -dname CN=Dipan
          fi
          signers=("$ANDROID_HOME"/build-tools/*/apksigner)
          "${signers[-1]}" sign --ks "$keys" --ks-pass env:ANDROID_KEYSTORE_PASSWORD --out "$apk" \
            src-tauri/gen/android/app/build/outputs/apk/universal/release/*.apk
      - uses: actions/upload-artifact@v4
        with: { name: Android, path: Dipan*.apk, if-no-files-found: error }
      - name: Make room for the emulator, and let it use KVM
        run: rm -r target && sudo chmod a+rw /dev/kvm
      - name: Smoke test
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          target: google_apis
          script: ./scripts/smoke-test android Dipan*.apk

  ios:
    if: github.ref_type == 'tag'
    # The App Store wants Xcode 26.
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
        with: { targets: "aarch64-apple-ios,aarch64-apple-ios-sim,x86_64-apple-ios" }
      - run: brew install imagemagick xcodegen
      - run: ./scripts/transformer
      - run: ./scripts/chinese-font
      - name: Build, and sign if there are secrets
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          for name in "${!IOS_@}" APPLE_DEVELOPMENT_TEAM; do [[ -n ${!name} ]] || unset "$name"; done
          ./scripts/phone-project ios
          if [[ -n ${IOS_CERTIFICATE:-} ]]; then
            npm run tauri -- ios build --ci --config src-tauri/packaging/ios.json --export-method app-store-connect
            cp src-tauri/gen/apple/build/arm64/Dipan.ipa .
          else
            npm run tauri -- ios build --ci --config src-tauri/packaging/ios.json --no-sign
            cp src-tauri/gen/apple/build/arm64/Dipan.ipa Dipan-unsigned.ipa
          fi
      - uses: actions/upload-artifact@v4
        with: { name: iOS, path: Dipan*.ipa, if-no-files-found: error }
      - name: Smoke test
        run: |
          npm run tauri -- ios build --ci --config src-tauri/packaging/ios.json --no-sign --target aarch64-sim
          phone=$(xcrun simctl list devices available --json | jq -r '[.devices[][] | select(.name | startswith("iPhone"))][-1].udid')
          xcrun simctl bootstatus "$phone" -b
          ./scripts/smoke-test ios src-tauri/gen/apple/build/arm64-sim/Dipan.app

  release:
    if: ${{ github.ref_type == 'tag' && !cancelled() }}
    needs: [test-linux, test, linux, windows, macos, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
      - run: ./scripts/transformer
      - uses: actions/download-artifact@v4
        with: { path: artifacts }
      - env:
          GH_TOKEN: ${{ github.token }}
          JOBS: ${{ toJSON(needs) }}
        run: |
          version=$(jq -r .version src-tauri/tauri.conf.json)
          [[ $GITHUB_REF_NAME == "v$version" ]] || { echo "The app's version is $version." && exit 1; }
          mkdir release
          find artifacts -type f -exec mv --target-directory release {} +
          ./scripts/licences >release/LICENSES.txt
          (cd release && sha256sum -- * >../SHA256SUMS)
          {
            jq -r 'to_entries[] | select(.value.result != "success") | "**The job \(.key) did not succeed.**\n"' <<<"$JOBS"
            cat src-tauri/packaging/release-notes.md
          } >notes.md
          gh release create "$GITHUB_REF_NAME" --draft --notes-file notes.md release/* SHA256SUMS
