format: 1
players: [Sol, Luna]
position:
  map: |
    M . . M . . . . *
     . . . . . . . .
    . . . . . . . . .
     . . . . . . . .
    . . . . * . . . .
     . . . . . . . .
    . . . . . . . . .
     . . . . . . . .
    R . . . . . . . *
  dominion: {Sol: {river: 2}}
  supply: {Sol: {river: 2}, Luna: {mountain: 1}}
  energy: [river]
  bonus: {Sol: [A9], Luna: [A1]}
  range: [D1, D1]
  discard: {river: 3}
  round: 8
  active: Luna
rules: standard
source: constructed
moves:
  # Round 8
  - {draw: [forest, forest, forest, swamp, swamp, swamp]}
  - {draft: {Sol: [swamp, swamp, swamp], Luna: [forest, forest, forest]}}
