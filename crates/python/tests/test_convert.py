import threading
import tracemalloc

import halfcl
import ml_dtypes
import numpy as np
import pytest

NARROW = [np.float16, ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2]


def every(dtype):
    size = np.dtype(dtype).itemsize
    return np.arange(1 << 8 * size, dtype=f"u{size}").view(dtype)


def astype(array, dtype):
    with np.errstate(all="ignore"):
        return array.astype(dtype)


def assert_same(actual, expected):
    """The libraries differ on NaN payloads."""
    assert actual.dtype == expected.dtype and actual.shape == expected.shape
    actual, expected = astype(actual, np.float64), astype(expected, np.float64)
    np.testing.assert_array_equal(actual, expected)
    np.testing.assert_array_equal(np.signbit(actual) & (actual == 0), np.signbit(expected) & (expected == 0))


def floats(count=1 << 18):
    random = np.random.default_rng(1)
    bits = random.integers(1 << 32, size=count, dtype=np.uint32)
    ordinary = (random.normal(size=count) * 2.0 ** random.integers(-26, 17, count)).astype(np.float32)
    ties = (ordinary.view(np.uint32) & 0xFFFFF000).view(np.float32)
    return np.concatenate([bits.view(np.float32), ordinary, ties])


@pytest.mark.parametrize("narrow", NARROW)
def test_nearest_is_what_astype_gives(narrow):
    assert_same(halfcl.convert(floats(), narrow), astype(floats(), narrow))
    for wide in (np.float32, np.float64):
        assert_same(halfcl.convert(every(narrow), wide), astype(every(narrow), wide))


@pytest.mark.parametrize("narrow", NARROW)
@pytest.mark.parametrize("wide", [np.float32, np.float64])
def test_directed_modes_give_the_neighbours(narrow, wide):
    grid = astype(every(narrow), np.float64)
    grid = np.unique(grid[np.isfinite(grid)])
    x = astype(floats(), wide)
    x = x[np.abs(x) < grid[-1]] * wide(1 - np.finfo(wide).eps)
    down, up = grid[np.searchsorted(grid, x, "right") - 1], grid[np.searchsorted(grid, x, "left")]
    for mode, expected in [("rtn", down), ("rtp", up), ("rtz", np.where(x < 0, up, down))]:
        np.testing.assert_array_equal(halfcl.convert(x, narrow, mode).astype(np.float64), expected)


def test_a_double_is_rounded_once_and_fp8_can_saturate():
    assert halfcl.convert(1 + 2.0**-8 + 2.0**-40, ml_dtypes.bfloat16) == 1 + 2.0**-7
    huge = np.float32([1e9, -np.inf])
    assert halfcl.convert(huge, "float8_e4m3fn", saturate=True).tolist() == [448, -448]
    assert np.isnan(halfcl.convert(huge, "float8_e4m3fn")).all()


def layouts(dtype):
    """Arrays of the shape (6, 10), each in memory of its own."""
    dtype = np.dtype(dtype)

    def block(*shape):
        return np.zeros(shape, dtype)

    yield from [block(6, 10), block(10, 6).T, block(12, 30)[::-2, ::3], block(6, 11)[:, 1:]]
    yield np.zeros((6, 10), dtype.newbyteorder())
    yield np.zeros(60 * dtype.itemsize + 1, np.uint8)[1:].view(dtype).reshape(6, 10)


def test_any_layout_goes_into_any_other():
    values = floats(60)[60:120].reshape(6, 10)
    expected = astype(values, np.float16)
    for array in layouts(np.float32):
        array[...] = values
        assert_same(halfcl.convert(array, np.float16), expected)
        assert_same(halfcl.convert(array, ">f2"), expected.astype(">f2"))
        for out in layouts(np.float16):
            assert halfcl.convert(array, np.float16, out=out) is out
            assert_same(out.astype(np.float16), expected)


def test_scalars_lists_empty_arrays_and_broadcast_views():
    assert repr(halfcl.convert(0.1, np.float16, "rtp")) == repr(np.uint16(0x2E67).view(np.float16))
    assert type(halfcl.convert(np.float32(2), ml_dtypes.bfloat16)) is ml_dtypes.bfloat16
    assert halfcl.convert([[0.5], [2.0]], np.float16).tolist() == [[0.5], [2.0]]
    assert halfcl.convert(np.zeros((3, 0)), np.float16).shape == (3, 0)
    assert halfcl.convert(np.broadcast_to(np.float32(3), (2, 2)), np.float16).tolist() == [[3, 3], [3, 3]]


def test_in_place_through_the_very_same_view():
    halves = every(np.float16).copy()
    expected = astype(astype(halves, np.float32), ml_dtypes.bfloat16)
    assert_same(halfcl.convert(halves, ml_dtypes.bfloat16, out=halves.view(ml_dtypes.bfloat16)), expected)


def test_a_wrong_call_raises_and_writes_nothing():
    x, memory = np.ones(8, np.float32), np.full(16, 7, np.float16)
    out, read_only = memory[:8], memory[:8].view()
    read_only.flags.writeable = False
    for error, words, arguments, options in [
        (TypeError, "int64", (np.arange(8), np.float16), {"out": out}),
        (TypeError, "int8", (x, np.int8), {}),
        (TypeError, "not understood", (x, "hlaf"), {}),
        (TypeError, "None", (x, None), {}),
        (TypeError, "mask", (np.ma.array(x, mask=x > 0), np.float16), {"out": out}),
        (TypeError, "type float16", (x, np.float64), {"out": out}),
        (TypeError, "an array", (x, np.float16), {"out": [0] * 8}),
        (ValueError, "'up'|\"up\"", (x, np.float16, "up"), {"out": out}),
        (ValueError, "saturate", (x, np.float16), {"out": out, "saturate": True}),
        (ValueError, "shape", (x, np.float16), {"out": memory}),
        (ValueError, "read-only", (x, np.float16), {"out": read_only}),
        (ValueError, "overlaps", (memory.view(np.float32), np.float16), {"out": out}),
    ]:
        with pytest.raises(error, match=words):
            halfcl.convert(*arguments, **options)
        assert (memory == 7).all()
    halfcl.convert(memory[::2], np.float16, out=memory[1::2])


def test_contiguous_input_is_not_copied():
    x, out = np.ones((512, 512), np.float32).T, np.empty((512, 512), np.float16).T
    tracemalloc.start()
    halfcl.convert(x, np.float16, out=out)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < out.nbytes / 10


@pytest.mark.parametrize("call", [lambda x: halfcl.convert(x, np.float16), halfcl.math.exp], ids=["convert", "math"])
def test_other_threads_run_meanwhile(call, threads_wait_their_turn):
    x, ran, go = np.ones(1 << 22, np.float32), [], threading.Event()
    thread = threading.Thread(target=lambda: ran.append(go.wait()))
    thread.start()
    go.set()
    assert not ran
    for _ in range(1000):
        if not ran:
            call(x)
    assert ran
    thread.join()
