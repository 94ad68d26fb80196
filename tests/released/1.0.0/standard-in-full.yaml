# Rules for Four Corners of the Earth. Change any value; a setting that you
# delete keeps its standard value. "fce rules FILE" reads this back in words.

# The built-in rule set that these settings change. The default is standard.
extends: standard

# What to call these rules in reports. It is not inherited.
name: standard-in-full

# brick shifts every second row by half a cell, so a cell touches six others.
# square gives four. One of: brick, square.
grid: brick

# One line for each row: '.' is an empty cell, '*' an empty bonus cell, and a
# letter a tile.
map: |
  * . . . . . . . *
   . . . . . . . .
  . . . R . S . . .
   . . . . . . . .
  . . M . * . F . .
   . . . . . . . .
  . . . P . D . . .
   . . . . . . . .
  * . . . . . . . *

# The terrains by name, at most 12.
# To remove one, write "swamp: null" and take its letter off the map. To rename
# one, remove it and add the new name. A terrain's keys:
#   letter: Its letter on the map and in the shorthand. X is kept for Restore
#     cubes.
#   cubes: How many of its cubes the game has.
#   grows: Its way of growing. The default is adjacent. One of: adjacent, line,
#     no-pool, extra, skip, overwrite.
#   points: What each tile is worth. The default is 1.
#   counts: Which tiles count toward its value. The default is all. One of: all,
#     largest-region.
#   beside: What a tile is worth instead when it touches one of these terrains.
#   island_bonus: Points to its holder for each region that it cuts off from
#     every edge.
#   round_bonus: Points to its holder for each of its regions in which a tile
#     has six neighbours of its own kind.
terrains:
  mountain: {letter: M, cubes: 12, grows: line}
  river: {letter: R, cubes: 12, grows: no-pool}
  plains: {letter: P, cubes: 12, grows: extra, counts: largest-region}
  forest: {letter: F, cubes: 12, grows: skip}
  desert: {letter: D, cubes: 12, grows: overwrite}
  swamp: {letter: S, cubes: 12, beside: {river: 2}}

# How many Restore cubes the game has.
restore_cubes: 3

# The size of each pick, starting with the Active Player's. A draw is their sum.
draft: [1, 2, 2, 1]

# Turns for each player in a round.
turns: 3

# The table of Makes. It replaces the whole table.
makes:
  - {cubes: 1, tiles: 1, dominion: 0}
  - {cubes: 3, tiles: 2, dominion: 1}
  - {cubes: 5, tiles: 3, dominion: 2}

# What a skip or overwrite costs: one of the Make's tiles, one more cube, or a
# tile erased from the map. One of: unplaced, cube, map.
sacrifice: unplaced

# How points add up.
scoring:
  # majority gives a terrain's value to the player with more ranks. per-rank
  # gives each player the value for every rank. One of: majority, per-rank.
  dominion: majority
  # Who scores a terrain when ranks are equal and above zero. One of: nobody,
  # both, split.
  tie: nobody
  # Points for each Dominion rank.
  rank: 0
  # Points for each leftover cube of a marked terrain.
  energy_cube: 1
  # Whether a leftover cube scores once, or for each mark on its terrain. One
  # of: once, each.
  marks: once
  # Points for the first tile on a bonus cell.
  bonus_cell: 2
