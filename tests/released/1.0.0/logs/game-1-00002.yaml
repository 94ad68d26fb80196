format: 1
players: [random 1, planner 2]
rules: standard
source: simulated
meta: {seed: 1, game: 2}
moves:
  # Round 1
  - {draw: [restore, mountain, swamp, mountain, desert, forest, desert]}
  - {player: random 1, pick: [mountain]}
  - {player: planner 2, pick: [desert, swamp]}
  - {player: random 1, pick: [desert, mountain]}
  - {player: planner 2, pick: [forest]}
  - {player: random 1, make: desert, cubes: 1, at: [E7]}
  - {player: planner 2, make: forest, cubes: 1, at: [H5]}
  - {player: random 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: random 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: random 1, energy: swamp}
  # Round 2
  - {draw: [mountain, plains, plains, forest, plains, forest]}
  - {player: planner 2, pick: [mountain]}
  - {player: random 1, pick: [plains, forest]}
  - {player: planner 2, pick: [forest, plains]}
  - {player: random 1, pick: [plains]}
  - {player: planner 2, make: desert, cubes: 1, at: [E8]}
  - {player: random 1, make: plains, cubes: 1, at: [D6], extra: E3}
  - {player: planner 2, make: plains, cubes: 1, at: [E5], extra: H4}
  - {player: random 1, make: plains, cubes: 1, at: [G4], extra: B5}
  - {player: planner 2, pass: true}
  - {player: random 1, pass: true}
  # Round 3
  - {draw: [river, plains, river, forest, mountain, swamp]}
  - {player: random 1, pick: [forest]}
  - {player: planner 2, pick: [mountain, plains]}
  - {player: random 1, pick: [river, river]}
  - {player: planner 2, pick: [swamp]}
  - {player: random 1, make: mountain, cubes: 1, at: [D5]}
  - {player: planner 2, make: swamp, cubes: 1, at: [F2]}
  - {player: random 1, make: mountain, cubes: 1, at: [B5]}
  - {player: planner 2, pass: true}
  - {player: random 1, make: forest, cubes: 1, at: [F5]}
  - {player: planner 2, pass: true}
  # Round 4
  - {draw: [swamp, plains, desert, forest, desert, desert]}
  - {player: planner 2, pick: [swamp]}
  - {player: random 1, pick: [desert, forest]}
  - {player: planner 2, pick: [plains, desert]}
  - {player: random 1, pick: [desert]}
  - {player: planner 2, make: mountain, cubes: 1, at: [A5]}
  - {player: random 1, make: river, cubes: 1, at: [D2]}
  - {player: planner 2, pass: true}
  - {player: random 1, make: forest, cubes: 1, at: [F6]}
  - {player: planner 2, pass: true}
  - {player: random 1, make: forest, cubes: 1, at: [G6]}
  # Round 5
  - {draw: [river, desert, mountain, river, forest, desert]}
  - {player: random 1, pick: [river]}
  - {player: planner 2, pick: [desert, desert]}
  - {player: random 1, pick: [mountain, forest]}
  - {player: planner 2, pick: [river]}
  - {player: random 1, make: desert, cubes: 1, at: [D8]}
  - {player: planner 2, make: desert, cubes: 3, at: [F8, G9]}
  - {player: random 1, make: river, cubes: 1, at: [C4]}
  - {player: planner 2, pass: true}
  - {player: random 1, make: mountain, cubes: 1, at: [E5]}
  - {player: planner 2, pass: true}
  # Round 6
  - {draw: [forest, swamp, swamp, swamp, mountain, restore, river]}
  - {player: planner 2, pick: [swamp]}
  - {player: random 1, pick: [river, swamp]}
  - {player: planner 2, pick: [forest, mountain]}
  - {player: random 1, pick: [swamp]}
  - {player: planner 2, make: swamp, cubes: 3, at: [E2, E1]}
  - {player: random 1, make: forest, cubes: 1, at: [I5]}
  - {player: planner 2, pass: true}
  - {player: random 1, make: river, cubes: 1, at: [D1]}
  - {player: planner 2, pass: true}
  - {player: random 1, make: desert, cubes: 1, at: [E9]}
  - {player: planner 2, energy: plains}
  # Round 7
  - {draw: [mountain, plains, river, river, desert, mountain]}
  - {player: random 1, pick: [plains]}
  - {player: planner 2, pick: [mountain, river]}
  - {player: random 1, pick: [river, mountain]}
  - {player: planner 2, pick: [desert]}
  - {player: random 1, make: river, cubes: 1, at: [C1]}
  - {player: planner 2, make: mountain, cubes: 3, at: [F5, G5]}
  - {player: random 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: random 1, make: river, cubes: 1, at: [B4]}
  - {player: planner 2, pass: true}
  # Round 8
  - {draw: [swamp, restore, desert, river, river, forest, desert]}
  - {player: planner 2, pick: [swamp]}
  - {player: random 1, pick: [river, desert]}
  - {player: planner 2, pick: [river, forest]}
  - {player: random 1, pick: [desert]}
  - {player: planner 2, make: river, cubes: 3, at: [B1, A1]}
  - {player: random 1, make: mountain, cubes: 1, at: [H5]}
  - {player: planner 2, make: forest, cubes: 3, at: [H8]}
  - {player: random 1, make: swamp, cubes: 1, at: [E4]}
  - {player: planner 2, make: plains, cubes: 1, at: [E6], extra: I9}
  - {player: random 1, make: river, cubes: 1, at: [A4]}
  - {player: planner 2, energy: plains}
  # Round 9
  - {draw: [mountain, river, mountain, desert, swamp, forest]}
  - {player: random 1, pick: [river]}
  - {player: planner 2, pick: [desert, swamp]}
  - {player: random 1, pick: [mountain, forest]}
  - {player: planner 2, pick: [mountain]}
  - {player: random 1, make: river, cubes: 1, at: [A3]}
  - {player: planner 2, make: swamp, cubes: 1, at: [D4]}
  - {player: random 1, make: desert, cubes: 1, at: [D9]}
  - {player: planner 2, pass: true}
  - {player: random 1, make: plains, cubes: 1, at: [C6], extra: C9}
  - {player: planner 2, pass: true}
  # Round 10
  - {draw: [desert, forest, desert, forest, swamp, mountain]}
  - {player: planner 2, pick: [swamp]}
  - {player: random 1, pick: [mountain, desert]}
  - {player: planner 2, pick: [desert, forest]}
  - {player: random 1, pick: [forest]}
  - {player: planner 2, make: desert, cubes: 3, at: [G7, G8]}
  - {player: random 1, make: forest, cubes: 1, at: [I7]}
  - {player: planner 2, pass: true}
  - {player: random 1, make: desert, cubes: 1, at: [H7]}
  - {player: planner 2, pass: true}
  - {player: random 1, make: swamp, cubes: 1, at: [F1]}
  # Round 11
  - {draw: [river, river, forest, river, forest, desert]}
  - {player: random 1, pick: [river]}
  - {player: planner 2, pick: [forest, forest]}
  - {player: random 1, pick: [river, river]}
  - {player: planner 2, pick: [desert]}
  - {player: random 1, make: forest, cubes: 1, at: [H6]}
  - {player: planner 2, make: forest, cubes: 3, at: [H9]}
  - {player: random 1, make: mountain, cubes: 1, at: [I5]}
  - {player: planner 2, make: mountain, cubes: 1, at: [A9]}
  - {player: random 1, make: desert, cubes: 1, at: [F9]}
  - {player: planner 2, make: desert, cubes: 1, at: [C8]}
  # Round 12
  - {draw: [river, plains, forest, mountain, plains, plains]}
  - {player: planner 2, pick: [plains]}
  - {player: random 1, pick: [river, plains]}
  - {player: planner 2, pick: [plains, mountain]}
  - {player: random 1, pick: [forest]}
  - {player: planner 2, make: plains, cubes: 3, at: [C7, B8], extra: A8}
  - {player: random 1, make: mountain, cubes: 1, at: [A8]}
  - {player: planner 2, pass: true}
  - {player: random 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: random 1, make: plains, cubes: 1, at: [F4], extra: G1}
  # Round 13
  - {draw: [forest, river, desert, forest, river, desert]}
  - {player: random 1, pick: [forest]}
  - {player: planner 2, pick: [river, river]}
  - {player: random 1, pick: [desert, desert]}
  - {player: planner 2, pick: [forest]}
  - {player: random 1, pass: true}
  - {player: planner 2, make: swamp, cubes: 1, at: [G2]}
  - {player: random 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: random 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 14
  - {draw: [restore, swamp, swamp, mountain, mountain, swamp, swamp]}
  - {player: planner 2, pick: [swamp]}
  - {player: random 1, pick: [swamp, mountain]}
  - {player: planner 2, pick: [swamp, mountain]}
  - {player: random 1, pick: [swamp]}
  - {player: planner 2, make: swamp, cubes: 3, at: [H2, I1]}
  - {player: random 1, make: mountain, cubes: 1, at: [B7]}
  - {player: planner 2, make: mountain, cubes: 1, at: [B6]}
  - {player: random 1, make: swamp, cubes: 1, at: [H3]}
  - {player: planner 2, pass: true}
  - {player: random 1, pass: true}
  - {player: planner 2, energy: mountain}
  # Round 15
  - {draw: [river, desert, swamp, forest, swamp, forest]}
  - {player: random 1, pick: [river]}
  - {player: planner 2, pick: [swamp, swamp]}
  - {player: random 1, pick: [desert, forest]}
  - {player: planner 2, pick: [forest]}
  - {player: random 1, make: swamp, cubes: 1, at: [G3]}
  - {player: planner 2, make: swamp, cubes: 1, at: [I3]}
  - {player: random 1, pass: true}
  - {player: planner 2, make: swamp, cubes: 1, at: [H1]}
  - {player: random 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 16
  - {draw: [plains, swamp, mountain, restore, mountain, forest, forest]}
  - {player: planner 2, pick: [swamp]}
  - {player: random 1, pick: [plains, forest]}
  - {player: planner 2, pick: [mountain, mountain]}
  - {player: random 1, pick: [forest]}
  - {player: planner 2, make: mountain, cubes: 3, at: [C4, D3]}
  - {player: random 1, make: river, cubes: 3, at: [C3]}
  - {player: planner 2, pass: true}
  - {player: random 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: random 1, make: desert, cubes: 3, at: [H9]}
  - {player: planner 2, energy: swamp}
  # Round 17
  - {draw: [forest, plains, desert, plains, plains, mountain]}
  - {player: random 1, pick: [plains]}
  - {player: planner 2, pick: [plains, plains]}
  - {player: random 1, pick: [desert, mountain]}
  - {player: planner 2, pick: [forest]}
  - {player: random 1, make: plains, cubes: 1, at: [B9], extra: A2}
  - {player: planner 2, make: plains, cubes: 1, at: [B2], extra: B3}
  - {player: random 1, make: mountain, cubes: 1, at: [D2]}
  - {player: planner 2, make: plains, cubes: 1, at: [C2], extra: A7}
  - {player: random 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 18
  - {draw: [forest, mountain, restore, plains, river, swamp, swamp]}
  - {player: planner 2, pick: [swamp]}
  - {player: random 1, pick: [swamp, mountain]}
  - {player: planner 2, pick: [plains, river]}
  - {player: random 1, pick: [forest]}
  - {player: planner 2, make: plains, cubes: 1, at: [A6]}
