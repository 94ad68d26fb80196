# A game that stops in round 8, ready for fce record to resume. It is simulated:
# two bots played it.
format: 1
players: [Sol, Luna]
rules: standard
source: simulated
moves:
  # Round 1
  - {draw: [plains, desert, forest, mountain, mountain, river]}
  - {player: Sol, pick: [forest]}
  - {player: Luna, pick: [desert, plains]}
  - {player: Sol, pick: [mountain, river]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, make: forest, cubes: 1, at: [G4]}
  - {player: Luna, make: desert, cubes: 1, at: [F8]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 2
  - {draw: [forest, desert, desert, mountain, mountain, mountain, restore]}
  - {player: Luna, pick: [forest]}
  - {player: Sol, pick: [desert, desert]}
  - {player: Luna, pick: [mountain, mountain]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, make: mountain, cubes: 3, at: [D5, E5]}
  - {player: Sol, make: desert, cubes: 1, at: [E8]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, energy: plains}
  # Round 3
  - {draw: [mountain, mountain, plains, swamp, river, river]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, pick: [mountain, plains]}
  - {player: Sol, pick: [swamp, river]}
  - {player: Luna, pick: [river]}
  - {player: Sol, make: mountain, cubes: 3, at: [F5, B5]}
  - {player: Luna, make: plains, cubes: 1, at: [C8], extra: E2}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 4
  - {draw: [mountain, mountain, forest, forest, forest, swamp]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, pick: [mountain, forest]}
  - {player: Luna, pick: [forest, forest]}
  - {player: Sol, pick: [swamp]}
  - {player: Luna, make: forest, cubes: 3, at: [H2]}
  - {player: Sol, make: forest, cubes: 1, at: [I1]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 5
  - {draw: [mountain, river, plains, desert, desert, forest]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, pick: [river, plains]}
  - {player: Sol, pick: [desert, desert]}
  - {player: Luna, pick: [forest]}
  - {player: Sol, make: desert, cubes: 3, at: [D8, G9]}
  - {player: Luna, make: forest, cubes: 1, at: [G2]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 6
  - {draw: [mountain, river, plains, plains, river, swamp]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, pick: [river, plains]}
  - {player: Luna, pick: [plains, river]}
  - {player: Sol, pick: [swamp]}
  - {player: Luna, make: mountain, cubes: 3, at: [A5, G5]}
  - {player: Sol, make: swamp, cubes: 3, at: [E3, D4]}
  - {player: Luna, make: plains, cubes: 3, at: [C6, B6], extra: E7}
  - {player: Sol, make: river, cubes: 3, at: [D2, C3]}
  - {player: Luna, make: river, cubes: 3, at: [E1, B3]}
  - {player: Sol, pass: true}
  # Round 7
  - {draw: [mountain, river, plains, plains, swamp, forest, restore]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, pick: [river, plains]}
  - {player: Sol, pick: [plains, swamp]}
  - {player: Luna, pick: [forest]}
  - {player: Sol, make: mountain, cubes: 3, at: [H5, I5]}
  - {player: Luna, make: forest, cubes: 1, at: [F2]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, energy: swamp}
  # Round 8
  - {draw: [mountain, river, river, swamp, forest, desert]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, pick: [river, river]}
  - {player: Luna, pick: [swamp, forest]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, make: mountain, cubes: 1, at: [I9]}
  - {player: Sol, make: desert, cubes: 1, at: [E6]}
