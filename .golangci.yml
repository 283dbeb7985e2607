version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - wastedassign
  settings:
    depguard:
      rules:
        domain:
          files: ["**/domain/**", "!$test"]
          deny:
            - {pkg: pagewalk/adapters, desc: the domain imports no other folder}
            - {pkg: pagewalk/commands, desc: the domain imports no other folder}
            - {pkg: pagewalk/internal, desc: the domain imports no other folder}
            - {pkg: pagewalk/projections, desc: the domain imports no other folder}
            - {pkg: pagewalk/schemas, desc: the domain imports no other folder}
            - {pkg: crypto/rand, desc: the domain is pure}
            - {pkg: database/sql, desc: the domain is pure}
            - {pkg: math/rand, desc: the domain is pure}
            - {pkg: net$, desc: the domain is pure}
            - {pkg: net/http$, desc: the domain is pure}
            - {pkg: os, desc: the domain is pure}
        commands:
          files: ["**/commands/**", "!$test"]
          deny:
            - {pkg: pagewalk/adapters, desc: declare an interface instead}
            - {pkg: pagewalk/internal/app, desc: declare an interface instead}
            - {pkg: pagewalk/projections, desc: declare an interface instead}
        projections:
          files: ["**/projections/**", "!$test"]
          deny:
            - {pkg: pagewalk/adapters, desc: declare an interface instead}
            - {pkg: pagewalk/internal/app, desc: declare an interface instead}
            - {pkg: pagewalk/commands, desc: the read side gives no commands}
        shipped:
          files: ["$all", "!$test", "!**/internal/testkit/**"]
          deny:
            - {pkg: pagewalk/internal/testkit, desc: test code never ships}
            - {pkg: pagewalk/internal/released, desc: test code never ships}
    forbidigo:
      analyze-types: true
      forbid:
        - {pattern: '^time\.(Now|Since|Until|After|Tick|NewTimer|NewTicker)$', msg: time arrives in the command}
        - {pattern: '^time\.Sleep$', msg: wait on a signal or an injected clock}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], path-except: ^domain/, text: time arrives in the command}

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
