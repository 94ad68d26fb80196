format: 1
players: [Zoë, Luna]
meta: {rating: 4, version: 2}
start: {forest: D7, plains: G5}
rules: standard
source: constructed
moves:
  # Round 1
  - {draw: [mountain, desert, forest, swamp, plains, forest]}
  - {player: Zoë, pick: [mountain]}
  - {player: Luna, pick: [desert, forest]}
  - {player: Zoë, pick: [swamp, plains]}
  - {player: Luna, pick: [forest]}
  - {player: Zoë, make: mountain, cubes: 1, at: [B6]}
  - {player: Luna, make: forest, cubes: 1, at: [A1], allowed: free Forests}
  # Round 2
  - {draw: unknown}
  - {player: Luna, make: river, cubes: 1, at: [E3]}
  - {player: Zoë, make: swamp, cubes: 1, at: [G3]}
  - {adjust: {supply: {Zoë: {mountain: 0, river: 2, plains: 0, forest: 0, desert: 0, swamp: 0}, Luna: {mountain: 1, river: 0, plains: 0, forest: 0, desert: 0, swamp: 0}}}}
  - {adjust: {cells: {H5: forest, A9: swamp}}}
  - {adjust: {bonus: {Luna: [A9]}}}
  - {player: Luna, award: 4, note: "longest: Swamp"}
  - {note: "“slow”, then #fast"}
  # Round 3
  - {draw: [river, river, swamp, river, swamp, swamp, restore]}
  - {draft: {Zoë: [river, river, swamp], Luna: [river, swamp, swamp]}}
  - {player: Luna, concede: true}
paper:
  scores: {Zoë: 4, Luna: 6}
notes: Fun
