"""gpufix [FILE...]: the text report, statuses, bad input, folders and streams."""
import bz2
import gzip
import lzma
import os
import re
import shutil
import signal
import subprocess

from live import Live, plain
from site_rules import FAILURE, HEADLINE, REPORT, SLOW, WAITING, RuleCase
from support import GPUFIX, Case

LINK_ERROR = "/usr/bin/ld: cannot find -lcublas\n"
UNKNOWN = "mesh.c:3:1: error: expected ';' before 'return'\n"


class Quotations(Case):
    def test_a_test_name_or_a_prediction_is_no_error(self):
        error = "CUBLAS_STATUS_ALLOC_FAILED"
        for line in ("[ RUN      ] Blas/{}", "[       OK ] Blas/{} (3 ms)", "    Start 12: blas/{}",
                     "test_blas.py::test_status[{}] PASSED", "SKIPPED [2] a.py:3: {} on this GPU",
                     'This may cause "{}" or related errors.',
                     "If you get `CUDA error: {}` errors, the above might be the cause"):
            self.assertEqual(self.json(stdin=line.format(error))["findings"], [], line)
        failed = f"FAILED test_blas.py::test_gemm - RuntimeError: CUDA error: {error}"
        self.assertEqual(self.json(stdin=failed)["findings"][0]["severity"], "error")


class Remarks(Case):
    def test_a_remark_that_a_cpu_job_prints_too_needs_a_gpu_or_a_paste(self):
        line, steps = "[n1:00351] Read -1, expected 268960, errno = 1\n", "step done\n" * 30
        for log, count in (line, 1), (steps + line, 0), (steps + "using CUDA\n" + line, 1):
            self.assertEqual(len(self.json(stdin=log)["findings"]), count, log)


class Summaries(Case):
    def test_a_compilers_error_is_shown_above_a_vague_finding(self):
        summary = "error: failed to run custom build command for `cudarc v0.9.0`\n"
        report = self.json(stdin="a.cc:1:10: fatal error: mesh/grid.h: No such file\n" + summary)
        self.assertEqual((report["unexplained"]["line"], report["findings"][0]["line"]), (1, 2))
        self.assertIsNone(self.json(stdin=summary)["unexplained"])


class LineEnds(Case):
    def test_lone_carriage_returns_part_messages_as_line_feeds_do(self):
        log = LINK_ERROR + "a.cu:1:10: fatal error: cudnn.h: No such file or directory\n"
        for end in "\n", "\r":
            findings = self.json(stdin=log.replace("\n", end))["findings"]
            self.assertEqual([f["rule"] for f in findings],
                             ["link-library-missing", "header-missing"])

    def test_a_narrow_terminal_may_cut_a_word(self):
        log = ("dpkg: error processing package nvidi\na-kernel-dkms (--configure):\n"
               " installed nvidia-kernel-dkms packag\n")
        self.assertEqual(self.json(stdin=log)["findings"][0]["evidence"],
                         "dpkg: error processing package nvidia-kernel-dkms (--configure):")


class Floods(Case):
    def test_a_streak_is_counted_and_hides_no_other_code(self):
        codes = [2] * 60_000 + [209] + [2] * 30_000
        log = "".join(f"step {n}: CUDA error {code} in solve\n" for n, code in enumerate(codes))
        found = {f["rule"]: (f["line"], f["count"]) for f in self.json(stdin=log)["findings"]}
        self.assertEqual(found, {"cuda-out-of-memory": (1, 90_000),
                                 "cuda-no-kernel-image": (60_001, 1)})

    def test_a_flood_is_counted_and_hides_no_other_error(self):
        def flood(first):
            return "".join(f"k{n}.o: undefined reference to `cublasOp{n}'\n"
                           f"k{n}.o: undefined reference to `my_op{n}'\n"
                           for n in range(first, first + 40_000))
        inside = "k.o: undefined reference to `mxInitGPU'\n"
        wrapped = "RuntimeError: CUDA error: no kernel image is\n  available for execution on the device\n"
        findings = self.json(stdin=flood(0) + inside + flood(40_000) + wrapped)["findings"]
        self.assertEqual([f["line"] for f in findings[:1]], [1])
        self.assertGreaterEqual(findings[0]["count"], 80_000)
        self.assertEqual(sorted(f["line"] for f in findings), [1, 80_001, 160_002])


