"""An ordinary PyOpenCL program for a device with cl_khr_fp16."""

import numpy as np
import pyopencl as cl
import pyopencl.array

SOURCE = """
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void scale(global half4 *x, half factor, global const double *wide, global half *narrow) {
    size_t i = get_global_id(0);
    x[i] = sqrt(x[i]) * factor;
    narrow[i] = (half)wide[i];
}
"""

queue = cl.CommandQueue(cl.create_some_context(interactive=False))
if "cl_khr_fp16" not in queue.device.extensions.split():
    raise SystemExit(f"{queue.device.name} has no half precision")

# Every finite half that is not negative.
x = np.arange(0x7C00, dtype=np.uint16).view(np.float16)
wide = np.linspace(-9, 9, x.size // 4)
factor = np.float16(1.7)
arrays = [cl.array.to_device(queue, values) for values in (x, wide, np.zeros(wide.size, np.float16))]
cl.Program(queue.context, SOURCE).build().scale(
    queue, wide.shape, None, arrays[0].data, factor, arrays[1].data, arrays[2].data
)

np.testing.assert_array_equal(arrays[0].get(), np.sqrt(x) * factor)
np.testing.assert_array_equal(arrays[2].get(), wide.astype(np.float16))
print(f"PyOpenCL on {queue.device.name}: {x.size} halves are right")
