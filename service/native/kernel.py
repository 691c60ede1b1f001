"""Compiling searches with numba, and the little that every kernel shares.

A kernel is iterative (numba's cache crashes on recursion), has one declared signature so that no
request compiles anything, and releases the GIL. It calls `@helper` functions, never another kernel.
"""

import contextlib
import hashlib
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from numba.extending import intrinsic, register_jitable

from service.native.cache import Cached

F = TypeVar("F", bound=Callable[..., Any])


# A kernel reads the clock when `count & CLOCK_MASK == CLOCK_MASK`, counting the states that it expands.
CLOCK_MASK = 0xFFF
# The argument type of an array that views a `bytes`.
READ_ONLY_BYTES = "Array(uint8, 1, 'C', True)"


class Kernel(Cached[Callable[..., Any]]):
    def __init__(self, function: Callable[..., Any], signature: str, brief: bool) -> None:
        super().__init__(function)
        self._function = function
        self._signature = signature
        self._brief = brief

    def __call__(self, *arguments: Any) -> Any:
        return self.get()(*arguments)

    def _flavour(self) -> str:
        return f"{numba.__version__} {numba.config.BOUNDSCHECK}"

    def _load_or_make(self, path: Path) -> Callable[..., Any]:
        # numba runs whatever machine code it finds, so it is shown only files that match their seal.
        seal = Path(f"{path}.seal")
        digest = _digest(path)
        if not seal.exists() or seal.read_bytes() != digest:
            shutil.rmtree(path, ignore_errors=True)
        # numba takes its cache folder only from this setting, which the program around us may be using.
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(path)
        try:
            compiled = self._compile(cache=True)
        except OSError:
            return self._compile(cache=False)
        finally:
            numba.config.CACHE_DIR = theirs
        if _digest(path) != digest:
            with contextlib.suppress(OSError):
                seal.write_bytes(_digest(path))
        return compiled

    def _compile(self, cache: bool) -> Callable[..., Any]:
        options = {"cache": cache, "nogil": not self._brief, "error_model": "numpy", "no_cfunc_wrapper": True}
        compiled: Any
        # A plug-in's kernel may call parts of numba that exist only once the whole compiler is loaded.
        if not cache or not self._module.startswith("service.") or numba.config.DISABLE_JIT:
            compiled = numba.njit(self._signature, **options)(self._function)
        else:
            compiled = numba.njit(**options)(self._function)
            compiled._cache = _QuickCache(self._function)
            compiled.compile(self._signature)
            compiled.disable_compile()
        return cast(Callable[..., Any], compiled)


class _QuickCache(FunctionCache):  # type: ignore[misc]
    """Loads machine code without first importing numba's whole compiler and scipy, which doubles a command's time."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        rtsys.initialize(context)
        return self._load_overload(signature, context)


def _digest(folder: Path) -> bytes:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).digest()


def kernel(argument_types: str, brief: bool = False) -> Callable[[Callable[..., Any]], Kernel]:
    """Declare a kernel by its numba argument types, as in `@kernel("uint8[::1], int64, float64")`.

    A `brief` one takes only microseconds, and keeps the GIL: getting it back would take longer.
    """
    return lambda function: Kernel(function, f"({argument_types},)", brief)


def helper(function: F) -> F:
    """Let kernels call this function, inlined. It stays plain Python to other callers."""
    register_jitable(error_model="numpy", forceinline=True)(function)
    return function


def primitive(define: Callable[..., Any]) -> Callable[..., Any]:
    """numba's `intrinsic`, with a type: an operation written in LLVM, which only kernels can call."""
    declared: Callable[..., Any] = intrinsic(define)
    return declared


@primitive
def _clock(typing_context: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        int32, int64, double = ir.IntType(32), ir.IntType(64), ir.DoubleType()
        timespec = cgutils.alloca_once(builder, ir.ArrayType(int64, 2))
        prototype = ir.FunctionType(int32, [int32, timespec.type])
        clock_gettime = cgutils.get_or_insert_function(builder.module, prototype, "clock_gettime")
        builder.call(clock_gettime, [int32(time.CLOCK_MONOTONIC), timespec])
        parts = cgutils.unpack_tuple(builder, builder.load(timespec))
        seconds, nanoseconds = (builder.sitofp(part, double) for part in parts)
        return builder.fadd(seconds, builder.fmul(nanoseconds, double(1e-9)))

    return types.float64(), generate


@helper
def is_past(deadline: float) -> bool:
    """Kernels watch the clock themselves: a stop flag would be hoisted out of their loops."""
    past: bool = _clock() >= deadline
    return past


@helper
def unsigned(index: Any) -> Any:
    """Index with this in a hot loop: it spares numba's test for a negative index."""
    return np.uint64(index)


@primitive
def count_bits(typing_context: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.cast(builder, builder.ctpop(arguments[0]), bits, types.int64)

    return types.int64(bits), generate


@primitive
def lowest_bit(typing_context: Any, bits: Any) -> Any:
    """The position of the lowest set bit; the width of the type if there is none."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.cast(builder, builder.cttz(arguments[0], cgutils.false_bit), bits, types.int64)

    return types.int64(bits), generate
