packages:
  - packages/*
  - apps/*

allowBuilds:
  esbuild: true
  node: true
  workerd: true

catalog:
  miniflare: 5.20261208.1
  zod: ^4.6.7
