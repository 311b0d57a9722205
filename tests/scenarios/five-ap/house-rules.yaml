name: House rules, favor, and falling at the end of the round
rules: five-ap
settings: {refill: round, speak_cost: 1, reactions: never}
creatures:
  - {id: ana, player: red, hp: 20, initiative: 20, items: [small]}
  - {id: orc, hp: 4, initiative: 10}
script:
  - {do: {actor: ana, action: speak}, expect: {ana: {ap: 4}}}
  - do: {actor: ana, action: attack, target: orc, advantage: 1}
    dice: {ana: [1, 4]}
    expect: {orc: {hp: 0, lacks: [unconscious]}}
  - {do: {type: end_turn}, expect: {turn: orc, ana: {ap: 3}}}
  - {do: {actor: orc, action: attack, target: ana}, expect: {ana: {hp: 19}}}
  - {do: {type: end_turn}, expect: {round: 2, ana: {ap: 5}, orc: {has: [unconscious]}}}
  - {do: {type: end_turn}, expect: {round: 3, turn: ana}}
  - {do: {type: heal, targets: [orc], amount: 1}, expect: {orc: {lacks: [unconscious]}}}
  - {do: {type: configure, settings: {refill: turn_end}}}
  - {do: {actor: ana, action: speak}}
  - {do: {type: end_turn}, expect: {turn: orc, ana: {ap: 5}}}