class Guesses(RuleCase):
    LINE = "frob: cannot start the gizmo\n"

    def setUp(self):
        super().setUp()
        self.add_rules("- id: guess-gizmo\n  title: a gizmo seems to fail\n  rank: guess\n"
                       "  match: gizmo\n  causes:\n    - summary: it is unplugged\n"
                       "      fix: {text: Plug it in.}\n  examples: gizmo error\n")

    def guesses(self, log):
        return [(f["rule"], f["line"]) for f in self.json(stdin=log)["findings"] if f["guess"]]

    def test_a_guess_says_that_it_is_one(self):
        self.assertIn("""\
   = a guess: no rule knows this message; these are the usual causes of its kind
   = perhaps: it is unplugged
""", self.gpufix(stdin=self.LINE, status=1).stdout)

    def test_only_the_lines_with_which_a_log_fails_are_tried(self):
        healthy = "step done\n" * 50_000
        self.assertEqual(self.guesses(healthy + self.LINE), [("guess-gizmo", 50_001)])
        self.assertEqual(self.guesses(healthy + self.LINE + "fatal: giving up\n" + healthy),
                         [("guess-gizmo", 50_001)])
        for log in (self.LINE + healthy + UNKNOWN, "the gizmo runs\n", "  assert gizmo, 'not found'\n",
                    healthy + "WARNING: " + self.LINE,
                    self.LINE + "step done\n" * 12 + UNKNOWN):
            self.assertEqual(self.guesses(log), [], log[:80])

    def test_a_label_a_measurement_or_a_test_is_no_failing_subject(self):
        for line in ("error: cannot read /opt/gizmo/notes", "error: unknown option --gizmo",
                     "gizmo max error 0.01", "test gizmo ... FAILED", "err = gizmo(&error);",
                     "gizmo code segment", "gizmo: 3 passed, 0 failed",
                     "gizmo built with 0 errors",
                     "gizmo ASYNC_ERROR_HANDLING=1", 'printf("gizmo failed")'):
            self.assertEqual(self.guesses(line + "\n"), [], line)
        self.assertEqual(self.guesses("error: cannot load /opt/lib/gizmo.so\n"),
                         [("guess-gizmo", 1)])

    def test_a_warning_is_guessed_at_only_if_it_is_all_that_a_short_log_holds(self):
        warning = "warning: frob is low on GPU memory\n"
        findings = self.json(stdin=warning + "step done\n" * 19)["findings"]
        self.assertEqual([(f["rule"], f["severity"]) for f in findings],
                         [("guess-warning-memory", "warning")])
        for log in ("step done\n" * 20 + warning, warning + UNKNOWN):
            self.assertEqual(self.guesses(log), [], log[-80:])

    def test_the_lines_under_a_heading_are_its_message(self):
        message = "  the gizmo must be round\n"
        self.assertEqual(self.guesses("CMake Error at a.txt:3 (message):\n" + message),
                         [("guess-gizmo", 2)])
        self.assertEqual(self.guesses(message), [])

    def test_a_guess_on_a_heading_shows_the_message_too(self):
        finding = self.json(stdin="Error using gizmo\n  It is flat.\n", status=1)["findings"][0]
        self.assertEqual((finding["evidence"], finding["end_line"]),
                         ("Error using gizmo It is flat.", 2))

    def test_the_lines_under_a_warning_are_no_error(self):
        warning = "CMake Warning at a.txt:3 (message):\n  Beware.\n\n"
        self.json(stdin=warning + "  " + self.LINE, status=0)
        self.json(stdin=warning + self.LINE, status=1)

    def test_the_tag_of_a_profiler_is_no_comparison(self):
        self.assertEqual(self.guesses("==ERROR== gizmo failed\n"), [("guess-gizmo", 1)])
        self.assertEqual(self.guesses("failed = kind== gizmo\n"), [])

    def test_what_an_exception_goes_on_to_say_does_not_soften_it(self):
        self.assertEqual(self.guesses("RuntimeError: this gizmo is deprecated\n"),
                         [("guess-gizmo", 1)])
        survived = self.json(stdin="Ignoring RuntimeError: bad gizmo\n")["findings"]
        self.assertEqual([finding["severity"] for finding in survived], ["warning"])
        for line in ("the gizmo failed. Note: it is old", "/usr/optional/lib/gizmo.so: not found",
                     "gizmo 0 failed", "cannot get gizmo info: bad", "#  SIGSEGV in gizmo",
                     "Makefile:3: *** gizmo not found.  Stop.",
                     "Uncaught exception: no such gizmo; the other one is slower"):
            self.json(stdin=line + "\n", status=1)
            self.assertEqual(self.guesses(line + "\n"), [("guess-gizmo", 1)])

    def test_a_long_line_is_tried_only_if_it_is_the_error(self):
        tail = " and more" * 150 + "\n"
        self.assertEqual(self.guesses("RuntimeError: no gizmo" + tail), [("guess-gizmo", 1)])
        self.assertEqual(self.guesses("frob --on-fail gizmo" + tail), [])

    def test_a_guess_may_fit_only_a_later_line(self):
        log = "frob: cannot have libcuda\nfrob: cannot locate libcuda\n"
        self.assertEqual(self.guesses(log), [("guess-driver-library", 2)])

    def test_failure_has_many_words(self):
        for line in ("gizmo: connection refused", "E20260821 12:30:19.4 a.cc:1] gizmo", "错误：gizmo",
                     "gizmo: Speicherzugriffsfehler", "frob.gizmo.blasInvalidValue",
                     "run.sh: line 8: 20 Segmentation fault (core dumped) gizmo -c a.json",
                     "gizmo() error : 30 | unknown", "frob -- failed to map the gizmo",
                     "INFO stderr: cannot start the gizmo",
                     "I0517 16:48:59.6 1 run.py:255] frob.FrobError: gizmo",
                     "make: *** No rule to make target 'gizmo'.  Stop."):
            findings = self.json(stdin=line + "\n")["findings"]
            self.assertEqual([(f["rule"], f["severity"]) for f in findings],
                             [("guess-gizmo", "error")], line)
        for line in "-- Could not find a gizmo", "   12 | fail(gizmo)", ">>> error = gizmo()", \
                "When I start the gizmo, I get the following error:":
            self.assertEqual(self.guesses(line + "\n"), [], line)

    def test_a_failure_that_the_program_survives_is_a_warning(self):
        for line in ("WARNING: " + self.LINE, "the gizmo is not there, using the CPU\n",
                     "<Info> the gizmo does not blink\n", self.LINE + "step done\n" * 50_000,
                     "12:00:01 ERROR monitor: no gizmo\n" + "step done\n" * 101):
            findings = self.json(stdin=line)["findings"]
            self.assertEqual([(f["rule"], f["severity"]) for f in findings],
                             [("guess-gizmo", "warning")], line[:80])
            self.assertRegex(findings[0]["causes"][0]["summary"], "may be a harmless")
            self.assertEqual(findings[0]["causes"][1]["summary"], "it is unplugged")
        self.assertEqual(self.guesses("WARNING: " + self.LINE + self.LINE), [("guess-gizmo", 2)])

    def test_an_error_above_an_unrelated_death_is_a_warning(self):
        warned = "UserWarning: CUDA initialization: Found no NVIDIA driver on your system.\n"
        failed = "worker: CUDA error: out of memory\n"
        frames = 'Traceback (most recent call last):\n  File "train.py", line 8, in <module>\n'
        no_file = "FileNotFoundError: [Errno 2] No such file or directory: 'val.csv'\n"
        for line, death, severity in ((warned, "KeyError: 'label'\n", "warning"),
                                      (failed, "KeyError: 'label'\n", "warning"),
                                      (warned, no_file, "warning"),
                                      (failed, no_file, "error"),
                                      (warned, "RuntimeError: the matrix is singular\n", "warning"),
                                      (failed, "RuntimeError: the matrix is singular\n", "error"),
                                      (warned, "KeyError: 'cuda:0'\n", "error"),
                                      (warned, "IndexError: list index out of range\n", "error")):
            report = self.json(stdin=line + frames + death)
            self.assertEqual(report["findings"][0]["severity"], severity, line + death)
            self.assertEqual((report["unexplained"] or {}).get("line"),
                             4 if severity == "warning" else None)
        for line, steps, severity in (warned, 21, "warning"), (warned, 2, "error"), (failed, 21, "error"):
            findings = self.json(stdin=line + "step done\n" * steps)["findings"]
            self.assertEqual(findings[0]["severity"], severity, (line, steps))
        rooted = self.json(stdin=warned + "step done\n" * 21 + failed)["findings"]
        self.assertEqual([f["severity"] for f in rooted], ["error", "error"])
        after = self.json(stdin=frames + "KeyError: 'label'\n" + failed)
        self.assertEqual(after["findings"][0]["severity"], "error")

    def test_a_guess_is_the_same_whatever_ends_the_lines(self):
        for log in (self.LINE.replace("\n", "\r\n"), self.LINE.strip(),
                    " 5%|#   |\r" * 200 + self.LINE):
            self.assertEqual(self.guesses("step done\r\n" + log), [("guess-gizmo", 2)], log[-40:])

    def test_a_carriage_return_ends_a_line_of_the_context_too(self):
        log = "Loading frob-cuda/engine.node\rThe specified module could not be found.\r"
        self.assertEqual(self.guesses(log), [("guess-gpu-library-load", 1)])

    def test_a_stack_trace_may_part_the_message_from_the_last_word(self):
        log = self.LINE + "  in a function\n" * 8 + "Aborted (core dumped)\n"
        self.assertEqual(self.guesses(log), [("guess-gizmo", 1)])

    def test_a_demand_is_a_failure_only_in_a_paste(self):
        demand = "frob requires a gizmo\n"
        self.assertEqual(self.guesses(demand), [("guess-gizmo", 1)])
        self.assertEqual(self.guesses("step done\n" * 20 + demand), [])

    def test_a_rule_that_lacks_its_needs_leaves_its_line_to_the_guesses(self):
        self.add_rules("- id: frob-start\n  title: frob fails\n  match: cannot start the\n"
                       "  needs: has(near('on Sundays'))\n  causes:\n    - summary: it rests\n"
                       "      fix: {text: Wait.}\n  examples: cannot start the day on Sundays\n")
        self.assertEqual(self.guesses(self.LINE), [("guess-gizmo", 1)])

    def test_a_known_error_leaves_no_guess(self):
        self.assertEqual(self.guesses(self.LINE + FAILURE), [])

    def test_a_rank_with_a_guess_comes_before_those_that_waited(self):
        self.write("job/0.log", WAITING)
        self.write("job/1.log", "error: " + self.LINE)
        self.assertEqual(self.json("job")["unexplained"]["file"], "job/1.log")


