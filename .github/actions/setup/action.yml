name: Set up
description: Installs Node, pnpm and the workspace's dependencies, from no cache
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 24
        package-manager-cache: false
    - shell: bash
      run: |
        npm install --global "$(node -p 'require("./package.json").packageManager')"
        pnpm install --frozen-lockfile
