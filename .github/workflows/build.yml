name: Test and package

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build:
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
          sudo apt-get install -y xvfb xauth libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libxss1 libxtst6 fonts-noto-core fonts-noto-cjk 7zip
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Enlarge the screen from 1024 × 768, so that the window opens at its usual size
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - run: npm test
      - run: npm run test:long
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: hook-and-dice-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.deb
            release/*.tar.gz
            release/*.exe
            release/*.dmg
