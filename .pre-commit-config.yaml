# The tools are those of the `dev` extra, so activate its environment before you commit.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: ruff check --fix --force-exclude
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: ruff format --force-exclude
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: mypy
        language: system
        files: ^(src|examples)/.*\.py$
        pass_filenames: false
      - id: floors
        name: the floors
        entry: lint-imports
        language: system
        files: ^src/.*\.py$
        pass_filenames: false
