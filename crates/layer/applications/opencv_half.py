"""OpenCV's operations on half `UMat`s, beside its own on the host."""

import os

# Otherwise a launch that fails is replaced by the host's code.
os.environ["OPENCV_OPENCL_RAISE_ERROR"] = "1"
os.environ.setdefault("OPENCV_OPENCL_DEVICE", ":ALL:0")

import cv2
import numpy as np

OPERATIONS = {
    "add": cv2.add,
    "subtract": cv2.subtract,
    "multiply": cv2.multiply,
    "absdiff": cv2.absdiff,
    "max": cv2.max,
    "min": cv2.min,
    "compare": lambda a, b: cv2.compare(a, b, cv2.CMP_GT),
    "add to float": lambda a, b: cv2.add(a, b, dtype=cv2.CV_32F),
}

if not cv2.ocl.useOpenCL():
    raise SystemExit("OpenCV found no OpenCL device")
a, b = np.random.default_rng(1).uniform(-4, 4, (2, 64, 64)).astype(np.float16)
for name, operation in OPERATIONS.items():
    np.testing.assert_array_equal(operation(cv2.UMat(a), cv2.UMat(b)).get(), operation(a, b), name)
print(f"OpenCV on {cv2.ocl.Device_getDefault().name()}: {len(OPERATIONS)} operations equal the host's")
