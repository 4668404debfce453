"""A literal that occurs in every line of a build would slow its scan many times over."""
import contextlib
import sqlite3
import unittest

from support import BUILD

GUESS = 6  # the role of wordings that are not scanned for
USUAL_LINES = """\
[12/800] /usr/local/cuda/bin/nvcc -I/usr/local/cuda/include -O3 -std=c++17 -Werror all-warnings
-gencode arch=compute_90,code=sm_90 -Xcompiler -fPIC -c src/error_codes.cu -o error_codes.cu.o
[ 42%] Building CUDA object src/CMakeFiles/solver.dir/solver.cu.o
"""


class Literals(unittest.TestCase):
    def test_none_occurs_in_the_usual_lines_of_a_build(self):
        with contextlib.closing(sqlite3.connect(BUILD / "rules" / "rules.db")) as db:
            rows = db.execute("SELECT owner, caseless, CAST(literals AS BLOB) FROM wording "
                              "WHERE role != ?", [GUESS]).fetchall()
        self.assertGreater(len(rows), 1000)
        text = USUAL_LINES.encode()
        self.assertEqual([(owner, literal) for owner, caseless, literals in rows
                          for literal in literals.splitlines()
                          if literal in text or (caseless and literal.lower() in text.lower())], [])
