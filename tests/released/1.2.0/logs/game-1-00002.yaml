format: 1
players: [planner 1, planner 2, planner 3]
rules:
  extends: standard
  name: traders
  exchanges:
    Trade: {pay: 2, cubes: 1}
    Raid: {pay: 3, with: same, ranks: 1, from: rival}
  end: {marks: 3}
source: simulated
meta: {seed: 1, game: 2}
moves:
  # Round 1
  - {draw: [mountain, swamp, mountain, desert, forest, desert, mountain, river, plains]}
  - {player: planner 1, pick: [plains]}
  - {player: planner 2, pick: [desert]}
  - {player: planner 3, pick: [swamp, river]}
  - {player: planner 2, pick: [forest]}
  - {player: planner 1, pick: [mountain, desert]}
  - {player: planner 2, pick: [mountain]}
  - {player: planner 3, pick: [mountain]}
  - {player: planner 1, make: plains, cubes: 1, at: [C6], extra: F4}
  - {player: planner 2, make: forest, cubes: 1, at: [G6]}
  - {player: planner 3, make: swamp, cubes: 1, at: [E3]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  # Round 2
  - {draw: [forest, plains, forest, river, plains, river, forest, mountain, swamp]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 3, pick: [forest]}
  - {player: planner 1, pick: [forest, plains]}
  - {player: planner 3, pick: [forest]}
  - {player: planner 2, pick: [plains, mountain]}
  - {player: planner 3, pick: [river]}
  - {player: planner 1, pick: [river]}
  - {player: planner 2, make: mountain, cubes: 1, at: [C4]}
  - {player: planner 3, make: river, cubes: 1, at: [C3]}
  - {player: planner 1, make: desert, cubes: 1, at: [E7]}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  # Round 3
  - {draw: [swamp, plains, desert, forest, desert, desert, river, desert, mountain]}
  - {player: planner 3, pick: [swamp]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, pick: [mountain, plains]}
  - {player: planner 1, pick: [river]}
  - {player: planner 3, pick: [desert, desert]}
  - {player: planner 1, pick: [desert]}
  - {player: planner 2, pick: [desert]}
  - {player: planner 3, make: mountain, cubes: 1, at: [D3]}
  - {player: planner 1, make: river, cubes: 1, at: [C2]}
  - {player: planner 2, make: plains, cubes: 1, at: [G4], extra: E8}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 4
  - {draw: [river, forest, forest, forest, swamp, swamp, swamp, mountain, restore, river]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, pick: [mountain]}
  - {player: planner 3, pick: [forest, forest]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, pick: [river, river]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 3, pick: [swamp]}
  - {player: planner 1, make: forest, cubes: 3, at: [F5, E5]}
  - {player: planner 2, make: mountain, cubes: 3, at: [D2, E1]}
  - {player: planner 3, make: forest, cubes: 3, at: [H8]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  - {player: planner 1, energy: river}
  # Round 5
  - {draw: [mountain, plains, river, river, forest, mountain, swamp, restore, desert, river]}
  - {player: planner 2, pick: [desert]}
  - {player: planner 3, pick: [forest]}
  - {player: planner 1, pick: [mountain, mountain]}
  - {player: planner 3, pick: [swamp]}
  - {player: planner 2, pick: [plains, river]}
  - {player: planner 3, pick: [river]}
  - {player: planner 1, pick: [river]}
  - {player: planner 2, make: plains, cubes: 1, at: [E9], extra: I9}
  - {player: planner 3, make: forest, cubes: 1, at: [I7]}
  - {player: planner 1, make: river, cubes: 3, at: [B3, A3]}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  - {player: planner 1, exchange: Raid, pay: [mountain, mountain, mountain], for: mountain, from: planner 2}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, energy: desert}
  # Round 6
  - {draw: [river, plains, forest, mountain, river, mountain, desert, desert, forest]}
  - {player: planner 3, pick: [forest]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, pick: [desert, desert]}
  - {player: planner 1, pick: [river]}
  - {player: planner 3, pick: [river, mountain]}
  - {player: planner 1, pick: [plains]}
  - {player: planner 2, pick: [mountain]}
  - {player: planner 3, make: swamp, cubes: 3, at: [D4, E2]}
  - {player: planner 1, make: plains, cubes: 1, at: [F8], extra: D8}
  - {player: planner 2, make: desert, cubes: 5, at: [E6, F6, G7]}
  - {player: planner 3, exchange: Raid, pay: [river, river, river], for: river, from: planner 1}
  - {player: planner 1, pass: true}
  - {player: planner 2, exchange: Raid, pay: [swamp, swamp, swamp], for: swamp, from: planner 3}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 7
  - {draw: [desert, forest, desert, forest, swamp, mountain, river, river, forest]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, pick: [mountain]}
  - {player: planner 3, pick: [forest, forest]}
  - {player: planner 2, pick: [river]}
  - {player: planner 1, pick: [river, swamp]}
  - {player: planner 2, pick: [desert]}
  - {player: planner 3, pick: [desert]}
  - {player: planner 1, make: river, cubes: 3, at: [C1, B1]}
  - {player: planner 2, make: plains, cubes: 1, at: [H4], extra: A1}
  - {player: planner 3, make: forest, cubes: 3, at: [H9, D6]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 3, exchange: Raid, pay: [desert, desert, desert], for: desert, from: planner 2}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  # Round 8
  - {draw: [mountain, plains, forest, river, river, plains, mountain, plains, plains]}
  - {player: planner 2, pick: [mountain]}
  - {player: planner 3, pick: [forest]}
  - {player: planner 1, pick: [plains, plains]}
  - {player: planner 3, pick: [mountain]}
  - {player: planner 2, pick: [plains, plains]}
  - {player: planner 3, pick: [river]}
  - {player: planner 1, pick: [river]}
  - {player: planner 2, make: mountain, cubes: 3, at: [B6, B7]}
  - {player: planner 3, make: forest, cubes: 1, at: [D5]}
  - {player: planner 1, make: plains, cubes: 3, at: [F9, C8], extra: G9}
  - {player: planner 2, exchange: Trade, pay: [river, river], for: plains}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, exchange: Raid, pay: [plains, plains, plains], for: plains, from: planner 1}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  # Round 9
  - {draw: [forest, river, forest, forest, mountain, desert, restore, swamp, swamp, mountain]}
  - {player: planner 3, pick: [mountain]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, pick: [mountain, desert]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 3, pick: [forest, river]}
  - {player: planner 1, pick: [swamp]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 3, make: mountain, cubes: 3, at: [A8, A9]}
  - {player: planner 1, make: forest, cubes: 3, at: [H5, H6]}
  - {player: planner 2, make: mountain, cubes: 1, at: [I1]}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, make: swamp, cubes: 1, at: [F2]}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 3, energy: forest}
