"""Draws one column of a decoded table over its states, as SVG: draw_states.py FILE COLUMN."""

import csv
import itertools
import sys

WIDTH, HEIGHT = 800, 180
COLOURS = ["#dfe6ee", "#a9cdf5", "#f7bfa0", "#bfe3b4"]


def main() -> None:
    with open(sys.argv[1], newline="") as file:
        rows = list(csv.DictReader(file))
    values = [float(row[sys.argv[2]]) for row in rows]
    states = sorted({row["state"] for row in rows})
    step, low, high = WIDTH / len(rows), min(values), max(values)

    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">')
    left = 0.0
    for state, run in itertools.groupby(row["state"] for row in rows):
        width, colour = step * len(list(run)), COLOURS[states.index(state) % len(COLOURS)]
        print(f'<rect x="{left:.1f}" width="{width:.1f}" height="{HEIGHT}" fill="{colour}"/>')
        left += width
    heights = (HEIGHT * (0.95 - 0.9 * (value - low) / (high - low)) for value in values)
    points = " ".join(f"{step * (n + 0.5):.0f},{y:.0f}" for n, y in enumerate(heights))
    print(f'<polyline points="{points}" fill="none" stroke="#1c2430"/>\n</svg>')


if __name__ == "__main__":
    main()
