# Fails until a baseline is committed. Run `pytest --tdrs-accept` once, and commit what it writes.
# No model is called here, so no secret is needed.
name: tdrs
on: [push, pull_request]
permissions:
  contents: read

env:
  # $source_note
  TDRS_SOURCE: $source

jobs:
  eval:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    defaults:
      run:
        working-directory: $folder
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "$python"
      # Also install whatever your arm and your own tests import.
      - run: python -m pip install "pytest-tdrs @ $${TDRS_SOURCE:?fill it in, in this workflow}"
      - run: pytest --tdrs-strict --block-network
