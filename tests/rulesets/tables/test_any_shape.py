"""Random tables, written in random shapes, read back equal."""

import os
from random import Random

import pytest

from rulesets.tables.reading import read_table

from . import writing

TABLES_A_SHAPE = int(os.environ.get("TABLES_A_SHAPE", 12))


def rows_in(content, dice):
    return sorted(writing.Row(entry.low, entry.high, entry.text) for entry in read_table(content, dice).entries)


@pytest.mark.parametrize("file_format", writing.FORMATS)
@pytest.mark.parametrize("shape", writing.SHAPES)
def test_a_grid_reads_back_equal(shape, file_format):
    # Each workbook is read by a new process. Its cells then go the same way as any other format's.
    count = TABLES_A_SHAPE // 4 if file_format == "workbook" else TABLES_A_SHAPE
    for seed in range(count):
        rng = Random(f"{shape.__name__} {file_format} {seed}")
        dice, rows = writing.random_table(rng, one_each=shape is writing.unnumbered)
        content = writing.FORMATS[file_format](rng, shape(rng, dice, rows))

        assert rows_in(content, dice) == rows, content


@pytest.mark.parametrize("write", [writing.from_a_book, writing.foundry])
def test_a_text_reads_back_equal(write):
    for seed in range(4 * TABLES_A_SHAPE):
        rng = Random(seed)
        dice, rows = writing.random_table(rng)
        content = write(rng, dice, rows)

        assert rows_in(content, dice) == rows, content