class KernelLog(Case):
    def test_xids_are_grouped_by_gpu_after_the_gravest(self):
        xids = [("3b", 13), ("5e", 13), ("86", 79), ("3b", 31), ("5e", 31), ("86", 13)]
        log = "".join(f"NVRM: Xid (PCI:0000:{bus}:00): {code}, pid=7\n" for bus, code in xids)
        for options in [], ["--all"]:
            report = self.gpufix(*options, stdin=log, status=1).stdout
            self.assertEqual(re.findall(r"(?m)^error.*Xid (\d+) on GPU 0000:(\w+)", report),
                             [("79", "86"), ("13", "86"), ("13", "3b"), ("31", "3b"), ("13", "5e"),
                              ("31", "5e")])


class Report(RuleCase):
    def test_whole_report(self):
        self.assertEqual(self.gpufix(stdin=FAILURE, status=1).stdout, REPORT)

    def test_verified_report(self):
        self.assertEqual(self.gpufix("--verify", self.write("a.log", FAILURE * 2).name).stdout, """\
error[acme-licence]: the solver gets no licence from lic1
  --> a.log:1, 2 times
   | acme: no licence from lic1
   = confirmed: the job asks the licence server, which this node cannot reach
     (ACME_LICENCE is not set to local)
     fix: Use the local licence, which every node of the cluster has had since the licence server
     moved behind the firewall.
       export ACME_LICENCE=local
     (tested: what failed here works with this environment)
   = ruled out: the local licence has expired
   = avoid: reinstalling the solver
   = more: gpufix show acme-licence
""")

    def test_other_findings_get_a_line_each_and_all_explains_them(self):
        log = FAILURE + SLOW + WAITING
        self.assertEqual(self.gpufix(stdin=log).stdout, REPORT + """
also found (--all explains each):
error[acme-waiting]: a rank gave up waiting for its peers (line 3)
warning[acme-slow]: the solver runs on the CPU (line 2)
""")
        self.assertIn("likely: the mesh is too small", self.gpufix("--all", stdin=log).stdout)

    def test_only_a_gpu_error_gives_status_1(self):
        self.assertIn("warning[acme-slow]", self.gpufix(stdin=SLOW, status=0).stdout)
        self.assertEqual(self.gpufix(stdin="a\nb\n", status=0).stdout,
                         "No error found in 2 lines.\n")
        self.assertEqual(self.gpufix(stdin="a\n" + UNKNOWN, status=0).stdout,
                         "gpufix has no rule for this error. The likeliest line:\n"
                         f"  --> line 2\n   | {UNKNOWN}")

    def test_no_break_spaces_are_spaces(self):
        for log in FAILURE, "at 80 °C\n" + UNKNOWN:
            self.assertEqual(self.json(stdin=log.replace(" ", "\xa0")), self.json(stdin=log))

    def test_a_crowded_report_fits_the_screen(self):
        causes = "".join(f"    - summary: cause {n}\n      fix:\n        text: {'Try it. ' * 50}\n"
                         for n in range(5))
        self.add_rules("- id: acme-wordy\n  title: job {n} broke\n  match: acme broke (?<n>\\d+)\n"
                       f"  causes:\n{causes}  examples: acme broke 1\n")
        self.write("a.log", "".join(f"acme broke {n}\n" for n in range(20)))
        shown = {}
        for rows, columns in (24, 80), (60, 100):
            live = Live(self, [GPUFIX, "a.log"], (rows, columns))
            live.finish()
            lines = plain(live.text).splitlines()
            self.assertLess(len(lines), rows)
            self.assertLessEqual(max(map(len, lines)), columns)
            self.assertIn("cause 4", live.text)
            shown[rows] = plain(live.text).count("fix:")
        self.assertLess(shown[24], shown[60])

    def test_colour_only_on_a_terminal_that_wants_it(self):
        self.write("a.log", FAILURE)
        expected = REPORT.replace("line 1", "a.log:1")
        for change, coloured in ({}, True), ({"NO_COLOR": ""}, True), ({"NO_COLOR": "1"}, False), (
                {"NO_COLOR": "", "TERM": "dumb"}, False):
            self.env.update(change)
            live = Live(self, [GPUFIX, "a.log"], (40, 120))
            self.assertEqual(live.finish(), 1)
            self.assertEqual("\x1b" in live.text, coloured, change)
            self.assertEqual(plain(live.text), expected)

    def test_no_control_code_of_a_log_or_its_name_gets_through(self):
        codes = "\x1b[2J\x1b]0;title\x07\x1bP1$r\x1b\\\x9b31m\x08\x0e\u202e"
        name = self.write(f"a{codes}.log", f"{codes} acme: no licence from lic{codes}1\n").name
        self.write("b.log", f"{codes} {UNKNOWN}")
        for words in [name], ["b.log"], [f"missing{codes}"], [f"--{codes}"], ["show", codes], [
                "--format=markdown", name], ["--format=github", name]:
            done = self.gpufix(*words)
            self.assertRegex(done.stdout + done.stderr, "\\A[^\0-\x09\x0b-\x1f\x7f-\x9f\u202e]+\\Z")

    def test_show_outlines_a_rule(self):
        self.assertEqual(self.gpufix("show", "acme-licence", status=0).stdout, """\
error[acme-licence]: the solver gets no licence from <host>
   = cause: the job asks the licence server, which this node cannot reach
     fix: Use the local licence, which every node of the cluster has had since the licence server
     moved behind the firewall.
       export ACME_LICENCE=local
   = cause: the local licence has expired
     fix:
       acme-renew <host>
   = avoid: reinstalling the solver
""")


