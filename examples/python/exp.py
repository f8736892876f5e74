"""The header by pasting, from PyOpenCL: `halfcl emit > halfcl.h && python3 exp.py halfcl.h`."""

import sys
from pathlib import Path

import numpy as np
import pyopencl as cl
import pyopencl.array

SOURCE = """
kernel void exponential(global const half *x, global half *out) {
    size_t i = get_global_id(0);
    hcl_store_half4(hcl_exp(hcl_load_half4(i, x)), i, out);
}
"""


def main(header: Path) -> None:
    context = cl.create_some_context(interactive=False)
    queue = cl.CommandQueue(context)
    program = cl.Program(context, header.read_text() + SOURCE).build()

    every_half = np.arange(1 << 16, dtype=np.uint16).view(np.float16)
    x = cl.array.to_device(queue, every_half)
    out = cl.array.empty_like(x)
    program.exponential(queue, (x.size // 4,), None, x.data, out.data)

    with np.errstate(all="ignore"):
        rounded_once = np.exp(every_half.astype(np.float64)).astype(np.float16)
    np.testing.assert_array_equal(out.get(), rounded_once)
    print(f"exp of all {x.size} halves is correctly rounded on {context.devices[0].name}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
