# Builds and smoke-tests the installers on all three systems. A version tag also drafts a release.
# Each signing step runs only if its secrets are set: docs/releasing.md lists them.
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
  extension:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Check that the tag, the program and the extension have one version
        if: github.ref_type == 'tag'
        run: |
          grep -qxF "__version__ = \"${GITHUB_REF_NAME#v}\"" companion/reticent/__init__.py
          test "v$(jq -r .version extension/package.json)" = "$GITHUB_REF_NAME"
      - run: npm ci && npm run check && npm run package
        working-directory: extension
      - name: Have Mozilla sign the Firefox extension
        # Mozilla signs each version once, so trial runs leave it alone.
        if: github.ref_type == 'tag'
        working-directory: extension
        env:
          WEB_EXT_API_KEY: ${{ secrets.MOZILLA_API_KEY }}
          WEB_EXT_API_SECRET: ${{ secrets.MOZILLA_API_SECRET }}
        run: |
          [ -n "$WEB_EXT_API_KEY" ] || exit 0
          git -C .. archive --output "$RUNNER_TEMP/source.zip" HEAD extension build_scripts docs/extension.md LICENSE
          npx web-ext sign --channel unlisted --source-dir ../companion/reticent/extension/firefox \
            --upload-source-code "$RUNNER_TEMP/source.zip" --artifacts-dir "$RUNNER_TEMP/signed"
          mv "$RUNNER_TEMP"/signed/*.xpi dist/reticent.xpi
      - uses: actions/upload-artifact@v4
        with:
          name: extension
          path: extension/dist/

  installers:
    needs: extension
    strategy:
      fail-fast: false
      matrix:
        # The Linux build runs on systems as new as the one that made it, so that one is old.
        os: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: extension
          path: extension/dist
      - name: Carry the signed Firefox extension, if there is one
        run: if [ -f extension/dist/reticent.xpi ]; then cp extension/dist/reticent.xpi companion/reticent/extension/; fi

      - name: Prepare Linux
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libgirepository1.0-dev libcairo2-dev
      - name: Prepare Windows
        if: runner.os == 'Windows'
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
        run: |
          choco install nsis --yes --no-progress
          [ -n "$CERTIFICATE" ] || exit 0
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.pfx"
          echo "WINDOWS_CERTIFICATE_FILE=$RUNNER_TEMP/certificate.pfx" >> "$GITHUB_ENV"
      - name: Prepare macOS
        if: runner.os == 'macOS'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain="$RUNNER_TEMP/signing.keychain-db"
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain" > /dev/null
          security list-keychains -d user -s "$keychain" login.keychain-db
          echo "MACOS_SIGNING_IDENTITY=$IDENTITY" >> "$GITHUB_ENV"
          [ -n "$APPLE_ID" ] || exit 0
          xcrun notarytool store-credentials reticent \
            --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
          echo "MACOS_NOTARY_PROFILE=reticent" >> "$GITHUB_ENV"

      - name: Build
        env:
          DEB_MAINTAINER: ${{ vars.DEB_MAINTAINER }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          WINDOWS_TIMESTAMP_URL: ${{ vars.WINDOWS_TIMESTAMP_URL }}
        run: python -m build_scripts.installers

      - name: Install, use and remove on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          python build_scripts/installers/smoke.py /usr/bin/reticent
          sudo apt-get remove -y reticent
          test ! -e /opt/reticent
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP"
          python build_scripts/installers/smoke.py "$RUNNER_TEMP/Reticent/reticent"
      - name: Install, use and remove on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Reticent"
          Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait
          python build_scripts\installers\smoke.py "$folder\reticent-cli.exe" "$folder\Reticent.exe"
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process "$folder\Uninstall.exe" /S -Wait
          if (Test-Path $folder) { throw "The uninstaller left $folder behind." }
      - name: Install and use on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/volume" -nobrowse
          ditto "$RUNNER_TEMP/volume/Reticent.app" /Applications/Reticent.app
          hdiutil detach "$RUNNER_TEMP/volume"
          codesign --verify --deep --strict /Applications/Reticent.app
          python build_scripts/installers/smoke.py /Applications/Reticent.app/Contents/MacOS/reticent

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/

  release:
    if: github.ref_type == 'tag'
    needs: installers
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum reticent* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes reticent* SHA256SUMS