class BadInput(RuleCase):
    def test_the_other_files_are_still_diagnosed(self):
        self.write("good.log", FAILURE)
        self.write("cut.gz", gzip.compress(os.urandom(9000).hex().encode())[:-900])
        (self.folder / "empty").mkdir()
        for name, problem in (("missing.log", "No such file"), ("good.log/x", "Not a directory"),
                              ("cut.gz", "cut off"), ("empty", "no logs in it")):
            done = self.gpufix(name, "good.log", status=2)
            self.assertRegex(done.stderr, f"\\Agpufix: {name}: .*{problem}.*\n\\Z")
            self.assertIn(HEADLINE, done.stdout)

    def test_what_precedes_the_cut_in_a_gzip_is_diagnosed(self):
        packed = gzip.compress((FAILURE + os.urandom(9000).hex()).encode())
        self.assertIn(HEADLINE, self.gpufix(stdin=packed[:-900], status=2).stdout)

    def test_nothing_read_is_not_called_healthy(self):
        self.assertEqual(self.gpufix("missing.log", status=2).stdout, "")
        self.assertIn("was empty", self.gpufix(status=0).stdout)

    def test_a_form_that_is_not_read_is_not_called_healthy(self):
        log = FAILURE.encode() * 9
        for content, remedy in (
            (lzma.compress(log), "xzcat"), (bz2.compress(log), "bzcat"),
            (b"\x28\xb5\x2f\xfd\0\0", "zstdcat"), (b"PK\3\4\0\0", "unzip -p"),
            (gzip.compress(gzip.compress(log)), "zcat"),
            (FAILURE.encode("utf-16-le"), "iconv -f UTF-16LE"),
            (FAILURE.encode("utf-16-be"), "iconv -f UTF-16BE"),
        ):
            done = self.gpufix(stdin=content, status=2)
            self.assertIn(f"it with {remedy}", done.stderr)
            self.assertNotIn("No error", done.stdout)
            done = self.gpufix("learn", "-", "--fix=x", stdin=content, status=2)
            self.assertIn(f"it with {remedy}", done.stderr)

    def test_a_search_of_a_missing_knowledge_base_names_it(self):
        done = self.gpufix("search", "--db=typo.db", "--kind=thread", "cublas", status=1)
        self.assertIn("nothing to typo.db", done.stderr)

    def test_a_search_of_an_empty_knowledge_base_names_it(self):
        self.write("empty.db", "")
        done = self.gpufix("search", "--db=empty.db", "--kind=thread", "cublas", status=1)
        self.assertIn("nothing to empty.db", done.stderr)

    def test_wrong_command_lines(self):
        for line, problem in {
            "--verfy": "unknown option --verfy; see gpufix --help",
            "--format": "--format needs its FORMAT",
            "--format xml": "one of: text json markdown github",
            "--json --format markdown": "exclude each other",
            "--tee=yes": "takes no value",
            "doctor --retry": "not an option of this command; see gpufix doctor --help",
            "run": "usage: gpufix run -- COMMAND...",
            "doctor a": "usage: gpufix doctor; see",
            "serach cublas": "serach is no command either",
            "show a b": "usage: gpufix show ID",
            "--follow site.yaml": "tail -n +1 -F FILE | gpufix --follow",
        }.items():
            done = self.gpufix(*line.split(), status=2)
            self.assertIn(problem, done.stderr)
            self.assertEqual(done.stdout, "")

    def test_a_file_may_be_named_like_a_command_or_option(self):
        for name in "doctor", "--all":
            self.write(name, FAILURE)
            self.assertEqual(self.found("--", name), ["acme-licence"])

    def test_a_full_disk_is_trouble(self):
        with open("/dev/full", "w") as full:
            done = subprocess.run([GPUFIX], input=FAILURE, stdout=full, stderr=subprocess.PIPE,
                                  env=self.env, text=True)
        self.assertEqual(done.returncode, 2)
        self.assertIn("cannot write the output: No space left", done.stderr)


