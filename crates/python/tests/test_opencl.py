import os
import subprocess
import sys
from pathlib import Path

import halfcl
import numpy as np
import pyopencl as cl
import pyopencl.array
import pytest

SOURCE = """#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#include <pyopencl-complex.h>
kernel void run(global half *x) { x[get_global_id(0)] = FUNCTION(x[get_global_id(0)]); }
"""
HALVES = np.arange(1 << 16, dtype=np.uint16).view(np.float16)


@pytest.fixture(scope="module")
def context():
    return cl.create_some_context(interactive=False)


def on_device(context, program):
    x = cl.array.to_device(cl.CommandQueue(context), HALVES)
    program.run(x.queue, x.shape, None, x.data)
    return x.get().view(np.uint16)


@pytest.mark.parametrize("options", ["-DFUNCTION=erf", ["-D", "FUNCTION=erf", "-DHALFCL_NO_TABLES"]])
def test_a_built_program_has_the_hosts_bits(context, options):
    references = context.reference_count
    program = halfcl.build(context, SOURCE, options)
    np.testing.assert_array_equal(on_device(context, program), halfcl.math.erf(HALVES).view(np.uint16))
    del program
    assert context.reference_count == references


def test_so_has_one_behind_the_header(context):
    source = "kernel void run(global half *x) { size_t i = get_global_id(0);"
    source += "hcl_store_half(hcl_gelu(hcl_load_half(i, x)), i, x); }"
    program = cl.Program(context, halfcl.header("half-io", "math") + source).build()
    np.testing.assert_array_equal(on_device(context, program), halfcl.math.gelu(HALVES).view(np.uint16))
    assert "hcl_vload_bf16" in halfcl.header() and "hcl_vload_bf16" not in halfcl.header("half-io")


def test_a_failed_build_has_the_log_with_the_users_lines(context):
    with pytest.raises(halfcl.BuildError, match=r":3:\d+.*undeclared_thing"):
        halfcl.build(context, SOURCE, "-DFUNCTION(x)=undeclared_thing+exp(x)")
    with pytest.raises(ValueError, match="NUL"):
        halfcl.build(context, "\0")
    with pytest.raises(TypeError, match="Context"):
        halfcl.build(cl.CommandQueue(context), SOURCE)
    with pytest.raises(ValueError, match="half-io"):
        halfcl.header("hlaf")
    assert "OPENCL_DYLIB_PATH" not in os.environ


def test_the_program_runs_an_application():
    check = "import pyopencl as cl; print(cl.create_some_context(False).devices[0].extensions)"
    command = [Path(sys.executable).with_name("halfcl"), "run", "--", sys.executable, "-c", check]
    assert "cl_khr_fp16" in subprocess.run(command, check=True, capture_output=True, text=True).stdout


def test_pyopencl_and_ml_dtypes_are_optional():
    check = "import sys; sys.modules.update(pyopencl=None, ml_dtypes=None); import halfcl; halfcl.convert(1.0, 'f2')"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_the_manuals_example():
    manual = (Path(__file__).parents[3] / "docs" / "python.md").read_text()
    subprocess.run([sys.executable, "-c", manual.split("```python\n")[1].split("```")[0]], check=True)
