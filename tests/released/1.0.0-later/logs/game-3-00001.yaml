format: 1
players: [planner 1, planner 2]
rules:
  extends: sky-fire
  name: house
  terrains:
    forest: {skips: straight}
    desert: {sacrifice: map}
  passing: round
  blocked: anywhere
  marking: {per: cube}
  end: {rounds: 7}
  scoring: {tie: first, runner_up: half}
source: simulated
meta: {seed: 3, game: 1}
moves:
  # Round 1
  - {draw: [river, sky fire, desert, forest, river, swamp]}
  - {player: planner 1, pick: [river]}
  - {player: planner 2, pick: [swamp, desert]}
  - {player: planner 1, pick: [forest, river]}
  - {player: planner 2, pick: [sky fire]}
  - {player: planner 1, make: river, cubes: 1, at: [C2]}
  - {player: planner 2, make: desert, cubes: 1, at: [F6]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 2
  - {draw: [forest, sky fire, restore, river, desert, desert, swamp]}
  - {player: planner 2, pick: [desert]}
  - {player: planner 1, pick: [river, desert]}
  - {player: planner 2, pick: [forest, swamp]}
  - {player: planner 1, pick: [sky fire]}
  - {player: planner 2, make: swamp, cubes: 1, at: [E2]}
  - {player: planner 1, make: river, cubes: 1, at: [D1]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  - {player: planner 2, energy: swamp}
  # Round 3
  - {draw: [swamp, forest, desert, desert, sky fire, forest]}
  - {player: planner 1, pick: [swamp]}
  - {player: planner 2, pick: [desert, desert]}
  - {player: planner 1, pick: [forest, forest]}
  - {player: planner 2, pick: [sky fire]}
  - {player: planner 1, make: forest, cubes: 3, at: [E5]}
  - {player: planner 2, make: desert, cubes: 3, at: [F5, F8]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 4
  - {draw: [river, desert, sky fire, desert, sky fire, river]}
  - {player: planner 2, pick: [river]}
  - {player: planner 1, pick: [river, desert]}
  - {player: planner 2, pick: [desert, sky fire]}
  - {player: planner 1, pick: [sky fire]}
  - {player: planner 2, make: sky fire, cubes: 3, at: [D6, C7]}
  - {player: planner 1, make: river, cubes: 1, at: [E3]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 5
  - {draw: [sky fire, sky fire, forest, mountain, swamp, mountain]}
  - {player: planner 1, pick: [swamp]}
  - {player: planner 2, pick: [mountain, mountain]}
  - {player: planner 1, pick: [forest, sky fire]}
  - {player: planner 2, pick: [sky fire]}
  - {player: planner 1, make: sky fire, cubes: 3, at: [B6, D8]}
  - {player: planner 2, make: desert, cubes: 1, at: [G9]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 6
  - {draw: [swamp, mountain, desert, mountain, forest, mountain]}
  - {player: planner 2, pick: [swamp]}
  - {player: planner 1, pick: [mountain, mountain]}
  - {player: planner 2, pick: [mountain, desert]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, make: mountain, cubes: 3, at: [C4, D3]}
  - {player: planner 1, make: forest, cubes: 1, at: [G4]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 7
  - {draw: [mountain, mountain, swamp, desert, restore, mountain, sky fire]}
  - {player: planner 1, pick: [swamp]}
  - {player: planner 2, pick: [desert, mountain]}
  - {player: planner 1, pick: [mountain, mountain]}
  - {player: planner 2, pick: [sky fire]}
  - {player: planner 1, make: swamp, cubes: 3, at: [E1, D2]}
  - {player: planner 2, make: mountain, cubes: 1, at: [D2]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  - {player: planner 1, energy: mountain}
