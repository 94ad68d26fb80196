# Rules for Four Corners of the Earth. Change any value; a setting that you
# delete keeps its standard value. "fce rules FILE" reads this back in words.

# The built-in rule set that these settings change. The default is standard.
extends: standard

# What to call these rules in reports. It is not inherited.
name: standard-in-full

# How cells touch. One of: brick, square.
grid: brick

# The map and its starting tiles, at most 26 columns by 40 rows. A dot is an
# empty cell, a star a bonus cell, and a letter a tile. With --set, put /
# between rows.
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

# How many Restore cubes the game has.
restore_cubes: 3

# The size of each pick, Active's first, such as [1, 2, 2, 1]. A draw is their
# sum.
draft: [1, 2, 2, 1]

# Turns for each player in a round.
turns: 3

# What a pass gives up. One of: turn, round.
passing: turn

# A player who holds this many cubes, all terrains together, may not pass.
supply_limit: null

# How terrains are marked for Energy.
marking:
  # How many marks a Restore round has. One of: round, cube.
  per: round
  # Whether a marked terrain can be marked again. One of: true, false.
  repeats: true

# Where a terrain with no tile on the map starts. One of: anywhere, edge, never.
wiped_out: anywhere

# What happens when no terrain can reach an empty cell. One of: play-on, end,
# anywhere.
blocked: play-on

# When the game ends.
end:
  # Whether an ending waits for its round to close. One of: at-once,
  # after-round.
  when: at-once
  # The game ends when this round closes.
  rounds: null

# How points add up.
scoring:
  # What a marked terrain scores for Energy. One of: cubes, dominion.
  energy: cubes
  # Points for each leftover cube of a marked terrain.
  energy_cube: 1
  # Whether a marked terrain scores Energy once, or for each mark. One of: once,
  # each.
  marks: once
  # Points for the first tile on a bonus cell.
  bonus_cell: 2
  # Who scores a terrain's value. One of: majority, per-rank.
  dominion: majority
  # Who scores a terrain when ranks are equal and above zero. Under per-rank,
  # only shapes. One of: nobody, both, split, first.
  tie: nobody
  # What a player scores who has a rank in a terrain that the other holds. One
  # of: nothing, half.
  runner_up: nothing
  # Points for each Dominion rank.
  rank: 0

# The table of Makes, as a list of {cubes, tiles, dominion}. It replaces the
# whole table.
makes:
  - {cubes: 1, tiles: 1, dominion: 0}
  - {cubes: 3, tiles: 2, dominion: 1}
  - {cubes: 5, tiles: 3, dominion: 2}

# What a skip or an overwrite costs. One of: unplaced, cube, map.
sacrifice: unplaced

# The terrains by name, at most 12.
# To remove one, write "swamp: null" and take its letter off the map. To rename
# one, remove it and add the new name. A terrain's keys:
#   letter: Its letter on the map and in the shorthand. X is kept for Restore
#     cubes.
#   cubes: How many of its cubes the game has.
#   grows: Its way of growing. Only one terrain may grow as a line. One of:
#     adjacent, line, no-pool, extra, skip, overwrite, anywhere.
#   skips: Where a terrain that grows by skip may land. One of: any, straight,
#     over-terrain.
#   permanent: Whether its tiles are safe from being replaced. They then stop a
#     range, as an edge does. One of: false, true.
#   markable: Whether it can be marked for Energy. One of: true, false.
#   must_make_at: A player who starts a turn with this many of its cubes must
#     Make it.
#   ends_at: The game ends when a player has this many ranks in it.
#   points: What each tile is worth.
#   counts: Which tiles count toward its value. Of equal regions, the most
#     valuable counts. One of: all, largest-region.
#   beside: What a tile is worth instead when it touches one of these terrains.
#     The highest applies.
#   island_bonus: Points to its holder for each region that it cuts off from
#     every edge.
#   round_bonus: Points to its holder for each region in which a tile has six
#     neighbours of its own kind.
# It can also have its own makes, sacrifice, scoring.dominion, scoring.tie,
# scoring.runner_up and scoring.rank.
terrains:
  mountain: {letter: M, cubes: 12, grows: line}
  river: {letter: R, cubes: 12, grows: no-pool}
  plains: {letter: P, cubes: 12, grows: extra, counts: largest-region}
  forest: {letter: F, cubes: 12, grows: skip}
  desert: {letter: D, cubes: 12, grows: overwrite}
  swamp: {letter: S, cubes: 12, beside: {river: 2}}
