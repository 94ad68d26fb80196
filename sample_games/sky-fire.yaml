# Sky Fire, the designer's own variant, which ends when a player has six ranks in it.
# Two bots played it. Only their names were changed.
format: 1
players: [Sol, Luna]
rules: sky-fire
source: simulated
moves:
  # Round 1
  - {draw: [restore, mountain, sky fire, mountain, swamp, desert, swamp]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, pick: [swamp, mountain]}
  - {player: Sol, pick: [swamp, mountain]}
  - {player: Luna, pick: [sky fire]}
  - {player: Sol, make: desert, cubes: 1, at: [E7]}
  - {player: Luna, make: sky fire, cubes: 1, at: [C6]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, energy: desert}
  # Round 2
  - {draw: [mountain, forest, forest, desert, forest, desert]}
  - {player: Luna, pick: [desert]}
  - {player: Sol, pick: [desert, mountain]}
  - {player: Luna, pick: [forest, forest]}
  - {player: Sol, pick: [forest]}
  - {player: Luna, make: forest, cubes: 1, at: [G4]}
  - {player: Sol, make: mountain, cubes: 1, at: [B4]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 3
  - {draw: [river, forest, river, desert, mountain, sky fire]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, pick: [forest, mountain]}
  - {player: Sol, pick: [river, river]}
  - {player: Luna, pick: [sky fire]}
  - {player: Sol, make: river, cubes: 1, at: [C4]}
  - {player: Luna, make: sky fire, cubes: 1, at: [C7]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 4
  - {draw: [sky fire, forest, swamp, desert, swamp, swamp]}
  - {player: Luna, pick: [desert]}
  - {player: Sol, pick: [forest, swamp]}
  - {player: Luna, pick: [swamp, swamp]}
  - {player: Sol, pick: [sky fire]}
  - {player: Luna, make: swamp, cubes: 3, at: [E4, E5]}
  - {player: Sol, make: sky fire, cubes: 1, at: [C8]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 5
  - {draw: [river, sky fire, mountain, river, desert, swamp]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, pick: [swamp, mountain]}
  - {player: Sol, pick: [river, river]}
  - {player: Luna, pick: [sky fire]}
  - {player: Sol, make: river, cubes: 3, at: [D2, E1]}
  - {player: Luna, make: mountain, cubes: 3, at: [B3, A2]}
  - {player: Sol, make: mountain, cubes: 1, at: [A1]}
  - {player: Luna, pass: true}
  - {player: Sol, make: desert, cubes: 3, at: [F6, F5]}
  - {player: Luna, pass: true}
  # Round 6
  - {draw: [desert, sky fire, sky fire, sky fire, mountain, restore, river]}
  - {player: Luna, pick: [desert]}
  - {player: Sol, pick: [mountain, river]}
  - {player: Luna, pick: [sky fire, sky fire]}
  - {player: Sol, pick: [sky fire]}
  - {player: Luna, make: sky fire, cubes: 3, at: [B7, D9]}
  - {player: Sol, make: mountain, cubes: 1, at: [I9]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, energy: forest}
  # Round 7
  - {draw: [mountain, forest, river, river, swamp, mountain]}
  - {player: Sol, pick: [forest]}
  - {player: Luna, pick: [swamp, mountain]}
  - {player: Sol, pick: [mountain, river]}
  - {player: Luna, pick: [river]}
  - {player: Sol, make: forest, cubes: 3, at: [H2]}
  - {player: Luna, make: forest, cubes: 1, at: [I1]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 8
  - {draw: [sky fire, restore, sky fire, river, river, forest, swamp]}
  - {player: Luna, pick: [swamp]}
  - {player: Sol, pick: [forest, river]}
  - {player: Luna, pick: [river, sky fire]}
  - {player: Sol, pick: [sky fire]}
  - {player: Luna, make: swamp, cubes: 3, at: [D5, D4]}
  - {player: Sol, make: river, cubes: 3, at: [F1, G1]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, energy: river}
  # Round 9
  - {draw: [mountain, river, mountain, swamp, sky fire, swamp]}
  - {player: Sol, pick: [river]}
  - {player: Luna, pick: [swamp, mountain]}
  - {player: Sol, pick: [mountain, swamp]}
  - {player: Luna, pick: [sky fire]}
  - {player: Sol, make: sky fire, cubes: 1, at: [B8]}
  - {player: Luna, make: desert, cubes: 3, at: [G5]}
  - {player: Sol, make: sky fire, cubes: 1, at: [C9]}
  - {player: Luna, pass: true}
  - {player: Sol, make: river, cubes: 1, at: [G2]}
  - {player: Luna, pass: true}
  # Round 10
  - {draw: [swamp, desert, swamp, swamp, sky fire, river]}
  - {player: Luna, pick: [desert]}
  - {player: Sol, pick: [river, swamp]}
  - {player: Luna, pick: [swamp, swamp]}
  - {player: Sol, pick: [sky fire]}
  - {player: Luna, make: swamp, cubes: 3, at: [G3, H3]}
  - {player: Sol, make: forest, cubes: 1, at: [H1]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 11
  - {draw: [forest, river, desert, river, desert, swamp]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, pick: [desert, forest]}
  - {player: Sol, pick: [swamp, river]}
  - {player: Luna, pick: [river]}
  - {player: Sol, make: swamp, cubes: 5, at: [I3, D6, H4]}
  - {player: Luna, make: mountain, cubes: 1, at: [H8]}
  - {player: Sol, pass: true}
  - {player: Luna, make: mountain, cubes: 1, at: [H7]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 12
  - {draw: [forest, river, desert, mountain, forest, forest]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, pick: [desert, forest]}
  - {player: Luna, pick: [forest, forest]}
  - {player: Sol, pick: [river]}
  - {player: Luna, make: forest, cubes: 3, at: [F4, H5]}
  - {player: Sol, make: sky fire, cubes: 1, at: [A6]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 13
  - {draw: [desert, river, swamp, desert, mountain, swamp]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, pick: [desert, mountain]}
  - {player: Sol, pick: [swamp, swamp]}
  - {player: Luna, pick: [river]}
  - {player: Sol, make: desert, cubes: 3, at: [E6, G7]}
  - {player: Luna, make: desert, cubes: 3, at: [E8, F9]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 14
  - {draw: [restore, sky fire, sky fire, mountain, mountain, sky fire, sky fire]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, pick: [mountain, sky fire]}
  - {player: Luna, pick: [sky fire, sky fire]}
  - {player: Sol, pick: [sky fire]}
  - {player: Luna, make: sky fire, cubes: 3, at: [B9, A9]}
  - {player: Sol, make: mountain, cubes: 3, at: [G6, G5]}
  - {player: Luna, make: mountain, cubes: 3, at: [F4, F3]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, energy: river}
  # Round 15
  - {draw: [river, swamp, sky fire, desert, sky fire, desert]}
  - {player: Sol, pick: [swamp]}
  - {player: Luna, pick: [desert, desert]}
  - {player: Sol, pick: [river, sky fire]}
  - {player: Luna, pick: [sky fire]}
  - {player: Sol, make: sky fire, cubes: 3, at: [D8, A8]}
  - {player: Luna, make: desert, cubes: 1, at: [G8]}
  - {player: Sol, make: swamp, cubes: 3, at: [F2, E3]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 16
  - {draw: [desert, swamp, mountain, restore, mountain, desert, desert]}
  - {player: Luna, pick: [swamp]}
  - {player: Sol, pick: [desert, desert]}
  - {player: Luna, pick: [desert, mountain]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, make: mountain, cubes: 1, at: [E2]}
  - {player: Sol, make: forest, cubes: 1, at: [I5]}
  - {player: Luna, make: forest, cubes: 1, at: [H6]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, energy: swamp}
  # Round 17
  - {draw: [desert, desert, swamp, forest, forest, mountain]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, pick: [desert, forest]}
  - {player: Sol, pick: [forest, swamp]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, make: desert, cubes: 3, at: [G9, H9]}
  - {player: Luna, make: desert, cubes: 3, at: [F8, E9]}
  - {player: Sol, pass: true}
  - {player: Luna, make: mountain, cubes: 1, at: [E1]}
  - {player: Sol, make: river, cubes: 3, at: [D1, C1]}
  - {player: Luna, pass: true}
  # Round 18
  - {draw: [desert, river, restore, desert, forest, swamp, sky fire]}
  - {player: Luna, pick: [forest]}
  - {player: Sol, pick: [swamp, desert]}
  - {player: Luna, pick: [desert, river]}
  - {player: Sol, pick: [sky fire]}
  - {player: Luna, make: river, cubes: 1, at: [B2]}
  - {player: Sol, make: mountain, cubes: 1, at: [A3]}
  - {player: Luna, make: forest, cubes: 1, at: [I7]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, energy: forest}
  # Round 19
  - {draw: [forest, river, sky fire, mountain, mountain, mountain]}
  - {player: Sol, pick: [forest]}
  - {player: Luna, pick: [mountain, river]}
  - {player: Sol, pick: [mountain, mountain]}
  - {player: Luna, pick: [sky fire]}
  - {player: Sol, make: sky fire, cubes: 1, at: [A5]}
