"""Puts the header's comments into TypeScript's terms."""

from __future__ import annotations

import re

# What C passes through a pointer is given back, and its truths are 1 and 0.
CALLS = (
    (r"`\w+`(, which)? may be null(, gets the bytes[^.]*)?\. ?|Either pointer may be null\.", ""),
    (r", with bit `[^`]*` for each|, which may be null,| and a NUL", ""),
    (r" `length` gets its bytes with the NUL\..*| A set of teams has bit .*| A stale id is an error\.", ""),
    (r" Any thread may call the unseeded family\.|, and counts as skipped(?=\.$)", ""),
    (r"`blob_size` bytes of", "a `blob` of"),
    (r"`(ids|start|tick)` gets", "It gives"),
    (r"It gives one for each row", "It gives an id for each row"),
    (r"`broke` gets 1", "It gives true"),
    (r"`pass` gets", "it gives"),
    (r", or with `STK_ERROR_DESYNC`, the first", ", or throws `STK_ERROR_DESYNC` and names the first"),
    (r"\b(get|give)(s?) `STK_ERROR_", r"throw\2 `STK_ERROR_"),
    (r"With none, this and every room query", "With none, every other room query"),
    (r"^Writes(?! the fields)", "Gives"),
    (r", and writes one row", ", and gives one row"),
    (r"^(Gives )?1 (if|for) ", lambda it: f"{'Gives true' if it[1] else 'True'} {it[2]} "),
    (r"(?i:(?<=true ))(.*)(,(?: and)? else|, and) 0\b", r"\1\2 false"),
    (r"(resumes it with|with `shut`) 0", r"\1 false"),
    (r"`on` is not 0", "`on` is true"),
    (r"The `bits` of its id", "Its id"),
    (r"The `bits` of the id", "The id"),
    (r"what `fields` names", "whatever else is given"),
    (r"unless `fields` names them", "unless they are given"),
    (r"An argument is null or out of range", "An argument is missing or out of range"),
    (r"Zero is null\.", "0 stands for none."),
    (r"(?<=the first dead one, or else )a null id", "undefined"),
    (r"(?<=Those of this set of teams), or 0 for any", ". An empty list matches none"),
    (r"Zeros match all\.", "A key that is left out matches all."),
    (
        r"The low half of `object` is its column, and the high half its row, each signed",
        "It is at `cell_x`, `cell_y`",
    ),
    (r"(?<=pickup or terrain that took part)\.", ". It is 0 for an event of a tile."),
    (r"`int32_t`", "a 32-bit integer"),
    (r"Reads a (?=`Stk[AE])", "Reads an "),
)
# An id that names nothing is 0, and never JavaScript's null.
IDS = (
    (r"\b([Aa]) null id\b", r"\1n id of 0"),
    (r"\ba null (`\w+`)", r"a \1 of 0"),
    (r"\b[Nn]ull\b", "0"),
)


def translate(text: str, takes_null: bool) -> str:
    for pattern, replacement in CALLS + (() if takes_null else IDS):
        text = re.sub(pattern, replacement, text)
    return text
