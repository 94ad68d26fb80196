# Typical slips, all left standing: a pool, a forgotten extra tile, a bent range
# and a move that the table allowed. It is constructed: made up to show them,
# and typed into fce record.
format: 1
players: [Sol, Luna]
rules: standard
source: constructed
moves:
  # Round 1
  - {draw: [river, plains, forest, river, river, mountain, restore]}
  - {player: Sol, pick: [river]}
  - {player: Luna, pick: [plains, forest]}
  - {player: Sol, pick: [river, river]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, make: river, cubes: 3, at: [E3, D4]}
  - {note: "Nobody saw the pool until the next round."}
  - {player: Luna, make: plains, cubes: 1, at: [C7]}
  - {player: Sol, energy: river}
  # Round 2
  - {draw: [swamp, forest, forest, swamp, desert, mountain]}
  - {player: Luna, pick: [swamp]}
  - {player: Sol, pick: [forest, forest]}
  - {player: Luna, pick: [swamp, desert]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, make: swamp, cubes: 1, at: [G3]}
  - {player: Sol, make: forest, cubes: 1, at: [H5]}
  - {player: Luna, make: mountain, cubes: 1, at: [B5]}
  - {player: Sol, make: forest, cubes: 1, at: [I3], allowed: "Trying a Forest that spreads by seed."}
  # Round 3
  - {draw: [desert, mountain, swamp, plains, forest, desert]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, pick: [mountain, swamp]}
  - {player: Sol, pick: [plains, forest]}
  - {player: Luna, pick: [desert]}
  - {player: Sol, make: desert, cubes: 1, at: [G7]}
  - {player: Luna, make: swamp, cubes: 1, at: [H3]}
  - {player: Luna, make: mountain, cubes: 1, at: [C4]}
  - {player: Luna, award: 2, note: Best-looking swamp}
  - {end: out of time}
