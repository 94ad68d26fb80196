# What "fce improve" tries. These ideas are ours, and not the designer's.
#
# Each sets one key, as --set would. In it, $1 is the first terrain's letter, and so on, and $next
# is the place after the last row of "makes". "seats" keeps an idea to that many players. "deepens"
# is our guess that it adds decisions, which earns it a count of them. "watch" is for the playtest.

drafts:
  - name: A longer draft
    set: "draft=[1,2,2,2,2,1]"
    seats: 2
    deepens: true
    watch: Do the extra cubes give people more to think about, or only a longer wait?
  - name: A longer draft
    set: "draft_3=[1,1,2,2,2,2,2,2,1]"
    seats: 3
    deepens: true
    watch: Do the extra cubes give people more to think about, or only a longer wait?
  - name: A longer draft
    set: "draft_4=[1,1,1,2,1,1,2,1,1,2,1,1,1]"
    seats: 4
    deepens: true
    watch: Do the extra cubes give people more to think about, or only a longer wait?
  - name: Four cubes each
    set: "draft=[1,2,2,2,1]"
    seats: 2
    deepens: true
    watch: Does the Active player's last pick feel like a choice?
  - name: Four cubes each
    set: "draft_3=[1,1,2,1,2,1,2,1,1]"
    seats: 3
    deepens: true
    watch: Does anybody lose track of whose pick it is?
  - name: Larger picks
    set: "draft=[2,3,3,2]"
    seats: 2
    deepens: true
    watch: Do people take a long time over a pick of three?
  - name: Larger picks
    set: "draft_3=[2,2,4,2,2]"
    seats: 3
    watch: Does the pick of four decide the round?
  - name: Larger picks
    set: "draft_4=[2,2,2,4,2,2,2]"
    seats: 4
    watch: Does the pick of four decide the round?
  - name: One cube at a time
    set: "draft=[1,1,1,1,1,1,1,1]"
    seats: 2
    deepens: true
    watch: Is the first pick of a round now too strong?
  - name: A short draft
    set: "draft=[1,2,1]"
    seats: 2
    watch: Do people feel starved of cubes?
  - name: A short draft
    set: "draft_3=[1,1,2,1,1]"
    seats: 3
    watch: Do people feel starved of cubes?
  - name: A short draft
    set: "draft_4=[1,1,1,2,1,1,1]"
    seats: 4
    watch: Do people feel starved of cubes?
  - name: More Restores
    set: "restore_cubes=5"
    watch: Is the Energy mark still an event, now that it comes more often?
  - name: Fewer Restores
    set: "restore_cubes=1"
    watch: Does the pouch run dry in the terrains that people want?
  - name: A fuller pouch
    set: "terrains.all.cubes=16"
    watch: Do people still count what is left in the pouch?
  - name: The trailer leads
    set: "next_active=trailing"
    watch: Does working out the score every round slow the game down?

prices:
  - name: Cheaper ranks
    set: "makes=[{cubes: 1, tiles: 1, dominion: 0}, {cubes: 2, tiles: 1, dominion: 1}, {cubes: 4, tiles: 2, dominion: 2}]"
    deepens: true
    watch: Does a rank still feel earned?
  - name: Every Make earns a rank
    set: "makes=[{cubes: 1, tiles: 1, dominion: 1}, {cubes: 3, tiles: 2, dominion: 3}, {cubes: 5, tiles: 3, dominion: 6}]"
    deepens: true
    watch: Can people keep count of so many ranks?
  - name: Saving pays more
    set: "makes=[{cubes: 1, tiles: 1, dominion: 0}, {cubes: 3, tiles: 2, dominion: 1}, {cubes: 5, tiles: 3, dominion: 3}]"
    watch: Does anybody still Make with three cubes?
  - name: A Make for every handful
    set: "makes=[{cubes: 1, tiles: 1, dominion: 0}, {cubes: 2, tiles: 1, dominion: 1}, {cubes: 3, tiles: 2, dominion: 2}, {cubes: 4, tiles: 2, dominion: 3}]"
    deepens: true
    watch: Can people remember the four prices?
  - name: Bigger Makes
    set: "makes=[{cubes: 1, tiles: 1, dominion: 0}, {cubes: 3, tiles: 3, dominion: 1}, {cubes: 5, tiles: 5, dominion: 2}]"
    watch: Does one big Make change the map too much at once?
  - name: Sacrifice a cube
    set: "sacrifice=cube"
    watch: Are skips and overwrites now too easy?

turns:
  - name: Two turns
    set: "turns=2"
    watch: Does anybody run out of turns in the last round, with cubes that they wanted to spend?
  - name: One turn
    set: "turns=1"
    watch: With no passing, do people miss the choice of when to spend?
  - name: Three turns
    set: "turns=3"
    watch: Are the later turns used?
  - name: A pass ends your round
    set: "passing=round"
    watch: Does anybody regret a pass?
  - name: A limit of seven cubes
    set: "supply_limit=7"
    watch: Do people feel pushed into Makes that they do not want?
  - name: A limit of twelve cubes
    set: "supply_limit=12"
    watch: Do people remember to count their cubes?

