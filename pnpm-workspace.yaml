packages:
  - packages/*
  - apps/*
# Every dependency ships its binaries, so no install script needs to run.
ignoredBuiltDependencies:
  - "@photostructure/sqlite"
  - esbuild
autoInstallPeers: false
