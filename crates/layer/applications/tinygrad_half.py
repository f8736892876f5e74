"""tinygrad's OpenCL back end on half tensors.

Usage: tinygrad_half.py FILE. Saves its results there, or compares them with those that are there already.
"""

import os
import sys
from pathlib import Path

os.environ["DEV"] = "CL"

import numpy as np
from tinygrad import Device, Tensor, dtypes

device = Device.default
if dtypes.half not in device.renderer.supported_dtypes():
    raise SystemExit(f"tinygrad would emulate half on {device.device_name}")

a, b = (Tensor(values) for values in np.random.default_rng(1).uniform(0.25, 2, (2, 64, 64)).astype(np.float16))
# Beside each, the ulps by which two right devices may differ: OpenCL lets them fuse, and bounds `exp2` and `sqrt` loosely.
cases = {
    "product": (a * b, 0),
    "maximum": ((a - b).relu(), 0),
    "multiply-add": (a * b + a, 1),
    "matmul": (a @ b, 1),
    "sqrt": (a.sqrt(), 2),
    "exp": (a.exp(), 2),
    "softmax": (a.softmax(), 4),
}
results = {name: tensor.numpy() for name, (tensor, _) in cases.items()}

file = Path(sys.argv[1])
if not file.exists():
    np.savez(file, **results)
    sys.exit()
for name, theirs in np.load(file).items():
    ulps = np.abs(results[name].view(np.int16).astype(int) - theirs.view(np.int16)).max()
    print(f"tinygrad on {device.device_name}: {name} differs by at most {ulps} ulps")
    assert results[name].dtype == np.float16 and ulps <= cases[name][1]
