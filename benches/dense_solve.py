"""The usual way to analyse a board: a dense solve in numpy, and a product for each turn.

Usage: dense_solve.py RUNS SQUARES [FROM:TO ...]

Prints the median seconds of one analysis, the expected turns, and the number of turns listed.
"""

import statistics
import sys
import time

import numpy as np

SIDES = 6
NEGLIGIBLE = 1e-9


def analyse(squares: int, jumps: dict[int, int]) -> tuple[float, list[float]]:
    """The expected turns, and the chance of finishing in each, with one die and an exact finish."""
    moves = np.zeros((squares + 1, squares + 1))
    for square in range(squares):
        for target in range(square + 1, square + SIDES + 1):
            rest = square if target > squares else jumps.get(target, target)
            moves[square, rest] += 1 / SIDES

    means = np.linalg.solve(np.eye(squares) - moves[:squares, :squares], np.ones(squares))

    where = np.zeros(squares + 1)
    where[0] = 1.0
    finishes: list[float] = []
    left = 1.0
    while left >= NEGLIGIBLE:
        where = where @ moves
        finishes.append(float(where[squares]))
        left -= finishes[-1]
    return float(means[0]), finishes


def main() -> None:
    runs, squares = int(sys.argv[1]), int(sys.argv[2])
    jumps = {int(start): int(end) for start, end in (jump.split(":") for jump in sys.argv[3:])}
    seconds = []
    for _ in range(runs):
        began = time.perf_counter()
        mean, finishes = analyse(squares, jumps)
        seconds.append(time.perf_counter() - began)
    print(statistics.median(seconds), mean, len(finishes))


if __name__ == "__main__":
    main()
