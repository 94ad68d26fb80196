"""For each limit on a log, some text that goes beyond it."""

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9)
)
DEEP_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30))
TERRAINS = ", ".join(f"t{letter}: {{letter: {letter}, cubes: 1}}" for letter in "ABCEGHI")
BEYOND = {
    "2 MiB": BOMB,
    "10,000 moves": "moves:\n" + "- {note: x}\n" * 10_001,
    "20 levels": "meta: " + "[" * 100_000,
    "limit of 20": DEEP_ALIASES,
    "26 columns": "rules: {map: " + "." * 27 + "}",
    "40 rows": "rules:\n  map: |\n" + "    ..\n" * 41,
    "limit of 12": f"rules: {{terrains: {{{TERRAINS}}}}}",
    "limit of 5": "rules: {makes: [{cubes: 1, tiles: 6, dominion: 0}]}",
    "limit of 999": "rules: {scoring: {bonus_cell: 1000}}",
}
