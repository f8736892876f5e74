"""Runs CLBlast's own test programs under `halfcl run`, and judges their half routines.

Usage: clblast_half.py [--jobs N] [--alone] [ROUTINE...], with routines such as xaxpy; by default, all that
can pass. Those of xamax, xaxpybatched and xgemmbatched fail on Intel's own half too.
"""

import argparse
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

# The slowest come first, so that the jobs finish together.
ROUTINES = """
    xgemm xtrmm xgemmstridedbatched xsymm xsyr2k xsyrk xconvgemm xgbmv xgemv xtbmv xtrmv xtpmv xsbmv xsymv
    xspmv xim2col xcol2im xomatcopy xger xsyr xsyr2 xspr xspr2 xhad xasum xnrm2 xdot xaxpy xcopy
    xscal xswap
"""


def judge(routine: str, launcher: list[str]) -> tuple[bool, str]:
    """A program tests every precision in turn."""
    start = time.monotonic()
    command = [*launcher, f"clblast_test_{routine}"]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    output = re.sub(r"\x1b\[[0-9;]*m", "", done.stdout)
    name = "iHAMAX" if routine == "xamax" else f"H{routine[1:].upper()}"
    halves = "".join(part for part in output.split("Starting tests for the ") if part.startswith(f"'{name}'"))
    # The other tests that it skips are of error codes, which its reference does not have.
    passed, failed = (sum(map(int, re.findall(rf"(\d+) test\(s\) {word}", halves))) for word in ("passed", "failed"))
    marks = "".join(re.findall(r"^   ([:.X/\\o-]+)$", halves, re.MULTILINE))
    not_run = marks.count("\\") + marks.count("o")
    device = re.search(r"device '(.*)'", output)
    line = f"{name} on {device and device[1]}: {passed} passed, {failed} failed, {not_run} not run"
    line += f" ({time.monotonic() - start:.0f} s)"
    right = passed > 0 and failed == not_run == 0 and done.returncode >= 0
    return right, line if right else f"{line}, status {done.returncode}\n{halves[-1500:]}{done.stderr[-1500:]}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--alone", action="store_true", help="without halfcl")
    parser.add_argument("routines", nargs="*", default=ROUTINES.split())
    arguments = parser.parse_args()
    launcher = [] if arguments.alone else ["halfcl", "run", "--"]
    wrong = 0
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for job in as_completed(pool.submit(judge, routine, launcher) for routine in arguments.routines):
            right, line = job.result()
            wrong += not right
            print(line, flush=True)
    print(f"{len(arguments.routines) - wrong} of {len(arguments.routines)} half routines pass")
    return int(wrong > 0)


sys.exit(main())
