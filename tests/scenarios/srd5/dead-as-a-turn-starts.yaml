name: A foe that dies as its turn starts needs no End turn, but a character does
rules: srd5
definitions: [{kind: condition, id: burning, damage: 3}]
creatures:
  - {id: ana, player: red, hp: 10, initiative: 20}
  - {id: moss, hp: 5, initiative: 15, traits: [lingers]}
  - {id: imp, hp: 3, initiative: 12, conditions: [burning]}
  - {id: orc, hp: 4, initiative: 10, conditions: [burning]}
script:
  - do: {type: damage, targets: [moss], amount: 5}
  - do: {type: end_turn}
    expect: {turn: orc, moss: {has: [dead]}, imp: {has: [dead]}, orc: {hp: 1}}
  - do: {type: undo}
    expect: {turn: ana, moss: {lacks: [dead]}}
  - do: {type: end_turn}
  - do: {type: damage, targets: [ana], amount: 10}
  - do: {type: damage, targets: [ana], amount: 1}
  - {do: {type: end_turn}, dice: {ana: [1]}, expect: {turn: ana, ana: {has: [dead]}}}
  - {do: {type: end_turn}, expect: {orc: {has: [dead]}}}
