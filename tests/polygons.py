"""Polygons as other programs make them."""

import math
import random

import shapely


def rectangle(left, top, width=1, height=1):
    right, bottom = left + width, top + height
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def squares(rows, cols, side=1):
    return [rectangle(col, row, side, side) for row in range(rows) for col in range(cols)]


def bricks(rows, cols):
    return [
        rectangle(2 * col + row % 2, row, width=2) for row in range(rows) for col in range(cols)
    ]


def hooks(rows, cols):
    """Pairs of Ls that fill blocks of 4 by 2. An L's centroid is on its border."""
    hook = [(0, 0), (3, 0), (3, 1), (1, 1), (1, 2), (0, 2)]
    pair = hook, [(4 - x, 2 - y) for x, y in hook]
    return [
        [(x + 4 * col + row % 3, y + 2 * row) for x, y in each]
        for row in range(rows)
        for col in range(cols)
        for each in pair
    ]


def dartboard(rings, sectors):
    """Curved cells, whose sides are many short ones."""

    def arc(radius, sector):
        angles = (math.tau * (sector + at / 12) / sectors for at in range(13))
        return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]

    return [
        arc(ring + 2, sector + ring / 2) + arc(ring + 1, sector + ring / 2)[::-1]
        for ring in range(rings)
        for sector in range(sectors)
    ]


def voronoi(rows, cols, seed=0):
    rng, box = random.Random(seed), shapely.box(0, 0, cols, rows)
    points = [(rng.uniform(0, cols), rng.uniform(0, rows)) for _ in range(rows * cols)]
    cells = shapely.voronoi_polygons(shapely.MultiPoint(points), extend_to=box).geoms
    return [list((cell & box).exterior.coords) for cell in cells]


def turned(polygons, degrees, scale=1, digits=12):
    cos, sin = (scale * each(math.radians(degrees)) for each in (math.cos, math.sin))
    return [
        [(round(x * cos - y * sin, digits), round(x * sin + y * cos, digits)) for x, y in polygon]
        for polygon in polygons
    ]
