# A whole legal game. It is simulated:
# two bots played it,
# and whole-game.txt was piped into fce record.
format: 1
players: [Sol, Luna]
rules: standard
source: simulated
moves:
  # Round 1
  - {draw: [forest, desert, forest, swamp, plains, mountain]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, pick: [desert, forest]}
  - {player: Sol, pick: [swamp, plains]}
  - {player: Luna, pick: [forest]}
  - {player: Sol, make: mountain, cubes: 1, at: [B6]}
  - {player: Luna, make: forest, cubes: 1, at: [F4]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 2
  - {draw: [mountain, forest, mountain, river, plains, desert]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, pick: [forest, mountain]}
  - {player: Luna, pick: [river, plains]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, make: river, cubes: 1, at: [E3]}
  - {player: Sol, make: swamp, cubes: 1, at: [G3]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 3
  - {draw: [swamp, swamp, mountain, mountain, river, desert]}
  - {player: Sol, pick: [swamp]}
  - {player: Luna, pick: [swamp, mountain]}
  - {player: Sol, pick: [mountain, river]}
  - {player: Luna, pick: [desert]}
  - {player: Sol, make: river, cubes: 1, at: [E2]}
  - {player: Luna, make: desert, cubes: 1, at: [G7]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 4
  - {draw: [mountain, swamp, desert, forest, plains, plains, restore]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, pick: [swamp, desert]}
  - {player: Luna, pick: [forest, plains]}
  - {player: Sol, pick: [plains]}
  - {player: Luna, make: mountain, cubes: 3, at: [B7, C4]}
  - {player: Sol, make: desert, cubes: 1, at: [E8]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, energy: forest}
  # Round 5
  - {draw: [plains, mountain, forest, mountain, river, river]}
  - {player: Sol, pick: [plains]}
  - {player: Luna, pick: [mountain, forest]}
  - {player: Sol, pick: [mountain, river]}
  - {player: Luna, pick: [river]}
  - {player: Sol, make: plains, cubes: 3, at: [D6, E5], extra: C6}
  - {player: Luna, make: forest, cubes: 3, at: [F5, E4]}
  - {player: Sol, make: mountain, cubes: 3, at: [A8, A9]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 6
  - {draw: [plains, swamp, plains, desert, river, river]}
  - {player: Luna, pick: [plains]}
  - {player: Sol, pick: [swamp, plains]}
  - {player: Luna, pick: [desert, river]}
  - {player: Sol, pick: [river]}
  - {player: Luna, make: plains, cubes: 3, at: [E7, C8], extra: G2}
  - {player: Sol, make: swamp, cubes: 3, at: [F2, F1]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 7
  - {draw: [river, river, desert, mountain, mountain, forest]}
  - {player: Sol, pick: [river]}
  - {player: Luna, pick: [river, desert]}
  - {player: Sol, pick: [mountain, mountain]}
  - {player: Luna, pick: [forest]}
  - {player: Sol, make: river, cubes: 3, at: [C2, C1]}
  - {player: Luna, make: river, cubes: 3, at: [B1, A1]}
  - {player: Sol, pass: true}
  - {player: Luna, make: desert, cubes: 3, at: [F8, E9]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 8
  - {draw: [mountain, plains, plains, swamp, desert, forest, restore, restore]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, pick: [plains, plains]}
  - {player: Luna, pick: [swamp, desert]}
  - {player: Sol, pick: [forest]}
  - {player: Luna, make: desert, cubes: 1, at: [F9]}
  - {player: Sol, make: plains, cubes: 3, at: [H1, I1], extra: D4}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, energy: swamp}
  # Round 9
  - {draw: [river, forest, forest, river, desert, plains]}
  - {player: Sol, pick: [river]}
  - {player: Luna, pick: [forest, forest]}
  - {player: Sol, pick: [river, desert]}
  - {player: Luna, pick: [plains]}
  - {player: Sol, make: forest, cubes: 1, at: [G6]}
  - {player: Luna, make: forest, cubes: 3, at: [H8]}
  - {player: Sol, make: forest, cubes: 1, at: [I9]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 10
  - {draw: [swamp, river, plains, plains, plains, plains]}
  - {player: Luna, pick: [swamp]}
  - {player: Sol, pick: [river, plains]}
  - {player: Luna, pick: [plains, plains]}
  - {player: Sol, pick: [plains]}
  - {player: Luna, make: swamp, cubes: 3, at: [E1, G4]}
  - {player: Sol, make: plains, cubes: 1, at: [C7], extra: D9}
  - {player: Luna, make: plains, cubes: 3, at: [E6, H2], extra: I7}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 11
  - {draw: [mountain, swamp, swamp, plains, plains, river, restore]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, pick: [swamp, swamp]}
  - {player: Sol, pick: [plains, plains]}
  - {player: Luna, pick: [river]}
  - {player: Sol, make: plains, cubes: 3, at: [D5, C9], extra: B9}
  - {player: Luna, make: mountain, cubes: 1, at: [D3]}
  - {player: Sol, make: mountain, cubes: 3, at: [D2, E1]}
  - {player: Luna, pass: true}
  - {player: Sol, make: river, cubes: 3, at: [C3, B3]}
  - {player: Luna, pass: true}
  - {player: Sol, energy: desert}
  # Round 12
  - {draw: [plains, plains, plains, mountain, mountain, mountain]}
  - {player: Luna, pick: [plains]}
  - {player: Sol, pick: [plains, plains]}
  - {player: Luna, pick: [mountain, mountain]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, make: mountain, cubes: 3, at: [I1, H1]}
  - {player: Sol, make: plains, cubes: 1, at: [D8], extra: F6}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 13
  - {draw: [mountain, swamp, desert, plains, river, forest]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, pick: [swamp, desert]}
  - {player: Sol, pick: [plains, river]}
  - {player: Luna, pick: [forest]}
  - {player: Sol, make: river, cubes: 1, at: [A3]}
  - {player: Luna, make: swamp, cubes: 3, at: [H4, I5]}
  - {player: Sol, pass: true}
  - {player: Luna, make: forest, cubes: 1, at: [H5]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 14
  - {draw: [mountain, plains, swamp, swamp, plains, forest]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, pick: [plains, swamp]}
  - {player: Luna, pick: [swamp, plains]}
  - {player: Sol, pick: [forest]}
  - {player: Luna, make: swamp, cubes: 1, at: [G1]}
  - {player: Sol, make: plains, cubes: 3, at: [B8, I3], extra: A4}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 15
  - {draw: [mountain, forest, forest, river, river, river, restore]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, pick: [forest, forest]}
  - {player: Sol, pick: [river, river]}
  - {player: Luna, pick: [river]}
  - {player: Sol, make: mountain, cubes: 3, at: [G1, F1]}
  - {player: Luna, make: forest, cubes: 1, at: [H7]}
  - {player: Sol, pass: true}
  - {player: Luna, make: forest, cubes: 1, at: [G8]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, energy: desert}
  # Round 16
  - {draw: [swamp, plains, plains, forest, forest, river]}
  - {player: Luna, pick: [swamp]}
  - {player: Sol, pick: [plains, plains]}
  - {player: Luna, pick: [forest, forest]}
  - {player: Sol, pick: [river]}
  - {player: Luna, make: forest, cubes: 1, at: [H6]}
  - {player: Sol, make: plains, cubes: 1, at: [B5], extra: A2}
  - {player: Luna, make: forest, cubes: 1, at: [H9]}
  - {player: Sol, make: plains, cubes: 1, at: [A6], extra: G9}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 17
  - {draw: [desert, desert, desert, forest, mountain, swamp]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, pick: [desert, desert]}
  - {player: Sol, pick: [forest, mountain]}
  - {player: Luna, pick: [swamp]}
  - {player: Sol, make: desert, cubes: 3, at: [G8]}
  - {player: Luna, make: desert, cubes: 3, at: [D9]}
  - {player: Sol, make: mountain, cubes: 1, at: [D1]}
  - {player: Luna, make: swamp, cubes: 1, at: [H3]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 18
  - {draw: [desert, forest, mountain, mountain, plains, river, restore]}
  - {player: Luna, pick: [desert]}
  - {player: Sol, pick: [forest, mountain]}
  - {player: Luna, pick: [mountain, plains]}
  - {player: Sol, pick: [river]}
  - {player: Luna, make: mountain, cubes: 1, at: [C1]}
  - {player: Sol, make: mountain, cubes: 1, at: [B1]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, energy: plains}
  # Round 19
  - {draw: [swamp, swamp, desert, forest, plains, river]}
  - {player: Sol, pick: [swamp]}
  - {player: Luna, pick: [swamp, desert]}
  - {player: Sol, pick: [forest, plains]}
  - {player: Luna, pick: [river]}
  - {player: Sol, make: plains, cubes: 1, at: [A5], extra: B4}
  - {player: Luna, make: mountain, cubes: 1, at: [A1]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 20
  - {draw: [desert, forest, plains, plains, plains, mountain, restore]}
  - {player: Luna, pick: [desert]}
  - {player: Sol, pick: [forest, plains]}
  - {player: Luna, pick: [plains, plains]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, make: plains, cubes: 5, at: [B2, A7]}
