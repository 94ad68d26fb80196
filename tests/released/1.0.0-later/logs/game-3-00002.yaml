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
meta: {seed: 3, game: 2}
moves:
  # Round 1
  - {draw: [river, desert, mountain, river, river, river]}
  - {player: planner 1, pick: [river]}
  - {player: planner 2, pick: [mountain, desert]}
  - {player: planner 1, pick: [river, river]}
  - {player: planner 2, pick: [river]}
  - {player: planner 1, make: river, cubes: 3, at: [D4, E5]}
  - {player: planner 2, make: desert, cubes: 1, at: [E8]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 2
  - {draw: [sky fire, river, mountain, river, mountain, forest]}
  - {player: planner 2, pick: [forest]}
  - {player: planner 1, pick: [mountain, mountain]}
  - {player: planner 2, pick: [river, river]}
  - {player: planner 1, pick: [sky fire]}
  - {player: planner 2, make: river, cubes: 3, at: [F5, C3]}
  - {player: planner 1, make: mountain, cubes: 1, at: [B5]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 3
  - {draw: [desert, forest, river, mountain, mountain, desert]}
  - {player: planner 1, pick: [river]}
  - {player: planner 2, pick: [desert, mountain]}
  - {player: planner 1, pick: [mountain, desert]}
  - {player: planner 2, pick: [forest]}
  - {player: planner 1, make: river, cubes: 1, at: [B4]}
  - {player: planner 2, make: forest, cubes: 1, at: [G6]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 4
  - {draw: [forest, desert, forest, river, desert, forest]}
  - {player: planner 2, pick: [river]}
  - {player: planner 1, pick: [desert, desert]}
  - {player: planner 2, pick: [forest, forest]}
  - {player: planner 1, pick: [forest]}
  - {player: planner 2, make: forest, cubes: 3, at: [H8]}
  - {player: planner 1, make: forest, cubes: 1, at: [I9]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 5
  - {draw: [sky fire, swamp, sky fire, forest, river, desert]}
  - {player: planner 1, pick: [river]}
  - {player: planner 2, pick: [swamp, desert]}
  - {player: planner 1, pick: [forest, sky fire]}
  - {player: planner 2, pick: [sky fire]}
  - {player: planner 1, make: desert, cubes: 3, at: [G7, D8]}
  - {player: planner 2, make: sky fire, cubes: 1, at: [D6]}
  - {player: planner 1, pass: true}
  - {player: planner 2, pass: true}
  # Round 6
  - {draw: [swamp, sky fire, mountain, swamp, desert, swamp]}
  - {player: planner 2, pick: [mountain]}
  - {player: planner 1, pick: [swamp, swamp]}
  - {player: planner 2, pick: [swamp, desert]}
  - {player: planner 1, pick: [sky fire]}
  - {player: planner 2, make: mountain, cubes: 3, at: [D5, A5]}
  - {player: planner 1, make: sky fire, cubes: 3, at: [C7, E6]}
  - {player: planner 2, pass: true}
  - {player: planner 1, pass: true}
  # Round 7
  - {draw: [swamp, forest, forest, river, sky fire, sky fire]}
  - {player: planner 1, pick: [river]}
  - {player: planner 2, pick: [swamp, forest]}
  - {player: planner 1, pick: [forest, sky fire]}
  - {player: planner 2, pick: [sky fire]}
  - {player: planner 1, make: river, cubes: 1, at: [D2]}
  - {player: planner 2, make: forest, cubes: 1, at: [H6]}
  - {player: planner 1, make: river, cubes: 1, at: [E1]}
  - {player: planner 2, pass: true}
  - {player: planner 1, make: swamp, cubes: 1, at: [F2]}
