name: Release

on:
  push:
    tags: ['v*']

env:
  GH_REPO: ${{ github.repository }}

jobs:
  release:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          package-manager-cache: false
      - name: Check the tag, and list the files
        run: node .config/release-files.mjs "$GITHUB_REF_NAME" > "$RUNNER_TEMP/files"
      - run: npm ci --ignore-scripts
      - run: npm run test:rules
      - name: Build and pack
        # npm takes a package from a workflow only if the package names that workflow's repository.
        run: |
          npm pkg set repository.type=git repository.url="git+$GITHUB_SERVER_URL/$GH_REPO.git"
          npm pack
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: >
          xargs --arg-file "$RUNNER_TEMP/files"
          gh release create "$GITHUB_REF_NAME" --verify-tag
          --notes "[What has changed]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md)"
          ./*.tgz

  # A job of its own, so that no dependency's code runs with the right to publish.
  npm:
    if: vars.PUBLISH_TO_NPM == 'true'
    needs: release
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/setup-node@v7
        with:
          # Trusted publishing needs npm 11.5.1, which Node 22 does not bring.
          node-version: 24
      - run: gh release download "$GITHUB_REF_NAME" --pattern '*.tgz'
        env:
          GH_TOKEN: ${{ github.token }}
      - run: npm publish ./*.tgz
