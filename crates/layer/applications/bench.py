"""Times a launch, and CLBlast's GEMM, with and without `halfcl run`.

Usage: bench.py FOLDER [N...], where FOLDER has the programs of launch.c and gemm.c, and each N is a size of GEMM.
"""

import subprocess
import sys
from statistics import median

ROUNDS = 21
RUN = ["halfcl", "run", "--"]
EXACT = ["halfcl", "run", "--reproducible", "--"]


def figure(*command: str) -> float:
    return float(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


launch, gemm = f"{sys.argv[1]}/launch", f"{sys.argv[1]}/gemm"
# In turn, so that a drift of the machine falls on both.
alone, layered = zip(*((figure(launch), figure(*RUN, launch)) for _ in range(ROUNDS)), strict=True)
for name, times in ("alone", alone), ("under halfcl run", layered):
    print(f"a launch {name}: {median(times):.0f} ns ({min(times):.0f} to {max(times):.0f})")
print(f"ratio of the medians: {median(layered) / median(alone):.3f}", flush=True)

for n in sys.argv[2:]:
    single, single_layered, half = figure(gemm, "s", n), figure(*RUN, gemm, "s", n), figure(*RUN, gemm, "h", n)
    print(f"n = {n}, TFLOP/s: SGEMM {single} alone, {single_layered} under halfcl run; HGEMM {half}", end=", ")
    print(f"{half / single:.2f} times SGEMM alone")
    costs = single_layered / figure(*EXACT, gemm, "s", n), half / figure(*EXACT, gemm, "h", n)
    print("with --reproducible, times as long: SGEMM {:.2f}, HGEMM {:.2f}".format(*costs), flush=True)
