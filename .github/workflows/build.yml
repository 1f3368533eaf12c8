name: Test and package

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - name: Install system packages, and let Chromium make its sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xauth libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libxss1 libxtst6 fonts-noto-core fonts-noto-cjk
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Enlarge the screen from 1024 × 768, so that the window opens at its usual size
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      # A hosted Mac's screen stays at 1024 × 768, which is too small for the window tests.
      - if: runner.os == 'macOS'
        run: npm run setup && npm run test:unit && npm run test:e2e -- packaged-command
      - if: runner.os != 'macOS'
        run: npm test
      - if: runner.os != 'macOS'
        run: npm run test:long

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      DEBEMAIL: ${{ vars.DEBEMAIL || format('{0}+{1}@users.noreply.github.com', github.actor_id, github.actor) }}
      PACKAGE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libxss1 libxtst6 7zip rpm lintian appstream desktop-file-utils
      - run: npm run package
      - name: Install and check the .deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./release/*.deb
          hook-and-dice --version
          desktop-file-validate /usr/share/applications/hook-and-dice.desktop
          appstreamcli validate --no-net /usr/share/metainfo/*hook_and_dice.metainfo.xml
          lintian release/*.deb
      - uses: actions/upload-artifact@v4
        with:
          name: hook-and-dice-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.deb
            release/*.rpm
            release/*.tar.gz
            release/*.exe
            release/*.dmg

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - name: Publish the packages, with this version's part of the changelog
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version=$(jq -r .version package.json)
          [ "$GITHUB_REF_NAME" = "v$version" ] || { echo "The tag must be v$version."; exit 1; }
          awk -v version="$version" '/^## / { inside = $2 == version; next } inside' CHANGELOG.md > notes.md
          gh release create "$GITHUB_REF_NAME" release/* --verify-tag --title "Hook & Dice $version" --notes-file notes.md
