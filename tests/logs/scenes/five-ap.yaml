words: {stat: agility, other: power, high: 15}
stage:
  map: {width: 10, height: 6}
  creatures:
    - {id: ana, player: red, hp: 30, at: [1, 1], initiative: 20, stats: {power: 2, armor: 2},
       items: [{id: sword, like: medium, held: true}]}
    - {id: orc, hp: 40, at: [2, 1], initiative: 15, items: [{id: axe, like: medium, held: true}]}
    - {id: bo, player: red, hp: 30, at: [0, 4], initiative: 10}
    - {id: imp, hp: 40, at: [2, 2], initiative: 5}
scenes:
  dodge-and-block:
    steps:
      - do: {actor: ana, action: attack, target: orc}
        dice: {ana: [4, 4], orc: [2, 3]}
        answers: {orc: [dodge, block]}
  amended:
    definitions: [{kind: condition, id: dazed}]
    steps:
      - {do: {actor: ana, action: attack, target: orc}, dice: {ana: [4, 4]}}
      - do: {type: flag, seq: 5, text: It had cover}
      - do: {type: settle, appeal: 9, granted: true}
      - do: {type: undefine, kind: condition, target: dazed}
      - do: {type: edit, kind: creature, target: imp, set: {name: Big Imp}}
      - do: {type: end_turn}
      - do: {type: amend, seq: 5, total: 3}
      - do: {type: undo}
      - do: {type: redo}
      - {do: {actor: orc, action: attack, target: ana}, answers: {ana: [block]}}
  interrupt:
    steps:
      - {do: {actor: ana, action: attack, target: orc}, answers: {imp: [interrupt]}}
  grapple-and-disarm:
    steps:
      - {do: {actor: ana, action: disarm, target: orc}, answers: {orc: [power]}}
      - {do: {actor: ana, action: grapple, target: orc}, answers: {orc: [agility]}}
      - do: {type: end_turn}
      - {do: {actor: orc, action: escape}, dice: {orc: [18]}}
  reposition:
    steps:
      - do: {type: end_turn}
      - {do: {actor: orc, action: move, to: [1, 3]}, answers: {bo: [{choice: reposition, to: [3, 5]}]}}
  long-action:
    steps:
      - do: {type: adjust, creature: ana, set: {items: [{id: ballista, damage: 2d6, cost: 12, range: 9, held: true}]}}
      - do: {actor: ana, action: attack, target: orc}
      - do: {type: give_turn, creature: ana}
      - do: {actor: ana, action: finish}
      - do: {type: give_turn, creature: ana}
      - {do: {actor: ana, action: finish}, answers: {orc: [block]}}
  campaign:
    typed: [gm]
    abilities: {ana: [zap], orc: [ward]}
    steps:
      - do: {type: set_picture, data: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg=="}
      - do: {type: configure, settings: {speak_cost: 1}}
      - do: {type: paint, terrain: walls, cells: [[6, 0], [6, 1]]}
      - do: {type: place, objects: [{id: gate, kind: door, at: [6, 2]}, {id: crate, at: [7, 3]}]}
      - do: {type: remove, creature: crate}
      - do: {type: add, creatures: [{name: Lürker, hp: 9, at: [9, 5], hidden: true}, {id: rat, hp: 2, hidden: true}]}
      - do: {type: reveal, creature: rat}
      - do: {type: remove, creature: rat}
      - do: {type: reveal, creature: orc, stats: [hp], to: [ana]}
      - do: {type: set_standing, creature: imp, answer: never}
      - do: {type: pause, time_limits: true}
      - do: {type: roll, dice: 4d6dl1}
      - do: {type: rule, text: The ford is knee deep.}
      - do: {actor: ana, action: speak, text: Yield!}
      - {do: {actor: ana, action: attack, target: orc}, meanwhile: [{type: give_turn, creature: orc}]}
      - do: {type: damage, targets: [bo], amount: 7, types: [fire]}
      - do: {type: undo, reason: A slip}
      - do: {type: redo}
      - do: {type: annotate, seq: 3, text: Disputed}
      - do: {type: correct, seq: 3, changes: [{creature: bo, hp: 1}], reason: It had cover}
      - do: {type: heal, targets: [bo], amount: 2}
      - do: {type: end_fight}
      - do: {type: rest}
      - do: {type: roll_initiative}
      - do: {type: start}
      - do: {type: reorder, order: [ana, orc, bo, imp]}
      - do: {type: give_turn, creature: ana}
      - do: {type: damage, targets: [bo], amount: 3}
      - {do: {actor: ana, action: zap, target: orc}, answers: {orc: [ward]}}
