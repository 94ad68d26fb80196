format: 1
players: [planner 1, random 2]
rules: standard
source: simulated
meta: {seed: 1, game: 1}
moves:
  # Round 1
  - {draw: [swamp, plains, mountain, plains, restore, river, swamp]}
  - {player: planner 1, pick: [plains]}
  - {player: random 2, pick: [river, plains]}
  - {player: planner 1, pick: [mountain, swamp]}
  - {player: random 2, pick: [swamp]}
  - {player: planner 1, make: mountain, cubes: 1, at: [C6]}
  - {player: random 2, make: swamp, cubes: 1, at: [E2]}
  - {player: planner 1, pass: true}
  - {player: random 2, make: plains, cubes: 1, at: [D8], extra: E6}
  - {player: planner 1, make: plains, cubes: 1, at: [E5], extra: D4}
  - {player: random 2, pass: true}
  - {player: planner 1, energy: swamp}
  # Round 2
  - {draw: [river, river, forest, forest, plains, swamp]}
  - {player: random 2, pick: [river]}
  - {player: planner 1, pick: [river, swamp]}
  - {player: random 2, pick: [forest, forest]}
  - {player: planner 1, pick: [plains]}
  - {player: random 2, make: river, cubes: 1, at: [D2]}
  - {player: planner 1, make: river, cubes: 1, at: [C4]}
  - {player: random 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: random 2, make: forest, cubes: 1, at: [F5]}
  - {player: planner 1, pass: true}
  # Round 3
  - {draw: [restore, restore, forest, swamp, swamp, mountain, forest, plains]}
  - {player: planner 1, pick: [swamp]}
  - {player: random 2, pick: [forest, mountain]}
  - {player: planner 1, pick: [forest, plains]}
  - {player: random 2, pick: [swamp]}
  - {player: planner 1, make: swamp, cubes: 3, at: [E3, E1]}
  - {player: random 2, make: swamp, cubes: 1, at: [F1]}
  - {player: planner 1, pass: true}
  - {player: random 2, make: mountain, cubes: 1, at: [D7]}
  - {player: planner 1, pass: true}
  - {player: random 2, make: river, cubes: 1, at: [D1]}
  - {player: planner 1, energy: plains}
  # Round 4
  - {draw: [swamp, desert, desert, forest, mountain, mountain]}
  - {player: random 2, pick: [swamp]}
  - {player: planner 1, pick: [forest, mountain]}
  - {player: random 2, pick: [desert, mountain]}
  - {player: planner 1, pick: [desert]}
  - {player: random 2, make: mountain, cubes: 1, at: [B4]}
  - {player: planner 1, make: desert, cubes: 1, at: [F6]}
  - {player: random 2, make: desert, cubes: 1, at: [E7]}
  - {player: planner 1, pass: true}
  - {player: random 2, make: swamp, cubes: 1, at: [F2]}
  - {player: planner 1, pass: true}
  # Round 5
  - {draw: [mountain, river, plains, mountain, desert, river]}
  - {player: planner 1, pick: [plains]}
  - {player: random 2, pick: [river, desert]}
  - {player: planner 1, pick: [river, mountain]}
  - {player: random 2, pick: [mountain]}
  - {player: planner 1, make: plains, cubes: 3, at: [E4, D6], extra: F4}
  - {player: random 2, make: river, cubes: 1, at: [C1]}
  - {player: planner 1, pass: true}
  - {player: random 2, make: desert, cubes: 1, at: [F8]}
  - {player: planner 1, pass: true}
  - {player: random 2, make: mountain, cubes: 1, at: [B3]}
  # Round 6
  - {draw: [plains, forest, river, swamp, plains, restore, mountain]}
  - {player: random 2, pick: [river]}
  - {player: planner 1, pick: [forest, mountain]}
  - {player: random 2, pick: [plains, swamp]}
  - {player: planner 1, pick: [plains]}
  - {player: random 2, make: forest, cubes: 1, at: [H5]}
  - {player: planner 1, make: mountain, cubes: 3, at: [A2, A1]}
  - {player: random 2, make: river, cubes: 1, at: [B1]}
  - {player: planner 1, make: forest, cubes: 3, at: [I5, H6]}
  - {player: random 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: random 2, energy: river}
  # Round 7
  - {draw: [swamp, swamp, desert, forest, swamp, swamp]}
  - {player: planner 1, pick: [swamp]}
  - {player: random 2, pick: [swamp, desert]}
  - {player: planner 1, pick: [swamp, swamp]}
  - {player: random 2, pick: [forest]}
  - {player: planner 1, make: swamp, cubes: 3, at: [G2, G1]}
  - {player: random 2, make: forest, cubes: 1, at: [H4]}
  - {player: planner 1, pass: true}
  - {player: random 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: random 2, make: plains, cubes: 1, at: [C8], extra: G7}
  # Round 8
  - {draw: [swamp, mountain, forest, desert, river, mountain]}
  - {player: random 2, pick: [swamp]}
  - {player: planner 1, pick: [river, desert]}
  - {player: random 2, pick: [forest, mountain]}
  - {player: planner 1, pick: [mountain]}
  - {player: random 2, make: forest, cubes: 1, at: [H7]}
  - {player: planner 1, make: plains, cubes: 1, at: [D5], extra: G4}
  - {player: random 2, make: forest, cubes: 1, at: [H3]}
  - {player: planner 1, pass: true}
  - {player: random 2, make: mountain, cubes: 1, at: [D8]}
  - {player: planner 1, pass: true}
  # Round 9
  - {draw: [forest, plains, forest, mountain, swamp, forest]}
  - {player: planner 1, pick: [swamp]}
  - {player: random 2, pick: [mountain, plains]}
  - {player: planner 1, pick: [forest, forest]}
  - {player: random 2, pick: [forest]}
  - {player: planner 1, make: forest, cubes: 1, at: [G3]}
  - {player: random 2, make: forest, cubes: 1, at: [H8]}
  - {player: planner 1, make: forest, cubes: 1, at: [I9]}
  - {player: random 2, make: swamp, cubes: 1, at: [H1]}
  - {player: planner 1, make: swamp, cubes: 1, at: [I1]}
  - {player: random 2, make: swamp, cubes: 1, at: [H2]}
  # Round 10
  - {draw: [swamp, restore, desert, swamp, forest, river, river]}
  - {player: random 2, pick: [swamp]}
  - {player: planner 1, pick: [swamp, desert]}
  - {player: random 2, pick: [river, river]}
  - {player: planner 1, pick: [forest]}
  - {player: random 2, make: mountain, cubes: 1, at: [E9]}
  - {player: planner 1, make: swamp, cubes: 1, at: [I3]}
  - {player: random 2, make: plains, cubes: 1, at: [B8], extra: H9}
  - {player: planner 1, pass: true}
  - {player: random 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: random 2, energy: mountain}
  # Round 11
  - {draw: [river, forest, forest, swamp, forest, river]}
  - {player: planner 1, pick: [river]}
  - {player: random 2, pick: [forest, swamp]}
  - {player: planner 1, pick: [river, forest]}
  - {player: random 2, pick: [forest]}
  - {player: planner 1, make: mountain, cubes: 1, at: [I7]}
  - {player: random 2, make: desert, cubes: 1, at: [G8]}
  - {player: planner 1, pass: true}
  - {player: random 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: random 2, pass: true}
  # Round 12
  - {draw: [desert, mountain, swamp, desert, restore, forest, plains]}
  - {player: random 2, pick: [desert]}
  - {player: planner 1, pick: [forest, desert]}
  - {player: random 2, pick: [swamp, plains]}
  - {player: planner 1, pick: [mountain]}
  - {player: random 2, make: desert, cubes: 1, at: [G9]}
  - {player: planner 1, make: forest, cubes: 3, at: [G6]}
  - {player: random 2, pass: true}
  - {player: planner 1, make: desert, cubes: 3, at: [E8, F9]}
  - {player: random 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: random 2, energy: desert}
  # Round 13
  - {draw: [forest, desert, restore, plains, river, swamp, mountain]}
  - {player: planner 1, pick: [river]}
  - {player: random 2, pick: [mountain, forest]}
  - {player: planner 1, pick: [plains, swamp]}
  - {player: random 2, pick: [desert]}
  - {player: planner 1, make: plains, cubes: 1, at: [C9], extra: C7}
  - {player: random 2, make: plains, cubes: 1, at: [B6], extra: B5}
  - {player: planner 1, pass: true}
  - {player: random 2, make: mountain, cubes: 1, at: [H6]}
  - {player: planner 1, pass: true}
  - {player: random 2, pass: true}
  - {player: planner 1, energy: mountain}
  # Round 14
  - {draw: [forest, restore, river, plains, swamp, swamp, swamp]}
  - {player: random 2, pick: [swamp]}
  - {player: planner 1, pick: [river, plains]}
  - {player: random 2, pick: [forest, swamp]}
  - {player: planner 1, pick: [swamp]}
  - {player: random 2, pass: true}
  - {player: planner 1, make: plains, cubes: 1, at: [B7], extra: A3}
  - {player: random 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: random 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: random 2, energy: desert}
  # Round 15
  - {draw: [desert, plains, river, swamp, mountain, forest]}
  - {player: planner 1, pick: [river]}
  - {player: random 2, pick: [forest, mountain]}
  - {player: planner 1, pick: [desert, swamp]}
  - {player: random 2, pick: [plains]}
  - {player: planner 1, make: mountain, cubes: 1, at: [H5]}
  - {player: random 2, make: mountain, cubes: 1, at: [G4]}
  - {player: planner 1, pass: true}
  - {player: random 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: random 2, pass: true}
  # Round 16
  - {draw: [desert, forest, desert, swamp, desert, desert]}
  - {player: random 2, pick: [swamp]}
  - {player: planner 1, pick: [desert, desert]}
  - {player: random 2, pick: [desert, desert]}
  - {player: planner 1, pick: [forest]}
  - {player: random 2, make: desert, cubes: 3, at: [H7]}
  - {player: planner 1, make: desert, cubes: 3, at: [E6]}
  - {player: random 2, make: plains, cubes: 1, at: [A8], extra: B2}
  - {player: planner 1, pass: true}
  - {player: random 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 17
  - {draw: [desert, restore, swamp, mountain, forest, plains, plains]}
  - {player: planner 1, pick: [mountain]}
  - {player: random 2, pick: [desert, swamp]}
  - {player: planner 1, pick: [plains, plains]}
  - {player: random 2, pick: [forest]}
  - {player: planner 1, make: plains, cubes: 1, at: [A9], extra: A4}
  - {player: random 2, pass: true}
  - {player: planner 1, make: plains, cubes: 1, at: [D9], extra: C3}
  - {player: random 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: random 2, pass: true}
  - {player: planner 1, energy: plains}
  # Round 18
  - {draw: [plains, forest, desert, mountain, desert, forest]}
  - {player: random 2, pick: [desert]}
  - {player: planner 1, pick: [desert, plains]}
  - {player: random 2, pick: [mountain, forest]}
  - {player: planner 1, pick: [forest]}
  - {player: random 2, make: mountain, cubes: 1, at: [G3]}
  - {player: planner 1, make: plains, cubes: 1, at: [A5], extra: C2}
  - {player: random 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: random 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 19
  - {draw: [plains, river, plains, plains, plains, forest]}
  - {player: planner 1, pick: [river]}
  - {player: random 2, pick: [plains, plains]}
  - {player: planner 1, pick: [plains, plains]}
  - {player: random 2, pick: [forest]}
  - {player: planner 1, make: plains, cubes: 1, at: [A7]}
  - {player: random 2, make: plains, cubes: 1, at: [B9]}
  - {player: planner 1, pass: true}
  - {player: random 2, make: plains, cubes: 1, at: [A6]}
