# Builds the release archives into dist/: goreleaser release --snapshot --clean
version: 2
project_name: puzzlescope

before:
  hooks:
    - mkdir -p .extras
    - sh -c '.ci/licences > .extras/THIRD-PARTY-LICENSES.txt'
    - sh -c 'go run . man --lang en > .extras/puzzlescope.1'
    - sh -c 'for shell in bash zsh fish; do go run . completion $shell > .extras/puzzlescope.$shell || exit; done'

builds:
  - env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets:
      - linux_amd64
      - linux_arm64
      - linux_arm_6 # a Raspberry Pi Zero
      - darwin_amd64
      - darwin_arm64
      - windows_amd64
      - windows_arm64

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README*.md
      - docs
      - src: .extras/THIRD-PARTY-LICENSES.txt
        strip_parent: true
      - src: .extras/puzzlescope.*
        dst: extras
        strip_parent: true

checksum:
  name_template: checksums.txt

snapshot:
  version_template: "{{ .Version }}-{{ .ShortCommit }}"

changelog:
  disable: true

release:
  disable: true
