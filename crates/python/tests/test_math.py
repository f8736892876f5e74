import ast
import pickle
from pathlib import Path

import numpy as np
import pytest
from halfcl import math

HALVES = np.arange(1 << 16, dtype=np.uint16).view(np.float16)
NUMPYS = {
    name: getattr(np, name)
    for name in ["exp", "exp2", "expm1", "log", "log2", "log1p", "sin", "cos", "tan", "tanh", "asin", "atanh", "sqrt"]
}


def in_doubles(function, *arrays):
    with np.errstate(all="ignore"):
        return function(*(array.astype(np.float64) for array in arrays)).astype(arrays[0].dtype)


@pytest.mark.parametrize("name", NUMPYS)
def test_it_is_numpys_double_rounded_once(name):
    for x in (HALVES, np.random.default_rng(2).normal(size=20_000).astype(np.float32)):
        np.testing.assert_array_equal(getattr(math, name)(x), in_doubles(NUMPYS[name], x), strict=True)


def test_arguments_broadcast_in_any_layout():
    x, y = np.random.default_rng(3).normal(size=(2, 100, 300)).astype(np.float16)
    for a, b in [(x, y), (x[:, :1], y[0]), (x.T, y[::-1].T), (x[::2, ::3], y[1, 1]), (x[:0], y[0])]:
        expected = in_doubles(np.atan2, a, b)
        np.testing.assert_array_equal(math.atan2(a, b), expected, strict=True)
        np.testing.assert_array_equal(math.atan2(a.astype(">f2"), b), expected, strict=True)
        for out in (np.empty((*expected.shape, 2), np.float16)[..., 1], np.empty(expected.shape, ">f2")):
            assert math.atan2(a, b, out=out) is out
            np.testing.assert_array_equal(out, expected)


def test_types_follow_numpys_rules():
    half, single = np.float16(2), np.float32(2)
    assert repr(math.pow(half, 3.0)) == repr(np.float16(8))
    assert repr(math.pow(half, single)) == repr(np.float32(4))
    assert repr(math.fma(half, 3, 1)) == repr(np.float16(7))
    assert repr(math.add_rtp(np.float16(2048), 0.25)) == repr(np.float16(2050))
    assert math.ldexp(half, np.array([1, 2])).tolist() == [4, 8]
    assert repr(math.pown(half, -1)) == repr(np.float16(0.5))


def test_truths_and_second_results():
    np.testing.assert_array_equal(math.isnan(HALVES), np.isnan(HALVES), strict=True)
    finite = HALVES[np.isfinite(HALVES)]
    out = (np.empty_like(finite), np.empty(finite.shape, np.int32))
    for results in (math.frexp(finite), math.frexp(finite, out=out), out):
        for actual, expected in zip(results, np.frexp(finite), strict=True):
            np.testing.assert_array_equal(actual, expected, strict=True)


def test_in_place():
    x = HALVES.copy()
    math.mul(x, x, out=x)
    np.testing.assert_array_equal(x, in_doubles(np.square, HALVES))


def test_a_wrong_call_raises_and_writes_nothing():
    x, memory = np.ones(8, np.float16), np.full(9, 7, np.float16)
    out, read_only = memory[:8], memory[:8].view()
    read_only.flags.writeable = False
    for error, function, arguments, into in [
        (TypeError, math.exp, [np.ones(8)], out),
        (TypeError, math.exp, [np.ones(8, np.float32)], out),
        (TypeError, math.exp, [x, out], None),
        (TypeError, math.exp, [x], [0] * 8),
        (ValueError, math.pow, [x, x[:3]], out),
        (ValueError, math.exp, [x], memory),
        (ValueError, math.exp, [x], read_only),
        (ValueError, math.exp, [memory[1:]], out),
        (ValueError, math.sincos, [x], (out, out)),
        (ValueError, math.pown, [x, 1 << 32], out),
        (ValueError, math.pown, [x, 1.5], out),
    ]:
        with pytest.raises(error):
            function(*arguments, out=into)
        assert (memory == 7).all()


def test_each_function_has_a_stub_and_a_docstring_and_can_be_pickled():
    stub = ast.parse(Path(math.__file__).with_suffix(".pyi").read_text())
    assert [node.target.id for node in stub.body if isinstance(node, ast.AnnAssign)] == sorted(math.__all__)
    for name in math.__all__:
        function = getattr(math, name)
        signature, meaning = function.__doc__.split("\n\n")
        assert signature.startswith(f"{name}(") and meaning
        assert pickle.loads(pickle.dumps(function)) is function


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
@pytest.mark.parametrize("lanes", [1, 2, 3, 4])
def test_geometric_functions_take_float_steps_along_the_last_axis(dtype, lanes):
    x = np.random.default_rng(4).normal(size=(lanes, 5, 70)).astype(dtype).T
    y = x[0, ::-1, ::-1]
    a, b = x.astype(np.float32), y.astype(np.float32)

    def dot(a, b):
        return np.cumsum(a * b, axis=-1)[..., -1]

    results = [
        (math.dot(x, y), dot(a, b)),
        (math.length(x), np.sqrt(dot(a, a))),
        (math.distance(x, y), np.sqrt(dot(a - b, a - b))),
        (math.normalize(x), a / np.sqrt(dot(a, a))[..., None]),
    ]
    if lanes > 2:
        results.append((math.cross(x, y)[..., :3], np.cross(a[..., :3], b[..., :3])))
    for actual, expected in results:
        np.testing.assert_array_equal(actual, expected.astype(dtype), strict=True)
    expected = math.normalize(x)
    np.testing.assert_array_equal(math.normalize(x, out=x), expected)


def test_geometric_functions_count_their_lanes():
    for function, shapes in [(math.length, [5]), (math.length, [()]), (math.cross, [2, 2]), (math.dot, [3, 4])]:
        with pytest.raises(ValueError):
            function(*(np.ones(shape, np.float32) for shape in shapes))


def test_a_function_that_drops_the_last_axis_cannot_work_in_place():
    x, y = np.float32([1, 2, 3]), np.ones((3, 3), np.float32)
    for call in (lambda: math.dot(x, y, out=x), lambda: math.distance(y, x, out=x), lambda: math.length(x, out=x)):
        with pytest.raises(ValueError):
            call()
    assert x.tolist() == [1, 2, 3]
