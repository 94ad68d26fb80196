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
meta: {seed: 1, game: 1}
moves:
  # Round 1
  - {draw: [plains, mountain, plains, restore, river, swamp, river, river, desert, forest]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, pick: [river]}
  - {player: planner 3, pick: [mountain, plains]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, pick: [desert, plains]}
  - {player: planner 2, pick: [river]}
  - {player: planner 3, pick: [river]}
  - {player: planner 1, make: plains, cubes: 1, at: [C8], extra: B4}
  - {player: planner 2, make: river, cubes: 1, at: [D2]}
  - {player: planner 3, make: mountain, cubes: 1, at: [B5]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  - {player: planner 1, energy: forest}
  # Round 2
  - {draw: [plains, swamp, restore, restore, forest, swamp, swamp, mountain, forest, plains, swamp]}
  - {player: planner 2, pick: [mountain]}
  - {player: planner 3, pick: [plains]}
  - {player: planner 1, pick: [plains, forest]}
  - {player: planner 3, pick: [forest]}
  - {player: planner 2, pick: [swamp, swamp]}
  - {player: planner 3, pick: [swamp]}
  - {player: planner 1, pick: [swamp]}
  - {player: planner 2, make: swamp, cubes: 3, at: [E4, E5]}
  - {player: planner 3, make: plains, cubes: 1, at: [C4], extra: H5}
  - {player: planner 1, make: desert, cubes: 1, at: [F8]}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, energy: mountain}
  # Round 3
  - {draw: [desert, desert, forest, mountain, mountain, mountain, river, plains, mountain]}
  - {player: planner 3, pick: [mountain]}
  - {player: planner 1, pick: [mountain]}
  - {player: planner 2, pick: [mountain, mountain]}
  - {player: planner 1, pick: [plains]}
  - {player: planner 3, pick: [river, desert]}
  - {player: planner 1, pick: [desert]}
  - {player: planner 2, pick: [forest]}
  - {player: planner 3, make: river, cubes: 1, at: [D1]}
  - {player: planner 1, make: forest, cubes: 1, at: [F4]}
  - {player: planner 2, make: mountain, cubes: 3, at: [A5, D5]}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 4
  - {draw: [desert, river, plains, forest, river, swamp, plains, restore, mountain, swamp]}
  - {player: planner 1, pick: [mountain]}
  - {player: planner 2, pick: [river]}
  - {player: planner 3, pick: [river, forest]}
  - {player: planner 2, pick: [desert]}
  - {player: planner 1, pick: [plains, swamp]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 3, pick: [plains]}
  - {player: planner 1, make: plains, cubes: 3, at: [A4, C3], extra: D4}
  - {player: planner 2, make: swamp, cubes: 1, at: [E3]}
  - {player: planner 3, make: river, cubes: 1, at: [C1]}
  - {player: planner 1, pass: true}
  - {player: planner 2, make: river, cubes: 1, at: [E2]}
  - {player: planner 3, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, make: desert, cubes: 1, at: [G7]}
  - {player: planner 3, pass: true}
  - {player: planner 1, energy: swamp}
