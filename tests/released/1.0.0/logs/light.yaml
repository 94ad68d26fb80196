format: 1
players: [A, B]
source: constructed
rules: standard
track: map
moves:
  - {player: A, make: river, cubes: 1, at: [C2]}
