name: traders
seats: 3
end: {marks: 3}
exchanges:
  Trade: {pay: 2, cubes: 1}
  Raid: {pay: 3, with: same, ranks: 1, from: rival}
