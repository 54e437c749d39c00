import random

import numpy as np

from udfs.arrays import as_texts, distinct, fill


def test_filling_formats_in_arrow_agrees_with_str_format():
    generator = random.Random(3)
    pieces, words = ["{0}", "{1}", "{2}", " ", " & ", "ñ"], ["", "a", "王", "García"]
    formats = ["".join(generator.choices(pieces, k=generator.randrange(6))) for _ in range(40)]
    chosen = generator.choices(range(len(formats)), k=500)
    rows = [generator.choices(range(len(words)), k=3) for _ in chosen]
    expected = [
        formats[at].format(*(words[word] for word in row)) if formats[at] else None
        for at, row in zip(chosen, rows, strict=True)
    ]
    assert fill(as_texts(formats), np.array(chosen), np.array(rows), as_texts(words)).to_pylist() == expected


def test_rows_are_told_apart_however_many_values_their_columns_hold():
    generator = random.Random(4)
    rows = [(*generator.choices([-7, 0, 2**24], k=6), generator.choice([None, "", "a"])) for _ in range(3000)]
    *numbers, texts = zip(*rows, strict=True)
    examples, found = distinct(*(np.array(column, np.int32) for column in numbers), as_texts(texts))
    assert len(examples) == len(set(rows))
    assert [rows[at] for at in examples[found]] == rows


def test_rows_of_few_values_are_told_apart_beside_an_empty_column():
    generator = random.Random(5)
    rows = [(None, generator.choice([None, "a", "b"]), generator.choice([-1, 4, 9])) for _ in range(200)]
    nothing, texts, numbers = zip(*rows, strict=True)
    examples, found = distinct(as_texts(nothing), as_texts(texts), np.array(numbers, np.int32))
    assert len(examples) == len(set(rows))
    assert [rows[at] for at in examples[found]] == rows
