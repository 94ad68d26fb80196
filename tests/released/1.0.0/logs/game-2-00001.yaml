format: 1
players: [planner 1, planner 2]
rules:
  extends: standard
  name: house
  terrains:
    river: {island_bonus: 4}
    salt flat: {letter: V, cubes: 6, grows: overwrite, points: 1, counts: all, beside: {}, island_bonus: 0, round_bonus: 0}
  sacrifice: cube
source: simulated
meta: {seed: 2, game: 1}
moves:
  # Round 1
  - {draw: [river, plains, plains, river, mountain, desert]}
  - {player: planner 1, pick: [mountain]}
  - {player: planner 2, pick: [plains, desert]}
  - {player: planner 1, pick: [river, plains]}
  - {player: planner 2, pick: [river]}
  - {player: planner 1, make: mountain, cubes: 1, at: [C4]}
  - {player: planner 2, make: desert, cubes: 1, at: [E8]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 2
  - {draw: [mountain, desert, river, plains, forest, desert]}
  - {player: planner 2, pick: [desert]}
  - {player: planner 1, pick: [mountain, desert]}
  - {player: planner 2, pick: [plains, forest]}
  - {player: planner 1, pick: [river]}
  - {player: planner 2, make: forest, cubes: 1, at: [G4]}
  - {player: planner 1, make: river, cubes: 1, at: [D2]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 3
  - {draw: [desert, river, desert, forest, desert, mountain]}
  - {player: planner 1, pick: [river]}
  - {player: planner 2, pick: [forest, desert]}
  - {player: planner 1, pick: [desert, desert]}
  - {player: planner 2, pick: [mountain]}
  - {player: planner 1, make: desert, cubes: 3, at: [E6, E5]}
  - {player: planner 2, make: plains, cubes: 1, at: [D8], extra: G6}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 4
  - {draw: [forest, salt flat, salt flat, river, swamp, salt flat]}
  - {player: planner 2, pick: [river]}
  - {player: planner 1, pick: [forest, swamp]}
  - {player: planner 2, pick: [salt flat, salt flat]}
  - {player: planner 1, pick: [salt flat]}
  - {player: planner 2, make: salt flat, cubes: 1, at: [I9]}
  - {player: planner 1, make: swamp, cubes: 1, at: [F4]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 5
  - {draw: [mountain, swamp, forest, swamp, mountain, swamp]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, pick: [swamp, mountain]}
  - {player: planner 1, pick: [mountain, swamp]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, make: forest, cubes: 1, at: [H4]}
  - {player: planner 2, make: salt flat, cubes: 1, at: [H8]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 6
  - {draw: [river, plains, restore, plains, forest, swamp, plains]}
  - {player: planner 2, pick: [river]}
  - {player: planner 1, pick: [swamp, forest]}
  - {player: planner 2, pick: [plains, plains]}
  - {player: planner 1, pick: [plains]}
  - {player: planner 2, make: plains, cubes: 3, at: [E9, C6], extra: D5}
  - {player: planner 1, make: salt flat, cubes: 1, at: [I7]}
  - {player: planner 2, make: river, cubes: 3, at: [D4, E4]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, energy: desert}
  # Round 7
  - {draw: [forest, river, mountain, forest, river, plains]}
  - {player: planner 1, pick: [mountain]}
  - {player: planner 2, pick: [plains, river]}
  - {player: planner 1, pick: [forest, river]}
  - {player: planner 2, pick: [forest]}
  - {player: planner 1, make: mountain, cubes: 3, at: [D3, D2]}
  - {player: planner 2, make: plains, cubes: 1, at: [D9], extra: F9}
  - {player: planner 1, make: forest, cubes: 3, at: [F6, H3]}
  - {player: planner 2, make: forest, cubes: 1, at: [I1]}
  - {player: planner 1, make: river, cubes: 3, at: [F5]}
  - {player: planner 2, pass: true}
  # Round 8
  - {draw: [salt flat, swamp, forest, desert, salt flat, plains]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, pick: [plains, desert]}
  - {player: planner 2, pick: [salt flat, salt flat]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, make: swamp, cubes: 3, at: [E3, G3]}
  - {player: planner 1, make: plains, cubes: 3, at: [C8, G9], extra: E1}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 9
  - {draw: [river, desert, restore, swamp, restore, desert, mountain, swamp]}
  - {player: planner 1, pick: [swamp]}
  - {player: planner 2, pick: [swamp, mountain]}
  - {player: planner 1, pick: [desert, desert]}
  - {player: planner 2, pick: [river]}
  - {player: planner 1, make: desert, cubes: 3, at: [F8, G8]}
  - {player: planner 2, make: mountain, cubes: 3, at: [E1, B6]}
  - {player: planner 1, make: swamp, cubes: 3, at: [G2, G1]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, energy: forest}
  # Round 10
  - {draw: [mountain, forest, plains, swamp, salt flat, restore, swamp]}
  - {player: planner 2, pick: [plains]}
  - {player: planner 1, pick: [swamp, swamp]}
  - {player: planner 2, pick: [mountain, salt flat]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, make: salt flat, cubes: 3, at: [H7, H9]}
  - {player: planner 1, make: forest, cubes: 1, at: [I3]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, energy: river}
  # Round 11
  - {draw: [swamp, salt flat, mountain, salt flat, swamp, mountain]}
  - {player: planner 1, pick: [swamp]}
  - {player: planner 2, pick: [mountain, mountain]}
  - {player: planner 1, pick: [swamp, salt flat]}
  - {player: planner 2, pick: [salt flat]}
  - {player: planner 1, make: swamp, cubes: 3, at: [H1, E2]}
  - {player: planner 2, make: mountain, cubes: 3, at: [B7, A8]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 12
  - {draw: [forest, salt flat, river, swamp, desert, plains]}
  - {player: planner 2, pick: [plains]}
  - {player: planner 1, pick: [swamp, river]}
  - {player: planner 2, pick: [desert, forest]}
  - {player: planner 1, pick: [salt flat]}
  - {player: planner 2, make: plains, cubes: 1, at: [H6], extra: A9}
  - {player: planner 1, make: swamp, cubes: 1, at: [F2]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 13
  - {draw: [desert, salt flat, swamp, forest, plains, mountain]}
  - {player: planner 1, pick: [plains]}
  - {player: planner 2, pick: [salt flat, swamp]}
  - {player: planner 1, pick: [forest, mountain]}
  - {player: planner 2, pick: [desert]}
  - {player: planner 1, make: forest, cubes: 1, at: [H2]}
  - {player: planner 2, make: salt flat, cubes: 1, at: [G8]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 14
  - {draw: [swamp, forest, desert, restore, forest, plains, mountain]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, pick: [plains, desert]}
  - {player: planner 2, pick: [mountain, forest]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, make: swamp, cubes: 3, at: [F1]}
  - {player: planner 1, make: desert, cubes: 1, at: [E7]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, energy: river}
  # Round 15
  - {draw: [swamp, forest, mountain, mountain, forest, desert]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, pick: [desert, forest]}
  - {player: planner 1, pick: [mountain, mountain]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, make: forest, cubes: 3, at: [G7, H5]}
  - {player: planner 2, make: desert, cubes: 5, at: [D6]}
  - {player: planner 1, make: mountain, cubes: 3, at: [A9, I9]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 16
  - {draw: [plains, desert, swamp, forest, mountain, mountain]}
  - {player: planner 2, pick: [plains]}
  - {player: planner 1, pick: [mountain, mountain]}
  - {player: planner 2, pick: [desert, forest]}
  - {player: planner 1, pick: [swamp]}
  - {player: planner 2, make: forest, cubes: 3, at: [I5]}
  - {player: planner 1, make: salt flat, cubes: 1, at: [G9]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 17
  - {draw: [forest, river, plains, forest, swamp, river]}
  - {player: planner 1, pick: [plains]}
  - {player: planner 2, pick: [forest, forest]}
  - {player: planner 1, pick: [river, river]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, make: plains, cubes: 3, at: [C7, B8], extra: B9}
  - {player: planner 2, make: plains, cubes: 1, at: [C9], extra: C3}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 18
  - {draw: [swamp, mountain, forest, swamp, plains, desert]}
  - {player: planner 2, pick: [mountain]}
  - {player: planner 1, pick: [swamp, plains]}
  - {player: planner 2, pick: [desert, swamp]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, make: desert, cubes: 1, at: [D5]}
  - {player: planner 1, make: plains, cubes: 1, at: [B2], extra: B5}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 19
  - {draw: [river, plains, plains, mountain, restore, mountain, swamp]}
  - {player: planner 1, pick: [mountain]}
  - {player: planner 2, pick: [mountain, plains]}
  - {player: planner 1, pick: [plains, river]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, make: mountain, cubes: 3, at: [H9, G9]}
  - {player: planner 2, make: mountain, cubes: 3, at: [F9, E9]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, energy: desert}
  # Round 20
  - {draw: [restore, plains, mountain, salt flat, swamp, plains, mountain]}
  - {player: planner 2, pick: [mountain]}
  - {player: planner 1, pick: [mountain, plains]}
  - {player: planner 2, pick: [plains, swamp]}
  - {player: planner 1, pick: [salt flat]}
  - {player: planner 2, make: plains, cubes: 3, at: [B1, A1], extra: C2}
  - {player: planner 1, make: plains, cubes: 1, at: [A6], extra: D1}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, energy: swamp}
  # Round 21
  - {draw: [plains, desert, plains, forest, mountain, forest]}
  - {player: planner 1, pick: [mountain]}
  - {player: planner 2, pick: [plains, plains]}
  - {player: planner 1, pick: [desert, forest]}
  - {player: planner 2, pick: [forest]}
  - {player: planner 1, make: plains, cubes: 1, at: [C1], extra: B4}
  - {player: planner 2, make: plains, cubes: 1, at: [A7]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 22
  - {draw: [desert, desert, swamp, salt flat, desert, mountain]}
  - {player: planner 2, pick: [mountain]}
  - {player: planner 1, pick: [swamp, desert]}
  - {player: planner 2, pick: [desert, desert]}
  - {player: planner 1, pick: [salt flat]}
  - {player: planner 2, make: desert, cubes: 1, at: [F6]}
  - {player: planner 1, make: salt flat, cubes: 1, at: [F8]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 23
  - {draw: [mountain, plains, restore, forest, plains, river, salt flat]}
  - {player: planner 1, pick: [mountain]}
  - {player: planner 2, pick: [plains, plains]}
  - {player: planner 1, pick: [river, forest]}
  - {player: planner 2, pick: [salt flat]}
  - {player: planner 1, make: mountain, cubes: 3, at: [D9, C9]}
  - {player: planner 2, make: plains, cubes: 3, at: [A4, B3]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, energy: swamp}
  # Round 24
  - {draw: [plains, swamp, forest, desert, desert, plains]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, pick: [desert, desert]}
  - {player: planner 2, pick: [forest, plains]}
  - {player: planner 1, pick: [plains]}
  - {player: planner 2, make: plains, cubes: 1, at: [A3]}
  - {player: planner 1, make: desert, cubes: 3, at: [F8]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 25
  - {draw: [forest, restore, mountain, mountain, plains, plains, plains]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, pick: [mountain, mountain]}
  - {player: planner 1, pick: [plains, plains]}
  - {player: planner 2, pick: [plains]}
  - {player: planner 1, make: plains, cubes: 3, at: [A2, A5]}
