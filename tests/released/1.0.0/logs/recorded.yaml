format: 1
players: [Sol, Zoë]
source: constructed
rules: standard
moves:
  # Round 1
  - {draw: [river, plains, forest, river, river, mountain, restore]}
  - {player: Sol, pick: [river]}
  - {player: Zoë, pick: [plains, forest]}
  - {player: Sol, pick: [river, river]}
  - {player: Zoë, pick: [mountain]}
  - {player: Sol, make: river, cubes: 3, at: [C2, C1]}
  - {player: Zoë, make: plains, cubes: 1, at: [H5], extra: B5, allowed: "“trying” it"}
  - {player: Sol, pass: true}
  - {player: Sol, energy: river}
  - {note: "slow, then: fast #1 \\n 🌲"}
  - {player: Zoë, award: 4, note: Longest}
  - {adjust: {supply: {Sol: {river: 2}}}}
  - {adjust: {cells: {H5: forest}}}
  - {adjust: {range: [C5, C5]}}
  # Round 2
  - {draw: [swamp, swamp, swamp, forest, forest, forest]}
  - {draft: {Sol: [forest, forest, forest], Zoë: [swamp, swamp, swamp]}}
  - {player: Zoë, make: swamp, cubes: 1, at: [A9]}
  - {end: late}
paper: {scores: {Sol: 3, Zoë: 4}}
notes: fun
meta: {rating: 4}