ties:
  - name: First there keeps it
    set: "scoring.tie=first"
    watch: Can the table remember who was ahead first?
  - name: Ties are split
    set: "scoring.tie=split"
    watch: Does anybody still fight for the lead, when drawing level pays half?
  - name: Ties pay everyone
    set: "scoring.tie=both"
    watch: Do people settle for a tie?
  - name: Second place scores
    set: "scoring.runner_up=half"
    watch: Does everybody buy one rank in everything?
  - name: Ranks break a draw
    set: "scoring.tiebreak=ranks"
    watch: Does a win on ranks feel fair?

endings:
  - name: A blocked map opens
    set: "blocked=anywhere"
    watch: When the map is blocked, do people see it at once, and is the free placing too strong?
  - name: The last round is played out
    set: "end.when=after-round"
    watch: Does the player who fills the map feel cheated?
  - name: Eighteen rounds
    set: "end.rounds=18"
    watch: Do people mind that the map is left unfinished?
  - name: Fifteen rounds
    set: "end.rounds=15"
    watch: Do people mind that the map is left unfinished?
  - name: Twelve rounds
    set: "end.rounds=12"
    watch: Do people mind that the map is left unfinished?
  - name: Nine rounds
    set: "end.rounds=9"
    watch: Does the game end before anybody's plan pays off?
  - name: Five marks end it
    set: "end.marks=5"
    watch: Is an end that nobody can foresee exciting, or annoying?

scoring:
  - name: Richer bonus cells
    set: "scoring.bonus_cell=6"
    deepens: true
    watch: Does an early run of bonus cells settle the game too soon?
  - name: Bonus cells worth four
    set: "scoring.bonus_cell=4"
    deepens: true
    watch: Do people now race for the corners?
  - name: A point for each rank
    set: "scoring.rank=1"
    watch: Do people spend sooner, and enjoy it?
  - name: Energy for holders
    set: "scoring.energy=dominion"
    deepens: true
    watch: Does one lucky mark decide the game?
  - name: Leftovers score nothing
    set: "scoring.energy_cube=0"
    watch: Does the Energy mark have any point left?
  - name: Marks add up
    set: "scoring.marks=each"
    watch: Does hoarding one terrain take over?
  - name: Harvests
    set: "scoring.lines.Harvest={count: tiles, marked: true, points: 1, when: restore}"
    deepens: true
    watch: Is scoring in the middle of the game a chore?
  - name: Points for borders
    set: "scoring.lines.Borders={count: neighbours, points: 1, when: make}"
    deepens: true
    watch: Do people take too long looking for the best cell?
  - name: Landmarks
    set: "scoring.lines.Landmarks={count: bonus-cells, points: 3}"
    watch: Do people notice that a bonus cell now scores twice over?
  - name: Sets of ranks
    set: "scoring.lines.Sets={count: sets, points: 10}"
    watch: Does everybody end up doing a little of everything?
  - name: Mastery
    set: "scoring.lines.Mastery={count: ranks, points: [1, 3, 6]}"
    watch: Does everybody stop at three ranks?

exchanges:
  - name: Raid
    set: "exchanges.Raid={pay: 3, with: same, ranks: 1, from: rival}"
    deepens: true
    watch: Does being raided feel like a fight, or like spite?
  - name: Study
    set: "exchanges.Study={pay: 2, with: same, ranks: 1}"
    deepens: true
    watch: Does the map stop growing while everybody studies?
  - name: Trade
    set: "exchanges.Trade={pay: 2, cubes: 1}"
    watch: Does the draft still matter, when any cube can be had?
  - name: Offering
    set: "exchanges.Offering={pay: 2, with: matching, points: 2}"
    watch: Is it ever the wrong thing to do?
  - name: Tithe
    set: "exchanges.Tithe={cubes: 1, from: rival, needs: holder}"
    watch: Does the leader only get further ahead?

powers:
  - name: Holders spread faster
    set: "makes.$next={cubes: 1, tiles: 2, dominion: 0, needs: holder}"
    watch: Does an early lead in a terrain run away?
  - name: Ranks come cheaper with a rank
    set: "makes.$next={cubes: 2, tiles: 1, dominion: 1, needs: 1}"
    watch: Do people remember which powers they have?

maps:
  - name: A smaller map
    set: "map=*......*/..$2.$6../......../.$1.*.$4./......../..$3.$5../*......*"
    watch: Is there still room for every terrain to grow?
  - name: A much smaller map
    set: "map=*.....*/.$2..$6./......./$1.*..$4/......./.$3..$5./*.....*"
    watch: Is the game over before it gets going?
