packages:
  - packages/*

engineStrict: true
onlyBuiltDependencies:
  - esbuild
patchedDependencies:
  inkjs@2.4.0: patches/inkjs@2.4.0.patch
