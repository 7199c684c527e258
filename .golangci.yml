version: "2"
run:
  tests: true
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, nilnesserr, unconvert, usestdlibvars, wastedassign]
  exclusions:
    presets: [std-error-handling] # Close of what was only read, and writes to the terminal
