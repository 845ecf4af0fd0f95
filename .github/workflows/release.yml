name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions: {}

jobs:
  ci:
    uses: ./.github/workflows/ci.yml
    permissions:
      contents: read

  choose:
    needs: ci
    # Publishing needs ownership of the @plane scope, so a repository has to opt in.
    if: vars.PUBLISH_PACKAGES == 'true'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      mode: ${{ steps.choose.outputs.mode }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - id: choose
        uses: changesets/action/select-mode@v2.1.2

  version:
    needs: choose
    if: needs.choose.outputs.mode == 'version'
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: changesets/action/version@v2.1.2
        with:
          script: pnpm run release:version
          commit-message: "chore: version the packages"
          pr-title: "chore: version the packages"

  # The one job that the registry trusts. No token is stored anywhere.
  publish:
    needs: choose
    if: needs.choose.outputs.mode == 'publish'
    runs-on: ubuntu-latest
    environment: release
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: changesets/action/publish@v2.1.2
        with:
          script: pnpm run release
