version: "2"
run:
  build-tags: [external]
linters:
  default: standard
  enable: [errorlint, gocritic, intrange, misspell, nilerr, revive, rowserrcheck, unconvert, unparam, usetesting, wastedassign]
  settings:
    misspell:
      locale: UK
      mode: restricted
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