class Surroundings(Case):
    def test_help_opens_with_examples_and_fits_80_columns(self):
        overview = self.gpufix("--help", status=0).stdout
        self.assertEqual(self.gpufix("help").stdout, overview)
        for command in "run doctor search show index fetch learn forget check stats".split():
            self.assertIn(f"\n  {command} ", overview)
            text = self.gpufix(command, "-h", status=0).stdout
            self.assertTrue(text.startswith(f"Examples:\n  gpufix {command}"), text)
            self.assertLessEqual(max(map(len, (overview + text).splitlines())), 80)

    def test_a_diagnosis_needs_no_home_and_writes_nothing(self):
        self.assertEqual(self.gpufix(stdin=LINK_ERROR, status=1).stderr, "")
        self.assertEqual(list(self.folder.iterdir()), [])
        for home in "/dev/null", "/proc/self", str(self.folder / "missing"), "", None:
            self.env = {"HOME": home} if home is not None else {}
            self.assertIn("error[", self.gpufix(stdin=LINK_ERROR, status=1).stdout)

    def test_a_home_that_cannot_be_written_stops_only_writing(self):
        self.env["HOME"] = "/dev/null"
        done = self.gpufix("learn", self.write("a.log", LINK_ERROR), "--fix", "x", status=2)
        self.assertIn("/dev/null/", done.stderr)

    def test_a_damaged_knowledge_base_is_mentioned_and_passed_over(self):
        done = self.gpufix("--db", self.write("k.db", "junk" * 999), stdin=LINK_ERROR, status=1)
        self.assertIn("going on without the knowledge base", done.stderr)

    def test_a_mistyped_knowledge_base_is_mentioned(self):
        done = self.gpufix("--db", "taem.db", stdin=LINK_ERROR, status=1)
        self.assertIn("taem.db does not exist", done.stderr)


