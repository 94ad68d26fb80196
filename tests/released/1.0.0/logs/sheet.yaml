format: 1
players: [Sol, Luna]
rules: standard
source: constructed
position:
  map: |
    M P R R P R S M P
     M R P R R S P M
    P M R R S S S P M
     P M P D S S F F
    P P M D D F F F F
     P P M P D F F F
    P P P M P D D F M
     P P P M P P D M
    P P P P M P P M D
  dominion: {Sol: {mountain: 2, river: 1, plains: 4, forest: 3, desert: 3, swamp: 1}, Luna: {mountain: 3, river: 2, plains: 3, forest: 1, desert: 2, swamp: 2}}
  supply: {Sol: {mountain: 2, river: 1, desert: 3, swamp: 4}, Luna: {river: 2, plains: 1, forest: 5, desert: 2, swamp: 3}}
  energy: [mountain, river, forest, desert, swamp]
  bonus: {Sol: [A1, I1, E5, A9], Luna: [I9]}
moves: []
paper:
  scores: {Sol: 52, Luna: 48}
