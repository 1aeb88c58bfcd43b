#!/usr/bin/env python3
"""Measure TwinTrace on generated traces, or on two given ones."""

import argparse
import gzip
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zlib
from dataclasses import replace
from pathlib import Path

from generate import Workload, write_trace

SCALED_KERNELS = 400_000
SCALING = {
    "many steps": (Workload(SCALED_KERNELS),) * 2,
    "one long step": (Workload(SCALED_KERNELS, steps=False),) * 2,
    "50,000 kernel names": (Workload(SCALED_KERNELS, graph=True, names=50_000),) * 2,
    "unrelated workloads": (Workload(SCALED_KERNELS, shuffled=True), Workload(SCALED_KERNELS, graph=True)),
}


def measure(*command: str | Path, runs: int = 3) -> tuple[float, float]:
    """Return the median seconds and the peak megabytes of a command."""
    seconds, megabytes = [], []
    for _ in range(runs):
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds.append(time.perf_counter() - start)
        megabytes.append(usage.ru_maxrss * 1024 / 1e6)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            sys.exit(f"{' '.join(map(str, command))} ended with status {process.returncode}")
    return statistics.median(seconds), max(megabytes)


def inflate(path: Path) -> tuple[float, float]:
    """Return the seconds that zlib takes to do nothing but inflate a file, and the megabytes that come out."""
    start, size, stream = time.perf_counter(), 0, zlib.decompressobj(31)
    with path.open("rb") as file:
        while block := file.read(16384):
            size += len(stream.decompress(block))
    return time.perf_counter() - start, size / 1e6


def write_pair(folder: Path, a: Workload, b: Workload) -> list[Path]:
    return [write_trace(folder / "a.json", a, "nvidia"), write_trace(folder / "b.json", b, "amd")]


def gzipped(path: Path) -> Path:
    packed = path.with_suffix(".json.gz")
    with path.open("rb") as source, gzip.open(packed, "wb", 4) as target:
        shutil.copyfileobj(source, target)
    path.unlink()
    return packed


def measure_pair(twintrace: Path, probe: Path, pair: list[Path], against_zlib: bool) -> None:
    seconds, peak = measure(twintrace, "compare", *pair, "--format", "json")
    print(f"compare: {seconds:.2f} s, {peak:.0f} MB")
    if against_zlib:
        floor, size = map(sum, zip(*map(inflate, pair)))
        print(f"  {seconds / floor:.2f} of zlib's {floor:.2f} s; {peak / size:.1%} of the {size:.0f} MB unpacked")
    for part in ("stages", "window"):
        subprocess.run([probe, part, *pair], check=True)


def measure_scaling(twintrace: Path, folder: Path) -> None:
    print(f"From {SCALED_KERNELS // 10:,} to {SCALED_KERNELS:,} kernels a side")
    for name, full in SCALING.items():
        tenth = [replace(side, kernels=side.kernels // 10, names=side.names // 10) for side in full]
        small, large = (measure(twintrace, "compare", *write_pair(folder, *sides)) for sides in (tenth, full))
        print(
            f"  {name:22}{small[0]:5.2f} to {large[0]:5.2f} s ({large[0] / small[0]:4.1f} times)"
            f"{small[1]:6.0f} to {large[1]:4.0f} MB ({large[1] / small[1]:4.1f} times)"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder, with the target benchmark_probe built")
    parser.add_argument("traces", type=Path, nargs="*", help="two traces to measure in place of the generated ones")
    arguments = parser.parse_args()
    if len(arguments.traces) not in (0, 2):
        parser.error("name two traces, or none")
    twintrace = arguments.build.resolve() / "twintrace"
    probe = arguments.build.resolve() / "tests/benchmarks/benchmark_probe"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["XDG_CONFIG_HOME"] = scratch
        if arguments.traces:
            measure_pair(twintrace, probe, arguments.traces, all(path.suffix == ".gz" for path in arguments.traces))
            return
        print(f"From the start of the process to the empty window: {1000 * measure(probe, 'empty', runs=5)[0]:.0f} ms")
        replays = Workload(1_000_000, graph=True)
        print("Graph replays, a million kernels a side")
        pair = [gzipped(path) for path in write_pair(folder, replays, replays)]
        measure_pair(twintrace, probe, pair, against_zlib=False)  # text this regular inflates unrealistically fast
        shapes = Workload(5_600, shapes=2_500)
        subprocess.run([probe, "roofline", *write_pair(folder, shapes, shapes)], check=True)
        measure_scaling(twintrace, folder)


if __name__ == "__main__":
    main()
