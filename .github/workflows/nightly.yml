# Fuzzes each target for an hour. The findings folder is carried from night to night, so only what is new gets reduced.
name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: nightly

jobs:
  targets:
    runs-on: ubuntu-24.04
    outputs:
      names: ${{ steps.list.outputs.names }}
    steps:
      - uses: actions/checkout@v4
      - name: List the targets
        id: list
        run: |
          names=$(basename --suffix=.toml configs/targets/*.toml | jq --raw-input --null-input --compact-output '[inputs]')
          echo "names=$names" >>"$GITHUB_OUTPUT"

  fuzz:
    needs: targets
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        target: ${{ fromJSON(needs.targets.outputs.names) }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - name: Set up and build
        run: |
          scripts/setup qemu
          cargo build --release --locked
      - uses: actions/cache/restore@v4
        with:
          path: findings
          key: findings-${{ matrix.target }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: findings-${{ matrix.target }}-
      - name: Fuzz
        run: |
          # Exit code 1 says that there are findings, new or not.
          target/release/lanefuzz run "$TARGET" --time 1h --json >run.json || [ $? = 1 ]
      - uses: actions/cache/save@v4
        if: always()
        with:
          path: findings
          key: findings-${{ matrix.target }}-${{ github.run_id }}-${{ github.run_attempt }}
      - name: Write the report
        if: always()
        run: target/release/lanefuzz triage findings --html report || [ $? = 1 ]
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: findings-${{ matrix.target }}
          path: |
            findings
            report
            run.json
      - name: Fail on a new finding or a regression
        run: jq --exit-status 'all(.findings[]; (.new or .status == "regression") | not)' run.json