class Folders(RuleCase):
    def test_each_failure_once_and_the_root_first(self):
        for rank in range(40):
            self.write(f"job/rank{rank}.log", "step\n" + (FAILURE if rank == 31 else WAITING))
        self.assertEqual(self.gpufix("job", status=1).stdout,
                         REPORT.replace("line 1", "job/rank31.log:2") + """
also found (--all explains each):
error[acme-waiting]: a rank gave up waiting for its peers (job/rank0.log:2, 39 times in 39 files)
""")

    def test_time_stamps_tell_which_rank_failed_first(self):
        for rank in range(12):
            self.write(f"job/rank{rank}.log", f"2025-03-01 10:00:{30 - 9 * (rank == 10)} {FAILURE}")
        self.assertIn("--> job/rank10.log:1, 12 times in 12 files\n"
                      f"   | 2025-03-01 10:00:21 {FAILURE}"
                      "   = also in: job/rank0.log, job/rank1.log, job/rank2.log and 8 more\n",
                      self.gpufix("job/").stdout)
        self.assertIn("job/rank11.log", self.gpufix("--all", "job").stdout)

    def test_a_rank_with_an_unknown_error_comes_before_those_that_waited(self):
        self.write("job/0/stderr", WAITING)
        self.write("job/1/stderr", UNKNOWN)
        self.assertRegex(self.gpufix("job", status=1).stdout,
                         r"\A.*\n  --> job/1/stderr:1\n.*\n\nThis may only follow from it:\n"
                         r"error\[acme-waiting\]")

    def test_the_rank_that_fell_silent_is_named(self):
        for rank in range(12):
            self.write(f"job/rank{rank}.err", "" if rank == 10 else WAITING)
            self.write(f"job/rank{rank}.out", "step\n")
        self.assertIn(" more\n   = not in: job/rank10.err\n", self.gpufix("job").stdout)
        self.assertEqual(self.json("job")["findings"][0]["not_in"], ["job/rank10.err"])
        for rank in range(5):
            self.write(f"job/rank{rank}.err", "")
        self.assertNotIn("not in:", self.gpufix("job").stdout)

    def test_only_packed_logs_are_complained_of(self):
        self.write("job/1.log", FAILURE)
        self.write("job/samples.jsonl.xz", lzma.compress(b"{}"))
        self.assertEqual(self.gpufix("job", status=1).stderr, "")
        self.write("job/0.log.xz", lzma.compress(FAILURE.encode()))
        done = self.gpufix("job", status=2)
        self.assertIn("job/0.log.xz: it is compressed", done.stderr)
        self.assertIn(HEADLINE, done.stdout)

    def test_a_file_counts_once_however_many_names_it_has(self):
        self.write("job/1.log", FAILURE)
        (self.folder / "job/latest.log").symlink_to("1.log")
        finding = self.json("job/1.log", "job", "job", status=1)["findings"][0]
        self.assertEqual((finding["count"], finding["files"]), (1, ["job/1.log"]))

    def test_ranks_that_share_a_log(self):
        log = "".join(f"[rank{n}]: {FAILURE if n == 5 else WAITING}" for n in range(8))
        findings = self.json(stdin=log)["findings"]
        self.assertEqual([(f["evidence"][:7], f["count"]) for f in findings],
                         [("[rank5]", 1), ("[rank0]", 7)])

    def test_checkpoints_code_and_programs_in_a_folder_are_no_logs(self):
        for name in "model.pt", "train.py", ".git/x", "job.o":
            self.write(f"job/{name}", SLOW if name == "job.o" else FAILURE)
        self.write("job/app", "\x7fELF\n" + FAILURE)
        (self.folder / "job/loop").symlink_to(".")
        os.mkfifo(self.folder / "job/pipe")
        self.assertEqual(self.found("job", status=0), ["acme-slow"])
        self.assertEqual(self.found("job/model.pt"), ["acme-licence"])


