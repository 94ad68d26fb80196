format: 1
players: [planner 1, planner 2]
rules: sky-fire
source: simulated
meta: {seed: 4, game: 1}
moves:
  # Round 1
  - {draw: [forest, river, forest, sky fire, forest, river]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, pick: [river, forest]}
  - {player: planner 1, pick: [forest, river]}
  - {player: planner 2, pick: [sky fire]}
  - {player: planner 1, make: forest, cubes: 1, at: [F4]}
  - {player: planner 2, make: river, cubes: 1, at: [D2]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 2
  - {draw: [sky fire, forest, sky fire, forest, mountain, sky fire]}
  - {player: planner 2, pick: [forest]}
  - {player: planner 1, pick: [forest, mountain]}
  - {player: planner 2, pick: [sky fire, sky fire]}
  - {player: planner 1, pick: [sky fire]}
  - {player: planner 2, make: sky fire, cubes: 3, at: [D6, E5]}
  - {player: planner 1, make: mountain, cubes: 1, at: [C4]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 3
  - {draw: [mountain, sky fire, sky fire, mountain, forest, mountain]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, pick: [mountain, mountain]}
  - {player: planner 1, pick: [mountain, sky fire]}
  - {player: planner 2, pick: [sky fire]}
  - {player: planner 1, make: forest, cubes: 3, at: [E4, F5]}
  - {player: planner 2, make: mountain, cubes: 1, at: [D3]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 4
  - {draw: [desert, desert, swamp, mountain, desert, swamp]}
  - {player: planner 2, pick: [mountain]}
  - {player: planner 1, pick: [swamp, desert]}
  - {player: planner 2, pick: [desert, desert]}
  - {player: planner 1, pick: [swamp]}
  - {player: planner 2, make: desert, cubes: 1, at: [F8]}
  - {player: planner 1, make: swamp, cubes: 1, at: [G3]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 5
  - {draw: [swamp, river, desert, swamp, river, mountain]}
  - {player: planner 1, pick: [mountain]}
  - {player: planner 2, pick: [desert, swamp]}
  - {player: planner 1, pick: [swamp, river]}
  - {player: planner 2, pick: [river]}
  - {player: planner 1, make: river, cubes: 1, at: [D1]}
  - {player: planner 2, make: desert, cubes: 1, at: [G8]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 6
  - {draw: [river, swamp, river, river, desert, swamp]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, pick: [swamp, desert]}
  - {player: planner 2, pick: [river, river]}
  - {player: planner 1, pick: [river]}
  - {player: planner 2, make: river, cubes: 3, at: [E2, F2]}
  - {player: planner 1, make: swamp, cubes: 3, at: [E3, G2]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 7
  - {draw: [restore, river, sky fire, sky fire, river, swamp, desert]}
  - {player: planner 1, pick: [swamp]}
  - {player: planner 2, pick: [desert, river]}
  - {player: planner 1, pick: [river, sky fire]}
  - {player: planner 2, pick: [sky fire]}
  - {player: planner 1, make: sky fire, cubes: 3, at: [D4, C7]}
  - {player: planner 2, make: river, cubes: 1, at: [C1]}
  - {player: planner 1, pass: true}
  - {player: planner 2, make: mountain, cubes: 1, at: [B6]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, energy: river}
  # Round 8
  - {draw: [sky fire, swamp, sky fire, river, river, swamp]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, pick: [swamp, river]}
  - {player: planner 2, pick: [river, sky fire]}
  - {player: planner 1, pick: [sky fire]}
  - {player: planner 2, make: sky fire, cubes: 3, at: [B7, D5]}
  - {player: planner 1, make: river, cubes: 3, at: [B1, A1]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 9
  - {draw: [desert, desert, river, sky fire, sky fire, forest]}
  - {player: planner 1, pick: [desert]}
  - {player: planner 2, pick: [desert, forest]}
  - {player: planner 1, pick: [river, sky fire]}
  - {player: planner 2, pick: [sky fire]}
  - {player: planner 1, make: desert, cubes: 3, at: [H8, I9]}
  - {player: planner 2, make: swamp, cubes: 3, at: [H1, I1]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 10
  - {draw: [river, desert, restore, swamp, river, mountain, forest]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, pick: [river, mountain]}
  - {player: planner 2, pick: [river, desert]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, make: desert, cubes: 3, at: [H7, E8]}
  - {player: planner 1, make: river, cubes: 3, at: [G1]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, energy: forest}
  # Round 11
  - {draw: [mountain, river, river, forest, mountain, restore, forest]}
  - {player: planner 1, pick: [mountain]}
  - {player: planner 2, pick: [mountain, forest]}
  - {player: planner 1, pick: [forest, river]}
  - {player: planner 2, pick: [river]}
  - {player: planner 1, make: mountain, cubes: 3, at: [D2, E1]}
  - {player: planner 2, make: forest, cubes: 3, at: [H4]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, energy: swamp}
  # Round 12
  - {draw: [swamp, river, swamp, mountain, river, desert]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, pick: [swamp, mountain]}
  - {player: planner 2, pick: [desert, river]}
  - {player: planner 1, pick: [river]}
  - {player: planner 2, make: mountain, cubes: 1, at: [A9]}
  - {player: planner 1, make: swamp, cubes: 3, at: [H2, G4]}
  - {player: planner 2, make: mountain, cubes: 1, at: [B9]}
  - {player: planner 1, pass: true}
  - {player: planner 2, make: desert, cubes: 1, at: [G9]}
  - {player: planner 1, pass: true}
  # Round 13
  - {draw: [swamp, river, desert, desert, sky fire, forest]}
  - {player: planner 1, pick: [swamp]}
  - {player: planner 2, pick: [forest, desert]}
  - {player: planner 1, pick: [desert, river]}
  - {player: planner 2, pick: [sky fire]}
  - {player: planner 1, make: mountain, cubes: 1, at: [C9]}
  - {player: planner 2, make: forest, cubes: 1, at: [E6]}
  - {player: planner 1, make: mountain, cubes: 1, at: [D9]}
  - {player: planner 2, make: forest, cubes: 1, at: [E7]}
  - {player: planner 1, pass: true}
  - {player: planner 2, make: desert, cubes: 1, at: [G6]}
  # Round 14
  - {draw: [mountain, sky fire, desert, desert, river, mountain]}
  - {player: planner 2, pick: [desert]}
  - {player: planner 1, pick: [desert, mountain]}
  - {player: planner 2, pick: [mountain, river]}
  - {player: planner 1, pick: [sky fire]}
  - {player: planner 2, make: mountain, cubes: 1, at: [E9]}
  - {player: planner 1, make: sky fire, cubes: 3, at: [A8, A7]}
  - {player: planner 2, make: sky fire, cubes: 1, at: [C8]}
  - {player: planner 1, pass: true}
  - {player: planner 2, make: sky fire, cubes: 1, at: [C6]}
  - {player: planner 1, pass: true}
  # Round 15
  - {draw: [sky fire, sky fire, sky fire, sky fire, mountain, mountain]}
  - {player: planner 1, pick: [mountain]}
  - {player: planner 2, pick: [mountain, sky fire]}
  - {player: planner 1, pick: [sky fire, sky fire]}
  - {player: planner 2, pick: [sky fire]}
  - {player: planner 1, make: sky fire, cubes: 1, at: [A6]}
  - {player: planner 2, make: sky fire, cubes: 1, at: [A5]}
  - {player: planner 1, make: sky fire, cubes: 1, at: [D8]}
  - {player: planner 2, make: mountain, cubes: 1, at: [F9]}
  - {player: planner 1, make: mountain, cubes: 1, at: [G9]}
  - {player: planner 2, make: desert, cubes: 1, at: [F6]}
  # Round 16
  - {draw: [forest, restore, river, forest, swamp, forest, forest]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, pick: [forest, forest]}
  - {player: planner 2, pick: [forest, forest]}
  - {player: planner 1, pick: [river]}
  - {player: planner 2, make: swamp, cubes: 3, at: [H5, H3]}
  - {player: planner 1, make: forest, cubes: 3, at: [I5, I3]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, energy: forest}
  # Round 17
  - {draw: [sky fire, forest, forest, swamp, desert, mountain]}
  - {player: planner 1, pick: [swamp]}
  - {player: planner 2, pick: [desert, forest]}
  - {player: planner 1, pick: [forest, mountain]}
  - {player: planner 2, pick: [sky fire]}
  - {player: planner 1, make: mountain, cubes: 1, at: [H9]}
  - {player: planner 2, make: forest, cubes: 3, at: [G7]}
  - {player: planner 1, make: mountain, cubes: 1, at: [I9]}
  - {player: planner 2, pass: true}
  - {player: planner 1, make: desert, cubes: 1, at: [H6]}
  - {player: planner 2, pass: true}
  # Round 18
  - {draw: [sky fire, desert, desert, swamp, sky fire, desert]}
  - {player: planner 2, pick: [desert]}
  - {player: planner 1, pick: [desert, desert]}
  - {player: planner 2, pick: [swamp, sky fire]}
  - {player: planner 1, pick: [sky fire]}
  - {player: planner 2, make: desert, cubes: 3, at: [I7]}
  - {player: planner 1, make: desert, cubes: 3, at: [E7]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 19
  - {draw: [desert, swamp, swamp, mountain, desert, mountain]}
  - {player: planner 1, pick: [mountain]}
  - {player: planner 2, pick: [mountain, swamp]}
  - {player: planner 1, pick: [swamp, desert]}
  - {player: planner 2, pick: [desert]}
  - {player: planner 1, make: sky fire, cubes: 1, at: [B5]}
  - {player: planner 2, make: mountain, cubes: 1, at: [G1]}
  - {player: planner 1, make: mountain, cubes: 1, at: [F1]}
  - {player: planner 2, make: sky fire, cubes: 3, at: [B4, B8]}
