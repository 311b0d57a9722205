name: A spell works only if its caster wins the duel
rules: dc20
map: {width: 12, height: 12, walls: [[0, 5]]}
definitions:
  - {kind: spell, id: zap, pools: {mp: 1}, range: 10, effects: [{damage: 2}]}
creatures:
  - {id: witch, hp: 10, at: [0, 0], initiative: 20, pools: {mp: 9}, stats: {spell: 3}, abilities: [zap]}
  - {id: bo, player: blue, hp: 10, at: [5, 0], initiative: 10, traits: [caster], pools: {mp: 3},
     stats: {spell: 2, level: 3}}
  - {id: ana, player: red, hp: 10, at: [5, 1], initiative: 9, pools: {mp: 3}}  # not a caster
  - {id: cy, player: red, hp: 10, at: [0, 6], initiative: 8, traits: [caster], pools: {mp: 3}}
script:
  - do: {type: set_standing, creature: ana, answer: always}
  - do: {type: set_standing, creature: cy, answer: always}  # behind a wall
  - {do: {actor: witch, action: spell, target: ana}, expect: {ana: {hp: 8}, bo: {ap: 4, mp: 3}}}
  - do: {actor: witch, action: spell, target: ana}  # 14 each
    answers: {bo: [{choice: spell_duel, spend: 2}]}
    dice: {bo: [10], witch: [10]}
    expect: {ana: {hp: 8}, bo: {ap: 2, mp: 1}, witch: {ap: 2, mp: 7}}
  - do: {actor: witch, action: spell, target: ana}  # 14 against 13
    answers: {bo: [spell_duel]}
    dice: {bo: [10], witch: [10]}
    expect: {ana: {hp: 6}, bo: {ap: 0, mp: 0}}
  - do: {type: adjust, creature: bo, set: {pools: {ap: 4}}}
  - do: {type: set_standing, creature: bo, answer: always}
  - {do: {actor: witch, action: spell, target: ana}, expect: {ana: {hp: 4}, bo: {ap: 4}}}  # no MP
