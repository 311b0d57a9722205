name: A crowded cellar, where every action and reaction is within reach
rules: dc20
map: {width: 8, height: 6, walls: [[3, 0], [3, 1], [4, 4]], cover: [[6, 4]], difficult: [[1, 4]]}
definitions:
  # A bot that picks among all 26 actions would seldom follow a run-up with a tackle, or cast.
  - {kind: condition, id: charging, prevents: [
      attack, dodge, disengage, jump, pass_through, disarm, grapple, shove, help, medicine, feint,
      intimidate, calm_animal, hide, search, conceal, investigate, combat_insight,
      analyze_creature, object]}
  - {kind: condition, id: webbed, prevents: [
      dodge, disengage, jump, pass_through, medicine, feint, intimidate, search, investigate,
      combat_insight, analyze_creature, object, attack, help, shove, disarm, conceal]}
objects:
  - {id: hatch, kind: door, at: [4, 5], key: brass_key}
  - {id: chest, kind: container, at: [2, 1], locked: true, dc: 8, items: [{id: ring}]}
  - {id: winch, kind: device, at: [5, 2], text: It raises the hatch.}
  - {id: snare, kind: trap, at: [6, 1], hidden: true, effects: [{damage: 1}, {condition: prone}]}
creatures:
  - {id: ana, player: red, hp: 6, at: [2, 2], traits: [martial], stats: {might: 3, nature: 2},
     items: [{id: sword, held: true}, sling, potion, {id: brass_key}]}
  - {id: bo, player: blue, hp: 6, at: [1, 3], traits: [caster], pools: {mp: 6},
     stats: {level: 3, intelligence: 3}, abilities: [ember, hoarfrost, knit, fade], items: [potion]}
  - {id: cy, player: blue, hp: 5, at: [3, 4], traits: [martial],
     stats: {agility: 3}, items: [{id: spear, held: true}]}
  - {like: mill_reaver, hp: 5, at: [3, 3], conditions: [prone]}
  - {like: fen_hound, hp: 4, conditions: [charging]}  # off the map, so any move is a run-up
  - {like: bog_witch, hp: 6, at: [1, 5], pools: {mp: 6}, conditions: [grappled, webbed]}
  - {like: reed_stalker, hp: 3, at: [5, 0], hidden: true}