class Streams(RuleCase):
    def test_tee_copies_every_byte_as_it_comes(self):
        log = "\x1b[1mbuilding\x1b[0m\r\n" + FAILURE + "unfinished"
        done = self.gpufix("--tee", stdin=log, status=1)
        self.assertEqual((done.stdout, done.stderr), (log, REPORT.replace("line 1", "line 2")))
        live = Live(self, [GPUFIX, "--tee"])
        live.send("x")
        live.expect("x")

    def test_follow_reports_each_finding_once_while_the_stream_is_open(self):
        live = Live(self, [GPUFIX, "--follow"])
        live.send(FAILURE)
        live.expect("more: gpufix show acme-licence")
        live.send(FAILURE + SLOW)
        live.expect("\n\nwarning.*\n  --> line 3")
        live.close("writer")
        self.assertEqual(live.finish(), 1)
        self.assertEqual(live.text.count(HEADLINE), 1)

    def test_follow_keeps_up_with_a_writer_that_never_pauses(self):
        live = Live(self, ["sh", "-c", f"(printf '{FAILURE}'; yes) | {GPUFIX} --follow --json -"])
        live.expect(r'\A\{.*"acme-licence".*\}\n')

    def test_follow_ends_when_its_reader_has_gone(self):
        for prefix, status in ("", -signal.SIGPIPE), ("trap '' PIPE;", 2):
            live = Live(self, ["sh", "-c", f"{prefix} exec {GPUFIX} --follow"])
            live.close("reader")
            live.send(FAILURE)
            self.assertEqual(live.finish(), status)

    def test_a_terminal_shows_progress_and_ctrl_c_reports_what_was_read(self):
        os.mkfifo(self.folder / "pipe")
        live = Live(self, [shutil.which("sh"), "-c", f"exec {GPUFIX} <pipe"], (40, 120))
        with open(self.folder / "pipe", "w") as pipe:
            print(FAILURE + "more", file=pipe, flush=True)
            live.expect("2 lines so far")
            live.send("\x03")
            self.assertEqual(live.finish(), -signal.SIGINT)
        self.assertEqual(plain(live.text), REPORT)
