# A game under house rules. It is simulated: two bots played it
# under the rules below, with the bots' names changed.
format: 1
players: [Sol, Luna]
rules:
  extends: standard
  name: islands
  terrains:
    river: {island_bonus: 4}
  sacrifice: cube
  scoring: {tie: split}
source: simulated
moves:
  # Round 1
  - {draw: [mountain, restore, forest, forest, swamp, mountain, forest]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, pick: [forest, swamp]}
  - {player: Sol, pick: [mountain, forest]}
  - {player: Luna, pick: [forest]}
  - {player: Sol, make: forest, cubes: 1, at: [F6]}
  - {player: Luna, make: forest, cubes: 1, at: [E5]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, energy: mountain}
  # Round 2
  - {draw: [river, forest, desert, mountain, mountain, forest]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, pick: [mountain, forest]}
  - {player: Luna, pick: [forest, river]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, make: river, cubes: 1, at: [D2]}
  - {player: Sol, make: mountain, cubes: 3, at: [D5, B5]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 3
  - {draw: [plains, forest, swamp, restore, river, mountain, mountain]}
  - {player: Sol, pick: [forest]}
  - {player: Luna, pick: [mountain, mountain]}
  - {player: Sol, pick: [river, plains]}
  - {player: Luna, pick: [swamp]}
  - {player: Sol, make: desert, cubes: 1, at: [G7]}
  - {player: Luna, make: mountain, cubes: 3, at: [A5, E5]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, energy: plains}
  # Round 4
  - {draw: [river, swamp, swamp, river, mountain, river]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, pick: [swamp, swamp]}
  - {player: Luna, pick: [river, river]}
  - {player: Sol, pick: [river]}
  - {player: Luna, make: swamp, cubes: 1, at: [E4]}
  - {player: Sol, make: forest, cubes: 1, at: [G6]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 5
  - {draw: [forest, forest, desert, desert, desert, swamp]}
  - {player: Sol, pick: [swamp]}
  - {player: Luna, pick: [forest, forest]}
  - {player: Sol, pick: [desert, desert]}
  - {player: Luna, pick: [desert]}
  - {player: Sol, make: swamp, cubes: 3, at: [D4, E3]}
  - {player: Luna, make: forest, cubes: 3, at: [F5, F4]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 6
  - {draw: [mountain, desert, desert, desert, desert, desert]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, pick: [desert, desert]}
  - {player: Luna, pick: [desert, desert]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, make: desert, cubes: 3, at: [E6, F8]}
  - {player: Sol, make: desert, cubes: 5, at: [E7, D6, F9]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 7
  - {draw: [desert, plains, plains, plains, restore, mountain, swamp]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, pick: [swamp, plains]}
  - {player: Sol, pick: [plains, plains]}
  - {player: Luna, pick: [desert]}
  - {player: Sol, make: plains, cubes: 3, at: [C8, C6], extra: D8}
  - {player: Luna, make: river, cubes: 1, at: [C3]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, energy: river}
  # Round 8
  - {draw: [river, mountain, plains, mountain, desert, mountain]}
  - {player: Luna, pick: [mountain]}
  - {player: Sol, pick: [river, mountain]}
  - {player: Luna, pick: [mountain, desert]}
  - {player: Sol, pick: [plains]}
  - {player: Luna, make: mountain, cubes: 3, at: [F5, G5]}
  - {player: Sol, make: river, cubes: 3, at: [E2, B2]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 9
  - {draw: [river, desert, river, desert, desert, swamp]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, pick: [swamp, desert]}
  - {player: Sol, pick: [desert, river]}
  - {player: Luna, pick: [river]}
  - {player: Sol, make: plains, cubes: 1, at: [C9], extra: E8}
  - {player: Luna, make: swamp, cubes: 3, at: [F2, F1]}
  - {player: Sol, pass: true}
  - {player: Luna, make: desert, cubes: 3, at: [G8, G9]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 10
  - {draw: [desert, river, plains, river, restore, forest, plains]}
  - {player: Luna, pick: [desert]}
  - {player: Sol, pick: [river, river]}
  - {player: Luna, pick: [plains, plains]}
  - {player: Sol, pick: [forest]}
  - {player: Luna, make: plains, cubes: 3, at: [B9, A9], extra: C1}
  - {player: Sol, make: river, cubes: 3, at: [A2, A1]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, energy: plains}
  # Round 11
  - {draw: [mountain, swamp, mountain, forest, plains, forest]}
  - {player: Sol, pick: [swamp]}
  - {player: Luna, pick: [mountain, mountain]}
  - {player: Sol, pick: [plains, forest]}
  - {player: Luna, pick: [forest]}
  - {player: Sol, make: forest, cubes: 3, at: [G4, H3]}
  - {player: Luna, make: mountain, cubes: 3, at: [H5, I5]}
  - {player: Sol, make: mountain, cubes: 1, at: [I1]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 12
  - {draw: [desert, plains, desert, plains, river, desert]}
  - {player: Luna, pick: [desert]}
  - {player: Sol, pick: [desert, desert]}
  - {player: Luna, pick: [plains, plains]}
  - {player: Sol, pick: [river]}
  - {player: Luna, make: river, cubes: 1, at: [B4]}
  - {player: Sol, make: desert, cubes: 3, at: [H8, I9]}
  - {player: Luna, pass: true}
  - {player: Sol, make: river, cubes: 1, at: [A4]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 13
  - {draw: [swamp, plains, forest, river, swamp, swamp]}
  - {player: Sol, pick: [plains]}
  - {player: Luna, pick: [swamp, swamp]}
  - {player: Sol, pick: [swamp, forest]}
  - {player: Luna, pick: [river]}
  - {player: Sol, make: desert, cubes: 1, at: [E9]}
  - {player: Luna, make: river, cubes: 1, at: [D1]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 14
  - {draw: [plains, mountain, plains, forest, swamp, forest]}
  - {player: Luna, pick: [swamp]}
  - {player: Sol, pick: [plains, plains]}
  - {player: Luna, pick: [forest, forest]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, make: swamp, cubes: 3, at: [E1, C4]}
  - {player: Sol, make: plains, cubes: 3, at: [A8, D9], extra: B6}
  - {player: Luna, make: forest, cubes: 3, at: [H2, G2]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 15
  - {draw: [swamp, swamp, plains, desert, river, swamp]}
  - {player: Sol, pick: [swamp]}
  - {player: Luna, pick: [desert, swamp]}
  - {player: Sol, pick: [swamp, plains]}
  - {player: Luna, pick: [river]}
  - {player: Sol, make: swamp, cubes: 3, at: [G3, G1]}
  - {player: Luna, make: desert, cubes: 3, at: [I7, H9]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 16
  - {draw: [plains, plains, mountain, desert, swamp, mountain]}
  - {player: Luna, pick: [swamp]}
  - {player: Sol, pick: [desert, plains]}
  - {player: Luna, pick: [plains, mountain]}
  - {player: Sol, pick: [mountain]}
  - {player: Luna, make: mountain, cubes: 1, at: [H1]}
  - {player: Sol, make: plains, cubes: 3, at: [C7, B8], extra: A6}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  # Round 17
  - {draw: [river, forest, restore, plains, desert, plains, river]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, pick: [plains, plains]}
  - {player: Sol, pick: [forest, river]}
  - {player: Luna, pick: [river]}
  - {player: Sol, make: river, cubes: 1, at: [A3]}
  - {player: Luna, make: plains, cubes: 5, at: [B1, A7, B7], extra: H4}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, energy: forest}
  # Round 18
  - {draw: [forest, plains, restore, swamp, desert, forest, river]}
  - {player: Luna, pick: [plains]}
  - {player: Sol, pick: [desert, swamp]}
  - {player: Luna, pick: [forest, forest]}
  - {player: Sol, pick: [river]}
  - {player: Luna, make: forest, cubes: 1, at: [H7]}
  - {player: Sol, make: desert, cubes: 3, at: [H6]}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, energy: plains}
  # Round 19
  - {draw: [mountain, plains, plains, desert, desert, forest]}
  - {player: Sol, pick: [plains]}
  - {player: Luna, pick: [plains, forest]}
  - {player: Sol, pick: [mountain, desert]}
  - {player: Luna, pick: [desert]}
  - {player: Sol, make: mountain, cubes: 1, at: [G1]}
  - {player: Luna, make: forest, cubes: 1, at: [I3]}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  - {player: Sol, pass: true}
  - {player: Luna, pass: true}
  # Round 20
  - {draw: [plains, mountain, swamp, desert, river, desert]}
  - {player: Luna, pick: [plains]}
  - {player: Sol, pick: [swamp, river]}
  - {player: Luna, pick: [mountain, desert]}
  - {player: Sol, pick: [desert]}
  - {player: Luna, make: plains, cubes: 3, at: [C2], extra: B3}
