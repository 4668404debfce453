# When one rank fails, the others report broken connections.

- fact: python_bug
  about: a plain Python exception, which no GPU causes, is near the finding
  else: >-
    has(near('\b(?:Key|Type|Value|Name|Index|Attribute|Assertion|ZeroDivision|OS|Permission|FileNotFound|ModuleNotFound)Error\x3a |\bKeyboardInterrupt\b'))
