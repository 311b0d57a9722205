name: Prone, restrained, frightened, charmed and surprised
rules: srd5
map: {width: 12, height: 12, walls: [[6, 0], [6, 1], [6, 2]]}
settings: {reactions: never}
definitions:
  - {kind: action, id: jab, everyone: true, cost: 0, tags: [attack, weapon], reach: 1, increment: 4, range: 8,
     check: {bonus: 0, defence: ac}, success: [{damage: 1d4}]}
  - {kind: action, id: zap, everyone: true, cost: 0, range: 9, check: {save: dex, dc: 10}, success: [{damage: 1}]}
  - {kind: action, id: burst, everyone: true, cost: 0, range: 9, area: 1, effects: [{damage: 1}]}
  - {kind: action, id: mend, everyone: true, cost: 0, range: 9, effects: [{heal: 1}]}
  - {kind: action, id: sway, everyone: true, cost: 0, range: 9, check: {stat: persuasion, dc: 10}, success: [{heal: 1}]}
creatures:
  - {id: ana, player: red, hp: 20, at: [0, 0], initiative: 20}
  - {id: orc, hp: 50, at: [1, 0], initiative: 10, conditions: [prone]}
  - {id: hag, hp: 50, at: [0, 4], initiative: 5, conditions: [surprised]}
script:
  - {do: &jab {actor: ana, action: jab, target: orc}, dice: {ana: [2, 10, 1]}, expect: {orc: {hp: 49}}}
  - do: {type: adjust, creature: orc, set: {at: [2, 0]}}
  - {do: *jab, dice: {ana: [2, 10]}, expect: {orc: {hp: 49}}}
  - do: {type: end_turn}
  - {do: {actor: orc, action: jab, target: ana}, dice: {orc: [2, 10]}, expect: {ana: {hp: 20}}}
  - do: {type: end_effect, creature: orc, effect: prone}
  - do: {type: apply_effect, targets: [orc], name: restrained}
  - {do: {actor: orc, action: jab, target: ana}, dice: {orc: [2, 10]}, expect: {ana: {hp: 20}}}
  - do: {type: end_turn}
  - {do: {actor: hag, action: jab, target: ana}, refused: forbidden}
  - {do: {actor: hag, action: move, to: [0, 5]}, refused: cannot_move}
  - {do: {type: end_turn}, expect: {hag: {lacks: [surprised]}}}
  - {do: *jab, dice: {ana: [2, 10, 1]}, expect: {orc: {hp: 48}}}
  - {do: {actor: ana, action: zap, target: orc}, dice: {orc: [19, 9]}, expect: {orc: {hp: 47}}}
  - do: {type: end_effect, creature: orc, effect: restrained}
  - do: {type: apply_effect, targets: [ana], name: frightened, source: hag}
  - {do: *jab, dice: {ana: [2, 10]}, expect: {orc: {hp: 47}}}
  - do: {type: adjust, creature: hag, set: {at: [8, 0]}}
  - {do: *jab, dice: {ana: [10, 1]}, expect: {orc: {hp: 46}}}
  - do: {type: adjust, creature: hag, set: {at: [0, 4]}}
  - do: {type: end_effect, creature: ana, effect: frightened}
  - do: {type: apply_effect, targets: [ana], name: charmed, source: orc}
  - {do: *jab, refused: forbidden}
  - {do: {actor: ana, action: burst, to: [3, 0]}, refused: forbidden}
  - {do: {actor: ana, action: burst, to: [0, 5]}, expect: {hag: {hp: 49}}}
  - {do: {actor: ana, action: mend, target: orc}, expect: {orc: {hp: 47}}}
  - do: {type: give_turn, creature: orc}
  - {do: {actor: orc, action: sway, target: hag}, dice: {orc: [2]}, expect: {hag: {hp: 49}}}
  - {do: {actor: orc, action: sway, target: ana}, dice: {orc: [2, 10]}}
